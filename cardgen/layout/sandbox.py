"""Jinja's sandbox, narrowed so that a shared template can neither run code nor run away."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from typing import Any

from jinja2 import ChainableUndefined, Undefined, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardgen.layout import colors, markup
from cardgen.layout.units import BadValue, length
from referee.cards.problems import suggest
from referee.cards.yamlfile import as_text

MAX_RANGE = 10_000
MAX_VALUE_SIZE = 200_000
MAX_WORK = 20_000_000  # For one face. A character or list item costs 1.
MAX_WORK_IN_ALL = 40_000_000  # For one run, which earns WORK_PER_FACE more with each face.
WORK_PER_FACE = 300_000
STEP_COST = 100
LETTER_COST = 20  # For setting a letter of text, or reading one of a path.

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "mix": colors.mix,
    "lighten": colors.lighten,
    "darken": colors.darken,
    "alpha": colors.alpha,
    "contrast": colors.contrast,
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "tan": lambda degrees: math.tan(math.radians(degrees)),
    "atan2": lambda y, x: math.degrees(math.atan2(y, x)),
    "sqrt": math.sqrt,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
    "abs": abs,
    "mm": length,
    "icon": markup.icon,
    "pick": lambda choices, key: choices[_steady_hash(key) % len(choices)],
    "noise": lambda *keys: _steady_hash(keys) / 2**32,
}
JINJA_FILTERS = (
    "abs batch capitalize count d default dictsort first float groupby int items last length list lower map max min "
    "reject rejectattr reverse select selectattr sort sum title trim truncate unique upper"
)
METHODS = {"capitalize", "endswith", "get", "items", "keys", "lower", "lstrip", "rstrip", "split", "splitlines"}
METHODS |= {"startswith", "strip", "title", "upper", "values", "index", "isdigit"}
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)


class TooMuchWork(Exception):
    """Ends the whole face, where a BadValue spoils one box."""


class Record(dict[str, Any]):
    """A card's values. It prints as its name, so a long list of cards is still a small value."""

    def __repr__(self) -> str:
        return str(self.get("name", ""))[:100]


def _steady_hash(key: object) -> int:
    from hashlib import blake2s

    return int.from_bytes(blake2s(str(key).encode(errors="replace"), digest_size=4).digest())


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
        self.functions = {**FUNCTIONS, **functions, "range": self._range}
        own: dict[str, Callable[..., Any]] = {
            "markup": lambda value: markup.markup(printed(value)),
            "bold": lambda value: markup.bold(printed(value)),
            "italic": lambda value: markup.italic(printed(value)),
            "color": lambda value, color: markup.colored(printed(value), color),
            "string": printed,
            "join": self._join,
            "replace": self._replace,
            "format": lambda pattern, *values: self._format(str(pattern), values),
            "round": lambda value, digits=0: round(value, max(-9, min(digits, 9)) or None),
            "batch": lambda items, each: self._batches(list(items), each),
        }
        allowed = {name: self.filters[name] for name in JINJA_FILTERS.split()} | own
        self.filters = {name: self._checking(function) for name, function in allowed.items()}
        self.filters |= {"_steps": self.steps, "_checked": self.checked}
        self.globals = {}

    def begin_face(self) -> None:
        self.work = 0
        self._spare += WORK_PER_FACE

    def spend(self, amount: int, is_repeat: bool = False) -> None:
        """A repeat of remembered work takes no time now, but still makes this face larger."""
        self.work += amount
        self._spare -= 0 if is_repeat else amount
        if self.work > MAX_WORK or self._spare < 0:
            raise TooMuchWork

    def steps(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.spend(STEP_COST)
            yield item

    def checked(self, value: Any, times: int = 1) -> Any:
        """Refuse a value that, written out `times` times, would be huge. Lists that hold each other count in full."""
        if type(value) is float or (type(value) is int and abs(value) <= 10**18):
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
                raise BadValue(f"this makes a value longer than the limit of {MAX_VALUE_SIZE:,} letters or items.")
        self.spend(size * max(times, 1))
        return value

    def _checking(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def checked_filter(*values: Any, **options: Any) -> Any:
            result = function(*values, **options)
            result = list(result) if isinstance(result, Iterator) else result
            return self.checked(result)

        return checked_filter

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
            raise BadValue("a format may pad to at most 99 letters, and takes its values in order.")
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

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A card's field called `items` or `values` wins over the method of that name.
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if callable(value) and not isinstance(value, Undefined):
            return isinstance(obj, str | dict | list | tuple) and attr in METHODS
        return super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """Leave `str.format` to `is_safe_attribute`, which refuses it: its padding has no bound."""

    def unsafe_undefined(self, obj: Any, attribute: str) -> Undefined:
        raise BadValue(f"a template may not use .{attribute}.")


class Restricted(NodeTransformer):
    """Rewrites a parsed expression to count its work, and notes the names that it reads."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.names: set[str] = set()
        self.assigned: set[str] = set()

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        if isinstance(node, nodes.Stmt) and (not isinstance(node, _STATEMENTS) or getattr(node, "recursive", False)):
            raise BadValue("only {% if %}, {% for %} and {% set %} may be used in a template.")
        if isinstance(node, nodes.Filter | nodes.Test):
            known = self.sandbox.filters if isinstance(node, nodes.Filter) else self.sandbox.tests
            if node.name not in known:
                raise BadValue(f'there is no {type(node).__name__.lower()} "{node.name}".{suggest(node.name, known)}')
        if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name):
            name, known = node.node.name, self.sandbox.functions
            if name not in known:
                raise BadValue(f'there is no function "{name}".{suggest(name, known)}')
            # Functions live apart from values, so that a card may have a field called `range` or `icon`.
            node.node = nodes.Getitem(nodes.Name("_functions", "load"), nodes.Const(name), "load")
        if isinstance(node, nodes.Name) and node.name != "_functions":
            (self.names if node.ctx == "load" else self.assigned).add(node.name)
        node = self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "_steps")  # type: ignore[arg-type]
        if isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Call) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _filtered(node, "_checked")
        return node


def _filtered(node: nodes.Expr, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)
