"""Cards and tokens in grids on paper, never scaled."""

from dataclasses import dataclass
from functools import cached_property
from math import floor

from cardgen.drawing import paths
from cardgen.drawing.colors import Color
from cardgen.drawing.marks import Drawing, Group, Mark, Piece, Shape, Stroke
from cardgen.drawing.paths import Matrix
from cardgen.drawing.units import Box, Size
from cardgen.sheets.paper import INK, Sheet
from referee.cards.problems import InputError, quoted

BLOCK_GAP = 7.5  # Room for the cut marks of two grids.
SHAPE_GUTTER = 1.5  # Room for scissors between round pieces.
_SLACK = 1e-6
_CUT_LINE = Stroke(Color(0.45, 0.45, 0.45), 0.12)
_FOLD_LINE = Stroke(INK, 0.25, (0.7, 0.5))


@dataclass(frozen=True)
class Cell:
    """The room that one piece takes, with its back if that folds over."""

    width: float
    height: float
    bleed: float
    is_shaped: bool
    fold: str  # "", "below" or "beside"

    @cached_property
    def size(self) -> Size:
        width, height = self.width + 2 * self.bleed, self.height + 2 * self.bleed
        return width * (2 if self.fold == "beside" else 1), height * (2 if self.fold == "below" else 1)

    def grid(self, width: float, height: float) -> tuple[int, int]:
        across, down = self.pitch
        return floor((width + self.gutter) / across + _SLACK), floor((height + self.gutter) / down + _SLACK)

    @cached_property
    def gutter(self) -> float:
        return SHAPE_GUTTER if self.is_shaped else 0.0

    @cached_property
    def pitch(self) -> Size:
        return self.size[0] + self.gutter, self.size[1] + self.gutter


@dataclass
class Block:
    cell: Cell
    pieces: list[Piece]
    columns: int
    top: float

    @property
    def size(self) -> Size:
        rows = -(-len(self.pieces) // self.columns)
        return self.columns * self.cell.pitch[0] - self.cell.gutter, rows * self.cell.pitch[1] - self.cell.gutter


def impose(pieces: list[Piece], paper: Size, backs: str, caption: str) -> list[Sheet]:
    """Pieces of one size stay together, and the paper is turned whichever way needs fewest sheets."""
    groups: dict[tuple[float, float, float, bool, bool], list[Piece]] = {}
    for piece in pieces:
        front = piece.front
        key = (front.width, front.height, front.bleed, front.cut is not None, backs == "fold" and bool(piece.back))
        groups.setdefault(key, []).append(piece)
    blanks = [Sheet(size, caption, at_side) for size in (paper, paper[::-1]) for at_side in (False, True)]
    plans = []
    for blank in blanks:
        cells = [(_best_cell(*key, blank.area), members) for key, members in groups.items()]
        capacities = [_capacity(cell, blank.area) for cell, _ in cells]
        if all(capacities):
            plans.append((_flow(cells, blank.area), sum(capacities), blank))
    if not plans and len(groups) > 1:
        return [sheet for members in groups.values() for sheet in impose(members, paper, backs, caption)]
    if not plans:
        front, extras = (
            pieces[0].front,
            [" with its bleed" * bool(pieces[0].front.bleed), " and back" * (backs == "fold")],
        )
        raise InputError(
            f"{quoted(pieces[0].name)} is {front.width:g} × {front.height:g} mm and does not fit{''.join(extras)} "
            f"on {paper[0]:g} × {paper[1]:g} mm paper. Cards are never scaled: choose a larger --paper."
        )
    pages, _, blank = min(plans, key=lambda plan: (len(plan[0]), -plan[1]))
    return [_sheet(blocks, blank, backs == "duplex") for blocks in pages]


def _capacity(cell: Cell, area: Box) -> int:
    columns, rows = cell.grid(area.w, area.h)
    return max(columns, 0) * max(rows, 0)


def _best_cell(width: float, height: float, bleed: float, is_shaped: bool, is_folded: bool, area: Box) -> Cell:
    """Backs go below their fronts where they can, so that one fold serves a whole row."""
    below = Cell(width, height, bleed, is_shaped, "below" if is_folded else "")
    return below if _capacity(below, area) or not is_folded else Cell(width, height, bleed, is_shaped, "beside")


def _flow(cells: list[tuple[Cell, list[Piece]]], area: Box) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    top = 0.0
    for cell, pieces in cells:
        done = 0
        while done < len(pieces):
            columns, rows = cell.grid(area.w, area.h - top)
            if rows < 1:
                pages.append([])
                top = 0.0
                continue
            block = Block(cell, pieces[done : done + columns * rows], columns, top)
            pages[-1].append(block)
            done += len(block.pieces)
            top += block.size[1] + BLOCK_GAP
    return pages


def _sheet(blocks: list[Block], blank: Sheet, is_duplex: bool) -> Sheet:
    sheet = Sheet(blank.size, blank.caption, blank.footer_at_side)
    first, last = blocks[0].cell, blocks[-1]
    # A part-filled sheet keeps a full one's positions, so that a stack can be cut at once.
    full_height = first.grid(sheet.area.w, sheet.area.h)[1] * first.pitch[1] - first.gutter
    top = sheet.centered(0, max(full_height, last.top + last.size[1])).y
    for block in blocks:
        _place(block, sheet, sheet.centered(*block.size).x, top + block.top, is_duplex)
    if any(block.cell.fold for block in blocks):
        sheet.caption += " · fold on the dashes, glue, then cut"
    return sheet


def _place(block: Block, sheet: Sheet, left: float, top: float, is_duplex: bool) -> None:
    cell = block.cell
    (width, height), bleed = cell.size, cell.bleed
    xs, ys, folds = [], [], []
    for index, piece in enumerate(block.pieces):
        row, column = divmod(index, block.columns)
        x, y = left + column * cell.pitch[0], top + row * cell.pitch[1]
        sheet.marks.append(_placed(piece.front, paths.shift(x + bleed, y + bleed), with_cut_line=True))
        xs += [x + bleed, x + bleed + cell.width, x + width - bleed - cell.width, x + width - bleed]
        ys += [y + bleed, y + bleed + cell.height, y + height - bleed - cell.height, y + height - bleed]
        if piece.back and cell.fold == "below":
            sheet.marks.append(_placed(piece.back, (-1, 0, 0, -1, x + width - bleed, y + height - bleed)))
            folds.append(y + height / 2)
        elif piece.back and cell.fold:
            sheet.marks.append(_placed(piece.back, paths.shift(x + width / 2 + bleed, y + bleed)))
            folds.append(x + width / 2)
        elif piece.back and is_duplex:
            sheet.backs.append(_placed(piece.back, (-1, 0, 0, 1, x + width - bleed, y + bleed)))
    columns = min(block.columns, len(block.pieces))
    used = Box(left, top, columns * cell.pitch[0] - cell.gutter, block.size[1])
    fold_xs, fold_ys = ([], folds) if cell.fold == "below" else (folds, [])
    if not cell.is_shaped:
        sheet.cut_marks(used, _without(xs, fold_xs), _without(ys, fold_ys))
    if folds:
        sheet.cut_marks(used, fold_xs, fold_ys, _FOLD_LINE)


def _without(cuts: list[float], folds: list[float]) -> list[float]:
    distinct = set(folds)
    return [cut for cut in cuts if all(abs(cut - fold) > 0.01 for fold in distinct)]


def _placed(drawing: Drawing, matrix: Matrix, with_cut_line: bool = False) -> Mark:
    if drawing.cut is None:
        return Group([drawing], matrix)
    trim = Box(0, 0, drawing.width, drawing.height)
    clip = drawing.cut.transformed(paths.fitted(trim, trim.grown(drawing.bleed), stretch=True))
    edge: list[Mark] = [Shape(drawing.cut, None, _CUT_LINE)] if with_cut_line else []
    return Group([Group([drawing], clip=clip), *edge], matrix)
