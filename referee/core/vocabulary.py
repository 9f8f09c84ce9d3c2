"""The words that abilities are written in. A game picks the ones that it can run, and may add its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto


class Kind(Enum):
    TRIGGER = auto()
    """Says when its effects happen."""
    EFFECT = auto()
    """Happens once."""
    MODIFIER = auto()
    """Holds while the card is in play."""


class Takes(Enum):
    """What follows a word's colon."""

    NOTHING = auto()
    AMOUNT = auto()
    CHANGE = auto()
    CARD = auto()
    CHOICE = auto()
    EFFECTS = auto()


@dataclass(frozen=True)
class Target:
    """Whom an ability reaches: a word of the game's, or a phrase made of its filters."""

    name: str
    text: str
    is_chosen: bool = False
    """The player has a choice to make."""
    filters: tuple[tuple[str, int], ...] = ()
    """The tests that a unit has to pass, each with its number if it takes one."""
    most: int = 1
    """How many choices the player makes."""
    is_optional: bool = False
    """The player may make fewer."""
    is_area: bool = False
    """One choice stands for every unit that shares its row or column."""

    def has(self, name: str) -> bool:
        return any(name == each for each, _ in self.filters)


class Position(Enum):
    """Where a filter stands in a phrase such as "each other enemy hero in melee"."""

    BEFORE = auto()
    NOUN = auto()
    AFTER = auto()


@dataclass(frozen=True)
class Filter:
    """A part of a phrase. A `#` in its name and text stands for a number. A phrase has at most one of a `group`."""

    name: str
    position: Position
    text: str = ""
    plural: str = ""
    group: str = ""
    is_choice: bool = False
    """It holds the units to one row, column or side, which the player chooses."""


@dataclass(frozen=True)
class Condition:
    """A word for `if` and `unless`. One that `is_of_attack` says what kind of attack an ability is about."""

    name: str
    text: str
    opposite: str
    is_of_attack: bool = False


@dataclass(frozen=True)
class Parts:
    """What a game's abilities may be composed of, beside its words and targets."""

    filters: Sequence[Filter] = ()
    conditions: Sequence[Condition] = ()
    counts: Mapping[str, str] = field(default_factory=dict)
    """The words that may stand for an amount, and their texts. With any, `all` and `per` are allowed too."""
    durations: Mapping[str, str] = field(default_factory=dict)
    """The words for `until`, and their texts."""
    asks: bool = False
    """The game can stop and ask for a choice. Otherwise an ability has one chosen unit, which is named with `on`."""


ALL, THAT_MUCH = "all", "that_much"


@dataclass(frozen=True)
class AbilityWord:
    """`text` may hold {amount}, {change}, {name}, {target}, {effects}, {s} for a plural, and a game's own terms."""

    name: str
    kind: Kind
    takes: Takes
    text: str
    target: str = ""
    """The target when there is no `to`. A word without one takes none."""
    choices: tuple[str, ...] = ()
    is_activated: bool = False
    """A trigger that a player uses by choice, so that it can have a chosen target."""
    takes_cost: bool = False
    text_for_all: str = ""
    """The text when the amount is `all`. This and the next two also say that the word allows it."""
    text_for_split: str = ""
    text_for_others: str = ""
    """A trigger's label when it watches {of}, and not its own unit."""
    against: str = ""
    """For a word about attacks, the preposition before the other unit, such as "by"."""
    choice_texts: tuple[str, ...] = ()
    """What {choice} is for each of the `choices`, where that is more than its name."""
    takes_group: bool = False
    """It acts on its chosen units together, and not on each."""


FILTERS = {
    each.name: each
    for each in (
        Filter("other", Position.BEFORE),
        Filter("adjacent", Position.BEFORE),
        Filter("damaged", Position.BEFORE, group="damage"),
        Filter("undamaged", Position.BEFORE, group="damage"),
        Filter("allied", Position.BEFORE, group="side"),
        Filter("enemy", Position.BEFORE, group="side"),
        Filter("unit", Position.NOUN, plural="units"),
        Filter("leader", Position.NOUN, plural="leaders"),
    )
}

TARGETS = {
    target.name: target
    for target in (
        Target("self", "this unit"),
        Target("unit", "a unit", is_chosen=True),
        Target("enemy", "an enemy", is_chosen=True),
        Target("ally", "an ally", is_chosen=True),
        Target("allies", "each other ally"),
        Target("enemies", "each enemy"),
        Target("adjacent_allies", "each adjacent ally"),
        Target("adjacent_enemies", "each adjacent enemy"),
        Target("forerunner", "the forerunner"),
        Target("supporter", "the supporter"),
        Target("leader", "your leader"),
        Target("enemy_leader", "the enemy leader"),
        Target("attacker", "the attacker"),
        Target("defender", "the defender"),
    )
}


def _trigger(name: str, label: str, is_activated: bool = False, takes_cost: bool = False) -> AbilityWord:
    return AbilityWord(name, Kind.TRIGGER, Takes.EFFECTS, label, is_activated=is_activated, takes_cost=takes_cost)


WORDS = {
    word.name: word
    for word in (
        _trigger("action", "**Action{cost}:** {effects}", is_activated=True, takes_cost=True),
        _trigger("any_time", "**Any time{cost}:** {effects}", is_activated=True, takes_cost=True),
        _trigger("attack_power", "**Attack:** {effects}", is_activated=True),
        _trigger("on_enter", "**When this enters play:** {effects}"),
        _trigger("on_death", "**When this dies:** {effects}"),
        _trigger("on_attack", "**After this attacks:** {effects}"),
        _trigger("on_attacked", "**After this is attacked:** {effects}"),
        _trigger("on_turn_start", "**As your turn starts:** {effects}"),
        _trigger("on_turn_end", "**As your turn ends:** {effects}"),
        AbilityWord(
            "damage",
            Kind.EFFECT,
            Takes.AMOUNT,
            "Deal {amount} damage to {target}.",
            target="unit",
            text_for_split="Divide up to {amount} damage among {target}.",
        ),
        AbilityWord(
            "heal",
            Kind.EFFECT,
            Takes.AMOUNT,
            "Heal {amount} damage from {target}.",
            target="unit",
            text_for_all="Heal all damage from {target}.",
            text_for_split="Heal up to {amount} damage in all from {target}.",
        ),
        AbilityWord("defeat", Kind.EFFECT, Takes.NOTHING, "Defeat {target}.", target="enemy"),
        AbilityWord("draw", Kind.EFFECT, Takes.AMOUNT, "Draw {amount} card{s}."),
        AbilityWord(
            "opponent_discards",
            Kind.EFFECT,
            Takes.AMOUNT,
            "Your opponent discards {amount} card{s} at random.",
            text_for_all="Your opponent discards their hand.",
        ),
        AbilityWord("gain", Kind.EFFECT, Takes.AMOUNT, "Gain {amount} {currency}."),
        AbilityWord(
            "attack", Kind.MODIFIER, Takes.CHANGE, "{target} has {change} {attack}.", target="self", against="against"
        ),
        AbilityWord("health", Kind.MODIFIER, Takes.CHANGE, "{target} has {change} {health}.", target="self"),
        AbilityWord(
            "armor",
            Kind.MODIFIER,
            Takes.AMOUNT,
            "{target} takes {amount} less damage from attacks.",
            target="self",
            text_for_all="{target} takes no damage from attacks.",
            against="by",
        ),
        AbilityWord("grant", Kind.MODIFIER, Takes.CHOICE, "{target} has **{name}**.", target="self"),
    )
}
