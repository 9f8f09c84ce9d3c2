"""What is wrong with an input, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

MAX_PROBLEMS = 200


@dataclass(frozen=True, slots=True)
class Place:
    file: str = ""
    line: int | None = None
    card: str | None = None
    field: str | None = None

    def at(self, field: str) -> "Place":
        return replace(self, field=field)

    def __str__(self) -> str:
        where = self.file
        if self.line:
            where = f"{where}:{self.line}" if where else f"line {self.line}"
        what = ", ".join(filter(None, [self.card and f'card "{self.card}"', self.field and f"field {self.field}"]))
        return ": ".join(filter(None, [where, what]))


NOWHERE = Place()


@dataclass(frozen=True, slots=True)
class Problem:
    place: Place
    message: str
    is_warning: bool = False

    def __str__(self) -> str:
        return ": ".join(filter(None, [str(self.place), self.message]))

    def as_json(self) -> dict[str, object]:
        return {
            "severity": "warning" if self.is_warning else "error",
            "file": self.place.file or None,
            "line": self.place.line,
            "card": self.place.card,
            "field": self.place.field,
            "message": self.message,
        }


class InputError(Exception):
    """The input cannot be used. `problems` holds everything that was found, warnings too."""

    def __init__(self, problems: str | Iterable[Problem], place: Place = NOWHERE) -> None:
        self.problems = (Problem(place, problems),) if isinstance(problems, str) else tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems if not problem.is_warning)


class IllegalDeck(InputError):
    """A deck can be read, but breaks its game's deck-building rules."""


class Problems:
    """Collects problems, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._error_count = 0

    def error(self, place: Place, message: str) -> None:
        self.extend([Problem(place, message)])

    def warn(self, place: Place, message: str) -> None:
        self.extend([Problem(place, message, is_warning=True)])

    def wanted(self, card: str | None, field: str, kind: str, detail: Any = None) -> None:
        """Readers tell this of each field that they ask for. A subclass can derive a schema from that."""

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if not problem.is_warning and problem not in self._found:
                self._error_count += 1
            self._found[problem] = None
            if self._error_count > MAX_PROBLEMS:
                last = Problem(Place(problem.place.file), f"Stopped after {MAX_PROBLEMS} errors. Fix these first.")
                raise InputError([*self.all[:-1], last])

    @property
    def all(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._found, key=lambda problem: (problem.place.file, problem.place.line or 0)))

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.all if not problem.is_warning)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.all if problem.is_warning)

    def raise_errors(self) -> None:
        if self._error_count:
            raise InputError(self.all)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return _nearest(word[:100], tuple(known), cutoff)


@lru_cache(maxsize=256)  # Each card of a set asks about the same few field names.
def _nearest(word: str, known: tuple[str, ...], cutoff: float) -> str | None:
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def suggest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to append to a message, with its leading space; empty if no known name is close."""
    name = nearest(word, known, cutoff)
    return f' Did you mean "{name}"?' if name else ""


def quoted(value: object) -> str:
    """A user's value, short enough and plain enough to show in a message."""
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    text = "".join(character if character.isprintable() else " " for character in str(value)[:61])
    return f'"{text[:60]}…"' if len(text) > 60 else f'"{text}"'
