"""Cards as a template sees them."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.drawing.pictures import PICTURE_SUFFIXES
from cardgen.template.loading import Template
from cardgen.template.sandbox import Record, printed
from cardgen.typeset import markup
from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.model import CardSet
from referee.cards.words import field_key

MAX_STATS = 6
# What designers head these columns before they have heard of our names for them.
OTHER_NAMES = {
    "text": ("rules_text", "card_text", "rules", "effect", "ability", "description"),
    "flavor": ("flavour", "flavor_text", "flavour_text"),
    "art": ("image", "picture", "artwork", "illustration"),
    "type": ("card_type",),
}
_NO_STATS: dict[str, Any] = {}  # One object, so that a box that reads it is worked out once for all such cards.
_STAT = re.compile(r"[+\-−]?(\d{1,3}([./]\d{1,2})?|[X*])[+%]?")


def stand_ins(cards: CardSet, template: Template) -> dict[str, str]:
    """For each field that the template wants and no card has, the cards' own name for it."""
    given = {key for card in cards for key in card.fields}

    def suits(field: str, other: str) -> bool:
        if other not in given or other in template.words:
            return False
        # A column called Image may as well hold notes for the artist.
        values = filter(None, (printed(card.fields.get(other)) for card in cards))
        return field != "art" or all(
            value.lower().endswith(PICTURE_SUFFIXES) and "://" not in value for value in values
        )

    found = {
        field: next((other for other in others if suits(field, other)), "")
        for field, others in OTHER_NAMES.items()
        if field not in given and field in template.reads
    }
    return {field: other for field, other in found.items() if other}


def records(cards: CardSet, stand_ins: Mapping[str, str], extra: Mapping[str, Mapping[str, Any]]) -> dict[str, Record]:
    """By the card's name. `extra` is what a game adds to each card."""
    renamed = {other: field for field, other in stand_ins.items()}
    found: dict[str, Record] = {}
    types: dict[str, int] = {}
    for number, card in enumerate(cards, 1):
        fields = {renamed.get(key, key): _plain(value) for key, value in card.fields.items() if value not in (None, "")}
        stats = [
            (key, value)
            for key, value in fields.items()
            if key not in COMMON_FIELDS and key not in ("type", "cost") and _STAT.fullmatch(printed(value))
        ]
        derived = {
            "card_number": number,
            "card_type_index": types.setdefault(field_key(printed(fields.get("type"))), len(types)),
            "card_stats": dict(stats[:MAX_STATS]) or _NO_STATS,
        }
        found[card.name] = Record({**derived, **fields, "count": card.count, **extra.get(card.name, {})})
    return found


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return markup.plain(value) if isinstance(value, str) else value
