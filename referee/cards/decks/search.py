"""Cards found by words and fields: `wolf`, `type=unit`, `cost<=2`."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from operator import ge, gt, le, lt

from referee.cards.decks.filters import LabelTest
from referee.cards.decks.names import plain
from referee.cards.decks.parts import USUAL_PARTS
from referee.cards.decks.pool import Pool
from referee.cards.decks.values import label_key, number_in, value_of
from referee.cards.decks.words import CardFinder
from referee.cards.model import Card, CardSet
from referee.cards.problems import InputError, Place, Problems, quoted
from referee.cards.words import field_key

MAX_TERMS = 20

_TERM = re.compile(r"([^\W\d][\w .-]{0,60}?) ?(<=|>=|!=|=|<|>) ?(.+)")
_COMPARISONS: dict[str, Callable[[Fraction, Fraction], bool]] = {"<": lt, "<=": le, ">": gt, ">=": ge}
NOT_ON_THE_CARD = ("count", "art", "print", "icon", "back")


def card_named(cards: CardSet, text: str) -> Card | None:
    return CardFinder(cards, USUAL_PARTS).find(text)


def is_field_term(term: str) -> bool:
    return bool(_TERM.fullmatch(term))


def search(cards: CardSet, terms: Sequence[str], problems: Problems) -> list[Card]:
    """Those that match every term, the ones whose names hold the words first. Raises InputError."""
    if len(terms) > MAX_TERMS:
        raise InputError(f"A search has at most {MAX_TERMS} terms.")
    pool, found = Pool(cards, problems), list(cards)
    words = [plain(term) for term in terms if not is_field_term(term) or card_named(cards, term)]
    tests = [_field_test(term, pool) for term in terms if plain(term) not in words]
    problems.raise_errors()
    for test in tests:
        found = list(filter(test, found))
    if words:
        found = [card for card in found if _holds(_text_of(card.fields), words)]
    return sorted(found, key=lambda card: not _holds(card.name, words))


def _field_test(term: str, pool: Pool) -> Callable[[Card], bool]:
    written, sign, value = next(_TERM.finditer(term)).groups()
    field, place = field_key(written), Place(term[:60])
    is_known = pool.check_field(field, place)
    if sign in _COMPARISONS:
        if (limit := number_in(value)) is None:
            raise InputError(f"Expected a number after {sign}, found {quoted(value)}.", place)
        compare = _COMPARISONS[sign]
        return lambda card: (number := number_in(value_of(card, field))) is not None and compare(number, limit)
    values = [value] if field == "name" else [each.strip() for each in value.split(",")]
    for each in values if is_known else ():
        pool.check_value(field, each, place)
    test = LabelTest(field, {label_key(each): each for each in values})
    return lambda card: test.passes(card) == (sign == "=")


def _holds(text: str, words: Sequence[str]) -> bool:
    text = plain(text)
    return all(word in text for word in words)


def _text_of(value: object, is_card: bool = True) -> str:
    """Every value. Inside an ability, such as {heal: 2}, the keys are words too."""
    if isinstance(value, dict):
        shown = [item for key, item in value.items() if key not in NOT_ON_THE_CARD] if is_card else [*value.items()]
        return _text_of(shown, False)
    if isinstance(value, list | tuple):
        return " ¶ ".join(_text_of(item, False) for item in value)
    return "" if value is None else str(value)
