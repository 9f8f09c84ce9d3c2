"""The functions that a template may call."""

import math
from collections.abc import Callable
from typing import Any

from cardgen.drawing import colors
from cardgen.drawing.units import BadValue, length
from cardgen.typeset import markup

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "mix": colors.mix,
    "lighten": colors.lighten,
    "darken": colors.darken,
    "alpha": colors.alpha,
    "contrast": colors.contrast,
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "tan": lambda degrees: math.tan(math.radians(degrees)),
    "atan2": lambda y, x: math.degrees(math.atan2(y, x)),
    "sqrt": math.sqrt,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
    "abs": abs,
    "mm": length,
    "icon": markup.icon,
    "pick": lambda choices, key: choices[_steady_hash(key) % len(choices)],
    "noise": lambda *keys: _steady_hash(keys) / 2**32,
}


def is_color(text: str) -> bool:
    try:
        colors.color(text)
    except BadValue:
        return False
    return True


def _steady_hash(key: object) -> int:
    from hashlib import blake2s

    return int.from_bytes(blake2s(str(key).encode(errors="replace"), digest_size=4).digest())
