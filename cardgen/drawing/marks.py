"""What layout produces: marks in millimetres, y down, that know nothing of templates or PDF files.

Marks compare by identity. One that many cards share is one object, so later stages can cache by it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cardgen.drawing.colors import Color, Gradient, Paint, colors_of
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.runs import Run
from cardgen.drawing.units import Box

if TYPE_CHECKING:
    from cardgen.drawing.pictures.bitmaps import Bitmap


class Pen(NamedTuple):
    """How a line ends and turns, in SVG's words."""

    cap: str
    join: str
    miter_limit: float = 10.0
    dash_offset: float = 0.0


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    round: bool = False  # Short for a pen with round caps and joins.
    pen: Pen | None = None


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


@dataclass(eq=False)
class Figure:
    """A vector picture, in units of its own. It holds shapes, groups and further figures."""

    marks: "list[Mark]"
    view: Box

    def recolored(self, change: Callable[[Color], Color]) -> "Figure":
        return Figure([_recolored(mark, change) for mark in self.marks], self.view)

    @cached_property
    def only_color(self) -> Color | None:
        paints = (paint for shape in _shapes(self.marks) for paint in (shape.fill, shape.stroke and shape.stroke.color))
        colors = {color._replace(alpha=1) for paint in paints if paint for color in colors_of(paint)}
        return colors.pop() if len(colors) == 1 else None


@dataclass(eq=False, slots=True)
class Image:
    art: "Bitmap | Figure"
    box: Box
    color: Color | None = None  # If given, the art is a stencil for it.


@dataclass(eq=False, slots=True)
class Group:
    """The matrix applies first; the clip is in the same space as the marks."""

    marks: "list[Mark]"
    matrix: Matrix | None = None
    clip: Outline | None = None
    opacity: float = 1.0
    ink_saver: str = "auto"
    even_odd: bool = False  # For the clip.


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


def _shapes(marks: list[Mark]) -> Iterator[Shape]:
    for mark in marks:
        if isinstance(mark, Shape):
            yield mark
        elif isinstance(mark, Group):
            yield from _shapes(mark.marks)
        elif isinstance(mark, Image) and isinstance(mark.art, Figure):
            yield from _shapes(mark.art.marks)


def _recolored(mark: Mark, change: Callable[[Color], Color]) -> Mark:
    if isinstance(mark, Group):
        return replace(mark, marks=[_recolored(inner, change) for inner in mark.marks])
    if isinstance(mark, Image) and isinstance(mark.art, Figure):
        return Image(mark.art.recolored(change), mark.box)
    assert isinstance(mark, Shape)
    fill, stroke = mark.fill, mark.stroke
    fill = (
        fill._replace(colors=tuple(map(change, fill.colors))) if isinstance(fill, Gradient) else fill and change(fill)
    )
    return Shape(mark.outline, fill, stroke and stroke._replace(color=change(stroke.color)), mark.even_odd)
