"""A game's calculators, which answer one question with no record. Each is a `referee` command and a page."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from referee.cards.model import CardSet
from referee.core.sightings import Pile


class Answer(NamedTuple):
    lines: list[str]
    """In words, with the result first."""
    json: dict[str, Any]


class Calculator(ABC):
    """A game lists its own as `CALCULATORS` in its calculators.py. A page is drawn by the game's pages/NAME.html."""

    name: str
    """The command, and the path of the page. No two games may share one."""
    title: str
    purpose: str
    """What it is for, in a few words."""
    icon: str
    help: str
    """The command's help."""
    arguments: str
    """What the help calls the command's arguments, of which there is at least one."""
    options: ClassVar[Mapping[str, str]] = {}
    """The command's own flags, without the dashes, and the help for each."""
    photo_of = ""
    """What to take a photo of, if it can answer from photos."""
    has_photo_each = False
    """Whether each player's cards have their own photos. If not, there is one photo, of the table."""

    @abstractmethod
    def answer(self, cards: CardSet, arguments: Sequence[str], options: Mapping[str, str | None]) -> Answer:
        """What the command prints. Raises MoveError for words that cannot be read, or that the rules forbid."""

    def answer_photos(
        self, cards: CardSet, piles: Sequence[Pile], arguments: Sequence[str], options: Mapping[str, str | None]
    ) -> Answer:
        """As `answer`, for the confirmed cards of some photos and any words given beside them."""
        raise NotImplementedError

    @abstractmethod
    def page_values(self, cards: CardSet, fields: Mapping[str, str], numbers: Mapping[str, int]) -> dict[str, Any]:
        """What the page shows for its form's `fields`. `numbers` has each field as a whole number, or else 0."""
