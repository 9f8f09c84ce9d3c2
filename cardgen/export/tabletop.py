"""Tabletop Simulator: the pictures of cards, tokens and boards, and the saved object that uses them."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil
from urllib.parse import quote

from PIL import Image

from cardgen.drawing.fingerprints import Fingerprints
from cardgen.drawing.marks import Drawing, Piece
from cardgen.export import tabletop_objects as objects
from cardgen.export.folder import File, digest
from cardgen.export.images import Drawn, is_sideways, shape_of
from cardgen.export.raster import Pixels, Raster, png
from cardgen.export.tabletop_objects import State
from cardgen.layout.kit import Progress, Section
from referee.cards.problems import InputError, Place

MAX_COLUMNS, MAX_ROWS = 10, 7
MIN_CELLS = 2  # Each way: the game's own import dialog goes no lower.
MAX_SIDE = 4096
CARD_WIDTH = 585  # Seven across and five down, for poker cards.
PLAIN_BACK = (34, 48, 74)
THUMBNAIL_SIDE = 256
_TILE_PIXELS_PER_MM = 8
_MIN_TILE_SIDE = 256


class Tabletop:
    def __init__(self, stem: str, title: str, base_url: str, card_width: int | None = None) -> None:
        self.stem, self.title, self.card_width = stem, title, card_width
        self.base_url = base_url.rstrip("/") + "/"
        self._made: dict[str, bytes] = {}
        self._sent: set[str] = set()

    def files(
        self,
        cards: Sequence[Drawn],
        texts: Mapping[str, str],
        others: Sequence[Section] = (),
        progress: Progress | None = None,
    ) -> Iterator[File]:
        """Cards of one size and shape make one deck. `texts` are their tooltips, and `others` become tiles."""
        groups: dict[object, list[Drawn]] = {}
        for drawn in cards:
            front = drawn.piece.front
            groups.setdefault((front.width, front.height, front.cut), []).append(drawn)
        things = []
        key = done = 0
        for group in groups.values():
            face = group[0].piece.front
            cell = self._cell(face)
            columns, rows = min(MAX_COLUMNS, MAX_SIDE // cell[0]), min(MAX_ROWS, MAX_SIDE // cell[1])
            copies: list[State] = []
            for start in range(0, len(group), columns * rows):
                on_sheet, key = group[start : start + columns * rows], key + 1
                sheet = {str(key): self._sheet(on_sheet, cell, columns, rows)}
                for index, (card, count, _) in enumerate(on_sheet):
                    copies += [objects.card(card.name, texts[card.name], face, key * 100 + index, sheet)] * count
                yield from self._new_files()
                done += len(on_sheet)
                if progress:
                    progress(done, len(cards))
            things.append(objects.deck(self.title, copies, face))
        for (kind, piece), count in _distinct_pieces(others).items():
            urls = self._tile_url(kind, piece.front), self._tile_url(kind, piece.back) if piece.back else ""
            tile = objects.tile(piece.name.replace("_", " ").capitalize(), piece.front, urls, is_board=kind == "mat")
            # Bags look alike, so one copy stays out to show what the bag beside it holds.
            things += [tile, objects.bag(tile, count - 1)] if kind != "mat" and count > 2 else [tile] * count
            yield from self._new_files()
        saved = {"SaveName": self.title, "ObjectStates": objects.laid_out(things)}
        yield f"{self.stem}.json", json.dumps(saved, indent=1).encode()
        yield f"{self.stem}.png", _thumbnail(cards[0].piece.front)

    def _cell(self, face: Drawing) -> Pixels:
        across, down = objects.upright_size(face)
        tallness = down / across
        widest = int(MAX_SIDE // MIN_CELLS / max(tallness, 1))
        if self.card_width and self.card_width > widest:
            message = f"For these cards it is at most {widest}, since a sheet has at most {MAX_SIDE} pixels a side."
            raise InputError(message, Place("--card-width"))
        width = self.card_width or max(1, min(CARD_WIDTH, widest))
        return width, max(1, min(round(width * tallness), MAX_SIDE // MIN_CELLS))

    def _sheet(self, cards: Sequence[Drawn], cell: Pixels, columns: int, rows: int) -> State:
        columns = max(MIN_CELLS, min(columns, ceil(len(cards) / MIN_CELLS)))
        rows = max(MIN_CELLS, min(rows, ceil(len(cards) / columns)))

        def grid(faces: Sequence[Drawing | None]) -> Image.Image:
            sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]))
            for index, image in enumerate(_upright(faces, cell)):
                sheet.paste(image, (index % columns * cell[0], index // columns * cell[1]))
            return sheet

        backs = [drawn.piece.back for drawn in cards]
        is_unique = len(set(backs)) > 1
        back = grid(backs) if is_unique else _upright(backs[:1], cell)[0]
        return {
            "FaceURL": self._url("faces", grid([drawn.piece.front for drawn in cards])),
            "BackURL": self._url("backs" if is_unique else "back", back),
            "NumWidth": columns,
            "NumHeight": rows,
            # Otherwise the game takes the sheet's last cell as what other players see of a hand.
            "BackIsHidden": True,
            "UniqueBack": is_unique,
            "Type": objects.CARD_TYPES[shape_of(cards[0].piece.front)],
        }

    def _tile_url(self, kind: str, face: Drawing) -> str:
        side = min(max(round(max(face.width, face.height) * _TILE_PIXELS_PER_MM), _MIN_TILE_SIDE), MAX_SIDE)
        if shape_of(face) != "hexagon":
            with Raster([whole := replace(face, cut=None)]) as raster:
                return self._url(kind, raster.image(whole, (side, side)))
        across, down = objects.upright_size(face)
        [image] = _upright([face], (side, max(1, round(side * down / across))))
        square = Image.new("RGB", (side, side), image.getpixel((side // 2, 0)))
        square.paste(image, (0, (side - image.height) // 2))
        return self._url(kind, square)

    def _url(self, kind: str, image: Image.Image) -> str:
        # The game caches images by address, so a changed image needs a new name.
        data = png(image)
        name = f"{self.stem}-{kind}-{digest(data)[:10]}.png"
        self._made[name] = data
        return self.base_url + (name if self.base_url.startswith("file:") else quote(name))

    def _new_files(self) -> list[File]:
        files = [(name, data) for name, data in self._made.items() if name not in self._sent]
        self._sent.update(self._made)
        self._made.clear()
        return files


def _upright(faces: Sequence[Drawing | None], cell: Pixels) -> list[Image.Image]:
    """Uncut: the game cuts the shape itself, and white corners would show at its edge."""
    wholes = {face: replace(face, cut=None) for face in faces if face}
    images: dict[Drawing | None, Image.Image] = {None: Image.new("RGB", cell, PLAIN_BACK)}
    if wholes:
        with Raster(wholes.values()) as raster:
            for face, whole in wholes.items():
                if is_sideways(face):
                    images[face] = raster.image(whole, cell[::-1]).transpose(Image.Transpose.ROTATE_270)
                else:
                    images[face] = raster.image(whole, cell)
    return [images[face] for face in faces]


def _distinct_pieces(sections: Sequence[Section]) -> Counter[tuple[str, Piece]]:
    prints = Fingerprints()
    return Counter(
        (section.kind, Piece(name, prints.first_like(front), back and prints.first_like(back)))
        for section in sections
        for name, front, back in section.pieces
    )


def _thumbnail(face: Drawing) -> bytes:
    scale = THUMBNAIL_SIDE / max(face.width, face.height)
    with Raster([face]) as raster:
        image = raster.image(face, (max(1, round(face.width * scale)), max(1, round(face.height * scale))), True)
    square = Image.new("RGBA", (THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    square.paste(image, ((THUMBNAIL_SIDE - image.width) // 2, (THUMBNAIL_SIDE - image.height) // 2))
    return png(square)
