"""The cards that a question names, and what to say about one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from referee.cards.model import GUESSED, Card, CardSet
from referee.cards.words import field_key, listed
from referee.core.defining.cards import guesses_of
from referee.core.game import Game
from referee.questions.wording import stem, stems_of

_NOT_FOR_PLAY = {"name", "id", "count", "flavor", "art", "icon", "source", "code", "effect", "deck", GUESSED}
_KINDS = ("type", "subtype", "class")


@dataclass(frozen=True)
class CardSummary:
    name: str
    game: str
    lines: tuple[str, ...]
    """Its values, and then each piece of its rules text."""
    caveat: str
    """Says which values are ours, if any are."""


@dataclass(frozen=True)
class Mention:
    card: Card
    start: int
    end: int


def mentions(cards: CardSet, words: list[str]) -> list[Mention]:
    """Where the words name a card, in order. The longest name wins."""
    by_name = {stems_of(card.name): card for card in cards}
    stems = tuple(map(stem, words))
    found: list[Mention] = []
    for start in range(len(stems)):
        if not found or start >= found[-1].end:
            ends = [end for end in range(start + 1, len(stems) + 1) if stems[start:end] in by_name]
            found += [Mention(by_name[stems[start:end]], start, end) for end in ends[-1:]]
    return found


def kinds(card: Card) -> list[str]:
    """What sort of card it is, such as `effect` and `fast`."""
    return [field_key(str(card.fields[key])) for key in _KINDS if key in card.fields]


def field_words(value: object) -> Iterator[str]:
    """Every key and every word of a card's fields, however deep."""
    if isinstance(value, Mapping):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            yield from field_words(item)
    elif isinstance(value, str):
        yield field_key(value)


def summary(game: Game, cards: CardSet, card: Card) -> CardSummary:
    written = {key: value for key, value in card.fields.items() if isinstance(value, str | int)}
    values = written | game.face_values(cards).get(card.name, {})
    for unknown in card.unknown:
        key = unknown.replace(".", "_")
        values[f"{key}_rules" if f"{key}_rules" in values else key] = "?"
    facts: list[str] = []
    texts: list[str] = []
    for key, value in values.items():
        if isinstance(value, list):
            value = ", ".join(item for item in value if isinstance(item, str))
        if key in _NOT_FOR_PLAY or value is None or value == "":
            continue
        label, _, ending = key.replace("_", " ").rpartition(" ")
        if ending in ("rules", "text"):
            text = " ".join(str(value).replace("*", "").split())
            texts.append(text if label in ("", "rules", "ability") else f"{label.capitalize()}: {text}")
        else:
            facts.append(str(value).capitalize() if key in _KINDS else f"{label} {ending} {value}".strip())
    # Generated text may already hold the text that was written.
    texts = [text for text in dict.fromkeys(texts) if not any(text in other and text != other for other in texts)]
    guessed = listed(path.replace(".", " ") for path in guesses_of(card))
    caveat = f"From our starter set, so the retail card may differ. We made up its {guessed}." if guessed else ""
    return CardSummary(card.name, game.name, (" · ".join(facts), *texts), caveat)
