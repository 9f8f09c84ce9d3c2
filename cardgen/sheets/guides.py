"""What shows a hand where to cut: marks in the margin, and crosses or lines between the cards."""

from collections.abc import Iterable, Sequence

from cardgen.drawing.colors import WHITE
from cardgen.drawing.marks import Mark, Stroke
from cardgen.drawing.paths import Point
from cardgen.drawing.units import Box
from cardgen.sheets.paper import HAIRLINE, Sheet, lines

GUIDES = ("marks", "crosses", "lines", "none")
_MARK_GAP, _MARK_LENGTH = 0.4, 3.0
_SHORTEST_MARK = 1.5  # A ruler cannot be laid along less, and some printers would lose it in their margin.
_CROSS_ARM = 2.0
# Dark dashes on white show on any colour, and are no wider than the cut.
_ON_ANY_COLOR = (HAIRLINE._replace(color=WHITE), HAIRLINE._replace(dash=(0.5, 0.5)))

Segment = tuple[Point, Point]


def cut_guides(style: str | None, sheet: Sheet, block: Box, trims: Sequence[Box]) -> list[Mark]:
    """For the pieces at `trims`, which `block` holds with their bleed."""
    if style == "none":
        return []
    xs = _distinct(x for trim in trims for x in (trim.x, trim.x + trim.w))
    ys = _distinct(y for trim in trims for y in (trim.y, trim.y + trim.h))
    segments: list[Segment] = []
    if style == "lines":
        segments += [((x, block.y), (x, block.y + block.h)) for x in xs]
        segments += [((block.x, y), (block.x + block.w, y)) for y in ys]
    elif style == "crosses" or (style is None and _is_cramped(sheet, block)):
        segments += [arm for trim in trims for arm in _corner_arms(trim, block, has_bleed=xs[0] > block.x + 0.01)]
    between = [lines(dict.fromkeys(segments), stroke) for stroke in _ON_ANY_COLOR] if segments else []
    return [margin_marks(sheet, block, xs, ys), *between]


def margin_marks(sheet: Sheet, block: Box, xs: Iterable[float], ys: Iterable[float], stroke: Stroke = HAIRLINE) -> Mark:
    """Around `block`, never on it, in line with each cut."""
    beside, above_and_below = _margins(sheet, block)
    segments = [((x, a), (x, b)) for x in _distinct(xs) for a, b in above_and_below]
    segments += [((a, y), (b, y)) for y in _distinct(ys) for a, b in beside]
    return lines(segments, stroke)


def _margins(sheet: Sheet, block: Box) -> tuple[list[Point], list[Point]]:
    """Where the marks start and end: left and right of the block, then above and below it."""
    inner, outer, limit = block.grown(_MARK_GAP), block.grown(_MARK_GAP + _MARK_LENGTH), sheet.printable
    return (
        [(max(outer.x, limit.x), inner.x), (inner.x + inner.w, min(outer.x + outer.w, limit.x + limit.w))],
        [(max(outer.y, limit.y), inner.y), (inner.y + inner.h, min(outer.y + outer.h, limit.y + limit.h))],
    )


def _is_cramped(sheet: Sheet, block: Box) -> bool:
    return any(end - start < _SHORTEST_MARK - 0.01 for spans in _margins(sheet, block) for start, end in spans)


def _corner_arms(trim: Box, block: Box, has_bleed: bool) -> list[Segment]:
    """With a bleed, the arms stay off the card, so that a cut that misses leaves no trace."""
    arms = []
    for x, out_x in ((trim.x, -1), (trim.x + trim.w, 1)):
        for y, out_y in ((trim.y, -1), (trim.y + trim.h, 1)):
            for arm in (_CROSS_ARM,) if has_bleed else (_CROSS_ARM, -_CROSS_ARM):
                end_x = min(max(x + out_x * arm, block.x), block.x + block.w)
                end_y = min(max(y + out_y * arm, block.y), block.y + block.h)
                arms += [(_rounded(x, y), _rounded(end_x, y)), (_rounded(x, y), _rounded(x, end_y))]
    return [(start, end) for start, end in arms if start != end]


def _rounded(x: float, y: float) -> Point:
    return round(x, 4), round(y, 4)


def _distinct(values: Iterable[float]) -> list[float]:
    return sorted({round(value, 4) for value in values})
