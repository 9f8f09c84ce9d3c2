"""Measured words, wrapped to a width, shrunk to fit, and set as runs."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen.drawing.assets import Icon
from cardgen.drawing.colors import Color
from cardgen.drawing.marks import Mark, Stroke, Text
from cardgen.drawing.runs import Run
from cardgen.drawing.units import PT, Box
from cardgen.typeset.fonts import Family, Font

DEFAULT_SIZE = 9 * PT
READABLE_SIZE = 6 * PT
SHRINK_STEP = 0.97
ALIGNMENT = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_ICON_SIZE = 1.05
_SLACK = 1e-6


class Style(NamedTuple):
    family: Family
    bold: bool
    italic: bool
    color: Color
    spacing: float


class Part(NamedTuple):
    """Letters in one font, or an icon. Widths are shares of the font size."""

    text: str
    font: Font | Icon
    color: Color
    width: float
    fault: str = ""  # Why this is only a gap where a letter should be.


@dataclass(slots=True)
class Word:
    parts: tuple[Part, ...] = ()
    width: float = 0.0
    space: Part | None = None  # What follows it, unless the line ends here.
    ends_line: bool = False


class Line(NamedTuple):
    words: list[Word]
    width: float


class Paragraph:
    def __init__(self, words: list[Word], bullet: list[Word], style: Style, values: dict[str, Any]) -> None:
        self.words, self._bullet, self._style, self._values = words, bullet, style, values
        self.size: float = values.get("size", DEFAULT_SIZE)
        self.min_size: float = min(self.size, values.get("min_size", READABLE_SIZE))
        self._leading: float = values.get("leading", 1.2)
        self._gap: float = values.get("paragraph_gap", 0.25)
        self._wrapped: tuple[object, list[Line]] = None, []  # A stack measures a paragraph and then draws it.
        self._indent = max(1.0, sum(word.width for word in bullet) + 0.45) if bullet else 0.0

    @property
    def fault(self) -> str:
        """What is wrong with the first letter that cannot be set, if there is one."""
        words = [*self._bullet, *self.words]
        return next((part.fault for word in words for part in word.parts if part.fault), "")

    def lines(self, width: float, size: float) -> list[Line]:
        if self._wrapped[0] != (width, size):
            self._wrapped = (width, size), self._wrap(width, size)
        return self._wrapped[1]

    def _wrap(self, width: float, size: float) -> list[Line]:
        room = width / size - self._indent + _SLACK if self._values.get("wrap", True) else float("inf")
        lines: list[Line] = []
        words: list[Word] = []
        used = space = 0.0
        for word in self.words:
            if words and (words[-1].ends_line or used + space + word.width > room):
                lines.append(Line(words, used))
                words, used, space = [], 0.0, 0.0
            words.append(word)
            used += space + word.width
            space = word.space.width if word.space else 0.0
        return [*lines, Line(words, used)]

    def extent(self, lines: list[Line], size: float) -> tuple[float, float]:
        breaks = sum(line.words[-1].ends_line for line in lines[:-1])
        width = max([line.width for line in lines]) + self._indent
        return width * size, (1 + (len(lines) - 1) * self._leading + breaks * self._gap) * size

    def fit(self, box: Box, size: float) -> tuple[list[Line], float, str | None]:
        """The lines at the largest size that fits, that size, and what is wrong if even the smallest does not."""
        while True:
            lines = self.lines(box.w, size)
            width, height = self.extent(lines, size)
            if width <= box.w + 0.01 and height <= box.h + 0.01:
                return lines, size, None
            if size <= self.min_size:
                way, needed, room = ("wide", width, box.w) if width > box.w + 0.01 else ("tall", height, box.h)
                return lines, size, f"at {size / PT:.3g} pt it is {needed:.1f} mm {way}, and the box is {room:.1f} mm"
            size = max(self.min_size, size * SHRINK_STEP)

    def marks(self, lines: list[Line], size: float, box: Box, label: str) -> list[Mark]:
        values, style = self._values, self._style
        font = style.family.font(style.bold, style.italic)
        cap = font.cap_height
        top = box.y + max(0.0, box.h - self.extent(lines, size)[1]) * ALIGNMENT[values.get("valign", "top")]
        baseline = top + size * (1 + cap) / 2
        text = Text([], halo(values), label)
        icons: list[Mark] = []

        def put(words: list[Word], x: float) -> None:
            for part in _joined(words):
                if isinstance(part.font, Icon):
                    center = Box(x, baseline - cap * size, part.width * size, cap * size)
                    icons.extend(part.font.marks(center.placing(*[_ICON_SIZE * size] * 2), part.color, text.outline))
                else:
                    text.runs.append(Run(x, baseline, part.text, part.font, size, part.color, style.spacing * size))
                x += part.width * size

        if self._bullet:
            put(self._bullet, box.x)
        for line in lines:
            spare = box.w - (line.width + self._indent - style.spacing) * size
            left = box.x + self._indent * size + spare * ALIGNMENT[values.get("align", "left")]
            put(line.words, left)
            baseline += (self._leading + self._gap * line.words[-1].ends_line) * size
        return [text, *icons]


def _joined(words: list[Word]) -> list[Part]:
    """A line's parts, with neighbours of one font and colour made one."""
    joined: list[Part] = []
    text, width = "", 0.0
    first: Part | None = None
    for word in words:
        for part in (*word.parts, word.space) if word.space and word is not words[-1] else word.parts:
            if first and (part.font is not first.font or part.color != first.color or type(part.font) is Icon):
                joined.append(Part(text, first.font, first.color, width))
                first, text, width = None, "", 0.0
            first = first or part
            text += part.text
            width += part.width
    return [*joined, Part(text, first.font, first.color, width)] if first else joined


def halo(values: dict[str, Any]) -> Stroke | None:
    color = values.get("outline")
    # Half of a stroke lies under the letter.
    return Stroke(color, 2 * values.get("outline_width", 0.25), round=True) if color and color.alpha else None
