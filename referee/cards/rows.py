"""CSV and TSV text to rows of cells, whatever the separator and whatever stands above the header."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Literal, NamedTuple

from referee.cards.problems import InputError, Place

MAX_ROWS = 100_000
MAX_CELLS = 2_000_000
HEADER_WITHIN = 50
SEPARATORS = ",;\t|"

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


def headed(rows: Sequence[Row], file: str, is_header: HeaderTest, separator: str = "") -> Sheet | None:
    """The table under the first header. A title of one cell may look like a header, so a wider row is preferred."""
    found = [index for index, row in enumerate(rows[:HEADER_WITHIN]) if is_header(row.cells)]
    if not found:
        return None
    index = next((index for index in found if sum(map(bool, rows[index].cells)) > 1), found[0])
    return Sheet(file, rows[index], list(rows[index + 1 :]), separator)


def parse_sheet(text: str, file: str, is_header: HeaderTest) -> Sheet | None:
    """None if no separator gives a header."""
    widths = {}
    for separator in SEPARATORS:
        with suppress(csv.Error):
            start = islice(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), HEADER_WITHIN)
            if sheet := headed([Row(0, _trimmed(cells)) for cells in start], file, is_header):
                widths[separator] = len(sheet.header.cells)
    if not widths:
        return None
    separator = max(widths, key=widths.__getitem__)
    try:
        rows = list(_rows(text, file, separator, quoted=True))
    except _BadQuotes as error:
        if separator != "\t":
            raise InputError(error.problems) from None
        # Google Sheets quotes nothing in a TSV file, so a cell may simply begin with a quotation mark.
        rows = list(_rows(text, file, separator, quoted=False))
    return headed(rows, file, is_header, separator)


def split_line(line: str, separator: str) -> list[str]:
    try:
        return _trimmed(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        return [line]


def check_size(rows: int, cells: int, place: Place) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise InputError(f"This table passes the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells.", place)


def column_letters(index: int) -> str:
    """A for 0, and AA for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class _BadQuotes(InputError):
    pass


def _trimmed(cells: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in cells]


def _rows(text: str, file: str, separator: str, quoted: bool) -> Iterator[Row]:
    # People who align columns leave spaces after a closing quote, which a strict reader refuses.
    field = rf'(?:^|(?<=[{separator}])) *+("(?:[^"]++|"")*+") *+(?=[{separator}]|$)'
    if quoted and '" ' in text:
        text = re.sub(field, r"\1", text, flags=re.MULTILINE)
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True, quoting=quoting)
    number = cell_count = 0
    try:
        for number, cells in enumerate(reader, 1):
            cell_count += len(cells)
            check_size(number, cell_count, Place(file, number))
            yield Row(number, _trimmed(cells))
    except csv.Error as error:
        if "limit" in str(error):
            message = f"A cell here is longer than {csv.field_size_limit():,} letters. Is a closing quote missing?"
        else:
            message = 'A cell here starts with " and does not end with one. Write it as """Run,"" she said."'
        raise _BadQuotes(message, Place(file, number + 1)) from None
