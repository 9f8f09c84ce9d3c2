"""Rulings and cards, found by an id, a word or a question in a player's own words."""

import re
from dataclasses import dataclass
from functools import cache

from referee.cards.model import CardSet
from referee.cards.problems import InputError, quoted, suggest
from referee.core.defining.cards import with_guesses
from referee.core.game import Game
from referee.core.rulings import Ruling, common_rulings
from referee.games import all_rulings, find_game, game_names
from referee.questions.cards import CardSummary, summary
from referee.questions.guide import guide_to
from referee.questions.wording import stems_of, words_of

MAX_QUESTION_CHARACTERS = 500
MAX_RANKED = 3
FITTING_SCORE, SURE_SCORE = 1.5, 3.0
"""Under the first a ruling does not fit at all, and under the second it may not."""
CLOSE_SCORE = 1.5
"""A ruling within this much of the best is shown in full beside it."""


@dataclass(frozen=True)
class Answer:
    rulings: tuple[Ruling, ...] = ()
    """Best first. Empty if nothing fits."""
    likely: int = 0
    """How many of the first are worth reading in full."""
    card: CardSummary | None = None
    is_about_the_card: bool = False
    """The question was no more than the card's name."""
    is_sure: bool = True


def ask(game: Game | None, question: str, cards: CardSet | None = None) -> Answer:
    """Without a game, every game is asked. Cards are looked for in `cards`, or else in the starter sets."""
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise InputError(f"A question may have up to {MAX_QUESTION_CHARACTERS} characters. Ask one thing at a time.")
    if cited := _cited(question, _rulings_of(game)):
        return Answer(tuple(cited), len(cited))
    if re.fullmatch(r"\s*[a-z]{1,3}[\s-]*\d+\s*", question, re.IGNORECASE):
        return Answer()  # The id of no ruling here.
    if question.strip() and not words_of(question):  # A sign, such as "?".
        found = [ruling for ruling in _rulings_of(game) if question.strip() in ruling.text]
        return Answer(tuple(found), len(found) if len(found) <= MAX_RANKED else 0)
    game, words = _without_game_name(game, words_of(question))
    return _search(game, words, cards) if words else Answer(tuple(_rulings_of(game)))


def nothing_fits(game: Game | None, question: str) -> str:
    known = [name for ruling in _rulings_of(game) for name in (ruling.id, ruling.title)]
    return f"No ruling matches {quoted(question)}.{suggest(question, known) or ' Try other words.'}"


def _rulings_of(game: Game | None) -> list[Ruling]:
    return [*game.rulings(), *common_rulings()] if game else all_rulings()


def _cited(question: str, rulings: list[Ruling]) -> list[Ruling]:
    """An id may be written as `pa 10` if it stands alone. In a sentence, `R1` is more likely a slot."""
    said = [question, *re.findall(r"\b(?:[a-z]+-|[a-z]{2,})\d+\b", question, re.IGNORECASE)]
    ids = dict.fromkeys(re.sub(r"[\s-]", "", each).upper() for each in said)
    # Two designers may have chosen the same id.
    return [ruling for id in ids for ruling in rulings if ruling.id.replace("-", "") == id]


def _games(game: Game | None) -> list[Game]:
    return [game] if game else [find_game(name) for name in game_names()]


def _without_game_name(game: Game | None, words: list[str]) -> tuple[Game | None, list[str]]:
    for each in _games(game):
        for name in (words_of(each.title), words_of(each.name)):
            for start in range(len(words)):
                if words[start : start + len(name)] == name:
                    return each, words[:start] + words[start + len(name) :]
    return game, words


@cache
def _starter_cards(game: Game) -> CardSet:
    return with_guesses(game, game.starter_cards())


def _search(game: Game | None, words: list[str], cards: CardSet | None) -> Answer:
    sets = {each: cards if cards and cards.game == each.name else _starter_cards(each) for each in _games(game)}
    readings = {each: guide_to(each).read(words, sets[each]) for each in sets}
    scores: dict[Ruling, float] = {}
    for reading in readings.values():
        scores |= {ruling: max(score, scores.get(ruling, score)) for ruling, score in reading.scores.items()}
    ranked = sorted(scores, key=lambda ruling: -scores[ruling])
    stems = stems_of(" ".join(words))
    titled = [ruling for ruling in ranked if stems_of(ruling.title) == stems]
    literal = [ruling for ruling in ranked if _holds(ruling, words)]

    nearest = max(readings, key=lambda each: (readings[each].is_only_a_card, max(readings[each].scores.values())))
    reading = readings[nearest]
    card = summary(nearest, sets[nearest], reading.card) if reading.card else None
    if reading.card and reading.is_only_a_card:
        found = _once([*titled, *guide_to(nearest).rulings_about(reading.card), *literal])
        return Answer(found, len(titled) or min(1, len(found)), card, is_about_the_card=True)

    best = scores[ranked[0]]
    if best < FITTING_SCORE and not titled:
        return Answer(tuple(literal), len(literal) if len(literal) <= MAX_RANKED else 0, card)
    top = [ruling for ruling in ranked[:MAX_RANKED] if scores[ruling] > 0]
    likely = titled or [ruling for ruling in top if scores[ruling] >= best - CLOSE_SCORE]
    is_sure = best >= SURE_SCORE or bool(titled) or top[0] in literal
    return Answer(_once([*likely, *top, *literal]), len(likely), card, is_sure=is_sure)


def _holds(ruling: Ruling, words: list[str]) -> bool:
    """Whether each word begins a word of the ruling, so that "tie" finds "tied" and not "abilities"."""
    own = words_of(f"{ruling.title} {ruling.text}")
    return all(any(each.startswith(word) for each in own) for word in words)


def _once(rulings: list[Ruling]) -> tuple[Ruling, ...]:
    return tuple(dict.fromkeys(rulings))
