"""CSV and TSV text to rows of cells, whatever the separator and whatever stands above the header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from typing import Literal

from referee.cards.problems import InputError, Place, Problems, quoted
from referee.cards.reading import Usage
from referee.cards.tables.rows import HEADER_WITHIN, HeaderTest, Row, Sheet, headed

SEPARATORS = ",;\t|"

TableFinder = Callable[[Sequence[Row]], Sheet | None]


def parse_sheet(text: str, file: str, is_header: HeaderTest) -> Sheet | None:
    return find_sheet(text, file, lambda rows: headed(rows, file, is_header), Usage())


def find_sheet(text: str, file: str, find: TableFinder, usage: Usage, separators: str = SEPARATORS) -> Sheet | None:
    """The table that `find` sees under the separator that makes it widest. None if it sees none."""
    widths = {}
    for separator in separators:
        if sheet := find(_first_rows(text, separator)):
            widths[separator] = len(sheet.header.cells)
    if not widths:
        return None
    separator = max(widths, key=widths.__getitem__)
    try:
        rows = list(_rows(text, file, separator, has_quotes=True, usage=usage))
    except _BadQuotes as error:
        if separator != "\t":
            raise InputError(error.problems) from None
        # Google Sheets quotes nothing in a TSV file, so a cell may simply begin with a quotation mark.
        rows = list(_rows(text, file, separator, has_quotes=False, usage=usage))
    sheet = find(rows)
    return sheet._replace(separator=separator) if sheet else None


def likeliest_separator(text: str) -> str:
    """The one that splits the most rows alike, for a table whose header gives no sign."""

    def evenness(separator: str) -> tuple[int, int]:
        widths = Counter(len(row.cells) for row in _first_rows(text, separator) if len(row.cells) > 1)
        return max(((rows, width) for width, rows in widths.items()), default=(0, 0))

    # Of two that do equally well, the comma is the likelier to be part of the text.
    best = max(SEPARATORS, key=lambda separator: (evenness(separator)[0], separator in ";\t", evenness(separator)[1]))
    return best if evenness(best)[0] else ","


def check_shifted(text: str, sheet: Sheet, rows: Sequence[Row], problems: Problems) -> None:
    """Report each of `rows` in which a separator inside some text seems to have started a new cell."""
    width, separator = len(sheet.header.cells), quoted(sheet.separator)
    hint = "" if sheet.separator == "\t" else f" Put double quotes round any text that holds {separator}."
    breaks = _broken_sentences(text, sheet)
    all_are_long = all(len(row.cells) > width for row in rows)
    for row in rows:
        place, is_long = Place(sheet.file, row.number), len(row.cells) > width
        if any(row.cells[width:]) or (is_long and row.number in breaks):
            problems.error(place, f"This row has more cells than the header has columns.{hint}")
        elif row.number in breaks:
            problems.warn(place, f"{quoted(breaks[row.number])} was read as two cells.{hint}")
        elif is_long and not all_are_long and row.cells[width - 1]:
            problems.warn(place, f"This row has more cells than the header, so its text may have shifted.{hint}")


def _broken_sentences(text: str, sheet: Sheet) -> dict[int, str]:
    """By row, words on both sides of a separator and a space, in a row that does not space all its cells."""
    found: dict[int, str] = {}
    if sheet.separator == "\t" or f"{sheet.separator} " not in text:
        return found
    rows = {row.number: row.cells for row in sheet.rows}
    with suppress(csv.Error):
        for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=sheet.separator), 1):
            spaced = [cell.startswith(" ") for cell in cells[1:] if cell.strip()]
            if number == sheet.header.number and any(spaced):
                break
            if any(spaced) and not (all(spaced) and len(spaced) > 1) and _trimmed(cells) == rows.get(number):
                for before, after in pairwise(cells):
                    is_tight = before[-1:].strip() and after[:1] == " " and after[1:2].isalnum()
                    if is_tight and (" " in before.strip() or after[1].islower()):
                        found.setdefault(number, before.strip()[-25:] + sheet.separator + after[:25])
    return found


def split_line(line: str, separator: str) -> list[str]:
    try:
        return _trimmed(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        return [line]


class _BadQuotes(InputError):
    pass


def _first_rows(text: str, separator: str) -> list[Row]:
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        return [Row(number, _trimmed(cells)) for number, cells in enumerate(islice(reader, HEADER_WITHIN), 1)]
    except csv.Error:
        return []


def _trimmed(cells: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in cells]


def _rows(text: str, file: str, separator: str, has_quotes: bool, usage: Usage) -> Iterator[Row]:
    # People who align columns leave spaces after a closing quote, which a strict reader refuses.
    field = rf'(?:^|(?<=[{separator}])) *+("(?:[^"]++|"")*+") *+(?=[{separator}]|$)'
    if has_quotes and '" ' in text:
        text = re.sub(field, r"\1", text, flags=re.MULTILINE)
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True, quoting=quoting)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            usage.add_cells(number, len(cells), sum(map(len, cells)), Place(file, number))
            yield Row(number, _trimmed(cells))
    except csv.Error as error:
        if "limit" in str(error):
            message = f"A cell here is longer than {csv.field_size_limit():,} characters. Is a closing quote missing?"
        else:
            message = 'A cell here starts with " and does not end with one. Write it as """Run,"" she said."'
        raise _BadQuotes(message, Place(file, number + 1)) from None
