"""Where a picture lies in its box, and how it reaches the bleed."""

import math

from cardgen.drawing.marks import Group, Mark
from cardgen.drawing.pictures import Picture
from cardgen.drawing.units import Box
from cardgen.layout import geometry
from cardgen.layout.geometry import Values

_USUAL_BLEEDS = (3.0, 3.175, 3.048)  # 3 mm, an eighth of an inch, and 36 pixels at 300 dpi.
MAX_BLEED = 10.0
_ROUNDING = 0.002  # A picture made for a box is this far from its proportions, since pixels are whole.
_SEAM = 0.2  # A reflection begins this far under the picture, which hides the join.


def bleed_in(picture: Picture, box: Box, is_face: bool) -> float:
    """The bleed that a picture already has: as its file says or, for a whole face, as its size or proportions tell."""
    if picture.size_mm and picture.bleed is not None:
        return picture.bleed * max(box.w / picture.size_mm[0], box.h / picture.size_mm[1])
    if not is_face:
        return 0.0
    if picture.size_mm:
        across, down = (picture.size_mm[0] - box.w) / 2, (picture.size_mm[1] - box.h) / 2
        # A poker card is about as much larger than a standard one all round, but has no bleed.
        if abs(across - down) < 0.1 and 1 <= across <= MAX_BLEED:
            return across
    best = min((0.0, *_USUAL_BLEEDS), key=lambda bleed: mismatch(picture, box.grown(bleed)))
    return best if mismatch(picture, box.grown(best)) < 0.006 else 0.0


def mismatch(picture: Picture, box: Box) -> float:
    """The share of the picture that is lost if it covers the box."""
    ratio = picture.width / picture.height * box.h / box.w
    return 1 - min(ratio, 1 / ratio)


def fitted(picture: Picture, box: Box, fit: str, values: Values) -> Box:
    has_pixels = math.isfinite(picture.dpi(box.w))
    if fit == "stretch" or (has_pixels and mismatch(picture, box) < _ROUNDING):
        return box
    scale = (max if fit == "cover" else min)(box.w / picture.width, box.h / picture.height)
    return geometry.aligned(box, picture.width * scale, picture.height * scale, values)


def shown(placed: Box, needed: Box) -> Box:
    """Holds all that can show of a picture, directly or in a reflection."""
    before = (placed.x - needed.x, placed.y - needed.y)
    mirrored = max(0.0, *before, needed.w - placed.w - before[0], needed.h - placed.h - before[1])
    return needed.grown(mirrored + _SEAM)


def reflections(marks: list[Mark], placed: Box, needed: Box) -> list[Mark]:
    """Mirror images that carry a picture on into the bleed, so that what lies inside the trim does not change."""

    def mirrors(start: float, size: float, low: float, high: float) -> list[tuple[float, float]]:
        before = [(-1.0, 2 * start + _SEAM)] if low < start - 0.01 else []
        after = [(-1.0, 2 * (start + size) - _SEAM)] if high > start + size + 0.01 else []
        return [*before, *after, (1.0, 0.0)]

    across = mirrors(placed.x, placed.w, needed.x, needed.x + needed.w)
    down = mirrors(placed.y, placed.h, needed.y, needed.y + needed.h)
    return [Group(marks, (a, 0, 0, d, e, f)) for a, e in across for d, f in down if (a, d) != (1, 1)]
