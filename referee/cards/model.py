"""Cards, sets and decks, as every game and the printer see them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.cards.problems import NOWHERE, InputError, Place, Problem
from referee.cards.words import name_key
from referee.cards.yamlfile import Map

if TYPE_CHECKING:
    from referee.cards.decks.names import Spellings

MAX_COPIES = 1_000
TEXT_KEYS = ("name", "id", "text", "flavor", "art")
COUNT_KEYS = ("count", "qty", "quantity", "copies")
GUESSED = "guessed"
"""The field that lists those of a card's values that are ours, and may differ from the retail card's."""


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    """Unique in its set. A card that has no name, or shares one, gets a label here; `fields` keeps what was written."""
    count: int
    id: str
    text: str
    flavor: str
    art: str
    fields: Map
    """Every field as written, the ones above too, under keys in lower case with underscores."""
    folder: Path | None = None
    """Where its pictures are looked for first, if it comes from another file than the set's own."""
    unknown: tuple[str, ...] = ()
    """The fields that are written as `?`, such as `order` or `leader.attack`. `fields` has stand-ins for them (R-6)."""

    def place(self, key: str | None = None) -> Place:
        return Place(self.fields.file, self.fields.place(key).line, self.name, key)


@dataclass(frozen=True)
class CardSet:
    cards: tuple[Card, ...]
    game: str | None = None
    title: str = ""
    path: Path | None = None
    template: str | None = None
    """As written in the file: a path relative to it, or a built-in template's name."""
    board: Map | None = None
    """The contents of the board file, for a game that has one."""
    deck_rules: Map | None = None
    """As written in the file. `referee.cards.decks` reads them."""
    settings: Map = field(default_factory=Map)
    """The file's top-level keys, `print` among them, for their values and their lines."""
    warnings: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()
    """What was guessed in reading the cards."""
    art_folders: tuple[Path, ...] = ()
    """Where else to look for pictures."""
    files: tuple[Path, ...] = ()
    """Every card file and table that was read."""
    columns: frozenset[str] = frozenset()
    """The key of every heading in its tables, even of a column that is blank in every row."""
    is_partial: bool = False
    """The box holds more cards than these, and they are made known at the table (R-6)."""

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else Path()

    @cached_property
    def _by_name(self) -> Mapping[str, Card]:
        return {name_key(card.name): card for card in self.cards}

    @cached_property
    def spellings(self) -> "Spellings":
        from referee.cards.decks.names import Spellings

        return Spellings([card.name for card in self], [card.id for card in self])

    @cached_property
    def is_retail(self) -> bool:
        """Whether the set stands for cards that the referee does not wholly know: some are missing, `?` or guessed."""
        return self.is_partial or any(card.unknown or GUESSED in card.fields for card in self)

    def find(self, name: str) -> Card | None:
        return self._by_name.get(name_key(name))

    def named(self, name: str) -> list[Card]:
        """Every card with this name, or else with this id."""
        wanted = name_key(name)
        by_name = [card for card in self if wanted in (name_key(card.name), name_key(card.fields.get("name", "")))]
        return by_name or [card for card in self if card.id and wanted == name_key(card.fields.get("id", card.id))]

    def require_unique_names(self) -> None:
        """A deck list could not say which card it means."""
        for card in self:
            if card.fields.get("name") != card.name:
                fault = "shares its name with another" if "name" in card.fields else "has no name"
                raise InputError(f"This card {fault}, and a deck list needs a name for each.", card.place("name"))


@dataclass(frozen=True, slots=True)
class DeckLine:
    name: str
    """The card set's spelling if the card is known, else as it was written."""
    count: int
    section: str = "main"
    """A part of the deck, such as `leaders`, `main` or `side`."""
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class Deck:
    lines: tuple[DeckLine, ...]
    name: str = ""
    notes: tuple[str, ...] = ()
    """How anything doubtful in the list was read."""
    is_xml: bool = False

    def counts(self, section: str | None = None) -> Counter[str]:
        """Copies by name, repeated lines summed, in one section or in all."""
        total: Counter[str] = Counter()
        for line in self.lines:
            if section in (None, line.section):
                total[line.name] += line.count
        return total

    def line_numbers(self, name: str | None = None, section: str | None = None) -> tuple[int, ...]:
        """Where the list has this card, this section, or both."""
        found = (line for line in self.lines if name in (None, line.name) and section in (None, line.section))
        return tuple(dict.fromkeys(line.place.line for line in found if line.place.line))

    def as_data(self) -> dict[str, Any]:
        """The deck as a record stores it."""
        sections = dict.fromkeys(("leaders", "main", "side", *(line.section for line in self.lines)))
        return {section: dict(counts) for section in sections if (counts := self.counts(section))}


@dataclass(frozen=True, slots=True)
class Finding:
    """A deck-building rule that a deck breaks, or with `is_note` a remark that does not fail it."""

    rule: str
    message: str
    card: str | None = None
    lines: tuple[int, ...] = ()
    fix: str = ""
    is_note: bool = False
