"""Where the cells of a grid or a hex board go."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from referee.core.view import Cell

HEX_RADIUS = 30
_HEX_HEIGHT = HEX_RADIUS * sqrt(3)
_MARGIN = 2
_HEX_LETTERS = 9


class HexBoard(NamedTuple):
    width: int
    height: int
    centres: list[tuple[float, float]]
    signs: list[tuple[str, str]]
    """Those in use."""


def hex_board(cells: Sequence[Cell]) -> HexBoard:
    left, top = min((cell.x for cell in cells), default=0), min((cell.y for cell in cells), default=0)
    centres = [
        (
            round(_MARGIN + HEX_RADIUS * (1 + 1.5 * (cell.x - left)), 1),
            round(_MARGIN + _HEX_HEIGHT * (0.5 + cell.y - top), 1),
        )
        for cell in cells
    ]
    width = max((x for x, _ in centres), default=0) + HEX_RADIUS + _MARGIN
    height = max((y for _, y in centres), default=0) + _HEX_HEIGHT / 2 + _MARGIN
    return HexBoard(round(width), round(height), centres, sorted({sign for cell in cells for sign in cell.signs}))


def short_name(name: str) -> str:
    """As much of a name as fits on a hex. Of two words, the last says more."""
    first, _, last = name.partition(" ")
    if len(name) <= _HEX_LETTERS:
        return name
    if last.isalpha() and 3 <= len(last) <= _HEX_LETTERS:
        return f"{first[:1]}. {last}" if len(last) + 3 <= _HEX_LETTERS else last
    return f"{name[: _HEX_LETTERS - 1].rstrip()}."


def rows_of(cells: Sequence[Cell]) -> list[list[int | None]]:
    """Each row of a grid as indexes into `cells`, with None for a gap."""
    at = {(cell.x, cell.y): index for index, cell in enumerate(cells)}
    columns, rows = sorted({cell.x for cell in cells}), sorted({cell.y for cell in cells})
    return [[at.get((x, y)) for x in columns] for y in rows]
