"""Pictures of the cards as they are printed. The referee cannot draw them, so a printer registers itself."""

from collections.abc import Iterator
from importlib.metadata import entry_points
from typing import Protocol

from referee.cards.model import CardSet
from referee.cards.problems import InputError


class Faces(Protocol):
    """The entry point group `referee.faces` names a class of this kind, made from a CardSet."""

    @property
    def key(self) -> str:
        """Changes when any face does."""

    def pictures(self, longest: int) -> Iterator[tuple[str, bytes]]:
        """A card's name and a PNG, `longest` pixels along, for each way in which each card may be printed."""


def card_faces(cards: CardSet) -> Faces:
    for printer in entry_points(group="referee.faces"):
        faces: Faces = printer.load()(cards)
        return faces
    raise InputError("Nothing is installed that can draw these cards. Give pictures of them with --faces.")
