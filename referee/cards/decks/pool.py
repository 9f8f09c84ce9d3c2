"""Whether the fields, values and names that a rule or a search mentions are really in the set."""

import re
from functools import cached_property

from referee.cards.decks.values import label_key, labels_of, number_in, value_of
from referee.cards.model import CardSet
from referee.cards.problems import Place, Problems, nearest, quoted, suggest
from referee.cards.words import listed

_MAX_COMPARED = 2_000


class Pool:
    def __init__(self, cards: CardSet, problems: Problems | None) -> None:
        """Without `problems` nothing is checked. Nor is it in a partial set, whose other cards are not known."""
        self.cards, self.problems = cards, None if cards.is_partial else problems
        self._labels: dict[str, dict[str, str]] = {}
        self._checked_for_numbers: set[str] = set()

    @cached_property
    def fields(self) -> set[str]:
        return set(self.cards.columns).union(*(card.fields for card in self.cards))

    def has(self, name: object) -> bool:
        return isinstance(name, str) and self.cards.find(name) is not None

    def name(self, written: str, place: Place) -> str:
        """The set's own spelling."""
        spellings = self.cards.spellings
        if card := self.cards.find(written) or self.cards.find(spellings.meant(written) or ""):
            return card.name
        if self.problems:
            hint = spellings.suggest(written)
            comma = " Quote a name that holds a comma." if "," in hint and written in hint else ""
            self.problems.error(place, f"{quoted(written)} is not a card in this set.{hint}{comma}")
        return written

    def check_field(self, field: str, place: Place) -> bool:
        if not self.problems or field in self.fields or ("." in field and self.labels(field)):
            return True
        known = sorted(self.fields)[:_MAX_COMPARED]
        hint = suggest(field, known) or f" The fields are {listed(known[:30])}."
        self.problems.error(place, f"No card has the field {quoted(field)}.{hint}")
        return False

    def check_value(self, field: str, value: str, place: Place) -> None:
        """A misspelling is an error. Any other value may be that of a card that is not designed yet."""
        if not self.problems or label_key(value) in (known := self.labels(field)) or label_key(value) == "false":
            return
        if "," in value and any(label_key(str(value_of(card, field))) == label_key(value) for card in self.cards):
            return
        others = list(known.values())[:_MAX_COMPARED]
        message = f"No card has {quoted(value)} for {field}."
        if re.fullmatch(r"[<>]=? ?[0-9.]+|[0-9]+(\+| ?- ?[0-9]+)", value):
            self.problems.error(place, f"{message} For a range, write {{min: 1, max: 3}}, or in a search {field}<=3.")
        elif number_in(value) is None and (meant := nearest(value, others, 0.75)):
            self.problems.error(place, f'{message} Did you mean "{meant}"?')
        else:
            shown = [*map(quoted, others[:12]), *(["more"] if len(others) > 12 else [])]
            self.problems.warn(place, message + (f" They have {listed(shown)}." if shown else ""))

    def check_numbers(self, field: str, place: Place, outcome: str) -> None:
        if not self.problems or field in self._checked_for_numbers:
            return
        self._checked_for_numbers.add(field)
        given = [(card, value) for card in self.cards if (value := value_of(card, field)) not in (None, "")]
        others = [(card, value) for card, value in given if type(value) is not int and number_in(value) is None]
        if others and len(others) == len(given):
            self.problems.error(place, f"This needs numbers, and {field} holds values such as {quoted(given[0][1])}.")
        elif others:
            card, value = others[0]
            self.problems.warn(place, f"{card.name} has {quoted(value)} for {field}, which is not a number. {outcome}")

    def labels(self, field: str) -> dict[str, str]:
        if field not in self._labels:
            # Few values differ, and each is split only once.
            examples = {repr(value_of(card, field)): card for card in self.cards}
            self._labels[field] = {
                key: text for card in examples.values() for key, text in labels_of(card, field).items()
            }
        return self._labels[field]
