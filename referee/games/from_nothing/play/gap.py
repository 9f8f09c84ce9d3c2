"""Catching up after moves that nobody logged."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.core.verdicts import Notes
from referee.games.from_nothing.state import DRAW, WORKERS, FromNothingState
from referee.toolkit.catching_up import Gap


class FromNothingGap(Gap[FromNothingState]):
    def keys(self) -> Mapping[str, Sequence[str]]:
        return {**super().keys(), "round": ()}

    def skip(self, state: FromNothingState, stated: Mapping[str, Any], notes: Notes) -> None:
        state.battle, state.is_just_paid = None, False
        if stated or state.phase == DRAW:
            state.round, state.turn = stated.get("round", state.round), stated.get("turn", state.turn)
            state.phase, state.workers, state.has_worked = WORKERS, 0, False
            state.built = state.enlisted = state.more_builds = state.more_enlists = 0
        state.decks = dict.fromkeys(state.decks)
        state.unknown |= {(deck, player) for player, seat in state.seats.items() for deck in seat.hand}
        notes.append("Hands and decks are unknown until they are given. No gold was paid for the gap.")
