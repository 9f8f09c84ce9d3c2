"""What other card makers write inside cells, for line breaks, quotes, bold words and other cards' names."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence

from referee.cards.problems import Place, quoted
from referee.cards.reading import Findings, Usage
from referee.cards.tables.rows import Row, Sheet, column_letters
from referee.cards.tables.shown import Run, shown_text
from referee.cards.words import field_key

# CardMaker's three, and nanDECK's line break.
_ESCAPES = {"\\n": "\n", "\\q": '"', "\\c": ",", "\\13\\": "\n"}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
_FILE_NAME = re.compile(r"\.[A-Za-z]{3,4}$")
_DEFINE = re.compile(r"@\[[^\[\]]{1,60}\]")
# In cards.py, `{{ name }}` is this row's name, and `{{ name #7 }}` that of row 7.
_REFERENCE = re.compile(r"\{\{ ?([^{}#]{1,60}?)(?: #([0-9]{1,6}))? ?\}\}")
_PICTURE = re.compile(r"\{\{ ?([^\s{}]+\.[A-Za-z]{3,4})( [\w-]+)? ?\}\}")
_TAG = re.compile(r"(</?[A-Za-z][^<>]{0,200}>)")
_KNOWN_TAG = re.compile(r"</?(b|strong|i|em|br|p) ?/?>", re.IGNORECASE)
_UNDERSCORED = re.compile(r"(?<![\w\\])_(?=[^\s_])([^_\n{}]{1,500})(?<=\S)_(?!\w)")


def translate(sheet: Sheet, rows: Sequence[Row], fields: Mapping[str, int], found: Findings) -> None:
    """Changes the cells of `rows` in place."""
    _unescape(sheet, rows, found)
    if {"@count", "@template"} & set(sheet.header.cells):
        _resolve(sheet, rows, found)
    for at in sorted({at for key, at in fields.items() if key not in ("name", "id")}):
        _read_html(sheet, rows, at, found)
    for row in rows:
        if define := _DEFINE.search("\t".join(row.cells)):
            message = f"{quoted(define[0])} is printed as typed. CardMaker's defines are not read."
            found.problems.warn(Place(sheet.file, row.number), message)


def _unescape(sheet: Sheet, rows: Sequence[Row], found: Findings) -> None:
    """Only in columns of sentences whose every backslash is an escape, so that `art\\night` stays a path."""
    columns = {at for row in rows for at, cell in enumerate(row.cells[: len(sheet.header.cells)]) if "\\" in cell}
    for at in sorted(columns):
        holders = [row.cells for row in rows if at < len(row.cells) and "\\" in row.cells[at]]
        texts = [cells[at] for cells in holders]
        is_path = any("\\" in _ESCAPE.sub("", text) or _FILE_NAME.search(text) for text in texts)
        if not is_path and any(" " in text for text in texts):
            used = " ".join(sorted({escape for text in texts for escape in _ESCAPE.findall(text)}))
            found.note(sheet.file, f"in the column {quoted(sheet.header.cells[at])}, read these as escapes: {used}")
            for cells in holders:
                cells[at] = _ESCAPE.sub(lambda escape: _ESCAPES[escape[0]], cells[at])


def _read_html(sheet: Sheet, rows: Sequence[Row], at: int, found: Findings) -> None:
    """Only in a column whose every tag is a known one, so that `<gold>` and other markup stay as typed."""
    holders = [row.cells for row in rows if at < len(row.cells) and "<" in row.cells[at]]
    tags = {tag for cells in holders for tag in _TAG.findall(cells[at])}
    if all(map(_KNOWN_TAG.fullmatch, tags)) and any("/" in tag or tag.lower() == "<br>" for tag in tags):
        found.note(sheet.file, f"in column {column_letters(at)}, read these as HTML: {' '.join(sorted(tags))}")
        for cells in holders:
            cells[at] = shown_text(_html_runs(cells[at]))


def _html_runs(text: str) -> Iterator[Run]:
    look = Run("")
    for piece in _TAG.split(text):
        tag = known[1].lower() if (known := _KNOWN_TAG.fullmatch(piece)) else ""
        opens = not piece.startswith("</")
        if tag in ("b", "strong"):
            look = look._replace(bold=opens)
        elif tag in ("i", "em"):
            look = look._replace(italic=opens)
        elif tag != "p" or not opens:
            yield look._replace(text="\n" if tag else html.unescape(piece))


def _resolve(sheet: Sheet, rows: Sequence[Row], found: Findings) -> None:
    columns = {field_key(heading): at for at, heading in enumerate(sheet.header.cells)}
    written = {row.number: list(row.cells) for row in rows}
    for row in rows:
        place = Place(sheet.file, row.number)
        for at, cell in enumerate(row.cells):
            if "_" in cell and " " in cell and not _FILE_NAME.search(cell):
                cell = _UNDERSCORED.sub(r"*\1*", cell)
            if picture := _PICTURE.fullmatch(cell):
                cell = picture[1]
            elif "{{" in cell:
                cell = _filled_in(cell, place, columns, written, found.usage)
            if left := _REFERENCE.search(cell):
                found.problems.warn(place, f"{quoted(left[0])} names no cell, and is printed as typed.")
            if cell != row.cells[at]:
                found.note(sheet.file, "read {{ column }} and _italics_ as cards.py does.")
                row.cells[at] = cell


def _filled_in(cell: str, place: Place, columns: dict[str, int], written: dict[int, list[str]], usage: Usage) -> str:
    def value(reference: re.Match[str]) -> str:
        cells, at = written.get(int(reference[2] or place.line or 0)), columns.get(field_key(reference[1]))
        text = reference[0] if cells is None or at is None else "".join(cells[at : at + 1])
        usage.add_cells(0, 0, len(text), place)
        return text

    return _REFERENCE.sub(value, cell)
