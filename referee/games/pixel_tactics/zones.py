"""Where a card can be: in a slot, a pile, the hand or the deck."""

from typing import Any

from referee.core.notation.moves import UNSEEN, AdjustZone
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes
from referee.games.pixel_tactics.grid import LEADER, SLOT_NAMES, SLOT_OF
from referee.games.pixel_tactics.state import Seat, TacticsState, Unit
from referee.toolkit.state import Location
from referee.toolkit.zone import Board, Counted, Pile
from referee.toolkit.zones import Zones

LEADER_SLOT = SLOT_NAMES[LEADER]


class Slots(Board[TacticsState]):
    def cards(self, state: TacticsState, at: Location) -> tuple[str, ...]:
        unit = state.seats[at.owner].units[SLOT_OF[at.name]]
        return (unit.name,) if unit else ()

    def take(self, state: TacticsState, at: Location, card: str, notes: Notes) -> Unit:
        seat, slot = state.seats[at.owner], SLOT_OF[at.name]
        unit = seat.units[slot]
        if unit is None or unit.name not in (card, UNSEEN):
            raise self.lacks(at, card)
        seat.put(slot, None)
        return unit

    def put(self, state: TacticsState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        seat, slot = state.seats[at.owner], SLOT_OF[at.name]
        need_empty(seat, slot)
        seat.put(slot, taken._replace(name=card) if isinstance(taken, Unit) else Unit(card))


def need_empty(seat: Seat, slot: int) -> None:
    if seat.units[slot]:
        raise Illegal("R-3", f"A slot holds one card, and {seat.label(slot)} is there. Move it with adjust first.")


SLOTS_ZONE = Slots("a slot (V1 to R3)", SLOT_NAMES)
HAND = Counted[TacticsState]("hand", known="held")


class TacticsZones(Zones[TacticsState]):
    def __init__(self, setup: Setup) -> None:
        discard, used = (
            Pile[TacticsState]("discard", label="discard pile"),
            Pile[TacticsState]("used", label="used leaders"),
        )
        super().__init__(setup, [SLOTS_ZONE, discard, HAND, used, Counted("deck")], own_decks=True)

    def seen(self, state: TacticsState, card: str, owner: str) -> int:
        seat = state.seats[owner]
        return (seat.living + seat.corpses + seat.discard + seat.used + seat.held).count(card)

    def find(self, state: TacticsState, card: str, owner: str = "") -> list[Location]:
        """The leader comes last, as it cannot move."""
        return sorted(super().find(state, card, owner), key=lambda at: at.name == LEADER_SLOT)

    def route(self, state: TacticsState, move: AdjustZone) -> tuple[Location, Location]:
        owner = self.owner_meant(state, move)
        target = Location(owner, move.zone)
        if not move.source and move.zone in SLOT_OF and SLOTS_ZONE.cards(state, target) == (UNSEEN,):
            return target, target
        source, target = super().route(state, move)
        if LEADER_SLOT in (source.name, target.name):
            raise Illegal("R-3", f'F2 is the leader\'s. To change the leader, enter "override {owner} leads CARD".')
        if source == target and move.zone == "used" and not move.source:
            # Unlike a discard, a used leader is added beside an unseen one.
            source = self.hidden_source(state, move, owner)
        return source, target
