"""What the user chooses about reading card files, and what reading them finds."""

import codecs
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from types import MappingProxyType
from typing import NamedTuple

from referee.cards.fields import Fields
from referee.cards.problems import InputError, Place, Problems, quoted, suggest
from referee.cards.words import listed, name_key
from referee.cards.yamlfile import as_text

MAX_CARDS = 20_000
MAX_ROWS = 100_000
MAX_CELLS = 2_000_000
MAX_CHARACTERS = 100_000_000
MAX_CHOICES = 200
CHOICE_KEYS = ("sheets", "columns", "encoding")

_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")


class Choices(NamedTuple):
    """What a file cannot say about itself. Whatever is left empty is guessed."""

    sheets: tuple[str, ...] = ()
    columns: Mapping[str, str] = MappingProxyType({})
    """By field, the heading or the letter of its column."""
    encoding: str = ""

    def over(self, other: "Choices") -> "Choices":
        return Choices(self.sheets or other.sheets, {**other.columns, **self.columns}, self.encoding or other.encoding)

    def without(self, other: "Choices") -> "Choices":
        """The sheets and columns that `other` does not override."""
        columns = {key: heading for key, heading in self.columns.items() if key not in other.columns}
        return Choices(() if other.sheets else self.sheets, columns)


NO_CHOICES = Choices()


def stored_choices(keys: Fields) -> Choices:
    sheets, columns, encoding = keys.get("sheets"), keys.section("columns"), keys.text("encoding")
    # One title may hold a comma.
    titles = [sheets] if isinstance(sheets, str) else keys.items("sheets")
    if len(titles) + len(columns.data) > MAX_CHOICES:
        raise InputError(f"This passes the limit of {MAX_CHOICES} sheets and columns.", keys.place())
    if encoding:
        check_encoding(encoding, keys.place("encoding"))
    return Choices(tuple(map(as_text, titles)), {key: columns.text(key) for key in columns.data}, encoding)


def check_encoding(name: str, place: Place) -> None:
    with suppress(LookupError, ValueError):
        if codecs.lookup(name).name not in _NOT_FOR_FILES and "a".encode(name):
            return
    raise InputError(f"{quoted(name)} is not an encoding. Try cp1250, cp1251, mac_roman or shift_jis.", place)


class Usage:
    """How much one run has read, in all its files."""

    def __init__(self) -> None:
        self.cells = self.characters = self.unpacked_bytes = self.elements = self.sheets = 0

    def add_cells(self, rows: int, cells: int, characters: int, place: Place) -> None:
        self.cells += cells
        self.characters += characters
        if rows > MAX_ROWS or self.cells > MAX_CELLS:
            raise InputError(f"This table passes the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells.", place)
        if self.characters > MAX_CHARACTERS:
            raise InputError(f"This table passes the limit of {MAX_CHARACTERS:,} characters.", place)


class Findings:
    """Collected over all the files of one run."""

    def __init__(self, problems: Problems, needs_names: bool) -> None:
        self.problems, self.needs_names = problems, needs_names
        self.usage, self.card_count = Usage(), 0
        self.notes: dict[str, None] = {}
        self.titles: list[str] = []  # Of every sheet so far.
        self.headings: list[str] = []  # Of every table so far.
        self.columns: list[str] = []  # Each chosen field, whenever a table had its column.

    def note(self, file: str, text: str) -> None:
        self.notes[f"{file}: {text}"] = None

    def add_cards(self, count: int, place: Place) -> None:
        self.card_count += count
        if self.card_count > MAX_CARDS:
            raise InputError(f"There are too many cards: the limit is {MAX_CARDS:,}.", place)

    @contextmanager
    def checking(self, choices: Choices, sheets_place: Place, columns_place: Place) -> Iterator[None]:
        """Each chosen sheet and column must be in one of the files that the block reads."""
        starts = len(self.titles), len(self.headings), len(self.columns)
        yield
        titles, headings, columns = self.titles[starts[0] :], self.headings[starts[1] :], self.columns[starts[2] :]
        for title in choices.sheets:
            if name_key(title) not in map(name_key, titles):
                raise InputError(_absent("sheet", title, titles), sheets_place)
        for key, heading in choices.columns.items():
            if heading and key not in columns:
                raise InputError(_absent("column", heading, headings), columns_place)


def _absent(kind: str, name: str, known: list[str]) -> str:
    if not known:
        return f"There is no {kind} {quoted(name)}: no {'workbook' if kind == 'sheet' else 'spreadsheet'} was read."
    known = list(dict.fromkeys(known))
    shown = [*map(quoted, known[:30]), *(["more"] if len(known) > 30 else [])]
    return f"There is no {kind} {quoted(name)}.{suggest(name, known)} The {kind}s are {listed(shown)}."
