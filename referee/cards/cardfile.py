"""Card files to a CardSet, with the checks that hold for every game."""

import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any

from referee.cards.fields import Fields
from referee.cards.files import decode, inside, is_workbook, read_bytes
from referee.cards.model import COUNT_KEYS, MAX_COPIES, TEXT_KEYS, Card, CardSet
from referee.cards.problems import InputError, Place, Problems, nearest, quoted
from referee.cards.reading import CHOICE_KEYS, NO_CHOICES, Choices, Findings, stored_choices
from referee.cards.words import counted, field_key, name_key
from referee.cards.yamlfile import Map, Seq, as_text, parse_yaml, read_yaml

MAX_COPIES_IN_ALL = 50_000
MAX_FILES = 100
MAX_BYTES_IN_ALL = 50_000_000
LONGEST_NAME = 200
LONGEST_TEXT = 10_000

FILE_KEYS = (
    *("format", "game", "title", "template", "board", "print", "cards", "partial", "art_folders", "deck_rules"),
    *CHOICE_KEYS,
)
COMMON_FIELDS = ("name", "count", "id", "text", "flavor", "art", "print")
# Excel saves "Unicode Text", which is tab-separated, as .txt.
SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods")

_UNREAD_SUFFIXES = (".numbers", ".xlsb", ".fods")
_SOURCE_ENDINGS = ("/", ".yaml", ".yml", ".json", ".pdf", ".xls", *SPREADSHEET_SUFFIXES, *_UNREAD_SUFFIXES)
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"
# What a download that went wrong leaves under a table's name. Each would read as a table of one column.
_FAILED_DOWNLOADS = {
    (b"version https://git-lfs.",): "This is only Git LFS's pointer to the real file. Run git lfs pull.",
    (b"<!doctype html", b"<html", b"<?xml"): "This is a web page or XML. Download the table as .xlsx, .ods or CSV.",
}
_EXPECTED_CARDS = 'a list of cards, such as "- name: Scout"'

OtherReader = Callable[[Path, Problems], CardSet | None]
"""Reads a source that is not a card file, such as a folder of pictures. None if the path is not one of those."""


def read_card_file(path: Path, problems: Problems, allow_outside: bool = False) -> CardSet:
    """Whatever could be read. The caller adds its game's checks to `problems` and then raises them together."""
    return CardReader(problems, allow_outside).read([path])


class CardReader:
    """Reads the sources of one run, and the files that they name."""

    def __init__(
        self,
        problems: Problems,
        allow_outside: bool = False,
        needs_names: bool = True,
        choices: Choices = NO_CHOICES,
        read_other: OtherReader | None = None,
    ) -> None:
        """`choices` are the user's, and override those that a file stores. A game always needs names."""
        self.problems, self.allow_outside, self.choices, self.read_other = problems, allow_outside, choices, read_other
        self.found = Findings(problems, needs_names)
        self.open_files: list[Path] = []
        self.file_count = self.byte_count = 0

    def read(self, paths: Sequence[Path]) -> CardSet:
        with self.found.checking(self.choices, Place("--sheet"), Place("--column")):
            parts = [self.source(path, NO_CHOICES) for path in paths]
        lead = max(parts, key=lambda part: (bool(part.template or part.game), bool(part.settings)))
        cards = self.joined(lead, parts) if len(parts) > 1 else lead
        place = cards.settings.place("cards") if cards.settings else Place(str(cards.path))
        checked = _checked_together(cards.cards, place, self.found)
        columns = frozenset(map(field_key, self.found.headings))
        cards = replace(cards, cards=checked, notes=(*self.found.notes, *cards.notes), columns=columns)
        if cards.deck_rules and (cards.cards or cards.is_partial):
            from referee.cards.decks.rulefile import checked_rules

            return checked_rules(cards, self.problems, has_game=self.found.needs_names)
        return cards

    def source(self, path: Path, stored: Choices) -> CardSet:
        place = Place(str(path))
        self.file_count += 1
        if self.file_count > MAX_FILES:
            raise InputError(f"One run reads at most {MAX_FILES} sources.", place)
        if self.read_other and (cards := self.read_other(path, self.problems)):
            self.found.add_cards(len(cards.cards), place)
            return cards
        data, suffix, choices = read_bytes(path), path.suffix.lower(), self.choices.over(stored)
        self.byte_count += len(data)
        if self.byte_count > MAX_BYTES_IN_ALL:
            raise InputError(f"The card files together pass the limit of {MAX_BYTES_IN_ALL / 1e6:g} MB.", place)
        if suffix in _UNREAD_SUFFIXES or data.startswith(_OLD_OFFICE_MARK):
            message = "This kind of spreadsheet cannot be read. Save it as .xlsx, .ods or CSV, with no password."
            raise InputError(message, place)
        for marks, message in _FAILED_DOWNLOADS.items():
            if data[:1000].lstrip(b"\xef\xbb\xbf \t\r\n").lower().startswith(marks):
                raise InputError(message, place)
        if suffix in SPREADSHEET_SUFFIXES or is_workbook(data):
            from referee.cards.tables.spreadsheet import read_spreadsheet

            rows = read_spreadsheet(data, str(path), choices, self.found)
            return CardSet(tuple(_read_card(Fields(row, self.problems)) for row in rows), path=path, files=(path,))
        text = self.text(data, str(path), choices.encoding)
        if path.resolve() in self.open_files:
            raise InputError("This file names itself as a source of cards.", place)
        self.open_files.append(path.resolve())
        cards = self.card_file(parse_yaml(text, str(path), self.problems), path, stored)
        self.open_files.pop()
        return cards

    def card_file(self, data: Any, path: Path, stored: Choices) -> CardSet:
        if isinstance(data, Seq):
            data = Map({"cards": data}, data.file, data.line)
        if not isinstance(data, Map):
            raise InputError(f'Expected "cards:" and then {_EXPECTED_CARDS}.', Place(str(path), 1))
        top = Fields(data, self.problems)
        top.check_format()
        top.check_keys(FILE_KEYS, warn=True)
        top.section("print")
        self.found.needs_names |= "game" in top
        own = CardSet(
            cards=(),
            game=top.text("game") or None,
            title=top.text("title"),
            path=path,
            template=top.text("template") or None,
            board=read_board(top, path.parent, self.allow_outside),
            deck_rules=_deck_rules(top),
            settings=top.data,
            art_folders=self.art_folders(top, path.parent),
            files=(path,),
            is_partial=top.flag("partial"),
        )
        entries = top.get("cards")
        if own.is_partial and entries == []:
            return own
        if entries is None:
            top.missing("cards", _EXPECTED_CARDS)
            return own
        if isinstance(entries, str):
            entries = Map({"from": entries}, data.file, top.place("cards").line)
        if _is_source(entries):
            entries = Seq([entries], data.file, top.place("cards").line)
        if not isinstance(entries, Seq) or not any(map(_is_source, entries)):
            for key in (key for key in CHOICE_KEYS if key in top):
                self.problems.warn(top.place(key), "This key means nothing unless `cards` names a spreadsheet.")
            return replace(own, cards=_read_list(entries, top.place("cards"), self.found))
        return self.joined(own, list(self.parts(entries, top, path, stored)))

    def parts(self, entries: Seq, top: Fields, path: Path, stored: Choices) -> Iterator[CardSet]:
        """A set for each entry of a list that names files."""
        shared = stored_choices(top)
        with self.checking(shared.without(stored), top):
            for entry, place in entries.placed():
                if _is_source(entry):
                    yield self.named_source(entry, place, path.parent, stored, shared)
                else:
                    yield CardSet(_read_list(Seq([entry], place.file, place.line), place, self.found), path=path)

    def named_source(self, entry: Map | str, place: Place, folder: Path, stored: Choices, shared: Choices) -> CardSet:
        """`stored` comes from a file that names this one, and `shared` from the top of this one."""
        keys = Fields(entry if isinstance(entry, Map) else Map({"from": entry}, place.file, place.line), self.problems)
        keys.check_keys(("from", *CHOICE_KEYS))
        name, own = keys.text("from"), stored_choices(keys)
        if not self.read_other and name.lower().endswith(("/", ".pdf")):
            raise InputError("Finished pictures of cards can only be printed, with cardgen.", place)
        with self.checking(own.without(stored), keys):
            return self.source(inside(folder, name, place, self.allow_outside), stored.over(own).over(shared))

    def text(self, data: bytes, file: str, encoding: str) -> str:
        if not encoding and data.decode(errors="ignore").encode() == data:
            return decode(data, file)
        from referee.cards.encodings import decode_cards

        return decode_cards(data, file, encoding, self.found)

    def joined(self, lead: CardSet, parts: Sequence[CardSet]) -> CardSet:
        from referee.cards.joining import joined

        return joined(lead, parts, self.problems)

    def checking(self, stored: Choices, keys: Fields) -> AbstractContextManager[None]:
        return self.found.checking(stored.without(self.choices), keys.place("sheets"), keys.place("columns"))

    def art_folders(self, top: Fields, folder: Path) -> tuple[Path, ...]:
        found = []
        for name, place in top.items("art_folders").placed():
            found.append(inside(folder, as_text(name), place.at("art_folders"), self.allow_outside))
            if not os.path.isdir(found[-1]):  # noqa: PTH112 (Path.is_dir raises on a name that is too long.)
                self.problems.warn(place.at("art_folders"), f"There is no folder {quoted(name)}.")
        return tuple(found)


def _deck_rules(top: Fields) -> Map | None:
    rules = top.get("deck_rules")
    if not isinstance(rules, Map | None):
        from referee.cards.decks.rulefile import holds_rules

        report = top.problems.error if holds_rules(rules) else top.problems.warn
        report(top.place("deck_rules"), 'This is not read. Expected "rules:" here, and below that a list of rules.')
    return rules if isinstance(rules, Map) and rules else None


def _is_source(entry: Any) -> bool:
    """`deck.xlsx`, `fronts/` or `{from: deck.xlsx}`. A card may have a field called `from`, too."""
    if not isinstance(entry, Map):
        return isinstance(entry, str) and entry.lower().endswith(_SOURCE_ENDINGS)
    name = entry.get("from")
    return isinstance(name, str) and "name" not in entry and (_is_source(name) or set(entry) <= {"from", *CHOICE_KEYS})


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
    """The checked cards of a list that is already in memory."""
    found = Findings(problems, needs_names)
    return _checked_together(_read_list(entries, place, found), place, found)


def _read_list(entries: Any, place: Place, found: Findings) -> tuple[Card, ...]:
    if not isinstance(entries, Seq) or not entries:
        message = (
            'Expected a list of cards, each starting with "- name:", or a spreadsheet, such as "cards: deck.xlsx".'
        )
        found.problems.error(place, message)
        return ()
    found.add_cards(len(entries), place)
    cards = []
    for entry, entry_place in entries.placed():
        if isinstance(entry, Map):
            cards.append(_read_card(Fields(entry, found.problems)))
        elif entry is not None:
            found.problems.error(entry_place, f'Expected a card, such as "name: Scout", found {quoted(entry)}.')
    return tuple(cards)


def _checked_together(cards: tuple[Card, ...], place: Place, found: Findings) -> tuple[Card, ...]:
    problems, nameless = found.problems, [card for card in cards if "name" not in card.fields]
    if (copies := sum(card.count for card in cards)) > MAX_COPIES_IN_ALL:
        problems.error(place, f"The counts add up to {copies:,}, and the limit is {MAX_COPIES_IN_ALL:,}.")
    if found.needs_names:
        for card in nameless:
            Fields(card.fields, problems).missing("name", "some text")
        _check_unique(cards, "name", problems)
        _check_unique(cards, "id", problems)
        return cards
    first_with = {key: card for card in reversed(nameless) for key in card.fields}
    for key, card in first_with.items():
        if sorted(key) == sorted("name") or (len(nameless) < len(cards) and nearest(key, ["name"], cutoff=0.7)):
            problems.warn(Place(card.fields.file, card.place(key).line, field=key), 'Is this meant to be "name"?')
    if 0 < len(nameless) < len(cards) and (rows := [card for card in nameless if card.count]):
        found.note(str(rows[0].place()), f"this card has no name ({counted(len(rows), 'card')} in all).")
    names = Counter(name_key(card.name) for card in cards if card.name)
    if twin := next((card for card in cards if names[name_key(card.name)] > 1), None):
        repeated = counted(sum(count > 1 for count in names.values()), "name")
        found.note(twin.fields.file, f"{quoted(twin.name)} names more than one card ({repeated} in all).")
    from referee.cards.labels import labelled

    return labelled(cards)


def name_fault(name: str) -> str | None:
    """Why this cannot be the name of a card or a player."""
    if len(name) > LONGEST_NAME:
        return f"A name has at most {LONGEST_NAME} characters, and this has {len(name)}."
    if not name.isprintable() and any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        return "This name holds an invisible control character. Delete it."
    return None if name_key(name) not in ("", "?") else 'A name cannot be blank or "?", which means an unseen card.'


def _read_card(fields: Fields) -> Card:
    written = fields.text("name")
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
    previous = ""
    for key, value in fields.data.items():
        if isinstance(value, str) and len(value) > LONGEST_TEXT:
            fields.error(key, f"This has {len(value):,} characters, and the limit is {LONGEST_TEXT:,}.")
        elif value is None and ("_" in key or key.endswith(".") or _follows_text(fields.data, key, previous)):
            # In {text: Draw, then discard} YAML ends the text at the comma, and the rest becomes a key.
            fields.problems.warn(fields.place(key), "This has no value. If it is part of some text, quote that text.")
        previous = key
    if written:
        fields.data["name"] = name
    else:
        fields.data.pop("name", None)
    texts = {key: fields.text(key) for key in TEXT_KEYS if key != "name"}
    fields.data.update({key: text for key, text in texts.items() if text != fields.data.get(key) and text})
    return Card(name, count, texts["id"], texts["text"], texts["flavor"], texts["art"], fields.data)


def _follows_text(card: Map, key: str, previous: str) -> bool:
    """On one line, and not a field that is merely left empty."""
    is_usual = key in (*COMMON_FIELDS, "type", "cost")
    return not is_usual and isinstance(card.get(previous), str) and card.lines[previous] == card.lines[key]


def _check_unique(cards: Sequence[Card], key: str, problems: Problems) -> None:
    first_seen: dict[str, Card] = {}
    for card in cards:
        value = name_key(getattr(card, key))
        if value and (first := first_seen.setdefault(value, card)) is not card:
            hint = "Rename one, or use count for copies." if key == "name" else "Give each card its own."
            where = f"at {first.place().file}:" if first.place().file != card.place().file else "on line "
            problems.error(card.place(key), f"The card {where}{first.place().line} has the same {key}. {hint}")
