"""A card file's heroes, each with its three rows, its order and its leader side."""

from dataclasses import dataclass, field
from typing import Any

from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.fields import Fields
from referee.cards.model import Card, CardSet
from referee.cards.problems import Problems, nearest
from referee.core.abilities import Ability, Vocabulary
from referee.core.notation.moves import UNSEEN
from referee.core.vocabulary import Kind
from referee.games.pixel_tactics.abilities import ORDER_WORDING, VOCABULARY, fault, row_text
from referee.games.pixel_tactics.grid import LEADER, ROWS, SLOTS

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

BY_HAND = "by_hand"
"""The target of a power that has only text: any unit or corpse, or none."""


@dataclass(frozen=True, slots=True)
class Power:
    """An order or an attack power. `target` is what the player names with `on`, if anything."""

    effects: tuple[Ability, ...]
    target: str
    text: str
    spares_leaders: bool = False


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

    @property
    def has_text(self) -> bool:
        """Whether the players have to apply any part of it themselves (R-4)."""
        return bool(self.text or self.order_by_hand or any(stance.by_hand for stance in self.stances))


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
    rows = [_stance(attack, health, abilities[row], fields.text(f"{row}_text"), only_text) for row in ROW_KEYS]
    leader = fields.section("leader")
    leader.check_keys(LEADER_KEYS)
    leading = _stance(
        leader.integer("attack", high=99),
        leader.integer("health", low=1, high=99),
        _abilities(leader, "abilities", "leader", cards),
        leader.text("text"),
    )
    stances = tuple(leading if slot == LEADER else rows[slot // 3] for slot in SLOTS)
    order_text = fields.text("order_text")
    order = _power(abilities["order"], order_text, bool(order_text or only_text), ORDER_WORDING)
    return Hero(card.name, card.count, stances, order, order_text, leader.text("title"), card.text)


def _check_spelling(fields: Fields) -> None:
    for key in fields.data:
        if key not in FIELDS and (meant := nearest(key, FIELDS, cutoff=0.75)) and meant not in fields:
            report = fields.problems.error if meant in BANDS else fields.problems.warn
            report(fields.place(key), f'The referee does not read this field. Did you mean "{meant}"?')


def _abilities(fields: Fields, key: str, band: str, cards: CardSet) -> tuple[Ability, ...]:
    abilities = VOCABULARY.read(fields, key, cards, [Kind.EFFECT] if band == "order" else _STANDING_KINDS)
    for ability in abilities:
        for part, trigger in [(ability, ""), *((effect, ability.word) for effect in ability.effects)]:
            if message := fault(part, band, trigger):
                fields.problems.error(part.place, message)
    if sum(ability.word == "attack_power" for ability in abilities) > 1:
        fields.error(key, "A unit has one attack power in each row. Put all the effects under one attack_power.")
    return abilities


def _stance(attack: int, health: int, abilities: tuple[Ability, ...], by_hand: str, only_text: str = "") -> Stance:
    triggers: dict[str, tuple[Ability, ...]] = {}
    for ability in abilities:
        if ability.kind is Kind.TRIGGER:
            triggers[ability.word] = triggers.get(ability.word, ()) + ability.effects
    has_written_power = "attack:" in f"{by_hand} {only_text}".casefold()
    return Stance(
        attack,
        health,
        f"{row_text(abilities)} {by_hand}".strip(),
        by_hand,
        tuple(ability for ability in abilities if ability.kind is Kind.MODIFIER),
        triggers,
        _power(triggers.get("attack_power", ()), by_hand if has_written_power else "", has_written_power),
    )


def _power(
    effects: tuple[Ability, ...], by_hand: str, is_written: bool, wording: Vocabulary = VOCABULARY
) -> Power | None:
    if not effects and not is_written:
        return None
    chosen = VOCABULARY.chosen(effects)
    target = chosen.target if chosen else BY_HAND if is_written else ""
    spares_leaders = any(effect.word == "defeat" and effect.target == target for effect in effects)
    return Power(effects, target, f"{wording.text(effects)} {by_hand}".strip(), spares_leaders)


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
