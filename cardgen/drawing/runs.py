"""Set text, as a mark holds it."""

from typing import NamedTuple

from cardgen.drawing.colors import Color
from cardgen.typeset.fonts import Font


class Run(NamedTuple):
    """Characters in one font and colour; x and y are the start of the baseline."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    color: Color
    spacing: float = 0.0
