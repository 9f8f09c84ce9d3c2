"""Rows of cells, and the header among them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

MAX_COLUMN = 16_384  # The last column of a spreadsheet program.
HEADER_WITHIN = 50

HeaderTest = Callable[[Sequence[str]], bool]


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts: from 1, and once for a row whose cells hold line breaks."""
    cells: list[str]


class Sheet(NamedTuple):
    file: str
    header: Row
    rows: list[Row]
    """Those below the header."""
    separator: str = ""
    above: Sequence[str] = ()
    """The cells just above the header."""


def headed(rows: Sequence[Row], file: str, is_header: HeaderTest) -> Sheet | None:
    """The table under the first header. A title of one cell may look like a header, so a wider row is preferred."""
    found = [index for index, row in enumerate(rows[:HEADER_WITHIN]) if is_header(row.cells)]
    if not found:
        return None
    return under(rows, next((index for index in found if sum(map(bool, rows[index].cells)) > 1), found[0]), file)


def under(rows: Sequence[Row], header: int, file: str) -> Sheet:
    return Sheet(file, rows[header], list(rows[header + 1 :]), above=rows[header - 1].cells if header else ())


def column_letters(index: int) -> str:
    """A for 0, and AA for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@lru_cache(maxsize=1024)
def column_index(letters: str) -> int:
    if not (len(letters) <= 3 and letters.isascii() and letters.isalpha()):
        raise ValueError(letters)
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(letters.upper()[::-1])) - 1
