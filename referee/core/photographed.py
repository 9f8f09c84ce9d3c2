"""What a game makes of the confirmed cards of a photo: plays, or a deck."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from referee.cards.decks.rules import DeckRules
from referee.cards.model import CardSet, Deck, DeckLine
from referee.cards.problems import InputError
from referee.core.game import Game
from referee.core.record.file import RecordFile
from referee.core.sightings import Pile, Sighting
from referee.core.steps import Step


class FieldReader(ABC):
    """For a game whose plays can be read from a photo of the table. It is `FIELD` in the game's photos.py."""

    @abstractmethod
    def leaders(self, cards: CardSet, seen: Sequence[Sighting]) -> list[int | None]:
        """For each card, the place in `seen` of the one that it was played on. That may be its own, or nobody's."""

    @abstractmethod
    def steps(self, now: Step, cards: CardSet, seen: Sequence[Sighting]) -> list[Step]:
        """The moves that the photo shows, judged in order. Raises MoveError at the first that is refused."""

    def owned(self, cards: CardSet, seen: Sequence[Sighting]) -> list[Sighting]:
        """Unless a player has said otherwise, a card belongs to the owner of the card that it was played on."""
        return [
            each if leader is None else replace(each, owner=each.owner or seen[leader].owner)
            for each, leader in zip(seen, self.leaders(cards, seen), strict=True)
        ]

    def enter(self, record: RecordFile, seen: Sequence[Sighting], version: str) -> list[Step]:
        """Record the moves, or none of them if one is refused."""
        now = record.sound().now
        steps = []
        for trial in self.steps(now, now.rules.setup.cards, seen):
            steps.append(record.move(trial.written, version))
            version = record.version
        return steps


def field_reader(game: Game) -> FieldReader | None:
    reader: FieldReader | None = game.part("photos", "FIELD")
    return reader


def deck_of(rules: DeckRules, cards: CardSet, piles: Sequence[Pile]) -> Deck:
    """A photo of the whole deck has no headings, so each card in it goes where it belongs."""
    counts: Counter[tuple[str, str]] = Counter()
    for label, seen in piles:
        for each in seen:
            card = cards.find(each.name)
            home = rules.home(card) if card and label == rules.parts.main else None
            counts[each.name, home or label] += 1
    if not counts:
        raise InputError("There are no cards in these photos.")
    return Deck(tuple(DeckLine(name, count, part) for (name, part), count in counts.items()))
