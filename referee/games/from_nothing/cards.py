"""Workers, buildings and units, and the words of their abilities."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.fields import Fields
from referee.cards.model import Card, CardSet
from referee.cards.problems import Problems, nearest
from referee.cards.words import listed
from referee.core.abilities import Ability, Vocabulary, plain
from referee.core.verdicts import Illegal
from referee.core.vocabulary import WORDS, AbilityWord, Kind, Takes

WORKER, BUILDING, UNIT = "worker", "building", "unit"
NORMAL = "normal"
"""The deck of buildings and units. The other deck is WORKER."""
DECKS = (NORMAL, WORKER)
_VERBS = {WORKER: "works", BUILDING: "builds", UNIT: "enlists"}


def _lasting(name: str, takes: Takes, text: str) -> AbilityWord:
    return AbilityWord(name, Kind.MODIFIER, takes, text)


VOCABULARY = Vocabulary(
    [
        _lasting("adjacent_gold", Takes.CHANGE, "Each adjacent building pays **{change} gold**."),
        _lasting("gold_per_adjacent", Takes.CHANGE, "Pays **{change} gold** for each adjacent building."),
        _lasting("extra_draw", Takes.AMOUNT, "Draw **{amount} more Normal card{s}** each turn."),
        _lasting("extra_worker_draw", Takes.AMOUNT, "Draw **{amount} more Worker card{s}** each turn."),
        _lasting("extra_build", Takes.AMOUNT, "You may play **{amount} more building{s}** in a turn."),
        _lasting("extra_unit", Takes.AMOUNT, "You may place or swap **{amount} more unit{s}** in a turn."),
        _lasting("stealth_immunity", Takes.NOTHING, "**No stealth:** units attack this city face up."),
        _lasting("military_hq", Takes.NOTHING, "You may **attack** instead of discarding."),
        _lasting("fire_station", Takes.NOTHING, "**Puts out every fire** in this city before it burns."),
        _lasting("fourth_unit", Takes.NOTHING, "Your army may hold, and attack with, **four units**."),
        _lasting("arson", Takes.NOTHING, "**Reward:** Set a building on fire."),
        AbilityWord("reward", Kind.TRIGGER, Takes.EFFECTS, "**Reward:** {effects}"),
        AbilityWord("plunder", Kind.EFFECT, Takes.AMOUNT, "Take {amount} gold from the defender."),
        replace(WORDS["on_enter"], text="**When built:** {effects}"),
        WORDS["gain"],
        replace(WORDS["draw"], text="Draw {amount} Normal card{s}."),
    ],
    terms={"currency": "gold"},
)

NUMBERS = {WORKER: ("workers",), BUILDING: ("cost", "gold"), UNIT: ("attack", "health")}
# A unit lies face down, so it can give nothing that the table would have to count.
_WORDS = {
    WORKER: ("extra_build", "extra_unit"),
    BUILDING: (
        *("adjacent_gold", "gold_per_adjacent", "extra_draw", "extra_worker_draw", "extra_build", "extra_unit"),
        *("stealth_immunity", "military_hq", "fire_station", "on_enter"),
    ),
    UNIT: ("fourth_unit", "arson", "reward"),
}


@dataclass(frozen=True, slots=True)
class Definition:
    name: str
    type: str
    deck: str
    count: int
    text: str
    abilities: tuple[Ability, ...]
    perks: Counter[str]
    """The amount of each ability that always holds; 1 for one without an amount."""
    workers: int = 0
    cost: int = 0
    gold: int = 0
    attack: int = 0
    health: int = 0

    @property
    def ability_text(self) -> str:
        return plain(VOCABULARY.text(self.abilities))

    @property
    def rules_text(self) -> str:
        return f"{self.ability_text} {self.text}".strip()

    def check_type(self, wanted: str, rule: str) -> None:
        if self.type != wanted:
            raise Illegal(
                rule, f'{self.name} is a {self.type}, not a {wanted}. It is played with "{_VERBS[self.type]}".'
            )

    def effects(self, trigger: str) -> list[Ability]:
        return [effect for ability in self.abilities if ability.word == trigger for effect in ability.effects]

    def face(self) -> dict[str, Any]:
        numbers = {key: getattr(self, key) for key in NUMBERS[self.type]}
        text = "\n".join(VOCABULARY.text([ability]) for ability in self.abilities)
        if self.type == WORKER:
            text = text.replace(" in a turn", " this turn")
        return {"type": self.type, "deck": self.deck, "ability_text": text, **numbers}


def read_definitions(cards: CardSet, problems: Problems) -> dict[str, Definition]:
    found = (_read(card, cards, problems) for card in cards)
    return {card.name: card for card in found if card}


def _read(card: Card, cards: CardSet, problems: Problems) -> Definition | None:
    fields = Fields(card.fields, problems, card.name)
    card_type = fields.choice("type", NUMBERS)
    if not card_type:
        return None
    _warn_of_stray_fields(fields, card_type)
    numbers = {key: fields.integer(key, default=0 if key == "gold" else None, high=99) for key in NUMBERS[card_type]}
    abilities = VOCABULARY.read(fields, "abilities", cards, (Kind.MODIFIER, Kind.TRIGGER))
    perks: Counter[str] = Counter()
    for ability in abilities:
        _check_runs(ability, card_type, problems)
        if ability.kind is Kind.MODIFIER:
            perks[ability.word] += 1 if VOCABULARY.words[ability.word].takes is Takes.NOTHING else ability.amount
    deck = WORKER if card_type == WORKER else NORMAL
    return Definition(card.name, card_type, deck, card.count, card.text, abilities, perks, **numbers)


def _check_runs(ability: Ability, card_type: str, problems: Problems) -> None:
    if ability.word not in _WORDS[card_type]:
        fitting = listed(_WORDS[card_type], "or")
        problems.error(ability.place, f"{ability.word} does nothing on a {card_type}, which may have {fitting}.")
    for effect in ability.effects:
        if effect.word == "plunder" and ability.word != "reward":
            problems.error(effect.place, "plunder needs a defender, so it belongs in a unit's reward.")


def _warn_of_stray_fields(fields: Fields, card_type: str) -> None:
    known = (*COMMON_FIELDS, "type", "abilities", *NUMBERS[card_type])
    for key in fields.data:
        if key in known or key not in fields:
            continue
        if any(key in numbers for numbers in NUMBERS.values()):
            if fields.get(key) != 0:
                fields.problems.warn(fields.place(key), f"A {card_type} has no {key}, so this is ignored.")
        elif meant := nearest(key, known, cutoff=0.75):
            fields.problems.warn(fields.place(key), f'The referee ignores this field. Did you mean "{meant}"?')
