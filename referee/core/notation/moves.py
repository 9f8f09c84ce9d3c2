"""Moves as data, and the moves that every game has (R-3, R-5)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar, dataclass_transform

UNSEEN = "?"
"""Stands for a card that the referee has not seen (R-1)."""

T = TypeVar("T")


@dataclass_transform()
def move_class(cls: type[T]) -> type[T]:
    """Moves are values and are never changed. They are not frozen only because that triples the cost of making one."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


@move_class
class Move:
    player: str
    """Empty for a move of the table's, such as turning up a World card."""


@move_class
class Concede(Move):
    pass


@move_class
class Adjust(Move):
    """The table's last word. It is never checked against the rules, and is legal after the end."""


class Change(NamedTuple):
    sign: str
    amount: int

    def applied_to(self, value: int) -> int:
        return {"+": value + self.amount, "-": value - self.amount, "=": self.amount}[self.sign]

    def __str__(self) -> str:
        return f"{self.sign}{self.amount}"


@move_class
class AdjustCounter(Adjust):
    """`adjust Ann gold +3`"""

    owner: str
    counter: str
    change: Change


@move_class
class AdjustPlace(Adjust):
    """`adjust Ann V1 damage -2`"""

    place: str
    counter: str
    change: Change
    owner: str = ""


@move_class
class AdjustZone(Adjust):
    """`adjust Sphinx to Ann bank`, optionally `from hand`."""

    card: str
    zone: str
    owner: str = ""
    source: str = ""


def values_in(value: object) -> Iterator[object]:
    """Every name and number in a move, with its lists opened up."""
    if isinstance(value, Move):
        value = tuple(getattr(value, name) for name in value.__match_args__)
    if isinstance(value, tuple):
        for item in value:
            yield from values_in(item)
    else:
        yield value
