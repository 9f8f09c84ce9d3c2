"""A CSV, TSV, XLSX or ODS file to the same entries that a YAML card file lists."""

import re
from collections.abc import Iterator, Mapping, Sequence

from referee.cards.encodings import decode_cards
from referee.cards.files import is_workbook
from referee.cards.problems import InputError, Place, Problem, nearest, quoted
from referee.cards.reading import Choices, Findings
from referee.cards.tables.choosing import Table, card_tables
from referee.cards.tables.columns import column_fields
from referee.cards.tables.delimited import check_shifted, find_sheet, likeliest_separator
from referee.cards.tables.dialects import translate
from referee.cards.tables.entries import card_rows, entries
from referee.cards.tables.headers import by_guess, by_heading, is_guessed
from referee.cards.tables.rows import HEADER_WITHIN, Sheet
from referee.cards.words import name_key
from referee.cards.yamlfile import Map


def read_spreadsheet(data: bytes, file: str, choices: Choices, found: Findings) -> Iterator[Map]:
    """One Map a card. Its line is the row's number."""
    read = _workbook_entries if is_workbook(data) else _text_entries
    for entry in read(data, file, choices, found):
        found.add_cards(1, entry.place())
        yield entry


def _text_entries(data: bytes, file: str, choices: Choices, found: Findings) -> Iterator[Map]:
    text = decode_cards(data, file, choices.encoding, found)
    sheet = next(filter(None, _text_sheets(text, file, choices, found)), None)
    if sheet is None:
        raise _no_header(re.split(r"[,;\t\n|]", text[:2000]), file, found)
    check_shifted(text, sheet, card_rows(sheet), found.problems)
    yield from _at_least_one(_sheet_entries(sheet, {}, choices, found), sheet, found)


def _text_sheets(text: str, file: str, choices: Choices, found: Findings) -> Iterator[Sheet | None]:
    for find in by_heading(file, choices.columns):
        yield find_sheet(text, file, find, found.usage)
    separator = likeliest_separator(text)
    for find in by_guess(file, choices.columns):
        yield find_sheet(text, file, find, found.usage, separator)


def _workbook_entries(data: bytes, file: str, choices: Choices, found: Findings) -> Iterator[Map]:
    from referee.cards.tables.workbook import read_workbook

    tabs = {tab.title: tab for tab in read_workbook(data, file, choices.sheets, found.usage)}
    found.titles += tabs
    if choices.sheets:
        by_key = {name_key(title): title for title in tabs}
        tabs = {title: tabs[title] for name in choices.sheets if (title := by_key.get(name_key(name))) is not None}
        if not tabs:
            found.note(file, "no sheet of it was asked for, so it was not read.")
            return
    tables, others = [], []
    for title, tab in tabs.items():
        finders = by_heading(tab.file, choices.columns) + by_guess(tab.file, choices.columns)
        if sheet := next(filter(None, (find(tab.rows) for find in finders)), None):
            tables.append(Table(title, sheet, choices.columns))
        else:
            others.append(title)
    if not tables or (others and choices.sheets):
        tab = tabs[others[0]]
        raise _no_header([cell for row in tab.rows[:5] for cell in row.cells], tab.file, found)
    if not choices.sheets:
        tables = card_tables(tables, others, file, found)
    cards = (entry for each in tables for entry in _sheet_entries(each.sheet, tabs[each.title].faults, choices, found))
    yield from _at_least_one(cards, tables[0].sheet, found)


def _sheet_entries(
    sheet: Sheet, faults: Mapping[tuple[int, int], Problem], choices: Choices, found: Findings
) -> Iterator[Map]:
    rows = card_rows(sheet)
    fields = column_fields(sheet, rows, choices.columns, found)
    found.problems.extend(
        fault for (row, _), fault in faults.items() if row == sheet.header.number and not fault.is_warning
    )
    if "name" not in fields and found.needs_names:
        raise _no_header(sheet.header.cells, sheet.file, found)
    if "name" not in fields or ("name" in choices.columns and is_guessed(sheet, choices.columns)):
        headings = quoted(", ".join(filter(None, sheet.header.cells)))
        header = (
            f"row {sheet.header.number} was read as the header, {headings}"
            if sheet.header.number
            else "no row was read as the header. If there is one, give --column a heading in place of a letter"
        )
        nameless = "" if "name" in fields else " No column was read as the name: --column name=HEADING chooses one."
        found.note(sheet.file, f"{header}.{nameless}")
    translate(sheet, rows, fields, found)
    return entries(sheet, rows, fields, faults, found)


def _at_least_one(cards: Iterator[Map], sheet: Sheet, found: Findings) -> Iterator[Map]:
    first = next(cards, None)
    if first is None:
        message = "There are no cards below this header. Give each card a row."
        raise InputError(found.problems.errors or message, Place(sheet.file, sheet.header.number))
    yield first
    yield from cards


def _no_header(cells: Sequence[str], file: str, found: Findings) -> InputError:
    close = nearest("name", (cell.strip('" ') for cell in cells[:500]), cutoff=0.7)
    hint = f" Is {quoted(close)} meant to be it?" if close else ""
    header = 'a header with a "name" column' if found.needs_names else "a header"
    message = f"Expected {header} in the first {HEADER_WITHIN} rows, such as name,count,text.{hint}"
    if not found.needs_names:
        message += " If there is none, name the columns by letter, as in --column name=A --column text=B."
    return InputError(message, Place(file, 1))
