"""Which row of a table is its header."""

import re
from collections.abc import Collection, Sequence
from functools import partial

from referee.cards.model import COUNT_KEYS, TEXT_KEYS
from referee.cards.tables.columns import NAME_KEYS, Columns
from referee.cards.tables.delimited import TableFinder
from referee.cards.tables.rows import HEADER_WITHIN, Row, Sheet, column_letters, headed, under
from referee.cards.words import field_key

MAX_HEADING = 50

_USUAL_KEYS = {*TEXT_KEYS, *COUNT_KEYS, "@count", "type", "cost", "description", "image", "value"}
_NUMBER = re.compile(r"[+-]?[0-9]+([.,][0-9]+)?%?")


def by_heading(file: str, columns: Columns) -> list[TableFinder]:
    """The ways to find a header by a heading that it must have, surest first."""
    return [partial(_with_column, file, key) for key in (*_chosen_headings(columns), *NAME_KEYS)]


def by_guess(file: str, columns: Columns) -> list[TableFinder]:
    """The ways that are left for a table with no name column."""
    if any(columns.values()) and not _chosen_headings(columns):
        return [partial(_with_usual_column, file), partial(_plainly_headed, file, columns), partial(_lettered, file)]
    return [partial(_with_usual_column, file), partial(_first_row_of_words, file)]


def is_guessed(sheet: Sheet, columns: Columns) -> bool:
    """Whether the header has no heading that we know, or that the user named."""
    keys = {*_USUAL_KEYS, *NAME_KEYS, *_chosen_headings(columns)}
    return not sheet.header.number or not _has_any(keys, sheet.header.cells)


def _chosen_headings(columns: Columns) -> list[str]:
    """Without those that may be a column's letter, which a cell of the data could hold too."""
    return [field_key(name) for name in columns.values() if name and not re.fullmatch("[A-Z]{1,2}", name)]


def _has_any(keys: Collection[str], cells: Sequence[str]) -> bool:
    return any(field_key(cell) in keys for cell in cells if 0 < len(cell) < MAX_HEADING)


def _with_column(file: str, key: str, rows: Sequence[Row]) -> Sheet | None:
    sheet = headed(rows, file, partial(_has_any, [key]))
    if sheet and key != "name" and not _could_be_header(sheet.header.cells):
        # The word is a value, such as the type "card", if a true header stands above it.
        earlier = _first_row_of_words(file, rows)
        if earlier and len(earlier.rows) > len(sheet.rows) and _filled(earlier.header) >= _filled(sheet.header):
            return None
    return sheet


def _with_usual_column(file: str, rows: Sequence[Row]) -> Sheet | None:
    opening = _opening(rows)
    sheet = headed(opening, file, partial(_has_any, _USUAL_KEYS))
    return under(rows, opening.index(sheet.header), file) if sheet else None


def _first_row_of_words(file: str, rows: Sequence[Row]) -> Sheet | None:
    """The first that spans the table, unless the data has already begun."""
    widths = sorted(_filled(row) for row in rows[:HEADER_WITHIN] if any(row.cells))
    usual = widths[len(widths) // 2] if widths else 1
    candidates = {index: row for index, row in enumerate(_opening(rows)) if _filled(row) * 2 > usual}
    reach = min(usual, max(map(_reach, candidates.values()), default=0))
    index = next((index for index, row in candidates.items() if _reach(row) >= reach), None)
    if index is None:
        return None
    sheet = under(rows, index, file)
    below = next((row.cells for row in sheet.rows if any(row.cells)), [])
    alike = sum(bool(cell) and cell == other for cell, other in zip(sheet.header.cells, below, strict=False))
    return None if alike * 2 > _filled(sheet.header) else sheet  # A card may be much like the next, but no header is.


def _plainly_headed(file: str, columns: Columns, rows: Sequence[Row]) -> Sheet | None:
    """Columns chosen by letter mean that there is no header, unless the first row is clearly not like the rest."""
    if (sheet := _first_row_of_words(file, rows)) is None:
        return None
    below = [row.cells for row in sheet.rows[:HEADER_WITHIN]]
    for at, heading in enumerate(sheet.header.cells):
        cells = [cells[at] for cells in below if at < len(cells) and cells[at]]
        is_over_data = heading and sum(not _could_be_header([cell]) for cell in cells) * 2 > len(cells)
        if (is_over_data and heading not in cells) or (not heading and column_letters(at) in columns.values()):
            return sheet
    return None


def _lettered(file: str, rows: Sequence[Row]) -> Sheet:
    """A table with no header has its columns' letters as headings."""
    width = max((len(row.cells) for row in rows), default=0)
    return Sheet(file, Row(0, [column_letters(index) for index in range(width)]), list(rows))


def _opening(rows: Sequence[Row]) -> list[Row]:
    """The rows above the first that is plainly data. A title or a remark is left empty."""
    found, widest = [], max(map(_filled, rows[:HEADER_WITHIN]), default=0)
    for row in rows[:HEADER_WITHIN]:
        if _could_be_header(row.cells):
            found.append(row)
        elif _filled(row) * 2 > widest:
            break
        else:
            found.append(Row(row.number, []))
    return found


def _could_be_header(cells: Sequence[str]) -> bool:
    return not any(
        len(cell) >= MAX_HEADING or _NUMBER.fullmatch(cell) or (cell.count(" ") > 1 and cell.endswith((".", "!")))
        for cell in cells
    )


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _reach(row: Row) -> int:
    return max((index for index, cell in enumerate(row.cells, 1) if cell), default=0)
