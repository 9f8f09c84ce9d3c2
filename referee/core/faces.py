"""Pictures of the cards as they are printed. The referee cannot draw them, so a printer registers itself."""

import os
from collections.abc import Collection, Iterator
from importlib.metadata import entry_points
from pathlib import Path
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

    @property
    def files(self) -> Collection[Path]:
        """What the faces were made from."""

    def for_screens(self, face_pixels: int, art_pixels: int) -> Iterator[tuple[str, bytes, bytes]]:
        """Each card's name and two WebP files: its whole face, and a square of its art with no lettering."""


def card_faces(cards: CardSet) -> Faces:
    for printer in entry_points(group="referee.faces"):
        faces: Faces = printer.load()(cards)
        return faces
    raise InputError("Nothing is installed that can draw these cards. Give pictures of them with --faces.")


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("CARDGEN_CACHE_DIR") or user_cache_path("cardgen", appauthor=False))
