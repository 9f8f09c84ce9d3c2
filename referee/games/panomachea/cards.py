"""Fighters and Tyche cards, read from their fields."""

from dataclasses import dataclass

from referee.cards.fields import Fields
from referee.cards.model import Card, CardSet
from referee.cards.problems import suggest
from referee.cards.words import field_key, listed
from referee.games.panomachea.abilities import SUITS, TYCHE_TEXT, VOCABULARY

CLASS_POINTS = {"basileus": 4, "immortal": 3, "hero": 2, "beast": 1}
WORLD_BOOST = 3
MAX_TYCHE_PER_ROUND = 2
TYCHE_PENALTY = 2


@dataclass(frozen=True, slots=True)
class Fighter:
    name: str
    suit: str
    rank: str
    """Its class, which decides its points."""
    power: int
    abilities: frozenset[str]
    also_boosted_by: tuple[str, ...]
    bound_to: tuple[str, ...]
    steals_victory_from: tuple[str, ...]
    cannot_be_captured_by: tuple[str, ...]
    last_stand: int
    rules: str
    text: str
    is_ability_known: bool

    @property
    def points(self) -> int:
        return CLASS_POINTS.get(self.rank, 0)


@dataclass(frozen=True, slots=True)
class Tyche:
    name: str
    effect: str
    """Empty for a card with text only (R-4)."""
    rules: str
    text: str


def read_fighter(card: Card, fields: Fields, cards: CardSet) -> Fighter:
    abilities = VOCABULARY.read(fields, "abilities", cards)

    def named_by(word: str) -> tuple[str, ...]:
        return tuple(ability.name for ability in abilities if ability.word == word)

    return Fighter(
        name=card.name,
        suit=fields.choice("suit", SUITS),
        rank=fields.choice("class", CLASS_POINTS),
        power=fields.integer("power"),
        abilities=frozenset(ability.word for ability in abilities),
        also_boosted_by=named_by("also_boosted_by"),
        bound_to=named_by("bound_to"),
        steals_victory_from=named_by("steals_victory_from"),
        cannot_be_captured_by=named_by("cannot_be_captured_by"),
        last_stand=sum(ability.amount for ability in abilities if ability.word == "last_stand"),
        rules=VOCABULARY.text(abilities),
        text=card.text,
        is_ability_known="abilities" in fields or bool(card.text),
    )


def read_tyche(card: Card, fields: Fields) -> Tyche:
    by_name = field_key(card.name) if field_key(card.name) in TYCHE_TEXT else ""
    effect = fields.choice("effect", TYCHE_TEXT, by_name)
    if not effect and not card.text and "effect" not in fields:
        known = [name.replace("_", " ").title() for name in TYCHE_TEXT]
        message = f"The Tyche cards are {listed(known)}.{suggest(card.name, known)} Any other needs an effect or text."
        fields.error("name", message)
    return Tyche(card.name, effect, TYCHE_TEXT.get(effect, ""), card.text)
