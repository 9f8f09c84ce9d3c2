"""Pictures at a screen's resolution, which are quicker to prepare than those for print."""

import io
import math
from dataclasses import dataclass, replace
from threading import Lock

from cardgen.drawing.marks import Drawing, Group, Image, Mark
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.pictures.encoding import Encoded, encode
from cardgen.drawing.pictures.files import PictureFile
from cardgen.drawing.units import BadValue
from referee.cards.problems import InputError, Place

MAX_KEPT_BYTES = 100_000_000


@dataclass(eq=False)
class _Prepared(Bitmap):
    ready: Encoded | None = None

    def encoded(self, lossless: bool) -> Encoded:
        assert self.ready
        return self.ready


class ScreenPictures:
    """Several threads may use it at once, and so decode on several cores."""

    def __init__(self) -> None:
        self._kept: dict[object, Encoded] = {}
        self._lock = Lock()

    def drawing(self, drawing: Drawing, pixels_per_mm: float) -> Drawing:
        prepared: dict[Image, Image] = {}  # A picture's reflections in the bleed are the same mark again.

        def for_screen(mark: Mark) -> Mark:
            if isinstance(mark, Group | Drawing):
                return replace(mark, marks=list(map(for_screen, mark.marks)))
            if isinstance(mark, Image) and isinstance(mark.art, Bitmap) and mark.art.file:
                if mark not in prepared:
                    ready = self._encoded(mark.art, mark.art.file, math.ceil(mark.box.w * pixels_per_mm))
                    prepared[mark] = replace(mark, art=_Prepared(mark.art.pixels, area=mark.art.area, ready=ready))
                return prepared[mark]
            return mark

        return replace(drawing, marks=list(map(for_screen, drawing.marks)))

    def _encoded(self, bitmap: Bitmap, file: PictureFile, width: int) -> Encoded:
        key = (file.path, file.stamp, bitmap.recipe, width)
        if encoded := self._kept.get(key):
            return encoded
        try:
            image = bitmap.reduced(max(1, width)) if bitmap.reduced else bitmap.pixels()
        except (BadValue, OSError) as error:  # Damage inside a picture is found only now.
            raise InputError(f"Cannot print this: {error}", Place(str(file.path))) from None
        if image.mode == "RGBA":
            encoded = encode(image, lossless=True)
        else:
            image.save(jpeg := io.BytesIO(), "JPEG", quality=95, subsampling=0)
            encoded = Encoded(image.width, image.height, image.mode == "L", True, jpeg.getvalue())
        with self._lock:
            self._kept[key] = encoded
            while sum(len(each.data) + len(each.alpha) for each in self._kept.values()) > MAX_KEPT_BYTES:
                del self._kept[next(iter(self._kept))]
        return encoded
