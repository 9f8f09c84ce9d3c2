"""Combinations that read well enough, and that the rules could never run."""

from collections.abc import Iterator, Sequence

from referee.core.abilities import Ability
from referee.core.vocabulary import THAT_MUCH, Kind, Target
from referee.games.pixel_tactics.abilities.selecting import READS_FIGURES, reach_of
from referee.games.pixel_tactics.abilities.words import (
    FIGURES,
    ON_ANY_CARD,
    ON_CORPSES,
    ON_SLOTS,
    VOCABULARY,
    is_about_one_attack,
)
from referee.games.pixel_tactics.grid import LEADER, NO_SLOT, SLOTS

_NEED_A_SLOT = ("this", "forerunner", "supporter", "adjacent", "in_this_row", "in_this_column")
_OF_THIS_UNIT = ("own_wave", "damaged", "in_melee", "behind_a_corpse")
_ONLY_UNDER = {"attacker": ("on_attacked",), "defender": ("on_attack", "on_damage")}
_ONE_UNIT = ("forerunner", "supporter", "it", "leader", "enemy_leader", "attacker", "defender")
_MISSING_IN = {"vanguard": "forerunner", "rear": "supporter"}
_OUTSIDE_THE_TURN = ("on_death", "on_attacked", "on_wave_end", "on_enemy_order")
_GIVE_AN_AMOUNT = ("damage", "heal", "draw", "discard", "opponent_discards", "raid")
_TIED_TO_THEIR_UNIT = ("intercept", "ranged", "extra_actions", "hits", "guard", "absorb")


def faults(abilities: Sequence[Ability], band: str, trigger: Ability | None = None) -> Iterator[tuple[Ability, str]]:
    """Each ability of this band of a card that could never run, and why."""
    for index, ability in enumerate(abilities):
        message = (
            _slot_fault(ability, band)
            or _reference_fault(ability, trigger, abilities[:index])
            or _target_fault(ability, band)
            or _modifier_fault(ability)
            or _trigger_fault(ability, band, trigger)
        )
        if message:
            yield ability, message
        # A trigger that lasts is the player's, and no longer stands where its card did.
        yield from faults(ability.effects, "order" if ability.until else band, ability)


def targets_in(ability: Ability) -> list[Target]:
    found = (ability.to, ability.per, ability.against, ability.of, *(each.units for each in ability.provisos))
    return [target for target in found if target and target.name]


def _slot_fault(ability: Ability, band: str) -> str:
    is_trigger = VOCABULARY.words[ability.word].kind is Kind.TRIGGER
    if band == "order" or (is_trigger and ability.until):
        needy = [target.name for target in targets_in(ability) if any(map(target.has, _NEED_A_SLOT))]
        needy += [each.name for each in ability.provisos if each.name in _OF_THIS_UNIT]
        needy += [name for name in (ability.count, ability.word) if name.startswith("own_") or name == "switch"]
        if needy:
            what = "An order" if band == "order" else "A trigger with until"
            return f'{what} stands in no slot, so "{needy[0]}" means nothing here. Try "to: ally".'
    if ability.target == _MISSING_IN.get(band):
        return f"A hero in the {band.title()} has no {ability.target}."
    origins = {"order": (NO_SLOT,), "leader": (LEADER,)}.get(band) or SLOTS
    for target in targets_in(ability):
        if target.filters and target.name not in VOCABULARY.targets:
            reach = reach_of(target.filters)
            if not any(reach.own[origin] or reach.enemy[origin] for origin in origins):
                return f'No slot can hold "{target.text}". Take out one of its words.'
    return ""


def _reference_fault(ability: Ability, trigger: Ability | None, earlier: Sequence[Ability]) -> str:
    names, when = [target.name for target in targets_in(ability)], trigger.word if trigger else ""
    if ability.kind is Kind.MODIFIER and ability.target and not ability.to.filters:
        return f'{ability.word} cannot be given to "{ability.target}". Use a target such as self or allies.'
    for role, triggers in _ONLY_UNDER.items():
        if role in names and when not in triggers:
            return f"There is no {role} here. Use it under {triggers[0]}."
    if ability.against and ability.word != "on_damage" and not _may_be_enemy(ability.against):
        return 'The other unit of an attack is an enemy. Describe one, as in "against: enemy hero".'
    if any(target and target.has("this") for target in (ability.per, *(each.units for each in ability.provisos))):
        return 'There is always one "self". Use a condition such as "if: damaged", or describe other units.'
    earlier = [each for each in earlier if each.kind is Kind.EFFECT]
    has_subject = (trigger and trigger.of) or any(each.to.is_chosen or each.word == "recruit" for each in earlier)
    if ("it" in names or ability.count.startswith("its_")) and not has_subject:
        return (
            'There is no "it" here. It is the unit that an earlier effect chose, or that a trigger watches with "of".'
        )
    if ability.count == THAT_MUCH and when != "on_damage" and not any(each.word in _GIVE_AN_AMOUNT for each in earlier):
        return "that_much needs an earlier effect that damages, heals, draws or discards, or the trigger on_damage."
    if ability.count.startswith("target_") and (not ability.target or ability.is_split):
        return f"{ability.count} is measured on each target in turn, so it cannot be used here."
    return ""


def _target_fault(ability: Ability, band: str) -> str:
    word, to = ability.word, ability.to
    if word in ON_CORPSES and not (to.has("corpse") or to.name == "it"):
        return f'{word} works on corpses. Give "to: corpse" or "to: corpses".'
    if word == "recruit":
        is_fit = to.has("empty_slot") and to.has("allied")
        return "" if is_fit else 'recruit needs room on your side, as in "to: up to 2 allied empty slots".'
    if (to.has("slot") or to.has("empty_slot")) and word not in ON_SLOTS:
        return f"{word} needs a card, and a slot may be empty. Use hero, unit or corpse."
    if (to.has("corpse") or to.has("hero_or_corpse")) and word not in (*ON_CORPSES, *ON_ANY_CARD, *ON_SLOTS):
        return f"{word} does nothing to a corpse, which can only be revived, cleared, returned or moved."
    is_leader = to.has("leader") or (band, to.name) == ("leader", "self")
    if word == "defeat" and is_leader:
        return "Only a hero can be defeated, never a leader (PT-17). Use damage."
    if word in (*ON_ANY_CARD, *ON_SLOTS) and (is_leader or (word, band) == ("switch", "leader")):
        return "The leader never leaves F2 (PT-12). Use hero."
    if word == "swap" and to.most != 2:
        return 'swap takes two, as in "to: 2 enemy heroes". For more, use rearrange.'
    is_one = (to.is_chosen and to.most == 1 and not to.is_area) or to.name in _ONE_UNIT
    if word in ("switch", "copy_power") and not is_one:
        return f'{word} takes one other unit, as in "to: another allied hero".'
    if word in ("switch", "free_attack", "guard", "absorb") and _may_be_enemy(to):
        return f'{word} is for your own side. Add "allied" to its target.'
    if word == "hits" and not to.has("enemy"):
        return 'An attack hits only enemies. Add "enemy" to its target.'
    return ""


def _may_be_enemy(target: Target) -> bool:
    if not target.filters:
        return target.name != "it"
    return any(reach_of(target.filters).enemy[slot] for slot in SLOTS)


def _modifier_fault(ability: Ability) -> str:
    word = ability.word
    if ability.until and word in _TIED_TO_THEIR_UNIT:
        advice = f' Use "grant: {word}".' if word in ("intercept", "ranged") else ""
        return f"{word} belongs to its own card, and cannot be handed out with until.{advice}"
    if word in ("intercept", "ranged") and ability.provisos:
        return f'{word} alone always holds. Use "grant: {word}" with a condition.'
    if word in FIGURES and not is_about_one_attack(ability):
        looked_at = [each.units for each in ability.provisos] if ability.until else targets_in(ability)
        if name := next((name for name in READS_FIGURES if any(each.has(name) for each in looked_at)), ""):
            spelt = name.replace("_", " ").replace("#", "N")
            return (
                f'"{spelt}" depends on lasting abilities, so one cannot depend on it in turn. Use it under "against".'
            )
    return ""


def _trigger_fault(ability: Ability, band: str, trigger: Ability | None) -> str:
    word, when = ability.word, trigger.word if trigger else ""
    if ability.until and VOCABULARY.words[word].text_for_others and not ability.of:
        return f'With until, {word} is on no unit. Say whom it watches, as in "of: allied unit".'
    is_of_leader = ability.of.has("leader") if ability.of else band == "leader"
    if is_of_leader and word in ("on_enter", "on_death"):
        return f"A leader is never recruited, and its death ends the game, so {word} would never happen."
    if word == "gain" and when in _OUTSIDE_THE_TURN:
        return f"Actions can be gained only in your own turn, and {when} happens outside it."
    if trigger and when == "on_death":
        if not trigger.of and (word in ("revive", "switch") or (ability.target == "self" and word not in ON_ANY_CARD)):
            return "A hero that has died can neither revive nor be affected. Take this out of on_death."
        if ability.target == "it" and trigger.effects[0] is ability and word not in (*ON_CORPSES, *ON_ANY_CARD):
            return f"That unit is a corpse by then, and {word} does nothing to a corpse."
    return ""
