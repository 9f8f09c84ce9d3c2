"""A CSV, TSV or XLSX file to the same entries that a YAML card file lists."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from referee.cards.fields import gather, whole_number
from referee.cards.files import decode, is_workbook
from referee.cards.model import COUNT_KEYS, TEXT_KEYS
from referee.cards.problems import InputError, Place, Problems, nearest, quoted
from referee.cards.rows import HEADER_WITHIN, Row, Sheet, column_letters, headed, parse_sheet
from referee.cards.words import field_key
from referee.cards.yamlfile import Map, Seq, typed

NAME_KEYS = ("name", "card_name", "cardname", "title", "card_title", "card")
MAX_COLUMNS = 200

_MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DATE_MADE_BY_EXCEL = re.compile(rf"[0-9]{{1,2}}(-|\. ){_MONTH}|{_MONTH}-[0-9]{{2}}")
_FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!"}


def read_spreadsheet(data: bytes, file: str, problems: Problems) -> Seq:
    """One Map a card. Its line is the row's number."""
    sheets = _workbook_sheets(data, file, problems) if is_workbook(data) else [_text_sheet(decode(data, file), file)]
    entries = Seq(None, file, sheets[0].header.number)
    for sheet in sheets:
        for entry in _entries(sheet, problems):
            entries.append(entry)
            entries.lines.append(entry.line)
    if not entries:
        message = "There are no cards below this header. Give each card a row."
        raise InputError([*problems.errors] or message, Place(sheets[0].file, entries.line))
    return entries


def _has_column(key: str, cells: Sequence[str]) -> bool:
    return any(field_key(cell) == key for cell in cells if len(cell) < 50)


# A `title` column names the cards only if there is no `name` column.
_HEADER_TESTS = [partial(_has_column, key) for key in NAME_KEYS]


def _text_sheet(text: str, file: str) -> Sheet:
    found = (parse_sheet(text, file, test) for test in _HEADER_TESTS)
    sheet = next(filter(None, found), None) or parse_sheet(text, file, lambda cells: sum(map(bool, cells)) > 1)
    if sheet is None:
        raise _no_header(re.split(r"[,;\t\n|]", text[:2000]), file)
    return sheet


def _workbook_sheets(data: bytes, file: str, problems: Problems) -> list[Sheet]:
    from referee.cards.workbook import read_workbook

    tabs, sheets = read_workbook(data, file), []
    for tab in tabs:
        if sheet := next(filter(None, (headed(tab.rows, tab.file, test) for test in _HEADER_TESTS)), None):
            sheets.append(sheet)
            problems.extend(fault for fault in tab.problems if (fault.place.line or 0) >= sheet.header.number)
        else:
            problems.warn(Place(tab.file), 'This sheet has no "name" column, so it was not read.')
    if not sheets:
        raise _no_header([cell for row in tabs[0].rows[:5] for cell in row.cells], file)
    return sheets


def _no_header(cells: Sequence[str], file: str) -> InputError:
    close = nearest("name", (cell.strip('" ') for cell in cells), cutoff=0.7)
    hint = f" Is {quoted(close)} meant to be it?" if close else ""
    message = f'Expected a header with a "name" column in the first {HEADER_WITHIN} rows, such as name,count,text.'
    return InputError(message + hint, Place(file, 1))


def _column_keys(sheet: Sheet, problems: Problems) -> list[str]:
    """A key for each column; "" for one that is not read."""
    keys = [field_key(cell) for cell in sheet.header.cells]
    place = Place(sheet.file, sheet.header.number)
    if sum(map(bool, keys)) > MAX_COLUMNS:
        raise InputError(f"This table passes the limit of {MAX_COLUMNS} columns.", place)
    if name_key := next((key for key in NAME_KEYS if key in keys), None):
        keys[keys.index(name_key)] = "name"
    if count_key := next((key for key in COUNT_KEYS if key in keys), None):
        keys[keys.index(count_key)] = "count"
    for index, key in enumerate(keys):
        if key and (first := keys.index(key)) < index:
            letters = f"{column_letters(first)} and {column_letters(index)}"
            problems.error(place.at(key), f"Columns {letters} have the same heading. Rename one.")
            keys[index] = ""
    return keys


def _entries(sheet: Sheet, problems: Problems) -> Iterator[Map]:
    keys = _column_keys(sheet, problems)
    header, copies, name_at = sheet.header.cells, 0, keys.index("name") if "name" in keys else len(keys)
    rows = [row for row in sheet.rows if row.cells != header and not _is_blank(row, name_at)]
    names_alone = [row for row in rows if sum(map(bool, row.cells)) == 1]
    unheaded: dict[int, int] = {}
    for row in rows:
        place = Place(sheet.file, row.number)
        entry = Map(None, sheet.file, row.number)
        for index, cell in enumerate(row.cells):
            if cell and index < len(keys) and keys[index]:
                entry[keys[index]] = _value(cell, place.at(keys[index]), problems)
            elif cell and (index >= len(keys) or not header[index]):
                unheaded.setdefault(index, row.number)
        if sheet.separator and any(row.cells[len(keys) :]):
            hint = f"Put double quotes round any text that holds {quoted(sheet.separator)}." * (sheet.separator != "\t")
            problems.error(place, f"This row has more cells than the header has columns. {hint}".strip())
        if _is_total(entry, copies, is_last=row is rows[-1]):
            problems.warn(place, "This row was read as a total, not as a card.")
        elif entry:
            copies += whole_number(entry.get("count", 1)) or 0
            yield _nested(entry, problems)
    for index, number in unheaded.items():
        if index < len(keys) or not sheet.separator:
            problems.warn(
                Place(sheet.file, number), f"Column {column_letters(index)} has no heading, and was not read."
            )
    if sum(map(bool, keys)) > 2 and len(names_alone) * 2 < len(rows):
        for row in (row for row in names_alone if any(row.cells[name_at : name_at + 1])):
            message = 'This row has only a name, and was read as a card. If it is a remark, start it with "# ".'
            problems.warn(Place(sheet.file, row.number, row.cells[name_at][:60]), message)


def _is_blank(row: Row, name_at: int) -> bool:
    """Empty, a comment, or only what checkboxes and formulas leave in the rows below a table."""
    filled = [cell for cell in row.cells if cell]
    if not filled or (filled[0].startswith(("# ", "//")) and (len(filled) == 1 or filled[0] == row.cells[0])):
        return True
    return not any(row.cells[name_at : name_at + 1]) and all(cell.lower() in ("0", "false") for cell in filled)


def _is_total(entry: Map, copies_above: int, is_last: bool) -> bool:
    words = [field_key(value).rstrip(":") for value in entry.values() if isinstance(value, str)]
    if len(words) > 1 or (words and words[0] not in ("total", "totals", "sum", "grand_total")):
        return False
    adds_up = copies_above > 0 and whole_number(entry.get("count")) == copies_above
    return (adds_up and (bool(words) or "name" not in entry)) or (is_last and bool(words))


def _value(cell: str, place: Place, problems: Problems) -> Any:
    if cell in _FORMULA_ERRORS:
        problems.error(place, f"This cell shows the error {cell}. To start text with + or =, format it as Text.")
    elif _DATE_MADE_BY_EXCEL.fullmatch(cell):
        problems.warn(place, f"A spreadsheet may have made the date {quoted(cell)} out of something like 1/2.")
    if cell.startswith(("'=", "'+", "'-", "'@")):
        # The apostrophe that keeps a spreadsheet from running the cell as a formula.
        cell = cell[1:]
    if place.field in TEXT_KEYS:
        return cell
    value = typed(cell.lower() if cell.lower() in ("true", "false") else cell)
    return cell if value is None else value


def _nested(entry: Map, problems: Problems) -> Map:
    """`print.back` is the key `back` under `print`."""
    groups = {key.partition(".")[0] for key in entry if re.fullmatch(r"[^\W\d]\w*\.[^\W\d_]\w*", key)}
    for group in sorted(groups | {"print"}):
        gather(entry, group, "._" if group == "print" else ".", problems)
    return entry
