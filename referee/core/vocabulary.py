"""The words that abilities are written in. A game picks the ones that it can run, and may add its own."""

from dataclasses import dataclass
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
    name: str
    text: str
    is_chosen: bool = False
    """The player names it with `on`. An ability has one chosen unit, which all its effects share."""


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
        AbilityWord("damage", Kind.EFFECT, Takes.AMOUNT, "Deal {amount} damage to {target}.", target="unit"),
        AbilityWord("heal", Kind.EFFECT, Takes.AMOUNT, "Heal {amount} damage from {target}.", target="unit"),
        AbilityWord("defeat", Kind.EFFECT, Takes.NOTHING, "Defeat {target}.", target="enemy"),
        AbilityWord("draw", Kind.EFFECT, Takes.AMOUNT, "Draw {amount} card{s}."),
        AbilityWord(
            "opponent_discards", Kind.EFFECT, Takes.AMOUNT, "Your opponent discards {amount} card{s} at random."
        ),
        AbilityWord("gain", Kind.EFFECT, Takes.AMOUNT, "Gain {amount} {currency}."),
        AbilityWord("attack", Kind.MODIFIER, Takes.CHANGE, "{target} has {change} {attack}.", target="self"),
        AbilityWord("health", Kind.MODIFIER, Takes.CHANGE, "{target} has {change} {health}.", target="self"),
        AbilityWord(
            "armor", Kind.MODIFIER, Takes.AMOUNT, "{target} takes {amount} less damage from attacks.", target="self"
        ),
        AbilityWord("grant", Kind.MODIFIER, Takes.CHOICE, "{target} has **{name}**.", target="self"),
    )
}
