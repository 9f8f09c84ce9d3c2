"""Print shops: the cards that each sells, and a card laid out again as one of them."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.drawing.marks import Piece
from cardgen.drawing.units import CARD_SIZES, Size
from cardgen.layout.checks import check_safe_zone
from cardgen.layout.design import Design
from referee.cards.model import Card
from referee.cards.problems import Place

SHOP_DPI = 300
_NEAR_ENOUGH = 2.0


class Product(NamedTuple):
    name: str
    trim: Size  # The shorter side first.
    shape: str = "rect"


def _inches(name: str, short: float, long: float, shape: str = "rect") -> Product:
    return Product(name, (short * 25.4, long * 25.4), shape)


@dataclass(frozen=True)
class Shop:
    title: str
    margin: int
    """Pixels on both sides together: from the file's size to the trim, and again from the trim to the safe zone."""
    products: tuple[Product, ...] = ()
    """All that it takes. A shop with no list gets poker cards, or exactly the size that the user gives."""

    @property
    def bleed(self) -> float:
        return self.margin / 2 / SHOP_DPI * 25.4

    def product(self, design: Design, card: Card, size: Size | None) -> Product:
        """The nearest in size to `size`, or to the card's own, among those of the card's shape."""
        if not self.products:
            return Product("custom", (min(size), max(size))) if size else Product("poker", CARD_SIZES["poker"])
        sides, shape = sorted(size or design.size_of(card)), design.shape_of(card)
        alike = [product for product in self.products if product.shape == shape]
        if sides[1] - sides[0] <= _NEAR_ENOUGH:  # A square stays square.
            alike = [product for product in alike if product.trim[0] == product.trim[1]] or alike
        return min(alike, key=lambda product: math.dist(product.trim, sides))

    def draw(self, design: Design, card: Card, size: Size | None) -> Piece:
        (width, height), product = size or design.size_of(card), self.product(design, card, size)
        trim = product.trim if width <= height else product.trim[::-1]
        if max(abs(width - trim[0]), abs(height - trim[1])) > _NEAR_ENOUGH:
            message = f"Cards of {width:g} × {height:g} mm were laid out again as {product.name} cards, "
            design.report(Place(self.title), f"{message}{trim[0]:g} × {trim[1]:g} mm. See --size.", is_warning=True)
        piece = design.card(card, self.bleed, size=trim)
        front, back = replace(piece.front, safe=self.bleed), piece.back and replace(piece.back, safe=self.bleed)
        check_safe_zone(design, card, Piece(piece.name, front, back))
        return piece


_GAME_CRAFTER = (
    _inches("Poker", 2.5, 3.5),
    _inches("Bridge", 2.25, 3.5),
    _inches("Business", 2, 3.5),
    _inches("Domino", 1.75, 3.5),
    _inches("Tarot", 2.75, 4.75),
    _inches("Jumbo", 3.5, 5.5),
    _inches("Mini", 1.75, 2.5),
    _inches("Micro", 1.25, 1.75),
    _inches("Square", 3.5, 3.5),
    _inches("Euro Square", 2.75, 2.75),
    _inches("Small Square", 2.5, 2.5),
    _inches("Circle", 3.5, 3.5, "round"),
    _inches("Hex", 3.25, 3.75, "hexagon"),
)
SHOPS = {"gamecrafter": Shop("The Game Crafter", 75, _GAME_CRAFTER), "mpc": Shop("MakePlayingCards", 72)}
