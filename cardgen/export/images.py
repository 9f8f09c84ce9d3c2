"""One PNG for each face, and a table of which goes with which."""

import csv
import io
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from cardgen.drawing import paths
from cardgen.drawing.marks import Drawing, Piece
from cardgen.drawing.units import Box
from cardgen.export.folder import File
from cardgen.export.raster import Raster, pixel_size, png
from cardgen.layout.kit import Progress
from referee.cards.model import Card

INDEX = "index.csv"
_ENCODERS = 4


class Drawn(NamedTuple):
    card: Card
    copies: int
    piece: Piece


def shape_of(face: Drawing) -> str:
    if face.cut is None:
        return "rect"
    return "round" if any(verb == "c" for verb, _ in face.cut.steps) else "hexagon"


def is_sideways(face: Drawing) -> bool:
    """Shops and virtual tables want a card upright, and a hexagon with a flat side up."""
    is_wide = face.width > face.height
    return not is_wide if shape_of(face) == "hexagon" else is_wide


def with_round_corners(piece: Piece, radius: float) -> Piece:
    def rounded(face: Drawing) -> Drawing:
        return replace(face, cut=face.cut or paths.rectangle(Box(0, 0, face.width, face.height), (radius,) * 4))

    return Piece(piece.name, rounded(piece.front), piece.back and rounded(piece.back))


def image_files(
    cards: Sequence[Drawn],
    stems: Mapping[str, str],
    dpi: float,
    for_shop: bool = False,
    each_copy: bool = False,
    lossless: bool = False,
    progress: Progress | None = None,
) -> Iterator[File]:
    """For a shop, each card is turned the way that the shop's template lies."""
    rows = list(_rows_by_copy(cards, stems) if each_copy else _rows_by_card(cards, stems))
    names: dict[Drawing, dict[str, None]] = {}
    for (_, _, piece), _, front, back in rows:
        names.setdefault(piece.front, {})[front] = None
        if piece.back:
            names.setdefault(piece.back, {})[back] = None
    backs = {drawn.piece.back for drawn in cards}
    waiting: deque[tuple[Drawing, Future[bytes]]] = deque()
    # Compressing takes longer than drawing, and Pillow does it outside the interpreter's lock.
    with Raster(names, lossless) as raster, ThreadPoolExecutor(_ENCODERS) as encoders:
        for done, drawing in enumerate(names, 1):
            image = raster.image(drawing, pixel_size(drawing, dpi), is_clear=True)
            if for_shop and is_sideways(drawing):
                # Opposite ways, so that the back is upright when the card is turned over.
                image = image.transpose(Image.Transpose.ROTATE_90 if drawing in backs else Image.Transpose.ROTATE_270)
            waiting.append((drawing, encoders.submit(png, image, dpi)))
            while len(waiting) > (_ENCODERS if done < len(names) else 0):
                encoded, data = waiting.popleft()
                yield from ((name, data.result()) for name in names[encoded])
            if progress:
                progress(done, len(names))
    yield INDEX, _index(rows)


class _Row(NamedTuple):
    drawn: Drawn
    copies: int
    front: str
    back: str


def _rows_by_card(cards: Sequence[Drawn], stems: Mapping[str, str]) -> Iterator[_Row]:
    """A back is named after the first card that has it, unless all share one."""
    is_shared = len({drawn.piece.back for drawn in cards} - {None}) == 1
    backs: dict[Drawing, str] = {}
    for drawn in cards:
        stem, back = stems[drawn.card.name], drawn.piece.back
        name = backs.setdefault(back, f"backs/{'back' if is_shared else stem}.png") if back else ""
        yield _Row(drawn, drawn.copies, f"{stem}.png", name)


def _rows_by_copy(cards: Sequence[Drawn], stems: Mapping[str, str]) -> Iterator[_Row]:
    copies = [drawn for drawn in cards for _ in range(drawn.copies)]
    for number, drawn in enumerate(copies, 1):
        name = f"{number:0{max(3, len(str(len(copies))))}}-{stems[drawn.card.name]}.png"
        yield _Row(drawn, 1, name, f"backs/{name}" if drawn.piece.back else "")


def _index(rows: Sequence[_Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("name", "count", "front", "back"))
    for row in rows:
        name = row.drawn.card.name
        if name.startswith(("=", "+", "-", "@")):  # A spreadsheet would run it as a formula.
            name = f"'{name}"
        writer.writerow((name, row.copies, row.front, row.back))
    return text.getvalue().encode("utf-8-sig")
