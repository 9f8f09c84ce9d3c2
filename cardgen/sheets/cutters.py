"""Where a cutting machine can cut, and the marks that it finds the sheet by."""

import math
from collections.abc import Callable
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.colors import BLACK
from cardgen.drawing.marks import Mark, Shape, Stroke
from cardgen.drawing.units import PAPER_SIZES, Box, Size
from cardgen.sheets.paper import Sheet
from referee.cards.problems import InputError, Place

_SILHOUETTE_INSET, _SILHOUETTE_SQUARE, _SILHOUETTE_ARM = 10.0, 5.0, 20.0
_SILHOUETTE_PEN = Stroke(BLACK, 0.3)
_SILHOUETTE_CORNER = _SILHOUETTE_ARM + 2  # A card that touched a mark would be read as part of it.
_CRICUT_INCHES = {PAPER_SIZES["letter"]: (7.44, 9.94), PAPER_SIZES["a4"]: (7.2, 10.62)}
_CRICUT_CORNER = 25.0  # Its area is not a whole rectangle: the machine's own marks take the corners.


class Cutter(NamedTuple):
    blanks: Callable[[Size], list[Sheet]]
    spacing: float
    """From one cut to the next, unless the user asks for another gap."""


def _silhouette_blanks(paper: Size) -> list[Sheet]:
    """Always upright, so that the page, its cut file and the mat agree."""
    frame = Box(0, 0, *paper).grown(-_SILHOUETTE_INSET)
    left, top, right, bottom, arm = frame.x, frame.y, frame.x + frame.w, frame.y + frame.h, _SILHOUETTE_ARM
    marks: list[Mark] = [
        Shape(paths.rectangle(Box(left, top, _SILHOUETTE_SQUARE, _SILHOUETTE_SQUARE)), BLACK),
        Shape(paths.polyline([(right - arm, top), (right, top), (right, top + arm)]), None, _SILHOUETTE_PEN),
        Shape(paths.polyline([(left + arm, bottom), (left, bottom), (left, bottom - arm)]), None, _SILHOUETTE_PEN),
    ]
    return [
        Sheet(paper, marks=marks, window=window, footer_inset=_SILHOUETTE_INSET + _SILHOUETTE_CORNER)
        for window in _between_corners(frame, _SILHOUETTE_CORNER)
    ]


def _cricut_blanks(paper: Size) -> list[Sheet]:
    inches = next((area for size, area in _CRICUT_INCHES.items() if math.dist(size, paper) < 1), None)
    if inches is None:
        raise InputError("Cricut sheets are a4 or letter.", Place("--paper"))
    area = (inches[0] * 25.4, inches[1] * 25.4)
    return [
        Sheet(size, window=window)
        for size, sides in ((paper, area), (paper[::-1], area[::-1]))
        for window in _between_corners(Box(0, 0, *size).placing(*sides), _CRICUT_CORNER)
    ]


def _between_corners(frame: Box, corner: float) -> list[Box]:
    """The wide box and the tall box that leave a square clear in each corner."""
    return [frame.placing(frame.w, frame.h - 2 * corner), frame.placing(frame.w - 2 * corner, frame.h)]


# Cricut's software adds a bleed of its own around each shape, which needs the wider space.
CUTTERS = {"silhouette": Cutter(_silhouette_blanks, 2.0), "cricut": Cutter(_cricut_blanks, 4.0)}
