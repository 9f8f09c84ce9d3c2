"""An XLSX file to rows of text, as its cells appear on the screen."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries

from referee.cards.problems import InputError, Place, Problem
from referee.cards.rows import Row, check_size, column_letters

MAX_UNPACKED_BYTES = 50_000_000
MAX_PARTS = 5_000
# Some programs write an empty row at the very bottom of the sheet.
LAST_ROW = 2**20

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_PLAIN_FORMAT = re.compile(r'(?:\\?(?P<plus>\+)|"(?P<before>[^"]*)")?(?P<whole>0+)(?:\.(?P<part>0+))?(?P<percent>%)?')
_ESCAPED = re.compile(r"_x(000[9AD]|005F)_")


@dataclass
class Tab:
    title: str
    file: str
    """How messages name it: with the title, if the workbook has several."""
    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """Cells that cannot be trusted. They matter only if the tab turns out to be needed."""


def read_workbook(data: bytes, file: str) -> list[Tab]:
    """The visible sheets that hold anything; at least one."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # openpyxl warns of features that it could not write back, and nothing is written.
            warnings.simplefilter("ignore")
            _check_archive(archive, file)
            tabs = [tab for tab in _Workbook(data, archive, file).tabs() if tab.rows or tab.problems]
    except InputError:
        raise
    except Exception:  # A damaged file can fail anywhere in zipfile, the XML parser or openpyxl.
        raise InputError("This workbook is damaged. Open it and save it again as .xlsx or CSV.", Place(file)) from None
    if not tabs:
        raise InputError("This workbook is empty.", Place(file))
    return tabs


def _check_archive(archive: zipfile.ZipFile, file: str) -> None:
    parts = archive.infolist()
    if not any(part.filename.startswith("xl/") and part.filename.endswith(".xml") for part in parts):
        raise InputError("This is not an .xlsx workbook. Save it as .xlsx or CSV.", Place(file))
    # zipfile never gives more than a part's declared size, so the declared sizes can be trusted.
    if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        limits = f"{MAX_UNPACKED_BYTES / 1e6:g} MB or {MAX_PARTS:,} parts"
        raise InputError(f"Unpacked, this workbook passes the limit of {limits}.", Place(file))


class _Workbook:
    def __init__(self, data: bytes, archive: zipfile.ZipFile, file: str) -> None:
        self.data, self.archive, self.file = data, archive, file
        self.cell_count = 0
        self.formulas: Any = None

    def open(self, values: bool) -> Any:
        return load_workbook(io.BytesIO(self.data), read_only=True, data_only=values, keep_links=False)

    def tabs(self) -> Iterator[Tab]:
        sheets = [sheet for sheet in self.open(values=True).worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            tab = Tab(sheet.title, f"{self.file}[{sheet.title}]" if len(sheets) > 1 else self.file)
            # Read-only sheets offer no other way to their merged ranges.
            markup = self.archive.read(sheet._worksheet_path)
            self.read_rows(tab, sheet, self.formula_cells(tab) if _FORMULA.search(markup) else set())
            self.fill_merged(tab, markup)
            yield tab

    def cells(self, sheet: Any, tab: Tab) -> Iterator[tuple[int, Any]]:
        # Some programs declare a wrong size, which would cut the rows short.
        sheet.reset_dimensions()
        for number, cells in enumerate(sheet.iter_rows(), 1):
            if cells or number > LAST_ROW:
                self.cell_count += len(cells)
                check_size(number if number > LAST_ROW else len(tab.rows), self.cell_count, Place(tab.file, number))
                yield number, cells

    def formula_cells(self, tab: Tab) -> set[tuple[int, int]]:
        self.formulas = self.formulas or self.open(values=False)
        counted = self.cell_count
        rows = self.cells(self.formulas[tab.title], tab)
        found = {(number, at) for number, cells in rows for at, cell in enumerate(cells) if cell.data_type == "f"}
        self.cell_count = counted
        return found

    def read_rows(self, tab: Tab, sheet: Any, formulas: set[tuple[int, int]]) -> None:
        dated_columns = set()
        for number, cells in self.cells(sheet, tab):
            texts = ["" if cell.value is None else _shown(cell) for cell in cells]
            for at, cell in enumerate(cells):
                fault, is_warning = _fault(cell, (number, at) in formulas), False
                if not fault and isinstance(cell.value, datetime.date) and at not in dated_columns:
                    dated_columns.add(at)
                    fault, is_warning = f"is a date, read as {texts[at]}. If it should not be, format it as Text.", True
                if fault:
                    message = f"Cell {column_letters(at)}{number} {fault}"
                    tab.problems.append(Problem(Place(tab.file, number), message, is_warning))
            if any(texts):
                if tab.rows and tab.rows[-1].number < number - 1:
                    tab.rows.append(Row(number - 1, []))
                tab.rows.append(Row(number, texts))

    def fill_merged(self, tab: Tab, markup: bytes) -> None:
        """A cell merged down over several rows is a value of each of them."""
        rows = {row.number: row.cells for row in tab.rows if row.cells}
        for reference in _MERGED.findall(markup):
            column, top, _, bottom = (bound or 1 for bound in range_boundaries(reference.decode()))
            if len(rows.get(top, ())) < column:
                continue
            below = range(top + 1, min(bottom, tab.rows[-1].number) + 1)
            self.cell_count += len(below) * column
            check_size(0, self.cell_count, Place(tab.file, top))
            for cells in (rows[number] for number in below if number in rows):
                cells += [""] * (column - len(cells))
                cells[column - 1] = rows[top][column - 1]


def _fault(cell: Any, is_formula: bool) -> str:
    if is_formula and cell.value is None and cell.data_type not in ("s", "str"):
        return "holds a formula with no saved result. Open the file in a spreadsheet program and save it."
    if isinstance(cell.value, datetime.date) and "y" not in cell.number_format.lower():
        day, month = cell.value.day, cell.value.month
        return (
            f"was turned into a date, perhaps from {month}/{day} or {day}-{month}. Format it as Text and type it again."
        )
    return ""


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return _shown_number(value, cell.number_format or "")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds").removesuffix(":00").removeprefix("0")
    text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), str(value))
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _shown_number(value: float, number_format: str) -> str:
    """`007`, `+3`, `1.50` and `50%` are stored as plain numbers, with a format that shows the rest."""
    form = _PLAIN_FORMAT.fullmatch(number_format.split(";")[0])
    if not form:
        return f"{value:.15g}"
    places, scaled = len(form["part"] or ""), abs(value) * (100 if form["percent"] else 1)
    # A format that hides decimals must not make 2.5 pass for a whole number.
    digits = f"{scaled:.{places}f}" if abs(round(scaled, places) - scaled) < 1e-9 else f"{scaled:.15g}"
    sign = "-" if value < 0 else form["plus"] or form["before"] or ""
    return sign + digits.zfill(len(form["whole"]) + (places and places + 1)) + (form["percent"] or "")
