"""The hex board (TSF-7), read from the one file that both the referee and the printer use."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from referee.cards.fields import Fields, whole_number
from referee.cards.problems import Problems, quoted
from referee.cards.words import name_key
from referee.cards.yamlfile import Map, as_text

MAX_COLUMNS = MAX_ROWS = 20
RED, CENTRE, PLAIN = "red", "centre", "plain"
COLOURS = {RED: "red", CENTRE: "yellow", PLAIN: "blue"}

_STEPS = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))


@dataclass(frozen=True)
class Field:
    kind: str
    value: int


class _Distances(dict[str, dict[str, int]]):
    """Each hex's row is worked out when it is first needed."""

    def __init__(self, hexes: Mapping[str, tuple[int, int]]) -> None:
        self.hexes = hexes

    def __missing__(self, start: str) -> dict[str, int]:
        x, y = self.hexes[start]
        gaps = ((end, abs(x - other_x), abs(y - other_y)) for end, (other_x, other_y) in self.hexes.items())
        self[start] = {end: max(across, (across + down) // 2) for end, across, down in gaps}
        return self[start]


@dataclass(frozen=True)
class Board:
    hexes: Mapping[str, tuple[int, int]]
    """Each hex's column from the left, and its depth from the top in half hexes."""
    fields: Mapping[str, Field]

    @cached_property
    def red_fields(self) -> list[str]:
        """The lower one first."""
        reds = (at for at, field in self.fields.items() if field.kind == RED)
        return sorted(reds, key=lambda at: -self.hexes[at][1])

    @cached_property
    def by_place(self) -> dict[tuple[int, int], str]:
        return {place: at for at, place in self.hexes.items()}

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        return {
            at: tuple(sorted(filter(None, (self.by_place.get((x + dx, y + dy)) for dx, dy in _STEPS))))
            for at, (x, y) in self.hexes.items()
        }

    @cached_property
    def distances(self) -> Mapping[str, dict[str, int]]:
        """In a straight line, from each hex to every other."""
        return _Distances(self.hexes)

    def in_column(self, at: str, downward: bool) -> str | None:
        """The next hex up or down."""
        x, y = self.hexes[at]
        return self.by_place.get((x, y + (2 if downward else -2)))

    def walks(self, start: str, max_steps: int, blocked: Container[str] = ()) -> dict[str, int]:
        """The hexes within `max_steps` of `start` by a path around `blocked`, each with its number of steps."""
        found, edge, neighbours = {start: 0}, [start], self.neighbours
        for steps in range(1, max_steps + 1):
            inner, edge = edge, []
            for at in inner:
                for beside in neighbours[at]:
                    if beside not in found and beside not in blocked:
                        found[beside] = steps
                        edge.append(beside)
        del found[start]
        return found


class HexSets:
    """Sets of hexes as the bits of one number, so that a whole set takes a step at once.

    A column's hexes lie two bits apart, and those of the next column lie between them, `_column` bits further on.
    """

    def __init__(self, board: Board) -> None:
        # The spare bits above each column keep a step from running on into the next one.
        self._column = max(y for _, y in board.hexes.values()) + 4
        self.bits = {at: 1 << (x * self._column + y + 1) for at, (x, y) in board.hexes.items()}
        self._everywhere = self.of(board.hexes)

    def of(self, hexes: Iterable[str]) -> int:
        """`hexes` holds none twice."""
        return sum(map(self.bits.__getitem__, hexes))

    def move_ends(self, at: str, speed: int, flies: bool, occupied: int) -> int:
        """Where one move from `at` can end (TSF-13)."""
        found, column = self.bits[at], self._column
        passable = self._everywhere if flies else self._everywhere & ~occupied
        for _ in range(speed):
            sideways = found << column | found >> column
            found |= (found << 2 | found >> 2 | sideways << 1 | sideways >> 1) & passable
        return found & ~occupied


def read_board(data: Map, problems: Problems) -> Board:
    top = Fields(data, problems)
    top.check_format()
    top.check_keys(("format", "columns", "holes", "fields"))
    hexes = _lay_out(_read_columns(top))
    if not hexes:
        return Board({}, {})
    for hole, place in top.items("holes").placed():
        if not hexes.pop(name_key(as_text(hole)), None):
            problems.error(place.at("holes"), f"{quoted(hole)} is not a hex of this board, or is listed twice.")
    board = Board(hexes, _read_fields(top.section("fields"), hexes))
    if len(board.red_fields) != 2:
        top.error("fields", f"A board needs two red fields, one for each player, and this has {len(board.red_fields)}.")
        return board
    first, second = board.red_fields
    for red, other in ((first, second), (second, first)):
        if len(set(board.neighbours[red]) - {other, *board.neighbours[other]}) < 2:
            top.section("fields").error(red, "A red field needs two hexes beside it that do not touch the other one.")
    joined = board.walks(first, len(hexes))
    if apart := [at for at in hexes if at != first and at not in joined]:
        top.error("holes", f"No path leads from {first} to {apart[0]}. Take out a hole.")
    return board


def _read_columns(top: Fields) -> list[int]:
    entries = top.items("columns")
    if not 1 <= len(entries) <= MAX_COLUMNS:
        top.error(
            "columns", f"Give the number of hexes in each of 1 to {MAX_COLUMNS} columns, such as [4, 5, 6, 5, 4]."
        )
        return []
    heights = []
    for entry, place in entries.placed():
        if (height := whole_number(entry) or 0) in range(1, MAX_ROWS + 1):
            heights.append(height)
        else:
            top.problems.error(place.at("columns"), f"A column has 1 to {MAX_ROWS} hexes, and this is {quoted(entry)}.")
    return heights if len(heights) == len(entries) else []


def _lay_out(heights: list[int]) -> dict[str, tuple[int, int]]:
    """Columns are centred on one line. One that would not then fit its neighbour goes half a hex up."""
    hexes: dict[str, tuple[int, int]] = {}
    for x, height in enumerate(heights):
        bottom = height - (height + x + heights[0]) % 2
        hexes |= {f"{ascii_lowercase[x]}{row + 1}": (x, bottom - 2 * row) for row in range(height)}
    top = min((y for _, y in hexes.values()), default=0)
    return {at: (x, y - top) for at, (x, y) in hexes.items()}


def _read_fields(section: Fields, hexes: Container[str]) -> dict[str, Field]:
    fields = {}
    for at, value in section.data.items():
        word = name_key(as_text(value)).replace("center", CENTRE)
        if at not in hexes:
            section.error(at, f"{quoted(at)} is not a hex of this board. a1 is the bottom of the first column.")
        elif word in (RED, CENTRE):
            fields[at] = Field(word, 2 if word == CENTRE else 1)
        elif (number := whole_number(value) or 0) in range(1, 10):
            fields[at] = Field(PLAIN, number)
        else:
            section.error(at, f"Expected red, centre or a value from 1 to 9, found {quoted(as_text(value))}.")
    return fields
