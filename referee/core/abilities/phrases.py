"""A target that is composed from a game's filters, such as `up to 3 other allied heroes in melee`."""

import re
from collections.abc import Sequence

from referee.cards.problems import quoted, suggest
from referee.cards.words import field_key, listed
from referee.core.vocabulary import Filter, Position, Target

MAX_CHOICES = 99
MAX_PHRASE_LENGTH = 200

QUANTIFIER = "each|every|all|any_number_of|up_to_[0-9]{1,2}|[0-9]{1,2}|an|a|one"
SHORT_FORMS = {"ally": "allied_unit", "allies": "allied_units", "enemies": "enemy_units", "another": "other"}
_EACH = ("each", "every", "all")


class BadPhrase(ValueError):
    pass


def read_phrase(written: str, filters: Sequence[Filter], names: Sequence[str] = ()) -> Target:
    """`names` are the game's own targets, which a misspelling may have meant."""
    if len(written) > MAX_PHRASE_LENGTH:
        raise BadPhrase(f"A target has at most {MAX_PHRASE_LENGTH} characters.")
    rest = "".join(f"{SHORT_FORMS.get(word, word)}_" for word in field_key(written).split("_") if word)
    quantifier = found[1] if (found := re.match(f"({QUANTIFIER})_", rest)) else ""
    rest = rest.removeprefix(f"{quantifier}_")
    numbers: dict[Filter, int] = {}
    is_plural = False
    while rest:
        readings = [(each, found) for each in filters if (found := re.match(f"(?:{pattern_of(each)})_", rest))]
        if not readings:
            raise BadPhrase(_unknown(written, rest.partition("_")[0], filters, names))
        each, found = max(readings, key=lambda reading: reading[1].end())
        if rival := next((other for other in numbers if _exclude(each, other)), None):
            raise BadPhrase(f'A target cannot be both "{_spelt(rival)}" and "{_spelt(each)}". Keep one of the two.')
        numbers[each] = int(found[1]) if found.lastindex else 0
        is_plural = is_plural or found[0] == f"{each.name}s_" or found[0] == f"{field_key(each.plural)}_"
        rest = rest[found.end() :]
    if not numbers:
        raise BadPhrase(f'{quoted(written)} does not say of what. Add a word, as in "each enemy unit".')
    if not any(each.position is Position.NOUN for each in numbers):
        numbers[next(each for each in filters if each.name == "unit")] = 0
    in_order = {each: numbers[each] for each in filters if each in numbers}
    return _target(quantifier or ("each" if is_plural else "a"), in_order)


def pattern_of(each: Filter) -> str:
    """Its spellings, as a regular expression."""
    spellings = [each.name, *([field_key(each.plural), f"{each.name}s"] if each.position is Position.NOUN else [])]
    return "|".join(sorted(set(spellings), key=lambda name: (-len(name), name))).replace("#", "([0-9]{1,2})")


def _exclude(one: Filter, other: Filter) -> bool:
    are_nouns = one.position is other.position is Position.NOUN
    return one is other or are_nouns or bool(one.group and one.group == other.group)


def _spelt(each: Filter) -> str:
    return each.name.replace("_", " ").replace("#", "N")


def _unknown(written: str, word: str, filters: Sequence[Filter], names: Sequence[str]) -> str:
    words = [_spelt(each) for each in filters]
    by_name, by_word = suggest(written, names), suggest(word, words)
    hint = by_word or by_name if " " in written else by_name or by_word
    advice = f" Use {listed(names, 'or')}; or a phrase of {listed(words)}."
    return f"{quoted(written)} is not a target: {quoted(word)} means nothing here.{hint or advice}"


def _target(quantifier: str, numbers: dict[Filter, int]) -> Target:
    filters = tuple((each.name, number) for each, number in numbers.items())
    is_area = any(each.is_choice for each in numbers)
    if quantifier in _EACH:
        text = f"each {_described(numbers, False)}"
        return Target(text, text, is_area, filters, is_area=is_area)
    digits = re.sub("[^0-9]", "", quantifier)
    most = MAX_CHOICES if quantifier == "any_number_of" else int(digits or 1)
    if not most:
        raise BadPhrase("A target of 0 units is nobody. Give a number from 1.")
    is_optional = "_" in quantifier
    text = _described(numbers, most > 1)
    text = f"{quantifier.replace('_', ' ')} {text}" if most > 1 or is_optional else with_article(text)
    return Target(text, text, True, filters, most, is_optional)


def with_article(text: str) -> str:
    if text.startswith("other "):
        return f"an{text}"
    return f"an {text}" if re.match("[aeio]|un(?!it)", text) else f"a {text}"


def _described(numbers: dict[Filter, int], is_plural: bool) -> str:
    return " ".join(
        ((is_plural and each.plural) or each.text or each.name.replace("_", " ")).replace("#", str(numbers[each]))
        for each in sorted(numbers, key=lambda each: each.position.value)
    )
