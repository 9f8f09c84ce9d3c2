"""The picture of a designer's table, made from its counters and piles and from a few fields of its cards."""

from typing import Any

from referee.cards.model import CardSet
from referee.cards.words import listed
from referee.cards.yamlfile import as_text
from referee.core.taps import Face
from referee.core.view import Area, Cell, View
from referee.toolkit.outside.declared import Declared
from referee.toolkit.outside.state import BookState
from referee.toolkit.rules import StandardRules
from referee.toolkit.state import Location
from referee.toolkit.zone import Zone

TONES = ("red", "green", "blue", "yellow", "purple", "grey")


def face_of(cards: CardSet, name: str) -> Face:
    """A card's `label` stands for its name on a button, its `color` tints it, and its `suit` or `type` groups it."""
    card = cards.find(name)
    fields = card.fields if card else {}
    color = as_text(fields.get("color")).casefold()
    group = as_text(fields.get("suit") or fields.get("type")).capitalize()
    return Face(as_text(fields.get("label")) or name, "", color if color in TONES else "", group)


def picture(declared: Declared, rules: StandardRules[Any], state: BookState) -> View:
    def is_spread(zone: Zone[Any]) -> bool:
        return not zone.is_hidden and not declared.piles[zone.name]._stacked

    def figures(owner: str) -> list[str]:
        found = []
        for counter in (counter for counter in rules.counters if counter.name in declared.counters):
            if (counter.per == "player") == bool(owner):
                value = counter.value(state, Location(owner)) if state.knows(counter.name, owner) else "?"
                if not counter.is_flag or value == "?":
                    found.append(f"{counter.label} {value}")
                elif value:
                    found.append(counter.label)
        for zone in rules.zones.all:
            if zone.is_shared != bool(owner) and (zone.is_hidden or (owner and not is_spread(zone))):
                size = zone.size(state, Location(owner, zone.name)) if state.knows(zone.name, owner) else "?"
                if size or zone.name == "hand":
                    found.append(f"{zone.label} {size}")
        return found

    def cells(zone: Zone[Any], owner: str) -> tuple[Cell, ...]:
        names = zone.cards(state, Location(owner, zone.name))
        return tuple(cell(name, owner, x) for x, name in enumerate(names if is_spread(zone) else names[-1:]))

    def cell(name: str, owner: str, x: int) -> Cell:
        card, face = rules.setup.cards.find(name), face_of(rules.setup.cards, name)
        # Of several copies, nobody can tell which was whose.
        if not owner and rules.zones.counts[name] == 1:
            owner = state.played_by.get(name, "")
        return Cell(name, name, owner, detail=card.text if card else "", tone=face.tone, x=x)

    areas = []
    for zone in (zone for zone in rules.zones.all if zone.is_shared and not zone.is_hidden):
        size = zone.size(state, Location("", zone.name))
        areas.append(
            Area(zone.label.capitalize(), "row", cells(zone, ""), "", "" if is_spread(zone) else f"{size} in all")
        )
    own = [zone for zone in rules.zones.all if not zone.is_shared and is_spread(zone)]
    for player in rules.players:
        areas.append(
            Area(player, "row", cells(own[0], player) if len(own) == 1 else (), player, " · ".join(figures(player)))
        )
        if len(own) > 1:
            areas += [Area(f"{player}'s {zone.label}", "row", cells(zone, player), player) for zone in own]
    return View(" · ".join([_turn(rules, state), *figures("")]), tuple(areas))


def _turn(rules: StandardRules[Any], state: BookState) -> str:
    if state.over:
        return "The game is over"
    if not state.knows("turn"):
        return "Turn unknown"
    awaited = rules.to_act(state)
    if len(awaited) == 1:
        return f"{awaited[0]}'s turn"
    return "Anyone may move" if awaited == list(rules.contenders(state)) else f"Waiting for {listed(awaited)}"
