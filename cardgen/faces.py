"""The printed faces of a set, for the referee to show on a phone and to know in a photo."""

import hashlib
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import dist
from pathlib import Path

import PIL.Image

from cardgen.drawing import paths
from cardgen.drawing.fingerprints import Fingerprints
from cardgen.drawing.marks import Drawing, Group, Image, Mark, Shape, Text
from cardgen.drawing.paths import Matrix
from cardgen.drawing.units import Box
from cardgen.export.raster import Pixels, Raster, png
from cardgen.layout.design import open_design
from cardgen.sheets.ink import InkSaver
from referee.cards.model import CardSet
from referee.cards.problems import InputError

_WEBP_QUALITY = 45
_ICON_MARGIN = 0.14
_CORNER = 0.36
_SMALLEST_ART = 0.2
"""Anything less is a symbol. Both are shares of the card's shorter side."""


class PrintedFaces:
    def __init__(self, cards: CardSet) -> None:
        design = open_design(cards)
        self._fronts = [(card.name, design.card(card, with_back=False).front) for card in cards]
        if not design.is_usable:
            raise InputError(design.problems)
        self.files = {*design.inputs, *Path(__file__).parent.rglob("*.py")}

    @cached_property
    def _faces(self) -> list[tuple[str, Drawing]]:
        saver = InkSaver()
        return [*self._fronts, *((name, saver.drawing(front)) for name, front in self._fronts)]

    @property
    def key(self) -> str:
        fingerprints = Fingerprints(reads_files=False)
        return hashlib.sha256(repr([(name, fingerprints.of(face)) for name, face in self._faces]).encode()).hexdigest()

    def pictures(self, longest: int) -> Iterator[tuple[str, bytes]]:
        with Raster(face for _, face in self._faces) as raster:
            for name, face in self._faces:
                yield name, png(raster.image(face, _pixels(face, longest)))

    def for_screens(self, face_pixels: int, art_pixels: int) -> Iterator[tuple[str, bytes, bytes]]:
        fronts = [front for _, front in self._fronts]
        arts = list(_arts(fronts))
        with Raster([*fronts, *arts]) as raster:
            for (name, front), art in zip(self._fronts, arts, strict=True):
                face = raster.image(front, _pixels(front, face_pixels), is_clear=True)
                yield name, _webp(face), _webp(raster.image(art, _pixels(art, art_pixels)))


def _pixels(face: Drawing, longest: int) -> Pixels:
    scale = longest / max(face.width, face.height)
    return max(1, round(face.width * scale)), max(1, round(face.height * scale))


def _webp(image: PIL.Image.Image) -> bytes:
    image.save(data := io.BytesIO(), "WEBP", quality=_WEBP_QUALITY)
    return data.getvalue()


def _arts(fronts: Sequence[Drawing]) -> Iterator[Drawing]:
    """A template does not say where its art is. It is whatever is large, and on few other cards as a frame is."""
    figures = [list(_figures(front.marks, paths.shift(0, 0), front)) for front in fronts]
    uses = Counter(mark for found in figures for mark in dict(found))
    for front, found in zip(fronts, figures, strict=True):
        card, least = Box(0, 0, front.width, front.height), _SMALLEST_ART * min(front.width, front.height)
        shown = ((mark, paths.overlap(box, card)) for mark, box in found)
        large = [(mark, box) for mark, box in shown if min(box.w, box.h) >= least]
        mark, box = max(large, key=lambda each: each[1].w * each[1].h / uses[each[0]] ** 2, default=(None, card))
        square = box.placing(side := min(box.w, box.h), side)
        marks = _without_words(front.marks) if large else front.marks
        if not isinstance(mark, Image) and any(_is_twin(box, other) for _, other in large):
            side = _CORNER * min(card.w, card.h)  # These are pips, and the corner says more.
            square, marks = Box(0, 0, side, side), front.marks
        yield Drawing(side, side, [Group(marks, paths.shift(-square.x, -square.y))])


def _is_twin(box: Box, other: Box) -> bool:
    return abs(box.w - other.w) + abs(box.h - other.h) < 0.1 and dist(box.center, other.center) > box.w / 2


def _figures(marks: list[Mark], matrix: Matrix, front: Drawing) -> Iterator[tuple[Mark, Box]]:
    """The pictures, the icons and the windows that lie clear of the card's edge, each with its place on the card."""

    def placed(box: Box, matrix: Matrix = matrix) -> Box:
        return paths.rectangle(box).transformed(matrix).bounds

    for mark in marks:
        if isinstance(mark, Image):
            yield mark, placed(mark.box)
        elif isinstance(mark, Shape) and mark.is_icon:
            side = max(mark.outline.bounds.w, mark.outline.bounds.h)
            yield mark, placed(mark.outline.bounds.placing(side, side).grown(side * _ICON_MARGIN))
        elif isinstance(mark, Text) and not mark.box_name:
            for run in mark.runs:
                square = Box(run.x, run.y - 0.94 * run.size, run.width, run.size).placing(run.size, run.size)
                yield mark, placed(square.grown(run.size * _ICON_MARGIN))
        elif isinstance(mark, Group):
            inner = paths.then(mark.matrix, matrix) if mark.matrix else matrix
            window = placed(mark.clip.bounds, inner) if mark.clip else None
            found = [(each, paths.overlap(box, window)) for each, box in _figures(mark.marks, inner, front)]
            yield from found
            if window and paths.contains(Box(0, 0, front.width, front.height).grown(-1), window):
                yield mark, window


def _without_words(marks: list[Mark]) -> list[Mark]:
    kept = (mark for mark in marks if not (isinstance(mark, Text) and mark.box_name))
    return [replace(mark, marks=_without_words(mark.marks)) if isinstance(mark, Group) else mark for mark in kept]
