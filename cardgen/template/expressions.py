"""A template's values, compiled once, and the scopes that they are evaluated in."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import TemplateSyntaxError, Undefined, nodes

from cardgen.drawing.units import BadValue, shown
from cardgen.template.restricted import Restricted
from cardgen.template.runners import Runner, text_runner, value_code, value_runner
from cardgen.template.sandbox import Sandbox, TooMuchWork
from referee.cards.problems import NOWHERE, Place

MISSING = object()
MAX_SOURCE = 20_000
MAX_PARSED = 5_000
REMEMBERED = 200  # Results kept for each expression and each box.
_SIMPLE = frozenset([str, int, float, bool, type(None), type(MISSING)])
_TAG = re.compile(r"\{[{%]")
_CARD_FIELD = re.compile(r"""(?<![\w.])card(?:\.|\[['"])(\w++)(?!\()""")
_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


def fingerprint(values: list[Any]) -> tuple[object, ...]:
    """Equal only for the same values. Whoever keeps it must keep the values too, so that no id is used again."""
    types = tuple(map(type, values))
    if _SIMPLE.issuperset(types):
        return types, *values
    return types, *[value if type(value) in _SIMPLE else id(value) for value in values]


class BadVariable(BadValue):
    """A fault in working out a variable. It belongs on the variable's line, whichever box asked."""

    def __init__(self, message: str, variable: "Value") -> None:
        super().__init__(message)
        self.variable = variable


class Scope(dict[str, Any]):
    """Names and their values. A variable is worked out when it is first read; other names come from the parent."""

    __slots__ = ("_busy", "origins", "parent", "variables")

    def __init__(
        self, values: Mapping[str, Any], parent: "Scope | None" = None, variables: "Mapping[str, Value] | None" = None
    ) -> None:
        super().__init__(parent or ())  # Copying what is known is quicker than asking for it name by name.
        self.parent, self.variables = parent, variables or {}
        if variables:
            for name in variables.keys() & self.keys():
                del self[name]
        self.update(values)
        self.origins: Mapping[str, Value] = self.variables  # What its own names were worked out from.
        self._busy: tuple[str, ...] = ()

    def __missing__(self, name: str) -> Any:
        if name not in self.variables:
            self[name] = value = MISSING if self.parent is None else self.parent[name]
            return value
        # Inside its own definition a variable's name means the outer value, as in `color: "{{ color or 'red' }}"`.
        if self._busy[-1:] == (name,):
            return MISSING if self.parent is None else self.parent[name]
        if name in self._busy:
            raise BadValue(f"these variables depend on each other: {', '.join(self._busy)}.")
        busy, self._busy = self._busy, (*self._busy, name)
        try:
            self[name] = value = self.variables[name](self)
        except BadVariable:
            raise
        except BadValue as error:
            raise BadVariable(str(error), self.variables[name]) from None
        finally:
            self._busy = busy
        return value

    def read(self, names: Iterable[str]) -> list[Any]:
        return list(map(self.__getitem__, names))

    def behind(self, names: frozenset[str]) -> set[str]:
        """These names, and every name that their variables are made from."""
        found, pending = set(names), list(names)
        while pending:
            name = pending.pop()
            sources = set(self.origins[name].names) if name in self.origins else set()
            pending += sources - found
            found |= sources
        return self.parent.behind(frozenset(found)) if self.parent is not None else found


class Value:
    """A constant; subclasses depend on `names`."""

    names: frozenset[str] = frozenset()
    fields: frozenset[str] = frozenset()  # Those that it reads as `card.name`.
    is_constant = True
    raw: Any = None  # As written, and where.
    place = NOWHERE

    def __init__(self, constant: Any) -> None:
        self.constant = constant

    def __call__(self, scope: Scope) -> Any:
        return self.constant


class Collection(Value):
    is_constant = False

    def __init__(self, items: list[Value], keys: list[str] | None, sandbox: Sandbox) -> None:
        self._items, self._keys, self._sandbox = items, keys, sandbox
        self.names = frozenset().union(*(item.names for item in items))

    def __call__(self, scope: Scope) -> Any:
        values = [item(scope) for item in self._items]
        if not _SIMPLE.issuperset(map(type, values)):
            self._sandbox.checked(values)
        return values if self._keys is None else dict(zip(self._keys, values, strict=True))


class _Parsed:
    """What an expression's source alone decides."""

    def __init__(self, source: str, sandbox: Sandbox) -> None:
        restricted = Restricted(sandbox)
        try:
            self._tree = restricted.visit(sandbox.parse(source))
        except TemplateSyntaxError as error:
            raise BadValue(f"cannot read {shown(source)}: {str(error.message).rstrip('.')}.") from None
        except BadValue:
            raise
        except (SyntaxError, ValueError):  # Jinja hands what looks like a number to Python.
            raise BadValue(f"cannot read a number in {shown(source)}.") from None
        except (RecursionError, OverflowError):
            raise BadValue("this expression is nested too deeply.") from None
        self.names, self.assigned = tuple(restricted.names), restricted.assigned
        self.fields = frozenset(_CARD_FIELD.findall(source))
        body = self._tree.body
        only = body[0].nodes if len(body) == 1 and isinstance(body[0], nodes.Output) else []
        self._value = only[0] if len(only) == 1 and not isinstance(only[0], nodes.TemplateData) else None
        self.name = self._value.name if isinstance(self._value, nodes.Name) else None
        self._code: CodeType | None = None

    def runner(self, sandbox: Sandbox) -> Runner:
        if self._value:
            self._code = self._code or value_code(self._value, self.names, sandbox)
            return value_runner(self._code, sandbox)
        self._code = self._code or sandbox.compile(self._tree.set_environment(sandbox))
        return text_runner(self._code, self.names, sandbox)


# The preview loads its template again at every save, and reading the expressions was half of that time.
_parsed: dict[tuple[str, ...], _Parsed] = {}


class Expression(Value):
    """Text with Jinja in it. One `{{ }}` alone gives its value as it is: a number, a list, or None if undefined."""

    is_constant = False

    def __init__(self, source: str, sandbox: Sandbox) -> None:
        self.source, self._sandbox = source, sandbox
        if len(source) > MAX_SOURCE:
            raise BadValue(f"a value with expressions in it may have at most {MAX_SOURCE:,} characters.")
        key = (source, *sandbox.functions)
        if key not in _parsed:
            if len(_parsed) >= MAX_PARSED:
                _parsed.clear()
            _parsed[key] = _Parsed(source, sandbox)
        self._parsed = parsed = _parsed[key]
        self.names, self.assigned, self.fields = frozenset(parsed.names), parsed.assigned, parsed.fields
        self._name, self._inputs = parsed.name, parsed.names
        self._results: dict[object, tuple[Any, object]] = {}

    @cached_property
    def _runner(self) -> Runner:
        return self._parsed.runner(self._sandbox)

    @cached_property
    def _undefined(self) -> list[Undefined]:
        return [self._sandbox.undefined(name=name) for name in self._inputs]

    def __call__(self, scope: Scope) -> Any:
        if self._name:
            value = scope[self._name]
            return None if value is MISSING else value
        inputs = scope.read(self._inputs)
        key = fingerprint(inputs)
        if known := self._results.get(key):
            return known[0]
        values = [blank if value is MISSING else value for value, blank in zip(inputs, self._undefined, strict=True)]
        try:
            result = self._sandbox.timed(self._runner, values)
        except (BadValue, TooMuchWork):
            raise
        except Exception as error:  # Whatever a designer's arithmetic raises is a fault in the template.
            raise BadValue(f"cannot work out {shown(self.source)}: {str(error).rstrip('.')}.") from None
        if isinstance(result, Undefined):
            result = None
        if len(self._results) < REMEMBERED:
            self._results[key] = result, inputs
        return result


class Loop:
    """`item in list`, `x, y in pairs` or `key, value in mapping`."""

    def __init__(self, source: object, compiler: "Compiler", place: Place) -> None:
        found = _LOOP.fullmatch(str(source))
        if not found:
            raise BadValue(f"expected a loop such as `i in range(3)` or `x, y in points`, not {shown(source)}.")
        self.targets = [name.strip() for name in found[1].split(",")]
        self._items = compiler.condition(found[2], place)
        self._sandbox = compiler.sandbox
        self.names = self._items.names

    def scopes(self, scope: Scope) -> Iterator[Scope]:
        items = self._items(scope) or []
        if isinstance(items, Mapping) and len(self.targets) == 2:
            items = items.items()
        if not hasattr(items, "__iter__"):
            raise BadValue(f"a loop needs a list, not {shown(items)}. To repeat, use range( ).")
        items = list(items)
        for index, item in enumerate(self._sandbox.steps(items)):
            parts = [item] if len(self.targets) == 1 else item
            if not isinstance(parts, list | tuple) or len(parts) != len(self.targets):
                raise BadValue(f"{shown(item)} cannot be split into {', '.join(self.targets)}.")
            loop = {"index": index + 1, "index0": index, "length": len(items)}
            loop |= {"first": index == 0, "last": index == len(items) - 1}
            turn = Scope({"loop": loop, **dict(zip(self.targets, parts, strict=True))}, scope)
            turn.origins = dict.fromkeys(self.targets, self._items)
            yield turn


class Compiler:
    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.expressions: dict[str, Expression] = {}
        self._by_file: dict[str, set[Expression]] = {}

    def value(self, raw: Any, place: Place) -> Value:
        value = self._compiled(raw, place)
        value.raw, value.place = raw, place
        return value

    def _compiled(self, raw: Any, place: Place) -> Value:
        if isinstance(raw, str) and _TAG.search(raw):
            if raw not in self.expressions:
                self.expressions[raw] = Expression(raw.strip(), self.sandbox)
            self._by_file.setdefault(place.file, set()).add(self.expressions[raw])
            return self.expressions[raw]
        if isinstance(raw, dict | list):
            items = [self._compiled(item, place) for item in (raw.values() if isinstance(raw, dict) else raw)]
            if not all(item.is_constant for item in items):
                return Collection(items, list(raw) if isinstance(raw, dict) else None, self.sandbox)
        return Value(raw)

    def condition(self, raw: Any, place: Place) -> Value:
        """A value that is always an expression, so its braces may be left out."""
        return self.value(f"{{{{ {raw} }}}}" if isinstance(raw, str) and not _TAG.search(raw) else raw, place)

    def names_outside(self, folder: Path) -> set[str]:
        """What the expressions in files outside this folder read, by name or as `card.name`."""
        files = (found for file, found in self._by_file.items() if not Path(file).is_relative_to(folder))
        return {name for found in files for expression in found for name in (*expression.names, *expression.fields)}
