"""The rules of From Nothing to Pixels, put together."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any, ClassVar

from referee.core.notation.forms import Form
from referee.core.notation.moves import UNSEEN, AdjustCounter, AdjustZone, Move
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes, Score
from referee.core.view import View
from referee.games.from_nothing import moves, position, view
from referee.games.from_nothing.candidates import battle_moves, turn_moves
from referee.games.from_nothing.cards import DECKS
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.counters import counters
from referee.games.from_nothing.play import battle, plays, rewards
from referee.games.from_nothing.play.gap import FromNothingGap
from referee.games.from_nothing.play.turns import begin_turn, decide_again, end_turn
from referee.games.from_nothing.state import DRAW, FromNothingState
from referee.toolkit.keys import Key
from referee.toolkit.position import Position
from referee.toolkit.rules import Handler, StandardRules, TableAdjustment


class FromNothingRules(StandardRules[FromNothingState]):
    catalog: Catalog
    turn_rule = "FN-2"
    gap_type = FromNothingGap
    handlers: ClassVar = {
        moves.Work: Handler(plays.check_work, plays.work),
        moves.Build: Handler(plays.check_build, plays.build),
        moves.Enlist: Handler(plays.check_enlist, plays.enlist),
        moves.Swap: Handler(plays.check_swap, plays.swap),
        moves.Discard: Handler(plays.check_discard, plays.discard_card),
        moves.End: Handler(plays.check_end, plays.end),
        moves.Attack: Handler(battle.check_attack, battle.attack),
        moves.Reveal: Handler(battle.check_reveal, battle.reveal, in_turn=False),
        moves.Defend: Handler(battle.check_defend, battle.defend, in_turn=False),
        moves.Destroy: Handler(rewards.check_destroy, rewards.harm_building, in_turn=False),
        moves.Burn: Handler(rewards.check_burn, rewards.harm_building, in_turn=False),
        moves.Kill: Handler(rewards.check_kill, rewards.take_unit, in_turn=False),
        moves.Capture: Handler(rewards.check_capture, rewards.take_unit, in_turn=False),
        moves.Claim: Handler(rewards.check_claim, rewards.claim, in_turn=False),
    }

    def __init__(self, setup: Setup) -> None:
        catalog = Catalog(setup)
        super().__init__(setup, counters(catalog), catalog.zones, catalog)
        self.unseen_worker = moves.unseen_worker(setup.cards)

    def own_forms(self) -> Iterable[Form]:
        return moves.forms(self.catalog, self.setup.cards)

    def deal(self) -> FromNothingState:
        return position.deal(self.catalog)

    def own_keys(self) -> list[Key]:
        return position.keys(self.catalog)

    def read_position(self, stated: Position[FromNothingState]) -> FromNothingState:
        return position.read_position(self.catalog, self.counters, stated)

    def public(self, move: Move) -> Move:
        return replace(move, card=UNSEEN) if isinstance(move, moves.Enlist | moves.Swap) else move

    def face_up(self, state: FromNothingState) -> Iterable[tuple[int, str]]:
        return [(unit.line, unit.name) for seat in state.seats.values() for unit in seat.army if unit.is_face_up]

    def check_turn(self, state: FromNothingState, move: Move) -> None:
        if state.battle:
            raise battle.unfinished(self.catalog, state, state.battle)
        if move.player != state.turn and state.knows("turn"):
            raise Illegal("FN-2", f"It is {state.turn}'s turn, until {state.turn} discards or attacks.")

    def apply(self, state: FromNothingState, move: Move, notes: Notes) -> None:
        if state.turn_end:
            earlier, state.turn_end = state.turn_end.table, None
            if isinstance(move, TableAdjustment) and self._adjust_before_the_close(state, earlier, move, notes):
                return
        super().apply(state, move, notes)

    def _adjust_before_the_close(
        self, state: FromNothingState, earlier: FromNothingState, move: TableAdjustment, notes: Notes
    ) -> bool:
        """R-4. Returns whether it did. A total, and what belongs to the new turn, are about the table as it is now."""
        if isinstance(move, AdjustCounter) and (move.change.sign == "=" or move.counter not in ("gold", *DECKS)):
            return False
        table, said = earlier.copy(), Notes()
        table.line, table.is_just_paid = state.line, False
        try:
            self.adjust(table, move, said)
        except Illegal:
            return False
        counts = f"counts before {table.turn}'s turn ends (R-4)."
        if self.catalog.has_first_rules:
            notes.append(f"This game began under earlier rules. Today such a change {counts}")
            return False
        notes.extend([f"This {counts}", *said])
        state.become(table)
        end_turn(self.catalog, state, notes, follows_text=True)
        return True

    def make(self, state: FromNothingState, move: Move, notes: Notes) -> None:
        if state.phase == DRAW:  # Only an override after the end finds a turn that has not begun.
            begin_turn(self.catalog, state, notes)
        state.is_just_paid = False
        super().make(state, move, notes)
        if state.battle and isinstance(move, moves.Enlist | moves.Swap):
            self._follow_changed_armies(state, notes)

    def adjust(self, state: FromNothingState, move: TableAdjustment, notes: Notes) -> None:
        super().adjust(state, move, notes)
        if isinstance(move, AdjustZone):
            self._follow_changed_armies(state, notes)
        if state.is_just_paid or state.over:
            decide_again(self.catalog, state, notes)

    def _follow_changed_armies(self, state: FromNothingState, notes: Notes) -> None:
        battle.drop_missing_units(state, notes)
        battle.settle(self.catalog, state, notes)

    def concede(self, state: FromNothingState, player: str, notes: Notes) -> None:
        contenders = self.contenders(state)
        if len(contenders) == 1:
            notes.append(f"{contenders[0]} is the last one left, and wins.")
        elif state.over:
            decide_again(self.catalog, state, notes)
        elif state.battle and player in (state.battle.attacker, state.battle.defender):
            notes.append(f"{state.battle.attacker}'s attack ends with no outcome.")
            end_turn(self.catalog, state, notes)
        elif player == state.turn:
            end_turn(self.catalog, state, notes)

    def legal_moves(
        self, state: FromNothingState, player: str | None = None, hand: Collection[str] | None = None
    ) -> list[Move]:
        """Everyone reads the list without a `hand`, so it holds only what is legal whatever the named secrets are."""
        return super().legal_moves(state.sealed() if hand is None else state, player, hand)

    def candidates(self, state: FromNothingState, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        if not player or state.over:
            return ()
        if state.battle:
            return battle_moves(self.catalog, state, state.battle, player, hand is not None)
        return turn_moves(self.catalog, state, player, hand, self.unseen_worker) if state.turn in ("", player) else ()

    def awaited(self, state: FromNothingState) -> Collection[str]:
        return (state.battle.awaited,) if state.battle and not state.over else super().awaited(state)

    def scores(self, state: FromNothingState) -> dict[str, Score]:
        return {player: view.score(self.catalog, state, seat) for player, seat in state.seats.items()}

    def summary(self, state: FromNothingState) -> dict[str, Any]:
        return view.summary(self.catalog, state)

    def view(self, state: FromNothingState) -> View:
        return view.picture(self.catalog, state)

    def draw(self, state: FromNothingState) -> list[str]:
        return view.drawing(self.catalog, state)


RULES = FromNothingRules
