"""The referee's answers. Unreadable, ambiguous and illegal are three different ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from referee.cards.problems import InputError
from referee.cards.words import listed

if TYPE_CHECKING:
    from referee.core.defining.columns import Column


class Mistake(InputError):
    """A designer's code has failed. The move that ran it was not made."""


class MoveError(Exception):
    """A move that was not accepted. It changed nothing."""

    kind = "refused"
    rule: str | None = None
    line: int | None = None

    def __init__(self, message: str) -> None:
        self.message = message

    def __str__(self) -> str:
        return f"{self.rule}: {self.message}" if self.rule else self.message

    def as_json(self) -> dict[str, object]:
        return {"line": self.line, "rule": self.rule, "message": self.message, "kind": self.kind}


class Unreadable(MoveError):
    """The words are not a move."""

    kind = "unreadable"


class Ambiguous(MoveError):
    """The words could be more than one move."""

    kind = "ambiguous"


class NeedsValues(MoveError):
    """The move depends on a `card`, or on `fields` of it, that nobody has given yet (R-6).

    `definition` is the `define` line that would give them, with blanks. A card that `is_new` may have a `card_type`.
    """

    kind = "needs_values"
    rule = "R-6"

    def __init__(
        self, card: str, columns: Sequence["Column"], reason: str, definition: str, card_type: str, is_new: bool
    ) -> None:
        self.card, self.columns, self.definition = card, tuple(columns), definition
        self.card_type, self.is_new = card_type, is_new
        self.message = self.reason = reason

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def as_json(self) -> dict[str, object]:
        return {**super().as_json(), "card": self.card, "fields": self.fields, "define": self.definition}


class Illegal(MoveError):
    """The ruling `rule` forbids the move. The message says why, and what can be done instead."""

    kind = "illegal"

    def __init__(self, rule: str, message: str) -> None:
        self.rule, self.message = rule, message


@dataclass(frozen=True, slots=True)
class Verdict:
    """An accepted move: its full form, its line in the record, and what came of it."""

    move: str
    line: int
    notes: tuple[str, ...]


class Score(NamedTuple):
    """`low` and `high` differ only while unseen cards leave the score open. `working` is its sum, in words."""

    low: int
    high: int
    working: str = ""

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"

    def as_json(self) -> int | list[int]:
        return self.low if self.low == self.high else [self.low, self.high]


def who_won(winners: Sequence[str]) -> str:
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}" if winners else "A draw"


class Notes(list[str]):
    """What the rules tell the players about a move. Costly wording may be skipped unless it is `wanted`."""

    wanted = True
    is_trial = False
    """The move is only being asked about, so it must not turn up a face-down card."""


class _Silence(Notes):
    wanted = False

    def append(self, note: str, /) -> None:
        pass

    def extend(self, notes: object, /) -> None:
        pass


SILENCE = _Silence()
