"""Which column of a table is which field: as the user chose, or else by its heading."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from referee.cards.fields import whole_number
from referee.cards.model import COUNT_KEYS, MAX_COPIES
from referee.cards.problems import InputError, Place, quoted
from referee.cards.reading import Findings
from referee.cards.tables.rows import Row, Sheet, column_letters
from referee.cards.words import field_key

MAX_COLUMNS = 200

Columns = Mapping[str, str]
"""By field, the heading or the letter of its column; "" if no column is to be that field."""

NAME_KEYS = ("name", "card_name", "cardname", "title", "card_title", "card")
# Headings that can hardly mean anything else, best first. They match whatever their punctuation.
OTHER_HEADINGS = {
    "name": "name, card name, title, card title, card, nom, nombre, nome, naam, namn, navn, nimi, nazwa, název, "
    "jméno, titel, titre, título, titolo, название, имя, назва, 名前, 名称, カード名, 이름",
    "count": "count, qty, quantity, copies, cnt, card count, card qty, card quantity, card copies, copy count, "
    "deck count, count in deck, copies in deck, number in deck, # in deck, number of copies, no of copies, "
    "num copies, # of copies, # copies, duplication, duplicates, print count, print quantity, anzahl, aantal, antal, "
    "quantité, exemplaires, cantidad, copias, quantidade, quantità, ilość, počet, количество, 枚数, 数量",
    "back": "back, card back, back image, back art, back picture, back file, backside, reverse, verso, rückseite",
}
# These count copies in some files, and in others are a sum of gold or a serial number.
DOUBTFUL_COUNTS = "amount, number, #, num, no, nr, nb, n, times, repeat, frequency, number of cards, # of cards"
_SERIAL_AFTER = 5


def column_fields(sheet: Sheet, rows: Sequence[Row], columns: Columns, found: Findings) -> dict[str, int]:
    """By field, its column, from left to right. `rows` are those that hold cards."""
    own = _own_keys(sheet, found)
    chosen = {field: index for field, name in columns.items() if (index := _column(sheet, own, name)) is not None}
    found.columns += chosen
    found.headings += filter(None, sheet.header.cells)
    unwanted = {*chosen, *(field for field, name in columns.items() if not name)}
    free = {key: index for key, index in own.items() if index not in chosen.values()}
    for key in [key for key in free if key in unwanted or (key in COUNT_KEYS and "count" in unwanted)]:
        found.note(
            sheet.file,
            f"the column {_heading(sheet, free.pop(key))} was not read, because of the columns that you chose.",
        )
    for key in [key for key in free if key.startswith("@template")]:
        found.note(sheet.file, f"the column {_heading(sheet, free.pop(key))} was not read: it names cards.py's HTML.")
    for field in OTHER_HEADINGS:
        if field not in unwanted and field not in free and (guess := _guess(field, free, rows)):
            free[field] = free.pop(guess)
            if guess not in COUNT_KEYS:
                what = "number of copies" if field == "count" else field
                found.note(sheet.file, f"the column {_heading(sheet, free[field])} was read as the {what}.")
    if "count" not in unwanted and "count" not in free:
        _check_doubtful_count(sheet, free, rows, found)
    return dict(sorted((free | chosen).items(), key=lambda pair: pair[1]))


def means(field: str, key: str) -> bool:
    return _bare(key) in _words(OTHER_HEADINGS[field])


def _own_keys(sheet: Sheet, found: Findings) -> dict[str, int]:
    keys = [field_key(cell) for cell in sheet.header.cells]
    place, uses = Place(sheet.file, sheet.header.number), Counter(keys)
    if len(keys) - uses[""] > MAX_COLUMNS:
        raise InputError(f"This table passes the limit of {MAX_COLUMNS} columns.", place)
    own: dict[str, int] = {}
    group, has_groups = "", sum(map(bool, sheet.above)) > 1
    for index, key in enumerate(keys):
        group = field_key("".join(sheet.above[index : index + 1])) or group
        if key and uses[key] > 1 and has_groups and group:
            key = f"{group}_{key}"
            found.note(sheet.file, "where a heading repeats, the one above it was put in front of it.")
        if key in own:
            letters = f"{column_letters(own[key])} and {column_letters(index)}"
            found.problems.error(place.at(key), f"Columns {letters} have the same heading. Rename one.")
        elif key:
            own[key] = index
    if has_groups and all(uses[key] == 1 for key in keys if key):
        above = quoted(", ".join(filter(None, sheet.above)))
        found.note(sheet.file, f"the row above the header, {above}, was not read.")
    return own


def _column(sheet: Sheet, own: Mapping[str, int], name: str) -> int | None:
    """By its heading, or else by its letter in capitals."""
    if field_key(name) in own:
        return own[field_key(name)]
    letters = [column_letters(index) for index in range(min(len(sheet.header.cells) + 1, MAX_COLUMNS))]
    return letters.index(name) if name in letters else None


def _guess(field: str, free: Mapping[str, int], rows: Sequence[Row]) -> str | None:
    usual = {"name": NAME_KEYS, "count": COUNT_KEYS}.get(field, ())
    if key := next((key for key in usual if key in free), None):
        return key
    by_word = {_bare(key): key for key in free}
    for key in (by_word[word] for word in _words(OTHER_HEADINGS[field]) if word in by_word):
        values = _values(rows, free[key])
        if field == "name" or (field == "count" and _are_counts(values)) or (field == "back" and _are_files(values)):
            return key
    return None


def _check_doubtful_count(sheet: Sheet, free: Mapping[str, int], rows: Sequence[Row], found: Findings) -> None:
    for key, index in free.items():
        numbers = [whole_number(value) or 0 for value in _values(rows, index)]
        is_serial = len(numbers) >= _SERIAL_AFTER and all(a < b for a, b in pairwise(numbers))
        is_doubtful = _bare(key) in _words(DOUBTFUL_COUNTS) and _are_counts(_values(rows, index)) and not is_serial
        if (is_doubtful and set(numbers) != {1}) or (means("count", key) and numbers):
            heading = sheet.header.cells[index]
            flag = f"count={heading}" if heading.isalnum() else quoted(f"count={heading}")
            message = (
                f"Each card is printed once. If {quoted(heading)} is the number of copies, pass --column {flag}. "
                "If it is not, pass --column count= to say so."
            )
            found.problems.warn(Place(sheet.file, sheet.header.number, field=key), message)


def _heading(sheet: Sheet, index: int) -> str:
    return quoted(sheet.header.cells[index])


def _bare(heading: str) -> str:
    return "".join(each for each in heading if each.isalnum() or each == "#")


def _words(headings: str) -> list[str]:
    return headings.replace(" ", "").split(",")


def _values(rows: Sequence[Row], index: int) -> list[str]:
    return [row.cells[index] for row in rows if index < len(row.cells) and row.cells[index]]


def _are_counts(values: Sequence[str]) -> bool:
    numbers = [whole_number(value) for value in values]
    return bool(numbers) and all(number is not None and 0 <= number <= MAX_COPIES for number in numbers)


def _are_files(values: Sequence[str]) -> bool:
    return bool(values) and all(value.rpartition(".")[2][:3].isalpha() and "." in value for value in values)
