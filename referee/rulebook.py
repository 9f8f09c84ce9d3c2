"""All that a designer's game imports. docs/own-game.md is its manual, and every name in `__all__` is a promise.

A game is one subclass of `Rulebook`. Whatever changes during play is a counter or a pile, declared in the class, so
the referee can undo it, adjust it, show it and read it from a position.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar, overload

from referee.cards.problems import suggest
from referee.core.verdicts import Illegal

__all__ = ["Card", "Counter", "Counters", "Illegal", "Option", "Pile", "Piles", "Rulebook", "move"]

_Value = TypeVar("_Value")
_Number = TypeVar("_Number", int, bool)
_Method = TypeVar("_Method", bound=Callable[..., None])


class Card:
    """A card of the set. Each of its fields is an attribute, such as `card.suit`, and None where it is left blank."""

    name: str

    def __str__(self) -> str:
        return self.name

    __repr__ = __str__
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):  # It would never be equal, and nothing would tell of it.
            raise TypeError(f'A card is not its name. Write card.name == "{other}".')
        return self is other

    def __getattr__(self, field: str) -> Any:
        raise AttributeError(f'No card has the field "{field}".{suggest(field, vars(self))}')

    def __setattr__(self, field: str, value: object) -> None:
        raise AttributeError("A card cannot be changed. Keep what changes in a counter or a pile.")


class _Declared(Generic[_Value]):
    """In the class, it is a declaration. Through `self`, it is that thing in the game being played."""

    _name: str

    def __set_name__(self, book: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, book: "Rulebook", _: object) -> _Value: ...
    @overload
    def __get__(self, book: object, _: object) -> Self: ...
    def __get__(self, book: Any, _: object) -> Any:
        return self if book is None else self._read(book._table)

    def _read(self, table: "_Table") -> _Value:
        raise NotImplementedError


class Option(_Declared[int]):
    """A whole number that the players choose as a game begins, such as the score to play to."""

    def __init__(self, default: int, about: str) -> None:
        self._default, self._about = default, about

    def _read(self, table: "_Table") -> int:
        return table.option(self._name)


class Counter(_Declared[_Number]):
    """A number of the table's; or a yes or no, if it starts as True or False."""

    def __init__(self, start: _Number) -> None:
        self._start: _Number = start

    def _read(self, table: "_Table") -> _Number:
        value: _Number = table.counter(self._name, "")
        return value

    def __set__(self, book: "Rulebook", value: _Number) -> None:
        book._table.set_counter(self._name, "", value)


class Counters(_Declared[MutableMapping[str, _Number]]):
    """A `Counter` for each player: `self.points[player]`."""

    def __init__(self, start: _Number) -> None:
        self._start: _Number = start

    def _read(self, table: "_Table") -> MutableMapping[str, _Number]:
        return table.counters(self._name)


class Pile(_Declared["Pile"]):
    """Cards of the table's, oldest first. Every card begins in the hidden pile named `deck`, which is always shuffled.

    A `hidden` pile can only be counted. Of a `stacked` one, the page shows only the size and the top card.
    """

    _table: "_Table"
    _owner = ""

    def __init__(self, *, hidden: bool = False, stacked: bool = False) -> None:
        self._hidden, self._stacked = hidden, stacked

    def _read(self, table: "_Table") -> "Pile":
        return table.pile(self._name, "")

    def __len__(self) -> int:
        return self._table.size(self)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._table.cards(self))

    def __getitem__(self, index: int) -> Card:
        return self._table.cards(self)[index]

    def move_to(self, target: "Pile", count: int | None = None) -> None:
        """Put all of the pile on top of `target`, or `count` of its oldest cards, as far as it has them."""
        self._table.move_cards(self, target, count)


class Piles(_Declared[Mapping[str, Pile]]):
    """A `Pile` for each player: `self.won[player]`.

    A check may look through the mover's own hidden pile named `hand`. It finds only the cards that are known to be
    there, and is run again as more are shown, so it must refuse for a card that it finds, never for one it misses.
    """

    def __init__(self, *, hidden: bool = False, stacked: bool = False) -> None:
        self._hidden, self._stacked = hidden, stacked

    def _read(self, table: "_Table") -> Mapping[str, Pile]:
        return table.piles(self._name)


def move(
    words: str,
    *,
    source: Pile | Piles | None = None,
    to: Pile | Piles | None = None,
    count: int = 1,
    check: Callable[..., None] | None = None,
) -> Callable[[_Method], _Method]:
    """Mark a method as the effect of a move. `words` follow the player's name, as in "plays {card}".

    The method takes the player, and then a `Card` for each blank.
    Before it runs, the cards that are named go from `source` to `to`. If none is named, `count` cards go face down.
    `check` takes the same arguments, changes nothing, and raises `Illegal` to refuse the move.
    """
    if not isinstance(words, str):
        raise TypeError('Give the words of the move: @move("plays {card}").')

    def marked(effect: _Method) -> _Method:
        vars(effect)["_move"] = _Marked(words, source, to, count, check)
        return effect

    return marked


class Rulebook(ABC):
    """The class's name is the game's: `CrazyEights` is `crazy-eights`. Its docstring is shown as the game starts."""

    cards: ClassVar[str | Sequence[Mapping[str, object]]]
    """The name of a card file beside the rules, or the cards' fields themselves."""
    rulings: ClassVar[str | Mapping[str, str]]
    """The name of a Markdown file beside the rules; or by id, each ruling's title, a full stop and its text."""
    turn_rule: ClassVar[str]
    """The ruling that a move out of turn breaks."""
    player_counts: ClassVar[range]
    lowest_wins: ClassVar[bool] = False

    _table: "_Table"

    @abstractmethod
    def start(self) -> None:
        """Deal."""

    @abstractmethod
    def score(self, player: str) -> int:
        """The player's score as things stand."""

    @abstractmethod
    def is_over(self) -> bool:
        """Asked after every move. The best score then wins."""

    @property
    def players(self) -> Sequence[str]:
        """In turn order, without those who have conceded."""
        return self._table.players()

    @property
    def turn(self) -> str | None:
        """Who moves next: the first player, until it is set. With None, anyone may whom the checks allow."""
        return self._table.turn()

    @turn.setter
    def turn(self, player: str | None) -> None:
        self._table.set_turn(player)

    def after(self, player: str, seats: int = 1) -> str:
        """Who sits that many seats to the player's left, or to the right if it is negative."""
        return self._table.after(player, seats)

    def say(self, text: str) -> None:
        """Tell the players what came of the move."""
        self._table.say(text)

    def __setattr__(self, name: str, value: object) -> None:
        declared = next((vars(kind)[name] for kind in type(self).__mro__ if name in vars(kind)), None)
        if not isinstance(declared, Counter | property):
            raise AttributeError(
                f"self.{name} cannot be set. Declare a Counter for a number, and use move_to for cards."
            )
        super().__setattr__(name, value)


class _Marked(NamedTuple):
    words: str
    source: Pile | Piles | None
    to: Pile | Piles | None
    hidden_count: int
    check: Callable[..., None] | None


class _Table(Protocol):
    """The game in progress, which the toolkit keeps."""

    def option(self, name: str) -> int: ...
    def counter(self, name: str, owner: str) -> Any: ...
    def set_counter(self, name: str, owner: str, value: int) -> None: ...
    def counters(self, name: str) -> MutableMapping[str, Any]: ...
    def pile(self, name: str, owner: str) -> Pile: ...
    def piles(self, name: str) -> Mapping[str, Pile]: ...
    def size(self, pile: Pile) -> int: ...
    def cards(self, pile: Pile) -> Sequence[Card]: ...
    def move_cards(self, source: Pile, target: Pile, count: int | None) -> None: ...
    def players(self) -> Sequence[str]: ...
    def turn(self) -> str | None: ...
    def set_turn(self, player: str | None) -> None: ...
    def after(self, player: str, seats: int) -> str: ...
    def say(self, text: str) -> None: ...
