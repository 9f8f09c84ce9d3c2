"""A sheet of paper: its margins, and the footer with the page number and ruler."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from cardgen.drawing import paths
from cardgen.drawing.colors import Color
from cardgen.drawing.marks import Group, Mark, Shape, Stroke, Text
from cardgen.drawing.paths import Outline, Point, Step
from cardgen.drawing.runs import Run
from cardgen.drawing.units import PAPER_SIZES, PT, Box, Size
from cardgen.typeset.fonts import Fonts
from cardgen.typeset.text import plain_line

UNPRINTABLE = 5.0  # Home printers leave about this much of each edge blank.
MARGIN = 6.0
FOOTER_MARGIN = 10.5
PAGE_MARGIN = 12.0  # Around a summary or a score sheet.
RULER = 50
INK = Color(0.2, 0.2, 0.2)
HAIRLINE = Stroke(INK, 0.15)
_FOOTER_TOP = 8.6


@dataclass(frozen=True)
class Printing:
    """How pieces go on paper."""

    paper: Size = PAPER_SIZES["a4"]
    poster: bool = False  # Each mat gets one page of its own size.
    flip: str = "long"
    offset: Point = (0.0, 0.0)  # Moves every back right and down, as the back is read.
    ink_saver: bool = False
    lossless: bool = False
    page_each: bool = False  # Each side of each piece gets one page of its own size.
    guides: str | None = None  # None: marks, with crosses where the margin is too narrow for marks alone.
    back_guides: bool = False
    gap: float = 0.0
    cutter: str | None = None
    corners: float = 0.0  # The radius that a cutter gives a rectangle.

    @property
    def upright(self) -> Size:
        return min(self.paper), max(self.paper)

    @property
    def page_size(self) -> Size:
        return self.upright[0] - 2 * PAGE_MARGIN, self.upright[1] - 2 * PAGE_MARGIN


@dataclass
class Sheet:
    size: Size
    caption: str = ""
    footer_at_side: bool = False
    marks: list[Mark] = field(default_factory=list)
    backs: list[Mark] = field(default_factory=list)  # Where they would be if seen through the paper.
    trim: Box | None = None  # Of a page that is one piece. Such a page has no footer.
    window: Box | None = None  # Where a cutter can cut.
    cuts: list[Outline] = field(default_factory=list)  # What a cutter is to cut.
    footer_inset: float = MARGIN + 1

    @property
    def area(self) -> Box:
        """Where pieces may go."""
        if self.window:
            return self.window
        width, height = self.size
        right, bottom = (FOOTER_MARGIN, MARGIN) if self.footer_at_side else (MARGIN, FOOTER_MARGIN)
        return Box(MARGIN, MARGIN, width - MARGIN - right, height - MARGIN - bottom)

    @property
    def printable(self) -> Box:
        """Where guides may go: what a home printer reaches, less the footer."""
        width, height = self.size
        right, bottom = (_FOOTER_TOP, UNPRINTABLE) if self.footer_at_side else (UNPRINTABLE, _FOOTER_TOP)
        return Box(UNPRINTABLE, UNPRINTABLE, width - UNPRINTABLE - right, height - UNPRINTABLE - bottom)

    def centered(self, width: float, height: float) -> Box:
        """In the middle of the paper, or as near as the footer allows."""
        area, box = self.area, Box(0, 0, *self.size).placing(width, height)
        return Box(min(box.x, area.x + area.w - width), min(box.y, area.y + area.h - height), width, height)

    def add_caption(self, words: str) -> None:
        self.caption = f"{self.caption} · {words}" if self.caption else words

    def footer(self, title: str, number: str, fonts: Fonts) -> Mark:
        width, height = self.size
        length = height if self.footer_at_side else width
        start, end, size = self.footer_inset, length - self.footer_inset, 6.5 * PT
        ruler = min(RULER, int((end - start) / 30) * 10)
        ticks, note_runs = _ruler(start, ruler, size, fonts)
        room = end - start - ruler - 5 - _width(note_runs)
        words = " · ".join(filter(None, [title, self.caption]))[-200:]
        while True:
            runs = label(" · ".join(filter(None, [words, number])), 0, 0, size, fonts)
            if _width(runs) <= room or not words:
                break
            words = words.partition(" · ")[2] if " · " in words else words[:-2].rstrip()
        left = end - _width(runs)
        marks: list[Mark] = [ticks, Text([*note_runs, *(run._replace(x=left + run.x) for run in runs)])]
        edge = UNPRINTABLE + 0.7
        return Group(
            marks, (0, -1, 1, 0, width - edge, height) if self.footer_at_side else paths.shift(0, height - edge)
        )


@lru_cache(maxsize=4)
def _ruler(start: float, length: int, size: float, fonts: Fonts) -> tuple[Shape, list[Run]]:
    ticks = [((start + mm, 0.0), (start + mm, -2.4 if mm % 10 == 0 else -1.2)) for mm in range(0, length + 1, 5)]
    note = label(f"{length} mm at 100% scale", start + length + 1.5, 0, size, fonts)
    return lines([((start, 0.0), (start + length, 0.0)), *ticks]), note


def blank_sheets(paper: Size) -> list[Sheet]:
    """Each way to use the paper: upright or turned, with the footer below or beside."""
    return [Sheet(size, "", at_side) for size in (paper, paper[::-1]) for at_side in (False, True)]


def lines(segments: Iterable[tuple[Point, Point]], stroke: Stroke = HAIRLINE) -> Shape:
    steps: list[Step] = [step for start, end in segments for step in (("m", start), ("l", end))]
    return Shape(paths.outline(steps), None, stroke)


def label(text: str, x: float, y: float, size: float, fonts: Fonts) -> list[Run]:
    return plain_line(text, x, y, size, INK, fonts)


def _width(runs: list[Run]) -> float:
    return max((run.x + run.width for run in runs), default=0) - min((run.x for run in runs), default=0)
