"""Pictures made of pixels: turned upright, brought to sRGB, and reduced to what a printer can use."""

import io
import math
import warnings
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import jpeg_factory

from cardgen.drawing import paths
from cardgen.drawing.pictures import profiles
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.pictures.corners import corner_radius
from cardgen.drawing.pictures.encoding import Encoded, is_all_texture
from cardgen.drawing.pictures.files import PictureFile
from cardgen.drawing.pictures.picture import Look, Picture
from cardgen.drawing.units import BadValue, Box

MAX_PICTURE_BYTES = 100_000_000
MAX_PIXELS = 100_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")  # Not EPS: Pillow would hand it to Ghostscript.
PRINT_DPI = 300
REDUCE_ABOVE_DPI = 450
MAX_CROPPED_SHARE = 0.9  # Cropping to more of a picture saves too little.
_BLENDED_PIXELS = 2  # A viewer blends each pixel with its neighbours.
# Of a picture's sides. PDFium rounds its edges outwards, so the least error would stretch it by a pixel, and blur it.
_HAIR = 2e-5
_ORIENTATION = 0x0112
_GREY_AND_ALPHA = 4
_JPEG = ("JPEG", "MPO")

# Pillow warns from 89 million pixels, and of odd metadata. The limit here is MAX_PIXELS.
warnings.filterwarnings("ignore", module=r"PIL\.", category=UserWarning)
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class _Header(NamedTuple):
    size: tuple[int, int]  # When upright.
    mode: str
    profile: bytes | None  # None if the colours need no converting.
    is_embeddable: bool
    warnings: tuple[str, ...]


class PixelPicture(Picture):
    def __init__(self, file: PictureFile) -> None:
        super().__init__(file)
        self._header = file.learnt(_header)
        self.width, self.height = self._header.size
        self.warnings = self._header.warnings
        self._whole = Box(0, 0, *self._header.size)
        self._crop: Box | None = None

    def dpi(self, printed_width: float) -> float:
        return self.width / printed_width * 25.4

    def cropped(self, box: Box, shown: Box, look: Look) -> Look:
        """A picture gets one crop, that of its first use, since each is decoded and stored by itself."""
        if look.color or look.square_corners:  # Both are worked out from the whole picture.
            return look
        if self._is_embeddable(look) and self._least_dpi(box) <= REDUCE_ABOVE_DPI:
            return look
        crop = paths.overlap(_on_pixels(self._whole.part(shown.shares_of(box))).grown(_BLENDED_PIXELS), self._whole)
        if not self._bitmaps and 0 < crop.w * crop.h <= MAX_CROPPED_SHARE * self.width * self.height:
            self._crop = crop
        return look._replace(crop=self._crop) if self._crop and paths.contains(self._crop, crop) else look

    def _area(self, look: Look) -> Box:
        return (look.crop or self._whole).shares_of(self._whole)

    def _least_dpi(self, box: Box) -> float:
        return min(self.dpi(box.w), self.height / box.h * 25.4)

    def _is_embeddable(self, look: Look) -> bool:
        return self._header.is_embeddable and not look.tint and not look.color

    def _pixel_width(self, box: Box) -> int:
        whole, dpi = self._header.size[0], self._least_dpi(box)
        return self._shared_width(whole if dpi <= REDUCE_ABOVE_DPI else math.ceil(whole * PRINT_DPI / dpi), whole)

    def _new_bitmap(self, size: tuple[int, int], look: Look) -> Bitmap:
        bitmap = super()._new_bitmap(size, look)
        bitmap.area = self._area(look).grown(-_HAIR)
        if look.crop or size != self._header.size:
            bitmap.exact = self._bitmap(self._header.size[0], look._replace(crop=None), is_counted=False)
        elif self._is_embeddable(look):
            bitmap.original, bitmap.is_copied = partial(self._as_it_is, look), not look.square_corners
        return bitmap

    def _as_it_is(self, look: Look) -> Encoded | None:
        width, height = self._header.size
        if look.square_corners and corner_radius(self._pixels((width, height), look)):
            return None
        return Encoded(width, height, self._header.mode == "L", True, self.file.read(MAX_PICTURE_BYTES))

    def _pixels(self, size: tuple[int, int], look: Look) -> Image.Image:
        image: Image.Image = opened(self.file.read(MAX_PICTURE_BYTES), self.path.name)
        try:
            image.draft(None, size if image.size == self._header.size else size[::-1])
            ImageOps.exif_transpose(image, in_place=True)
            image.load()
        except Exception as error:  # Pillow's decoders raise whatever they meet.
            raise BadValue(f"the picture {self.path.name} is damaged ({error}).") from None
        if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white.
            image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
        colors = profiles.color_mode(self._header.mode)
        mode = f"{colors}A" if image.has_transparency_data else colors
        image = image if image.mode == mode else image.convert(mode)
        if look.crop or image.size != size:
            image = _resized(image, size, self._area(look))
        profile = self._header.profile
        return profiles.in_srgb(image, profiles.conversion(profile, colors) if profile else None)


def _on_pixels(box: Box) -> Box:
    left, top = math.floor(box.x), math.floor(box.y)
    return Box(left, top, math.ceil(box.x + box.w) - left, math.ceil(box.y + box.h) - top)


def _resized(image: Image.Image, size: tuple[int, int], area: Box) -> Image.Image:
    """The area of the image, as large as it would be if the whole had this size."""
    x, y, w, h = Box(0, 0, *image.size).part(area)
    if image.size == size:
        return image.crop((x, y, x + w, y + h))
    # Hamming's filter takes 60% of the time, and differs only at hard edges.
    kind = Image.Resampling.HAMMING if is_all_texture(image) else Image.Resampling.BICUBIC
    return image.resize((max(1, round(size[0] * area.w)), max(1, round(size[1] * area.h))), kind, (x, y, x + w, y + h))


def opened(data: bytes, name: str) -> Image.Image:
    """Reads the header alone."""
    too_large = BadValue(f"the picture {name} has more than the limit of {MAX_PIXELS // 10**6} million pixels.")
    try:
        # Image.open loads five readers before it looks, which is 2% of a run that needs only this one.
        is_jpeg = data.startswith(b"\xff\xd8\xff")
        image = jpeg_factory(io.BytesIO(data)) if is_jpeg else Image.open(io.BytesIO(data), formats=FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        if data.startswith((b"II*\0", b"MM\0*")):
            raise BadValue(f"the picture {name} is damaged, or a rare kind of TIFF. Save it as a PNG.") from None
        ending = ".pdf" if data.startswith(b"%PDF") else ".svg" if b"<svg" in data[:2000] else ""
        hint = f" If it is what it seems, end its name with {ending}." if ending else ""
        raise BadValue(f"the file {name} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.{hint}") from None
    if image.width * image.height > MAX_PIXELS:
        raise too_large
    return image


def _header(file: PictureFile) -> _Header:
    data, name = file.read(MAX_PICTURE_BYTES), file.path.name
    image = opened(data, name)
    (width, height), mode, profile = image.size, image.mode, image.info.get("icc_profile")
    if image.format == "PNG" and data[25] == _GREY_AND_ALPHA:  # Pillow opens 16 bits of it as RGBA.
        mode = "LA"
    try:
        # Asking a PNG for its tags decodes it, since they may follow the pixels.
        is_tagged = {"exif", "xmp"} & set(image.info) or (image.format == "PNG" and b"eXIf" in data[-70_000:])
        orientation = image.getexif().get(_ORIENTATION, 1) if is_tagged else 1
        if image.format == "TIFF":
            width, height = ImageOps.exif_transpose(image).size
        else:
            width, height = (height, width) if orientation in (5, 6, 7, 8) else (width, height)
            _check_whole(image.format, data, name)
    except Exception as error:  # Pillow's decoders raise whatever they meet.
        raise BadValue(f"the picture {name} is damaged ({error}).") from None
    fault = "CMYK colours and no colour profile" if mode == "CMYK" and not profile else ""
    try:
        if not isinstance(profile, bytes) or not profile or not profiles.conversion(profile, profiles.color_mode(mode)):
            profile = None
    except BadValue as error:
        profile, fault = None, str(error)
    notes = (f"the picture {name} has {fault}, so its colours are a guess. Save it as sRGB.",) if fault else ()
    is_embeddable = image.format in _JPEG and orientation == 1 and mode in ("RGB", "L") and not profile
    return _Header((width, height), mode, profile, is_embeddable, notes)


def _check_whole(kind: str | None, data: bytes, name: str) -> None:
    """Without decoding, for the formats that large art comes in. Opening a WebP has checked its length."""
    if kind == "WEBP" or (kind in _JPEG and data.endswith(b"\xff\xd9")):
        return
    if kind == "PNG":
        with suppress(OSError, SyntaxError):  # A wrong checksum, or a missing end, may yet leave every pixel there.
            opened(data, name).verify()
            return
    image = opened(data, name)
    image.draft(None, (1, 1))
    image.load()
