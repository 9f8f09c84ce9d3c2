"""What a designer's method reads and changes when it uses `self`."""

from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from typing import Any, Protocol

from referee.cards.problems import quoted
from referee.core.notation.moves import UNSEEN
from referee.core.setup import Setup
from referee.core.verdicts import SILENCE, Notes
from referee.rulebook import Card, Pile
from referee.toolkit.outside.mistakes import Misuse
from referee.toolkit.outside.state import BookState, Layout, Moved
from referee.toolkit.state import Location, holder
from referee.toolkit.turns import TurnOrder
from referee.toolkit.zone import Counted
from referee.toolkit.zones import Zones

MAX_COUNTER = 10**12


class Catalog(Protocol):
    setup: Setup
    layout: Layout
    zones: Zones[BookState]
    turns: TurnOrder
    card_named: Mapping[str, Card]


class Table:
    """Lasts for one call. Only with `notes` may the state be changed, and only with `hand` may the mover's be read."""

    def __init__(
        self,
        catalog: Catalog,
        state: BookState,
        notes: Notes | None = None,
        mover: str = "",
        hand: Sequence[str] | None = None,
    ) -> None:
        self.catalog, self.state, self.notes, self.mover, self.hand = catalog, state, notes, mover, hand
        self.has_read_hand = False
        self.assumed: dict[str, None] = {}
        """What was read although the position left it out."""

    def option(self, name: str) -> int:
        return int(self.catalog.setup.options[name])

    def counter(self, name: str, owner: str) -> Any:
        counter, value = self.catalog.layout.counters[name], getattr(holder(self.state, owner), f"own_{name}")
        if self.state.unknown and not self.state.knows(name, owner):
            shown = ("no", "yes")[value] if counter.is_flag else value
            self.assumed[f"{owner}'s {counter.label}: {shown}" if owner else f"{counter.label}: {shown}"] = None
        return bool(value) if counter.is_flag else value

    def set_counter(self, name: str, owner: str, value: int) -> None:
        self._changing()
        counter = self.catalog.layout.counters[name]
        if not isinstance(value, int) or abs(value) > MAX_COUNTER or (counter.is_flag and value not in (0, 1)):
            holds = "True or False" if counter.is_flag else "a whole number of up to 12 digits"
            raise Misuse(f"{name} holds {holds}, and this is a {type(value).__name__} that it cannot hold.")
        counter.store(self.state, Location(owner), int(value))
        self.state.learn(name, owner)

    def counters(self, name: str) -> MutableMapping[str, Any]:
        return _Counters(self, name)

    def pile(self, name: str, owner: str) -> Pile:
        pile = object.__new__(Pile)
        pile._table, pile._name, pile._owner = self, name, owner
        return pile

    def piles(self, name: str) -> Mapping[str, Pile]:
        return _Piles(self, name)

    def size(self, pile: Pile) -> int:
        zone, at = self.catalog.zones.named[pile._name], Location(pile._owner, pile._name)
        size = zone.size(self.state, at) or 0
        if self.state.unknown and not self.state.knows(at.name, at.owner):
            self.assumed[f"{zone.describe(at)} holds {size}"] = None
        return size

    def cards(self, pile: Pile) -> Sequence[Card]:
        zone, at, card_named = (
            self.catalog.zones.named[pile._name],
            Location(pile._owner, pile._name),
            self.catalog.card_named,
        )
        if not zone.is_hidden:
            return [card_named[name] for name in zone.cards(self.state, at)]
        if self.hand is None or at != (self.mover, "hand"):
            advice = "Only a check may look through a hidden pile, and only through the mover's hand."
            raise Misuse(f"The referee cannot see the cards in {zone.describe(at)}. {advice}")
        self.has_read_hand = True
        return [card_named[name] for name in self.hand]

    def move_cards(self, source: Pile, target: Pile, count: int | None) -> None:
        self._changing()
        if not isinstance(target, Pile):
            raise Misuse("move_to takes one pile, such as self.deck or self.hand[player].")
        if not isinstance(count, int | None):
            raise Misuse("move_to takes a number of cards. A chosen card goes by a move that names it.")
        start, end = Location(source._owner, source._name), Location(target._owner, target._name)
        names = self._oldest(start, self.size(source), count)
        if UNSEEN in names and not self.catalog.zones.named[end.name].is_hidden:
            raise Misuse('A hidden card comes face up only by a move that names it, such as "turns up {card}".')
        if count is None:
            self.state.learn(start.name, start.owner)
        self.take(start, names)
        self.put(start, end, names)

    def _oldest(self, at: Location, size: int, count: int | None) -> tuple[str, ...]:
        zone = self.catalog.zones.named[at.name]
        known, count = tuple(zone.cards(self.state, at)), size if count is None else min(max(count, 0), size)
        if not zone.is_hidden:
            return known[:count]
        return (*known, *[UNSEEN] * (size - len(known))) if count == size else (UNSEEN,) * count

    def take(self, at: Location, names: Sequence[str]) -> None:
        zone = self.catalog.zones.named[at.name]
        for name in names:
            if isinstance(zone, Counted):
                zone.remove(self.state, at, name)
            else:
                zone.take(self.state, at, name, SILENCE)

    def put(self, source: Location, target: Location, names: tuple[str, ...]) -> None:
        """The cards have left `source` already."""
        state = self.state
        for name in names:
            self.catalog.zones.named[target.name].put(state, target, name, None, SILENCE)
        state.moved += (Moved(source, target, names),)
        if UNSEEN in names and state.pending:
            # A card that is shown from such a hand later may not have been in it before.
            changed = [at.owner for at in (source, target) if at.name == "hand"]
            state.pending = tuple(each for each in state.pending if each.move.player not in changed)

    def players(self) -> Sequence[str]:
        return self.catalog.turns.playing(self.state)

    def turn(self) -> str | None:
        if self.state.knows("turn") or not self.mover:
            return self.state.turn or None
        self.assumed[f"it is {self.mover}'s turn"] = None
        return self.mover

    def set_turn(self, player: str | None) -> None:
        self._changing()
        self.state.turn = "" if player is None else self.after(player, 0)

    def after(self, player: str, seats: int) -> str:
        order = self.catalog.turns.playing(self.state, self.player(player))
        return order[(seats - 1 if seats > 0 and player in self.state.conceded else seats) % len(order)]

    def say(self, text: str) -> None:
        self._changing().append(str(text))

    def player(self, name: str) -> str:
        if name not in self.catalog.setup.players:
            raise Misuse(f"{quoted(name)} is not a player. A player is one of the names in self.players.")
        return name

    def _changing(self) -> Notes:
        if self.notes is None:
            raise Misuse("A check, score or is_over must change nothing and say nothing. Do this in the move itself.")
        return self.notes


class _Piles(Mapping[str, Any]):
    """Every player has an entry, even after conceding."""

    def __init__(self, table: Table, name: str) -> None:
        self.table, self.name = table, name

    def __getitem__(self, player: str) -> Any:
        return self.table.pile(self.name, self.table.player(player))

    def __contains__(self, player: object) -> bool:
        return player in self.table.catalog.setup.players

    def __iter__(self) -> Iterator[str]:
        return iter(self.table.catalog.setup.players)

    def __len__(self) -> int:
        return len(self.table.catalog.setup.players)


class _Counters(_Piles, MutableMapping[str, Any]):
    def __getitem__(self, player: str) -> Any:
        return self.table.counter(self.name, self.table.player(player))

    def __setitem__(self, player: str, value: int) -> None:
        self.table.set_counter(self.name, self.table.player(player), value)

    def __delitem__(self, player: str) -> None:
        raise Misuse("Every player keeps each counter.")
