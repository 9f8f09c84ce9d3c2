"""Jinja's sandbox, narrowed so that a shared template can neither run code nor run away."""

import math
import re
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Any

from jinja2 import ChainableUndefined, Undefined
from jinja2.filters import sync_do_sum
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardgen.drawing.units import BadValue
from cardgen.template.functions import FUNCTIONS
from cardgen.template.prose import prose
from cardgen.typeset import markup
from referee.cards.yamlfile import as_text

MAX_RANGE = 10_000
MAX_VALUE_SIZE = 200_000
MAX_WORK = 20_000_000  # For one face. A character or list item costs 1.
MAX_WORK_IN_ALL = 40_000_000  # For one run, which earns WORK_PER_FACE more with each face.
WORK_PER_FACE = 300_000
# Counting cannot price every search and comparison, so the time spent inside expressions has a limit too.
MAX_SECONDS = 5.0
SECONDS_PER_FACE = 0.05
STEP_COST = 100
LETTER_COST = 20  # For setting a letter of text, or reading one of a path.

JINJA_FILTERS = (
    "abs batch capitalize count d default dictsort first float groupby int items last length list lower map max min "
    "reject rejectattr reverse select selectattr sort title trim truncate unique upper"
)
_SEARCHING_TESTS = "in == != < <= > >= eq ne lt le gt ge equalto lessthan greaterthan lower upper"
METHODS = {"capitalize", "endswith", "get", "items", "keys", "lower", "lstrip", "rstrip", "split", "splitlines"}
METHODS |= {"startswith", "strip", "title", "upper", "values", "index", "isdigit"}


class TooMuchWork(Exception):
    """Ends the whole face, where a BadValue spoils one box."""


class Record(dict[str, Any]):
    """A card's values. It prints as its name, so a long list of cards is still a small value."""

    label = ""  # The card's name in its set, where no other card has it.

    def __repr__(self) -> str:
        return str(self.get("name", self.label))[:100]

    def changed(self, without: Collection[str] = (), **values: Any) -> "Record":
        record = Record({key: value for key, value in self.items() if key not in without}, **values)
        record.label = self.label
        return record


def printed(value: object) -> str:
    """A value as text on a card."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping) and not isinstance(value, Record):
        return ", ".join(f"{key} {printed(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(printed, value))
    if callable(value) and not isinstance(value, Undefined):
        raise BadValue("this is a function. Call it, with ( ).")
    return as_text(value)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**", "%", "+"])

    def __init__(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        super().__init__(undefined=ChainableUndefined, finalize=printed, optimized=False)
        self.work = 0
        self._spare = MAX_WORK_IN_ALL
        self._seconds, self._cpu_at_start = MAX_SECONDS, time.process_time()
        self._deadline: float | None = None
        self.functions = {**FUNCTIONS, **functions, "range": self._range}
        own: dict[str, Callable[..., Any]] = {
            "markup": self._markup,
            "bold": lambda value: markup.bold(printed(value)),
            "italic": lambda value: markup.italic(printed(value)),
            "color": lambda value, color: markup.colored(printed(value), color),
            "string": printed,
            "join": self._join,
            "replace": self._replace,
            "format": lambda pattern, *values: self._format(str(pattern), values),
            "round": lambda value, digits=0: round(value, max(-9, min(digits, 9)) or None),
            "sum": lambda items, attribute=None, start=0: sync_do_sum(self, items, attribute, 0) + start,
            "batch": lambda items, each: self._batches(list(items), each),
        }
        allowed = {name: self.filters[name] for name in JINJA_FILTERS.split()} | own
        self.filters = {name: self._checking(function) for name, function in allowed.items()}
        self.filters |= {"_steps": self.steps, "_checked": self.checked, "_method": _method}
        tests: dict[str, Any] = self.tests
        self.tests = tests | {name: self._charging(tests[name]) for name in _SEARCHING_TESTS.split()}
        self.globals = {}
        self.context = Context(self, {}, None, {})  # Filters and calls are handed one, and read no names from it.

    def begin_face(self) -> None:
        self.work = 0
        self._spare += WORK_PER_FACE
        self._seconds = min(MAX_SECONDS, max(0.0, self._seconds) + SECONDS_PER_FACE)

    @property
    def spare(self) -> int:
        """The work that this run may still do."""
        return self._spare

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Work that is only a test, and does not count against the run."""
        spare, seconds = self._spare, self._seconds
        try:
            yield
        finally:
            self._spare, self._seconds = spare, seconds

    def timed(self, run: Callable[[list[Any]], Any], values: list[Any]) -> Any:
        """Runs an expression against the clock."""
        self._deadline = deadline = time.monotonic() + self._seconds
        try:
            return run(values)
        finally:
            self._seconds, self._deadline = deadline - time.monotonic(), None

    def spend(self, amount: int, is_repeat: bool = False) -> None:
        """A repeat of remembered work takes no time now, but still makes this face larger."""
        self.work += amount
        self._spare -= 0 if is_repeat else amount
        if self.work > MAX_WORK or self._spare < 0:
            raise TooMuchWork
        # The wall clock is much quicker to read, but runs on while a process is paused, so CPU time has to agree.
        is_late = self._seconds < 0 or (self._deadline is not None and time.monotonic() > self._deadline)
        if is_late and time.process_time() - self._cpu_at_start > MAX_SECONDS:
            raise TooMuchWork

    def steps(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.spend(STEP_COST)
            yield item

    def checked(self, value: Any, times: int = 1) -> Any:
        """Refuse a value that, written out `times` times, would be huge. Lists that hold each other count in full."""
        if type(value) in (float, bool) or (type(value) is int and abs(value) <= 10**18):
            return value
        if type(value) is str and times == 1 and len(value) <= MAX_VALUE_SIZE:
            self.spend(len(value))
            return value
        size, pending = 0, [value]
        while pending:
            item = pending.pop()
            if isinstance(item, str):
                size += len(item)
            elif isinstance(item, Record):
                size += 20
            elif isinstance(item, list | tuple | dict):
                size += len(item)
                pending += [*item, *item.values()] if isinstance(item, dict) else item
            elif isinstance(item, int) and abs(item) > 10**18:
                raise BadValue("this number is too large.")
            if size * times > MAX_VALUE_SIZE:
                raise BadValue(f"this makes a value longer than the limit of {MAX_VALUE_SIZE:,} characters or items.")
        self.spend(size * max(times, 1))
        return value

    def _checking(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def checked_filter(*values: Any, **options: Any) -> Any:
            result = function(*values, **options)
            return self.checked(list(result) if hasattr(type(result), "__next__") else result)

        return checked_filter

    def _charging(self, test: Callable[..., Any]) -> Callable[..., Any]:
        def charged_test(*values: Any) -> Any:
            self.spend(1)
            return test(*values)

        return charged_test

    def _markup(self, value: object, lenient: bool = False) -> str:
        return prose(printed(value), self.functions["has_icon"]) if lenient else markup.markup(printed(value))

    def _range(self, *limits: int) -> list[int]:
        numbers = range(*limits)
        if len(numbers) > MAX_RANGE:
            raise BadValue(f"a range may hold at most {MAX_RANGE:,} numbers.")
        self.spend(len(numbers))
        return list(numbers)

    def _batches(self, items: list[Any], each: int) -> list[list[Any]]:
        return [items[start : start + each] for start in range(0, len(items), each)]

    def _join(self, items: Iterable[Any], separator: str = "") -> str:
        texts = [printed(item) for item in items]
        return str(self.checked(str(separator), len(texts))).join(texts)

    def _replace(self, value: object, old: str, new: str) -> str:
        text = printed(value)
        return text.replace(old, self.checked(str(new), text.count(old)))

    def _format(self, pattern: str, values: Any) -> str:
        if re.search(r"%(\([^)]*\))?[-+ #0.\d]*(\*|\d{3})|%\(", pattern):
            raise BadValue("a format may pad to at most 99 characters, and takes its values in order.")
        return str(pattern % self.checked(values))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            power = math.pow(left, right)
            return self.checked(left**right) if isinstance(left, int) and isinstance(right, int) else power
        if operator == "%" and isinstance(left, str):
            return self.checked(self._format(left, right))
        if operator == "*":
            for value, times in ((left, right), (right, left)):
                if isinstance(times, int) and isinstance(value, str | list | tuple):
                    self.checked(value, times)
        return self.checked(self.binop_table[operator](left, right))

    def getitem(self, obj: Any, argument: Any) -> Any:
        """`a.b` and `a['b']` read a user's data. A key that is missing is empty, even one called `items` or `line`."""
        if isinstance(obj, dict | list | str) or not isinstance(argument, str):
            try:
                return obj[argument]
            except (TypeError, LookupError):
                if not str(argument).startswith("__"):
                    return self.undefined(obj=obj, name=argument)
        return super().getattr(obj, argument)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return (isinstance(value, Undefined) or not callable(value)) and super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """Leave `str.format` to `is_safe_attribute`, which refuses it: its padding has no bound."""

    def unsafe_undefined(self, obj: Any, attribute: str) -> Undefined:
        raise BadValue(f"a template may not use .{attribute}.")


def _method(obj: Any, name: str) -> Any:
    if name not in METHODS or not isinstance(obj, str | dict | list | tuple | Undefined):
        raise BadValue(f"a template may not use .{name}.")
    if isinstance(obj, Undefined):  # A field that a card lacks is empty.
        obj = "" if hasattr("", name) else {}
    return getattr(obj, name)
