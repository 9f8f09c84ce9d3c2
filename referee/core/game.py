"""What a game's folder gives to everything else: its cards, its options, its rules and its rulings."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from referee.cards.cardfile import read_card_file
from referee.cards.fields import gather
from referee.cards.model import CardSet, Deck, Finding
from referee.cards.problems import Problems
from referee.cards.yamlfile import Map
from referee.core.defining.box import Box
from referee.core.defining.columns import with_stand_ins
from referee.core.setup import Option, Setup

if TYPE_CHECKING:
    from referee.core.calculators import Calculator
    from referee.core.dealer import Dealer, Strategy
    from referee.core.rules import Rules
    from referee.core.rulings import Ruling
    from referee.core.taps import Taps

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the card data inside the package; a checkout has it beside the package.
CARD_DATA = _PACKAGE / "_card_data" if (_PACKAGE / "_card_data").is_dir() else _PACKAGE.parent / "card_data"


class Game(ABC):
    """Each package in `referee.games` has one, named `GAME`. Its methods import the rest only when called."""

    name: str
    title: str
    credit: str
    player_counts: range
    score_unit: str
    options: tuple[Option, ...] = ()
    revision = 1
    """Raised whenever the rules come to refuse a move that they once accepted."""
    takes_decks = False
    has_retail_box = True
    """Whether it can be played with cards that are made known only at the table (R-6)."""
    field_groups: tuple[str, ...] = ()
    """Card fields that hold mappings. A spreadsheet gives their keys as columns, such as `leader attack`."""

    @property
    def data_folder(self) -> Path:
        return CARD_DATA / self.name

    @property
    def cards_file(self) -> Path:
        return self.data_folder / "cards.yaml"

    @property
    def rulings_file(self) -> Path:
        return Path(sys.modules[type(self).__module__].__file__ or "").with_name("rulings.md")

    def rulings(self) -> tuple["Ruling", ...]:
        from referee.core.rulings import read_rulings

        return read_rulings(self.rulings_file)

    def starter_cards(self) -> CardSet:
        problems = Problems()
        return self.checked(self.read_starter(problems), problems)

    def read_starter(self, problems: Problems) -> CardSet:
        return read_card_file(self.cards_file, problems)

    def is_starter(self, cards: CardSet) -> bool:
        return cards.path == self.cards_file

    def checked(self, cards: CardSet, problems: Problems, at_table: bool = False) -> CardSet:
        """The set as this game's, with a board if it needs one. Raises all errors, those found before too.

        Only `at_table`, where the referee can ask (R-6), may a value be `?` or the set be partial.
        """
        cards = replace(cards, game=self.name, board=cards.board or self.default_board())
        for group in self.field_groups:
            for card in cards:
                gather(card.fields, group, "._", problems)
        if at_table:
            cards = replace(cards, cards=tuple(with_stand_ins(self, card) for card in cards))
        else:
            cards = replace(cards, is_partial=False)
        self.check_cards(cards, problems)
        problems.raise_errors()
        return replace(cards, warnings=problems.warnings)

    def default_board(self) -> Map | None:
        return None

    @abstractmethod
    def check_cards(self, cards: CardSet, problems: Problems) -> None:
        """Report everything that is wrong with this game's own fields, and with its board."""

    @abstractmethod
    def face_values(self, cards: CardSet) -> dict[str, dict[str, Any]]:
        """By card name, what a template may show beyond the fields as written, such as generated ability text."""

    def kit_values(self, cards: CardSet, players: int, decks: Sequence[Deck]) -> dict[str, Any]:
        """What a template needs for mats, tokens and pages. Ready decks go under `decks` if none were given."""
        return {}

    def deck_findings(self, deck: Deck, cards: CardSet) -> list[Finding]:
        return []

    def ready_decks(self, cards: CardSet) -> Mapping[str, Deck]:
        """By name, the decks that come with the game and can be built from `cards`."""
        return {}

    def part(self, module: str, name: str) -> Any:
        """`name` from a file in the game's folder; None if there is no such file."""
        if not self.rulings_file.with_name(f"{module}.py").is_file():
            return None
        return getattr(import_module(f"{type(self).__module__}.{module}"), name)

    @cached_property
    def box(self) -> Box[Any]:
        return self.part("box", "BOX") or Box()

    def calculators(self) -> Sequence["Calculator"]:
        return self.part("calculators", "CALCULATORS") or ()

    @abstractmethod
    def rules(self, setup: Setup) -> "Rules[Any]": ...

    @abstractmethod
    def taps(self, rules: Any) -> "Taps[Any]":
        """How moves are tapped on a page."""

    @abstractmethod
    def dealer(self, rules: Any, random: Random) -> "Dealer[Any]":
        """Shuffled cards for one game under `rules`. Raises InputError if the set cannot be dealt."""

    @abstractmethod
    def strategy(self, rules: Any) -> "Strategy":
        """A bot that plays to win."""
