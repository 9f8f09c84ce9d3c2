"""Patterns such as `{player} plays {fighter} [with {extras}]`, which both read and write a move."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from referee.core.notation.moves import Move
from referee.core.notation.scanning import Scan
from referee.core.notation.slots import EXACT, Keyword, Reading, Slot

_PLAYER = "{player}"
_PIECE = re.compile(r"\[[^\]]*\]|\S+")


@dataclass(frozen=True)
class Part:
    """A slot. `name` is the move's field that it fills, and is empty for fixed words."""

    name: str
    slot: Slot


Parts = tuple["Part | tuple[Part, ...]", ...]
"""An inner tuple is optional."""


def _parts(pattern: str, slots: Mapping[str, Slot]) -> Parts:
    def part(piece: str) -> Part:
        return Part(piece[1:-1], slots[piece[1:-1]]) if piece.startswith("{") else Part("", Keyword(piece))

    pieces = _PIECE.findall(pattern)
    return tuple(tuple(map(part, piece[1:-1].split())) if piece.startswith("[") else part(piece) for piece in pieces)


def _read(parts: Parts, scan: Scan, at: int) -> Iterator[tuple[dict[str, Any], int, int]]:
    if not parts:
        yield {}, at, EXACT
    elif isinstance(first := parts[0], tuple):
        yield from _read(first + parts[1:], scan, at)
        yield from _read(parts[1:], scan, at)
    else:
        for value, end, cost in first.slot.read(scan, at):
            for values, last, more in _read(parts[1:], scan, end):
                yield {first.name: value, **values} if first.name else values, last, cost + more


def _said(parts: Parts, values: Mapping[str, Any]) -> tuple[Part, ...]:
    """The parts that are written: an optional group only if one of its values is given."""
    said: list[Part] = []
    for part in parts:
        if isinstance(part, Part):
            said.append(part)
        elif any(inner.name and _is_given(values.get(inner.name)) for inner in part):
            said += part
    return tuple(said)


def _write(parts: Parts, values: Mapping[str, Any], quote: bool) -> str:
    return " ".join([part.slot.write(values.get(part.name), quote) for part in _said(parts, values)])


def _fields(move: Move) -> dict[str, Any]:
    return {name: getattr(move, name) for name in move.__match_args__}


def _is_given(value: object) -> bool:
    return value is not False and value not in (None, "", ())


class Phrase(Slot):
    """A pattern inside a move, such as `{card} at {hex}`. Its value is a tuple, in the order of `slots`."""

    def __init__(self, pattern: str, **slots: Slot) -> None:
        self.parts, self.names = _parts(pattern, slots), tuple(slots)
        self.kind = slots[self.names[0]].kind

    def read(self, scan: Scan, at: int) -> Iterator[Reading]:
        for values, end, cost in _read(self.parts, scan, at):
            yield tuple(values.get(name, "") for name in self.names), end, cost

    def write(self, value: Any, quote: bool) -> str:
        return _write(self.parts, dict(zip(self.names, value, strict=True)), quote)

    def holds(self, value: Any) -> bool:
        return isinstance(value, tuple)


class Form:
    """One way to say a kind of move. The first form of a kind is the one written to the record.

    `{field}` is read by the slot of that name, `[…]` is optional (the field keeps its default), and `a|b` are
    synonyms. A leading `{player}` may be left out. The verb's first letters will do, unless it must be `in_full`.
    A form with an `example` is shown in the prompt's help.
    """

    def __init__(self, move: type[Move], pattern: str, example: str = "", in_full: bool = False, **slots: Slot) -> None:
        self.move, self.example = move, example
        self.has_player = pattern.startswith(_PLAYER)
        self.parts = _parts(pattern.removeprefix(_PLAYER), slots)
        first = self.parts[0]
        self.verb = first.slot if isinstance(first, Part) and isinstance(first.slot, Keyword) else None
        if self.verb:
            self.verb.shortens = not in_full

    def read(self, scan: Scan, at: int, player: str) -> Iterator[tuple[Move, int, int]]:
        for values, end, cost in _read(self.parts, scan, at):
            yield self.move(player, **values), end, cost

    def write(self, move: Move, quote: bool) -> str:
        return _write(self.parts, _fields(move), quote)

    def parts_of(self, move: Move) -> tuple[Part, ...]:
        return _said(self.parts, _fields(move))
