"""Pixels as a PDF stores them: as JPEG where that is measured to do no harm, and exactly everywhere else."""

import io
import struct
from typing import NamedTuple

from PIL import Image, ImageChops

QUALITIES = (90, 96)
MAX_ERROR = 16  # Of 255, in any channel of any pixel.
MAX_MEAN_SQUARED_ERROR = 6.5  # A signal-to-noise ratio of 40 dB.
MAX_FLAT_SHARE = 0.25  # JPEG's ripples hide in texture, but show on an even ground.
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
    is_exact = lossless or image.width * image.height <= _SMALL or _is_flat(image)
    jpeg = None if is_exact else _faithful_jpeg(image)
    return Encoded(image.width, image.height, image.mode == "L", bool(jpeg), jpeg or _deflated(image), alpha)


def _is_flat(image: Image.Image) -> bool:
    """Whether many pixels equal the one a few steps away, as in a diagram or behind text."""
    sample = image.resize((max(1, image.width // 4), max(1, image.height // 4)), Image.Resampling.NEAREST)
    steps = ImageChops.difference(sample, ImageChops.offset(sample, 1, 1)).point([0, *[255] * 255] * len(image.mode))
    return steps.convert("L").histogram()[0] > MAX_FLAT_SHARE * sample.width * sample.height


def _faithful_jpeg(image: Image.Image) -> bytes | None:
    if max(image.size) > 65_500:  # JPEG's own limit.
        return None
    for quality in QUALITIES:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling=0, comment=b"")
        counts = ImageChops.difference(image, Image.open(file)).histogram()
        errors = [sum(counts[size::256]) for size in range(256)]
        squared = sum(count * size**2 for size, count in enumerate(errors)) / sum(errors)
        if squared <= MAX_MEAN_SQUARED_ERROR and not any(errors[MAX_ERROR + 1 :]):
            return file.getvalue()
    return None


def _deflated(image: Image.Image) -> bytes:
    """A PNG's IDAT chunks, which a PDF reads as they are."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=4, icc_profile=None)
    png, chunks, position = file.getbuffer(), [], 8
    while position < len(png):
        length, kind = struct.unpack_from(">I4s", png, position)
        if kind == b"IDAT":
            chunks.append(png[position + 8 : position + 8 + length])
        position += length + 12
    return b"".join(chunks)
