"""OpenDocument spreadsheets, as LibreOffice writes them. A cell stores the text that it shows beside its value."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from referee.cards.problems import InputError, Place, quoted
from referee.cards.tables.archive import MAX_STYLE_ELEMENTS, Archive, attributes, local
from referee.cards.tables.rows import MAX_COLUMN
from referee.cards.tables.shown import Run, shown_number, shown_text
from referee.cards.tables.tab import NO_RESULT, Tab
from referee.cards.words import name_key

MAX_CONTENT_ELEMENTS = 1_000_000
MAX_SHEETS = 5_000
MAX_STYLE_PARENTS = 20
MAX_SPACES = 1_000

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_LIBREOFFICE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_VALUES = ("value", "string-value", "date-value", "time-value", "boolean-value")
_BOLD_WEIGHTS = ("bold", "600", "700", "800", "900")
_PLAIN = Run("")


def read_ods(archive: Archive, also: Collection[str]) -> list[Tab]:
    return _Document(archive).tabs(also)


class _Document:
    def __init__(self, archive: Archive) -> None:
        self.archive, self.file = archive, archive.place.file
        self.styles: dict[tuple[str, str], dict[str, str]] = {}
        self.column_styles: list[str] = []
        self.merges: list[tuple[int, int, int]] = []
        self.rows_read = 0

    def tabs(self, also: Collection[str]) -> list[Tab]:
        styles = self.archive.elements("styles.xml", MAX_STYLE_ELEMENTS) if "styles.xml" in self.archive else ()
        for tag, element in styles:
            if tag == "style":
                self.add_style(element)
        tabs, is_spreadsheet = [], False
        # A table's own element ends after its rows, so its title is not known while they are read.
        tab = Tab("", self.file, self.archive.usage)
        for tag, element in self.archive.elements("content.xml", MAX_CONTENT_ELEMENTS):
            if tag == "style":
                self.add_style(element)
            elif tag == "table-column":
                given = attributes(element)
                room = min(_repeats(given, "number-columns-repeated"), MAX_COLUMN - len(self.column_styles))
                self.column_styles += [given.get("default-cell-style-name", "")] * room
            elif tag == "table-row":
                self.read_row(tab, element)
                element.clear()
            elif tag == "table":
                given = attributes(element)
                tab.title = given.get("name", "")
                tab.fill_merged(self.merges)
                is_hidden = self.style("table", given.get("style-name", "")).get("display") == "false"
                if not is_hidden or name_key(tab.title) in also:
                    tabs.append(tab)
                tab = self.next_tab()
            is_spreadsheet |= tag == "spreadsheet"
        if not is_spreadsheet:
            raise InputError("This document is not a spreadsheet.", Place(self.file))
        return [_titled(tab) for tab in tabs] if len(tabs) > 1 else tabs

    def next_tab(self) -> Tab:
        self.column_styles, self.merges, self.rows_read = [], [], 0
        self.archive.usage.sheets += 1
        if self.archive.usage.sheets > MAX_SHEETS:
            raise InputError(f"This workbook passes the limit of {MAX_SHEETS:,} sheets.", Place(self.file))
        return Tab("", self.file, self.archive.usage)

    def add_style(self, element: Element) -> None:
        given = attributes(element)
        for part in element:
            given |= attributes(part)
        kept = ("font-weight", "font-style", "display", "parent-style-name")
        self.styles[given.get("family", ""), given.get("name", "")] = {key: given[key] for key in kept if key in given}
        element.clear()

    def style(self, family: str, name: str) -> dict[str, str]:
        """A style's properties, with those that it inherits."""
        found: dict[str, str] = {}
        for _ in range(MAX_STYLE_PARENTS):
            if not (style := self.styles.get((family, name))):
                break
            found, name = style | found, style.get("parent-style-name", "")
        return found

    def look(self, family: str, name: str, outer: Run) -> Run:
        style = self.style(family, name)
        bold = style["font-weight"] in _BOLD_WEIGHTS if "font-weight" in style else outer.bold
        return Run("", bold, style["font-style"] != "normal" if "font-style" in style else outer.italic)

    def read_row(self, tab: Tab, row: Element) -> None:
        number, column, of_row = self.rows_read + 1, 0, attributes(row)
        cells: list[str] = []
        for cell in row:
            given = attributes(cell)
            repeats = _repeats(given, "number-columns-repeated")
            if local(cell.tag) == "table-cell" and (len(cell) or "value-type" in given or "formula" in given):
                of_column = self.column_styles[column] if column < len(self.column_styles) else ""
                style = given.get("style-name") or of_row.get("default-cell-style-name") or of_column
                if text := self.cell_text(tab, number, column, cell, self.look("table-cell", style, _PLAIN)):
                    if column + repeats > MAX_COLUMN:
                        raise InputError(f"This row passes the limit of {MAX_COLUMN:,} cells.", Place(tab.file, number))
                    cells += [""] * (column - len(cells)) + [text] * repeats
                    if (height := _repeats(given, "number-rows-spanned")) > 1:
                        self.merges.append((column, number, number + height - 1))
            column += repeats
        self.rows_read += _repeats(of_row, "number-rows-repeated")
        for each in range(number, self.rows_read + 1) if cells else ():
            tab.add_row(each, list(cells))

    def cell_text(self, tab: Tab, row: int, column: int, cell: Element, look: Run) -> str:
        runs: list[Run] = []
        # A comment on the cell holds paragraphs too, one level further in.
        for paragraph in (child for child in cell if local(child.tag) in ("p", "h")):
            runs += [look._replace(text="\n" if runs else ""), *self.runs(tab, paragraph, look)]
        saved = next((cell.attrib[_OFFICE + key] for key in _VALUES if _OFFICE + key in cell.attrib), None)
        kind, text = cell.get(f"{_OFFICE}value-type"), shown_text(runs or [look._replace(text=saved or "")])
        if cell.get(_LIBREOFFICE_TYPE) == "error":
            tab.fault(row, column, f"shows the error {quoted(text)}.")
        elif not runs and saved is None and (formula := attributes(cell).get("formula")) and kind != "string":
            tab.fault(row, column, NO_RESULT)
            return formula
        elif kind == "date":
            tab.date(row, column, text)
        elif kind == "boolean" and saved:
            return saved.lower()
        elif kind in ("float", "percentage", "currency") and saved:
            return shown_number(text, float(saved))
        return text

    def runs(self, tab: Tab, element: Element, look: Run) -> Iterator[Run]:
        yield look._replace(text=element.text or "")
        for child in element:
            tag, given = local(child.tag), attributes(child)
            if tag == "s":
                spaces = min(_repeats(given, "c"), MAX_SPACES)
                tab.usage.add_cells(0, 0, spaces, Place(tab.file, self.rows_read + 1))
                yield look._replace(text=" " * spaces)
            elif tag in ("tab", "line-break"):
                yield look._replace(text="\t" if tag == "tab" else "\n")
            elif tag != "annotation":
                yield from self.runs(tab, child, self.look("text", given.get("style-name", ""), look))
            yield look._replace(text=child.tail or "")


def _repeats(given: dict[str, str], key: str) -> int:
    return max(1, int(given.get(key, 1)))


def _titled(tab: Tab) -> Tab:
    file = f"{tab.file}[{tab.title}]"
    faults = {cell: replace(fault, place=replace(fault.place, file=file)) for cell, fault in tab.faults.items()}
    return replace(tab, file=file, faults=faults)
