"""A card file to a CardSet, with the checks that hold for every game."""

import unicodedata
from pathlib import Path
from typing import Any

from referee.cards.fields import Fields
from referee.cards.files import decode, inside, is_workbook, read_bytes
from referee.cards.labels import labelled
from referee.cards.model import COUNT_KEYS, MAX_COPIES, TEXT_KEYS, Card, CardSet
from referee.cards.problems import InputError, Place, Problems, quoted
from referee.cards.words import name_key
from referee.cards.yamlfile import Map, Seq, parse_yaml, read_yaml

MAX_CARDS = 20_000
MAX_COPIES_IN_ALL = 50_000
LONGEST_NAME = 200
LONGEST_TEXT = 10_000

FILE_KEYS = ("format", "game", "title", "template", "board", "print", "cards")
COMMON_FIELDS = ("name", "count", "id", "text", "flavor", "art", "print")
# Excel saves "Unicode Text", which is tab-separated, as .txt.
SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm")

_UNREAD_SUFFIXES = (".ods", ".numbers", ".xlsb")
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"


def read_card_file(path: Path, problems: Problems, allow_outside: bool = False, needs_names: bool = True) -> CardSet:
    """Whatever could be read. The caller adds its game's checks to `problems` and then raises them together."""
    data = _read_data(path, problems)
    if isinstance(data, Seq):
        data = Map({"cards": data}, data.file, data.line)
    if not isinstance(data, Map):
        raise InputError('Expected "cards:" and then a list of cards, such as "- name: Scout".', Place(str(path), 1))
    top = Fields(data, problems)
    top.check_format()
    top.check_keys(FILE_KEYS, warn=True)
    top.section("print")
    if "cards" not in top:
        top.missing("cards", 'a list of cards, such as "- name: Scout"')
    needs_names = needs_names or "game" in top
    return CardSet(
        cards=read_cards(top.get("cards"), top.place("cards"), problems, needs_names) if "cards" in top else (),
        game=top.text("game") or None,
        title=top.text("title"),
        path=path,
        template=top.text("template") or None,
        board=read_board(top, path.parent, allow_outside),
        settings=top.data,
        files=(path,),
    )


def _read_data(path: Path, problems: Problems) -> Any:
    data, suffix = read_bytes(path), path.suffix.lower()
    if suffix in _UNREAD_SUFFIXES or data.startswith(_OLD_OFFICE_MARK):
        message = "This kind of spreadsheet cannot be read. Save it as .xlsx or CSV, with no password."
        raise InputError(message, Place(str(path)))
    if suffix in SPREADSHEET_SUFFIXES or is_workbook(data):
        from referee.cards.spreadsheet import read_spreadsheet

        return read_spreadsheet(data, str(path), problems)
    return parse_yaml(decode(data, str(path)), str(path), problems)


def read_board(top: Fields, folder: Path, allow_outside: bool) -> Map | None:
    """The `board` key of a card file or a record: a file's name, or the board itself."""
    board = top.get("board")
    if board is None or isinstance(board, Map):
        return board
    try:
        return read_board_file(inside(folder, top.text("board"), top.place("board"), allow_outside))
    except InputError as error:
        top.problems.extend(error.problems)
        return None


def read_board_file(path: Path) -> Map:
    board = read_yaml(path)
    if not isinstance(board, Map):
        raise InputError("Expected a board: keys with their values.", Place(str(path), 1))
    return board


def read_cards(entries: Any, place: Place, problems: Problems, needs_names: bool = True) -> tuple[Card, ...]:
    if not isinstance(entries, Seq) or not entries:
        problems.error(place, 'Expected a list of cards, each starting with "- name:".')
        return ()
    if len(entries) > MAX_CARDS:
        raise InputError(f"There are {len(entries):,} cards, and the limit is {MAX_CARDS:,}.", place)
    cards = []
    for entry, entry_place in entries.placed():
        if isinstance(entry, Map):
            cards.append(_read_card(Fields(entry, problems), needs_names))
        elif entry is not None:
            problems.error(entry_place, f'Expected a card, such as "name: Scout", found {quoted(entry)}.')
    if needs_names:
        _check_unique(cards, "name", problems)
        _check_unique(cards, "id", problems)
    if (copies := sum(card.count for card in cards)) > MAX_COPIES_IN_ALL:
        problems.error(place, f"The counts add up to {copies:,}, and the limit is {MAX_COPIES_IN_ALL:,}.")
    return tuple(cards) if needs_names else labelled(cards)


def name_fault(name: str) -> str | None:
    """Why this cannot be the name of a card or a player."""
    if len(name) > LONGEST_NAME:
        return f"A name has at most {LONGEST_NAME} letters, and this has {len(name)}."
    if not name.isprintable() and any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        return "This name holds an invisible control character. Delete it."
    return None if name_key(name) not in ("", "?") else 'A name cannot be blank or "?", which means an unseen card.'


def _read_card(fields: Fields, needs_names: bool) -> Card:
    written = fields.text("name", default=None if needs_names else "")
    name = unicodedata.normalize("NFC", " ".join(written.split()))
    if written and (fault := name_fault(name)):
        fields.error("name", fault)
        name = ""
    fields.card = name or None
    count_key = next((key for key in COUNT_KEYS if key in fields), "count")
    count = fields.integer(count_key, default=1, high=MAX_COPIES)
    if count_key != "count":
        fields.data["count"], fields.data.lines["count"] = fields.data.pop(count_key), fields.data.lines[count_key]
    if "count" in fields:
        fields.data["count"] = count
    for key, value in fields.data.items():
        if isinstance(value, str) and len(value) > LONGEST_TEXT:
            fields.error(key, f"This has {len(value):,} letters, and the limit is {LONGEST_TEXT:,}.")
        elif value is None and ("_" in key or key.endswith(".")):
            # In {text: Draw, then discard} YAML ends the text at the comma, and the rest becomes a key.
            fields.problems.warn(fields.place(key), "This has no value. If it is part of some text, quote that text.")
    if name or needs_names:
        fields.data["name"] = name
    else:
        fields.data.pop("name", None)
    texts = {key: fields.text(key) for key in TEXT_KEYS if key != "name"}
    fields.data.update({key: text for key, text in texts.items() if text})
    return Card(name, count, texts["id"], texts["text"], texts["flavor"], texts["art"], fields.data)


def _check_unique(cards: list[Card], key: str, problems: Problems) -> None:
    first_seen: dict[str, Card] = {}
    for card in cards:
        value = name_key(getattr(card, key))
        if value and (first := first_seen.setdefault(value, card)) is not card:
            hint = "Rename one, or use count for copies." if key == "name" else "Give each card its own."
            where = f"at {first.place().file}:" if first.place().file != card.place().file else "on line "
            problems.error(card.place(key), f"The card {where}{first.place().line} has the same {key}. {hint}")
