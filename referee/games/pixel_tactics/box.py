"""The retail box (R-6). A card's hero and its leader are asked for apart, and an order needs no number."""

from collections.abc import Iterable
from typing import ClassVar

from referee.core.defining.box import Box, Need
from referee.core.notation.moves import Move
from referee.games.pixel_tactics import moves
from referee.games.pixel_tactics.grid import LEADER, ROWS, SLOT_OF
from referee.games.pixel_tactics.state import TacticsState

AS_HERO = ("attack", "health")
AS_LEADER = ("leader.attack", "leader.health")


class TacticsBox(Box[TacticsState]):
    values: ClassVar = {"": (*AS_HERO, *AS_LEADER)}

    def named_by(self, state: TacticsState, move: Move) -> Iterable[Need]:
        match move:
            case moves.Lead():
                yield Need(move.card, AS_LEADER)
            case moves.Recruit():
                yield Need(move.card, AS_HERO)
            case moves.Order():
                yield Need(move.card, ability="order")
            case moves.Use() if move.slot in SLOT_OF:
                slot = SLOT_OF[move.slot]
                band = "leader.abilities" if slot == LEADER else ROWS[slot // 3].lower()
                yield Need(state.seats[move.player].living[slot], ability=band)

    def in_play(self, state: TacticsState) -> Iterable[Need]:
        for seat in state.seats.values():
            for slot, name in enumerate(seat.living):
                yield Need(name, AS_LEADER if slot == LEADER else AS_HERO)


BOX = TacticsBox()
