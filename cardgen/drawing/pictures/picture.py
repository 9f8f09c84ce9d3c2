"""What every kind of picture can do."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from cardgen.drawing import marks
from cardgen.drawing.colors import BLACK, WHITE, Color
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.pictures.corners import with_square_corners
from cardgen.drawing.pictures.files import PictureFile
from cardgen.drawing.units import BadValue, Box, Size

LINE_ART_DPI = 600  # For what has no pixels of its own. Small type and thin lines are still ragged at 300.
MAX_RENDERED_PIXELS = 36_000_000
MAX_VERSIONS = 600  # Of one picture: each is prepared and stored by itself.
_EXACT_SIZES = 4
_FRINGE_PIXELS = 2


class Look(NamedTuple):
    """The changes that a template makes to a picture."""

    color: Color | None = None  # For all of it, which leaves only its shape.
    recolor: tuple[tuple[Color, Color], ...] = ()
    tint: Color | None = None
    text_color: Color | None = None  # Around an icon.
    square_corners: bool = False
    crop: Box | None = None  # The pixels to keep. They stay where they are in the whole picture.

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Look":
        return cls(values.get("color"), values.get("recolor", ()), values.get("tint"))


class Picture(ABC):
    width: float  # In any unit: only pictures made of pixels have a resolution.
    height: float
    size_mm: Size | None = None  # The size that the file gives itself, without `bleed`.
    bleed: float | None = None  # On each side, if the file says.
    warnings: tuple[str, ...] = ()

    def __init__(self, file: PictureFile) -> None:
        self.file, self.path = file, file.path
        self._widths: set[int] = set()
        self._bitmaps: dict[tuple[int, Look], Bitmap] = {}
        self._versions = 0

    def dpi(self, printed_width: float) -> float:
        return math.inf

    def cropped(self, box: Box, shown: Box, look: Look) -> Look:
        """The same look inside `shown`, with less to prepare and store if that can be had."""
        return look

    def mark(self, box: Box, look: Look) -> marks.Mark:
        """The whole picture, stretched over the box."""
        if look.color:
            return self.silhouette(box, look, look.color.times(look.tint or WHITE))
        art = self._art(box, look)
        return _faded(marks.Image(art, box, art.only_color if isinstance(art, marks.Figure) else None), look.tint)

    def silhouette(self, box: Box, look: Look, color: Color) -> marks.Mark:
        """The shape that the picture has under this look, in one colour."""
        art = self._art(box, Look(color=BLACK) if look.color else look)  # One stencil serves every colour.
        return _faded(marks.Image(art, box, color._replace(alpha=1)), color)

    def thumbnail(self, width: int) -> Image.Image:
        return self._pixels((width, max(1, round(self.height * width / self.width))), Look())

    def _art(self, box: Box, look: Look) -> Bitmap | marks.Figure:
        if look.recolor:
            raise BadValue(f"`recolor` is for SVG, and {self.path.name} is not one. Try `tint` or `color`.")
        return self._bitmap(self._pixel_width(box), look._replace(text_color=None))

    def _pixel_width(self, box: Box) -> int:
        wanted = max(box.w, box.h * self.width / self.height) / 25.4 * LINE_ART_DPI
        most = min(math.sqrt(MAX_RENDERED_PIXELS * self.width / self.height), 30_000 * min(1, self.width / self.height))
        return self._shared_width(math.ceil(wanted), max(1, int(most)))

    def _shared_width(self, width: int, most: int) -> int:
        """Each size is prepared and stored, so a picture used at many sizes shares a few."""
        if width not in self._widths and len(self._widths) >= _EXACT_SIZES:
            width = 1 << (width - 1).bit_length()
        self._widths.add(width := max(1, min(width, most)))
        return width

    def _bitmap(self, width: int, look: Look, is_counted: bool = True) -> Bitmap:
        if (width, look) not in self._bitmaps:
            if is_counted:
                self._check_versions(self._versions)
                self._versions += 1
            size = (width, max(1, round(self.height * width / self.width)))
            self._bitmaps[width, look] = self._new_bitmap(size, look)
        return self._bitmaps[width, look]

    def _check_versions(self, count: int) -> None:
        if count >= MAX_VERSIONS:
            raise BadValue(f"{self.path.name} is used in more than the limit of {MAX_VERSIONS} colours and sizes.")

    def _new_bitmap(self, size: tuple[int, int], look: Look) -> Bitmap:
        def reduced(width: int) -> Image.Image:
            width = min(width, size[0])
            return self._finished((width, max(1, round(size[1] * width / size[0]))), look)

        return Bitmap(partial(reduced, size[0]), self.file, f"{size} {look} {self._recipe(look)}", reduced=reduced)

    def _finished(self, size: tuple[int, int], look: Look) -> Image.Image:
        image = self._pixels(size, look)
        if look.color:
            return _stencil(image)
        if look.square_corners:
            image = with_square_corners(image)
        if look.tint:
            factors = tuple(round(255 * channel) for channel in (*look.tint[:3], 1))
            image = ImageChops.multiply(image.convert("RGBA"), Image.new("RGBA", image.size, factors))
        return _without_fringe(image)

    def _recipe(self, look: Look) -> str:
        """Whatever the pixels depend on, beyond the file's bytes, their size and the look."""
        return ""

    @abstractmethod
    def _pixels(self, size: tuple[int, int], look: Look) -> Image.Image:
        """In sRGB, in mode L, RGB or RGBA. `size` is that of the whole picture, before any crop."""


def _faded(image: marks.Image, color: Color | None) -> marks.Mark:
    return marks.Group([image], opacity=color.alpha) if color and color.alpha < 1 else image


def _without_fringe(image: Image.Image) -> Image.Image:
    """Viewers blend in the colours of clear pixels, which are often black. So these take those of their neighbours."""
    if image.mode != "RGBA" or (alpha := image.getchannel("A")).histogram()[0] == 0:
        return image
    shows = alpha.point([0, *[255] * 255])
    solid = Image.new("RGBa", image.size)
    solid.paste(Image.merge("RGBa", (*image.split()[:3], shows)), mask=shows)
    around = solid.filter(ImageFilter.BoxBlur(_FRINGE_PIXELS)).convert("RGBA")
    fringe = ImageChops.subtract(around.getchannel("A").point([0, *[255] * 255]), shows)
    image.paste(around, mask=fringe)
    image.putalpha(alpha)
    return image


def _stencil(image: Image.Image) -> Image.Image:
    """A picture's shape is what is opaque; or, if all of it is, what stands out from its corner."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        shape = image.getchannel("A")
    else:
        shape = ImageOps.autocontrast(image.convert("L"))
        shape = ImageOps.invert(shape) if shape.tobytes()[0] >= 128 else shape
    stencil = Image.new("RGBA", image.size)
    stencil.putalpha(shape)
    return stencil
