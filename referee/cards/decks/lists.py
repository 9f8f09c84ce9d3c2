"""A deck list to a Deck, from text, YAML, XML, CSV or a workbook. Whether the deck is legal is for its rules to say."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from referee.cards.decks.text import MAX_LINE_LENGTH, DeckBuilder
from referee.cards.decks.words import heading_words
from referee.cards.decks.xmlfiles import is_xml, read_xml
from referee.cards.files import decode, is_workbook, read_bytes, tidy
from referee.cards.model import COUNT_KEYS, CardSet, Deck
from referee.cards.problems import NOWHERE, InputError, Place, quoted, suggest
from referee.cards.tables.delimited import parse_sheet
from referee.cards.tables.rows import Row, Sheet, headed
from referee.cards.words import field_key, lines_named
from referee.cards.yamlfile import Map, Seq, as_text, parse_yaml

MAX_BYTES = 1_000_000
MAX_LINES = 20_000

_NAME_KEYS = ("name", "card", "card_name", "cardname")
_COUNT_KEYS = (*COUNT_KEYS, "amount")
_SECTION_KEYS = ("section", "deck", "board", "zone", "pile")
_REMARK_KEYS = ("format", "game", "author", "description", "notes")
_LOOKS_LIKE_YAML = re.compile(
    r"\A\s*+(\{|\[\s*+[\"{]|---\n)|^[\w \"]{1,20}: *+([\[{|]|(#.*)?\n+( +\S|- ))", re.MULTILINE
)
# YAML would run such lines together into one.
_INDENTED_LINES = re.compile(r": *+\n++ ++\w[^:\n]*+$", re.MULTILINE)


def read_deck(source: str | Path, cards: CardSet) -> Deck:
    """The deck in a file, or on standard input if `source` is `-`."""
    if source == "-":
        file, data = "stdin", sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        file, data = str(source), read_bytes(Path(source), MAX_BYTES)
    _check_size(len(data), file)
    deck = _from_workbook(data, cards, file) if is_workbook(data) else parse_deck(decode(data, file), cards, file)
    return deck if deck.name or source == "-" else replace(deck, name=Path(source).stem)


def parse_deck(text: str, cards: CardSet, file: str = "") -> Deck:
    """The form is told from the text itself, since a pasted list has no file name."""
    _check_size(len(text), file)
    text = tidy(text)
    if text.count("\n") > MAX_LINES:
        raise InputError(f"This list passes the limit of {MAX_LINES:,} lines.", Place(file))
    if is_xml(text):
        return _not_empty(read_xml(text, cards, file), file)
    if isinstance(data := _yaml_in(text, file), Map | Seq):
        return _not_empty(deck_from_data(data, cards, Place(file)), file)
    builder = DeckBuilder(cards)
    if sheet := parse_sheet(text, file, _is_header):
        _read_sheet(builder, sheet)
    else:
        _read_lines(builder, list(enumerate(text.split("\n"), 1)), file)
    return _not_empty(builder.deck(), file)


def deck_from_data(data: Any, cards: CardSet, place: Place = NOWHERE) -> Deck:
    """The YAML form: sections that hold `name: count` pairs or lists of lines. `Deck.as_data` writes it."""
    if not isinstance(data, dict | list):
        raise InputError(f"Expected a deck, such as {{main: {{Scout: 3}}}}, found {quoted(data)}.", place)
    builder = DeckBuilder(cards)
    _read_value(builder, data, place, None)
    return builder.deck()


def _yaml_in(text: str, file: str) -> Any:
    """A typed list with a colon after each heading can look like YAML without being it."""
    is_named_yaml = file.lower().endswith((".yaml", ".yml", ".json"))
    if _INDENTED_LINES.search(text) or not (is_named_yaml or _LOOKS_LIKE_YAML.search(text)):
        return None
    try:
        return parse_yaml(text, file, keep_repeats=True)
    except InputError:
        if is_named_yaml:
            raise
        return None


def _check_size(size: int, file: str) -> None:
    if size > MAX_BYTES:
        raise InputError(f"This list is larger than the limit of {MAX_BYTES / 1e6:g} MB.", Place(file))


def _not_empty(deck: Deck, file: str) -> Deck:
    if not deck.lines:
        raise InputError('This list holds no cards. Expected lines such as "3 Scout".', Place(file))
    return deck


def _read_lines(builder: DeckBuilder, lines: Sequence[tuple[int, str]], file: str) -> None:
    first = next((index for index, (_, line) in enumerate(lines) if line.strip()), 0)
    if len(lines) > first + 2:
        (number, line), (_, below) = lines[first : first + 2]
        words = heading_words(below)
        if line.strip() == "About" and below.startswith("Name "):  # How Magic Arena begins a list.
            builder.title, lines = below.removeprefix("Name ").strip(), lines[first + 2 :]
        elif (not words or builder.section(words)) and builder.take_title(line, Place(file, number)):
            lines = lines[first + 1 :]
    filled = [(number, line) for number, line in lines if line.strip()]
    next_lines = {number: below for (number, _), (_, below) in pairwise(filled)}
    for number, line in lines:
        builder.read_line(line, Place(file, number), next_lines.get(number, ""))


def _is_header(cells: Sequence[str]) -> bool:
    return any(field_key(cell) in _NAME_KEYS for cell in cells)


def _from_workbook(data: bytes, cards: CardSet, file: str) -> Deck:
    from referee.cards.tables.workbook import read_workbook

    builder = DeckBuilder(cards)
    tabs = read_workbook(data, file)
    tab = next((tab for tab in tabs if headed(tab.rows, file, _is_header)), tabs[0])
    builder.problems.extend(tab.problems)
    if len(tabs) > 1:
        builder.notes.append(f"Only the sheet {quoted(tab.title)} was read.")
    if sheet := headed(tab.rows, file, _is_header):
        _read_sheet(builder, sheet)
    else:
        _read_lines(builder, [(row.number, "\t".join(row.cells)) for row in tab.rows], file)
    return _not_empty(builder.deck(), file)


def _read_sheet(builder: DeckBuilder, sheet: Sheet) -> None:
    keys = [field_key(cell) for cell in sheet.header.cells]
    section_keys = (*_SECTION_KEYS, "part") if builder.names.cards.deck_rules else _SECTION_KEYS
    name_key, count_key, section_key = (
        next((key for key in wanted if key in keys), "") for wanted in (_NAME_KEYS, _COUNT_KEYS, section_keys)
    )
    if keys.count(name_key) > 1 or sum(key in _COUNT_KEYS for key in keys) > 1:
        message = "There is more than one column of names or of counts. Keep one of each, and add a Section column."
        raise InputError(message, Place(sheet.file, sheet.header.number))
    section_columns = [] if count_key else [key for key in keys if builder.section(key) and key not in _SECTION_KEYS]
    read = (name_key, count_key, section_key, *section_columns)
    for column, heading in enumerate(sheet.header.cells):
        if keys[column] not in read and _is_about_parts(builder, sheet, column):
            text = f'the column {quoted(heading)} was not read. To say where each card goes, use one called "Section".'
            builder.note(Place(sheet.file, sheet.header.number), text)
    uncounted = []
    for row in sheet.rows:
        place, filled = Place(sheet.file, row.number), [cell for cell in row.cells if cell]
        cells = {key: cell for key, cell in zip(keys, _rejoined(builder, row, keys, name_key), strict=False) if key}
        name, count, written = (cells.get(key, "") for key in (name_key, count_key, section_key))
        is_known = builder.names.find(name)
        if row.cells == sheet.header.cells:
            continue
        if not is_known and (len(filled) <= 1 or filled[0].startswith(("#", "//"))):
            builder.read_line(" ".join(filled), place)
        elif not is_known and any(heading_words(cell) in ("total", "sum") for cell in filled):
            builder.note(place, "this row was read as a total, not as a card.")
        elif not name:
            builder.problems.error(place.at(name_key), "This row names no card.")
        elif written and not builder.section(written):
            _no_such_part(builder, written, place.at(section_key))
        elif section_columns:
            for key in section_columns:
                if cells.get(key, "") not in ("", "0"):
                    builder.add(name, cells[key], place, builder.section(key))
        else:
            uncounted += [] if count else [row.number]
            builder.add(name, count.strip("xX× ") or count or 1, place, builder.section(written))
    if uncounted:
        builder.notes.append(f"There is no count on {lines_named(uncounted)}, so each is one copy.")


def _is_about_parts(builder: DeckBuilder, sheet: Sheet, column: int) -> bool:
    """Such as `Sideboard` beside `Count`, or a column of `main` and `side` under some other heading."""
    cells = {cell for row in sheet.rows for cell in row.cells[column : column + 1] if cell}
    if builder.section(sheet.header.cells[column]):
        return bool(cells - {"0"})
    parts = set(map(builder.section, cells))
    return None not in parts and bool(parts - {builder.parts.main})


def _no_such_part(builder: DeckBuilder, written: str, place: Place) -> None:
    hint = suggest(written, builder.parts.titles)
    builder.problems.error(place, f"Expected {builder.parts}, found {quoted(written)}.{hint}")


def _rejoined(builder: DeckBuilder, row: Row, keys: Sequence[str], name_key: str) -> list[str]:
    """The cells, with a name put together again if an unquoted comma split it."""
    cells, at = row.cells, keys.index(name_key)
    if len(cells) > len(keys) and builder.names.find(name := ", ".join(cells[at : at + 2])):
        return [*cells[:at], name, *cells[at + 2 :]]
    return cells


def _read_value(builder: DeckBuilder, value: Any, place: Place, section: str | None, listed: bool = False) -> None:
    if isinstance(value, list):
        for item, at in value.placed() if isinstance(value, Seq) else ((item, place) for item in value):
            _read_value(builder, item, at, section, listed=True)
    elif isinstance(value, dict):
        fields = {field_key(str(key)): item for key, item in value.items()}
        name = next((fields[key] for key in _NAME_KEYS if key in fields), None)
        if listed and name is not None and (section or len(fields) > 1 or builder.names.find(as_text(name))):
            _read_card(builder, as_text(name), fields, place, section)
            return
        for key, item in value.items():
            at = Place(value.file, value.place(key).line) if isinstance(value, Map) else place
            _read_pair(builder, str(key), item, at, section)
    else:
        for line in filter(str.strip, as_text(value).splitlines()):
            if listed and not section:
                builder.read_line(line, place)
            else:
                builder.read_entries(line[:MAX_LINE_LENGTH], place, section)


def _read_card(builder: DeckBuilder, name: str, fields: dict[str, Any], place: Place, section: str | None) -> None:
    count = next((fields[key] for key in _COUNT_KEYS if key in fields), 1)
    written = next((as_text(fields[key]) for key in _SECTION_KEYS if key in fields), "")
    if written and not builder.section(written):
        _no_such_part(builder, written, place)
    for key in fields:
        if key not in (*_NAME_KEYS, *_COUNT_KEYS, *_SECTION_KEYS) and (hint := suggest(key, _COUNT_KEYS[:3])):
            builder.note(place, f"{quoted(key)} was not read.{hint}")
    builder.add(name, count, place, builder.section(written) or section)


def _read_pair(builder: DeckBuilder, key: str, value: Any, place: Place, section: str | None) -> None:
    is_nested = isinstance(value, dict | list)
    if not is_nested and (section or builder.names.find(key)):
        builder.add(key, 1 if value is None else value, place, section)
    elif is_nested and field_key(key) in ("cards", "deck"):
        _read_value(builder, value, place, section)
    elif not section and field_key(key) in ("name", "title", "deck"):
        builder.title = as_text(value)
    elif (named := builder.section(heading_words(key))) or field_key(key) in builder.names.groups:
        _read_value(builder, value, place, named or section or builder.parts.main)
    elif field_key(key) in _REMARK_KEYS:
        if field_key(key) == "format" and isinstance(value, int) and value > 1:
            raise InputError(
                f"This list is in format {value}, and this release reads up to 1. Upgrade to open it.", place
            )
    elif is_nested:
        _no_such_part(builder, key, place)
    else:
        builder.add(key, 1 if value is None else value, place)
