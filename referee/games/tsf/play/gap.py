"""Catching up after moves that nobody logged."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.core.verdicts import Illegal, Notes
from referee.games.tsf.state import ACTION, MAIN_1, MAIN_2, SETUP, TsfState
from referee.toolkit.catching_up import Gap


class TsfGap(Gap[TsfState]):
    def keys(self) -> Mapping[str, Sequence[str]]:
        return {**super().keys(), "phase": (MAIN_1, ACTION, MAIN_2)}

    def skip(self, state: TsfState, stated: Mapping[str, Any], notes: Notes) -> None:
        if state.phase == SETUP:
            raise Illegal("R-3", "No turn has begun. Both players place their leaders first.")
        super().skip(state, stated, notes)
        state.chain, state.hit, state.may_redraw = None, None, False
        if "turn" in stated:
            state.turn_number, state.phase, state.used = state.turn_number + 1, MAIN_1, ()
            for at, unit in state.units.items():
                state.units[at] = unit.but(moves=0, actions=0, is_new=False, has_struck=False)
            for seat in state.seats.values():
                seat.resources = 0
        if "phase" in stated:
            state.phase = stated["phase"]
            state.learn("phase")
        state.unknown |= {("resources", state.turn)}
        notes.append(f"Hands, decks and {state.turn}'s resources are unknown until they are given.")
