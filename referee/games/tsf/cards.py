"""A TSF card's fields, read and checked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from referee.cards.fields import Fields
from referee.cards.model import Card, CardSet
from referee.cards.problems import Problems, nearest, quoted
from referee.cards.words import field_key, listed
from referee.cards.yamlfile import as_text
from referee.core.abilities import Ability, plain
from referee.core.vocabulary import Kind
from referee.games.tsf.abilities import TRAITS, VOCABULARY, ability_text

RANGES = {"melee": range(1, 2), "ranged": range(2, 3), "artillery": range(2, 4)}
EFFECT_SUBTYPES = ("slow", "permanent", "fast")
UNIQUE, SIDE_DECK, LEADER = "UNIQUE", "SIDE-DECK", "LEADER"
STATS = ("attack", "health", "speed")
ANY_TIME = ("any_time", "repeatable")
"""The triggers of an ability with no condition (TSF-24)."""
MAX_COPIES = 3
LEADERS = 2
"""How many each player has."""

_FIELDS = ("type", "subtype", "cost", *STATS, "traits", "keywords", "abilities", "attach", "code")
_NEED_A_UNIT = ("action", "on_death", "on_attack", "on_attacked", "on_capture")


@dataclass(frozen=True)
class Definition:
    name: str
    type: str
    """`leader`, `unit` or `effect`."""
    subtype: str
    cost: int
    attack: int
    health: int
    speed: int
    traits: tuple[str, ...]
    keywords: tuple[str, ...]
    abilities: tuple[Ability, ...]
    attach: str
    """Whom a Permanent effect is attached to: `ally`, `enemy`, `unit`, or nobody."""
    manual_text: str
    """What the players have to apply themselves (R-4)."""
    is_in_set: bool
    code: str = ""
    """Up to three characters that stand for a unit on its token and on the prompt's board."""
    is_unread: bool = False
    """Nobody has entered its abilities or its text (R-6)."""

    @property
    def is_manual(self) -> bool:
        return self.is_unread or bool(self.manual_text)

    @cached_property
    def is_leader(self) -> bool:
        return self.type == "leader"

    @cached_property
    def is_effect(self) -> bool:
        return self.type == "effect"

    @cached_property
    def is_side(self) -> bool:
        return SIDE_DECK in self.keywords

    @property
    def max_copies(self) -> int:
        return 1 if UNIQUE in self.keywords or self.is_leader else MAX_COPIES

    @cached_property
    def effects(self) -> tuple[Ability, ...]:
        """What happens when an effect card is activated."""
        return tuple(ability for ability in self.abilities if ability.kind is Kind.EFFECT)

    @cached_property
    def choice(self) -> Ability | None:
        """What the target of an effect card has to be."""
        return Ability("attach", Kind.EFFECT, target=self.attach) if self.attach else VOCABULARY.chosen(self.effects)

    @property
    def range_text(self) -> str:
        return "–".join(map(str, RANGES.get(self.subtype, ())))

    @property
    def ability_text(self) -> str:
        return ability_text(self.abilities, not self.is_effect, self.attach)

    @property
    def plain_text(self) -> str:
        return " ".join(f"{plain(self.ability_text)} {self.manual_text}".split())


def definitions(cards: CardSet) -> dict[str, Definition]:
    """By name, the cards of a set that has been checked."""
    return read_definitions(cards, Problems())


def read_definitions(cards: CardSet, problems: Problems) -> dict[str, Definition]:
    found = {card.name: _read(card, cards, Fields(card.fields, problems, card.name)) for card in cards}
    codes: dict[str, str] = {}
    for card in cards:
        definition = found[card.name]
        if definition.code and codes.setdefault(definition.code, card.name) != card.name:
            problems.error(card.place("code"), f"{codes[definition.code]} has the same code. Give each unit its own.")
        for trigger, ability in _each_ability(definition):
            if fault := _fault(definition, trigger, ability) or _fetch_fault(ability, found):
                problems.error(ability.place, fault)
    for name, definition in found.items():
        if not definition.code and not definition.is_effect:
            code = next(code for code in _codes_for(name, len(codes)) if code not in codes)
            codes[code], found[name] = name, replace(definition, code=code)
    return found


def _read(card: Card, cards: CardSet, fields: Fields) -> Definition:
    for key in fields.data:
        if key not in _FIELDS and (meant := nearest(key, (name for name in _FIELDS if name not in fields), 0.8)):
            report = fields.problems.error if meant == "abilities" else fields.problems.warn
            report(fields.place(key), f'The referee does not read this field. Did you mean "{meant}"?')
    keywords = _read_keywords(fields)
    kind = fields.choice("type", ("unit", "leader", "effect"))
    kind = "leader" if kind == "unit" and LEADER in keywords else kind
    has_stats = kind in ("unit", "leader")
    subtype = fields.choice("subtype", RANGES if has_stats else EFFECT_SUBTYPES) if kind else ""
    attack = health = speed = 0
    if has_stats:
        attack = fields.integer("attack", high=99)
        health = fields.integer("health", low=1, high=99)
        speed = fields.integer("speed", high=99)
    traits, other_traits = _read_traits(fields)
    if kind == "effect" and traits:
        fields.error("traits", "Only a unit has traits. To give one to a unit, use the ability grant.")
    attach = fields.choice("attach", ("ally", "enemy", "unit"), "")
    if attach and subtype and subtype != "permanent":
        fields.error("attach", "Only a Permanent effect can be attached to a unit.")
    code = fields.text("code").upper()
    if code and not (len(code) <= 3 and code.isalnum()):
        fields.error("code", f"A code is one to three letters or digits, and this is {quoted(code)}.")
    return Definition(
        card.name,
        kind,
        subtype,
        cost=fields.integer("cost", None if kind in ("unit", "effect") else 0, high=99),
        attack=attack,
        health=health,
        speed=speed,
        traits=traits,
        keywords=keywords,
        abilities=VOCABULARY.read(fields, "abilities", cards),
        attach=attach,
        manual_text=" ".join([*(f"{trait.title()}." for trait in other_traits), card.text]).strip(),
        is_in_set=card.count > 0,
        code=code,
        is_unread="abilities" in card.unknown,
    )


def _words(fields: Fields, key: str) -> Iterator[str]:
    for entry in fields.items(key):
        if isinstance(entry, dict | list):
            fields.error(key, f"Expected a list of words, found {quoted(entry)} in it.")
        else:
            yield from filter(None, (word.strip() for word in as_text(entry).split(";")))


def _read_keywords(fields: Fields) -> tuple[str, ...]:
    keywords = []
    for word in _words(fields, "keywords"):
        keyword = SIDE_DECK if field_key(word) in ("side_deck", "sidedeck") else word.upper()
        if (meant := nearest(keyword, (UNIQUE, SIDE_DECK, LEADER), 0.8)) and meant != keyword:
            fields.problems.warn(fields.place("keywords"), f'{quoted(word)} is only a tag. Did you mean "{meant}"?')
        keywords.append(keyword)
    return tuple(dict.fromkeys(keywords))


def _read_traits(fields: Fields) -> tuple[tuple[str, ...], list[str]]:
    """All of them, and those that the referee has no rule for."""
    traits = tuple(dict.fromkeys(word.casefold() for word in _words(fields, "traits")))
    others = [trait for trait in traits if trait not in TRAITS]
    for trait in others:
        if meant := nearest(trait, TRAITS, 0.75):
            fields.error("traits", f'{quoted(trait)} is not a trait. Did you mean "{meant}"?')
        elif meant := nearest(trait, (UNIQUE, SIDE_DECK, LEADER), 0.8):
            fields.error("traits", f"{meant} is a keyword. Put it under keywords.")
        else:
            message = f"The players will have to apply {quoted(trait)} themselves. The referee runs {listed(TRAITS)}."
            fields.problems.warn(fields.place("traits"), message)
    return traits, others


def _each_ability(card: Definition) -> Iterator[tuple[Ability | None, Ability]]:
    for ability in card.abilities if card.subtype else ():
        yield None, ability
        yield from ((ability, effect) for effect in ability.effects)


def _fault(card: Definition, trigger: Ability | None, ability: Ability) -> str | None:
    """Why the rules would never run this ability where it stands."""
    word, stays = ability.word, card.subtype not in ("slow", "fast")
    if not trigger and ability.kind is Kind.EFFECT and not card.is_effect:
        return f"On a unit, {word} needs a trigger that says when, as in {{action: [{word}…]}}."
    if ability.kind is not Kind.EFFECT and not stays:
        return f"A {card.subtype.title()} effect is discarded at once, so {word} would never apply. Make it permanent."
    if word in _NEED_A_UNIT and card.is_effect and not card.attach:
        return f'{word} needs a unit. Add "attach: ally" to this effect.'
    if word in ("action", *ANY_TIME) and card.attach not in ("", "ally"):
        return f'Only a unit\'s owner could use {word}. Make this "attach: ally".'
    if word == "on_enter" and card.type != "unit":
        advice = " List the effects alone: they happen on activation." if card.is_effect else ""
        return f"Only a unit is deployed.{advice}"
    if word == "cancel" and (trigger.word not in ANY_TIME if trigger else card.subtype != "fast"):
        return "cancel works only in a response: on a Fast effect, or under any_time."
    return _target_fault(card, trigger, ability)


def _target_fault(card: Definition, trigger: Ability | None, ability: Ability) -> str | None:
    target, when = ability.target, trigger.word if trigger else ""
    is_chosen = VOCABULARY.is_chosen(ability)
    if card.is_effect and not card.attach:
        if ability.within:
            return "An effect that is not attached stands on no hex, so there is nothing to measure within from."
        if target in ("self", "adjacent_allies", "adjacent_enemies") or ability.to.has("adjacent"):
            return f'This effect is on no unit, so "{target}" is nobody. Give another "to", or add "attach: ally".'
    if card.attach and not trigger and is_chosen:
        return 'The player already chooses the unit to attach this to. Use "to: self" for that unit.'
    for role, needed in (("attacker", "on_attacked"), ("defender", "on_attack")):
        if target == role and when != needed:
            return f'"{role}" means someone only under {needed}.'
    if target == "self" and when == "on_death":
        return 'The unit is gone by then, so "self" is nobody.'
    if is_chosen and ability.to.has("enemy") and ability.to.has("leader"):
        return 'An enemy\'s leader cannot be chosen. Give "to: each enemy leader".'
    is_wide = is_chosen or ability.to.filters or target in ("allies", "enemies", "leaders")
    if ability.within and (not is_wide or ability.to.has("adjacent")):
        return f'within cannot narrow "{target}". Take it out.'
    first = VOCABULARY.chosen(trigger.effects) if trigger else None
    if first and is_chosen and ability.within not in (0, first.within):
        return "These effects share one chosen unit, so give within on the first of them."
    return None


def _fetch_fault(ability: Ability, cards: dict[str, Definition]) -> str | None:
    if ability.word == "fetch" and not cards[ability.name].is_side:
        return f"{ability.name} cannot be in a Side Deck. Give it the keyword {SIDE_DECK}."
    return None


def _codes_for(name: str, taken: int) -> Iterator[str]:
    words = ["".join(filter(str.isalnum, word)) for word in name.upper().split()]
    letters = "".join(words) or "X"
    yield letters[:3]
    yield from (letters[:2] + letter for letter in (words[-1] if words else "") + letters[3:])
    yield from (f"{letters[0]}{number}" for number in range(2, 100))
    yield from (str(number) for number in range(taken, 2 * taken + 1))
