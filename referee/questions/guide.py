"""One game's rulings, made ready to be asked about."""

import re
from dataclasses import dataclass
from functools import cache

from referee.cards.model import Card, CardSet
from referee.core.game import Game
from referee.core.rulings import Ruling, common_rulings
from referee.questions.cards import Mention, field_words, kinds, mentions
from referee.questions.phrasebook import read_phrasebook
from referee.questions.ranking import Example, Ranking
from referee.questions.wording import Speller, Wording, words_of


@dataclass(frozen=True)
class Reading:
    """What one game makes of a question."""

    scores: dict[Ruling, float]
    card: Card | None
    is_only_a_card: bool


class Guide:
    def __init__(self, game: Game) -> None:
        self.rulings = [*game.rulings(), *common_rulings()]
        self.book = read_phrasebook(game)
        self.wording = Wording(self.book.filler, self.book.meanings)
        sentences = [(ruling.id, sentence) for ruling in self.rulings for sentence in self._sentences(ruling)]
        self.speller = Speller([*self.book.filler, *self.book.meanings, *(sentence for _, sentence in sentences)])
        self.examples: list[Example] = [(id, self.wording.terms(words_of(sentence))) for id, sentence in sentences]
        self.ranking = Ranking(self.examples)

    def _sentences(self, ruling: Ruling) -> list[str]:
        return [ruling.title, *re.split(r"[.;] ", ruling.text), *self.book.asked.get(ruling.id, ())]

    def read(self, words: list[str], cards: CardSet) -> Reading:
        words = self._spelled(words, cards)
        named = mentions(cards, words)
        card = named[0].card if named else None
        is_only_a_card = bool(named) and all(
            word in self.wording.filler or word in ("card", "how", "work")
            for word in words[: named[0].start] + words[named[0].end :]
        )
        words = self._with_kinds(words, named)
        scores = self.ranking.scores(self.wording.terms(words))
        # Words that the game never uses are a sign that the question is about something else.
        telling = [word for word in words if word not in self.wording.filler and not word.isdigit()]
        known = sum(map(self.speller.knows, telling)) / len(telling) if telling else 1
        return Reading({ruling: scores.get(ruling.id, 0) * known for ruling in self.rulings}, card, is_only_a_card)

    def rulings_about(self, card: Card) -> list[Ruling]:
        """The one named after the card, those for its abilities and its kind, and then any that mention it."""
        by_id, words = {ruling.id: ruling for ruling in self.rulings}, set(field_words(card.fields))
        name = re.compile(rf"\b{re.escape(card.name)}\b")
        found = [ruling for ruling in self.rulings if ruling.title == card.name]
        found += [by_id[id] for id, wanted in self.book.card_words.items() if words.intersection(wanted)]
        found += [ruling for ruling in self.rulings if name.search(ruling.text)]
        return list(dict.fromkeys(found))

    def _spelled(self, words: list[str], cards: CardSet) -> list[str]:
        names = Speller(card.name for card in cards)

        def is_known(word: str) -> bool:
            return self.speller.knows(word) or names.knows(word)

        spelled = []
        for place, word in enumerate(words, 1):
            guesses = [self.speller.mended, names.mended]
            if place == len(words):
                guesses += [self.speller.completed, names.completed]
            if not is_known(word):
                word = next(filter(is_known, (guess(word) for guess in guesses)), word)
            spelled.append(word)
        return spelled

    def _with_kinds(self, words: list[str], named: list[Mention]) -> list[str]:
        """A card that no ruling speaks of stands for its kind, so "Lightning" is read as "fast effect"."""
        ruled = {word for wanted in self.book.card_words.values() for word in wanted}
        words = list(words)
        for mention in reversed(named):
            if not all(map(self.speller.knows, words[mention.start : mention.end])):
                sorts = [kind for kind in kinds(mention.card) if kind in ruled]
                words[mention.start : mention.end] = reversed(sorts) if sorts else ["card"]
        return words


@cache
def guide_to(game: Game) -> Guide:
    return Guide(game)
