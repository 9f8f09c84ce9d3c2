"""A long list of moves in a few lines, such as `Ann recruits Archer | Knight at V1 | V2`."""

from collections.abc import Iterable, Sequence
from typing import Any

from referee.core.notation.forms import Part, Phrase
from referee.core.notation.grammar import Grammar
from referee.core.notation.moves import Move
from referee.core.notation.slots import ListOf, Slot

MAX_LISTS_IN_FULL = 6
MAX_REPEATED_CHOICES = 12

Row = tuple[tuple[Any, ...], ...]
"""For each part of a form, its choices. Every combination of them is one of the moves."""


def digest(grammar: Grammar, moves: Iterable[Move]) -> list[str]:
    groups: dict[tuple[str, tuple[Part, ...]], list[Row]] = {}
    for move in moves:
        parts = grammar.form_of(move).parts_of(move)
        row = tuple((getattr(move, part.name) if part.name else True,) for part in parts)
        groups.setdefault((move.player, parts), []).append(row)
    lines, last_long = [], ""
    for (player, parts), rows in groups.items():
        for column in reversed(range(len(parts))):
            rows = _merged(rows, column)
        for row in rows:
            words = [player] if player else []
            for part, values in zip(parts, row, strict=True):
                text = _choices(part.slot, values)
                words.append("(the same)" if text == last_long else text)
                if len(values) > MAX_REPEATED_CHOICES:
                    last_long = text
            lines.append(" ".join(words))
    return lines


def _merged(rows: list[Row], column: int) -> list[Row]:
    """Rows that differ only in this column become one."""
    choices: dict[Row, dict[Any, None]] = {}
    for row in rows:
        choices.setdefault(row[:column] + row[column + 1 :], {}).update(dict.fromkeys(row[column]))
    return [(*rest[:column], tuple(values), *rest[column:]) for rest, values in choices.items()]


def _choices(slot: Slot, values: Sequence[Any]) -> str:
    """Many lists are told by their lengths and their items, although not every mix of those need be legal."""
    if not isinstance(slot, ListOf) or len(values) <= MAX_LISTS_IN_FULL:
        return _either(slot.write(value, False) for value in values)
    fewest, most = min(map(len, values)), max(map(len, values))
    number = "" if most == 1 else f"{most} of: " if fewest == most else f"{fewest} to {most} of: "
    items = [item for value in values for item in value]
    if isinstance(slot.item, Phrase):
        return number + slot.item.write(tuple(map(_either, zip(*items, strict=True))), False)
    return number + _either(slot.item.write(item, False) for item in items)


def _either(words: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(words))
