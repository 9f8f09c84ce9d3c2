"""What a deck rule reads from the deck: a part's size, a leader's field, and arithmetic on them."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from referee.cards.decks.values import labels_of, number_in, value_of
from referee.cards.model import Card, DeckLine
from referee.cards.problems import quoted
from referee.cards.words import field_key

LONGEST_FORMULA = 100

_TOKEN = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,9})?|[^\W\d][\w.]*|//|\S")
_OPERATORS: dict[str, Callable[[Fraction, Fraction], Fraction | int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
}


class Entry(NamedTuple):
    """One card of a list, with every line that names it."""

    name: str
    card: Card | None
    lines: tuple[DeckLine, ...]

    @property
    def copies(self) -> int:
        return sum(line.count for line in self.lines)


Contents = Mapping[str, Sequence[Entry]]
"""A list's cards, by part."""


class CannotTell(Exception):
    """The list lacks what a rule has to read. Its arguments are a reason, to follow "because", and a fix."""


class BadFormula(Exception):
    pass


@dataclass(frozen=True)
class Reference:
    """`main` is the size of that part, and `identity.influence` a field of the cards in that one."""

    part: str
    field: str = ""

    def number(self, contents: Contents) -> Fraction:
        if not self.field:
            return Fraction(sum(entry.copies for entry in contents[self.part]))
        total = Fraction()
        for card, copies in self._cards(contents):
            if (number := number_in(value_of(card, self.field))) is None:
                raise CannotTell(f"{card.name} has no number for {self.field}", "Give it one in the card file.")
            total += number * copies
        return total

    def labels(self, contents: Contents) -> dict[str, str]:
        return {key: text for card, _ in self._cards(contents) for key, text in labels_of(card, self.field).items()}

    def _cards(self, contents: Contents) -> list[tuple[Card, int]]:
        entries = contents[self.part]
        if unknown := next((entry for entry in entries if not entry.card), None):
            raise CannotTell(f"{quoted(unknown.name)} is not a card", "Correct that name.")
        if not entries:
            raise CannotTell(f"the list names no {self.part}", f'Name one under the heading "{self.part}".')
        return [(entry.card, entry.copies) for entry in entries if entry.card]


@dataclass(frozen=True)
class Operation:
    sign: str
    left: "Formula"
    right: "Formula"


Formula = Fraction | Reference | Operation


def worked_out(formula: Formula, contents: Contents) -> Fraction:
    if isinstance(formula, Fraction):
        return formula
    if isinstance(formula, Reference):
        return formula.number(contents)
    left, right = worked_out(formula.left, contents), worked_out(formula.right, contents)
    if "/" in formula.sign and not right:
        raise CannotTell("its limit divides by 0", "Add the cards that it divides by.")
    return Fraction(_OPERATORS[formula.sign](left, right))


def parse_formula(text: str, reference: Callable[[str], Reference]) -> Formula:
    """`reference` checks each name. What reads nothing from the deck is worked out at once. Raises BadFormula."""
    if len(text) > LONGEST_FORMULA:
        raise BadFormula(f"A formula has at most {LONGEST_FORMULA} characters.")
    tokens = ["", *reversed(_TOKEN.findall(text))]

    def unexpected(token: str, wanted: str) -> BadFormula:
        return BadFormula(f"In {quoted(text)}, expected {wanted}, found {quoted(token) if token else 'the end'}.")

    def chain(signs: Sequence[str], operand: Callable[[], Formula]) -> Formula:
        formula = operand()
        while tokens[-1] in signs:
            formula = Operation(tokens.pop(), formula, operand())
            if "/" in formula.sign and formula.right == 0:
                raise BadFormula(f"{quoted(text)} divides by 0.")
            if isinstance(formula.left, Fraction) and isinstance(formula.right, Fraction):
                formula = worked_out(formula, {})
        return formula

    def total(end: str) -> Formula:
        formula = chain(("+", "-"), lambda: chain(("*", "/", "//"), term))
        if (token := tokens.pop()) != end:
            raise unexpected(token, f"one of + - * / // {end}".strip())
        return formula

    def term() -> Formula:
        token = tokens.pop()
        if token == "(":
            return total(")")
        if (number := number_in(token)) is not None:
            return number
        if not token[:1].isalpha():
            raise unexpected(token, "a number, a part, or a field such as leader.size")
        return reference(field_key(token))

    return total("")
