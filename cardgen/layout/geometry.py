"""Where a box lies, what shape it has, and how far it reaches into the bleed."""

from typing import Any, NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.colors import BLACK
from cardgen.drawing.marks import Stroke
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.svgpath import parse_path
from cardgen.drawing.units import BadValue, Box, length
from cardgen.typeset.paragraph import ALIGNMENT

Values = dict[str, Any]
MAX_SIDES = 360
_TOUCHING = 0.02


class Frame(NamedTuple):
    """The enclosing box's size, and the face's trim as seen from its corner (None if turned askew)."""

    width: float
    height: float
    trim: Box | None
    bleed: float

    def inside(self, box: Box) -> "Frame":
        trim = self.trim and Box(self.trim.x - box.x, self.trim.y - box.y, self.trim.w, self.trim.h)
        return Frame(box.w, box.h, trim, self.bleed)

    def bled(self, box: Box) -> Box:
        """The box with each side that touches the trim carried out through the bleed."""
        trim, bleed = self.trim, self.bleed
        if trim is None or not bleed:
            return box
        left, top, right, bottom = box.x, box.y, box.x + box.w, box.y + box.h
        if left <= trim.x + _TOUCHING:
            left = min(left, trim.x - bleed)
        if top <= trim.y + _TOUCHING:
            top = min(top, trim.y - bleed)
        if right >= trim.x + trim.w - _TOUCHING:
            right = max(right, trim.x + trim.w + bleed)
        if bottom >= trim.y + trim.h - _TOUCHING:
            bottom = max(bottom, trim.y + trim.h + bleed)
        return Box(left, top, right - left, bottom - top)


def place(values: Values, frame: Frame) -> Box:
    given = values.get("center") or values.get("box")
    if given is None:
        return Box(0, 0, frame.width, frame.height)
    x, y, w = length(given[0], frame.width), length(given[1], frame.height), length(given[2], frame.width)
    h = length(given[3], frame.height) if len(given) == 4 else w
    if w < 0 or h < 0:
        raise BadValue(f"this box is {w:g} × {h:g} mm. A width or height cannot be negative.")
    return Box(x - w / 2, y - h / 2, w, h) if "center" in values else Box(x, y, w, h)


def shrunk(box: Box, sides: tuple[float, ...] | None) -> Box:
    if sides is None:
        return box
    top, right, bottom, left = sides
    return Box(box.x + left, box.y + top, max(0, box.w - left - right), max(0, box.h - top - bottom))


def aligned(box: Box, width: float, height: float, values: Values) -> Box:
    across, down = ALIGNMENT[values.get("align", "center")], ALIGNMENT[values.get("valign", "middle")]
    return box.placing(width, height, across, down)


def turned(values: Values, box: Box, frame: Frame) -> tuple[Matrix | None, Frame]:
    """The box's rotation and flip, and the frame as the turned box sees it."""
    degrees, flip = values.get("rotate", 0), values.get("flip")
    if not degrees and not flip:
        return None, frame
    x, y = box.center
    mirrors: dict[str | None, Matrix] = {"horizontal": (-1, 0, 0, 1, 2 * x, 0), "vertical": (1, 0, 0, -1, 0, 2 * y)}
    mirror = mirrors.get(flip, paths.shift(0, 0))
    trim = None
    if frame.trim and degrees % 90 == 0:
        trim = paths.rectangle(frame.trim).transformed(paths.then(paths.rotation(-degrees, (x, y)), mirror)).bounds
    return paths.then(mirror, paths.rotation(degrees, (x, y))), frame._replace(trim=trim)


def stroke(values: Values, by_default: bool = False) -> Stroke | None:
    color, width = values.get("stroke", BLACK if by_default else None), values.get("stroke_width", 0.25)
    if color is None or not color.alpha or width <= 0:
        return None
    return Stroke(color, width, values.get("dash", ()), values.get("cap") == "round")


def is_plain_rectangle(values: Values) -> bool:
    return values.get("shape", "rect") == "rect" and not any(values.get("radius", ())) and "points" not in values


def outline(values: Values, box: Box) -> Outline:
    if "path" in values:
        view = values.get("view")
        matrix = paths.fitted(view, box, values.get("fit") == "stretch") if view else paths.shift(box.x, box.y)
        return parse_path(values["path"]).transformed(matrix)
    if points := values.get("line") or values.get("points"):
        corners = [(box.x + length(x, box.w), box.y + length(y, box.h)) for x, y in points]
        return paths.polyline(corners, closed="line" not in values)
    shape = values.get("shape", "rect")
    if shape == "rect":
        return paths.rectangle(box, values.get("radius", (0, 0, 0, 0)))
    if shape in ("ellipse", "hexagon"):
        return paths.ellipse(box) if shape == "ellipse" else paths.hexagon(box)
    sides = int(values.get("sides", 5 if shape == "star" else 6))
    if not 2 <= sides <= MAX_SIDES:
        raise BadValue(f"a {shape} has 2 to {MAX_SIDES} sides, not {sides}.")
    return paths.regular(box, sides, values.get("inner", 0.45) if shape == "star" else None)
