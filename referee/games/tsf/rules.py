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
from referee.games.tsf import checks, effect_checks, moves, shorthand, turns, unit_checks, view
from referee.games.tsf.adjusting import adjust
from referee.games.tsf.assumptions import assumptions, behind_refusal
from referee.games.tsf.book import Book
from referee.games.tsf.chains import play
from referee.games.tsf.listing import Listing
from referee.games.tsf.position import read_position
from referee.games.tsf.scene import Battle
from referee.games.tsf.state import LEADERS, TsfState

_CHECKS: dict[type[Move], Callable[[Book, TsfState, int, Any], None]] = {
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
        self.book = Book(setup)
        self._listings = {player: Listing(self.book, player) for player in self.players}

    def forms(self) -> Iterable[Form]:
        return moves.forms(self.book)

    def start(self) -> TsfState:
        position = self.setup.position
        return turns.first_state(self.book) if position is None else read_position(self.book, position)

    def check_rules(self, state: TsfState, move: Move) -> None:
        try:
            _CHECKS[type(move)](self.book, state, self.book.seats[move.player], move)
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
        return self.book.manual_texts(state, at)

    def apply(self, state: TsfState, move: Move, notes: Notes) -> None:
        battle = Battle(self.book, state, notes)
        if isinstance(move, Adjust):
            adjust(battle, move)
            return
        before = state.copy() if notes.wanted and self.setup.position is not None else None
        seat = self.book.seats[move.player]
        if type(move) not in _OUTSIDE_CHAINS:
            play(battle, seat, move)
        elif isinstance(move, moves.Lead):
            turns.lead(battle, seat, move)
        elif isinstance(move, moves.Redraw):
            state.sides[seat].has_redrawn = True
        elif isinstance(move, moves.SpendToken):
            turns.spend_token(battle, seat)
        else:
            state.chain = None
        if before:
            notes.extend(assumptions(self.book, before, move, state))

    def candidates(self, state: TsfState, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        return self._listings[player].moves(state, hand) if player else ()

    def legal_moves(
        self, state: TsfState, player: str | None = None, hand: Collection[str] | None = None
    ) -> list[Move]:
        # A bot's list needs no second check: see `listing`.
        if player and not (state.over or state.conceded or state.unknown):
            return self._listings[player].moves(state, hand)
        return super().legal_moves(state, player, hand)

    def meant(self, state: TsfState, move: Move) -> Move:
        return shorthand.in_full(self.book, state, move)

    def likely_players(self, state: TsfState, move: Move) -> Sequence[str]:
        seat = shorthand.usual_seat(state, move)
        return self.to_act(state) if seat is None else [self.players[seat]]

    def move_digest(self, state: TsfState, moves: Sequence[Move]) -> list[str]:
        return view.digest(self.book, moves, self.grammar.write)

    def public(self, move: Move) -> Move:
        return replace(move, card=UNSEEN) if isinstance(move, moves.SetEffect) and not move.from_side else move

    def outlasts_the_end(self, state: TsfState, move: Move) -> bool:
        return isinstance(move, moves.Respond) and state.chain is not None and not state.conceded

    def awaited(self, state: TsfState) -> Collection[str]:
        if state.over:
            return ()
        return self.players if ("turn", 0) in state.unknown else (self.players[state.seat],)

    def best_of(self, state: TsfState, contenders: Sequence[str]) -> list[str]:
        return [player for player in contenders if state.sides[self.book.seats[player]].fallen < LEADERS]

    def scores(self, state: TsfState) -> dict[str, Score]:
        return {player: self._score(state, 1 - seat) for player, seat in self.book.seats.items()}

    def _score(self, state: TsfState, enemy: int) -> Score:
        side, cards = state.sides[enemy], self.book.cards
        names = [name for name in side.graveyard if name != UNSEEN and cards[name].is_leader]
        most = max(side.fallen, LEADERS - 1) if ("fallen", enemy) in state.unknown else side.fallen
        return Score(side.fallen, most, f"eliminated {listed(names)}" if names else "")

    def summary(self, state: TsfState) -> dict[str, Any]:
        return view.summary(self.book, state)

    def view(self, state: TsfState) -> View:
        return view.view(self.book, state)

    def draw(self, state: TsfState) -> list[str]:
        return view.draw(self.book, state)
