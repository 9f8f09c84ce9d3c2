"""A QR code that leads to the referee's site, at the foot of a kit's summary."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from urllib.parse import urlsplit

from cardgen.drawing import paths
from cardgen.drawing.colors import color
from cardgen.drawing.marks import Drawing, Group, Mark, Piece, Shape, Stroke, Text
from cardgen.drawing.units import PT, Box, Size
from cardgen.layout.kit import Section
from cardgen.typeset.fonts import Fonts
from cardgen.typeset.text import plain_line
from referee.cards.problems import InputError, Place

LONGEST_ADDRESS = 200
SUMMARY = "summary"
"""The name of the page that gets the code."""

_CODE_SIDE, _MARGIN = 22.0, 4.0
_BAND = _CODE_SIDE + 2 * _MARGIN


def check_address(address: str) -> None:
    try:
        parts = urlsplit(address)
        is_address = parts.scheme in ("https", "http") and bool(parts.hostname)
    except ValueError:
        is_address = False
    if not is_address or " " in address or not address.isprintable():
        message = "Expected the site's whole address, with no spaces, such as https://example.org/referee/."
        raise InputError(message, Place("--referee-url"))
    if len(address.encode()) > LONGEST_ADDRESS:
        message = f"An address has at most {LONGEST_ADDRESS} characters, or its code is too fine to scan."
        raise InputError(message, Place("--referee-url"))


def with_referee_link(sections: Sequence[Section], address: str, page_size: Size) -> list[Section]:
    """A kit with no summary gets a page for the code."""

    def is_summary(section: Section) -> bool:
        return section.kind == "page" and any(piece.name == SUMMARY for piece in section.pieces)

    if not any(map(is_summary, sections)):
        page = Drawing(*page_size, _band(address, page_size[0], 0))
        return [*sections, Section("Referee", "page", [Piece("referee", page)])]
    return [
        replace(section, pieces=[_with_band(piece, address) for piece in section.pieces])
        if is_summary(section)
        else section
        for section in sections
    ]


def _with_band(piece: Piece, address: str) -> Piece:
    """The page is drawn a little smaller, so that any template has room, however full its summary is."""
    page = piece.front
    if min(page.width, page.height) < 3 * _BAND:
        raise InputError("This paper is too small for the summary and a code. Choose larger.", Place("--referee-url"))
    scale = (page.height - _BAND) / page.height
    left = page.width * (1 - scale) / 2
    smaller = Group(page.marks, (scale, 0, 0, scale, left, 0))
    band = Group(_band(address, page.width * scale, page.height - _BAND), paths.shift(left, 0))
    return piece._replace(front=replace(page, marks=[smaller, band]))


def _band(address: str, width: float, top: float) -> list[Mark]:
    left, fonts, ink = _CODE_SIDE + 2 * _MARGIN, Fonts({}), color("#000000")

    def line(text: str, baseline: float, points: float) -> Text:
        natural = sum(run.width for run in plain_line(text, 0, 0, points * PT, ink, fonts))
        return Text(plain_line(text, left, top + baseline, points * PT * min(1, (width - left) / natural), ink, fonts))

    return [
        Shape(paths.polyline([(0, top + 1), (width, top + 1)]), None, Stroke(color("#999999"), 0.2)),
        Group([Shape(_code(address, Box(_MARGIN, top + _MARGIN + 2, _CODE_SIDE, _CODE_SIDE)), ink)], ink_saver="keep"),
        line("Scan for the referee", 12, 15),
        line("It judges each move and keeps the score. Open it once, and it works offline.", 18.5, 10),
        line(address, 25, 10),
    ]


def _code(address: str, box: Box) -> paths.Outline:
    """One outline, so that no viewer shows seams between its squares."""
    import segno

    rows = segno.make(address, error="m", micro=False, encoding="utf-8").matrix
    side = box.w / len(rows)
    steps: list[paths.Step] = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, squares in groupby(row):
            count = len(list(squares))
            if is_dark:
                steps += paths.rectangle(Box(box.x + x * side, box.y + y * side, count * side, side)).steps
            x += count
    return paths.outline(steps)
