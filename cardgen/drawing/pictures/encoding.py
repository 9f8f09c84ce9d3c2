"""Pixels as a PDF stores them: as JPEG where that is measured to do no harm, and exactly everywhere else."""

import io
import struct
from typing import NamedTuple

from PIL import Image, ImageChops

QUALITIES = (92, 97)
MAX_FLAT_SHARE = 0.5  # Such a picture is a diagram, and is small when stored exactly.
# Errors are out of 255, in one channel. JPEG's hide in texture, but show as ripples on an even ground, as around text.
MAX_ERROR = 32
MAX_RIPPLE = 8
MAX_MEAN_SQUARED_ERROR = 13  # A signal-to-noise ratio of 37 dB.
_FLAT_BY_CHANCE = 0.02  # Even in a photograph, a few pixels are equal.
_SMALL = 128 * 128  # Too few pixels for JPEG to save anything worth having.
_HEAD = struct.Struct(">II??I")


class Encoded(NamedTuple):
    """`alpha`, and `data` unless it is a JPEG, hold rows as a PNG filters and deflates them."""

    width: int
    height: int
    gray: bool
    jpeg: bool
    data: bytes
    alpha: bytes = b""

    def packed(self) -> bytes:
        return _HEAD.pack(self.width, self.height, self.gray, self.jpeg, len(self.data)) + self.data + self.alpha

    @classmethod
    def unpacked(cls, packed: bytes) -> "Encoded":
        width, height, gray, jpeg, length = _HEAD.unpack_from(packed)
        end = _HEAD.size + length
        return cls(width, height, gray, jpeg, packed[_HEAD.size : end], packed[end:])


def encode(image: Image.Image, lossless: bool) -> Encoded:
    alpha = b""
    if image.mode == "RGBA":
        opacity, image = image.getchannel("A"), image.convert("RGB")
        alpha = b"" if opacity.getextrema() == (255, 255) else _deflated(opacity)
    jpeg = None if lossless or image.width * image.height <= _SMALL else _faithful_jpeg(image)
    return Encoded(image.width, image.height, image.mode == "L", bool(jpeg), jpeg or _deflated(image), alpha)


def _flat_pixels(image: Image.Image) -> tuple[Image.Image, float]:
    """Where a sample's pixels equal one a few steps away, and the share of them that do."""
    sample = _sample(image)
    steps = ImageChops.difference(sample, ImageChops.offset(sample, 1, 1))
    flat = steps.point([0, *[255] * 255] * len(steps.getbands())).convert("L").point([255, *[0] * 255])
    return flat, flat.histogram()[255] / (flat.width * flat.height)


def is_all_texture(image: Image.Image) -> bool:
    return image.mode == "RGB" and _flat_pixels(image)[1] <= _FLAT_BY_CHANCE


def _faithful_jpeg(image: Image.Image) -> bytes | None:
    flat, flat_share = _flat_pixels(image)
    if flat_share > MAX_FLAT_SHARE or max(image.size) > 65_500:  # The second is JPEG's own limit.
        return None
    for quality in QUALITIES:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling=0, comment=b"")
        change = ImageChops.difference(image, Image.open(file))
        errors = _by_size(change.histogram())
        squared = sum(count * size**2 for size, count in enumerate(errors)) / sum(errors)
        has_ripples = flat_share > _FLAT_BY_CHANCE and any(_by_size(_sample(change).histogram(flat))[MAX_RIPPLE + 1 :])
        if squared <= MAX_MEAN_SQUARED_ERROR and not any(errors[MAX_ERROR + 1 :]) and not has_ripples:
            return file.getvalue()
    return None


def _sample(image: Image.Image) -> Image.Image:
    return image.resize((max(1, image.width // 3), max(1, image.height // 3)), Image.Resampling.NEAREST)


def _by_size(histogram: list[int]) -> list[int]:
    return [sum(histogram[size::256]) for size in range(256)]


def _deflated(image: Image.Image) -> bytes:
    """A PNG's IDAT chunks, which a PDF reads as they are."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=2, icc_profile=None)
    png, chunks, position = file.getbuffer(), [], 8
    while position < len(png):
        length, kind = struct.unpack_from(">I4s", png, position)
        if kind == b"IDAT":
            chunks.append(png[position + 8 : position + 8 + length])
        position += length + 12
    return b"".join(chunks)
