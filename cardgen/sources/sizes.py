"""The card that a finished picture is of: its size, and how much of the picture is bleed."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.drawing.units import CARD_SIZES, Size

# The commonest come first, and win where two fit equally well. The unnamed ones are print shops' sizes, in inches.
_SHOP_SIZES = [(2.75, 4.75), (1.75, 2.5), (2.5, 2.5), (3.5, 3.5), (1.75, 3.5), (1.25, 1.75), (3.5, 5), (2.2, 3.43)]
_SIZES: list[Size] = [*CARD_SIZES.values(), *((width * 25.4, height * 25.4) for width, height in _SHOP_SIZES)]
_BLEEDS = (0.0, 3.175, 3.0, 3.048)  # An eighth of an inch, 3 mm, and 36 pixels at 300 dpi.
_USUAL_DPI = (300, 600, 1200)
_SAME_LENGTH = 0.3  # Millimetres.
_SAME_SHAPE, NOTICED_CROP, _SAME_DECK = 0.004, 0.03, 0.12  # How far proportions differ.
_BY_SHAPE = [CARD_SIZES[name] for name in ("standard", "poker", "bridge", "euro", "tarot", "square")]
SMALLEST, LARGEST = 10.0, 216.0  # The longer side of anything that is cut out as a card or a token.


class Measure(NamedTuple):
    """What a file says of itself: in pixels, or in points for a PDF's page or an SVG."""

    width: float
    height: float
    dpi: float | None = None
    bleed: float | None = None  # In millimetres, if a TrimBox says.
    unit: str = "pixels"


class Format(NamedTuple):
    size: Size
    bleed: float
    reason: str
    is_measured: bool = True  # False if only the proportions speak for it.

    def __str__(self) -> str:
        width, height = self.size
        name = next((f" ({name})" for name, size in CARD_SIZES.items() if sorted(size) == sorted(self.size)), "")
        bleed = f"{self.bleed:.4g} mm of bleed" if self.bleed else "no bleed"
        return f"{width:.4g} × {height:.4g} mm{name}{', landscape,' if width > height else ''} with {bleed}"


def recognise(measure: Measure) -> Format:
    """The best evidence first: a TrimBox, a usual size at a usual resolution, the stated resolution, the shape."""
    width, height, stated, bleed, unit = measure
    dots = f"{width:.0f} × {height:.0f} {unit}"

    def at(dpi: float, less: float = 0.0) -> Size:
        return round(width / dpi * 25.4 - 2 * less, 2), round(height / dpi * 25.4 - 2 * less, 2)

    def by(dpi: float) -> str:
        return "the page's size" if dpi == 72 else f"{dots} at {dpi:g} dpi"

    if stated and bleed is not None:
        return Format(at(stated, bleed), bleed, "the TrimBox")
    usual = [(_like(size, (width, height)), bleed) for size in _SIZES for bleed in _BLEEDS]
    is_credible = stated is not None and SMALLEST <= max(at(stated)) <= LARGEST
    # A page has no resolution to get wrong, unless it was made from pixels, one to a point.
    for dpi in filter(None, (stated,) if is_credible and unit != "pixels" else (stated, *_USUAL_DPI)):
        size, bleed = min(usual, key=lambda each: round(_apart(each[0], at(dpi, each[1])), 2))
        if _apart(size, at(dpi, bleed)) <= _SAME_LENGTH:
            return Format(size, bleed, by(dpi))
    if stated and is_credible and (unit != "pixels" or stated in _USUAL_DPI):
        return Format(at(stated), 0.0, by(stated))
    reason = f"the proportions of {dots}"
    # Proportions alone fit too many sizes, so only the common ones count, and only two with bleed.
    shapes = [_like(size, (width, height)) for size in _BY_SHAPE]
    likely = [*((size, 0.0) for size in shapes), *((size, bleed) for size in shapes[1::-1] for bleed in _BLEEDS[1:])]
    for tolerance, candidates in ((_SAME_SHAPE, likely), (NOTICED_CROP, likely[:1])):
        for size, bleed in candidates:
            if misshapen(measure, size, bleed) <= tolerance:
                return Format(size, bleed, reason, is_measured=False)
    scale = max(CARD_SIZES["standard"]) / max(width, height)
    size = max(3.0, round(width * scale, 1)), max(3.0, round(height * scale, 1))
    return Format(size, 0.0, f"{reason}, at a standard card's length", is_measured=False)


def formats(measures: Iterable[Measure]) -> dict[Measure, Format]:
    """Scans and exports of one deck differ by a few pixels, or lie on their sides. They all take its commonest size."""
    counts = Counter(measures)
    own = {measure: recognise(measure) for measure in counts}
    sizes: Counter[Size] = Counter()
    for measure, count in counts.items():
        sizes[own[measure].size] += count
    main = max((own[measure] for measure, _ in counts.most_common()), key=lambda each: sizes[each.size], default=None)
    return {measure: (main and on_card(measure, main)) or found for measure, found in own.items()}


def on_card(measure: Measure, card: Format) -> Format | None:
    """The picture as a face of this card, or None if it is of another size or shape."""
    own, turned = recognise(measure), _like(card.size, (measure.width, measure.height))
    if own.is_measured:
        return card._replace(bleed=own.bleed) if _apart(own.size, turned) <= 1.5 else None
    bleed = min((card.bleed, 0.0, own.bleed), key=lambda bleed: misshapen(measure, turned, bleed))
    return card._replace(bleed=bleed) if misshapen(measure, turned, bleed) <= _SAME_DECK else None


def _like(size: Size, other: Size) -> Size:
    """Turned the same way as `other`."""
    return (max(size), min(size)) if other[0] > other[1] else (min(size), max(size))


def _apart(one: Size, other: Size) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def misshapen(measure: Measure, size: Size, bleed: float) -> float:
    """Whichever way the picture lies."""
    width, height = _like(size, (measure.width, measure.height))
    return abs(measure.width / measure.height * (height + 2 * bleed) / (width + 2 * bleed) - 1)
