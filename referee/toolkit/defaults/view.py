"""The table as JSON, made from a game's counters and zones; and its picture as lines for a terminal."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from referee.core.view import View
from referee.toolkit.counters import Counter
from referee.toolkit.state import G, Location
from referee.toolkit.zone import Board, Zone
from referee.toolkit.zones import Zones

WIDTH = 80


def summary(state: G, counters: Sequence[Counter[G]], zones: Zones[G]) -> dict[str, Any]:
    def things(owner: str) -> dict[str, Any]:
        shown = {zone.name: _contents(state, zone, owner) for zone in _face_up(zones, owner)}
        return _numbers(state, counters, zones, owner) | shown

    turn = state.turn if state.turn and state.knows("turn") and not state.over else None
    return {"turn": turn, **things(""), "players": {player: things(player) for player in zones.players}}


def lines(view: View) -> list[str]:
    drawn = []
    for area in view.areas:
        cards = [c.title if c.key == c.title else f"{c.key} {c.title}" for c in area.cells if c.title]
        if text := " · ".join(filter(None, [area.summary, ", ".join(cards)])):
            drawn += wrap(f"{area.title}: {text}", WIDTH, initial_indent="  ", subsequent_indent="      ")
    return drawn


def _face_up(zones: Zones[G], owner: str) -> list[Zone[G]]:
    return [zone for zone in zones.all if not zone.is_hidden and zone.is_shared != bool(owner)]


def _numbers(state: G, counters: Sequence[Counter[G]], zones: Zones[G], owner: str) -> dict[str, int | None]:
    per = "player" if owner else "table"
    numbers = {counter.name: counter.value(state, Location(owner)) for counter in counters if counter.per == per}
    for zone in zones.all:
        if zone.is_hidden and zone.is_shared != bool(owner):
            numbers[zone.name] = zone.size(state, Location(owner, zone.name))
    return {name: value if state.knows(name, owner) else None for name, value in numbers.items()}


def _contents(state: G, zone: Zone[G], owner: str) -> Any:
    places = {name: list(zone.cards(state, Location(owner, name))) for name in zone.names}
    return places if isinstance(zone, Board) else places[zone.name]
