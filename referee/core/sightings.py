"""Cards seen in a photo. Nothing here needs OpenCV."""

from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Sighting:
    """One card in a photo."""

    name: str
    """Empty unless it is sure, or a player has said."""
    corners: tuple[tuple[float, float], ...] = ()
    """In the upright photo's pixels, clockwise from the face's top left. A card that a player added has none."""
    maybe: tuple[str, ...] = ()
    """What a doubtful card may be, the likeliest first. An unknown card has none."""
    owner: str = ""

    @property
    def centre(self) -> tuple[float, float]:
        return sum(x for x, _ in self.corners) / 4, sum(y for _, y in self.corners) / 4

    def as_json(self) -> dict[str, Any]:
        corners = [[round(x), round(y)] for x, y in self.corners]
        return {"name": self.name, "corners": corners} if self.name else {"corners": corners, "maybe": self.maybe}


class Pile(NamedTuple):
    """The cards of one photo."""

    label: str
    """Whose they are, or which part of a deck."""
    cards: list[Sighting]
