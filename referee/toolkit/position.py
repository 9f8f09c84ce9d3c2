"""Reading a position: a game that starts part-way through. What it leaves out goes into `state.unknown`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic

from referee.cards.fields import Fields, whole_number
from referee.cards.problems import Place, Problems, quoted, suggest
from referee.cards.words import counted, field_key
from referee.cards.yamlfile import Map, as_text
from referee.core.notation.moves import UNSEEN
from referee.core.setup import Setup
from referee.toolkit.counters import Counter
from referee.toolkit.keys import Key
from referee.toolkit.state import G, Location
from referee.toolkit.zone import Counted, Pile
from referee.toolkit.zones import Zones

MAX_NUMBER = 99_999
_HEADER_KEYS = ("format", "game", "players")


def declared_keys(counters: Iterable[Counter[Any]], zones: Zones[Any]) -> list[Key]:
    keys = {key.name: key for counter in counters if (key := counter.position_key())}
    for zone in zones.all:
        if zone.key:
            cards = () if zone.is_hidden else [name for name, count in zones.counts.items() if count]
            label = zone.label[0].upper() + zone.label[1:]
            keys[zone.key] = Key(zone.key, label, not zone.is_shared, cards, is_list=not zone.is_hidden)
    return list(keys.values())


class Position(Generic[G]):
    """Faults are gathered in `problems`, and a stand-in is returned, so that one reading finds them all."""

    def __init__(self, setup: Setup, data: Map, keys: Sequence[Key]) -> None:
        self.setup, self.problems, self._keys = setup, Problems(), keys
        self.table = Fields(data, self.problems)
        self.table.check_format()
        table_keys = [*_HEADER_KEYS, *(key.path[0] for key in keys if not key.per_player)]
        names = [field_key(player) for player in setup.players]
        # The players may stand at the top too, but only under `players` can a name not clash with a key.
        at_top = [] if "players" in self.table else [name for name in names if self._is_player(name, table_keys)]
        self.table.check_keys([*dict.fromkeys(table_keys), *at_top])
        listing = self.table.section("players")
        listing.check_keys(names)
        self.seats = {
            player: (self.table if name in at_top else listing).section(name)
            for player, name in zip(setup.players, names, strict=True)
        }
        for seat in self.seats.values():
            seat.check_keys(list(dict.fromkeys(key.path[0] for key in keys if key.per_player)))
        self._sections: dict[tuple[str, str], Fields] = {}

    def _is_player(self, name: str, table_keys: Sequence[str]) -> bool:
        return name not in table_keys or (name == "game" and isinstance(self.table.get(name), dict))

    def fields(self, owner: str, key: str) -> tuple[Fields, str]:
        """The mapping that holds an owner's key, and the last part of the key."""
        fields = self.seats[owner] if owner else self.table
        section, _, name = key.rpartition(".")
        if section and (owner, section) not in self._sections:
            self._sections[owner, section] = inner = fields.section(section)
            inner.check_keys([each.path[1] for each in self._keys if each.path[:-1] == (section,)])
        return self._sections[owner, section] if section else fields, name

    def states(self, state: G, owner: str, key: str, name: str = "") -> bool:
        """Whether the key is given. If not, the state has it as unknown, under `name` if that differs."""
        fields, last = self.fields(owner, key)
        if last not in fields:
            state.unknown |= {(name or key, owner)}
        return last in fields

    def note_unknown(self, state: G, owner: str, *keys: str) -> None:
        """Those of the game's own keys that are not given."""
        for key in keys:
            self.states(state, owner, key)

    def read_counters(self, state: G, counters: Iterable[Counter[G]]) -> None:
        for counter in counters:
            if key := counter.position_key():
                for owner in self._owners(state, key.per_player, key.name, counter.name):
                    fields, name = self.fields(owner, key.name)
                    low = -MAX_NUMBER if counter.low is None else counter.low
                    high = MAX_NUMBER if counter.high is None else counter.high
                    value = int(fields.flag(name)) if counter.is_flag else fields.integer(name, None, low, high)
                    counter.store(state, Location(owner), value)

    def read_zones(self, state: G, zones: Zones[G]) -> None:
        """A hidden zone is a number. If it keeps known cards, it may be a list instead."""
        for zone in zones.all:
            for owner in self._owners(state, not zone.is_shared, zone.key, zone.name) if zone.key else ():
                at, (fields, name) = Location(owner, zone.name), self.fields(owner, zone.key or "")
                if isinstance(zone, Pile):
                    zone.store(state, at, self.cards(fields, name))
                elif not isinstance(zone, Counted):
                    raise TypeError(f"The zone {zone.name} is of the game's own kind. Give it key=None, and read it.")
                elif zone.known and whole_number(fields.get(name)) is None:
                    cards = self.cards(fields, name)
                    zone.store(state, at, len(cards), tuple(card for card in cards if card != UNSEEN))
                else:
                    zone.store(state, at, fields.integer(name, high=MAX_NUMBER), ())

    def _owners(self, state: G, per_player: bool, key: str, name: str) -> Iterator[str]:
        """Those who state the key."""
        return (owner for owner in (self.seats if per_player else [""]) if self.states(state, owner, key, name))

    def check_copies(self, state: G, zones: Zones[G]) -> None:
        """R-2."""
        for owner, fields in self.seats.items() if zones.own_decks else [("", self.table)]:
            for card in zones.counts:
                if (seen := zones.seen(state, card, owner)) > (copies := zones.copies(card, owner)):
                    has = f"{owner or 'the set'} has {counted(copies, 'copy', 'copies')}"
                    fields.error(None, f"{card} is here {counted(seen, 'time')}, and {has} (R-2).")

    def card(
        self,
        written: Any,
        place: Place,
        kind: str = "a card",
        fits: Callable[[str], bool] | None = None,
        unseen: bool = True,
    ) -> str:
        """The name of a card that `fits`, or with `unseen` a `?`. A fault gives ""."""
        # YAML reads a bare ? in a list as a mapping with nothing in it.
        text = UNSEEN if written == {"": None} else as_text(written)
        if unseen and text == UNSEEN:
            return UNSEEN
        card = self.setup.cards.find(text)
        if card and (fits is None or fits(card.name)):
            return card.name
        hint = "" if card else suggest(text, [c.name for c in self.setup.cards if fits is None or fits(c.name)])
        self.problems.error(place, f"{quoted(text)} is not {kind} of this set.{hint}")
        return ""

    def cards(
        self,
        fields: Fields,
        key: str,
        kind: str = "a card",
        fits: Callable[[str], bool] | None = None,
        unseen: bool = True,
    ) -> tuple[str, ...]:
        field = f"{fields.prefix}{key}"
        names = (self.card(item, place.at(field), kind, fits, unseen) for item, place in fields.items(key).placed())
        return tuple(filter(None, names))
