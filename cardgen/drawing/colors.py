"""Colours, gradients, and the colour helpers that templates call."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor

from cardgen.drawing.paths import Matrix
from cardgen.drawing.units import BadValue, number, shown
from referee.cards.problems import suggest


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    def times(self, other: "Color") -> "Color":
        return Color(*(mine * theirs for mine, theirs in zip(self, other, strict=True)))

    def hex(self) -> str:
        channels = self if self.alpha < 1 else self[:3]
        return "#" + "".join(f"{round(255 * min(1, max(0, channel))):02x}" for channel in channels)


class Gradient(NamedTuple):
    radial: bool
    colors: tuple[Color, ...]
    stops: tuple[float, ...]
    angle: float
    space: Matrix | None = None  # Places a gradient that runs from -1 to 1. Without one, it spans its shape.
    focus: tuple[float, float, float] = (0, 0, 0)  # The circle that a radial gradient starts from.


Paint = Color | Gradient
BLACK, WHITE = Color(0, 0, 0), Color(1, 1, 1)
GRADIENT_KEYS = ("linear", "radial", "stops", "angle")


def colors_of(paint: Paint) -> tuple[Color, ...]:
    return paint.colors if isinstance(paint, Gradient) else (paint,)


def color(value: object) -> Color:
    if not isinstance(value, str):
        raise BadValue(f'expected a colour such as "#c0392b" (in quotes) or navy, not {shown(value)}.')
    return _named(value.strip().lower())


@lru_cache(maxsize=4096)
def _named(text: str) -> Color:
    if text in ("none", "transparent"):
        return Color(1, 1, 1, 0)
    try:
        return Color(*(min(channel, 255) / 255 for channel in ImageColor.getrgb(text)))
    except ValueError:
        hint = suggest(text, ImageColor.colormap)
        raise BadValue(f'expected a colour such as "#c0392b" or navy, not {shown(text)}.{hint}') from None


def paint(value: object) -> Paint | None:
    """A colour or a gradient; None where nothing would show."""
    if not isinstance(value, Mapping):
        plain = color(value)
        return plain if plain.alpha else None
    for key in value:
        if key not in GRADIENT_KEYS:
            raise BadValue(f"a gradient has no key {shown(key)}.{suggest(str(key), GRADIENT_KEYS)}")
    listed = value.get("linear", value.get("radial"))
    if not isinstance(listed, list | tuple) or not 2 <= len(listed) <= 32:
        raise BadValue("a gradient needs `linear` or `radial` with a list of 2 to 32 colours.")
    given = value.get("stops", [index / (len(listed) - 1) for index in range(len(listed))])
    stops = [number(stop) for stop in given] if isinstance(given, list | tuple) else []
    if len(stops) != len(listed) or stops != sorted(stops) or stops[0] < 0 or stops[-1] > 1:
        raise BadValue("`stops` needs one number for each colour, rising from 0 to 1.")
    return Gradient("radial" in value, tuple(map(color, listed)), tuple(stops), number(value.get("angle", 90)))


def recoloring(value: object) -> tuple[tuple[Color, Color], ...]:
    """`{old colour: new colour}`, as pairs."""
    if not isinstance(value, Mapping):
        raise BadValue(f'expected old and new colours, such as {{black: "#c0392b"}}, not {shown(value)}.')
    return tuple((color(old), color(new)) for old, new in value.items())


def mix(first: str, second: str, share: float = 0.5) -> str:
    return color(first).mixed(color(second), number(share)).hex()


def lighten(base: str, share: float = 0.3) -> str:
    return mix(base, "white", share)


def darken(base: str, share: float = 0.3) -> str:
    return mix(base, "black", share)


def alpha(base: str, opacity: float) -> str:
    return color(base)._replace(alpha=number(opacity)).hex()


def contrast(background: str, dark: str = "#111111", light: str = "#ffffff") -> str:
    return dark if color(background).lightness > 0.58 else light
