"""The kinds of zone that cards lie in: face up, hidden and counted, or on the places of a board."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic

from referee.core.notation.moves import UNSEEN, AdjustZone, Move
from referee.core.notation.slots import Names, Slot
from referee.core.verdicts import Illegal, Notes
from referee.toolkit.state import G, Location, holder, without


class Zone(ABC, Generic[G]):
    """Each player has one, unless it `is_shared`. Its cards are in the seat's `field`, or in the state's if shared.

    `label` is what a message calls it, and `key` its key in a position: None if the game reads it itself.
    All three default to the name, which is the word for it in `adjust`.
    """

    is_hidden = False

    def __init__(
        self, name: str, *, is_shared: bool = False, field: str = "", label: str = "", key: str | None = ""
    ) -> None:
        self.name, self.is_shared, self.field, self.label = name, is_shared, field or name, label or name
        self.key = name if key == "" else key
        self.names: Sequence[str] = (name,)

    @abstractmethod
    def cards(self, state: G, at: Location) -> Sequence[str]:
        """The cards that a spectator knows to be there, with `?` for one that lies face down."""

    @abstractmethod
    def take(self, state: G, at: Location, card: str, notes: Notes) -> Any:
        """Remove a card, which may turn out to be one that was unseen, or refuse under R-3.

        What it returns is given to `put`, so that a unit can keep its damage.
        """

    @abstractmethod
    def put(self, state: G, at: Location, card: str, taken: Any, notes: Notes) -> None:
        """Add a card, or refuse under R-3."""

    def size(self, state: G, at: Location) -> int | None:
        return len(self.cards(state, at))

    @property
    def hides_cards(self) -> bool:
        """Whether a card that is put here lies face down (R-7)."""
        return self.is_hidden

    def unnamed(self, move: AdjustZone) -> Move:
        """An adjustment that puts a card here, as it is said of one that nobody has seen."""
        return replace(move, card=UNSEEN)

    def describe(self, at: Location) -> str:
        return f"{at.owner}'s {self.label}" if at.owner else f"the {self.label}"

    def lacks(self, at: Location, card: str) -> Illegal:
        return Illegal("R-3", f"There is no {'unseen card' if card == UNSEEN else card} in {self.describe(at)}.")


class Pile(Zone[G]):
    """Cards that everyone can see, in a tuple."""

    def cards(self, state: G, at: Location) -> tuple[str, ...]:
        cards: tuple[str, ...] = getattr(holder(state, at.owner), self.field)
        return cards

    def store(self, state: G, at: Location, cards: tuple[str, ...]) -> None:
        setattr(holder(state, at.owner), self.field, cards)

    def take(self, state: G, at: Location, card: str, notes: Notes) -> Any:
        cards = self.cards(state, at)
        found = card if card in cards else UNSEEN
        if found not in cards:
            raise self.lacks(at, card)
        self.store(state, at, without(cards, found))
        return found

    def put(self, state: G, at: Location, card: str, taken: Any, notes: Notes) -> None:
        self.store(state, at, (*self.cards(state, at), card))


class Counted(Zone[G]):
    """A hand or a deck, which the referee counts and does not see (R-1). A count of None is unknown.

    `known` names a field for the cards that were seen to go in.
    """

    is_hidden = True

    def __init__(self, name: str, *, known: str = "", **options: Any) -> None:
        super().__init__(name, **options)
        self.known = known

    def cards(self, state: G, at: Location) -> tuple[str, ...]:
        return getattr(holder(state, at.owner), self.known) if self.known else ()

    def size(self, state: G, at: Location) -> int | None:
        size: int | None = getattr(holder(state, at.owner), self.field)
        return size

    def is_empty(self, state: G, at: Location) -> bool:
        return self.size(state, at) == 0 and state.knows(self.name, at.owner)

    def store(self, state: G, at: Location, size: int | None, known: tuple[str, ...]) -> None:
        setattr(holder(state, at.owner), self.field, size)
        if self.known:
            setattr(holder(state, at.owner), self.known, known[:size])

    def resize(self, state: G, at: Location, size: int) -> None:
        """If cards leave unseen, any of the known ones may be among them."""
        old = self.size(state, at)
        self.store(state, at, size, () if old is None or size < old else self.cards(state, at))

    def remove(self, state: G, at: Location, card: str) -> None:
        """As `take`, but an empty zone stays empty, because a move may be an override."""
        size = self.size(state, at)
        known = () if card == UNSEEN else without(self.cards(state, at), card)
        self.store(state, at, size - 1 if size else size, known)

    def take(self, state: G, at: Location, card: str, notes: Notes) -> Any:
        if self.is_empty(state, at):
            raise self.lacks(at, card)
        self.remove(state, at, card)

    def put(self, state: G, at: Location, card: str, taken: Any, notes: Notes) -> None:
        if (size := self.size(state, at)) is not None:
            known = self.cards(state, at)
            self.store(state, at, size + 1, known if card == UNSEEN else (*known, card))


class Board(Zone[G]):
    """Places with names, such as squares. A game says how they hold cards, and reads them from a position itself."""

    def __init__(self, kind: str, places: Sequence[str], *, is_shared: bool = False) -> None:
        super().__init__("board", is_shared=is_shared, key=None)
        self.names = places
        self.slot: Slot = Names(kind, places, prefixes=False)

    def describe(self, at: Location) -> str:
        return at.name if self.is_shared else f"{at.owner}'s {at.name}"
