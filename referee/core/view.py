"""A picture of the table as plain data, which a page can draw without knowing the game. It holds no secret."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Cell:
    """A card, a slot, a square or a hex."""

    key: str = ""
    """What a move calls it, such as `e5` or a card's name."""
    title: str = ""
    """What is there; empty for an empty place."""
    owner: str = ""
    figures: str = ""
    """Its numbers, in a few characters."""
    marks: tuple[str, ...] = ()
    """Short words for its condition, such as `burning`."""
    detail: str = ""
    """The whole story, in sentences."""
    tone: str = ""
    """A colour's name that goes with it (red, green, blue, yellow, purple, grey). Never the only sign of anything."""
    x: float = 0
    y: float = 0
    """Column and row from the top left. Flat-topped hexes in the next column lie half a row up or down."""
    badge: str = ""
    """A few characters that show on an empty hex, such as what it pays."""
    holder: str = ""
    """Who controls the place, whoever stands on it."""
    signs: tuple[tuple[str, str], ...] = ()
    """A hex has no room for `marks`, so it shows shapes, each with a word for the legend. See cells.html."""
    is_face_down: bool = False
    """A page draws a card's back. Otherwise it draws the art of the card that `title` names, if there is one."""


@dataclass(frozen=True)
class Area:
    title: str
    layout: Literal["row", "grid", "hex"]
    cells: tuple[Cell, ...]
    owner: str = ""
    summary: str = ""


@dataclass(frozen=True)
class View:
    status: str
    """Where the game stands, in one line, such as the round and the phase."""
    areas: tuple[Area, ...]
