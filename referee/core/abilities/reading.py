"""Abilities from a card file. What a game cannot run is an error here, and never a surprise in play."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from referee.cards.fields import Fields
from referee.cards.model import CardSet
from referee.cards.problems import quoted, suggest
from referee.cards.words import field_key, listed
from referee.cards.yamlfile import Map, as_text
from referee.core.abilities.model import NOBODY, Ability, Proviso
from referee.core.abilities.phrases import BadPhrase, read_phrase
from referee.core.abilities.wording import Wording
from referee.core.vocabulary import ALL, AbilityWord, Kind, Takes, Target

MAX_ABILITIES = 20
MAX_DEPTH = 2
"""A trigger's effect may be a trigger with `until`, whose own effects go no deeper."""

_DETAILS = ("to", "within", "cost", "split", "per", "if", "unless", "against", "of", "until")


class Vocabulary(Wording):
    """What one game's abilities may say. `within` is allowed if there is a `distance` term."""

    def read(
        self, fields: Fields, key: str, cards: CardSet, kinds: Collection[Kind] = tuple(Kind), depth: int = 0
    ) -> tuple[Ability, ...]:
        """The abilities under `key`, which must be of these `kinds`. Bad ones are reported and left out."""
        fields.wants(key, "abilities", (self, kinds))
        entries = fields.items(key)
        if len(entries) > MAX_ABILITIES:
            fields.error(key, f"There are {len(entries)} abilities here, and the limit is {MAX_ABILITIES}.")
            return ()
        found: list[Ability] = []
        choices: list[str] = []
        for entry, place in entries.placed():
            data = entry if isinstance(entry, dict) else Map({as_text(entry): None}, place.file, place.line)
            details = Fields(data, fields.problems, fields.card, f"{fields.prefix}{key}.")
            if ability := self._read_one(details, cards, kinds, depth):
                if ability.kind is Kind.EFFECT and ability.to.is_chosen:
                    is_repeated = choices[-1:] == [ability.target] and not ability.is_split
                    ability = replace(ability, repeats_choice=is_repeated and not self.words[ability.word].takes_group)
                    choices.append(ability.target)
                found.append(ability)
        if len(set(choices)) > 1 and not self.parts.asks:
            fields.error(key, 'These effects share one chosen unit, so give them all the same "to".')
        return tuple(found)

    def details_of(self, word: AbilityWord) -> list[str]:
        """The keys that may stand beside a word."""
        parts = self.parts
        allowed = {
            "to": word.target,
            "within": word.target and "distance" in self.terms,
            "cost": word.takes_cost,
            "split": word.text_for_split and parts.asks,
            "per": parts.counts and word.takes in (Takes.AMOUNT, Takes.CHANGE),
            "if": parts.conditions and not word.is_activated,
            "unless": parts.conditions and not word.is_activated,
            "against": parts.conditions and word.against,
            "of": word.text_for_others,
            "until": parts.durations and word.kind is not Kind.EFFECT and not word.is_activated,
        }
        return [detail for detail in _DETAILS if allowed[detail]]

    def counts_of(self, word: AbilityWord) -> list[str]:
        """The words that may stand for its amount."""
        return [*self.parts.counts, *([ALL] if self.parts.counts and word.text_for_all else [])]

    def _read_one(self, fields: Fields, cards: CardSet, kinds: Collection[Kind], depth: int) -> Ability | None:
        word = self._word(fields, kinds, depth)
        if word is None:
            return None
        allowed = self.details_of(word)
        fields.check_keys([word.name, *allowed])
        for key in [key for key in fields.data if key != word.name and key not in allowed]:
            del fields.data[key]
        to = self._target_at(fields, "to") or self.targets.get(word.target, NOBODY)
        ability = Ability(
            word.name,
            Kind.EFFECT if "until" in fields else word.kind,
            target=to.name,
            within=fields.integer("within", 0, low=1, high=99),
            cost=fields.integer("cost", 0, high=99),
            place=fields.place(word.name),
            to=to,
            per=self._kind_at(fields, "per"),
            is_split=fields.flag("split"),
            provisos=tuple(self._provisos(fields, word)),
            against=self._kind_at(fields, "against"),
            of=self._kind_at(fields, "of"),
            until=fields.choice("until", self.parts.durations, ""),
        )
        if ability.kind is Kind.MODIFIER and to.is_chosen:
            message = f'{word.name} always holds, so nobody chooses its target. Give a "to" that needs no choice.'
            fields.error("to", message)
        elif (to.most > 1 or to.is_optional) and not self.parts.asks:
            fields.error("to", 'In this game an ability chooses exactly one unit. Give one, or "each".')
        elif ability.is_split and to.most == 1:
            fields.error("split", 'A split needs several targets. Give a "to" such as "any number of enemies".')
        return self._with_value(ability, word, fields, cards, depth)

    def _word(self, fields: Fields, kinds: Collection[Kind], depth: int) -> AbilityWord | None:
        keys = [key for key in fields.data if key not in _DETAILS]
        name = next((key for key in keys if key in self.words), keys[0] if keys else "")
        word = self.words.get(name)
        may_last = bool(word and "until" in self.details_of(word) and Kind.EFFECT in kinds)
        if word and may_last and word.kind is Kind.TRIGGER and depth >= MAX_DEPTH:
            fields.error(None, f"Triggers are nested too deeply here: the limit is {MAX_DEPTH}.")
            return None
        if word is None or not (word.kind in kinds or (may_last and "until" in fields)):
            fitting = [each.name for each in self.words.values() if each.kind in kinds]
            fault, hint = ("cannot be used here", "") if word else ("is not an ability", suggest(name, fitting))
            hint = f' To make it last, add "until: {next(iter(self.parts.durations))}".' if may_last else hint
            fields.error(None, f"{quoted(name)} {fault}.{hint or ' Use ' + listed(fitting, 'or') + '.'}")
            return None
        if "until" in fields and "until" in self.details_of(word) and not may_last:
            fields.error("until", f"With until, {name} is an effect, so it needs a trigger that says when it starts.")
            return None
        for other in keys:
            if other != name and other in self.words:
                fields.error(other, f"{name} and {other} are two abilities. Make each its own item of the list.")
                del fields.data[other]
        return word

    def _target_at(self, fields: Fields, key: str) -> Target | None:
        if key not in fields:
            return None
        if not self.parts.filters:
            return self.targets.get(fields.choice(key, self.targets, ""))
        return self._phrase(fields, key, written) if (written := fields.text(key)) else None

    def _phrase(self, fields: Fields, key: str, written: str, names: Iterable[str] = ()) -> Target | None:
        try:
            return self.targets.get(field_key(written)) or read_phrase(
                written, self.parts.filters, [*(names or self.targets)]
            )
        except BadPhrase as fault:
            fields.error(key, str(fault))
            return None

    def _kind_at(self, fields: Fields, key: str) -> Target | None:
        return self._as_kind(fields, key, self._target_at(fields, key))

    def _as_kind(self, fields: Fields, key: str, target: Target | None) -> Target | None:
        """A target that only describes units, so that no number and no choice belongs in it."""
        choosing = [each for each in self.parts.filters if each.is_choice]
        if target and (target.most > 1 or target.is_optional or any(target.has(each.name) for each in choosing)):
            fields.error(key, f'Nothing is chosen under "{key}". Only describe the units, as in "enemy hero".')
        return target

    def _provisos(self, fields: Fields, word: AbilityWord) -> Iterator[Proviso]:
        for key in ("if", "unless"):
            for written in map(as_text, fields.items(key)):
                if condition := self.conditions.get(field_key(written)):
                    if condition.is_of_attack and not word.against:
                        fields.error(key, f'"{condition.name}" is a kind of attack, and {word.name} is about none.')
                    yield Proviso(condition.name, key == "if")
                elif units := self._as_kind(fields, key, self._phrase(fields, key, written, self.conditions)):
                    yield Proviso("", key == "if", units)

    def _with_value(
        self, ability: Ability, word: AbilityWord, fields: Fields, cards: CardSet, depth: int
    ) -> Ability | None:
        key = word.name
        match word.takes:
            case Takes.NOTHING:
                if fields.get(key) not in (None, True):
                    fields.error(key, f"{key} takes no value. Write the word alone.")
                return ability
            case Takes.AMOUNT | Takes.CHANGE:
                if self.parts.counts and as_text(fields.get(key))[:1].isalpha():
                    return self._with_count(ability, word, fields)
                low = 1 if word.takes is Takes.AMOUNT else -99
                return replace(ability, amount=fields.integer(key, low=low, high=99))
            case Takes.CHOICE:
                return replace(ability, name=choice) if (choice := fields.choice(key, word.choices)) else None
            case Takes.CARD:
                written = fields.text(key, default=None)
                card = cards.find(written) if written else None
                if written and not card:
                    hint = suggest(written, (card.name for card in cards))
                    fields.error(key, f"No card in this set is named {quoted(written)}.{hint}")
                return replace(ability, name=card.name) if card else None
            case Takes.EFFECTS:
                if not fields.items(key):
                    fields.missing(key, "a list of effects")
                effects = self.read(fields, key, cards, [Kind.EFFECT], depth + 1)
                if not (word.is_activated or self.parts.asks) and self.chosen(effects):
                    fields.error(key, f'{key} happens by itself. Give its effects a "to" that needs no choice.')
                return replace(ability, effects=effects)

    def _with_count(self, ability: Ability, word: AbilityWord, fields: Fields) -> Ability | None:
        count = fields.choice(word.name, self.counts_of(word))
        if count and ability.per:
            fields.error("per", f"per multiplies a number, and {count} is none. Give a number.")
        if count == ALL and ability.is_split:
            fields.error("split", "A split needs an amount to divide. Give a number.")
        return replace(ability, count=count) if count else None

    def is_chosen(self, ability: Ability) -> bool:
        return self.target_of(ability).is_chosen

    def chosen(self, effects: Iterable[Ability]) -> Ability | None:
        """The first of these effects whose target the player has to name."""
        return next((effect for effect in effects if self.is_chosen(effect)), None)
