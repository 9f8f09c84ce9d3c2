"""Sections become sheets, and sheets become a PDF."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.marks import Drawing, Group, Mark, Piece
from cardgen.drawing.paths import Matrix
from cardgen.drawing.units import Box
from cardgen.layout.kit import Progress, Section
from cardgen.sheets import tiles
from cardgen.sheets.impose import impose
from cardgen.sheets.ink import InkSaver
from cardgen.sheets.paper import PAGE_MARGIN, Printing, Sheet
from cardgen.sheets.pdf import Pdf
from cardgen.typeset.fonts import Fonts


class Document(NamedTuple):
    data: bytes
    pages: int


def sheets_of(sections: Sequence[Section], printing: Printing) -> list[Sheet]:
    saver, paper = InkSaver(), printing.upright
    sheets: list[Sheet] = []
    has_backs = any(piece.back for section in sections if section.backs != "none" for piece in section.pieces)
    for section in sections:
        pieces = list(map(saver.piece, section.pieces)) if printing.ink_saver else section.pieces
        if printing.page_each:
            margin = PAGE_MARGIN if section.kind == "page" else 0.0
            sheets += [own_page(face, margin) for piece in pieces for face in _sides(piece, has_backs)]
        elif section.kind == "page":
            sheets += [tiles.whole_page(piece.front, paper, section.title) for piece in pieces]
        elif section.kind == "mat" and printing.poster:
            sheets += [tiles.poster(piece.front, section.title) for piece in pieces]
        elif section.kind == "mat":
            sheets += [tile for piece in pieces for tile in tiles.tiles(piece.front, paper, section.title)]
        elif pieces:
            # Only cards have their corners rounded.
            style = printing if section.kind == "cards" else replace(printing, corners=0.0)
            sheets += impose(pieces, style, section.backs, section.title)
    return sheets


def own_page(face: Drawing, margin: float = 0.0) -> Sheet:
    """Exactly the face, a blank margin inside the trim if one is given, and the bleed."""
    trim = Box(face.bleed, face.bleed, face.width + 2 * margin, face.height + 2 * margin)
    page = trim.grown(face.bleed)
    return Sheet((page.w, page.h), marks=[Group([face], paths.shift(trim.x + margin, trim.y + margin))], trim=trim)


def _sides(piece: Piece, with_back: bool) -> list[Drawing]:
    """A piece that has no back gets a blank one, so that fronts stay on the odd pages."""
    return [piece.front, piece.back or replace(piece.front, marks=[])] if with_back else [piece.front]


def document(
    sheets: Sequence[Sheet],
    printing: Printing,
    title: str,
    is_duplex: bool = False,
    fonts: Fonts | None = None,
    progress: Progress | None = None,
) -> Document:
    """Under duplex every sheet is two upright pages, even if its reverse is blank."""
    title = title.encode(errors="replace").decode()  # It may come from a file's name, which need not be Unicode.
    uses = Counter(face for sheet in sheets for face in _faces([*sheet.marks, *sheet.backs]))
    pdf = Pdf(title, printing.lossless, {face for face, count in uses.items() if count == 1})
    fonts = fonts or Fonts({})
    step = 2 if is_duplex else 1
    total = len(sheets) * step
    for index, sheet in enumerate(sheets):
        footer = [] if sheet.trim else [sheet.footer(title, f"page {index * step + 1} of {total}", fonts)]
        marks = [*sheet.marks, *footer]
        if is_duplex:
            _add_both_sides(pdf, sheet, marks, printing)
        else:
            pdf.add_page(sheet.size, marks, sheet.trim)
        if progress:
            progress(index + 1, len(sheets))
    return Document(pdf.data(printing.flip if is_duplex else None), total)


def _faces(marks: Sequence[Mark]) -> Iterator[Drawing]:
    for mark in marks:
        if isinstance(mark, Drawing):
            yield mark
        elif isinstance(mark, Group):
            yield from _faces(mark.marks)


def _add_both_sides(pdf: Pdf, sheet: Sheet, marks: list[Mark], printing: Printing) -> None:
    # Printers disagree about which way to turn a landscape page, so it is turned here.
    width, height = size = (min(sheet.size), max(sheet.size))
    upright: Matrix = (0, 1, -1, 0, width, 0) if size != sheet.size else paths.shift(0, 0)
    flipped: Matrix = (-1, 0, 0, 1, width, 0) if printing.flip == "long" else (1, 0, 0, -1, 0, height)
    behind = paths.then(paths.then(upright, flipped), paths.shift(*printing.offset))
    pdf.add_page(size, [Group(marks, upright)])
    pdf.add_page(size, [Group(sheet.backs, behind)] if sheet.backs else [])
