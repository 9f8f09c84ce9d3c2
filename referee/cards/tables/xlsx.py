"""Excel's workbooks, Strict ones too."""

import posixpath
import re
from collections.abc import Collection
from typing import NamedTuple
from xml.etree.ElementTree import Element

from referee.cards.problems import Place
from referee.cards.tables.archive import MAX_STYLE_ELEMENTS, Archive, attributes, children, local
from referee.cards.tables.dates import date_of, serial_of
from referee.cards.tables.number_formats import BUILT_IN_FORMATS, number_format
from referee.cards.tables.rows import column_index
from referee.cards.tables.shown import Run, shown_number, shown_text
from referee.cards.tables.tab import NO_RESULT, Tab
from referee.cards.words import name_key

_ESCAPED = re.compile(r"_x(000[9AD]|005F)_")
_RANGE = re.compile(r"([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})")
_DAYS_FROM_1900_TO_1904 = 1462


class _Style(NamedTuple):
    number_format: str = "General"
    bold: bool = False
    italic: bool = False


# Each piece of a text, with its own bold and italic; None where it follows the cell's font.
_Pieces = tuple[tuple[str, tuple[bool, bool] | None], ...]


def read_xlsx(archive: Archive, also: Collection[str]) -> list[Tab]:
    return _Workbook(archive).tabs(also)


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.main = "xl/workbook.xml"
        if self.main not in archive:
            self.main = dict(self.links("").values())["officeDocument"]
        self.parts = self.links(self.main)
        by_kind = {kind: part for kind, part in self.parts.values() if part in archive}
        self.styles = self.read_styles(by_kind["styles"]) if "styles" in by_kind else {}
        self.strings = self.read_strings(by_kind["sharedStrings"]) if "sharedStrings" in by_kind else []
        self.texts: dict[tuple[str, _Style], str] = {}
        self.starts_in_1904 = self.needs_calculating = False

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and the name of each part that this one uses."""
        folder, name = posixpath.split(part)
        found = self.archive.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            link["Id"]: (
                posixpath.basename(link["Type"]),
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for link in (element.attrib for tag, element in found if tag == "Relationship")
        }

    def read_styles(self, part: str) -> dict[str, _Style]:
        formats = dict(BUILT_IN_FORMATS)
        fonts: dict[str, tuple[bool, bool]] = {}
        uses = []
        for tag, element in self.archive.elements(part, MAX_STYLE_ELEMENTS):
            if tag == "numFmts":
                formats |= {each.attrib["numFmtId"]: each.get("formatCode", "") for each in element}
            elif tag == "fonts":
                fonts = {str(index): _emphasis(font) for index, font in enumerate(element)}
            elif tag == "cellXfs":
                uses = [(each.get("numFmtId", "0"), each.get("fontId", "0")) for each in element]
        return {
            str(index): _Style(formats.get(number, "General"), *fonts.get(font, (False, False)))
            for index, (number, font) in enumerate(uses)
        }

    def read_strings(self, part: str) -> list[_Pieces]:
        strings = []
        for tag, element in self.archive.elements(part):
            if tag == "si":
                strings.append(_pieces(element))
                element.clear()
        return strings

    def tabs(self, also: Collection[str]) -> list[Tab]:
        sheets = []
        for tag, element in self.archive.elements(self.main):
            given = attributes(element)
            if tag == "workbookPr":
                self.starts_in_1904 |= _is_on(given.get("date1904"))
            elif tag == "calcPr":
                self.needs_calculating = _is_on(given.get("fullCalcOnLoad"))
            elif tag == "sheet" and (given.get("state", "visible") == "visible" or name_key(given["name"]) in also):
                kind, part = self.parts.get(given.get("id", ""), ("", ""))
                if kind == "worksheet":
                    sheets.append((given["name"], part))
        file = self.archive.place.file
        return [
            self.read_sheet(Tab(title, f"{file}[{title}]" if len(sheets) > 1 else file, self.archive.usage), part)
            for title, part in sheets
        ]

    def read_sheet(self, tab: Tab, part: str) -> Tab:
        number, merges = 0, []
        results: dict[tuple[int, int], str] = {}
        for tag, element in self.archive.elements(part):
            if tag == "row":
                number = int(float(element.get("r", number + 1)))
                if len(element) and (cells := self.read_row(tab, number, element, results)):
                    tab.add_row(number, cells)
                element.clear()
            elif tag == "mergeCell" and (found := _RANGE.fullmatch(element.get("ref", ""))):
                merges.append((column_index(found[1]), int(found[2]), int(found[3])))
        tab.fill_merged(merges)
        if self.needs_calculating:
            # A program that cannot calculate saves 0 for each formula, and asks Excel to calculate on opening.
            zeros = [cell for cell, result in results.items() if result == "0"]
            for cell in zeros:
                if len(zeros) == len(results):
                    tab.fault(*cell, NO_RESULT)
                else:
                    tab.fault(*cell, "holds a formula whose result, 0, may never have been calculated.", True)
        return tab

    def read_row(self, tab: Tab, number: int, row: Element, results: dict[tuple[int, int], str]) -> list[str]:
        """`results` collects what each formula saved."""
        cells: list[str] = []
        column = -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index(letters) if letters else column + 1
            if not len(cell):
                continue
            parts = children(cell)
            value = (parts["v"].text or "") if "v" in parts else ""
            if "f" in parts and not value and cell.get("t") not in ("s", "str", "inlineStr"):
                tab.fault(number, column, NO_RESULT)
                text = f"={parts['f'].text or ''}"
            else:
                text = self.cell_text(tab, number, column, cell, value)
            if "f" in parts and value:
                results[number, column] = value
            if text:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        return cells

    def cell_text(self, tab: Tab, row: int, column: int, cell: Element, value: str) -> str:
        kind, style = cell.get("t", "n"), self.styles.get(cell.get("s", "0"), _Style())
        if kind == "inlineStr":
            return _text(_pieces(children(cell).get("is", cell)), style)
        if not value.strip():
            return ""
        if kind == "s":
            if (value, style) not in self.texts:
                self.texts[value, style] = text = _text(self.strings[int(value)], style)
                tab.usage.add_cells(0, 0, sum(len(piece) + 1 for piece, _ in self.strings[int(value)]), Place(tab.file))
                return text
            return self.texts[value, style]
        if kind == "b":
            return str(_is_on(value)).lower()
        if kind not in ("n", "d"):
            return _text(((value, None),), style)
        number, form = serial_of(value) if kind == "d" else float(value), number_format(style.number_format)
        if form.has_date and kind == "n" and self.starts_in_1904:
            number += _DAYS_FROM_1900_TO_1904
        text = form.text(number)
        if form.is_date_by_mistake and (date := date_of(number)):
            typed = f"{date.month}/{date.day} or {date.day}-{date.month}"
            tab.fault(
                row, column, f"was turned into a date, perhaps from {typed}. Format it as Text and type it again."
            )
        elif form.has_date:
            tab.date(row, column, text)
        return text if form.has_date or form.has_time or text == value else shown_number(text, number)


def _is_on(value: str | None) -> bool:
    return value in ("1", "true")


def _emphasis(font: Element) -> tuple[bool, bool]:
    marks = {local(mark.tag) for mark in font if _is_on(mark.get("val", "1"))}
    return "b" in marks, "i" in marks


def _pieces(string: Element) -> _Pieces:
    pieces: list[tuple[str, tuple[bool, bool] | None]] = []
    for child in string:
        if local(child.tag) == "t":
            pieces.append((child.text or "", None))
        elif local(child.tag) == "r" and "t" in (run := children(child)):
            pieces.append((run["t"].text or "", _emphasis(run["rPr"]) if "rPr" in run else None))
    return tuple(pieces)


def _text(pieces: _Pieces, style: _Style) -> str:
    before, after = number_format(style.number_format).around_text
    runs = [Run(_unescaped(text), *(own or (style.bold, style.italic))) for text, own in pieces]
    if any(run.text for run in runs):
        runs = [runs[0]._replace(text=before), *runs, runs[-1]._replace(text=after)]
    return shown_text(runs)


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text).replace("\r\n", "\n").replace("\r", "\n")
