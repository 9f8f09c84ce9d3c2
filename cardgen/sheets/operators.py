"""Marks as PDF page operators."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen.drawing.colors import Gradient
from cardgen.drawing.marks import Drawing, Group, Image, Mark, Shape, Stroke, Text
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.units import Box
from cardgen.sheets.numbers import numbers, rgb

if TYPE_CHECKING:
    from cardgen.sheets.pdf import Pdf


@lru_cache(maxsize=1024)
def _path(outline: Outline) -> str:
    return " ".join(f"{numbers(points)} {verb}" for verb, points in outline.steps)


@lru_cache(maxsize=1024)
def _transform(matrix: Matrix) -> str:
    return f"{numbers(matrix, 5)} cm"


def _gradient_space(gradient: Gradient, box: Box) -> Matrix:
    """Stretches the unit shading over the box. Angle 0 runs left to right, and 90 downwards."""
    w, h = max(box.w, 0.01), max(box.h, 0.01)
    if gradient.radial:
        return (w / 2, 0, 0, h / 2, *box.center)
    cos, sin = math.cos(math.radians(gradient.angle)), math.sin(math.radians(gradient.angle))
    reach, breadth = (abs(w * cos) + abs(h * sin)) / 2, math.hypot(w, h) / 2
    return (reach * cos, reach * sin, -breadth * sin, breadth * cos, *box.center)


class Painter:
    def __init__(self, pdf: "Pdf") -> None:
        self._pdf = pdf
        self._mark = lru_cache(maxsize=4096)(self._operators)

    def paint(self, marks: Sequence[Mark], opacity: float = 1.0) -> str:
        return "\n".join([self._mark(mark, opacity) for mark in marks])

    def _operators(self, mark: Mark, opacity: float) -> str:
        if isinstance(mark, Text):
            runs = self._pdf.text.operators
            halo = f"q {self._pen(mark.outline, opacity)} 1 Tr {runs(mark.runs, None)} Q " if mark.outline else ""
            return f"{halo}q {runs(mark.runs, opacity)} Q"
        if isinstance(mark, Shape):
            return self._shape(mark, opacity)
        if isinstance(mark, Image):
            x, y, w, h = mark.box
            return f"q {self._alpha(opacity)}{_transform((w, 0, 0, -h, x, y + h))} {self._pdf.image(mark.bitmap)} Do Q"
        if isinstance(mark, Drawing):
            return f"{self._pdf.form(mark)} Do"
        return self._group(mark, opacity)

    def _group(self, group: Group, opacity: float) -> str:
        matrix = f"{_transform(group.matrix)} " if group.matrix else ""
        clip = f"{_path(group.clip)} W n " if group.clip else ""
        return f"q {matrix}{clip}{self.paint(group.marks, opacity * group.opacity)} Q"

    def _alpha(self, alpha: float) -> str:
        return f"{self._pdf.opacity(max(alpha, 0.0))} gs " if alpha < 1 else ""

    def _pen(self, stroke: Stroke, opacity: float) -> str:
        dash = f" [{numbers(stroke.dash)}] 0 d" if stroke.dash else ""
        ends = " 1 J 1 j" if stroke.round else ""
        return f"{self._alpha(opacity * stroke.color.alpha)}{rgb(stroke.color)} RG {stroke.width:.3f} w{dash}{ends}"

    def _shape(self, shape: Shape, opacity: float) -> str:
        path, fill, rule = _path(shape.outline), shape.fill, "*" if shape.even_odd else ""
        painted = ""
        if isinstance(fill, Gradient):
            fading = f"{self._pdf.fading(fill)} gs " if any(color.alpha < 1 for color in fill.colors) else ""
            space = _transform(_gradient_space(fill, shape.outline.bounds))
            painted = f"q {path} W{rule} n {space} {self._alpha(opacity)}{fading}{self._pdf.shading(fill)} sh Q "
        elif fill:
            painted = f"q {self._alpha(opacity * fill.alpha)}{rgb(fill)} rg {path} f{rule} Q "
        return f"{painted}q {self._pen(shape.stroke, opacity)} {path} S Q" if shape.stroke else painted
