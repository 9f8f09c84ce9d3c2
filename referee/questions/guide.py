"""One game's rulings, made ready to be asked about."""

import re
from dataclasses import dataclass
from functools import cache

from referee.cards.model import Card, CardSet
from referee.core.game import Game
from referee.core.rulings import Ruling, common_rulings
from referee.questions.cards import Mention, field_words, kinds, mentions
from referee.questions.phrasebook import read_phrasebook
from referee.questions.ranking import Ranking
from referee.questions.wording import Speller, Wording, words_of

NO_RULING = "none"
"""Stands in `asked` for an id, over questions that are not about the rules."""
KIND_WEIGHT = 0.6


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
        sentences += [(NO_RULING, sentence) for sentence in self.book.asked[NO_RULING]]
        self.speller = Speller([*self.book.filler, *self.book.meanings, *(sentence for _, sentence in sentences)])
        self.ranking = Ranking([(id, self.wording.terms(words_of(sentence))) for id, sentence in sentences])
        self._card_words = {word for words in self.book.card_words.values() for word in words}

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
        return Reading(self._scores(words, named), card, is_only_a_card)

    def _scores(self, words: list[str], named: list[Mention]) -> dict[Ruling, float]:
        # A card hints at its kind, so "Lightning" says a little of what "fast effect" would.
        hints = [kind for mention in named for kind in kinds(mention.card) if kind in self._card_words]
        terms = {term: KIND_WEIGHT for hint in hints for term in self.wording.terms([hint])}
        scores = self.ranking.scores(terms | self.wording.terms(words))
        if max(scores, key=lambda id: scores[id]) == NO_RULING:
            return dict.fromkeys(self.rulings, 0)
        # Words that the game never uses are a sign that the question is about something else.
        names = {word for mention in named for word in words[mention.start : mention.end]}
        telling = [word for word in words if word not in self.wording.filler and not word.isdigit()]
        known = sum(word in names or self.speller.knows(word) for word in telling) / max(1, len(telling))
        return {ruling: scores[ruling.id] * known for ruling in self.rulings}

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


@cache
def guide_to(game: Game) -> Guide:
    return Guide(game)
