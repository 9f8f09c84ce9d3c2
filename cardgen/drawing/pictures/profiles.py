"""Colour profiles. Everything is printed as sRGB, which is what printers and shops assume of a PDF's RGB."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image, ImageChops

from cardgen.drawing.units import BadValue

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_UNSEEN = 2  # Of 255. The many profiles that call themselves sRGB differ by this much.


def color_mode(mode: str) -> str:
    """What a profile must describe, for a picture in this mode."""
    if mode in ("CMYK", "LAB"):
        return mode
    return "L" if mode in ("1", "L", "LA", "F") or mode.startswith("I") else "RGB"


@lru_cache(maxsize=32)
def conversion(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """None if the colours are sRGB already. Raises BadValue if the profile is of no use."""
    from PIL import ImageCms

    try:
        transform = ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError):
        raise BadValue("a colour profile that is damaged, or is for another kind of picture") from None
    if mode not in ("L", "RGB"):
        return transform
    levels = range(0, 256, 51)
    samples = bytes(value for red in levels for green in levels for blue in levels for value in (red, green, blue))
    chart = Image.frombytes("RGB", (len(samples) // 3, 1), samples).convert(mode)
    change = ImageChops.difference(transform.apply(chart), chart.convert("RGB"))
    return transform if max(change.tobytes()) > _UNSEEN else None


def in_srgb(image: Image.Image, transform: "ImageCmsTransform | None") -> Image.Image:
    """From mode L, LA, RGB, RGBA, CMYK or LAB to L, RGB or RGBA."""
    if transform is None:
        return image if image.mode in ("L", "RGB", "RGBA") else image.convert("RGBA" if image.mode == "LA" else "RGB")
    converted = transform.apply(image.convert(color_mode(image.mode)))
    if image.mode in ("LA", "RGBA"):
        converted.putalpha(image.getchannel("A"))
    return converted.convert("L") if image.mode == "L" else converted
