"""SVG's lengths, transforms, viewports and shapes. What cannot be read raises ValueError."""

import math
import re
from collections.abc import Mapping

from cardgen.drawing import paths
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.svgpath import parse_path
from cardgen.drawing.units import Box, Size

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
PIXELS_PER = {"": 1.0, "px": 1.0, "pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0}

_NUMBER = r"[+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d++)?"
_LENGTH = re.compile(rf"\s*+({_NUMBER})([a-z%]*+)\s*+")
_TRANSFORM = re.compile(r"[\s,]*+([a-zA-Z]++)\s*+\(([^()]*+)\)[\s,]*+")
_ARGUMENT = re.compile(rf"[\s,]*+({_NUMBER})(?:px|deg)?[\s,]*+")
_PLACES = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


def length(text: str, whole: float = 1.0) -> float:
    found = _LENGTH.fullmatch(text)
    if not found or (found[2] != "%" and found[2] not in PIXELS_PER):
        raise ValueError(text)
    return _finite(found[1]) * (whole / 100 if found[2] == "%" else PIXELS_PER[found[2]])


def share(text: str) -> float:
    return min(1.0, max(0.0, length(text)))


def numbers(text: str) -> list[float]:
    return [_finite(found[1]) for found in _one_after_another(_ARGUMENT, text)]


def _finite(text: str) -> float:
    if not abs(value := float(text)) < 1e9:
        raise ValueError(text)
    return value


def _one_after_another(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    matches, position, text = [], 0, text.strip()
    while position < len(text):
        if not (found := pattern.match(text, position)):
            raise ValueError(text)
        matches.append(found)
        position = found.end()
    return matches


def transform(text: str) -> Matrix:
    matrix = IDENTITY
    for found in _one_after_another(_TRANSFORM, "" if text == "none" else text):
        matrix = paths.then(_step(found[1], numbers(found[2])), matrix)
    return matrix


def _step(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate" | "translateX", [x]:
            return paths.shift(x, 0)
        case "translateY", [y]:
            return paths.shift(0, y)
        case "translate", [x, y]:
            return paths.shift(x, y)
        case "scale", [_] | [_, _]:
            return (arguments[0], 0, 0, arguments[-1], 0, 0)
        case "rotate", [degrees]:
            return paths.rotation(degrees, (0, 0))
        case "rotate", [degrees, x, y]:
            return paths.rotation(degrees, (x, y))
        case "skewX", [degrees]:
            return (1, 0, math.tan(math.radians(degrees)), 1, 0, 0)
        case "skewY", [degrees]:
            return (1, math.tan(math.radians(degrees)), 0, 1, 0, 0)
    raise ValueError(name)


def scale_of(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def diagonal(viewport: Size) -> float:
    """What a percentage is of, when it is neither across nor down."""
    return math.hypot(*viewport) / math.sqrt(2)


def view_box(attributes: Mapping[str, str]) -> Box | None:
    try:
        x, y, w, h = numbers(attributes.get("viewBox", ""))
    except ValueError:
        return None
    return Box(x, y, w, h) if min(w, h) > 1e-9 else None


def viewed(view: Box, port: Box, aspect: str) -> Matrix:
    """Puts a viewBox into its viewport, as `preserveAspectRatio` says."""
    across, down = port.w / view.w, port.h / view.h
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
    found = re.search("x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
    box = port.placing(view.w * across, view.h * down, *(_PLACES[word] for word in (found.groups() if found else ())))
    return (across, 0, 0, down, box.x - view.x * across, box.y - view.y * down)


def shape(tag: str, attributes: Mapping[str, str], viewport: Size) -> Outline | None:
    """None if the shape has no size."""

    def x(name: str) -> float:
        return length(attributes.get(name, "0"), viewport[0])

    def y(name: str) -> float:
        return length(attributes.get(name, "0"), viewport[1])

    if tag == "path":
        data = attributes.get("d", "").strip(" \t\r\n,")
        return None if data in ("", "none") else parse_path(data)
    if tag == "line":
        return paths.polyline([(x("x1"), y("y1")), (x("x2"), y("y2"))])
    if tag in ("polyline", "polygon"):
        listed = numbers(attributes.get("points", ""))
        points = list(zip(listed[::2], listed[1::2], strict=False))
        return paths.polyline(points, closed=tag == "polygon") if len(points) > 1 else None
    rx = x("rx") if "rx" in attributes else y("ry")
    ry = y("ry") if "ry" in attributes else rx
    if min(rx, ry) < 0:
        raise ValueError(tag)
    if tag == "rect":
        box = Box(x("x"), y("y"), x("width"), y("height"))
        return _rectangle(box, min(rx, box.w / 2), min(ry, box.h / 2)) if min(box.w, box.h) > 0 else None
    if tag == "circle":
        rx = ry = length(attributes.get("r", "0"), diagonal(viewport))
    if min(rx, ry) <= 0:
        return None
    # Dashes start where SVG says: at three o'clock.
    return parse_path(_CIRCLE).transformed((rx, 0, 0, ry, x("cx"), y("cy")))


_CIRCLE = "M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0Z"


def _rectangle(box: Box, rx: float, ry: float) -> Outline:
    if min(rx, ry) <= 0:
        return paths.rectangle(box)
    x, y, w, h = box
    arc = f"a{rx} {ry} 0 0 1"
    top_and_right = f"M{x + rx} {y}H{x + w - rx}{arc} {rx} {ry}V{y + h - ry}{arc} {-rx} {ry}"
    return parse_path(f"{top_and_right}H{x + rx}{arc} {-rx} {-ry}V{y + ry}{arc} {rx} {-ry}Z")


def exact_bounds(outline: Outline) -> Box:
    """An outline's own `bounds` take in its curves' control points."""
    points: list[float] = []
    start = here = (0.0, 0.0)
    for verb, values in outline.steps:
        if verb in "lc":
            points += (*here, *values[-2:])
        if verb == "c":
            (left, right), (top, bottom) = (_extremes(here[axis], *values[axis::2]) for axis in (0, 1))
            points += (left, top, right, bottom)
        here = (values[-2], values[-1]) if values else start
        start = here if verb == "m" else start
    return paths.outline([("l", tuple(points or here))]).bounds


def _extremes(p: float, q: float, r: float, s: float) -> tuple[float, float]:
    """The least and greatest values of a cubic curve along one axis."""
    a, b, c = s - p + 3 * (q - r), 2 * (p - 2 * q + r), q - p
    root = math.sqrt(max(0.0, b * b - 4 * a * c))
    turns = [(-b + root) / (2 * a), (-b - root) / (2 * a)] if abs(a) > 1e-9 else [-c / b] if b else []
    found = [p, s, *(p + t * (3 * c + t * (1.5 * b + t * a)) for t in turns if 0 < t < 1)]
    return min(found), max(found)
