"""A PDF's pages as faces of cards."""

import hashlib
import time
from collections.abc import Sequence
from pathlib import Path

from cardgen.drawing.pictures import open_picture
from cardgen.drawing.pictures.files import PictureFile, picture_file
from cardgen.drawing.pictures.pdf_pages import page_count
from cardgen.drawing.units import PAPER_SIZES, PT, BadValue
from cardgen.sources.faces import Face
from cardgen.sources.sizes import Measure
from referee.cards.files import read_bytes
from referee.cards.problems import InputError, Place

MAX_PAGES = 2_000
MAX_SECONDS = 10.0  # For looking through a PDF, which earns SECONDS_PER_PAGE more with each page.
SECONDS_PER_PAGE = 1.0
MIN_SIDE = 3.0
MAX_SLENDERNESS = 50
_THUMBNAIL = 200  # Pixels: enough to tell two cards apart by one digit.


def pdf_faces(folder: Path, file: Path) -> list[Face]:
    """A blank page has no `look`."""
    if not file.is_file():
        read_bytes(file)  # It says what is wrong in the usual words.
    try:
        pages = picture_file(file).learnt(_pages)
    except BadValue as error:
        raise InputError(f"Cannot print this PDF: {error}", Place(str(file))) from None
    return [Face(folder, file, measure, number if len(pages) > 1 else None, look) for number, measure, look in pages]


def _pages(file: PictureFile) -> list[tuple[int, Measure, str]]:
    count, start, pages = page_count(file.path), time.monotonic(), []
    if count > MAX_PAGES:
        raise BadValue(f"it has {count:,} pages, and the limit is {MAX_PAGES:,}.")
    for number in range(1, count + 1):
        page = open_picture(file.path, str(number))
        assert page.size_mm
        if min(page.size_mm) < max(MIN_SIDE, max(page.size_mm) / MAX_SLENDERNESS):
            raise BadValue("page {} is {:.3g} × {:.3g} mm, which is no card.".format(number, *page.size_mm))
        pixels = page.thumbnail(round(_THUMBNAIL * min(1, page.width / page.height)) or 1).tobytes()
        look = hashlib.sha256(pixels).hexdigest() if pixels.strip(b"\xff") else ""
        bleed = None if page.bleed is None else round(page.bleed, 3)
        pages.append((number, Measure(page.width, page.height, 72, bleed, "points"), look))
        if time.monotonic() - start > MAX_SECONDS + SECONDS_PER_PAGE * number:
            raise BadValue(f"its pages take more than the limit of {SECONDS_PER_PAGE:g} second each to draw.")
    return pages


def paper_name(measure: Measure) -> str | None:
    """The paper that a page is, if it is of a size that holds many cards."""
    sides = sorted((measure.width * PT, measure.height * PT))
    for name in ("a4", "a3", "letter", "legal", "tabloid"):
        if all(abs(side - paper) < 2 for side, paper in zip(sides, PAPER_SIZES[name], strict=True)):
            return name.title()
    return None


def has_alternate_backs(pages: Sequence[Face]) -> bool:
    """Whether the even pages are a few pictures, repeated, that no odd page shows."""
    odd, even = {page.look for page in pages[::2]}, {page.look for page in pages[1::2]}
    return len(pages) % 2 == 0 and len(even) <= len(pages) // 4 and len(even) < len(odd) and not odd & even
