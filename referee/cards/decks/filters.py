"""Which cards a deck rule or a search means."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from referee.cards.decks.formulas import Contents, Formula, Reference, worked_out
from referee.cards.decks.values import TICKS, labels_of, number_in, number_text, value_of, whole_label
from referee.cards.model import Card
from referee.cards.words import listed


@dataclass(frozen=True)
class Bounds:
    low: Formula | None = None
    high: Formula | None = None

    def range(self, contents: Contents) -> "Range":
        return Range(*(None if each is None else worked_out(each, contents) for each in (self.low, self.high)))


@dataclass(frozen=True)
class Range:
    low: Fraction | None = None
    high: Fraction | None = None

    def excess(self, number: Fraction | int) -> Fraction:
        """How far above the range the number is; negative if it is below."""
        if self.low is not None and number < self.low:
            return number - self.low
        return number - self.high if self.high is not None and number > self.high else Fraction()

    def __str__(self) -> str:
        low, high = ("" if each is None else number_text(each) for each in (self.low, self.high))
        if low and high:
            return f"exactly {low}" if low == high else f"{low} to {high}"
        return f"at least {low}" if low else f"at most {high}"


@dataclass(frozen=True)
class LabelTest:
    """The field has one of the labels. With `is_within`, it has no others."""

    field: str
    labels: Mapping[str, str]
    references: tuple[Reference, ...] = ()
    is_within: bool = False

    def given(self, contents: Contents) -> "LabelTest":
        read = {key: text for each in self.references for key, text in each.labels(contents).items()}
        return replace(self, labels=read | dict(self.labels), references=())

    def passes(self, card: Card) -> bool:
        own = labels_of(card, self.field).keys()
        if not own:
            return self.is_within or "false" in self.labels
        has_them = own <= self._wanted if self.is_within else not own.isdisjoint(self._wanted)
        return has_them or whole_label(card, self.field) in self._wanted

    @cached_property
    def _wanted(self) -> set[str]:
        return {*self.labels, *(tick for label in self.labels for tick in TICKS.get(label, ()))}

    def __str__(self) -> str:
        field, labels = self.field.replace("_", " "), list(self.labels.values())[:12]
        if not labels:
            return f"no {field}"
        return f"{field} within {listed(labels)}" if self.is_within else f"{field} {listed(labels, 'or')}"


@dataclass(frozen=True)
class NumberTest:
    field: str
    bounds: Bounds

    def given(self, contents: Contents) -> "NumberTest":
        numbers = self.bounds.range(contents)
        return NumberTest(self.field, Bounds(numbers.low, numbers.high))

    def passes(self, card: Card) -> bool:
        number = number_in(value_of(card, self.field))
        return number is not None and not self.bounds.range({}).excess(number)

    def __str__(self) -> str:
        return f"{self.field.replace('_', ' ')} {self.bounds.range({})}"


@dataclass(frozen=True)
class Filter:
    """A card matches if it passes every test of any one alternative."""

    alternatives: tuple[tuple[LabelTest | NumberTest, ...], ...]

    @property
    def reads_deck(self) -> bool:
        """Such a filter has to be `given` a deck before it can match or be put in words."""
        return any(
            test.references
            if isinstance(test, LabelTest)
            else not all(isinstance(each, Fraction | None) for each in (test.bounds.low, test.bounds.high))
            for tests in self.alternatives
            for test in tests
        )

    def given(self, contents: Contents) -> "Filter":
        return Filter(tuple(tuple(test.given(contents) for test in tests) for tests in self.alternatives))

    def matches(self, card: Card | None) -> bool:
        return card is not None and any(all(test.passes(card) for test in tests) for tests in self.alternatives)

    def __str__(self) -> str:
        return ", or ".join(" and ".join(map(str, tests)) for tests in self.alternatives)
