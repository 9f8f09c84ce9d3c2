"""Whether the fields, values and names that a rule or a search mentions are really in the set."""

import re
from collections.abc import Collection
from functools import cached_property

from referee.cards.decks.values import TICKS, label_key, labels_of, number_in, value_of, whole_label
from referee.cards.model import TEXT_KEYS, CardSet
from referee.cards.problems import Place, Problems, nearest, quoted, suggest
from referee.cards.words import listed

_MAX_COMPARED = 2_000
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{2}0")
_JOINT = re.compile(r" ?[&+] ?| and | or | ")


class Pool:
    def __init__(self, cards: CardSet, problems: Problems | None) -> None:
        """Without `problems` nothing is checked. Nor is it in a partial set, whose other cards are not known."""
        self.cards, self.problems = cards, None if cards.is_partial else problems
        self._labels: dict[str, dict[str, str]] = {}
        self._wholes: dict[str, set[str]] = {}
        self._joined: dict[str, dict[str, list[str]]] = {}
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
        if not self.problems or (key := label_key(value)) == "false":
            return
        known = self.labels(field)
        if any(each in known for each in (key, *TICKS.get(key, ()))) or key in self._wholes[field]:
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

    def check_joined(self, field: str, named: Collection[str], place: Place) -> None:
        """`Red & Green` is one value, which a rule about red would pass over. `named` are those that it spells out."""
        if not self.problems or field in TEXT_KEYS:
            return
        if field not in self._joined:
            known = self.labels(field)
            pieces = {key: [label_key(piece) for piece in _JOINT.split(text)] for key, text in known.items()}
            self._joined[field] = {key: own for key, own in pieces.items() if own[1:] and set(own) <= known.keys()}
        for key, own in self._joined[field].items():
            if key not in named and (not named or any(piece in named for piece in own)):
                message = f"{quoted(self.labels(field)[key])} is read as one value for {field}."
                self.problems.warn(place, f"{message} If it is several, put commas between them on the card.")
                return

    def check_numbers(self, field: str, place: Place, outcome: str) -> None:
        if not self.problems or field in self._checked_for_numbers:
            return
        self._checked_for_numbers.add(field)
        given = [(card, value) for card in self.cards if (value := value_of(card, field)) not in (None, "")]
        others = [(card, value) for card, value in given if type(value) is not int and number_in(value) is None]
        for card, value in given:
            if isinstance(value, str) and _THOUSANDS.fullmatch(value):
                message = f"{card.name} has {quoted(value)} for {field}, which is read as a decimal."
                self.problems.warn(place, f"{message} Write thousands with no point.")
                break
        if others and len(others) == len(given):
            self.problems.error(place, f"This needs numbers, and {field} holds values such as {quoted(given[0][1])}.")
        elif others:
            shown = [f"{card.name} has {quoted(value)}" for card, value in others[:5]]
            shown += [f"{len(others) - 5} more have the like"] if others[5:] else []
            self.problems.warn(place, f"{listed(shown)} for {field}, which is not a number. {outcome}")

    def labels(self, field: str) -> dict[str, str]:
        if field not in self._labels:
            # Few values differ, and each is split only once.
            examples = {repr(value_of(card, field)): card for card in self.cards}.values()
            self._labels[field] = {key: text for card in examples for key, text in labels_of(card, field).items()}
            self._wholes[field] = {whole_label(card, field) for card in examples}
        return self._labels[field]
