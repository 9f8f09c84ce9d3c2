"""Deck rules, once read. docs/deck-rules.md describes each key."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from referee.cards.decks.filters import Bounds, Filter
from referee.cards.decks.formulas import Contents
from referee.cards.decks.parts import USUAL_PARTS, Parts
from referee.cards.decks.values import labels_of
from referee.cards.model import Card
from referee.cards.problems import InputError, quoted, suggest
from referee.cards.words import field_key, listed

USUAL_HAND = 7
LIST_IDS = ("banned", "limited")


@dataclass(frozen=True)
class Selection:
    parts: tuple[str, ...]
    where: Filter | None = None
    unless: Filter | None = None

    def given(self, contents: Contents) -> "Selection":
        return Selection(self.parts, *(each and each.given(contents) for each in (self.where, self.unless)))

    def takes(self, card: Card | None) -> bool:
        """An unknown card matches no filter, so it counts only toward a part's size."""
        return (not self.where or self.where.matches(card)) and not (self.unless and self.unless.matches(card))

    def __str__(self) -> str:
        """What follows "cards"."""
        where = f" with {self.where}" if self.where else ""
        return where + (f" other than those with {self.unless}" if self.unless else "")


@dataclass(frozen=True)
class Rule:
    id: str
    cards: Selection
    check: str
    """`count`, `copies`, `sum`, `distinct`, `only`, `never`, `banned` or `limited`. Each uses some of what follows."""
    bounds: Bounds = field(default_factory=Bounds)
    of: str = ""
    filter: Filter | None = None
    limits: Mapping[str, int] = field(default_factory=dict)
    """By name, the most copies."""
    when: Selection | None = None
    message: str = ""
    fix: str = ""
    is_note: bool = False

    @property
    def is_fixed(self) -> bool:
        """Whether it says the same of a card whatever else is in the deck."""
        filters = (self.filter, self.cards.where, self.cards.unless)
        return not (self.when or self.is_note or any(each and each.reads_deck for each in filters))

    def keeps_out(self, card: Card) -> bool:
        return (
            self.filter is not None and self.cards.takes(card) and self.filter.matches(card) != (self.check == "only")
        )


@dataclass(frozen=True)
class DeckRules:
    parts: Parts = USUAL_PARTS
    rules: tuple[Rule, ...] = ()
    formats: Mapping[str, tuple[Rule, ...]] = field(default_factory=dict)
    hand: int = USUAL_HAND
    format: str = ""
    """The one whose rules have been merged into `rules`."""

    def in_format(self, name: str) -> "DeckRules":
        """A format's rule takes the place of those with the same id. Its own lists, though they have ids, only add."""
        if not name:
            return self
        chosen = next((each for each in self.formats if field_key(each) == field_key(name)), None)
        if chosen is None:
            known = f"The formats are {listed(self.formats)}." if self.formats else "These deck rules have none."
            raise InputError(f"There is no format {quoted(name)}.{suggest(name, self.formats)} {known}")
        replaced = {rule.id for rule in self.formats[chosen] if rule.id not in LIST_IDS}
        kept = (rule for rule in self.rules if rule.id not in replaced)
        return replace(self, rules=(*kept, *self.formats[chosen]), format=chosen)

    def admits(self, part: str, card: Card) -> bool:
        barriers = (rule for rule in self.rules if rule.filter and part in rule.cards.parts and rule.is_fixed)
        return not any(rule.keeps_out(card) for rule in barriers)

    def home(self, card: Card) -> str | None:
        """Where it belongs: the part that its type or keywords name, else the main one, else any that admits it."""
        labels = (label for key in ("type", "keywords") for label in labels_of(card, key).values())
        named = [part for label in labels if (part := self.parts.named(label)) and part != self.parts.main]
        choices = (*named, self.parts.main, *self.parts.titles)
        return next((part for part in choices if part in self.parts.titles and self.admits(part, card)), None)

    def most_copies(self, card: Card) -> int | None:
        """How many its own part may hold, by the rules that need no deck. None is any number."""
        if (home := self.home(card)) is None:
            return 0
        limits: list[object] = []
        for rule in self.rules:
            if rule.is_fixed and home in rule.cards.parts and rule.cards.takes(card):
                is_narrow = rule.check == "count" and (rule.cards.where or home != self.parts.main)
                limits.append(rule.bounds.high if rule.check == "copies" or is_narrow else rule.limits.get(card.name))
        return min((int(limit) for limit in limits if isinstance(limit, int | Fraction)), default=None)

    def leads(self, part: str | None) -> bool:
        """Whether it holds the leaders, by its name or because it needs just one card, as a hero's does."""
        if part is None or part == self.parts.main:
            return False
        return part == self.parts.like("leaders") or self.least(part) == 1

    def least(self, part: str) -> Fraction:
        """The smallest size that a rule gives as a plain number."""
        lows = (rule.bounds.low for rule in self.rules if rule.check == "count" and rule.cards == Selection((part,)))
        return max((low for low in lows if isinstance(low, Fraction)), default=Fraction())
