"""Outlines: rectangles, ellipses, polygons and stars, made of lines and cubic curves."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.drawing.units import Box

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
Step = tuple[str, tuple[float, ...]]  # "m", "l", "c" or "h" with its coordinates, as in PDF.

KAPPA = 0.5522847498  # How far out a cubic's control points sit when it stands for a quarter circle.


class Outline(NamedTuple):
    steps: tuple[Step, ...]
    bounds: Box

    def transformed(self, matrix: Matrix) -> "Outline":
        steps = []
        for verb, numbers in self.steps:
            points = (apply(matrix, x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True))
            steps.append((verb, tuple(value for point in points for value in point)))
        return outline(steps)


def outline(steps: Sequence[Step]) -> Outline:
    xs = [x for _, numbers in steps for x in numbers[::2]] or [0.0]
    ys = [y for _, numbers in steps for y in numbers[1::2]] or [0.0]
    return Outline(tuple(steps), Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))


def polyline(points: Sequence[Point], closed: bool = False) -> Outline:
    steps: list[Step] = [("l" if index else "m", point) for index, point in enumerate(points)]
    return outline([*steps, ("h", ())] if closed else steps)


@lru_cache(maxsize=1024)
def rectangle(box: Box, radii: tuple[float, ...] = (0, 0, 0, 0)) -> Outline:
    """`radii` run clockwise from the top left corner."""
    x, y, w, h = box
    corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
    if not any(radii):
        return polyline(corners, closed=True)
    steps: list[Step] = []
    headings = [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]
    for index, (cx, cy) in enumerate(corners):
        radius = max(0.0, min(radii[index], w / 2, h / 2))
        (in_x, in_y), (out_x, out_y) = headings[index], headings[index + 1]
        near = radius * (1 - KAPPA)
        steps.append(("l" if index else "m", (cx - in_x * radius, cy - in_y * radius)))
        controls = (cx - in_x * near, cy - in_y * near, cx + out_x * near, cy + out_y * near)
        steps.append(("c", (*controls, cx + out_x * radius, cy + out_y * radius)))
    return Outline((*steps, ("h", ())), box)


@lru_cache(maxsize=1024)
def ellipse(box: Box) -> Outline:
    x, y = box.center
    return rectangle(Box(-1, -1, 2, 2), (1, 1, 1, 1)).transformed((box.w / 2, 0, 0, box.h / 2, x, y))


def regular(box: Box, sides: int, inner: float | None = None, turn: float = 0.0) -> Outline:
    """A polygon, or a star if `inner` is given, with its corners on the ellipse in `box` and one corner up."""
    radii = [1.0] * sides if inner is None else [1.0, inner] * sides
    x, y = box.center
    angles = [math.radians(turn) + math.tau * index / len(radii) for index in range(len(radii))]
    points = [
        (x + radius * box.w / 2 * math.sin(angle), y - radius * box.h / 2 * math.cos(angle))
        for radius, angle in zip(radii, angles, strict=True)
    ]
    return polyline(points, closed=True)


def hexagon(box: Box) -> Outline:
    """Fills the box: corner up if the box is taller than wide, flat side up if not."""
    x, y, w, h = box
    shares = [(0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25)]
    if w > h:
        shares = [(down, across) for across, down in shares]
    return polyline([(x + w * across, y + h * down) for across, down in shares], closed=True)


def overlap(box: Box, other: Box | None) -> Box:
    if other is None:
        return box
    x, y = max(box.x, other.x), max(box.y, other.y)
    w, h = min(box.x + box.w, other.x + other.w) - x, min(box.y + box.h, other.y + other.h) - y
    return Box(x, y, w, h) if min(w, h) >= 0 else Box(x, y, 0, 0)


def contains(box: Box, inner: Box) -> bool:
    is_across = box.x <= inner.x and inner.x + inner.w <= box.x + box.w
    return is_across and box.y <= inner.y and inner.y + inner.h <= box.y + box.h


def around(boxes: Sequence[Box]) -> Box:
    return outline([("l", (box.x, box.y, box.x + box.w, box.y + box.h)) for box in boxes]).bounds


def fullness(shape: Outline) -> float:
    """Roughly, the share of its bounds that a simple outline covers."""
    points = [numbers[-2:] for _, numbers in shape.steps if numbers]
    area = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, points[1:] + points[:1], strict=True)) / 2
    return abs(area) / max(shape.bounds.w * shape.bounds.h, 1e-9)


def shift(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def rotation(degrees: float, about: Point) -> Matrix:
    """Clockwise on the page."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = about
    return (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def then(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    p, q, r, s, _, _ = second
    return (a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, *apply(second, e, f))


def apply(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def fitted(view: Box, box: Box, stretch: bool = False) -> Matrix:
    """The matrix that centres `view` in `box`, as large as it fits."""
    across, down = box.w / max(view.w, 1e-6), box.h / max(view.h, 1e-6)
    if not stretch:
        across = down = min(across, down)
    (x, y), (view_x, view_y) = box.center, view.center
    return (across, 0, 0, down, x - view_x * across, y - view_y * down)
