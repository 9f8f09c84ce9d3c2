"""What layout produces: marks in millimetres, y down, that know nothing of templates or PDF files.

Marks compare by identity. One that many cards share is one object, so later stages can cache by it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.drawing.colors import Color, Paint
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.pictures import Bitmap
from cardgen.drawing.runs import Run
from cardgen.drawing.units import Box


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    round: bool = False


@dataclass(eq=False, slots=True)
class Shape:
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    is_icon: bool = False


@dataclass(eq=False, slots=True)
class Text:
    runs: list[Run]
    outline: Stroke | None = None
    box_name: str = ""  # Empty for an icon.


@dataclass(eq=False, slots=True)
class Image:
    bitmap: Bitmap
    box: Box


@dataclass(eq=False, slots=True)
class Group:
    """The matrix applies first; the clip is in the same space as the marks."""

    marks: "list[Mark]"
    matrix: Matrix | None = None
    clip: Outline | None = None
    opacity: float = 1.0
    ink_saver: str = "auto"


@dataclass(eq=False, slots=True)
class Drawing:
    """One side of a card, token, mat or page. The origin is the top left corner of the trim."""

    width: float
    height: float
    marks: "list[Mark]"
    bleed: float = 0.0
    cut: Outline | None = None  # None: a plain rectangle.
    safe: float | None = None  # How far text must stay from the edge, if the template says.


Mark = Shape | Text | Image | Group | Drawing


class Piece(NamedTuple):
    """Something to cut out."""

    name: str
    front: Drawing
    back: Drawing | None = None
