"""Cards as a template sees them."""

import re
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

from cardgen.layout.columns import Columns
from cardgen.template.sandbox import Record, printed
from cardgen.typeset import markup
from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.model import CardSet
from referee.cards.tables.shown import Run, Shown
from referee.cards.words import field_key

MAX_STATS = 6
MAX_TILE_TEXT = 24
# What only some cards get.
DERIVED = {"card_details", "card_pictures", "card_face", "card_back", "card_back_text"}
DERIVED |= {"card_color", "card_icon", "card_symbol", "card_heading", "card_tiles"}
_NO_STATS: dict[str, Any] = {}  # One object, so that a box that reads it is worked out once for all such cards.
_NOTHING = ("-", "–", "—", "n/a")
_STAT = re.compile(r"[+\-−]?(\d{1,3}([./]\d{1,2})?|[X*])[+%]?")


class _ShownNumber:
    """A cell such as `$5`, which prints as the sheet shows it and calculates as its number."""

    text = ""

    def __str__(self) -> str:
        return self.text


class _ShownInt(_ShownNumber, int):
    pass


class _ShownFloat(_ShownNumber, float):
    pass


def records(cards: CardSet, columns: Columns, extra: Mapping[str, Mapping[str, Any]]) -> dict[str, Record]:
    """By the card's name. `extra` is what a game adds to each card."""
    renamed = columns.renamed
    spoken_for = {*COMMON_FIELDS, "type", "cost", *columns.hidden, *columns.amounts.values()}
    spoken_for |= set(columns.roles.values()) - set(columns.details)
    found: dict[str, Record] = {}
    groups: dict[str, int] = {}
    sheets = {file: _sheet(file) for file in {card.fields.file for card in cards}}
    for number, card in enumerate(cards, 1):
        given = ((renamed.get(key, key), value) for key, value in card.fields.items() if value not in (None, ""))
        fields = {key: _value(key, value) for key, value in given}
        stats = [key for key, value in fields.items() if key not in spoken_for and _STAT.fullmatch(printed(value))]
        tiles = _tiles(fields, columns)
        stats = [] if tiles else stats
        derived: dict[str, Any] = {
            "card_number": number,
            "card_sheet": sheets[card.fields.file],
            "card_type_index": groups.setdefault(field_key(printed(fields.get(columns.group))), len(groups)),
            "card_stats": {key: fields[key] for key in stats[:MAX_STATS]} or _NO_STATS,
        }
        derived |= {name: fields[key] for name, key in columns.roles.items() if key in fields}
        if "name" not in fields:
            derived["card_heading"] = fields.get("type") or " ".join([*tiles.values()][:2]).strip()
        if tiles:
            derived["card_tiles"] = tiles
        elif details := _details({key: fields[key] for key in fields if key not in stats[:MAX_STATS]}, columns):
            derived["card_details"] = details
        if columns.art_is_words:
            fields.pop("art", None)
        pictures = [fields[key] for key in columns.pictures if key in fields]
        if pictures and "art" not in fields and "card_symbol" not in derived:
            derived["card_symbol"] = pictures.pop(0)
        if pictures:
            derived["card_pictures"] = pictures
        found[card.name] = Record({**derived, **fields, "count": card.count, **extra.get(card.name, {})})
        found[card.name].label = card.name
    return found


def _sheet(file: str) -> str:
    """`file` is as messages give it: `deck.xlsx[Friends]`, or `units.csv`."""
    title = re.search(r"\[([^][]*)\]$", file)
    return markup.plain(title[1] if title else PureWindowsPath(file).stem)


def _tiles(fields: Mapping[str, Any], columns: Columns) -> dict[str, str]:
    """The values of a card that has nothing else, if they are few and short."""
    values = {} if fields.keys() & {"name", "text", "flavor"} else _details(fields, columns)
    return values if len(values) <= MAX_STATS and all(len(text) <= MAX_TILE_TEXT for text in values.values()) else {}


def _details(fields: Mapping[str, Any], columns: Columns) -> dict[str, str]:
    """Labels, and the words that go with them. A ticked box, or a cell that repeats its heading, is a label alone."""
    details: dict[str, str] = {}
    stems = {amount: amount.rpartition("_")[0] for amount in columns.amounts.values()}
    for key, value in fields.items():
        if key not in columns.details or value is False or printed(value).lower() in _NOTHING:
            continue
        text = PureWindowsPath(printed(value)).stem if key in columns.lost_pictures else printed(value)
        label = key
        if amount := columns.amounts.get(key):
            label, text = stems[amount], " × ".join(filter(None, [printed(fields.get(amount)), text.replace("_", " ")]))
        elif key in stems:
            label = stems[key]
        elif value is True or field_key(text) == key:
            text = ""
        label = re.sub(r"(?<=[a-z]{2})(?=\d+$)", " ", label).replace("_", " ")
        details[label] = max(text, details.get(label, ""), key=len)
    return details


def _value(key: str, value: Any) -> Any:
    if not isinstance(value, Shown):
        return _plain(value)
    if value.number is not None:
        number = _ShownInt(value.number) if value.number % 1 == 0 else _ShownFloat(value.number)
        number.text = markup.plain(str(value))
        return number
    # A cell that is bold throughout is often just the sheet's own look, and templates compare such values.
    if len(value.runs) > 1 or (value.runs and key in ("text", "flavor")):
        return "".join(map(_emphasised, value.runs))
    return markup.plain(str(value))


def _emphasised(run: Run) -> str:
    text = markup.italic(markup.plain(run.text)) if run.italic else markup.plain(run.text)
    return markup.bold(text) if run.bold else text


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return markup.plain(value) if isinstance(value, str) else value
