"""How names are compared, and small pieces of English."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_LOOKALIKES = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": "-", "−": "-", "\u200b": None, "\ufeff": None})


def name_key(name: str) -> str:
    """The form in which names match: any case, spacing, apostrophe or accent encoding."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name.translate(_LOOKALIKES))
    return " ".join(name.casefold().split())


@lru_cache(maxsize=1024)
def field_key(name: str) -> str:
    """`Attack Power`, `attack-power` and `attack_power` are one field."""
    return name_key(name).replace(" ", "_").replace("-", "_")


def listed(items: Iterable[object], joint: str = "and") -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def some(items: Sequence[object], all_up_to: int = 4, first: int = 3) -> str:
    """A short list whole, and a longer one as `a, b, c and 9 more`."""
    return listed(items if len(items) <= all_up_to else [*items[:first], f"{len(items) - first:,} more"])


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def lines_named(numbers: Iterable[int | None]) -> str:
    """`line 4`, or `lines 4-9 and 12`."""
    ordered = sorted({number for number in numbers if number})
    runs: list[list[int]] = []
    for number in ordered:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts: list[object] = []
    for run in runs:
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return f"{'line' if len(ordered) == 1 else 'lines'} {listed(parts if len(parts) <= 12 else [*parts[:12], 'more'])}"
