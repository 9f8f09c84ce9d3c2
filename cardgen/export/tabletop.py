"""Tabletop Simulator: sheets of faces, and the saved object that makes decks of them."""

import json
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any
from urllib.parse import quote

from PIL import Image

from cardgen.drawing.marks import Drawing
from cardgen.drawing.units import CARD_SIZES
from cardgen.export.folder import File, digest
from cardgen.export.images import Drawn
from cardgen.export.raster import Pixels, Raster, png
from cardgen.layout.kit import Progress
from referee.cards.problems import InputError, Place

MAX_COLUMNS, MAX_ROWS = 10, 7
MIN_CELLS = 2  # Each way: the game's own import dialog goes no lower.
LONGEST_SIDE = 4096
CARD_WIDTH = 585  # Seven across and five down, for poker cards.
PLAIN_BACK = (34, 48, 74)
_DECK_SPACING = 4


class Tabletop:
    def __init__(self, stem: str, title: str, base_url: str, card_width: int | None = None) -> None:
        self.stem, self.title, self.card_width = stem, title, card_width
        self.base_url = base_url.rstrip("/") + "/"
        self._made: dict[str, bytes] = {}
        self._sent: set[str] = set()

    def files(self, cards: Sequence[Drawn], progress: Progress | None = None) -> Iterator[File]:
        """Cards of one size and shape make one deck."""
        groups: dict[object, list[Drawn]] = {}
        for drawn in cards:
            front = drawn.piece.front
            groups.setdefault((front.width, front.height, front.cut), []).append(drawn)
        decks: list[dict[str, Any]] = []
        key = done = 0
        with Raster(face for drawn in cards for face in (drawn.piece.front, drawn.piece.back) if face) as raster:
            for group in groups.values():
                cell = self._cell(group[0].piece.front)
                columns, rows = min(MAX_COLUMNS, LONGEST_SIDE // cell[0]), min(MAX_ROWS, LONGEST_SIDE // cell[1])
                copies: list[dict[str, Any]] = []
                for start in range(0, len(group), columns * rows):
                    on_sheet, key = group[start : start + columns * rows], key + 1
                    sheet = {str(key): self._sheet(raster, on_sheet, cell, columns, rows)}
                    for index, drawn in enumerate(on_sheet):
                        copies += [_card(drawn, key * 100 + index, sheet)] * drawn.copies
                    yield from self._new_files()
                    done += len(on_sheet)
                    if progress:
                        progress(done, len(cards))
                decks.append(_deck(self.title, copies, len(decks) * _DECK_SPACING))
        saved = {"SaveName": self.title, "ObjectStates": decks}
        yield f"{self.stem}.json", json.dumps(saved, indent=1).encode()

    def _cell(self, face: Drawing) -> Pixels:
        """Upright, as the game wants even a landscape card."""
        tallness = max(face.width, face.height) / min(face.width, face.height)
        widest = int(LONGEST_SIDE // MIN_CELLS / tallness)
        if self.card_width and self.card_width > widest:
            message = f"For these cards it is at most {widest}, since a sheet has at most {LONGEST_SIDE} pixels a side."
            raise InputError(message, Place("--card-width"))
        width = self.card_width or max(1, min(CARD_WIDTH, widest))
        return width, min(round(width * tallness), LONGEST_SIDE // MIN_CELLS)

    def _sheet(self, raster: Raster, cards: Sequence[Drawn], cell: Pixels, columns: int, rows: int) -> dict[str, Any]:
        columns = max(MIN_CELLS, min(columns, ceil(len(cards) / MIN_CELLS)))
        rows = max(MIN_CELLS, min(rows, ceil(len(cards) / columns)))

        def grid(faces: Sequence[Drawing | None]) -> Image.Image:
            sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]))
            for index, face in enumerate(faces):
                sheet.paste(_upright(raster, face, cell), (index % columns * cell[0], index // columns * cell[1]))
            return sheet

        backs = [drawn.piece.back for drawn in cards]
        is_unique = len(set(backs)) > 1
        return {
            "FaceURL": self._url("faces", grid([drawn.piece.front for drawn in cards])),
            "BackURL": self._url("backs", grid(backs))
            if is_unique
            else self._url("back", _upright(raster, backs[0], cell)),
            "NumWidth": columns,
            "NumHeight": rows,
            # Otherwise the game takes the sheet's last cell as what other players see of a hand.
            "BackIsHidden": True,
            "UniqueBack": is_unique,
        }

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


def _upright(raster: Raster, face: Drawing | None, cell: Pixels) -> Image.Image:
    if face is None:
        return Image.new("RGB", cell, PLAIN_BACK)
    if face.width <= face.height:
        return raster.image(face, cell)
    return raster.image(face, cell[::-1]).transpose(Image.Transpose.ROTATE_270)


def _card(drawn: Drawn, card_id: int, sheet: dict[str, Any]) -> dict[str, Any]:
    face = drawn.piece.front
    scale = round(max(face.width, face.height) / CARD_SIZES["poker"][1], 2)
    return {
        "Name": "Card",
        "Nickname": drawn.card.name,
        "Description": drawn.card.text,
        "CardID": card_id,
        "SidewaysCard": face.width > face.height,
        "CustomDeck": sheet,
        "Transform": {
            **{"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180},
            **{"scaleX": scale, "scaleY": 1, "scaleZ": scale},
        },
    }


def _deck(title: str, copies: list[dict[str, Any]], x: int) -> dict[str, Any]:
    transform = copies[0]["Transform"] | {"posX": x}
    if len(copies) == 1:  # The game has no deck of one card.
        return copies[0] | {"Transform": transform}
    return {
        "Name": "DeckCustom",
        "Nickname": title,
        "Transform": transform,
        "SidewaysCard": copies[0]["SidewaysCard"],
        "DeckIDs": [copy["CardID"] for copy in copies],
        "CustomDeck": {key: sheet for copy in copies for key, sheet in copy["CustomDeck"].items()},
        "ContainedObjects": copies,
    }
