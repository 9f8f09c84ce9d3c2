"""Which sheets of a workbook hold cards. A sheet is read unless something shows that it is about other things."""

import re
from collections.abc import Sequence
from functools import cached_property

from referee.cards.problems import Place, quoted
from referee.cards.reading import Findings
from referee.cards.tables.columns import Columns, means
from referee.cards.tables.rows import Sheet
from referee.cards.words import field_key, listed, name_key

_CARD_TITLE = re.compile(r"\b(cards?|decks?|karten|cartes|cartas)\b")
_OTHER_TITLE = re.compile(
    r"\b(balanc(e|ing)|stat(istic)?s|analysis|calc(ulation)?s?|summary|totals|notes|ideas|to ?do|change ?log"
    r"|read ?me|instructions|play ?test(s|ers|ing)?|test(s|ers|ing)|feedback|results|credits|settings|config"
    r"|defines|look ?ups?|legend|glossary|budget)\b"
)
# The whole title, since "Old Gods" may well be a kind of card.
_RETIRED_TITLE = re.compile(r"(removed|cut|retired|rejected|unused|old|archived?|deprecated|scrapped)( cards)?")
_CARD_KEYS = {"text", "rules", "rules_text", "card_text", "effect", "ability", "flavor", "flavour", "art", "cost"}


class Table:
    """A sheet that has a header."""

    def __init__(self, title: str, sheet: Sheet, columns: Columns) -> None:
        self.title, self.sheet = title, sheet
        self.words = name_key(title).replace("_", " ").replace("-", " ")
        keys = [field_key(cell) for cell in sheet.header.cells]
        chosen = field_key(columns.get("name", ""))
        self.name_at = next((at for at, key in enumerate(keys) if key and (key == chosen or means("name", key))), None)
        self.keys = {key for at, key in enumerate(keys) if key and at != self.name_at}
        self.has_other_title = bool(_OTHER_TITLE.search(self.words))
        self.has_card_title = bool(_CARD_TITLE.search(self.words)) and not self.has_other_title

    def rank(self, needs_names: bool) -> tuple[bool, ...]:
        """The sheet that ranks highest surely holds cards."""
        has_names = self.name_at is not None
        is_titled = self.has_card_title and (has_names or self.words in ("cards", "deck"))
        return has_names or not needs_names, is_titled, not self.has_other_title, has_names

    @cached_property
    def names(self) -> set[str]:
        at = self.name_at
        cells = (row.cells[at] for row in self.sheet.rows if at is not None and at < len(row.cells))
        return {name_key(cell) for cell in cells if cell}

    @cached_property
    def values(self) -> set[str]:
        cells = {cell for row in self.sheet.rows for at, cell in enumerate(row.cells) if at != self.name_at}
        return set(map(name_key, cells))


def card_tables(tables: Sequence[Table], others: Sequence[str], file: str, found: Findings) -> list[Table]:
    """`others` are the titles of the sheets with no header. Says which sheets were read, and why the rest were not."""
    main = max(tables, key=lambda table: table.rank(found.needs_names))
    names, values = set(main.names), set(main.values)
    reasons = dict.fromkeys(others, "no header")
    for table in tables:
        if table is main:
            continue
        if reason := _why_not(table, main, names, values, found.needs_names):
            reasons[table.title] = reason
        else:
            names |= table.names
            values |= table.values
    read = [table for table in tables if table.title not in reasons]
    if len(read) + len(reasons) > 1:
        titles = listed(quoted(table.title) for table in read)
        left = ", ".join(f"{quoted(title)} ({reason})" for title, reason in reasons.items())
        text = f"read the sheet{'s' if len(read) > 1 else ''} {titles}{f', and not {left}' if left else ''}."
        found.note(file, f"{text} Choose with --sheet.")
    for table in tables:
        if reasons.get(table.title) == "no names":
            found.problems.warn(Place(table.sheet.file), 'This sheet has no "name" column, so it was not read.')
        elif len(read) > 1 and table in read and _RETIRED_TITLE.fullmatch(table.words):
            message = "This sheet was read, but its title says that its cards may be out of the game. See --sheet."
            found.problems.warn(Place(table.sheet.file), message)
    return read


def _why_not(table: Table, main: Table, names: set[str], values: set[str], needs_names: bool) -> str | None:
    """`names` and `values` are those of the sheets that hold cards."""
    is_alike = len(table.keys & main.keys) * 5 >= len(table.keys | main.keys) * 3
    if table.has_other_title and not is_alike:
        return "by its title"
    if table.name_at is None and main.name_at is not None and (needs_names or not (is_alike or table.has_card_title)):
        return "no names"
    if is_alike:
        return None
    if len(table.names & names) * 2 > len(table.names):
        return "the same cards again"
    if table.has_card_title or any(key in _CARD_KEYS or means("count", key) for key in table.keys):
        return None
    if len(table.names & values) * 2 > len(table.names):
        return "a list of values that the cards use"
    if main.has_card_title and not table.keys & main.keys:
        return f"no column like those of {quoted(main.title)}"
    return None
