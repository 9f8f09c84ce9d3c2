"""Shaped words, wrapped to a width, shrunk to fit, and set as runs."""

from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.assets import Icon
from cardgen.drawing.marks import Mark, Shape, Stroke, Text
from cardgen.drawing.runs import Run
from cardgen.drawing.units import PT, Box
from cardgen.typeset import colored
from cardgen.typeset.direction import visual_order
from cardgen.typeset.fonts import DEFAULT_FONT, Fonts
from cardgen.typeset.words import Part, Style

DEFAULT_SIZE = 9 * PT
READABLE_SIZE = 6 * PT
SHRINK_STEP = 0.97
ALIGNMENT = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "justify": 0.5, "right": 1.0, "bottom": 1.0}
_ICON_SIZE = 1.05
_SLACK = 1e-6
_PEN, _LEVEL = attrgetter("pen"), attrgetter("level")


@dataclass(slots=True)
class Word:
    parts: tuple[Part, ...] = ()
    width: float = 0.0
    space: Part | None = None  # What follows it, unless the line ends here.
    ends_line: bool = False
    is_rtl: bool = False  # Its paragraph runs right to left.


class Line(NamedTuple):
    words: list[Word]
    width: float


class Block(NamedTuple):
    """A paragraph wrapped at one font size, and the room that it then takes."""

    lines: list[Line]
    size: float
    width: float
    height: float


class Paragraph:
    def __init__(
        self, words: list[Word], bullet: list[Word], style: Style, fonts: Fonts, values: dict[str, Any]
    ) -> None:
        self.words, self._bullet, self._values = words, bullet, values
        self._style, self._fonts = style, fonts
        self.size: float = values.get("size", DEFAULT_SIZE)
        self.min_size: float = min(self.size, values.get("min_size", READABLE_SIZE))
        self._leading: float = values.get("leading", 1.2)
        self._gap: float = values.get("paragraph_gap", 0.25)
        self._wrapped: tuple[object, Block] | None = None  # A stack measures a paragraph and then draws it.
        self._indent = max(1.0, sum(word.width for word in bullet) + 0.45) if bullet else 0.0

    @property
    def fault(self) -> str:
        """What is wrong with the first letter that cannot be set, if there is one."""
        for word in (*self._bullet, *self.words):
            for part in word.parts:
                if part.fault:
                    return part.fault
        return ""

    def _block(self, width: float, size: float) -> Block:
        if self._wrapped is None or self._wrapped[0] != (width, size):
            lines = self._wrap(width, size)
            breaks = sum(line.words[-1].ends_line for line in lines[:-1])
            widest = max([line.width for line in lines]) + self._indent
            height = 1 + (len(lines) - 1) * self._leading + breaks * self._gap
            self._wrapped = (width, size), Block(lines, size, widest * size, height * size)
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

    def fit(self, box: Box, size: float) -> tuple[Block, str | None]:
        """The lines at the largest size that fits, and what is wrong if even the smallest does not."""
        while True:
            block = self._block(box.w, size)
            width, height = block.width, block.height
            if width <= box.w + 0.01 and height <= box.h + 0.01:
                return block, None
            if size <= self.min_size:
                way, needed, room = ("wide", width, box.w) if width > box.w + 0.01 else ("tall", height, box.h)
                return block, f"at {size / PT:.3g} pt it is {needed:.1f} mm {way}, and the box is {room:.1f} mm"
            size = max(self.min_size, size * SHRINK_STEP)

    def marks(self, block: Block, box: Box, label: str) -> list[Mark]:
        values, style, lines, size = self._values, self._style, block.lines, block.size
        top = box.y + max(0.0, box.h - block.height) * ALIGNMENT[values.get("valign", "top")]
        baseline = top + size * (1 + style.font(style.family).cap_height) / 2
        text = Text([], halo(values), label)
        others: list[Mark] = []
        bullet_is_right = self.words[0].is_rtl
        if self._bullet:
            parts = _parts(self._bullet)
            x = box.x + box.w - sum(part.width for part in parts) * size if bullet_is_right else box.x
            others += self._put(parts, x, baseline, size, text)
        left = box.x if bullet_is_right else box.x + self._indent * size
        for line in lines:
            last = line.words[-1]
            spare = box.w - (line.width + self._indent - style.spacing) * size
            words, align = line.words, values.get("align")
            if align == "justify" and not last.ends_line and line is not lines[-1] and len(words) > 1:
                words, spare = _justified(words, spare / size), 0.0
            if align in (None, "justify"):
                align = "right" if last.is_rtl else "left"
            others += self._put(_parts(words), left + spare * ALIGNMENT[align], baseline, size, text)
            baseline += (self._leading + self._gap * last.ends_line) * size
        return [text, *others]

    def runs(self, x: float, baseline: float, size: float) -> list[Run]:
        """Its letters alone, on one line."""
        text = Text([])
        if self.words:
            self._put(_parts(self.words), x, baseline, size, text)
        return text.runs

    def _put(self, parts: list[Part], x: float, baseline: float, size: float, text: Text) -> list[Mark]:
        """Adds a line's runs to `text`, and returns its icons, emoji and underlines."""
        main = self._style.font(self._style.family)
        cap = main.cap_height * size
        marks: list[Mark] = []
        for pen, group in groupby(parts, _PEN):
            if isinstance(pen.font, Icon):
                width = 0.0
                for part in group:
                    center = Box(x + width, baseline - cap, part.width * size, cap)
                    marks += pen.font.marks(center.placing(*[_ICON_SIZE * size] * 2), pen.color, text.outline)
                    width += center.w
            else:
                words, letters, width = [], "", 0.0
                for shaped, _, advance, _, _ in group:
                    words.append(shaped)
                    letters += shaped.text
                    width += advance * size
                run = Run(x, baseline, letters, pen.font, size, pen.color, pen.spacing * size, words)
                if pen.has_colors:
                    marks += colored.pictures(pen.font, run)
                    unseen = colored.unseen(run, self._fonts.family(DEFAULT_FONT).font(False, False))
                    if text.outline:  # The halo would show it.
                        marks.append(Text([unseen]))
                    else:
                        text.runs.append(unseen)
                elif letters:
                    text.runs.append(run)
            if pen.underline and width:
                drop, thickness = main.underline
                ends = [(x, baseline + drop * size), (x + width, baseline + drop * size)]
                marks.append(Shape(paths.polyline(ends), None, Stroke(pen.color, thickness * size)))
            x += width
        return marks


def _parts(words: list[Word]) -> list[Part]:
    """A line's parts from left to right."""
    parts: list[Part] = []
    for word in words[:-1]:
        parts += word.parts
        if word.space:
            parts.append(word.space)
    parts += words[-1].parts
    if not any(map(_LEVEL, parts)):
        return parts
    return [parts[index] for index in visual_order(list(map(_LEVEL, parts)))]


def _justified(words: list[Word], spare: float) -> list[Word]:
    """Spaces take up what is spare. In a line with none, as in Chinese, every place where it could break does."""
    gaps = [word for word in words[:-1] if word.space]
    stretched = {id(word) for word in gaps if word.space and word.space.shaped.text} or set(map(id, gaps))
    return [
        replace(word, space=widened(word.space, spare / len(stretched)))
        if word.space and id(word) in stretched
        else word
        for word in words
    ]


def widened(space: Part, by: float) -> Part:
    shaped = replace(space.shaped, gap=space.shaped.gap + by, width=space.shaped.width + by)
    return space._replace(shaped=shaped, width=space.width + by)


def halo(values: dict[str, Any]) -> Stroke | None:
    color = values.get("outline")
    # Half of a stroke lies under the letter.
    return Stroke(color, 2 * values.get("outline_width", 0.25), round=True) if color and color.alpha else None
