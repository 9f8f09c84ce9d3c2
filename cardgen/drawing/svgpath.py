"""SVG path data (the `d` attribute) as an outline."""

import math
import re
from functools import lru_cache

from cardgen.drawing.paths import Outline, Point, Step, apply, outline
from cardgen.drawing.units import BadValue, number, shown

_ARGUMENTS = {"m": "xy", "l": "xy", "h": "x", "v": "y", "c": "xyxyxy", "s": "xyxy", "q": "xyxy", "t": "xy"}
_ARGUMENTS |= {"a": "nnnffxy", "z": ""}
_NUMBER = re.compile(r"[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)")
_FLAG = re.compile(r"[\s,]*([01])")  # Minifiers run an arc's flags together, as in "a1 1 0 011 1".
_VERB = re.compile(r"[\s,]*([MLHVCSQTAZmlhvcsqtaz])")


@lru_cache(maxsize=512)
def parse_path(data: str) -> Outline:
    data = data.strip()
    if data[:1] not in ("M", "m"):
        raise BadValue(f"a path starts with M, as in 'M 0 0 L 10 5', not {shown(data)}.")
    steps: list[Step] = []
    here = start = control = (0.0, 0.0)
    position, verb, previous = 0, "", ""
    while position < len(data):
        if found := _VERB.match(data, position):
            verb, position = found[1], found.end()
        elif verb in "zZ":
            raise BadValue(f"the path cannot be read from {shown(data[position:])}.")
        kind = verb.lower()
        values, position = _arguments(data, position, verb, here)
        mirrored = (2 * here[0] - control[0], 2 * here[1] - control[1])
        if kind == "z":
            steps.append(("h", ()))
            values = list(start)
        elif kind == "m":
            start = (values[0], values[1])
            steps.append(("m", start))
            verb = "L" if verb == "M" else "l"
        elif kind in "lhv":
            values = {"l": values, "h": [*values, here[1]], "v": [here[0], *values]}[kind]
            steps.append(("l", tuple(values)))
        elif kind in "cs":
            values = values if kind == "c" else [*(mirrored if previous in "cs" else here), *values]
            control = (values[2], values[3])
            steps.append(("c", tuple(values)))
        elif kind in "qt":
            values = values if kind == "q" else [*(mirrored if previous in "qt" else here), *values]
            control = (values[0], values[1])
            pulled = [(end[axis] + 2 * control[axis]) / 3 for end in (here, values[2:]) for axis in (0, 1)]
            steps.append(("c", (*pulled, *values[2:])))
        else:
            steps += _arc(here, values)
        here, previous = (values[-2], values[-1]), kind
    return outline(steps)


def _arguments(data: str, position: int, verb: str, here: Point) -> tuple[list[float], int]:
    origin = {"x": here[0], "y": here[1]} if verb.islower() else {}
    values = []
    for role in _ARGUMENTS[verb.lower()]:
        found = (_FLAG if role == "f" else _NUMBER).match(data, position)
        if not found:
            raise BadValue(f"the path's {verb} needs another number, but finds {shown(data[position:])}.")
        values.append(number(found[1]) + origin.get(role, 0))
        position = found.end()
    return values, position


def _arc(start: Point, values: list[float]) -> list[Step]:
    """Work on the unit circle, then map back to the ellipse."""
    rx, ry, degrees, large, clockwise, x, y = values
    if min(abs(rx), abs(ry), math.dist(start, (x, y))) < 1e-9:
        return [("l", (x, y))]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    dx, dy = (start[0] - x) / 2, (start[1] - y) / 2
    u, v = (cos * dx + sin * dy) / abs(rx), (cos * dy - sin * dx) / abs(ry)
    growth = max(1.0, math.hypot(u, v))
    rx, ry, u, v = abs(rx) * growth, abs(ry) * growth, u / growth, v / growth
    reach = math.sqrt(max(0.0, 1 / (u * u + v * v) - 1)) * (-1 if large == clockwise else 1)
    cu, cv = reach * v, -reach * u
    first = math.atan2(v - cv, u - cu)
    sweep = (math.atan2(-v - cv, -u - cu) - first) % math.tau - (0 if clockwise else math.tau)
    back = (rx * cos, rx * sin, -ry * sin, ry * cos, (start[0] + x) / 2, (start[1] + y) / 2)
    pieces = max(1, math.ceil(abs(sweep) / (math.pi / 2) - 1e-9))
    pull = 4 / 3 * math.tan(sweep / pieces / 4)

    def point(angle: float, along: float) -> Point:
        c, s = math.cos(angle), math.sin(angle)
        return apply(back, cu + c - along * s, cv + s + along * c)

    spans = [(first + sweep * index / pieces, first + sweep * (index + 1) / pieces) for index in range(pieces)]
    return [("c", (*point(begin, pull), *point(end, -pull), *point(end, 0))) for begin, end in spans]
