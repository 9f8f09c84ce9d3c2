"""Marks as PDF page operators."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from cardgen.drawing import paths
from cardgen.drawing.colors import Color, Gradient
from cardgen.drawing.marks import Drawing, Figure, Group, Image, Mark, Pen, Shape, Stroke, Text
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.units import Box
from cardgen.sheets.numbers import numbers, rgb
from cardgen.sheets.pdf_text import PdfText

_ROUND = Pen("round", "round")
_CAPS, _JOINS = {"round": 1, "square": 2}, {"round": 1, "bevel": 2}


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


def _reach(gradient: Gradient, box: Box) -> int:
    """A power of two that no corner of the box is beyond, in the gradient's own units."""
    if gradient.space is None:
        return 2
    a, b, c, d, x, y = gradient.space
    far = math.dist((x, y), box.center) + math.hypot(box.w, box.h)
    return 1 << math.ceil(far * math.hypot(a, b, c, d) / abs(a * d - b * c)).bit_length()


class Resources(Protocol):
    """Stores a thing in the PDF once, and gives the name that operators call it by."""

    text: PdfText
    lossless: bool

    def drawing(self, drawing: Drawing) -> str:
        """The operators that draw it."""

    def figure(self, figure: Figure, color: Color | None, fades_as_one: bool) -> str: ...
    def image(self, bitmap: Bitmap, color: Color | None) -> str: ...
    def opacity(self, alpha: float) -> str: ...
    def shading(self, gradient: Gradient) -> str: ...
    def fading(self, gradient: Gradient, reach: int) -> str: ...


class Painter:
    def __init__(self, pdf: Resources) -> None:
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
            return self._image(mark, opacity)
        if isinstance(mark, Drawing):
            return f"/Face BMC {self._pdf.drawing(mark)} EMC"
        return self._group(mark, opacity)

    def _image(self, image: Image, opacity: float) -> str:
        if isinstance(image.art, Figure):
            place = f"{numbers(paths.fitted(image.art.view, image.box, stretch=True), 8)} cm"
            name = self._pdf.figure(image.art, image.color, fades_as_one=opacity < 1)
        else:
            bitmap = image.art.exact if self._pdf.lossless and image.art.exact else image.art
            x, y, w, h = image.box.part(bitmap.area)
            place, name = _transform((w, 0, 0, -h, x, y + h)), self._pdf.image(bitmap, image.color)
        return f"q {self._alpha(opacity)}{place} {name} Do Q"

    def _group(self, group: Group, opacity: float) -> str:
        matrix = f"{_transform(group.matrix)} " if group.matrix else ""
        clip = f"{_path(group.clip)} {'W*' if group.even_odd else 'W'} n " if group.clip else ""
        return f"q {matrix}{clip}{self.paint(group.marks, opacity * group.opacity)} Q"

    def _alpha(self, alpha: float) -> str:
        return f"{self._pdf.opacity(max(alpha, 0.0))} gs " if alpha < 1 else ""

    def _pen(self, stroke: Stroke, opacity: float) -> str:
        pen = _ROUND if stroke.round else stroke.pen
        dash = f" [{numbers(stroke.dash)}] {pen.dash_offset if pen else 0:.3f} d" if stroke.dash else ""
        ends = f" {_CAPS.get(pen.cap, 0)} J {_JOINS.get(pen.join, 0)} j {pen.miter_limit:.2f} M" if pen else ""
        return f"{self._alpha(opacity * stroke.color.alpha)}{rgb(stroke.color)} RG {stroke.width:.3f} w{dash}{ends}"

    def _shape(self, shape: Shape, opacity: float) -> str:
        path, fill, rule = _path(shape.outline), shape.fill, "*" if shape.even_odd else ""
        painted = ""
        if isinstance(fill, Gradient):
            is_opaque = all(color.alpha == 1 for color in fill.colors)
            fading = "" if is_opaque else f"{self._pdf.fading(fill, _reach(fill, shape.outline.bounds))} gs "
            space = _transform(fill.space or _gradient_space(fill, shape.outline.bounds))
            painted = f"q {path} W{rule} n {space} {self._alpha(opacity)}{fading}{self._pdf.shading(fill)} sh Q "
        elif fill:
            painted = f"q {self._alpha(opacity * fill.alpha)}{rgb(fill)} rg {path} f{rule} Q "
        return f"{painted}q {self._pen(shape.stroke, opacity)} {path} S Q" if shape.stroke else painted
