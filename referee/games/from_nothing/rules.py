"""From Nothing to Pixels as the core sees it: each move is sent to its check and to its effect."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from referee.core.notation.forms import Form
from referee.core.notation.moves import UNSEEN, Adjust, Concede, Move
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes, Score
from referee.core.view import View
from referee.games.from_nothing import battle, moves, plays, rewards, view
from referee.games.from_nothing.adjust import adjust
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.candidates import battle_moves, turn_moves
from referee.games.from_nothing.digest import digest
from referee.games.from_nothing.position import first_state
from referee.games.from_nothing.state import DRAW, Cities
from referee.games.from_nothing.turns import begin_turn, decide_again, end_turn, richest

Check = Callable[[Book, Cities, Any], None]
Effect = Callable[[Book, Cities, Any, Notes], None]

_TURN_MOVES: dict[type[Move], tuple[Check, Effect]] = {
    moves.Work: (plays.check_work, plays.work),
    moves.Build: (plays.check_build, plays.build),
    moves.Enlist: (plays.check_enlist, plays.enlist),
    moves.Swap: (plays.check_swap, plays.swap),
    moves.Discard: (plays.check_discard, plays.discard_card),
    moves.End: (plays.check_end, plays.end),
    moves.Attack: (battle.check_attack, battle.attack),
}
_MOVES: dict[type[Move], tuple[Check, Effect]] = {
    **_TURN_MOVES,
    moves.Reveal: (battle.check_reveal, battle.reveal),
    moves.Defend: (battle.check_defend, battle.defend),
    moves.Destroy: (rewards.check_destroy, rewards.harm_building),
    moves.Burn: (rewards.check_burn, rewards.harm_building),
    moves.Kill: (rewards.check_kill, rewards.take_unit),
    moves.Capture: (rewards.check_capture, rewards.take_unit),
    moves.Claim: (rewards.check_claim, rewards.claim),
}


class FromNothingRules(Rules[Cities]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.book = Book(setup)
        self.unseen_worker = moves.unseen_worker(setup.cards)

    def forms(self) -> Iterable[Form]:
        return moves.forms(self.book, self.setup.cards)

    def start(self) -> Cities:
        return first_state(self.book, self.setup)

    def public(self, move: Move) -> Move:
        return replace(move, card=UNSEEN) if isinstance(move, moves.Enlist | moves.Swap) else move

    def check_rules(self, state: Cities, move: Move) -> None:
        kind = type(move)
        if (state.battle or move.player != state.player) and kind in _TURN_MOVES:
            if state.battle:
                rule = "FN-8" if state.battle.is_won is None else "FN-9"
                raise Illegal(rule, f"The attack comes first. {battle.awaited_move(self.book, state, state.battle)}")
            if state.player:
                raise Illegal("FN-2", f"It is {state.player}'s turn, until {state.player} discards or attacks.")
        _MOVES[kind][0](self.book, state, move)

    def apply(self, state: Cities, move: Move, notes: Notes) -> None:
        if isinstance(move, Adjust):
            adjust(self.book, state, move, notes)
        elif isinstance(move, Concede):
            self._concede(state, move.player, notes)
        else:
            if not state.player:
                state.player = move.player
                notes.append(f"Assumed: it is {move.player}'s turn.")
            if state.phase == DRAW:
                begin_turn(self.book, state, notes)
            state.is_just_paid = False
            _MOVES[type(move)][1](self.book, state, move, notes)
            if state.battle and isinstance(move, moves.Enlist | moves.Swap):
                battle.drop_missing_units(state, notes)
                battle.settle(self.book, state, notes)

    def _concede(self, state: Cities, player: str, notes: Notes) -> None:
        contenders = self.contenders(state)
        if len(contenders) == 1:
            notes.append(f"{contenders[0]} is the last one left, and wins.")
        elif state.over:
            decide_again(self.book, state, notes)
        elif state.battle and player in (state.battle.attacker, state.battle.defender):
            notes.append(f"{state.battle.attacker}'s attack ends with no outcome.")
            end_turn(self.book, state, notes)
        elif player == state.player:
            end_turn(self.book, state, notes)

    def legal_moves(self, state: Cities, player: str | None = None, hand: Collection[str] | None = None) -> list[Move]:
        """Everyone reads the list without a `hand`, so it holds only what is legal whatever the named secrets are."""
        return super().legal_moves(state.sealed() if hand is None else state, player, hand)

    def move_digest(self, state: Cities, moves: Sequence[Move]) -> list[str]:
        return digest(moves)

    def candidates(self, state: Cities, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        if not player or state.over:
            return ()
        if state.battle:
            return battle_moves(self.book, state, state.battle, player, hand is not None)
        return turn_moves(self.book, state, player, hand, self.unseen_worker) if state.player in ("", player) else ()

    def awaited(self, state: Cities) -> Collection[str]:
        if state.over:
            return ()
        if state.battle:
            return (state.battle.awaited,)
        return (state.player,) if state.player else self.contenders(state)

    def best_of(self, state: Cities, contenders: Sequence[str]) -> list[str]:
        return richest(state, contenders)

    def scores(self, state: Cities) -> dict[str, Score]:
        return {player: view.score(self.book, seat) for player, seat in state.seats.items()}

    def summary(self, state: Cities) -> dict[str, Any]:
        return view.summary(self.book, state)

    def view(self, state: Cities) -> View:
        return view.picture(self.book, state)

    def draw(self, state: Cities) -> list[str]:
        return view.drawing(self.book, state)
