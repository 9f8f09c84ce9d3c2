"""One set's cards, in the tables that the rules look them up in."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.fields import Fields
from referee.cards.model import Card, CardSet
from referee.cards.problems import Problems, nearest
from referee.core.notation.moves import UNSEEN
from referee.games.panomachea.abilities import SUITS, VOCABULARY
from referee.games.panomachea.cards import WORLD_BOOST, Fighter, Tyche, read_fighter, read_tyche
from referee.toolkit.reminders import reminder

RETAIL_FIGHTERS = 56

_FIELDS = (*COMMON_FIELDS, "type", "suit", "class", "power", "abilities", "effect")


@dataclass
class Catalog:
    fighters: dict[str, Fighter] = field(default_factory=dict)
    tyche: dict[str, Tyche] = field(default_factory=dict)
    worlds: dict[str, str] = field(default_factory=dict)
    """Each World's suit."""
    copies: dict[str, int] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    """The words of each card that has some, which the players apply (R-4)."""
    has_first_rules: bool = False
    """The game began under revision 1, and keeps its outcomes."""
    doubts_guesses: bool = False
    """PA-25: the retail cards are on the table, so a guess of ours refuses no move."""
    is_partial: bool = False

    @cached_property
    def fighter_count(self) -> int:
        """In the whole deck, with those that nobody has defined yet (R-6)."""
        return max(len(self.all_fighters), RETAIL_FIGHTERS if self.is_partial else 0)

    def read_out(self, *names: str) -> list[str]:
        with_text = (name for name in dict.fromkeys(names) if name in self.texts)
        return [reminder(name, self.texts[name], "Apply it by hand") for name in with_text]

    def tyche_named(self, *effects: str) -> list[str]:
        return [card.name for card in self.tyche.values() if card.effect in effects]

    @cached_property
    def all_fighters(self) -> tuple[str, ...]:
        """Every copy."""
        return tuple(name for name in self.fighters for _ in range(self.copies[name]))

    @cached_property
    def all_tyche(self) -> tuple[str, ...]:
        """Every copy."""
        return tuple(name for name in self.tyche for _ in range(self.copies[name]))

    @cached_property
    def having(self) -> dict[str, set[str]]:
        """By ability, the Fighters that have it."""
        return {word: {c.name for c in self.fighters.values() if word in c.abilities} for word in VOCABULARY.words}

    @cached_property
    def thefts(self) -> list[str]:
        return self.tyche_named("theft")

    @cached_property
    def deceptions(self) -> frozenset[str]:
        return frozenset(self.tyche_named("deception"))

    @cached_property
    def with_fighter(self) -> frozenset[str]:
        """The Tyche cards that are played on a Fighter."""
        return frozenset(self.tyche_named("ambrosia", "deception"))

    @cached_property
    def used_with_fighter(self) -> frozenset[str]:
        """PA-3: the Tyche cards that may also be used as the Fighter goes down."""
        return frozenset(() if self.has_first_rules else self.tyche_named("worlds_away"))

    @cached_property
    def uncounted(self) -> frozenset[str]:
        """PA-25: the cards whose number is a guess."""
        return frozenset(self.tyche if self.doubts_guesses else ())

    def may_be_bound(self, fighter: Fighter, beast: str) -> bool:
        """PA-25: whether an ability that the referee does not run may be what lets another suit's Beast join."""
        is_unread = bool(fighter.text) or not fighter.is_ability_known
        return self.doubts_guesses and is_unread and fighter.suit != self.fighters[beast].suit

    def can_join(self, fighter: Fighter, beast: str) -> bool:
        """PA-15."""
        is_bound = beast in fighter.bound_to or self.may_be_bound(fighter, beast)
        return is_bound or fighter.suit == self.fighters[beast].suit

    @cached_property
    def used_alone(self) -> frozenset[str]:
        """The Tyche cards that are a move of their own."""
        return frozenset(self.tyche) - self.with_fighter

    @cached_property
    def beasts(self) -> frozenset[str]:
        return frozenset(card.name for card in self.fighters.values() if card.rank == "beast")

    @cached_property
    def partners(self) -> dict[str, set[str]]:
        """PA-15: by Beast, the Fighters that it can join. An unseen one is checked when it is shown."""
        cards = self.fighters.values()
        return {beast: {UNSEEN, *(c.name for c in cards if self.can_join(c, beast))} for beast in self.beasts}

    @cached_property
    def world_of(self) -> dict[str, str]:
        """By suit, the first World that is in the deck."""
        return {suit: name for name, suit in reversed(self.worlds.items()) if self.copies[name]}


def read_catalog(cards: CardSet, problems: Problems) -> Catalog:
    catalog = Catalog(is_partial=cards.is_partial)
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
            catalog.fighters[card.name] = read_fighter(card, fields, cards)
        elif kind == "tyche":
            catalog.tyche[card.name] = read_tyche(card, fields)
        elif kind == "world":
            catalog.worlds[card.name] = fields.choice("suit", SUITS)
        if kind in ("tyche", "world") and fields.items("abilities"):
            fields.error("abilities", "Only a Fighter has abilities. Describe this card under text instead.")
    for card in cards:
        if fighter := catalog.fighters.get(card.name):
            _check_named_cards(fighter, card, catalog, problems)
    return catalog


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
