"""The words, targets, filters, conditions, amounts and durations of this game's abilities."""

import re
from collections.abc import Sequence
from dataclasses import replace

from referee.core.abilities import Ability, Vocabulary
from referee.core.vocabulary import (
    FILTERS,
    TARGETS,
    THAT_MUCH,
    WORDS,
    AbilityWord,
    Condition,
    Filter,
    Kind,
    Parts,
    Position,
    Takes,
    Target,
)

ACTION_KINDS = ("drawing", "recruiting", "attacking", "ordering", "clearing", "restructuring")
ORDER_SOURCES = ("leader", "revealed", "drawn", "stolen", "offered")


def _trigger(name: str, label: str, for_others: str = "", against: str = "") -> AbilityWord:
    text = f"**{label}:** {{effects}}"
    return AbilityWord(name, Kind.TRIGGER, Takes.EFFECTS, text, text_for_others=for_others, against=against)


def _effect(name: str, text: str, takes: Takes = Takes.NOTHING, target: str = "") -> AbilityWord:
    return AbilityWord(name, Kind.EFFECT, takes, text, target)


def _modifier(name: str, text: str, takes: Takes = Takes.NOTHING, target: str = "") -> AbilityWord:
    return AbilityWord(name, Kind.MODIFIER, takes, text, target)


_TRIGGERS = (
    WORDS["attack_power"],
    _trigger("on_enter", "When recruited", "When {of} is recruited"),
    _trigger("on_death", "When this dies", "When {of} dies"),
    _trigger("on_attack", "After this attacks", "After {of} attacks", "and targets"),
    _trigger("on_attacked", "After this is attacked", "After {of} is attacked", "by"),
    _trigger("on_damage", "After this deals damage", "After {of} deals damage", "to"),
    _trigger("on_order", "After you play an order"),
    _trigger("on_enemy_order", "After your opponent plays an order"),
    _trigger("on_wave_end", "As each wave ends"),
)

_EFFECTS = (
    *(WORDS[name] for name in ("damage", "heal", "draw", "opponent_discards", "gain")),
    replace(WORDS["defeat"], target="enemy_hero"),
    _effect("revive", "Revive {target}.", target="corpse"),
    _effect("clear", "Clear {target}.", target="corpse"),
    _effect("return_to_hand", "Return {target} to its owner's hand.", target="hero"),
    _effect("remove", "Discard {target}.", target="hero"),
    _effect("switch", "This unit changes places with {target}.", target="other_allied_hero"),
    replace(_effect("swap", "Swap {target}.", target="two_allied_heroes"), takes_group=True),
    replace(_effect("rearrange", "Rearrange the cards in {target}.", target="allied_slots"), takes_group=True),
    replace(_effect("recruit", "You may recruit into {target}, for no action.", target="empty_slot"), takes_group=True),
    replace(
        _effect("free_attack", "{target} may make a free {choice} attack.", Takes.CHOICE, "self"),
        choices=("melee", "ranged", "normal"),
    ),
    _effect("copy_power", "Use the attack power of {target}.", target="hero"),
    replace(
        _effect("free_orders", "You may play {amount} order{s} for no action.", Takes.AMOUNT),
        text_for_all="You may play any number of orders for no action.",
    ),
    replace(
        _effect("use_order", "{choice}", Takes.CHOICE),
        choices=ORDER_SOURCES,
        choice_texts=(
            "You may use the order on your leader's card.",
            "You may reveal a card from your hand and use its order.",
            "You may play the card that you drew as an order, for no action.",
            "You may discard a random card from your opponent's hand and use its order.",
            "Your opponent reveals a card of their choice, and you may use its order.",
        ),
    ),
    replace(_effect("discard", "Discard {amount} card{s}.", Takes.AMOUNT), text_for_all="Discard your hand."),
    _effect("put_back", "Put {amount} card{s} from your hand on top of your deck.", Takes.AMOUNT),
    _effect("search", "Search your deck for {amount} card{s} to put in your hand, and shuffle.", Takes.AMOUNT),
    _effect("raid", "Look at your opponent's hand, and discard {amount} card{s} from it.", Takes.AMOUNT),
    _effect("look", "Look at and reorder the top {amount} card{s} of your deck.", Takes.AMOUNT),
    _effect("delay", "Your opponent loses {amount} action{s} in the next wave.", Takes.AMOUNT),
)

_MODIFIERS = (
    *(WORDS[name] for name in ("attack", "health", "armor")),
    replace(WORDS["grant"], choices=("intercept", "ranged")),
    _modifier("intercept", "**Intercept.**"),
    _modifier("ranged", "**Ranged.**"),
    _modifier("extra_actions", "You have {amount} more action{s} in this unit's wave.", Takes.AMOUNT),
    _modifier("actions", "You have {change} action{s} in each wave.", Takes.CHANGE),
    replace(_modifier("double_attack", "{target} has double attack.", target="self"), against="against"),
    replace(
        _modifier("ward", "{target} takes {amount} less damage from abilities.", Takes.AMOUNT, "self"),
        text_for_all="{target} takes no damage from abilities.",
    ),
    _modifier("fragile", "{target} dies at once when it is mortally wounded.", target="self"),
    _modifier("hits", "This unit's attacks also hit {target}.", target="enemy_vanguard"),
    _modifier("guard", "{target} may pass damage that it takes to this unit.", target="allies"),
    _modifier("absorb", "{target} passes any damage that would be lethal to this unit.", target="allies"),
    replace(_modifier("free", "{choice} is a free action for you.", Takes.CHOICE), choices=ACTION_KINDS),
    replace(_modifier("forbid", "Your opponent cannot take the {choice} action.", Takes.CHOICE), choices=ACTION_KINDS),
    _modifier("open_hand", "Your opponent plays with their hand revealed."),
    _modifier("foresight", "You may look at the top card of your deck at any time."),
)


def _named(name: str, filters: str, text: str = "", is_chosen: bool = False, most: int = 1) -> Target:
    target = Target(name, text, is_chosen, most=most) if text else TARGETS[name]
    return replace(target, filters=tuple((each, 0) for each in filters.split()))


_TARGETS = (
    _named("self", "this unit"),
    _named("unit", "unit"),
    _named("enemy", "enemy unit"),
    _named("ally", "allied unit"),
    _named("allies", "other allied unit"),
    _named("enemies", "enemy unit"),
    _named("adjacent_allies", "adjacent allied unit"),
    _named("forerunner", "forerunner unit"),
    _named("supporter", "supporter unit"),
    _named("leader", "allied leader"),
    _named("enemy_leader", "enemy leader"),
    _named("hero", "hero", "a hero", is_chosen=True),
    _named("enemy_hero", "enemy hero", "an enemy hero", is_chosen=True),
    _named("damaged_enemy_hero", "damaged enemy hero", "a damaged enemy hero", is_chosen=True),
    _named("other_allied_hero", "other allied hero", "another allied hero", is_chosen=True),
    _named("two_allied_heroes", "allied hero", "2 allied heroes", is_chosen=True, most=2),
    _named("enemy_vanguard", "vanguard enemy unit", "each Vanguard enemy"),
    _named("enemy_flank", "flank enemy unit", "each Flank enemy"),
    _named("enemy_rear", "rear enemy unit", "each Rear enemy"),
    _named("corpse", "allied corpse", "one of your corpses", is_chosen=True),
    _named("corpses", "allied corpse", "all your corpses"),
    _named("empty_slot", "allied empty_slot", "an empty slot", is_chosen=True),
    _named("allied_slots", "allied slot", "your slots"),
    TARGETS["attacker"],
    TARGETS["defender"],
    Target("it", "that unit"),
)

_FILTERS = (
    *(FILTERS[name] for name in ("other", "adjacent", "damaged", "undamaged")),
    Filter("ranged", Position.BEFORE, "Ranged"),
    Filter("intercepting", Position.BEFORE),
    *(FILTERS[name] for name in ("allied", "enemy")),
    *(Filter(row, Position.BEFORE, row.title(), group="row") for row in ("vanguard", "flank", "rear")),
    *(FILTERS[name] for name in ("unit", "leader")),
    Filter("hero", Position.NOUN, plural="heroes"),
    Filter("corpse", Position.NOUN, plural="corpses"),
    Filter("hero_or_corpse", Position.NOUN, plural="heroes or corpses"),
    Filter("slot", Position.NOUN, plural="slots"),
    Filter("empty_slot", Position.NOUN, plural="empty slots"),
    Filter("in_melee", Position.AFTER),
    Filter("in_this_row", Position.AFTER, group="row"),
    Filter("in_this_wave", Position.AFTER, "in this wave's row", group="row"),
    Filter("in_one_row", Position.AFTER, group="row", is_choice=True),
    Filter("in_this_column", Position.AFTER, group="column"),
    Filter("in_one_column", Position.AFTER, group="column", is_choice=True),
    Filter("on_one_side", Position.AFTER, group="side", is_choice=True),
    Filter("behind_a_corpse", Position.AFTER),
    Filter("with_at_most_#_health", Position.AFTER),
    Filter("with_at_least_#_health", Position.AFTER),
    Filter("with_at_most_#_attack", Position.AFTER),
    Filter("with_at_least_#_attack", Position.AFTER),
    Filter("hurt_in_this_wave", Position.AFTER),
    Filter("that_attacked_in_melee", Position.AFTER, "that attacked in melee in this wave"),
)

_CONDITIONS = (
    Condition("melee", "in melee", "except in melee", is_of_attack=True),
    Condition("ranged", "at range", "except at range", is_of_attack=True),
    Condition("first_player", "you are first player", "you are not first player"),
    Condition("own_wave", "it is this unit's wave", "it is not this unit's wave"),
    Condition(
        "first_order", "you have played just one order in this wave", "you have not played just one order in this wave"
    ),
    Condition("empty_hand", "your hand is empty", "you hold a card"),
    Condition("damaged", "this unit is damaged", "this unit is undamaged"),
    Condition("in_melee", "this unit is in melee", "this unit is not in melee"),
    Condition("behind_a_corpse", "this unit is behind a corpse", "this unit is not behind a corpse"),
)

_COUNTS = {
    THAT_MUCH: "that much",
    "own_attack": "this unit's printed attack",
    "own_health": "this unit's printed health",
    "own_damage": "the damage on this unit",
    "target_attack": "its printed attack",
    "target_health": "its printed health",
    "target_damage": "the damage on it",
    "its_attack": "that unit's printed attack",
    "its_health": "that unit's printed health",
    "its_damage": "the damage on that unit",
    "hand": "the number of cards in your hand",
    "enemy_hand": "the number of cards in your opponent's hand",
}

_DURATIONS = {"wave_end": "until the end of this wave", "round_end": "until the end of this round"}

_TERMS: dict[str, str | tuple[str, str]] = {"attack": "attack", "health": "health", "currency": ("action", "actions")}
_WORDS = (*_TRIGGERS, *_EFFECTS, *_MODIFIERS)
_PARTS = Parts(_FILTERS, _CONDITIONS, _COUNTS, _DURATIONS, asks=True)

VOCABULARY = Vocabulary(_WORDS, _TARGETS, _TERMS, _PARTS)
ORDER_WORDING = Vocabulary(_WORDS, [*_TARGETS, Target("allies", "each ally")], _TERMS, _PARTS)
"""An order is no unit, so there is no "other" ally."""

FIGURES = ("attack", "health", "armor", "grant", "ranged", "intercept", "extra_actions")
"""The modifiers that a `Formation` sums up."""
PLAYS_ORDERS = ("free_orders", "use_order")
ALWAYS_ASKS = ("free_attack", "recruit", "swap", "rearrange", *PLAYS_ORDERS)
"""The effects that wait for the player whatever their target."""
ON_CORPSES, ON_ANY_CARD, ON_SLOTS = ("revive", "clear"), ("return_to_hand", "remove"), ("swap", "rearrange", "switch")

_SAME_SUBJECT = re.compile(r"\b([A-Z][\w ]+) (has [^.]+)\. \1 (?:has )?")


def is_about_one_attack(ability: Ability) -> bool:
    return bool(ability.against) or any(proviso.name in ("melee", "ranged") for proviso in ability.provisos)


def row_text(abilities: Sequence[Ability]) -> str:
    """Lasting abilities come first, so that none reads as part of a trigger, and two on one target share a sentence."""
    modifiers = [ability for ability in abilities if ability.kind is Kind.MODIFIER]
    qualified = [each for each in modifiers if each.provisos or each.against or each.per or each.count]
    simple = _SAME_SUBJECT.sub(r"\1 \2 and ", VOCABULARY.text([each for each in modifiers if each not in qualified]))
    triggers = [ability for ability in abilities if ability.kind is Kind.TRIGGER]
    return f"{simple} {VOCABULARY.text(qualified + triggers)}".strip()
