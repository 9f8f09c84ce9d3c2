"""The state, the counters and the zones that a designer's declarations come to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, make_dataclass
from typing import Any, Literal, NamedTuple

from referee import rulebook
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.toolkit.counters import Counter
from referee.toolkit.outside.declared import Declared
from referee.toolkit.state import Copyable, GameState, Location, holder
from referee.toolkit.zone import Counted, Pile, Zone

DECK = Location("", "deck")


class Moved(NamedTuple):
    source: Location
    target: Location
    cards: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class BookState(GameState):
    """Each game adds a field for every counter and pile. Its `turn` is empty while anyone may move."""

    scores: Mapping[str, int] = field(default_factory=dict)
    moved: tuple[Moved, ...] = ()
    """What the latest move did with cards, for a dealer to do the same with the real ones."""
    played_by: Mapping[str, str] = field(default_factory=dict)
    """By card, who put it where it lies. Only the picture of the table reads this."""


class FaceUp(Pile[BookState]):
    """It never holds an unseen card, so a designer's code can read every one."""

    def put(self, state: BookState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        if card == UNSEEN:
            raise Illegal("R-3", f"Every card in {self.describe(at)} is known. Name this one.")
        if card in state.played_by:
            state.played_by = {name: player for name, player in state.played_by.items() if name != card}
        super().put(state, at, card, taken, notes)


class Layout:
    """The fields have a prefix, so that no name of the designer's can clash with one of ours."""

    def __init__(self, declared: Declared) -> None:
        self.counters = {name: _counter(name, each) for name, each in declared.counters.items()}
        self.zones = {name: _zone(name, each) for name, each in declared.piles.items()}
        hidden = {name: zone for name, zone in self.zones.items() if isinstance(zone, Counted)}
        self.sizes = [_size_of(zone, hidden[DECK.name]) for zone in hidden.values()]
        fields: dict[bool, list[Any]] = {True: [], False: []}
        for name, counter in declared.counters.items():
            fields[isinstance(counter, rulebook.Counter)].append((f"own_{name}", int, int(counter._start)))
        for zone in self.zones.values():
            fields[zone.is_shared].append((zone.field, Any, 0 if zone.is_hidden else ()))
            if isinstance(zone, Counted) and zone.known:
                fields[zone.is_shared].append((zone.known, Any, ()))
        self.seat = make_dataclass("Seat", fields[False], bases=(Copyable,), slots=True)
        own = [("seats", dict.__class_getitem__((str, self.seat))), *fields[True]]
        self.state = make_dataclass("State", own, bases=(BookState,), slots=True, kw_only=True)


def _counter(name: str, declared: rulebook.Counter[int] | rulebook.Counters[int]) -> Counter[BookState]:
    own = f"own_{name}"
    return Counter(
        name,
        "table" if isinstance(declared, rulebook.Counter) else "player",
        name.replace("_", " "),
        low=None,
        needs_owner=isinstance(declared, rulebook.Counters),
        is_flag=isinstance(declared._start, bool),
        read=lambda state, at: getattr(holder(state, at.owner), own),
        write=lambda state, at, value: setattr(holder(state, at.owner), own, value),
    )


def _size_of(zone: Counted[BookState], deck: Counted[BookState]) -> Counter[BookState]:
    """For `now Ann hand 9`. The deck makes up the difference, so that the next deal has all the cards."""

    def resize(state: BookState, at: Location, size: int) -> None:
        if zone is not deck:
            deck.resize(state, DECK, max((deck.size(state, DECK) or 0) + (zone.size(state, at) or 0) - size, 0))
        zone.resize(state, at, size)

    per: Literal["table", "player"] = "table" if zone.is_shared else "player"
    return Counter(zone.name, per, zone.label, needs_owner=not zone.is_shared, read=zone.size, write=resize, key=None)


def _zone(name: str, declared: rulebook.Pile | rulebook.Piles) -> Zone[BookState]:
    options: dict[str, Any] = {"is_shared": isinstance(declared, rulebook.Pile), "label": name.replace("_", " ")}
    if not declared._hidden:
        return FaceUp(name, field=f"own_{name}", **options)
    # The deck is shuffled, so what was seen to go in is of no use.
    return Counted(name, field=f"own_{name}", known="" if name == DECK.name else f"known_{name}", **options)
