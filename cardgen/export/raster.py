"""Pixels from the same PDF that goes to a printer, so that there is one renderer."""

import io
from collections.abc import Iterable
from dataclasses import replace

import pypdfium2 as pdfium
from PIL import Image

from cardgen.drawing.colors import WHITE
from cardgen.drawing.marks import Drawing, Group, Piece, Shape
from cardgen.export.overdraw import check_overdraw
from cardgen.sheets.document import own_page
from cardgen.sheets.pdf import Pdf
from referee.cards.problems import InputError

MAX_PIXELS = 50_000_000
Pixels = tuple[int, int]


def pixel_size(drawing: Drawing, dpi: float) -> Pixels:
    """With its bleed."""
    width, height = (max(1, round((side + 2 * drawing.bleed) / 25.4 * dpi)) for side in (drawing.width, drawing.height))
    if width * height > MAX_PIXELS:
        limit = f"{MAX_PIXELS // 10**6} million pixels"
        raise InputError(f"An image of {width:,} × {height:,} passes the limit of {limit}. Use a lower --dpi.")
    return width, height


class Raster:
    """PDFium is not thread-safe: use one Raster at a time."""

    def __init__(self, drawings: Iterable[Drawing], lossless: bool = False) -> None:
        self._pages = {drawing: index for index, drawing in enumerate(dict.fromkeys(drawings))}
        self._document = pdfium.PdfDocument(_one_per_page(map(_cut_out, self._pages), lossless))

    def __enter__(self) -> "Raster":
        return self

    def __exit__(self, *_: object) -> None:
        self._document.close()

    def image(self, drawing: Drawing, size: Pixels, is_clear: bool = False) -> Image.Image:
        """Exactly this size. With `is_clear`, what lies outside the drawing's cut is transparent."""
        is_clear &= _is_cut_out(drawing)
        page = self._document[self._pages[drawing]]
        bitmap = pdfium.PdfBitmap.new_native(*size, pdfium.raw.FPDFBitmap_BGRA)
        pdfium.raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 0x00FFFFFF if is_clear else 0xFFFFFFFF)
        # page.render takes one scale and rounds sizes up, and a shop refuses a file that is one pixel too large.
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        image: Image.Image = bitmap.to_pil().convert("RGBA" if is_clear else "RGB")
        bitmap.close()
        page.close()
        return image


def png(image: Image.Image, dpi: float = 300) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", dpi=(dpi, dpi), compress_level=3)
    return data.getvalue()


def _one_per_page(drawings: Iterable[Drawing], lossless: bool) -> bytes:
    pdf = Pdf("", lossless)
    for drawing in drawings:
        check_overdraw(Piece("", drawing))
        page = own_page(drawing)
        pdf.add_page(page.size, page.marks)
    return pdf.data()


def _is_cut_out(drawing: Drawing) -> bool:
    return drawing.cut is not None and not drawing.bleed


def _cut_out(drawing: Drawing) -> Drawing:
    if drawing.cut is None or not _is_cut_out(drawing):
        return drawing
    return replace(drawing, marks=[Group([Shape(drawing.cut, WHITE), *drawing.marks], clip=drawing.cut)])
