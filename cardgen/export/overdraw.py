"""How many times over a drawing paints its own area, which is what makes it slow to turn into pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from cardgen.drawing import paths
from cardgen.drawing.colors import Gradient
from cardgen.drawing.marks import Drawing, Figure, Group, Image, Mark, Piece, Shape, Stroke, Text
from cardgen.drawing.paths import Outline
from cardgen.drawing.units import Box
from referee.cards.problems import NOWHERE, InputError, Place

MAX_OVERDRAW = 1000
# What each costs beside a flat colour over the same area.
_GRADIENT, _FADING_GRADIENT, _PICTURE = 3, 8, 3
_EDGE_WIDTH = 0.5  # An edge costs as much as a band this many millimetres wide.
_DASH_AREA = 1.0


def check_overdraw(piece: Piece, place: Place = NOWHERE) -> None:
    for face in filter(None, (piece.front, piece.back)):
        area = (face.width + 2 * face.bleed) * (face.height + 2 * face.bleed)
        layers = _painted(face.marks, 1.0, area, {}) / area
        if layers > MAX_OVERDRAW:
            raise InputError(
                f"This is too slow to turn into pixels: it is painted over about {layers:,.0f} times, and the limit is "
                f"{MAX_OVERDRAW:,}. Use fewer or smaller shapes, gradients and pictures.",
                place,
            )


def _painted(marks: Sequence[Mark], scale: float, whole: float, known: dict[tuple[Mark, float], float]) -> float:
    """In square millimetres. `scale` multiplies areas, and no mark covers more than the `whole` face."""

    def covered(box: Box) -> float:
        return min(abs(box.w * box.h) * scale, whole)

    def edge(outline: Outline, stroke: Stroke | None) -> float:
        length, width = _length(outline), stroke.width if stroke else 0.0
        dashes = length / max(sum(stroke.dash), 1e-3) if stroke and stroke.dash else 0.0
        return min(length * width * scale, whole) + length * math.sqrt(scale) * _EDGE_WIDTH + dashes * _DASH_AREA

    def cost(mark: Mark) -> float:
        if isinstance(mark, Shape):
            return covered(mark.outline.bounds) * _weight(mark) + edge(mark.outline, mark.stroke)
        if isinstance(mark, Image) and isinstance(mark.art, Figure):
            magnified = abs(mark.box.w * mark.box.h) / max(mark.art.view.w * mark.art.view.h, 1e-12)
            return _painted(mark.art.marks, scale * magnified, whole, known)
        if isinstance(mark, Image):
            return covered(mark.box) * _PICTURE
        if isinstance(mark, Text):
            halo = mark.outline.width if mark.outline else 0.0
            return sum(len(run.text) * covered(Box(0, 0, run.size / 2 + halo, run.size + halo)) for run in mark.runs)
        if isinstance(mark, Drawing):
            return _painted(mark.marks, scale, whole, known)
        assert isinstance(mark, Group)
        a, b, c, d, _, _ = mark.matrix or paths.shift(0, 0)
        return _painted(mark.marks, scale * abs(a * d - b * c), whole, known)

    for mark in marks:
        if (mark, scale) not in known:
            known[mark, scale] = cost(mark)
    return sum(known[mark, scale] for mark in marks)


def _weight(shape: Shape) -> int:
    if isinstance(shape.fill, Gradient):
        return _FADING_GRADIENT if any(color.alpha < 1 for color in shape.fill.colors) else _GRADIENT
    return 1 if shape.fill else 0


@lru_cache(maxsize=1024)
def _length(outline: Outline) -> float:
    """Roughly: a curve counts as the straight line between its ends."""
    ends = [(verb, numbers[-2:]) for verb, numbers in outline.steps if numbers]
    return sum(math.dist(start, end) for (_, start), (verb, end) in pairwise(ends) if verb != "m")
