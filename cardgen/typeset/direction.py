"""Right-to-left text, by the Unicode Bidirectional Algorithm. A level is odd where text runs right to left."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate

CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


def is_mixed(text: str) -> bool:
    """Whether anything in it runs right to left."""
    return not text.isascii() and not _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text))


def levels(text: str, direction: str) -> tuple[list[int], list[int]]:
    """The level of each character, and that of the paragraph that it is in.

    With `auto`, a paragraph runs as its first letter does, and one with no letter as the one before it.
    """
    found: list[int] = []
    bases: list[int] = []
    base = _first_letter(text, 0) if direction == "auto" else int(direction == "rtl")
    for paragraph in text.split("\n"):
        if direction == "auto":
            base = _first_letter(paragraph, base)
        found += [*_resolved(paragraph, base), base]
        bases += [base] * (len(paragraph) + 1)
    return found, bases


def _first_letter(text: str, otherwise: int) -> int:
    isolates = 0
    for kind in map(unicodedata.bidirectional, text):
        if kind in ("LRI", "RLI", "FSI"):
            isolates += 1
        elif kind == "PDI":
            isolates = max(0, isolates - 1)
        elif kind in ("L", "R", "AL") and not isolates:
            return int(kind != "L")
    return otherwise


def _resolved(paragraph: str, base: int) -> list[int]:
    from bidi import get_display  # type: ignore[import-untyped]

    # Only the debug listing has the levels, one for each byte. The package's Python version does not pair brackets.
    listing = get_display(paragraph, base_dir="LR"[base], debug=True).rpartition("\n    levels: [")[2]
    of_bytes = re.findall(r"\d+", listing.partition("]")[0])
    return [int(of_bytes[end - 1]) for end in accumulate(len(character.encode()) for character in paragraph)]


def visual_order(line: Sequence[int]) -> list[int]:
    """The places of a line's pieces from left to right, given their levels."""
    order = list(range(len(line)))
    for level in range(max(line, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or line[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return order
