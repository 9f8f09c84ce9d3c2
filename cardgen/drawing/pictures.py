"""Picture files: read once, turned upright, and reduced to what a printer can use."""

import io
import math
import warnings
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from cardgen.drawing.units import BadValue
from referee.cards.problems import InputError, Place

MAX_PICTURE_BYTES = 100_000_000
MAX_PIXELS = 100_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")  # Not EPS: Pillow would hand it to Ghostscript.
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
PRINT_DPI = 300
REDUCE_ABOVE_DPI = 450
LOW_DPI = 150
_EXACT_SIZES = 4
_ORIENTATION = 0x0112
_END_OF_JPEG = b"\xff\xd9"


class Encoded(NamedTuple):
    """Pixels as a PDF stores them."""

    width: int
    height: int
    gray: bool
    jpeg: bool
    data: bytes
    alpha: bytes | None = None


@dataclass(eq=False)
class Bitmap:
    """Pixels that are decoded only when someone needs them."""

    pixels: Callable[[], Image.Image]
    photo: bool = False  # JPEG suits it.
    original: Callable[[], Encoded] | None = None  # A JPEG file that can go into the PDF as it is.
    is_sprite: bool = False

    def encoded(self, lossless: bool) -> Encoded:
        if self.original:
            return self.original()
        image = self.pixels()
        opacity = image.getchannel("A") if image.mode == "RGBA" else None
        alpha = zlib.compress(opacity.tobytes()) if opacity and opacity.getextrema() != (255, 255) else None
        image = image if image.mode == "L" else image.convert("RGB")
        is_jpeg = self.photo and not lossless
        if is_jpeg:
            buffer = io.BytesIO()
            image.save(buffer, "JPEG", quality=92, subsampling=0)
            data = buffer.getvalue()
        else:
            data = zlib.compress(image.tobytes())
        return Encoded(image.width, image.height, image.mode == "L", is_jpeg, data, alpha)


class Picture:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._bitmaps: dict[int, Bitmap] = {}
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise BadValue(f"the picture {path.name} is larger than the limit of {MAX_PICTURE_BYTES // 10**6} MB.")
        with self._open() as image:
            self._photo, self._gray = image.format in ("JPEG", "MPO"), image.mode == "L"
            self.width, self.height = image.size
            try:
                is_tagged = "exif" in image.info or "xmp" in image.info
                orientation = image.getexif().get(_ORIENTATION, 1) if is_tagged else 1
                self._embeddable = self._photo and orientation == 1 and image.mode in ("RGB", "L")
                if image.format == "PNG" and not is_tagged:
                    image.verify()
                elif not self._photo:
                    self.width, self.height = ImageOps.exif_transpose(image).size
                elif not path.read_bytes().endswith(_END_OF_JPEG):  # It may have been cut short.
                    image.draft(None, (1, 1))
                    image.load()
                if self._photo and orientation in (5, 6, 7, 8):
                    self.width, self.height = self.height, self.width
            except Exception as error:  # Pillow's decoders raise whatever they meet.
                raise BadValue(f"the picture {path.name} is damaged ({error}).") from None

    def _open(self) -> Image.Image:
        name = self.path.name
        too_large = BadValue(f"the picture {name} has more than the limit of {MAX_PIXELS // 10**6} million pixels.")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                image = Image.open(self.path, formats=FORMATS)
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, ValueError, SyntaxError):
            raise BadValue(f"the file {name} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.") from None
        if image.width * image.height > MAX_PIXELS:
            image.close()
            raise too_large
        return image

    def dpi(self, printed_width: float) -> float:
        return self.width / printed_width * 25.4

    def bitmap(self, printed_width: float) -> Bitmap:
        """The pixels for printing the whole picture this many millimetres wide."""
        dpi = self.dpi(printed_width)
        width = self.width if dpi <= REDUCE_ABOVE_DPI else math.ceil(self.width * PRINT_DPI / dpi)
        if width not in self._bitmaps and len(self._bitmaps) >= _EXACT_SIZES:
            # Each size is decoded and stored, so a picture used at many sizes shares a few.
            width = min(self.width, 1 << (width - 1).bit_length())
        if width not in self._bitmaps:
            as_it_is = self._embeddable and width == self.width
            self._bitmaps[width] = Bitmap(lambda: self._pixels(width), self._photo, self._file if as_it_is else None)
        return self._bitmaps[width]

    def _file(self) -> Encoded:
        return Encoded(self.width, self.height, self._gray, True, self.path.read_bytes())

    def _pixels(self, width: int) -> Image.Image:
        size = (width, max(1, round(self.height * width / self.width)))
        try:
            with self._open() as file:
                file.draft(None, (max(size), max(size)))
                image = ImageOps.exif_transpose(file)
        except (OSError, ValueError) as error:
            raise InputError(f"This picture is damaged ({error}).", Place(str(self.path))) from None
        if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white.
            image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
        if image.mode != "L" or image.has_transparency_data:
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        return image if image.size == size else image.resize(size, Image.Resampling.LANCZOS)


def open_picture(path: Path) -> Picture:
    return Picture(path)
