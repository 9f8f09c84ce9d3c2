"""Cards and tokens in grids on paper, never scaled."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import floor

from cardgen.drawing import paths
from cardgen.drawing.colors import Color
from cardgen.drawing.marks import Drawing, Group, Mark, Piece, Shape, Stroke
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.units import Box, Size
from cardgen.sheets.cutters import CUTTERS
from cardgen.sheets.guides import cut_guides, margin_marks
from cardgen.sheets.paper import INK, Printing, Sheet, blank_sheets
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
    gap: float

    @cached_property
    def size(self) -> Size:
        width, height = self.width + 2 * self.bleed, self.height + 2 * self.bleed
        return width * (2 if self.fold == "beside" else 1), height * (2 if self.fold == "below" else 1)

    def grid(self, width: float, height: float) -> tuple[int, int]:
        across, down = self.pitch
        return floor((width + self.gutter) / across + _SLACK), floor((height + self.gutter) / down + _SLACK)

    @cached_property
    def gutter(self) -> float:
        return max(self.gap, SHAPE_GUTTER) if self.is_shaped else self.gap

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


def impose(pieces: list[Piece], printing: Printing, backs: str, caption: str) -> list[Sheet]:
    """Pieces of one size stay together, and the paper is turned whichever way needs fewest sheets."""
    groups: dict[Cell, list[Piece]] = {}
    for piece in pieces:
        front, fold = piece.front, "below" if backs == "fold" and piece.back else ""
        cell = Cell(front.width, front.height, front.bleed, front.cut is not None, fold, printing.gap)
        groups.setdefault(cell, []).append(piece)
    paper, plans = printing.upright, []
    for blank in CUTTERS[printing.cutter].blanks(paper) if printing.cutter else blank_sheets(paper):
        cells = [(_best_fold(cell, blank.area), members) for cell, members in groups.items()]
        capacities = [_capacity(cell, blank.area) for cell, _ in cells]
        if all(capacities):
            plans.append((_flow(cells, blank.area), sum(capacities), blank))
    if not plans and len(groups) > 1:
        return [sheet for members in groups.values() for sheet in impose(members, printing, backs, caption)]
    if not plans:
        raise _does_not_fit(pieces[0], printing, backs)
    pages, _, blank = min(plans, key=lambda plan: (len(plan[0]), -plan[1]))
    return [_sheet(blocks, replace(blank, caption=caption), printing, backs == "duplex") for blocks in pages]


def _does_not_fit(piece: Piece, printing: Printing, backs: str) -> InputError:
    front, (width, height) = piece.front, printing.upright
    extras = [name for name, has in (("bleed", front.bleed), ("back", backs == "fold")) if has]
    with_extras = f" with its {' and '.join(extras)}" if extras else ""
    where = "the cutter's part of " if printing.cutter else ""
    return InputError(
        f"{quoted(piece.name)} is {front.width:g} × {front.height:g} mm and does not fit{with_extras} "
        f"on {where}{width:g} × {height:g} mm paper. Cards are never scaled: choose a larger --paper."
    )


def _capacity(cell: Cell, area: Box) -> int:
    columns, rows = cell.grid(area.w, area.h)
    return max(columns, 0) * max(rows, 0)


def _best_fold(cell: Cell, area: Box) -> Cell:
    """Backs go below their fronts where they can, so that one fold serves a whole row."""
    return replace(cell, fold="beside") if cell.fold and not _capacity(cell, area) else cell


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
            top += block.size[1] + max(BLOCK_GAP, cell.gutter)
    return pages


def _sheet(blocks: list[Block], blank: Sheet, printing: Printing, is_duplex: bool) -> Sheet:
    sheet = replace(blank, marks=list(blank.marks), backs=[], cuts=[])
    first, last = blocks[0].cell, blocks[-1]
    # A part-filled sheet keeps a full one's positions, so that a stack can be cut at once.
    full_height = first.grid(sheet.area.w, sheet.area.h)[1] * first.pitch[1] - first.gutter
    top = sheet.centered(0, max(full_height, last.top + last.size[1])).y
    for block in blocks:
        cell, left = block.cell, sheet.centered(*block.size).x
        columns = min(block.columns, len(block.pieces))
        used = Box(left, top + block.top, columns * cell.pitch[0] - cell.gutter, block.size[1])
        slots = [
            Box(used.x + column * cell.pitch[0], used.y + row * cell.pitch[1], *cell.size)
            for row, column in (divmod(index, block.columns) for index in range(len(block.pieces)))
        ]
        for piece, slot in zip(block.pieces, slots, strict=True):
            _place(piece, cell, slot, sheet, is_duplex)
        if printing.cutter:
            sheet.cuts += _outlines(block, slots, printing.corners)
            continue
        guides = _guides(block, slots, used, sheet, printing.guides)
        sheet.marks += guides + _fold_marks(cell, slots, used, sheet)
        if is_duplex and printing.back_guides:
            sheet.backs += guides
    if any(block.cell.fold for block in blocks):
        sheet.add_caption("fold the backs behind the fronts, glue, then cut")
    return sheet


def _place(piece: Piece, cell: Cell, slot: Box, sheet: Sheet, is_duplex: bool) -> None:
    x, y, width, height = slot.grown(-cell.bleed)
    sheet.marks.append(_placed(piece.front, paths.shift(x, y)))
    if piece.back and cell.fold == "below":
        sheet.marks.append(_placed(piece.back, (-1, 0, 0, -1, x + width, y + height)))
    elif piece.back and cell.fold:
        sheet.marks.append(_placed(piece.back, paths.shift(x + width - cell.width, y)))
    elif piece.back and is_duplex:
        sheet.backs.append(_placed(piece.back, (-1, 0, 0, 1, x + width, y)))


def _placed(drawing: Drawing, matrix: Matrix) -> Mark:
    if drawing.cut is None:
        return Group([drawing], matrix)
    trim = Box(0, 0, drawing.width, drawing.height)
    clip = drawing.cut.transformed(paths.fitted(trim, trim.grown(drawing.bleed), stretch=True))
    return Group([drawing], matrix, clip)


def _outlines(block: Block, slots: list[Box], corners: float = 0.0) -> list[Outline]:
    """The edge of each front, on the sheet."""
    cell = block.cell
    plain = paths.rectangle(Box(0, 0, cell.width, cell.height), (corners,) * 4)
    return [
        (piece.front.cut or plain).transformed(paths.shift(slot.x + cell.bleed, slot.y + cell.bleed))
        for piece, slot in zip(block.pieces, slots, strict=True)
    ]


def _guides(block: Block, slots: list[Box], used: Box, sheet: Sheet, style: str | None) -> list[Mark]:
    cell = block.cell
    if cell.is_shaped:
        return [] if style == "none" else [Shape(edge, None, _CUT_LINE) for edge in _outlines(block, slots)]
    # A front and its folded back are cut as one, unless a bleed lies between them.
    trims = [slot.grown(-cell.bleed) for slot in slots]
    if cell.fold and cell.bleed:
        trims = [both.placing(cell.width, cell.height, end, end) for both in trims for end in (0, 1)]
    return cut_guides(style, sheet, used, trims)


def _fold_marks(cell: Cell, slots: list[Box], used: Box, sheet: Sheet) -> list[Mark]:
    if not cell.fold:
        return []
    xs = [slot.center[0] for slot in slots if cell.fold == "beside"]
    ys = [slot.center[1] for slot in slots if cell.fold == "below"]
    return [margin_marks(sheet, used, xs, ys, _FOLD_LINE)]
