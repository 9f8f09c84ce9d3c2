"""A card file's heroes, each with its three rows, its order and its leader side."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.fields import Fields
from referee.cards.model import Card, CardSet
from referee.cards.problems import Problems, nearest
from referee.core.abilities import Ability, Vocabulary
from referee.core.notation.moves import UNSEEN
from referee.core.vocabulary import Kind
from referee.games.pixel_tactics.abilities.faults import faults
from referee.games.pixel_tactics.abilities.selecting import Reach, reach_of
from referee.games.pixel_tactics.abilities.words import ALWAYS_ASKS, FIGURES, ORDER_WORDING, VOCABULARY, row_text
from referee.games.pixel_tactics.grid import LEADER, NO_SLOT, ROWS, SLOTS

ROW_KEYS = tuple(row.lower() for row in ROWS)
BANDS = (*ROW_KEYS, "order")
LEADER_KEYS = ("title", "attack", "health", "abilities", "text")
FIELDS = (
    *COMMON_FIELDS,
    *("attack", "health", "leader", "source"),
    *BANDS,
    *(f"{band}_text" for band in BANDS),
)
_STANDING_KINDS = (Kind.MODIFIER, Kind.TRIGGER)


@dataclass(frozen=True, slots=True)
class Power:
    """An order or an attack power."""

    effects: tuple[Ability, ...]
    text: str
    choice: Ability | None = None
    """The effect whose target the player names with `on`."""
    is_by_hand: bool = False
    """It has text for the players to apply. Without a `choice`, it may name any unit or corpse, or none."""

    @property
    def can_be_copied(self) -> bool:
        return all(effect.word != "copy_power" for effect in self.effects)


@dataclass(frozen=True, slots=True)
class Stance:
    """What a card is in one row, or as the leader."""

    attack: int
    health: int
    text: str = ""
    by_hand: str = ""
    """The part of the text that the players apply themselves (R-4)."""
    modifiers: tuple[Ability, ...] = ()
    triggers: dict[str, tuple[Ability, ...]] = field(default_factory=dict)
    power: Power | None = None
    fixed: tuple[tuple[Ability, Reach], ...] = ()
    """The modifiers of a `Formation` that depend only on where the living units stand."""
    varying: tuple[Ability, ...] = ()
    """All the other modifiers."""


@dataclass(frozen=True, slots=True)
class Hero:
    name: str
    count: int
    stances: tuple[Stance, ...]
    """By slot."""
    order: Power | None = None
    order_by_hand: str = ""
    title: str = ""
    text: str = ""

    def abilities(self) -> Iterator[Ability]:
        """Every ability on the card, at any depth."""
        found = list(self.order.effects if self.order else ())
        for stance in (self.stances[slot] for slot in (0, 3, LEADER, 6)):
            found += [*stance.modifiers, *chain.from_iterable(stance.triggers.values())]
        return chain.from_iterable(ability.with_parts() for ability in found)

    def leaves_text(self, slot: int) -> bool:
        """Whether the players may have to apply something themselves (R-4), in this slot or as an order."""
        if slot == NO_SLOT:
            return bool(self.text or (self.order and self.order.is_by_hand))
        stance = self.stances[slot]
        return bool(self.text or stance.by_hand or (stance.power and stance.power.is_by_hand))


UNKNOWN = Hero(UNSEEN, 0, (Stance(0, 9999),) * len(SLOTS))
"""A unit that a position leaves unnamed. It blocks, deals no damage, and dies only when the table says so."""


def read_heroes(cards: CardSet, problems: Problems) -> dict[str, Hero]:
    return {card.name: _read_hero(card, cards, problems) for card in cards}


def _read_hero(card: Card, cards: CardSet, problems: Problems) -> Hero:
    fields = Fields(card.fields, problems, card.name)
    _check_spelling(fields)
    attack, health = fields.integer("attack", high=99), fields.integer("health", low=1, high=99)
    abilities = {row: _abilities(fields, row, row, cards) for row in BANDS}
    # A card whose only rules are its `text` may mean it as an order or as an attack power.
    only_text = "" if any(abilities.values()) else card.text
    rows = [
        _stance(attack, health, abilities[row], fields.text(f"{row}_text"), only_text, row in card.unknown)
        for row in ROW_KEYS
    ]
    leader = fields.section("leader")
    leader.check_keys(LEADER_KEYS)
    leading = _stance(
        leader.integer("attack", high=99),
        leader.integer("health", low=1, high=99),
        _abilities(leader, "abilities", "leader", cards),
        leader.text("text"),
        is_unknown="leader.abilities" in card.unknown,
    )
    stances = tuple(leading if slot == LEADER else rows[slot // 3] for slot in SLOTS)
    order_text = fields.text("order_text")
    order = _power(
        abilities["order"], order_text, bool(order_text or only_text or "order" in card.unknown), ORDER_WORDING
    )
    return Hero(card.name, card.count, stances, order, order_text, leader.text("title"), card.text)


def _check_spelling(fields: Fields) -> None:
    for key in fields.data:
        if key not in FIELDS and (meant := nearest(key, FIELDS, cutoff=0.75)) and meant not in fields:
            report = fields.problems.error if meant in BANDS else fields.problems.warn
            report(fields.place(key), f'The referee does not read this field. Did you mean "{meant}"?')


def _abilities(fields: Fields, key: str, band: str, cards: CardSet) -> tuple[Ability, ...]:
    abilities = VOCABULARY.read(fields, key, cards, [Kind.EFFECT] if band == "order" else _STANDING_KINDS)
    for ability, message in faults(abilities, band):
        fields.problems.error(ability.place, message)
    if sum(ability.word == "attack_power" for ability in abilities) > 1:
        fields.error(key, "A unit has one attack power in each row. Put all the effects under one attack_power.")
    return abilities


def _stance(
    attack: int,
    health: int,
    abilities: tuple[Ability, ...],
    by_hand: str,
    only_text: str = "",
    is_unknown: bool = False,
) -> Stance:
    triggers: dict[str, tuple[Ability, ...]] = {}
    for ability in abilities:
        if ability.kind is Kind.TRIGGER:
            triggers[ability.word] = (*triggers.get(ability.word, ()), ability)
    has_written_power = is_unknown or "attack:" in f"{by_hand} {only_text}".casefold()
    effects = triggers["attack_power"][0].effects if "attack_power" in triggers else ()
    modifiers = tuple(ability for ability in abilities if ability.kind is Kind.MODIFIER)
    return Stance(
        attack,
        health,
        f"{row_text(abilities)} {by_hand}".strip(),
        by_hand,
        modifiers,
        triggers,
        _power(effects, by_hand if has_written_power else "", has_written_power),
        tuple((ability, _reach(ability)) for ability in modifiers if _is_fixed(ability)),
        tuple(ability for ability in modifiers if not _is_fixed(ability)),
    )


def _reach(modifier: Ability) -> Reach:
    return reach_of(modifier.to.filters or VOCABULARY.targets["self"].filters)


def _is_fixed(modifier: Ability) -> bool:
    is_qualified = modifier.provisos or modifier.against or modifier.per or modifier.count or _reach(modifier).tests
    return modifier.word in FIGURES and not is_qualified


def _power(
    effects: tuple[Ability, ...], by_hand: str, is_written: bool, wording: Vocabulary = VOCABULARY
) -> Power | None:
    if not effects and not is_written:
        return None
    choice = next((effect for effect in effects if effect.to.is_chosen or effect.word in ALWAYS_ASKS), None)
    if choice and (choice.word in ALWAYS_ASKS or choice.to.most > 1 or choice.to.is_optional or choice.provisos):
        choice = None
    return Power(effects, f"{wording.text(effects)} {by_hand}".strip(), choice, is_written)


def face_values(hero: Hero) -> dict[str, Any]:
    leader = hero.stances[LEADER]
    return {
        **{f"{row}_rules": hero.stances[3 * index].text for index, row in enumerate(ROW_KEYS)},
        "order_rules": hero.order.text if hero.order else "",
        "leader_rules": leader.text,
        "leader_title": hero.title or hero.name,
        "leader_attack": leader.attack,
        "leader_health": leader.health,
    }
