"""Catching up after moves that nobody logged."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.core.verdicts import Illegal, Notes
from referee.games.pixel_tactics.cards import ROW_KEYS
from referee.games.pixel_tactics.play.waves import begin_turn, forget_wave, mortally_wounded
from referee.games.pixel_tactics.state import TacticsState, Unit
from referee.toolkit.catching_up import Gap


class TacticsGap(Gap[TacticsState]):
    def keys(self) -> Mapping[str, Sequence[str]]:
        return {**super().keys(), "wave": ROW_KEYS, "round": ()}

    def skip(self, state: TacticsState, stated: Mapping[str, Any], notes: Notes) -> None:
        if state.needs_leaders:
            raise Illegal("R-3", "No game is under way. Name both leaders first.")
        super().skip(state, stated, notes)
        state.awaits_toss, state.wave_is_fresh, state.before_close = False, False, None
        was_waiting, state.tasks, state.is_closing = bool(state.tasks), (), False
        for seat in state.seats.values():
            seat.hand = seat.deck = None
        notes.append("Hands and decks are unknown until they are given.")
        wave = ROW_KEYS.index(stated["wave"]) if "wave" in stated else state.wave
        has_come_round = wave < state.wave and state.knows("wave")
        number = stated.get("round", state.round + 1 if has_come_round else state.round)
        if (number, wave) != (state.round, state.wave):
            self._close_wave(state, notes)
            forget_wave(state, ends_round=number != state.round)
            if (number - state.round) % 2 and state.knows("round"):
                state.first = state.seats[state.first].opponent
            state.round, state.wave, state.turn = number, wave, stated.get("turn", state.first)
        if stated or (was_waiting and state.actions <= 0):
            for key in (*stated, "actions"):
                state.learn(key)
            begin_turn(self.catalog, state, state.turn, notes)

    def _close_wave(self, state: TacticsState, notes: Notes) -> None:
        """The mortally wounded have died, but what their abilities then did is part of the gap."""
        dead = [spot for player in state.seats for spot in mortally_wounded(self.catalog, *state.facing(player))]
        for seat, slot in dead:
            notes.append(f"{seat.label(slot)} was mortally wounded, and is now a corpse.")
            seat.put(slot, Unit(seat.living[slot], is_corpse=True))
