"""The ability words of this game, and the combinations of them that its rules can run."""

import re
from collections.abc import Sequence
from dataclasses import replace

from referee.cards.words import listed
from referee.core.abilities import Ability, Vocabulary
from referee.core.vocabulary import TARGETS, WORDS, AbilityWord, Kind, Takes, Target
from referee.games.pixel_tactics.grid import ENEMY_REACH, OWN_REACH

_SHARED_WORDS = ("attack_power", "on_death", "on_attack", "on_attacked", "damage", "heal", "draw", "opponent_discards")
_SHARED_TARGETS = ("unit", "enemy", "ally", "enemies", "enemy_leader", "attacker", "defender", *OWN_REACH)

VOCABULARY = Vocabulary(
    [
        *(WORDS[name] for name in (*_SHARED_WORDS, "gain", "attack", "health", "armor")),
        replace(WORDS["on_enter"], text="**When recruited:** {effects}"),
        replace(WORDS["defeat"], target="enemy_hero"),
        replace(WORDS["grant"], choices=("intercept", "ranged")),
        AbilityWord("intercept", Kind.MODIFIER, Takes.NOTHING, "**Intercept.**"),
        AbilityWord("ranged", Kind.MODIFIER, Takes.NOTHING, "**Ranged.**"),
        AbilityWord(
            "extra_actions", Kind.MODIFIER, Takes.AMOUNT, "You have {amount} more action{s} in this unit's wave."
        ),
        AbilityWord("revive", Kind.EFFECT, Takes.NOTHING, "Revive {target}.", target="corpse"),
        AbilityWord("clear", Kind.EFFECT, Takes.NOTHING, "Clear {target}.", target="corpse"),
    ],
    [
        *(TARGETS[name] for name in _SHARED_TARGETS),
        Target("enemy_hero", "an enemy hero", is_chosen=True),
        Target("damaged_enemy_hero", "a damaged enemy hero", is_chosen=True),
        Target("enemy_vanguard", "each Vanguard enemy"),
        Target("enemy_flank", "each Flank enemy"),
        Target("enemy_rear", "each Rear enemy"),
        Target("corpse", "one of your corpses", is_chosen=True),
        Target("corpses", "all your corpses"),
    ],
    {"attack": "attack", "health": "health", "currency": ("action", "actions")},
)

ORDER_WORDING = Vocabulary(
    VOCABULARY.words.values(), [*VOCABULARY.targets.values(), Target("allies", "each ally")], VOCABULARY.terms
)
"""An order is no unit, so there is no "other" ally."""

_CORPSES = ("corpse", "corpses")
_NEED_A_SLOT = ("self", "forerunner", "supporter", "adjacent_allies")
_ONLY_UNDER = {"attacker": "on_attacked", "defender": "on_attack"}
_MISSING_IN = {"vanguard": "forerunner", "rear": "supporter"}

_SAME_SUBJECT = re.compile(r"\b([A-Z][\w ]+) (has [^.]+)\. \1 (?:has )?")


def row_text(abilities: Sequence[Ability]) -> str:
    """Lasting abilities come first, so that none reads as part of a trigger, and two on one target share a sentence."""
    lasting = VOCABULARY.text([ability for ability in abilities if ability.kind is Kind.MODIFIER])
    triggers = VOCABULARY.text([ability for ability in abilities if ability.kind is Kind.TRIGGER])
    return " ".join(filter(None, [_SAME_SUBJECT.sub(r"\1 \2 and ", lasting), triggers]))


def fault(ability: Ability, band: str, trigger: str = "") -> str:
    """Why the rules could never run this ability in this band of a card, under this trigger; or nothing."""
    word, target = ability.word, ability.target
    if ability.kind is Kind.MODIFIER and target and target not in OWN_REACH and target not in ENEMY_REACH:
        return f'{word} cannot be given to "{target}". Use {listed([*OWN_REACH, *ENEMY_REACH], "or")}.'
    if word in ("revive", "clear") and target not in _CORPSES:
        return f'{word} works on corpses. Give "to: corpse" or "to: corpses".'
    if word not in ("revive", "clear") and target in _CORPSES:
        return f"{word} does nothing to a corpse. Only revive and clear do."
    if target in _ONLY_UNDER and trigger != _ONLY_UNDER[target]:
        return f"There is no {target} here. Use it under {_ONLY_UNDER[target]}."
    if band == "order" and target in _NEED_A_SLOT:
        return f'An order stands in no slot, so "{target}" means nothing here. Try "to: ally".'
    if target == _MISSING_IN.get(band):
        return f"A hero in the {band.title()} has no {target}."
    if word == "defeat" and (target.endswith("leader") or (band, target) == ("leader", "self")):
        return "Only a hero can be defeated, never a leader (PT-17). Use damage."
    if band == "leader" and word in ("on_enter", "on_death"):
        return f"A leader is never recruited, and its death ends the game, so {word} would never happen."
    if word == "gain" and trigger in ("on_death", "on_attacked"):
        return f"Actions can be gained only in your own turn, and {trigger} happens outside it."
    if trigger == "on_death" and (word == "revive" or target == "self"):
        return "A hero that has died can neither revive nor be affected. Take this out of on_death."
    return ""
