"""Fighters, Tyche cards and Worlds, and the text printed on them."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.fields import Fields
from referee.cards.model import Card, CardSet
from referee.cards.problems import Problems, nearest, suggest
from referee.cards.words import field_key, listed
from referee.core.abilities import Vocabulary
from referee.core.notation.moves import UNSEEN
from referee.core.vocabulary import AbilityWord, Kind, Takes

SUITS = ("earth", "fire", "sea", "sky")
CLASS_POINTS = {"basileus": 4, "immortal": 3, "hero": 2, "beast": 1}
WORLD_BOOST = 3
AMBROSIA_BOOST = 3
BOUND_BOOST = 7
LAST_STAND_HAND = 2
TYCHE_PER_ROUND = 2
TYCHE_PENALTY = 2

WITH_A_FIGHTER = ("ambrosia", "deception")

TYCHE_TEXT = {
    "ambrosia": f"Play with your Fighter. It gets **+{AMBROSIA_BOOST}** power.",
    "deception": "Play with your Fighter and cover it. It stays hidden until everyone has played.",
    "worlds_away": "The Dealer swaps the World for one of the other three, at random.",
    "theft": "Take a card blindly from an opponent's Bank. Then burn it, or another Fighter from your hand.",
    "zephyr": "Blow every played card back, change the World and restart the Round. Blown Fighters sit it out.",
    "oracle": "**Vanguard only.** Your opponents play together, and you play last. No more Tyche this Round.",
    "chaos": "**Vanguard only.** Every Fighter is drawn blind from its owner's hand. No more Tyche this Round.",
}


def _word(name: str, text: str, takes: Takes = Takes.NOTHING) -> AbilityWord:
    return AbilityWord(name, Kind.MODIFIER, takes, text, choices=SUITS if takes is Takes.CHOICE else ())


VOCABULARY = Vocabulary(
    [
        _word("also_boosted_by", "The **{name}** World boosts this Fighter too.", Takes.CHOICE),
        _word("blocks_worlds_away", "While this is face up, nobody may use **Worlds Away**."),
        _word("bound_to", f"**{{name}}** may join from your Bank for **+{BOUND_BOOST}** power.", Takes.CARD),
        _word("cancels_world_boost", "Nobody gets a **World boost** this Round."),
        _word("cannot_be_captured_by", "If **{name}** wins, this goes to your own Bank.", Takes.CARD),
        _word("double_ambrosia", f"Each **Ambrosia** gives this Fighter **+{2 * AMBROSIA_BOOST}** power."),
        _word("extra_round", "If this wins, deal everyone **one more Fighter**."),
        _word("immune_to_zephyr", "**Zephyr** leaves this on the Field, face up."),
        _word("last_stand", "**+{amount}** power as one of your last two Fighters.", Takes.AMOUNT),
        _word("removes_deception", "While this is face up, take every **Deception** on the Field into your hand."),
        _word("replays_after_zephyr", "You may play this again right after **Zephyr**."),
        _word("steals_victory_from", "If **{name}** wins, this Fighter wins instead.", Takes.CARD),
    ]
)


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


@dataclass
class Catalog:
    fighters: dict[str, Fighter] = field(default_factory=dict)
    tyche: dict[str, Tyche] = field(default_factory=dict)
    worlds: dict[str, str] = field(default_factory=dict)
    """Each World's suit."""
    copies: dict[str, int] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    """The words of each card that has some, which the players apply (R-4)."""

    def read_out(self, *names: str) -> list[str]:
        with_text = (name for name in dict.fromkeys(names) if name in self.texts)
        return [f'{name} says: "{self.texts[name]}" Apply it by hand (R-4).' for name in with_text]

    def tyche_named(self, *effects: str) -> list[str]:
        return [card.name for card in self.tyche.values() if card.effect in effects]

    @cached_property
    def thefts(self) -> list[str]:
        return self.tyche_named("theft")

    @cached_property
    def with_fighter(self) -> frozenset[str]:
        """The Tyche cards that are played on a Fighter."""
        return frozenset(self.tyche_named(*WITH_A_FIGHTER))

    @cached_property
    def deceptions(self) -> frozenset[str]:
        return frozenset(self.tyche_named("deception"))

    @cached_property
    def having(self) -> dict[str, set[str]]:
        """By ability, the Fighters that have it."""
        return {word: {c.name for c in self.fighters.values() if word in c.abilities} for word in VOCABULARY.words}

    @cached_property
    def used_alone(self) -> frozenset[str]:
        """The Tyche cards that are a move of their own."""
        return frozenset(self.tyche) - self.with_fighter

    @cached_property
    def piles(self) -> tuple[tuple[str, ...], ...]:
        """Every copy of the Fighters, and of the Tyche cards."""
        return tuple(tuple(n for n in kind for _ in range(self.copies[n])) for kind in (self.fighters, self.tyche))

    @cached_property
    def beasts(self) -> frozenset[str]:
        return frozenset(card.name for card in self.fighters.values() if card.rank == "beast")

    @cached_property
    def partners(self) -> dict[str, set[str]]:
        """PA-15: by Beast, the Fighters that it can join. An unseen one is checked when it is shown."""
        cards = self.fighters
        return {
            beast: {UNSEEN, *(c.name for c in cards.values() if c.suit == cards[beast].suit or beast in c.bound_to)}
            for beast in self.beasts
        }

    @cached_property
    def world_of(self) -> dict[str, str]:
        """By suit."""
        return {suit: name for name, suit in reversed(self.worlds.items()) if self.copies[name]}

    def joiners(self) -> frozenset[str]:
        """The cards that can be played with a Fighter."""
        return self.beasts | self.with_fighter


_FIELDS = (*COMMON_FIELDS, "type", "suit", "class", "power", "abilities", "effect")


def read_catalog(cards: CardSet, problems: Problems) -> Catalog:
    catalog = Catalog()
    for card in cards:
        fields = Fields(card.fields, problems, card.name)
        catalog.copies[card.name] = card.count
        if card.text:
            catalog.texts[card.name] = card.text
        for key in fields.data:
            if key not in _FIELDS and (meant := nearest(key, _FIELDS, 0.75)) and meant not in fields:
                problems.warn(fields.place(key), f'The referee does not read this field. Did you mean "{meant}"?')
        kind = fields.choice("type", ("fighter", "tyche", "world"))
        if kind == "fighter":
            catalog.fighters[card.name] = _read_fighter(card, fields, cards)
        elif kind == "tyche":
            catalog.tyche[card.name] = _read_tyche(card, fields)
        elif kind == "world":
            catalog.worlds[card.name] = fields.choice("suit", SUITS)
        if kind in ("tyche", "world") and fields.items("abilities"):
            fields.error("abilities", "Only a Fighter has abilities. Describe this card under text instead.")
    for card in cards:
        if fighter := catalog.fighters.get(card.name):
            _check_named_cards(fighter, card, catalog, problems)
    return catalog


def _read_fighter(card: Card, fields: Fields, cards: CardSet) -> Fighter:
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


def _read_tyche(card: Card, fields: Fields) -> Tyche:
    by_name = field_key(card.name) if field_key(card.name) in TYCHE_TEXT else ""
    effect = fields.choice("effect", TYCHE_TEXT, by_name)
    if not effect and not card.text and "effect" not in fields:
        known = [name.replace("_", " ").title() for name in TYCHE_TEXT]
        message = f"The Tyche cards are {listed(known)}.{suggest(card.name, known)} Any other needs an effect or text."
        fields.error("name", message)
    return Tyche(card.name, effect, TYCHE_TEXT.get(effect, ""), card.text)


def _check_named_cards(fighter: Fighter, card: Card, catalog: Catalog, problems: Problems) -> None:
    for name in (*fighter.steals_victory_from, *fighter.cannot_be_captured_by, *fighter.bound_to):
        if name not in catalog.fighters:
            problems.error(card.place("abilities"), f"{name} is not a Fighter. Name a Fighter here.")
        elif name in fighter.bound_to and catalog.fighters[name].rank not in ("beast", ""):
            problems.error(card.place("abilities"), f"{name} is not a Beast. A Fighter can be bound only to a Beast.")


def face_values(catalog: Catalog) -> dict[str, dict[str, Any]]:
    values: dict[str, dict[str, Any]] = {}
    for card in catalog.fighters.values():
        own = {"suit": card.suit, "class": card.rank, "power": card.power, "points": card.points}
        values[card.name] = {"type": "fighter", "rules_text": card.rules, **own}
    for tyche in catalog.tyche.values():
        values[tyche.name] = {"type": "tyche", "rules_text": tyche.rules, "effect": tyche.effect}
    for name, suit in catalog.worlds.items():
        rules = f"**{suit.title()}** Fighters get **+{WORLD_BOOST}** power."
        values[name] = {"type": "world", "rules_text": rules, "suit": suit}
    return values
