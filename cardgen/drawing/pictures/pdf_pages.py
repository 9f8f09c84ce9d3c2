"""A page of a PDF as a picture."""

from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from cardgen.drawing.pictures.files import PictureFile, picture_file
from cardgen.drawing.pictures.picture import Look, Picture
from cardgen.drawing.pictures.rendering import render
from cardgen.drawing.units import PT, BadValue, Box, shown

MAX_PDF_BYTES = 500_000_000
_USUAL_BLEED = 9.0  # Points. Without a BleedBox, what lies further from the trim may be crop marks.


class _Page(NamedTuple):
    """In points, as the page is seen: turned by its rotation, with y down."""

    whole: Box
    trim: Box
    bleed: float | None


class PdfPage(Picture):
    def __init__(self, file: PictureFile, part: str) -> None:
        super().__init__(file)
        count, number = file.learnt(_length), part.lower().removeprefix("page=").strip() or "1"
        if not (number.isdecimal() and len(number) < 10 and 1 <= int(number) <= count):
            raise BadValue(f"{file.path.name} has no page {shown(part)}. Its pages are 1 to {count}.")
        if not part and count > 1:
            name = file.path.name
            self.warnings = (f"{name} has {count} pages, and the first is used. To choose one, write {name}#1.",)
        self._index = int(number) - 1
        self._page: _Page = file.learnt(_page, self._index)
        self._area = self._page.trim.grown(self._page.bleed or 0)
        self.width, self.height = self._area.w, self._area.h
        self.size_mm = (self._page.trim.w * PT, self._page.trim.h * PT)
        self.bleed = None if self._page.bleed is None else self._page.bleed * PT

    def _recipe(self, look: Look) -> str:
        return f"{self._index} {_pdfium_version()}"

    def _pixels(self, size: tuple[int, int], look: Look) -> Image.Image:
        across, down = size[0] / self.width, size[1] / self.height
        placed = (-self._area.x * across, -self._area.y * down, self._page.whole.w * across, self._page.whole.h * down)
        rows = _ask(self.file, "pdf_pixels", self._index, size, tuple(map(round, placed)), pixels=size[0] * size[1])
        return Image.frombytes("RGB", size, rows)


def page_count(path: Path) -> int:
    return picture_file(path).learnt(_length)


def _length(file: PictureFile) -> int:
    file.check_size(MAX_PDF_BYTES)
    return int(_ask(file, "pdf_length"))


def _page(file: PictureFile, index: int) -> _Page:
    visible, trim, bleed, rotation = _ask(file, "pdf_boxes", index)
    left, bottom, right, top = visible

    def seen(corners: tuple[float, ...]) -> Box:
        x0, x1 = sorted(min(max(x, left), right) for x in corners[::2])
        y0, y1 = sorted(min(max(y, bottom), top) for y in corners[1::2])
        box, height, width = Box(x0 - left, top - y1, x1 - x0, y1 - y0), top - bottom, right - left
        for _ in range(rotation // 90):
            box, height, width = Box(height - box.y - box.h, box.x, box.h, box.w), width, height
        return box

    whole = seen(visible)
    if not (min(whole.w, whole.h) >= 1 and max(whole.w, whole.h) < 1e6):
        raise BadValue(f"page {index + 1} of {file.path.name} has no usable size.")
    inner = seen(trim) if trim else whole
    if inner == whole or min(inner.w, inner.h) < 1:  # Many programs give every page a TrimBox of its own size.
        return _Page(whole, whole, None)
    outer = seen(bleed) if bleed else whole
    gaps = (inner.x - outer.x, inner.y - outer.y)
    gap = min(*gaps, outer.w - inner.w - gaps[0], outer.h - inner.h - gaps[1])
    return _Page(whole, inner, max(0.0, gap if bleed else min(gap, _USUAL_BLEED)))


def _ask(file: PictureFile, job: str, *arguments: object, pixels: int = 0) -> Any:
    return render(file.path.name, job, str(file.path), file.stamp, *arguments, pixels=pixels)


@cache
def _pdfium_version() -> str:
    return version("pypdfium2")
