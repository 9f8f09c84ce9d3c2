"""One face to a page, for whatever turns cards into images."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.layout import paths
from cardgen.layout.design import Design
from cardgen.layout.marks import Drawing, Group, Piece
from cardgen.layout.units import Box, Size
from cardgen.sheets.pdf import Pdf
from referee.cards.model import Card
from referee.cards.problems import Problem


class Single(NamedTuple):
    card: Card
    piece: Piece  # Its drawings give the trim size, the bleed and the shape to cut.
    front: int  # Page indexes. Cards with the same back share its page.
    back: int | None


class Singles(NamedTuple):
    pdf: bytes
    cards: list[Single]
    problems: tuple[Problem, ...]


def draw_singles(
    design: Design, cards: Sequence[Card], size: Size | None = None, bleed: float = 0.0, with_backs: bool = True
) -> Singles:
    """Each card laid out at the trim `size` (default: its own), on a page of that size plus the bleed."""
    pieces = [design.card(card, bleed, with_backs, size) for card in cards]
    faces = dict.fromkeys(face for piece in pieces for face in (piece.front, piece.back) if face)
    pages = {face: index for index, face in enumerate(faces)}
    singles = [
        Single(card, piece, pages[piece.front], pages[piece.back] if piece.back else None)
        for card, piece in zip(cards, pieces, strict=True)
    ]
    return Singles(one_per_page(faces, design.title), singles, design.problems)


def one_per_page(drawings: Iterable[Drawing], title: str = "") -> bytes:
    pdf = Pdf(title)
    for drawing in drawings:
        trim = Box(drawing.bleed, drawing.bleed, drawing.width, drawing.height)
        page = trim.grown(drawing.bleed)
        pdf.add_page((page.w, page.h), [Group([drawing], paths.shift(trim.x, trim.y))], trim)
    return pdf.data()
