"""TSF's rules, put together."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from referee.cards.words import listed
from referee.cards.yamlfile import Map
from referee.core.notation.forms import Form
from referee.core.notation.moves import UNSEEN, AdjustCounter, AdjustPlace, Move
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes, Score
from referee.core.view import View
from referee.games.tsf import moves, position, view
from referee.games.tsf.candidates import Candidates
from referee.games.tsf.cards import LEADERS
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.counters import counters
from referee.games.tsf.play import checks, effect_checks, reactions, turns, unit_checks
from referee.games.tsf.play.assumptions import assumptions, behind_refusal
from referee.games.tsf.play.card_text import earlier_moment
from referee.games.tsf.play.chains import play, resolve_chain, rewind
from referee.games.tsf.play.gap import TsfGap
from referee.games.tsf.play.scene import Resolver
from referee.games.tsf.state import Chain, TsfState
from referee.games.tsf.zones import TsfZones
from referee.toolkit.face_down import with_stand_ins
from referee.toolkit.keys import Key
from referee.toolkit.position import Position
from referee.toolkit.reminders import reminder
from referee.toolkit.rules import Handler, StandardRules, TableAdjustment

_STATED_AS = {"moves": "moved", "actions": "acted"}
"""A position's key for a unit's counter, where the two differ."""


def _handler(check: Callable[..., None], effect: Callable[..., None] = play) -> Handler:
    """Each check sees to the turn itself, because the ruling on it differs from move to move."""
    return Handler(check, effect, in_turn=False)


class TsfRules(StandardRules[TsfState]):
    catalog: Catalog
    zones: TsfZones
    turn_rule = "TSF-9"
    gap_type = TsfGap
    handlers: ClassVar = {
        moves.Lead: _handler(checks.check_lead, turns.lead),
        moves.Redraw: _handler(checks.check_redraw, turns.redraw),
        moves.SpendToken: _handler(checks.check_token, turns.spend_token),
        moves.Deploy: _handler(checks.check_deploy),
        moves.SetEffect: _handler(checks.check_set),
        moves.End: _handler(checks.check_end),
        moves.Walk: _handler(unit_checks.check_walk),
        moves.Capture: _handler(unit_checks.check_capture),
        moves.Attack: _handler(unit_checks.check_attack),
        moves.Strike: _handler(unit_checks.check_strike),
        moves.Activate: _handler(effect_checks.check_activate),
        moves.Use: _handler(effect_checks.check_use),
        moves.Respond: _handler(effect_checks.check_respond),
        moves.Decline: _handler(reactions.check_answer, reactions.answer),
        moves.React: _handler(reactions.check_answer, reactions.answer),
    }

    def __init__(self, setup: Setup) -> None:
        catalog = Catalog(setup)
        super().__init__(setup, counters(catalog), TsfZones(catalog), catalog)
        self._candidates = {player: Candidates(catalog, player) for player in self.players}

    def own_forms(self) -> Iterable[Form]:
        return moves.forms(self.catalog)

    def deal(self) -> TsfState:
        return turns.first_state(self.catalog)

    def own_keys(self) -> list[Key]:
        return position.keys(self.catalog)

    def read_position(self, stated: Position[TsfState]) -> TsfState:
        return position.PositionReader(self.zones, stated).read(self.counters)

    def check_rules(self, state: TsfState, move: Move) -> None:
        try:
            super().check_rules(state, move)
        except Illegal as refusal:
            # An ability overrides a rule (TSF-20), and text that the referee cannot read might be one.
            at = move.at if isinstance(move, moves.Walk | moves.Capture | moves.Attack) else ""
            for card in self.catalog.manual_cards(state, _acting(state, move) or at):
                text = self.catalog.cards[card].manual_text
                refusal.message += " " + reminder(card, text, "If that allows the move, use override")
            if self._leans_on_assumptions(state):
                refusal.message += behind_refusal(state, refusal.rule, at)
            raise

    def _leans_on_assumptions(self, state: TsfState) -> bool:
        return self.setup.position is not None or bool(state.unknown)

    def apply(self, state: TsfState, move: Move, notes: Notes) -> None:
        if self.catalog.with_manual_text:
            chains = (state.chain, state.chain) if state.chain else state.adjusted_chain
            state.adjusted_chain = None
            if chains and isinstance(move, TableAdjustment) and self._adjust_in_chain(state, *chains, move, notes):
                return
        super().apply(state, move, notes)

    def _adjust_in_chain(
        self, state: TsfState, chain: Chain, declared: Chain, move: TableAdjustment, notes: Notes
    ) -> bool:
        """R-4. Returns whether it did. A change that does not fit the earlier table is about the present one."""
        moment = earlier_moment(self.catalog, declared, move.owner if isinstance(move, AdjustCounter) else "")
        if not moment:
            return False
        table, said = chain.before.copy(), Notes()
        table.line = state.line
        try:
            self.adjust(table, move, said)
        except Illegal:
            return False
        if self.setup.revision == 1:
            notes.append(f"This game began under earlier rules. Today such a change counts {moment} (R-4).")
            return False
        notes.extend([f"This counts {moment} (R-4).", *said])
        rewind(state, table)
        if not state.over:
            resolve_chain(self.catalog, state, chain.links, chain.answered, notes, declared.before)
        state.chain, state.adjusted_chain = None, (chain._replace(before=table), declared)
        return True

    def make(self, state: TsfState, move: Move, notes: Notes) -> None:
        before = state.copy() if notes.wanted and self._leans_on_assumptions(state) else None
        super().make(state, move, notes)
        if before:
            notes.extend(assumptions(self.catalog, before, move, state))

    def adjust(self, state: TsfState, move: TableAdjustment, notes: Notes) -> None:
        state.chain = None
        super().adjust(state, move, notes)
        if isinstance(move, AdjustPlace) and move.change.sign == "=" and move.place in state.units:
            state.learn(_STATED_AS.get(move.counter, move.counter), state.units[move.place].tag)
        Resolver(self.catalog, state, notes).settle()

    def concede(self, state: TsfState, player: str, notes: Notes) -> None:
        state.chain = None

    def candidates(self, state: TsfState, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        return self._candidates[player].moves(state, hand) if player else ()

    def legal_moves(
        self, state: TsfState, player: str | None = None, hand: Collection[str] | None = None
    ) -> list[Move]:
        # While the game goes on, the candidates are exactly the legal moves, so a bot's are not checked again.
        if player and not (state.over or state.conceded):
            return self._candidates[player].moves(state, hand)
        return super().legal_moves(state, player, hand)

    def meant(self, state: TsfState, move: Move) -> Move:
        return moves.in_full(self.catalog, state, move)

    def likely_players(self, state: TsfState, move: Move) -> Sequence[str]:
        player = moves.usual_player(self.catalog, state, move)
        return self.to_act(state) if player is None else [player]

    def public(self, move: Move) -> Move:
        return replace(move, card=UNSEEN) if isinstance(move, moves.SetEffect) and not move.from_side else move

    def public_position(self, start: TsfState, hides: Callable[[str], bool]) -> Map | None:
        """Everyone saw what was paid for a face-down effect."""
        cards = self.catalog.cards
        return with_stand_ins(self.setup, self.setup.position, "set", lambda c: cards[c].cost if hides(c) else c)

    def outlasts_the_end(self, state: TsfState, move: Move) -> bool:
        answers = isinstance(move, moves.Respond | moves.Decline | moves.React)
        return answers and state.chain is not None and not state.conceded

    def best_of(self, state: TsfState, contenders: Sequence[str]) -> list[str]:
        return [player for player in contenders if state.seats[player].fallen < LEADERS]

    def scores(self, state: TsfState) -> dict[str, Score]:
        return {player: self._score(state, enemy) for player, enemy in self.catalog.opponent.items()}

    def _score(self, state: TsfState, enemy: str) -> Score:
        seat, cards = state.seats[enemy], self.catalog.cards
        names = [name for name in seat.graveyard if name != UNSEEN and cards[name].is_leader]
        most = seat.fallen if state.knows("fallen", enemy) else max(seat.fallen, LEADERS - 1)
        return Score(seat.fallen, most, f"eliminated {listed(names)}" if names else "")

    def summary(self, state: TsfState) -> dict[str, Any]:
        return view.summary(self.catalog, state)

    def view(self, state: TsfState) -> View:
        return view.view(self.catalog, state)

    def draw(self, state: TsfState) -> list[str]:
        return view.draw(self.catalog, state)


def _acting(state: TsfState, move: Move) -> str:
    """The hex of the unit that strikes or uses an ability, or the name of the card that is played."""
    if isinstance(move, moves.Strike) and state.hit:
        return state.find(state.hit.defender)
    if isinstance(move, moves.Use | moves.Respond):
        return move.source
    return move.card if isinstance(move, moves.Deploy | moves.Activate) else ""


RULES = TsfRules
