"""Lengths and named sizes. Every length inside cardgen is in millimetres."""

import math
import re
from functools import lru_cache
from typing import Any, NamedTuple

from referee.cards.problems import quoted, suggest

PT = 25.4 / 72
PX = 25.4 / 300  # A pixel at print resolution, as other card tools measure.
MAX_LENGTH = 5000.0  # A PDF page may be 200 inches long, and no more.
UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": PT, "px": PX}

Size = tuple[float, float]

CARD_SIZES: dict[str, Size] = {
    "standard": (63, 88),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "euro": (59, 92),
    "japanese": (59, 86),
    "mini": (44, 68),
    "mini-american": (41, 63),
    "tarot": (70, 120),
    "square": (70, 70),
    "jumbo": (88.9, 139.7),
}
PAPER_SIZES: dict[str, Size] = {
    "a5": (148, 210),
    "a4": (210, 297),
    "a3": (297, 420),
    "a2": (420, 594),
    "a1": (594, 841),
    "a0": (841, 1189),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}

_TERM = re.compile(r'\s*+([+-]?)\s*+([+-]?(?:\d++\.?\d*+|\.\d++)(?:e[+-]?\d++)?)\s*+(mm|cm|in|pt|px|%|"|)\s*+')


class BadValue(ValueError):
    """A value that cannot be used. Whoever catches it knows the place."""


class Box(NamedTuple):
    """A rectangle; y runs down from the top."""

    x: float
    y: float
    w: float
    h: float

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def placing(self, w: float, h: float, across: float = 0.5, down: float = 0.5) -> "Box":
        """A box of this size, centred in this one unless told otherwise."""
        return Box(self.x + (self.w - w) * across, self.y + (self.h - h) * down, w, h)

    def part(self, shares: "Box") -> "Box":
        """`shares` lies in a box of side 1 as the result lies in this one."""
        return Box(self.x + shares.x * self.w, self.y + shares.y * self.h, shares.w * self.w, shares.h * self.h)

    def shares_of(self, whole: "Box") -> "Box":
        return Box((self.x - whole.x) / whole.w, (self.y - whole.y) / whole.h, self.w / whole.w, self.h / whole.h)

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2


def number(value: object) -> float:
    try:
        result = float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        result = math.nan
    if isinstance(value, bool) or not abs(result) < 1e9:
        raise BadValue(f"expected a number, not {shown(value)}.")
    return result


def length(value: object, whole: float = 0.0, bare: float = 1.0) -> float:
    """Read `4`, `0.25in` or `100% - 8mm`. A percentage is of `whole`; a bare number is in units of `bare`."""
    if isinstance(value, str):
        fixed, unitless, share = _terms(value)
        result = fixed + unitless * bare + share * whole
    else:
        result = number(value) * bare
    if not abs(result) <= MAX_LENGTH:
        raise BadValue(f"{shown(value)} is longer than the limit of {MAX_LENGTH:.0f} mm.")
    return result


@lru_cache(maxsize=4096)
def _terms(text: str) -> tuple[float, float, float]:
    fixed = unitless = share = 0.0
    position, lowered = 0, text.lower()
    while position == 0 or position < len(lowered):
        term = _TERM.match(lowered, position)
        if not term or (position and not term[1]):
            raise BadValue(f"expected a length such as 4, 4mm, 0.25in, 9pt, 75px or 100% - 8, not {shown(text)}.")
        amount = float(term[2]) * (-1 if term[1] == "-" else 1)
        if term[3] == "%":
            share += amount / 100
        elif term[3]:
            fixed += amount * UNITS[term[3]]
        else:
            unitless += amount
        position = term.end()
    return fixed, unitless, share


def size(value: object, names: dict[str, Size] = CARD_SIZES) -> Size:
    """Read `poker`, `poker landscape`, `63x88`, `2.5 x 3.5 in`, `[63, 88]`, or one length for a square."""
    parts: list[Any] = list(value) if isinstance(value, list | tuple) else [value]
    if isinstance(value, str):
        text = value.strip().lower()
        name = text.removesuffix("landscape").strip()
        if name in names:
            width, height = names[name]
            return (height, width) if name != text else (width, height)
        if not re.match(r"[\d.]", text):
            known = ", ".join(names)
            raise BadValue(f"unknown size {shown(value)}.{suggest(name, names)} Use width x height, or: {known}.")
        unit = re.search(r'(mm|cm|in|pt|px|")$', text)
        parts = [side.strip() for side in re.split("[x×]", text)]
        parts = [f"{side}{unit[1]}" if unit and side[-1:].isdigit() else side for side in parts]
    if len(parts) not in (1, 2):
        raise BadValue(f"expected a width and a height, not {shown(value)}.")
    width, height = length(parts[0]), length(parts[-1])
    if min(width, height) < 3:
        raise BadValue(f"{width:g} × {height:g} mm is too small to cut. A bare number means millimetres.")
    return width, height


def shown(value: object) -> str:
    """A value as a message quotes it."""
    text = "" if value is None else str(value)
    if not text:
        return "nothing"
    return quoted(text)
