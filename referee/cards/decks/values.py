"""A card's fields as deck rules and searches read them: as labels, or as a number."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from referee.cards.fields import whole_number
from referee.cards.model import TEXT_KEYS, Card
from referee.cards.tables.shown import Shown
from referee.cards.words import field_key, name_key
from referee.cards.yamlfile import as_text

_JOINT = re.compile(r"(?<=[^\W\d_])[-_ ]+(?=[^\W\d_])")
# A slash parts Red/Green, but not 1/2 or N/A. Full stops part `Item. Weapon.`, but not `St. Ives`.
_SEPARATOR = re.compile(r"[,;|\n•·]| [-–—/]+ |(?<=[^\W\d])(?<!\b[Nn])/(?=[^\W\d])|\. (?=.{1,200}\.$)")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,15}(\.[0-9]{1,15}|,[0-9]{1,2})([eE][+-]?[0-9]{1,2})?")
_TRUTH = {"yes": "true", "no": "false"}
TICKS = {"true": ("1", "x", "y", "✓", "✔", "☑"), "false": ("0", "n", "-", "☐")}
"""What else a spreadsheet may hold for each. They stay labels of their own, since X may be a cost."""


def value_of(card: Card, field: str) -> Any:
    """`legal.modern` is the key `modern` under `legal`."""
    value: Any = card.fields.get(field)
    if value is None and "." in field:
        value = card.fields
        for step in field.split("."):
            keys = value if isinstance(value, dict) else {}
            value = next((keys[key] for key in keys if field_key(key) == step), None)
    return value


def labels_of(card: Card, field: str) -> dict[str, str]:
    """A value, or the items of a list or of a cell such as `red, green`. Each is given under its `label_key`."""
    value = value_of(card, field)
    if isinstance(value, dict | list):
        items = [as_text(item) for item in value if not isinstance(item, dict | list)]
    elif isinstance(value, str) and field not in TEXT_KEYS:
        items = [item.strip(" \"'") for item in _SEPARATOR.split(value.strip("[]"))]
    else:
        items = [as_text(value)]
    return {label_key(item): item for item in items if item}


def whole_label(card: Card, field: str) -> str:
    """The key of a cell that is not split, for a value such as `Sword, Shield`."""
    value = value_of(card, field)
    return label_key(value) if isinstance(value, str) else ""


@lru_cache(maxsize=4096)
def label_key(text: str) -> str:
    """`SIDE-DECK` and `side deck` are one label, as are `3` and `3.0`, and `yes` and `true`."""
    if (number := whole_number(text)) is not None:
        return str(number)
    key = _JOINT.sub("", name_key(text)).removesuffix(".")
    return _TRUTH.get(key, key)


def number_in(value: object) -> Fraction | None:
    """Exact, so that 0.1 and 0.2 do not pass a limit of 0.3."""
    if (number := whole_number(value)) is not None:
        return Fraction(number)
    text = as_text(value.number if isinstance(value, Shown) and value.number is not None else value).strip()
    return Fraction(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def number_text(number: Fraction | int) -> str:
    return str(number) if number.denominator == 1 else f"{float(number):.4f}".rstrip("0").rstrip(".")
