"""Sections become sheets, and sheets become a PDF."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.marks import Group, Mark
from cardgen.drawing.paths import Matrix
from cardgen.layout.kit import Progress, Section
from cardgen.sheets import tiles
from cardgen.sheets.impose import impose
from cardgen.sheets.ink import InkSaver
from cardgen.sheets.paper import Printing, Sheet
from cardgen.sheets.pdf import Pdf
from cardgen.typeset.fonts import Fonts


class Document(NamedTuple):
    data: bytes
    pages: int


def sheets_of(sections: Sequence[Section], printing: Printing) -> list[Sheet]:
    saver, paper = InkSaver(), printing.upright
    sheets: list[Sheet] = []
    for section in sections:
        pieces = list(map(saver.piece, section.pieces)) if printing.ink_saver else section.pieces
        if section.kind in ("cards", "tokens"):
            sheets += impose(pieces, paper, section.backs, section.title) if pieces else []
            continue
        for _, drawing, _ in pieces:
            if section.kind == "page":
                sheets.append(tiles.whole_page(drawing, paper, section.title))
            elif printing.poster:
                sheets.append(tiles.poster(drawing, section.title))
            else:
                sheets += tiles.tiles(drawing, paper, section.title)
    return sheets


def document(
    sheets: Sequence[Sheet],
    printing: Printing,
    title: str,
    is_duplex: bool = False,
    fonts: Fonts | None = None,
    progress: Progress | None = None,
) -> Document:
    """Under duplex every sheet is two upright pages, even if its reverse is blank."""
    pdf, fonts = Pdf(title), fonts or Fonts({})
    step = 2 if is_duplex else 1
    total = len(sheets) * step
    for index, sheet in enumerate(sheets):
        marks = [*sheet.marks, sheet.footer(title, f"page {index * step + 1} of {total}", fonts)]
        if is_duplex:
            _add_both_sides(pdf, sheet, marks, printing)
        else:
            pdf.add_page(sheet.size, marks)
        if progress:
            progress(index + 1, len(sheets))
    return Document(pdf.data(printing.flip if is_duplex else None), total)


def _add_both_sides(pdf: Pdf, sheet: Sheet, marks: list[Mark], printing: Printing) -> None:
    # Printers disagree about which way to turn a landscape page, so it is turned here.
    width, height = size = (min(sheet.size), max(sheet.size))
    upright: Matrix = (0, 1, -1, 0, width, 0) if size != sheet.size else paths.shift(0, 0)
    flipped: Matrix = (-1, 0, 0, 1, width, 0) if printing.flip == "long" else (1, 0, 0, -1, 0, height)
    behind = paths.then(paths.then(upright, flipped), paths.shift(*printing.offset))
    pdf.add_page(size, [Group(marks, upright)])
    pdf.add_page(size, [Group(sheet.backs, behind)] if sheet.backs else [])
