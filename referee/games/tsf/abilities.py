"""The ability words that TSF runs, and the text that they write."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.abilities import Ability, Vocabulary
from referee.core.vocabulary import FILTERS, TARGETS, WORDS, AbilityWord, Filter, Kind, Parts, Position, Takes, Target

TRAITS = {
    "flying": "Moves over other units.",
    "swift": "May move and act on the turn it is deployed.",
    "steadfast": "Cannot be pushed, Stunned or Rooted.",
    "regenerating": "Heals 1 damage in its owner's Cleanup.",
    "fleeting": "Dies in its owner's Cleanup.",
}
STATUSES = {
    "poisoned": "Takes 1 damage in its owner's Cleanup, until an ability heals it.",
    "burning": "Takes 2 damage in the next Cleanup. Then this ends.",
    "stunned": "Cannot move, act, strike or use abilities. Ends in its owner's Cleanup.",
    "rooted": "Cannot move. Ends in its owner's Cleanup.",
    "shielded": "Prevents the next damage that it would take. Then this ends.",
    "enraged": "Has +2 ATK. Ends in the next Cleanup.",
}


def _reaction(name: str, condition: str) -> AbilityWord:
    return AbilityWord(
        name, Kind.TRIGGER, Takes.EFFECTS, f"**Reaction{{cost}}, {condition}:** {{effects}}", takes_cost=True
    )


_WORDS = (
    WORDS["action"],
    replace(WORDS["any_time"], text="**Any time{cost}, once a turn:** {effects}"),
    replace(WORDS["any_time"], name="repeatable", text="**Any time{cost}, as often as you like:** {effects}"),
    _reaction("on_enter", "when {this} is deployed"),
    _reaction("on_death", "when {this} dies"),
    _reaction("on_attack", "after {this} attacks"),
    _reaction("on_attacked", "after {this} survives an attack"),
    _reaction("on_capture", "after {this} captures"),
    _reaction("on_turn_start", "as your turn starts"),
    _reaction("on_turn_end", "as your turn ends"),
    *(WORDS[name] for name in ("damage", "heal", "defeat", "draw", "opponent_discards", "gain")),
    AbilityWord(
        "status", Kind.EFFECT, Takes.CHOICE, "{target} becomes **{name}**.", target="unit", choices=tuple(STATUSES)
    ),
    AbilityWord("cleanse", Kind.EFFECT, Takes.NOTHING, "Remove every status from {target}.", target="unit"),
    AbilityWord(
        "push", Kind.EFFECT, Takes.AMOUNT, "Push {target} {amount} {distance} toward its own edge.", target="unit"
    ),
    AbilityWord("fetch", Kind.EFFECT, Takes.CARD, "Fetch **{name}** from your Side Deck."),
    AbilityWord("cancel", Kind.EFFECT, Takes.NOTHING, "Cancel the attack, ability or effect that this responds to."),
    *(WORDS[name] for name in ("attack", "health", "armor")),
    AbilityWord("speed", Kind.MODIFIER, Takes.CHANGE, "{target} has {change} Speed.", target="self"),
    replace(WORDS["grant"], choices=tuple(TRAITS)),
)
_SHARED_TARGETS = "self unit enemy ally allies enemies adjacent_allies adjacent_enemies attacker defender"
_TARGETS = (*(TARGETS[name] for name in _SHARED_TARGETS.split()), Target("leaders", "each of your leaders"))
_TERMS: dict[str, str | tuple[str, str]] = {
    "attack": "ATK",
    "health": "HP",
    "currency": ("resource", "resources"),
    "distance": ("hex", "hexes"),
    "this": "this",
}

_FILTERS = (
    *(FILTERS[name] for name in ("other", "adjacent", "damaged", "undamaged")),
    *(Filter(status, Position.BEFORE, status.title()) for status in STATUSES),
    *(FILTERS[name] for name in ("allied", "enemy", "unit", "leader")),
)

VOCABULARY = Vocabulary(_WORDS, _TARGETS, _TERMS, Parts(_FILTERS))
_ON_AN_ATTACHMENT = Vocabulary(_WORDS, _TARGETS, {**_TERMS, "this": "that unit"})
_ON_AN_EFFECT = Vocabulary(_WORDS, (*_TARGETS, Target("allies", "each ally")), _TERMS)


def ability_text(abilities: Sequence[Ability], is_unit: bool, attach: str = "") -> str:
    """A paragraph for what happens on activation, one for all that is Passive, and one for each trigger."""
    vocabulary = VOCABULARY if is_unit else _ON_AN_ATTACHMENT if attach else _ON_AN_EFFECT
    bearer = "that unit" if attach else ""

    def text_of(kind: Kind) -> str:
        return vocabulary.text([ability for ability in abilities if ability.kind is kind], bearer)

    paragraphs = [
        f"**Attach** to {TARGETS[attach].text}. {text_of(Kind.EFFECT)}".strip() if attach else text_of(Kind.EFFECT),
        (passive := text_of(Kind.MODIFIER)) and f"**Passive:** {passive}",
        *(vocabulary.text([ability], bearer) for ability in abilities if ability.kind is Kind.TRIGGER),
    ]
    return "\n".join(filter(None, paragraphs))
