"""One sheet of a workbook, as its reader fills it."""

from dataclasses import dataclass, field

from referee.cards.problems import Place, Problem
from referee.cards.reading import Usage
from referee.cards.tables.rows import Row, column_letters

# The last row of a spreadsheet program. Some write an empty row there.
LAST_ROW = 2**20
NO_RESULT = "holds a formula with no saved result. Open the file in a spreadsheet program, recalculate, and save it."


@dataclass
class Tab:
    title: str
    file: str
    """How messages name it: with the title, if the workbook has several."""
    usage: Usage
    rows: list[Row] = field(default_factory=list)
    faults: dict[tuple[int, int], Problem] = field(default_factory=dict)
    """By row and column, cells that cannot be trusted. They matter only if they turn out to be needed."""
    dated_columns: set[int] = field(default_factory=set)

    @property
    def problems(self) -> list[Problem]:
        return list(self.faults.values())

    def add_row(self, number: int, cells: list[str]) -> None:
        """`cells` ends with one that is filled. One empty row stands for any gap above it."""
        rows = number if number > LAST_ROW else len(self.rows) + 1
        self.usage.add_cells(rows, len(cells), sum(map(len, cells)), Place(self.file, number))
        if self.rows and self.rows[-1].number < number - 1:
            self.rows.append(Row(number - 1, []))
        self.rows.append(Row(number, cells))

    def fault(self, row: int, column: int, message: str, is_warning: bool = False) -> None:
        message = f"Cell {column_letters(column)}{row} {message}"
        self.faults[row, column] = Problem(Place(self.file, row), message, is_warning)

    def date(self, row: int, column: int, text: str) -> None:
        """Spreadsheets turn `1/2` into a date, so the first date in each column is pointed out."""
        if column not in self.dated_columns:
            self.dated_columns.add(column)
            self.fault(row, column, f"is a date, read as {text}. If it should not be, format it as Text.", True)

    def fill_merged(self, merges: list[tuple[int, int, int]]) -> None:
        """A cell merged down over several rows is a value of each. A merge is its column, top row and bottom row."""
        rows = {row.number: row.cells for row in self.rows if row.cells}
        for column, top, bottom in merges:
            if len(rows.get(top, ())) <= column:
                continue
            text, below = rows[top][column], range(top + 1, min(bottom, self.rows[-1].number) + 1)
            self.usage.add_cells(0, len(below) * (column + 1), len(below) * len(text), Place(self.file, top))
            for cells in (rows[number] for number in below if number in rows):
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
