"""TSF's rules, put together."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from referee.cards.words import listed
from referee.core.notation.forms import Form
from referee.core.notation.moves import UNSEEN, Adjust, Concede, Move
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes, Score
from referee.core.view import View
from referee.games.tsf import moves, view
from referee.games.tsf.candidates import Candidates
from referee.games.tsf.cards import LEADERS
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.play import checks, effect_checks, turns, unit_checks
from referee.games.tsf.play.assumptions import assumptions, behind_refusal
from referee.games.tsf.play.chains import play
from referee.games.tsf.play.scene import Resolver
from referee.games.tsf.position import read_position
from referee.games.tsf.state import TsfState
from referee.games.tsf.table import adjust

_CHECKS: dict[type[Move], Callable[[Catalog, TsfState, Any], None]] = {
    moves.Lead: checks.check_lead,
    moves.Redraw: checks.check_redraw,
    moves.SpendToken: checks.check_token,
    moves.Deploy: checks.check_deploy,
    moves.SetEffect: checks.check_set,
    moves.End: checks.check_end,
    moves.Walk: unit_checks.check_walk,
    moves.Capture: unit_checks.check_capture,
    moves.Attack: unit_checks.check_attack,
    moves.Strike: unit_checks.check_strike,
    moves.Activate: effect_checks.check_activate,
    moves.Use: effect_checks.check_use,
    moves.Respond: effect_checks.check_respond,
}
_OUTSIDE_CHAINS = frozenset([moves.Lead, moves.Redraw, moves.SpendToken, Concede])


class TsfRules(Rules[TsfState]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.catalog = Catalog(setup)
        self._candidates = {player: Candidates(self.catalog, player) for player in self.players}

    def forms(self) -> Iterable[Form]:
        return moves.forms(self.catalog)

    def start(self) -> TsfState:
        position = self.setup.position
        return turns.first_state(self.catalog) if position is None else read_position(self.catalog, position)

    def check_rules(self, state: TsfState, move: Move) -> None:
        try:
            _CHECKS[type(move)](self.catalog, state, move)
        except Illegal as refusal:
            # An ability overrides a rule (TSF-20), and text that the referee cannot read might be one.
            at = move.at if isinstance(move, moves.Walk | moves.Capture | moves.Attack) else ""
            if texts := self._manual_texts(state, move, at):
                refusal.message += f" {' '.join(texts)} If that allows the move, use override."
            if self.setup.position is not None:
                refusal.message += behind_refusal(state, refusal.rule, at)
            raise

    def _manual_texts(self, state: TsfState, move: Move, at: str) -> list[str]:
        """Those of the unit that acts, or of the card that is played."""
        if isinstance(move, moves.Strike) and state.hit:
            at = state.find(state.hit.defender)
        elif isinstance(move, moves.Use | moves.Respond):
            at = move.source
        elif isinstance(move, moves.Deploy | moves.Activate):
            at = move.card
        return self.catalog.manual_texts(state, at)

    def apply(self, state: TsfState, move: Move, notes: Notes) -> None:
        resolver = Resolver(self.catalog, state, notes)
        if isinstance(move, Adjust):
            adjust(resolver, move)
            return
        before = state.copy() if notes.wanted and self.setup.position is not None else None
        player = move.player
        if type(move) not in _OUTSIDE_CHAINS:
            play(resolver, move)
        elif isinstance(move, moves.Lead):
            turns.lead(resolver, move)
        elif isinstance(move, moves.Redraw):
            state.seats[player].has_redrawn = True
        elif isinstance(move, moves.SpendToken):
            turns.spend_token(resolver, player)
        else:
            state.chain = None
        if before:
            notes.extend(assumptions(self.catalog, before, move, state))

    def candidates(self, state: TsfState, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        return self._candidates[player].moves(state, hand) if player else ()

    def legal_moves(
        self, state: TsfState, player: str | None = None, hand: Collection[str] | None = None
    ) -> list[Move]:
        # A bot's list needs no second check: see `candidates`.
        if player and not (state.over or state.conceded or state.unknown):
            return self._candidates[player].moves(state, hand)
        return super().legal_moves(state, player, hand)

    def meant(self, state: TsfState, move: Move) -> Move:
        return moves.in_full(self.catalog, state, move)

    def likely_players(self, state: TsfState, move: Move) -> Sequence[str]:
        player = moves.usual_player(self.catalog, state, move)
        return self.to_act(state) if player is None else [player]

    def move_digest(self, state: TsfState, moves: Sequence[Move]) -> list[str]:
        return view.digest(self.catalog, moves, self.grammar.write)

    def public(self, move: Move) -> Move:
        return replace(move, card=UNSEEN) if isinstance(move, moves.SetEffect) and not move.from_side else move

    def outlasts_the_end(self, state: TsfState, move: Move) -> bool:
        return isinstance(move, moves.Respond) and state.chain is not None and not state.conceded

    def awaited(self, state: TsfState) -> Collection[str]:
        if state.over:
            return ()
        return self.players if ("turn", "") in state.unknown else (state.active,)

    def best_of(self, state: TsfState, contenders: Sequence[str]) -> list[str]:
        return [player for player in contenders if state.seats[player].fallen < LEADERS]

    def scores(self, state: TsfState) -> dict[str, Score]:
        return {player: self._score(state, enemy) for player, enemy in self.catalog.opponent.items()}

    def _score(self, state: TsfState, enemy: str) -> Score:
        seat, cards = state.seats[enemy], self.catalog.cards
        names = [name for name in seat.graveyard if name != UNSEEN and cards[name].is_leader]
        most = max(seat.fallen, LEADERS - 1) if ("fallen", enemy) in state.unknown else seat.fallen
        return Score(seat.fallen, most, f"eliminated {listed(names)}" if names else "")

    def summary(self, state: TsfState) -> dict[str, Any]:
        return view.summary(self.catalog, state)

    def view(self, state: TsfState) -> View:
        return view.view(self.catalog, state)

    def draw(self, state: TsfState) -> list[str]:
        return view.draw(self.catalog, state)
