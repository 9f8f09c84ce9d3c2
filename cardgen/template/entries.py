"""The compiled parts of a template, and how their options get values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.drawing.units import BadValue
from cardgen.template import options
from cardgen.template.expressions import REMEMBERED, BadVariable, Loop, Scope, Value, fingerprint
from cardgen.template.options import Option
from referee.cards.problems import Place
from referee.cards.yamlfile import Map


class Fault(Exception):
    """A value that cannot be used, at a known place in the template."""

    def __init__(self, place: Place, message: str, values: Sequence[Value] = ()) -> None:
        """`values` are those that the bad one was made from."""
        super().__init__(message)
        self.place, self.message, self.values = place, message[:1].upper() + message[1:], values
        self.names = frozenset(name for value in values for name in value.names)


@dataclass(eq=False)
class Entry:
    """A box, card layout, token, mat, page or part of a kit."""

    name: str
    source: Map
    table: dict[str, Option]
    kind: str = "shape"
    constants: dict[str, Any] = field(default_factory=dict)
    computed: dict[str, Value] = field(default_factory=dict)
    variables: dict[str, Value] = field(default_factory=dict)
    arguments: dict[str, Value] = field(default_factory=dict)
    conditions: dict[str, Value] = field(default_factory=dict)
    loop: Loop | None = None
    boxes: "dict[str, list[Entry]]" = field(default_factory=dict)
    names: tuple[str, ...] = ()  # Every name that it or its boxes read from outside.
    _looks: dict[object, tuple[dict[str, Any], object]] = field(default_factory=dict)

    @cached_property
    def picture_folder(self) -> Path:
        return Path(self.source.place("picture").file).parent

    def values(self, scope: Scope) -> dict[str, Any]:
        """Its options. One that comes out empty is left unset."""
        if not self.computed:
            return self.constants
        if self.kind not in self.computed:
            return self._look(scope)
        return self._read([self.kind], scope, self._look(scope))

    def _look(self, scope: Scope) -> dict[str, Any]:
        """Every option but the content. Cards that differ in their text mostly share these."""
        keys, names = self._look_inputs
        try:
            inputs = scope.read(names)
        except BadValue:  # Reading the options one by one will say which of them is at fault.
            return self._read(keys, scope, self.constants)
        if known := self._looks.get(key := fingerprint(inputs)):
            return known[0]
        look = self._read(keys, scope, self.constants)
        if len(self._looks) < REMEMBERED:
            self._looks[key] = look, inputs
        return look

    @cached_property
    def _look_inputs(self) -> tuple[list[str], set[str]]:
        keys = [key for key in self.computed if key != self.kind]
        return keys, {name for key in keys for name in self.computed[key].names}

    def _read(self, keys: Iterable[str], scope: Scope, base: dict[str, Any]) -> dict[str, Any]:
        values = dict(base)
        for key in keys:
            try:
                if (result := self.computed[key](scope)) is not None and result != "":
                    values[key] = options.read(self.table[key], result)
            except BadValue as error:
                raise self.fault(key, error) from None
        return values

    def holds(self, key: str, scope: Scope) -> bool:
        try:
            return key not in self.conditions or bool(self.conditions[key](scope))
        except BadValue as error:
            raise self.fault(key, error) from None

    def variable(self, name: str, scope: Scope) -> Any:
        try:
            return scope[name]
        except BadValue as error:
            raise self.fault("vars", error) from None

    def repeats(self, scope: Scope) -> list[Scope]:
        """A scope for each time that it is drawn, after `for`, `vars` and `if`."""
        try:
            scopes = list(self.loop.scopes(scope)) if self.loop else [scope]
        except BadValue as error:
            raise self.fault("for", error) from None
        if self.variables:
            scopes = [Scope({}, each, self.variables) for each in scopes]
        return [each for each in scopes if self.holds("if", each)] if self.conditions else scopes

    def fault(self, key: str | None, message: object) -> Fault:
        if isinstance(message, BadVariable):
            return Fault(message.variable.place, str(message), [message.variable])
        value = self.computed.get(key or "")
        own = [variable for name, variable in self.variables.items() if value and name in value.names]
        return Fault(self.source.place(key), str(message), [value, *own] if value else ())
