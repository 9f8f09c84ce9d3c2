"""How names are compared, and small pieces of English."""

import unicodedata
from collections.abc import Iterable

_LOOKALIKES = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": "-", "−": "-", "\u200b": None, "\ufeff": None})


def name_key(name: str) -> str:
    """The form in which names match: any case, spacing, apostrophe or accent encoding."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name.translate(_LOOKALIKES))
    return " ".join(name.casefold().split())


def field_key(name: str) -> str:
    """`Attack Power`, `attack-power` and `attack_power` are one field."""
    return name_key(name).replace(" ", "_").replace("-", "_")


def listed(items: Iterable[object], joint: str = "and") -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"
