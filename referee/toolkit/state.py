"""States that copy themselves, and what every game's state holds."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from types import UnionType
from typing import Any, NamedTuple, Self, TypeVar, Union, get_args, get_origin, get_type_hints

from referee.core.notation.moves import Move
from referee.core.rules import State

T = TypeVar("T")


class Copyable:
    """A dataclass whose `copy` is generated from the types of its fields.

    A dict, list, set or other Copyable is copied, at any depth. Anything else, a `Mapping` or a NamedTuple included,
    is shared between the copies, so it must be replaced and never changed.
    """

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        # Otherwise a subclass could inherit its parent's generated copy, which lacks its own fields.
        cls.copy = Copyable.copy  # type: ignore[method-assign]

    def copy(self) -> Self:
        type(self).copy = _generated_copy(type(self))  # type: ignore[method-assign]
        return self.copy()

    def become(self, other: Self) -> None:
        """Take every field from a copy of `other`, as when a game goes back to an earlier moment."""
        twin: Any = other.copy()
        for each in fields(twin):
            setattr(self, each.name, getattr(twin, each.name))


def _generated_copy(cls: Any) -> Callable[..., Any]:
    """Written out as source, as `dataclasses` does, because a loop over the fields is several times slower."""
    types = get_type_hints(cls)
    lines = [f"twin.{each.name} = {_copy_of(f'self.{each.name}', types[each.name])}" for each in fields(cls)]
    names = {"new": object.__new__, "cls": cls}
    exec("\n    ".join(["def copy(self):", "twin = new(cls)", *lines, "return twin"]), names)
    copy: Callable[..., Any] = names["copy"]
    return copy


def _copy_of(value: str, annotation: Any) -> str:
    """An expression for a copy of `value`, which is `value` itself if it can be shared."""
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType):
        copies = {_copy_of(value, part) for part in parts if part is not type(None)}
        if len(copies) > 1:
            raise TypeError(f"{value} may be {annotation}, and those are copied in different ways. Give it one type.")
        return value if copies == {value} else f"(None if {value} is None else {copies.pop()})"
    if kind in (dict, list, tuple):
        items = {_copy_of("item", part) for part in (parts[1:] if kind is dict else parts) if part is not ...}
        if len(items) > 1:
            raise TypeError(f"{value} holds items that are copied in different ways. Make it a Copyable dataclass.")
        if items - {"item"}:
            if kind is dict:
                return f"{{key: {items.pop()} for key, item in {value}.items()}}"
            return f"{kind.__name__}([{items.pop()} for item in {value}])"
    is_changeable = isinstance(kind, type) and issubclass(kind, dict | list | set | Copyable)
    return f"{value}.copy()" if is_changeable else value


class Pending(NamedTuple):
    """A move that stands unless the player's hidden hand proves it illegal (R-1)."""

    move: Move
    before: Any
    line: int
    held: tuple[str, ...]
    """The cards that are known so far to have been in the hand then."""


@dataclass(slots=True, kw_only=True)
class GameState(Copyable, State):
    seats: dict[str, Any] = field(default_factory=dict)
    """Each player's own things, by name. A game declares this field again, with its own `Seat`."""
    turn: str = ""
    """Whose turn it is."""
    unknown: frozenset[tuple[str, str]] = frozenset()
    """What the starting position left out: a key, and whose it is ("" for the table's)."""
    pending: tuple[Pending, ...] = ()

    def knows(self, key: str, whose: str = "") -> bool:
        return (key, whose) not in self.unknown

    def learn(self, key: str, whose: str = "") -> bool:
        """Stop treating something as unknown. Returns whether it was."""
        if self.knows(key, whose):
            return False
        self.unknown -= {(key, whose)}
        return True


G = TypeVar("G", bound=GameState)


class Location(NamedTuple):
    """A zone or a place on the board, and whose it is. The table's own have no owner."""

    owner: str
    name: str = ""


def holder(state: GameState, owner: str) -> Any:
    """The object that has an owner's fields: a player's seat, or the state for the table."""
    return state.seats[owner] if owner else state


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less one copy of `item`, if it is there."""
    if item not in items:
        return items
    at = items.index(item)
    return items[:at] + items[at + 1 :]
