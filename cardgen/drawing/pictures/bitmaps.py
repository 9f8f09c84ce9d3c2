"""Pixels that are made only when a PDF needs them: on several cores, and from the cache where possible."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image

from cardgen.drawing.pictures import cache
from cardgen.drawing.pictures.encoding import Encoded, encode
from cardgen.drawing.pictures.files import PictureFile
from cardgen.drawing.units import BadValue, Box
from referee.cards.problems import InputError, Place

MAX_THREADS = 4  # Each holds a whole decoded picture.
WHOLE = Box(0, 0, 1, 1)


@dataclass(eq=False)
class Bitmap:
    pixels: Callable[[], Image.Image]  # In mode L, RGB or RGBA.
    file: PictureFile | None = None
    recipe: str = ""  # With the file's bytes, all that the pixels depend on.
    original: Callable[[], Encoded | None] | None = None  # A JPEG file that can go into the PDF as it is.
    is_copied: bool = False  # `original` only reads the file, which threads would slow down.
    exact: "Bitmap | None" = None  # With every pixel of the file, if this one is reduced or cropped.
    area: Box = WHOLE  # Where the pixels lie in the whole picture, as shares of its sides.
    is_sprite: bool = False
    reduced: Callable[[int], Image.Image] | None = None  # The same pixels, with at most this many across the whole.

    def encoded(self, lossless: bool) -> Encoded:
        if self.file is None:
            return encode(self.pixels(), lossless=True)
        try:
            return (self.original and self.original()) or self.cached(lossless) or self._prepared(self.file, lossless)
        except (BadValue, OSError) as error:
            raise InputError(f"Cannot print this: {error}", Place(str(self.file.path))) from None

    def cached(self, lossless: bool = False) -> Encoded | None:
        """What an earlier run has prepared. Raises OSError if the file has gone."""
        stored = cache.load(self._key(self.file, lossless)) if self.file else None
        return Encoded.unpacked(stored) if stored else None

    def _prepared(self, file: PictureFile, lossless: bool) -> Encoded:
        encoded = encode(self.pixels(), lossless)
        if file.is_unchanged():  # Else these may be the pixels of a newer file than the key names.
            cache.store(self._key(file, lossless), encoded.packed())
        return encoded

    def _key(self, file: PictureFile, lossless: bool) -> str:
        return f"{file.digest} {self.recipe} {lossless}"


def encode_all(bitmaps: Sequence[Bitmap], lossless: bool) -> list[Encoded]:
    if all(bitmap.is_copied or not bitmap.file for bitmap in bitmaps):
        return [bitmap.encoded(lossless) for bitmap in bitmaps]
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(min(MAX_THREADS, os.cpu_count() or 1))
    try:
        return list(pool.map(lambda bitmap: bitmap.encoded(lossless), bitmaps))
    finally:
        pool.shutdown(cancel_futures=True)
        cache.trim()
