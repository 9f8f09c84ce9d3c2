"""Where a picture lies in its box, and how it reaches the bleed."""

from cardgen.drawing.marks import Group, Mark
from cardgen.drawing.pictures import Picture
from cardgen.drawing.units import Box
from cardgen.layout import geometry
from cardgen.layout.geometry import Values

_USUAL_BLEEDS = (3.0, 3.175, 3.048)  # 3 mm, an eighth of an inch, and 36 pixels at 300 dpi.


def bleed_in(picture: Picture, card: Box) -> float:
    """The bleed that a whole-card picture already has, told by its proportions."""

    def mismatch(bleed: float) -> float:
        return abs(picture.width / picture.height * (card.h + 2 * bleed) / (card.w + 2 * bleed) - 1)

    best = min((0.0, *_USUAL_BLEEDS), key=mismatch)
    return best if mismatch(best) < 0.006 else 0.0


def fitted(picture: Picture, box: Box, fit: str, values: Values) -> Box:
    if fit == "stretch":
        return box
    scale = (max if fit == "cover" else min)(box.w / picture.width, box.h / picture.height)
    return geometry.aligned(box, picture.width * scale, picture.height * scale, values)


def reflections(marks: list[Mark], placed: Box, needed: Box) -> list[Mark]:
    """Mirror images that carry a picture on into the bleed, so that what lies inside the trim does not change."""

    def mirrors(start: float, size: float, low: float, high: float) -> list[tuple[float, float]]:
        overlap = 0.2  # Hides the seam under the picture.
        before = [(-1.0, 2 * start + overlap)] if low < start - 0.01 else []
        after = [(-1.0, 2 * (start + size) - overlap)] if high > start + size + 0.01 else []
        return [*before, *after, (1.0, 0.0)]

    across = mirrors(placed.x, placed.w, needed.x, needed.x + needed.w)
    down = mirrors(placed.y, placed.h, needed.y, needed.y + needed.h)
    return [Group(marks, (a, 0, 0, d, e, f)) for a, e in across for d, f in down if (a, d) != (1, 1)]
