"""How `concedes`, `adjust` and `now` are said, given a game's counters and zones."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from typing import Any

from referee.cards.words import listed
from referee.core.notation.forms import Form
from referee.core.notation.grammar import player_names
from referee.core.notation.moves import AdjustCounter, AdjustPlace, AdjustZone, Change, Concede, move_class
from referee.core.notation.scanning import Scan
from referee.core.notation.slots import ListOf, Names, Number, OneOf, Reading, Signed, Slot
from referee.toolkit.catching_up import CatchUp, Stated
from referee.toolkit.counters import Counter
from referee.toolkit.zones import Zones


@move_class
class AdjustTableCounter(AdjustCounter):  # type: ignore[misc]  # mypy overlooks kw_only in a move_class.
    """`adjust round +1`"""

    owner: str = field(default="", kw_only=True)


class NewValue(Number):
    """A plain number, read as `=N` is."""

    def read(self, scan: Scan, at: int) -> Iterator[Reading]:
        for number, end, cost in super().read(scan, at):
            yield Change("=", number), end, cost

    def write(self, value: Any, quote: bool) -> str:
        return str(value.amount)


class Fact(Slot):
    """A move inside a move, in any of some forms."""

    kind = "how something stands"

    def __init__(self, forms: Sequence[Form]) -> None:
        self.forms = forms

    def read(self, scan: Scan, at: int) -> Iterator[Reading]:
        for form in self.forms:
            yield from form.read(scan, at, "")

    def write(self, value: Any, quote: bool) -> str:
        forms = [form for form in self.forms if form.move is type(value)]
        if isinstance(value, Stated):
            forms = [form for form in forms if form.parts_of(value)[0].slot.holds(value.key)]
        return forms[0].write(value, quote)


def common_forms(
    counters: Sequence[Counter[Any]], zones: Zones[Any], card: Slot, keys: Mapping[str, Sequence[str]]
) -> list[Form]:
    """A form is left out if there is nothing for it to change, so that such a line is unreadable and never ignored."""
    forms = [Form(Concede, "{player} concedes|concede|resigns", "Ann concedes", in_full=True)]
    facts = [form for key, choices in keys.items() for form in _stating(key, choices)]
    shared: dict[str, Slot] = {"owner": player_names(zones.players), "card": card}

    def add(move: Any, adjust: str, fact: str, example: str, **slots: Slot) -> None:
        forms.append(Form(move, f"adjust {adjust}", f"adjust {example}", True, change=Signed(), **shared, **slots))
        facts.append(Form(move, fact, "", True, change=NewValue(), **shared, **slots))

    owned = [counter.name for counter in counters if counter.per != "place" and counter.needs_owner]
    if names := owned:
        pattern = "{owner} {counter} {change}"
        example = f"Ann {names[0]} +3 (also -3 or =3; counters: {', '.join(names)})"
        add(AdjustCounter, pattern, pattern, example, counter=_one_of("a counter", names))
    if names := [counter.name for counter in counters if not counter.needs_owner]:
        pattern, example = "{counter} {change}", f"{names[0]} +1 (counters: {', '.join(names)})"
        add(AdjustTableCounter, pattern, pattern, example, counter=_one_of("a counter", names))
    names = [zone.name for zone in zones.all if zone is not zones.board]
    choices = [_one_of("a zone", names)] if names else []
    choices += [zones.board.slot] if zones.board else []
    if choices:
        zone = OneOf(*choices) if len(choices) > 1 else choices[0]
        pattern = "{card} [from {source}] to [{owner}] {zone}"
        example = f"CARD to Ann {names[0]} (zones: {', '.join(names)})" if names else "CARD to Ann PLACE"
        add(AdjustZone, pattern, pattern.replace(" to ", " at|in|on|to "), example, source=zone, zone=zone)
    if zones.board and (names := [counter.name for counter in counters if counter.per == "place"]):
        pattern = "[{owner}] {place} {counter} {change}"
        example = f"Ann PLACE {names[0]} +1 (counters: {', '.join(names)})"
        add(AdjustPlace, pattern, pattern, example, place=zones.board.slot, counter=_one_of("a counter", names))
    number = f", Ann {owned[0]} 3" if owned else ""
    example = f"now turn Bob, CARD at Ann ZONE{number} (after unlogged moves; also {', '.join(keys)})"
    return [*forms, Form(CatchUp, "now {facts}", example, True, facts=ListOf(Fact(facts)))]


def _stating(key: str, choices: Sequence[str]) -> list[Form]:
    """`wave rear` or `rear wave`; `turn Bob` or `Bob's turn`; `round 3`."""
    name = Names(f'"{key}"', [key], prefixes=False)
    if not choices:
        return [Form(Stated, "{key} {value}", key=name, value=Number())]
    value = Names(listed(choices, "or"), choices, aliases={f"{choice}'s": choice for choice in choices})
    return [Form(Stated, pattern, key=name, value=value) for pattern in ("{key} {value}", "{value} {key}")]


def _one_of(kind: str, names: Sequence[str]) -> Slot:
    return Names(f"{kind} ({listed(names, 'or')})", names)
