"""Glyph outlines, as the Type 2 charstrings that a PDF's fonts are made of."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.drawing.units import BadValue
from cardgen.typeset.fontfile import Damaged

UNITS = 1000  # To the font size.
MAX_STEPS = 20_000  # Lines and curves in one glyph.
MAX_STEPS_IN_ALL = 2_000_000  # In all the glyphs that are used of one font.
MAX_BYTES = 65_000  # In one charstring. The format allows 65,535, and viewers draw nothing of a longer one.
_SLACKS = (0.5, 1, 2, 4)  # In UNITS: how far a curve may move, when a glyph is too long as it is.
_MAX_REACH = 16 * UNITS  # From the origin, so that every distance fits in a charstring's 16 bits.
_OPERATORS = {"move": b"\x15", "line": b"\x05", "curve": b"\x08"}
_END = b"\x0e"
_MOVE_BYTES = 7  # At most.

Step = tuple[str, tuple[float, ...]]


class _Glyph(NamedTuple):
    start: tuple[int, int]
    rest: bytes  # All that follows the move to `start`.
    end: tuple[int, int]


class Outlines:
    def __init__(self, font: Any, path: Path) -> None:
        self._font, self._path = font, path
        self._scale: float = UNITS / font.face.upem
        self._glyphs: dict[int, _Glyph | None] = {}
        self._steps = 0
        self._fault = ""

    def charstring(self, glyphs: Sequence[tuple[int, int, int]]) -> bytes:
        """The glyphs as one, each at its x and y. It holds no width."""
        parts = []
        pen_x = pen_y = length = 0
        for number, across, up in glyphs:
            if number not in self._glyphs:
                self._glyphs[number] = self._read(number)
            if (glyph := self._glyphs[number]) is None:
                continue
            x, y = round(across * self._scale), round(up * self._scale)
            length += len(glyph.rest) + _MOVE_BYTES
            move = (x + glyph.start[0] - pen_x, y + glyph.start[1] - pen_y)
            if length > MAX_BYTES or max(map(abs, move)) > 2 * _MAX_REACH:
                raise BadValue(f"a letter here has more marks on it than the font {self._path.name} can set.")
            parts += [*map(operand, move), _OPERATORS["move"], glyph.rest]
            pen_x, pen_y = x + glyph.end[0], y + glyph.end[1]
        return b"".join([*parts, _END])

    def is_blank(self, number: int) -> bool:
        """Whether it lacks a width or a height."""
        values = [value for _, points in self._drawn(number) for value in points]
        return len(set(values[::2])) < 2 or len(set(values[1::2])) < 2

    def _drawn(self, number: int) -> list[Step]:
        if self._fault:  # Finding the next bad glyph would take as long again.
            raise BadValue(self._fault)
        steps: list[Step] = []
        self._font.draw_glyph(number, _recorder(), steps)
        self._steps += len(steps)
        if len(steps) > MAX_STEPS or self._steps > MAX_STEPS_IN_ALL:
            limits = f"{MAX_STEPS:,} lines and curves in a letter, and {MAX_STEPS_IN_ALL:,} in all"
            self._fault = f"the font {self._path.name} is too intricate. The limit is {limits}."
            raise BadValue(self._fault)
        return steps

    def _read(self, number: int) -> _Glyph | None:
        steps = self._drawn(number)
        if not steps:
            face = self._font.face
            if number >= face.glyph_count:
                raise Damaged(self._path, "a letter's outline is missing")
            if face.get_glyph_color_svg(number).data and not (face.has_color_layers or face.has_color_paint):
                raise BadValue(f"the font {self._path.name} has this letter only as SVG. Use its COLR version.")
            return None
        glyph = self._encoded(steps)
        slacks = iter(_SLACKS)
        while len(glyph.rest) + _MOVE_BYTES > MAX_BYTES:  # Distressed fonts and traced pictures reach this.
            if (slack := next(slacks, None)) is None:
                self._fault = f"the font {self._path.name} has a letter that is too intricate for a PDF's fonts."
                raise BadValue(self._fault)
            glyph = self._encoded(_straightened(steps, slack / self._scale))
        return glyph

    def _encoded(self, steps: Sequence[Step]) -> _Glyph:
        values = [value * self._scale for _, points in steps for value in points]
        if not all(-_MAX_REACH < value < _MAX_REACH for value in values):
            raise Damaged(self._path, "a letter's outline lies far outside its line")
        rounded = list(map(round, values))
        distances = [operand(now - before) for before, now in zip(rounded, rounded[2:], strict=False)]
        parts, used = [], 0
        for verb, points in steps[1:]:
            parts += [*distances[used : used + len(points)], _OPERATORS[verb]]
            used += len(points)
        return _Glyph((rounded[0], rounded[1]), b"".join(parts), (rounded[-2], rounded[-1]))


def _straightened(steps: Sequence[Step], slack: float) -> list[Step]:
    """With a line for each curve that strays from it by no more than `slack`."""
    straighter = [steps[0]]
    for (_, before), (verb, points) in pairwise(steps):
        if verb == "curve":
            start, first, second, end = (complex(*pair) for pair in (before[-2:], points[:2], points[2:4], points[4:]))
            # A curve goes at most three quarters as far as its handles are from those of the line.
            if 0.75 * max(abs(first - (2 * start + end) / 3), abs(second - (start + 2 * end) / 3)) <= slack:
                verb, points = "line", points[4:]
        straighter.append((verb, points))
    return straighter


@cache
def _recorder() -> Any:
    """With no function for quadratic curves, HarfBuzz turns them into cubic ones."""
    functions = hb.DrawFuncs()
    functions.set_move_to_func(lambda x, y, steps: steps.append(("move", (x, y))))
    functions.set_line_to_func(lambda x, y, steps: steps.append(("line", (x, y))))
    functions.set_cubic_to_func(lambda *given: given[6].append(("curve", given[:6])))
    functions.set_close_path_func(lambda steps: None)
    return functions


@cache
def operand(value: int) -> bytes:
    """A whole number, as both a charstring and a CFF dictionary spell it."""
    if abs(value) <= 107:
        return bytes([value + 139])
    if abs(value) <= 1131:
        high, low = divmod(abs(value) - 108, 256)
        return bytes([high + (247 if value > 0 else 251), low])
    return b"\x1c" + value.to_bytes(2, signed=True)
