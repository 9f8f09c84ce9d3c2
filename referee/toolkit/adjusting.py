"""How `concedes` and `adjust` are said, given a game's counters and zones."""

from collections.abc import Sequence
from typing import Any

from referee.cards.words import listed
from referee.core.notation.forms import Form
from referee.core.notation.grammar import player_names
from referee.core.notation.moves import AdjustCounter, AdjustPlace, AdjustZone, Concede
from referee.core.notation.slots import Names, OneOf, Signed, Slot
from referee.toolkit.counters import Counter
from referee.toolkit.zones import Zones


def common_forms(counters: Sequence[Counter[Any]], zones: Zones[Any], card: Slot) -> list[Form]:
    """A form is left out if there is nothing for it to change, so that such a line is unreadable and never ignored."""
    forms = [Form(Concede, "{player} concedes|concede|resigns", "Ann concedes", in_full=True)]
    slots: dict[str, Slot] = {"owner": player_names(zones.players), "change": Signed(), "card": card}

    def add(move: Any, pattern: str, example: str, **more: Slot) -> None:
        forms.append(Form(move, f"adjust {pattern}", f"adjust {example}", True, **slots, **more))

    if names := [counter.name for counter in counters if counter.per != "place"]:
        example = f"Ann {names[0]} +3 (also -3 or =3; counters: {', '.join(names)})"
        add(AdjustCounter, "{owner} {counter} {change}", example, counter=_one_of("a counter", names))
    names = [zone.name for zone in zones.all if zone is not zones.board]
    choices = [_one_of("a zone", names)] if names else []
    choices += [zones.board.slot] if zones.board else []
    if choices:
        zone = OneOf(*choices) if len(choices) > 1 else choices[0]
        example = f"CARD to Ann {names[0]} (zones: {', '.join(names)})" if names else "CARD to Ann PLACE"
        add(AdjustZone, "{card} [from {source}] to [{owner}] {zone}", example, source=zone, zone=zone)
    if zones.board and (names := [counter.name for counter in counters if counter.per == "place"]):
        example = f"Ann PLACE {names[0]} +1 (counters: {', '.join(names)})"
        counter = _one_of("a counter", names)
        add(AdjustPlace, "[{owner}] {place} {counter} {change}", example, place=zones.board.slot, counter=counter)
    return forms


def _one_of(kind: str, names: Sequence[str]) -> Slot:
    return Names(f"{kind} ({listed(names, 'or')})", names)
