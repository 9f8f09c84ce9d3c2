"""Numbers and colours as a PDF spells them."""

from collections.abc import Sequence
from functools import lru_cache

from cardgen.drawing.colors import Color


def numbers(values: Sequence[float], places: int = 3) -> str:
    return " ".join([f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=1024)
def rgb(color: Color) -> str:
    return numbers([min(1.0, max(0.0, channel)) for channel in color[:3]])
