"""The printed faces of a set, for the referee to know in a photo."""

import hashlib
from collections.abc import Iterator

from cardgen.drawing.fingerprints import Fingerprints
from cardgen.export.raster import Raster, png
from cardgen.layout.design import open_design
from cardgen.sheets.ink import InkSaver
from referee.cards.model import CardSet
from referee.cards.problems import InputError


class PrintedFaces:
    def __init__(self, cards: CardSet) -> None:
        design, saver = open_design(cards), InkSaver()
        fronts = [(card.name, design.card(card, with_back=False).front) for card in cards]
        if not design.is_usable:
            raise InputError(design.problems)
        self._faces = [*fronts, *((name, saver.drawing(front)) for name, front in fronts)]

    @property
    def key(self) -> str:
        fingerprints = Fingerprints(reads_files=False)
        return hashlib.sha256(repr([(name, fingerprints.of(face)) for name, face in self._faces]).encode()).hexdigest()

    def pictures(self, longest: int) -> Iterator[tuple[str, bytes]]:
        with Raster(face for _, face in self._faces) as raster:
            for name, face in self._faces:
                scale = longest / max(face.width, face.height)
                size = max(1, round(face.width * scale)), max(1, round(face.height * scale))
                yield name, png(raster.image(face, size))
