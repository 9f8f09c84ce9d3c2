"""A mat at true size: on one sheet if it fits, else over several that overlap."""

from math import ceil

from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE
from cardgen.drawing.marks import Drawing, Group, Mark, Shape, Stroke
from cardgen.drawing.units import MAX_LENGTH, Box, Size
from cardgen.sheets.guides import margin_marks
from cardgen.sheets.paper import HAIRLINE, PAGE_MARGIN, Sheet, blank_sheets, lines
from referee.cards.problems import InputError

OVERLAP = 10.0
MAX_TILES = 200
_TARGET_RADIUS = 1.8
_TARGET_INSET = 14.0


def poster(mat: Drawing, caption: str) -> Sheet:
    size = (min(mat.width + 2 * PAGE_MARGIN, MAX_LENGTH + 80), mat.height + 2 * PAGE_MARGIN)
    return tiles(mat, size, caption)[0]


def whole_page(page: Drawing, paper: Size, caption: str) -> Sheet:
    sheet = Sheet(paper if page.width <= page.height else paper[::-1], caption)
    sheet.marks.append(Group([page], paths.shift(PAGE_MARGIN, PAGE_MARGIN)))
    return sheet


def tiles(mat: Drawing, paper: Size, caption: str) -> list[Sheet]:
    def grid(blank: Sheet) -> tuple[int, int]:
        return _count(mat.width, blank.area.w), _count(mat.height, blank.area.h)

    blank = min(blank_sheets(paper), key=lambda blank: grid(blank)[0] * grid(blank)[1])
    columns, rows = grid(blank)
    if columns * rows > MAX_TILES:
        raise InputError(f"This mat needs {columns * rows:,} sheets, and the limit is {MAX_TILES}. Use larger paper.")
    # Equal tiles, so that none is a sliver.
    step_x, step_y = (mat.width - OVERLAP) / columns, (mat.height - OVERLAP) / rows
    sheets = []
    for row in range(rows):
        for column in range(columns):
            sheet = Sheet(blank.size, caption, blank.footer_at_side)
            if columns * rows > 1:
                sheet.caption += f", row {row + 1} of {rows}, column {column + 1} of {columns}"
                sheet.caption += " · cut through the targets, overlap" if row or column else ""
            window = Box(column * step_x, row * step_y, step_x + OVERLAP, step_y + OVERLAP)
            _draw_tile(sheet, mat, window)
            sheets.append(sheet)
    return sheets


def _count(length: float, room: float) -> int:
    return max(1, ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))


def _draw_tile(sheet: Sheet, mat: Drawing, window: Box) -> None:
    """Neighbours share a seam down the middle of their overlap, and the same targets on it."""
    box = sheet.centered(window.w, window.h)
    dx, dy = box.x - window.x, box.y - window.y

    def edges(start: float, size: float, whole: float) -> tuple[list[float], list[float]]:
        ends = [(start, start + OVERLAP / 2), (start + size, start + size - OVERLAP / 2)]
        is_outer = [start < 0.01, start + size > whole - 0.01]
        outer = [edge for (edge, _), outer in zip(ends, is_outer, strict=True) if outer]
        return outer, [seam for (_, seam), outer in zip(ends, is_outer, strict=True) if not outer]

    outer_xs, seam_xs = edges(window.x, window.w, mat.width)
    outer_ys, seam_ys = edges(window.y, window.h, mat.height)
    targets = [(x, y) for x in seam_xs for y in (window.y + _TARGET_INSET, window.y + window.h - _TARGET_INSET)]
    targets += [(x, y) for y in seam_ys for x in (window.x + _TARGET_INSET, window.x + window.w - _TARGET_INSET)]
    marks = [mat, *(mark for x, y in targets for mark in target(x, y))]
    sheet.marks.append(Group(marks, paths.shift(dx, dy), paths.rectangle(window)))
    xs, ys = [x + dx for x in outer_xs + seam_xs], [y + dy for y in outer_ys + seam_ys]
    sheet.marks.append(margin_marks(sheet, box, xs, ys))


def target(x: float, y: float) -> list[Mark]:
    """A cross in a ring, dark on white so that it shows on any mat."""
    ring, reach = paths.ellipse(Box(x, y, 0, 0).grown(_TARGET_RADIUS)), _TARGET_RADIUS + 0.9
    cross = lines([((x - reach, y), (x + reach, y)), ((x, y - reach), (x, y + reach))]).outline
    return [Shape(outline, None, stroke) for stroke in (Stroke(WHITE, 0.45), HAIRLINE) for outline in (ring, cross)]
