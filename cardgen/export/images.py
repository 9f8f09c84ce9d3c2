"""One PNG for each face, and a table of which goes with which."""

import csv
import io
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import NamedTuple

from PIL import Image

from cardgen.drawing.marks import Drawing, Piece
from cardgen.drawing.units import CARD_SIZES, Size
from cardgen.export.folder import File
from cardgen.export.raster import Raster, pixel_size, png
from cardgen.layout.checks import check_safe_zone
from cardgen.layout.design import Design
from cardgen.layout.kit import Progress
from referee.cards.model import Card
from referee.cards.problems import Place

INDEX = "index.csv"
SHOP_DPI = 300
_ENCODERS = 4
_NEAR_ENOUGH = 2.0


class Drawn(NamedTuple):
    card: Card
    copies: int
    piece: Piece


@dataclass(frozen=True)
class Shop:
    title: str
    margin: int
    """Pixels on both sides together: from the file's size to the trim, and again from the trim to the safe zone."""

    @property
    def bleed(self) -> float:
        return self.margin / 2 / SHOP_DPI * 25.4

    def draw(self, design: Design, card: Card, size: Size | None) -> Piece:
        """Laid out again at the shop's trim, which is poker unless `size` says otherwise."""
        if size is None:
            own = design.size_of(card)
            size = CARD_SIZES["poker"] if own[0] <= own[1] else CARD_SIZES["poker"][::-1]
            if max(abs(one - other) for one, other in zip(own, size, strict=True)) > _NEAR_ENOUGH:
                message = f"Cards of {own[0]:g} × {own[1]:g} mm were laid out again as poker cards. See --size."
                design.report(Place(self.title), message, is_warning=True)
        piece = design.card(card, self.bleed, size=size)
        faces = [face and replace(face, safe=self.bleed) for face in (piece.front, piece.back)]
        check_safe_zone(design, card, Piece(piece.name, faces[0] or piece.front, faces[1]))
        return piece


SHOPS = {"gamecrafter": Shop("The Game Crafter", 75), "mpc": Shop("MakePlayingCards", 72)}


def image_files(
    cards: Sequence[Drawn],
    stems: Mapping[str, str],
    dpi: float,
    upright: bool = False,
    each_copy: bool = False,
    progress: Progress | None = None,
) -> Iterator[File]:
    """With `upright`, a landscape card is turned to fit a portrait file."""
    rows = list(_rows_by_copy(cards, stems) if each_copy else _rows_by_card(cards, stems))
    names: dict[Drawing, dict[str, None]] = {}
    for (_, _, piece), _, front, back in rows:
        names.setdefault(piece.front, {})[front] = None
        if piece.back:
            names.setdefault(piece.back, {})[back] = None
    backs = {drawn.piece.back for drawn in cards}
    waiting: deque[tuple[Drawing, Future[bytes]]] = deque()
    # Compressing takes longer than drawing, and Pillow does it outside the interpreter's lock.
    with Raster(names) as raster, ThreadPoolExecutor(_ENCODERS) as encoders:
        for done, drawing in enumerate(names, 1):
            image = raster.image(drawing, pixel_size(drawing, dpi), is_clear=True)
            if upright and image.width > image.height:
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
        # A spreadsheet would run such a name as a formula.
        writer.writerow(("'" * name.startswith(("=", "+", "-", "@")) + name, row.copies, row.front, row.back))
    return text.getvalue().encode("utf-8-sig")
