"""A PDF's pages as faces of cards."""

import json
import stat
import subprocess
import sys
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.drawing.units import PAPER_SIZES, PT
from cardgen.sources import pdf_probe
from cardgen.sources.faces import Face
from cardgen.sources.sizes import Measure
from referee.cards.files import read_bytes
from referee.cards.problems import InputError, Place

MAX_BYTES = 500_000_000
MAX_SECONDS = 120
MIN_SIDE = 3.0


def pdf_faces(file: Path) -> list[Face]:
    """A blank page has no `look`."""
    try:
        status = file.stat()
    except (OSError, ValueError):
        status = None
    if status is None or not stat.S_ISREG(status.st_mode):
        read_bytes(file, 0)  # It says what is wrong in the usual words.
    assert status
    if status.st_size > MAX_BYTES:
        raise InputError(f"This file is larger than the limit of {MAX_BYTES // 10**6} MB.", Place(str(file)))
    pages = _probed(file, (status.st_ino, status.st_mtime_ns, status.st_size))
    return [Face(file, _measure(page, file, number), number, page["look"]) for number, page in enumerate(pages, 1)]


@lru_cache(maxsize=64)  # The preview opens its source again whenever a file is saved.
def _probed(file: Path, _version: object) -> list[dict[str, Any]]:
    place = Place(str(file))
    command = [sys.executable, "-P", pdf_probe.__file__, str(file.absolute())]
    try:
        output = subprocess.run(command, capture_output=True, timeout=MAX_SECONDS, stdin=subprocess.DEVNULL).stdout
    except subprocess.TimeoutExpired:
        raise InputError(f"This PDF takes more than {MAX_SECONDS} seconds to read. Split it.", place) from None
    first, *pages = [json.loads(line) for line in output.splitlines()] or [{}]
    if first.get("error") == "password":
        raise InputError("This PDF needs a password. Save a copy that does not.", place)
    if not first.get("pages"):
        raise InputError("This is not a PDF, or it is damaged or unreadable. Export it again.", place)
    if first["pages"] > pdf_probe.MAX_PAGES:
        raise InputError(f"This PDF has {first['pages']:,} pages, and the limit is {pdf_probe.MAX_PAGES:,}.", place)
    if pages and "error" in pages[-1]:
        raise InputError(f"Page {len(pages)} is damaged. Export the PDF again.", place)
    if len(pages) < first["pages"]:
        limits = f"{pdf_probe.MAX_SECONDS_A_PAGE} seconds or {pdf_probe.MAX_MEMORY // 2**30} GB"
        raise InputError(f"Page {len(pages) + 1} is damaged, or takes more than {limits} to draw.", place)
    return pages


def _measure(page: dict[str, Any], file: Path, number: int) -> Measure:
    shown = _within(page["shown"], page["shown"])
    trim = _within(page["trim"] or shown, shown)
    outer = _within(page["bleed"] or shown, shown)
    gap = max(0.0, min(trim[0] - outer[0], trim[1] - outer[1], outer[2] - trim[2], outer[3] - trim[3]))
    width, height = trim[2] - trim[0], trim[3] - trim[1]
    if not MIN_SIDE <= min(width, height) * PT < 1e5:
        raise InputError(f"Page {number} has no usable size. Export the PDF again.", Place(str(file)))
    if page["is_turned"]:
        width, height = height, width
    # Many programs write a TrimBox that is simply the page, even when the page holds bleed.
    bleed = round(gap * PT, 3) if trim != shown else None
    return Measure(width + 2 * gap, height + 2 * gap, 72, bleed, "points")


def _within(box: Sequence[float], outer: Sequence[float]) -> tuple[float, float, float, float]:
    left, right = sorted(box[::2])
    bottom, top = sorted(box[1::2])
    return max(left, outer[0]), max(bottom, outer[1]), min(right, outer[2]), min(top, outer[3])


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
