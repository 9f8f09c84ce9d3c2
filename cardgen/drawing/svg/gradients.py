"""SVG's gradients as paints."""

import math
from collections.abc import Callable, Mapping
from xml.etree.ElementTree import Element

from cardgen.drawing import paths
from cardgen.drawing.colors import Color, Gradient, Paint
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.svg import values
from cardgen.drawing.units import Size

GRADIENTS = ("linearGradient", "radialGradient")
MAX_STOPS = 256


def gradient(
    element: Element,
    ids: Mapping[str, Element],
    shape: Outline,
    matrix: Matrix,
    viewport: Size,
    stop_color: Callable[[Element], Color],
) -> Paint | None:
    """The paint for a shape that `matrix` places. Raises ValueError for one that a PDF cannot match."""
    given, stops = _inherited(element, ids)
    if len(stops) > MAX_STOPS or given.get("spreadMethod", "pad") != "pad" or "transform-origin" in given:
        raise ValueError(element.tag)
    colors = tuple(map(stop_color, stops))
    if len(set(colors)) < 2:
        return colors[0] if colors else None
    offsets = [0.0]
    for stop in stops:
        offsets.append(max(offsets[-1], values.share(stop.get("offset", "0"))))
    if given.get("gradientUnits") != "userSpaceOnUse":
        x, y, w, h = values.exact_bounds(shape)
        matrix, viewport = paths.then((w, 0, 0, h, x, y), matrix), (1, 1)
    matrix = paths.then(values.transform(given.get("gradientTransform", "")), matrix)

    def point(across: str, down: str, usual: tuple[str, str]) -> paths.Point:
        x, y = given.get(across, usual[0]), given.get(down, usual[1])
        return values.length(x, viewport[0]), values.length(y, viewport[1])

    is_radial, focus = element.tag == "radialGradient", (0.0, 0.0, 0.0)
    if is_radial:
        x, y = point("cx", "cy", ("50%", "50%"))
        fx, fy = point("fx", "fy", (given.get("cx", "50%"), given.get("cy", "50%")))
        radius, inner = (values.length(given.get(*r), values.diagonal(viewport)) for r in (("r", "50%"), ("fr", "0")))
        if radius <= 0:
            return colors[-1]
        unit: Matrix = (radius, 0, 0, radius, x, y)
        focus = ((fx - x) / radius, (fy - y) / radius, max(0.0, inner) / radius)
    else:
        (x1, y1), (x2, y2) = point("x1", "y1", ("0", "0")), point("x2", "y2", ("100%", "0"))
        if (x1, y1) == (x2, y2):
            return colors[-1]
        dx, dy = (x2 - x1) / 2, (y2 - y1) / 2
        unit = (dx, dy, -dy, dx, x1 + dx, y1 + dy)
    space = paths.then(unit, matrix)
    if not (values.scale_of(space) > 0.05 and math.hypot(*space, *focus) < 1e7):  # Past what a PDF's numbers hold.
        raise ValueError(element.tag)
    return Gradient(is_radial, colors, tuple(offsets[1:]), 0, space, focus)


def _inherited(element: Element, ids: Mapping[str, Element]) -> tuple[dict[str, str], list[Element]]:
    """A gradient takes the attributes and stops that it lacks from the one that it refers to."""
    given: dict[str, str] = {}
    stops: list[Element] = []
    found: Element | None = element
    while found is not None and found.tag in GRADIENTS:
        given, stops = found.attrib | given, stops or found.findall("stop")
        found = ids.get(found.get("href", "")[1:])
    return given, stops
