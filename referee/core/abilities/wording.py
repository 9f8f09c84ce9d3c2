"""Abilities as card text, with **bold** marks."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from referee.cards.words import field_key
from referee.core.abilities.model import Ability, Proviso
from referee.core.abilities.phrases import with_article
from referee.core.vocabulary import ALL, THAT_MUCH, AbilityWord, Kind, Parts, Takes, Target

_NO_PARTS = Parts()


class Wording:
    """The words and targets of one game. `terms` fill the words' texts; a pair is a singular and a plural."""

    def __init__(
        self,
        words: Iterable[AbilityWord],
        targets: Iterable[Target] = (),
        terms: Mapping[str, str | tuple[str, str]] | None = None,
        parts: Parts = _NO_PARTS,
    ) -> None:
        self.words = {word.name: word for word in words}
        self.targets = {target.name: target for target in targets}
        self.terms, self.parts = terms or {}, parts
        self.conditions = {condition.name: condition for condition in parts.conditions}

    def target_of(self, ability: Ability) -> Target:
        return self.targets.get(ability.target, ability.to)

    def text(self, abilities: Sequence[Ability], self_text: str = "") -> str:
        """`self_text` renames the target `self`, as for an attached effect."""
        return " ".join(_capital(self._sentence(ability, self_text)) for ability in abilities)

    def _sentence(self, ability: Ability, self_text: str) -> str:
        word = self.words[ability.word]
        template = word.text_for_all if ability.count == ALL else word.text_for_split if ability.is_split else word.text
        values = self._values(ability, word, self_text)
        tests = " and ".join(self._tests(ability.provisos, of_attack=False))
        attack = "".join(f" {text}" for text in self._tests(ability.provisos, of_attack=True))
        attack += f" {word.against} {_any_one(ability.against)}" if ability.against else ""
        until = self.parts.durations.get(ability.until, "")
        if word.kind is Kind.TRIGGER:
            label, colon, effects = template.partition(":**")
            label = f"**{word.text_for_others}" if ability.of else label
            label = f"**{_capital(until)}, {label[2].lower()}{label[3:]}" if until else label
            return f"{label}{attack}{tests and ', if ' + tests}{colon}{effects}".format(**values)
        sentence = template.format(**values)
        ending = f" for each {_any_one(ability.per, '')}" if ability.per else ""
        ending += f"{attack}{until and ' ' + until}"
        if values["amount"] == "X":
            ending += f", where X is {self.parts.counts[ability.count]}"
        sentence = f"{sentence.removesuffix('.')}{ending}." if ending else sentence
        return f"If {tests}, {sentence[0].lower()}{sentence[1:]}" if tests else sentence

    def _values(self, ability: Ability, word: AbilityWord, self_text: str) -> dict[str, Any]:
        number = 2 if ability.count else ability.amount
        amount, change = str(number), f"{number:+}".replace("-", "−")
        if ability.count == THAT_MUCH and not ability.until:
            amount = "that many" if "{s}" in word.text or "{currency}" in word.text else "that much"
        elif ability.count and ability.count != ALL:
            amount, change = "X", "+X"
        return {
            **{name: _term(term, number) for name, term in self.terms.items()},
            "amount": amount,
            "change": change,
            "s": "" if number == 1 else "s",
            "name": ability.name if word.takes is Takes.CARD else field_key(ability.name).replace("_", " ").title(),
            "choice": dict(zip(word.choices, word.choice_texts, strict=False)).get(ability.name, ability.name),
            "target": self_text if self_text and ability.target == "self" else self._target(ability, word),
            "of": _any_one(ability.of) if ability.of else "",
            "cost": f" ({ability.cost})" if ability.cost else "",
            "effects": self.text(ability.effects, self_text),
        }

    def _target(self, ability: Ability, word: AbilityWord) -> str:
        target = self.target_of(ability)
        if ability.repeats_choice:
            return "each of them" if target.most > 1 or target.is_area else "it"
        text = target.text
        if target.most > 1 and not (word.takes_group or ability.is_split):
            text = f"each of {text}"
        if ability.within:
            text += f" within {ability.within} {_term(self.terms.get('distance', ''), ability.within)}"
        return text

    def _tests(self, provisos: Iterable[Proviso], of_attack: bool) -> Iterable[str]:
        for name, is_wanted, units in provisos:
            if condition := self.conditions.get(name):
                if condition.is_of_attack == of_attack:
                    yield condition.text if is_wanted else condition.opposite
            elif not of_attack:
                kind = _any_one(units, "")
                yield f"there is {with_article(kind) if is_wanted else 'no ' + kind}"


def _any_one(target: Target, article: str | None = None) -> str:
    """A target as one of its kind: "an enemy" for "each enemy", or with another `article`."""
    rest = re.sub(r"^(each|an?|the|your|all your|one of your) |^an(?=other )", "", target.text)
    rest = {"corpses": "allied corpse", "leader": "allied leader"}.get(rest, rest) if "your" in target.text else rest
    if article is not None:
        return article + rest
    return with_article(rest) if target.text.startswith(("each ", "all ", "one of ")) else target.text


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _term(term: str | tuple[str, str], amount: int) -> str:
    return term if isinstance(term, str) else term[abs(amount) != 1]


def plain(text: str) -> str:
    """Card text without its bold marks, for a terminal."""
    return text.replace("**", "")
