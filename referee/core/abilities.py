"""Abilities as data: read from a card file, written out as card text, and run by a game.

An ability is a bare word (`intercept`), or a word with its value and details (`{damage: 2, to: enemy, within: 3}`).
A trigger's value is a list of effects (`{action: [{heal: 2}], cost: 1}`).
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from referee.cards.fields import Fields
from referee.cards.model import CardSet
from referee.cards.problems import NOWHERE, Place, quoted, suggest
from referee.cards.words import field_key, listed
from referee.cards.yamlfile import Map, as_text
from referee.core.vocabulary import AbilityWord, Kind, Takes, Target

MAX_ABILITIES = 20
_DETAILS = ("to", "within", "cost")


@dataclass(frozen=True, slots=True)
class Ability:
    word: str
    kind: Kind
    amount: int = 0
    name: str = ""
    """A card's name, or the choice that was made."""
    target: str = ""
    within: int = 0
    """How far away the target may be; 0 is anywhere."""
    cost: int = 0
    effects: tuple["Ability", ...] = ()
    place: Place = field(default=NOWHERE, compare=False)


class Vocabulary:
    """The words and targets of one game. `terms` fill the words' texts; a pair is a singular and a plural.

    `within` is allowed if there is a `distance` term.
    """

    def __init__(
        self,
        words: Iterable[AbilityWord],
        targets: Iterable[Target] = (),
        terms: Mapping[str, str | tuple[str, str]] | None = None,
    ) -> None:
        self.words = {word.name: word for word in words}
        self.targets = {target.name: target for target in targets}
        self.terms = terms or {}

    def read(
        self, fields: Fields, key: str, cards: CardSet, kinds: Collection[Kind] = tuple(Kind)
    ) -> tuple[Ability, ...]:
        """The abilities under `key`, which must be of these `kinds`. Bad ones are reported and left out."""
        fields.wants(key, "abilities", (self, kinds))
        entries = fields.items(key)
        if len(entries) > MAX_ABILITIES:
            fields.error(key, f"There are {len(entries)} abilities here, and the limit is {MAX_ABILITIES}.")
            return ()
        found = []
        for entry, place in entries.placed():
            data = entry if isinstance(entry, dict) else Map({as_text(entry): None}, place.file, place.line)
            ability = self._read_one(Fields(data, fields.problems, fields.card, f"{fields.prefix}{key}."), cards, kinds)
            found += [ability] if ability else []
        if len({ability.target for ability in found if ability.kind is Kind.EFFECT and self.is_chosen(ability)}) > 1:
            fields.error(key, 'These effects share one chosen unit, so give them all the same "to".')
        return tuple(found)

    def _read_one(self, fields: Fields, cards: CardSet, kinds: Collection[Kind]) -> Ability | None:
        fitting = [word.name for word in self.words.values() if word.kind in kinds]
        keys = [key for key in fields.data if key not in _DETAILS]
        name = next((key for key in keys if key in self.words), keys[0] if keys else "")
        if name not in fitting:
            fault = "cannot be used here" if name in self.words else "is not an ability"
            hint = suggest(name, fitting) if name not in self.words else ""
            fields.error(None, f"{quoted(name)} {fault}.{hint or ' Use ' + listed(fitting, 'or') + '.'}")
            return None
        word = self.words[name]
        allowed = {"to": word.target, "within": word.target and "distance" in self.terms, "cost": word.takes_cost}
        for other in keys:
            if other != name and other in self.words:
                fields.error(other, f"{name} and {other} are two abilities. Make each its own item of the list.")
                del fields.data[other]
        fields.check_keys([name, *(detail for detail in _DETAILS if allowed[detail])])
        ability = Ability(
            name,
            word.kind,
            target=fields.choice("to", self.targets, word.target) if word.target else "",
            within=fields.integer("within", 0, low=1, high=99),
            cost=fields.integer("cost", 0, high=99),
            place=fields.place(name),
        )
        if word.kind is Kind.MODIFIER and self.is_chosen(ability):
            fields.error("to", f'{name} always holds, so nobody chooses its target. Give a "to" that needs no choice.')
        return self._with_value(ability, word, fields, cards)

    def _with_value(self, ability: Ability, word: AbilityWord, fields: Fields, cards: CardSet) -> Ability | None:
        key = word.name
        match word.takes:
            case Takes.NOTHING:
                if fields.get(key) not in (None, True):
                    fields.error(key, f"{key} takes no value. Write the word alone.")
                return ability
            case Takes.AMOUNT | Takes.CHANGE:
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
                effects = self.read(fields, key, cards, [Kind.EFFECT])
                if not word.is_activated and self.chosen(effects):
                    fields.error(key, f'{key} happens by itself. Give its effects a "to" that needs no choice.')
                return replace(ability, effects=effects)

    def is_chosen(self, ability: Ability) -> bool:
        return ability.target in self.targets and self.targets[ability.target].is_chosen

    def chosen(self, effects: Iterable[Ability]) -> Ability | None:
        """The first of these effects whose target the player has to name."""
        return next((effect for effect in effects if self.is_chosen(effect)), None)

    def text(self, abilities: Sequence[Ability], self_text: str = "") -> str:
        """Card text, with **bold** marks. `self_text` renames the target `self`, as for an attached effect."""
        first_choice = self.chosen(abilities)
        return " ".join(self._sentence(ability, ability is not first_choice, self_text) for ability in abilities)

    def _sentence(self, ability: Ability, follows_choice: bool, self_text: str) -> str:
        word, amount = self.words[ability.word], ability.amount
        values: dict[str, Any] = {name: _term(term, amount) for name, term in self.terms.items()}
        target = self.targets[ability.target].text if ability.target in self.targets else ""
        if ability.within:
            target += f" within {ability.within} {_term(self.terms.get('distance', ''), ability.within)}"
        if follows_choice and self.is_chosen(ability):
            target = "it"
        sentence = word.text.format(
            amount=amount,
            change=f"{amount:+}".replace("-", "−"),
            s="" if amount == 1 else "s",
            name=ability.name if word.takes is Takes.CARD else field_key(ability.name).replace("_", " ").title(),
            target=self_text if self_text and ability.target == "self" else target,
            cost=f" ({ability.cost})" if ability.cost else "",
            effects=self.text(ability.effects, self_text),
            **values,
        )
        return sentence[:1].upper() + sentence[1:]


def _term(term: str | tuple[str, str], amount: int) -> str:
    return term if isinstance(term, str) else term[abs(amount) != 1]


def plain(text: str) -> str:
    """Card text without its bold marks, for a terminal."""
    return text.replace("**", "")


Unit = TypeVar("Unit")


class Scene(ABC, Generic[Unit]):
    """Where effects happen. A game's subclass has a method for each effect word in its vocabulary.

    One with a target is called as `damage(unit, effect)`, once for each unit; one without, as `draw(effect)`.
    """

    @abstractmethod
    def units(self, effect: Ability) -> Iterable[Unit]:
        """The units that the effect's target stands for, here and now."""

    def run(self, effects: Iterable[Ability]) -> None:
        for effect in effects:
            perform = getattr(self, effect.word)
            if effect.target:
                for unit in list(self.units(effect)):
                    perform(unit, effect)
            else:
                perform(effect)
