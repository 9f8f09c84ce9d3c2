"""Set text, as a mark holds it."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cardgen.drawing.colors import Color


class Cluster(NamedTuple):
    """Characters that are drawn as one thing: a letter, a ligature, a letter with its marks, or a syllable."""

    text: str
    glyphs: tuple[tuple[int, int, int], ...]  # Each one's number in the font, x and y, in the font's units.
    advance: float  # A share of the font size, before kerning.


@dataclass(eq=False, slots=True)
class Shaped:
    """A word, or a part of one, in one font. Widths are shares of the font size."""

    text: str
    clusters: list[Cluster]  # From left to right.
    kerning: list[float]  # What is added after each cluster.
    width: float
    is_rtl: bool = False
    gap: float = 0.0  # Empty room at its right end, which `width` includes.


class Typeface(Protocol):
    """What a run needs of a font."""

    @property
    def name(self) -> str: ...
    @property
    def cap_height(self) -> float: ...
    def width(self, text: str) -> float: ...
    def shape(self, text: str) -> Shaped: ...
    def charstring(self, cluster: Cluster) -> bytes: ...


class Run(NamedTuple):
    """Characters in one font and colour; x and y are the left end of the baseline."""

    x: float
    y: float
    text: str
    font: Typeface
    size: float
    color: Color
    spacing: float = 0.0  # After each cluster.
    words: list[Shaped] | None = None  # From left to right. None: the text is shaped as one word.

    @property
    def shaped(self) -> list[Shaped]:
        return self.words or [self.font.shape(self.text)]

    @property
    def width(self) -> float:
        return sum(word.width * self.size + len(word.clusters) * self.spacing for word in self.shaped) - self.spacing
