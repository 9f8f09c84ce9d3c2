"""Picture files, read into arrays."""

import io
import warnings
from typing import Any, NamedTuple

import cv2
import numpy as np
import pi_heif
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from referee.cards.problems import InputError, Place
from referee.photos import MAX_PHOTO_BYTES

Array = NDArray[Any]

MAX_PIXELS = 65_000_000
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".tif", ".tiff", ".bmp")
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP")

pi_heif.register_heif_opener()


class Picture(NamedTuple):
    rgb: Array
    scale: float
    """The file's pixels for each of ours."""


def read_picture(data: bytes, name: str, longest: int) -> Picture:
    """Upright, on white, and no more than `longest` pixels along."""
    if len(data) > MAX_PHOTO_BYTES:
        raise InputError(f"A picture has at most {MAX_PHOTO_BYTES // 1_000_000} MB.", Place(name))
    try:
        with warnings.catch_warnings(action="ignore"):
            return _decode(data, name, longest)
    except UnidentifiedImageError:
        raise InputError("This is not a JPEG, HEIC, PNG, WebP, TIFF or BMP picture.", Place(name)) from None
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError("This picture is damaged or cut short.", Place(name)) from None


def _too_large(name: str) -> InputError:
    return InputError(f"A picture has at most {MAX_PIXELS // 1_000_000} megapixels.", Place(name))


def _decode(data: bytes, name: str, longest: int) -> Picture:
    image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > MAX_PIXELS:
        raise _too_large(name)
    whole = max(image.size)
    if whole > longest:
        image.draft("RGB", (max(1, image.width * longest // whole), max(1, image.height * longest // whole)))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if (factor := max(image.size) // longest) > 1 and image.mode in ("RGB", "RGBA", "L"):
        image = image.reduce(factor)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    rgb = np.asarray(image.convert("RGB"))
    if max(image.size) > longest:
        rgb = resized(rgb, longest)
    return Picture(rgb, whole / max(rgb.shape[:2]))


def resized(pixels: Array, longest: int) -> Array:
    factor = longest / max(pixels.shape[:2])
    height, width = (max(1, round(side * factor)) for side in pixels.shape[:2])
    return cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC)


def tone_of(rgb: Array) -> Array:
    """Grey, with strong colours darkened: in plain grey, yellow ink can hardly be told from white paper."""
    red, green, blue = cv2.split(rgb)
    return cv2.addWeighted(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), 0.5, cv2.min(cv2.min(red, green), blue), 0.5, 0)
