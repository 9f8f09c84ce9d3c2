"""Typed values from a mapping. A bad value is reported and a stand-in returned, so that reading goes on."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from referee.cards.problems import InputError, Place, Problems, nearest, quoted, suggest
from referee.cards.tables.shown import Shown
from referee.cards.words import field_key, listed, name_key
from referee.cards.yamlfile import Map, Seq, as_text, parse_yaml

FORMAT = 1

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,15})([.,]0{1,2})?")
_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


def whole_number(value: object) -> int | None:
    """3 from `3`, `+3`, `03`, `3.0` or a cell formatted as `$3`; None from anything else."""
    if type(value) is int:
        return value
    if isinstance(value, Shown) and value.number is not None and value.number.is_integer() and "%" not in value:
        return int(value.number)
    found = _WHOLE_NUMBER.fullmatch(name_key(as_text(value)))
    return int(found[1]) if found else None


class Fields:
    """One mapping of a file. Keys match in any case, and an empty value counts as absent."""

    def __init__(self, data: Mapping[str, Any], problems: Problems, card: str | None = None, prefix: str = "") -> None:
        source = data if isinstance(data, Map) else Map(data)
        self.problems, self.card, self.prefix = problems, card, prefix
        self.data = Map(None, source.file, source.line)
        for written, value in source.items():
            key = field_key(written)
            if key in self.data:
                message = f"{quoted(written)} repeats the field {key}. Keep one of the two."
                problems.error(Place(source.file, source.lines.get(written, source.line), card, key), message)
            else:
                self.data[key], self.data.lines[key] = value, source.lines.get(written, source.line)

    def __contains__(self, key: str) -> bool:
        return self.data.get(key) not in (None, "")

    def get(self, key: str) -> Any:
        return None if (value := self.data.get(key)) == "" else value

    def place(self, key: str | None = None) -> Place:
        field = f"{self.prefix}{key or ''}".rstrip(".")
        return Place(self.data.file, self.data.lines.get(key or "", self.data.line), self.card, field or None)

    def error(self, key: str | None, message: str) -> None:
        self.problems.error(self.place(key), message)

    def wants(self, key: str, kind: str, detail: object = None) -> None:
        self.problems.wanted(self.card, self.prefix + key, kind, detail)

    def missing(self, key: str, expected: str) -> None:
        misspelt = nearest(key, (other for other in self.data if other != key), cutoff=0.7)
        self.error(
            key, f"This is missing. Give {expected}." + (f' Is "{misspelt}" meant to be it?' if misspelt else "")
        )

    def text(self, key: str, default: str | None = "") -> str:
        """With `default=None` the field is required, here and in the other readers."""
        self.wants(key, "text")
        value = self.get(key)
        if isinstance(value, dict | list):
            self.error(key, f"Expected text, found {quoted(value)}. Put the text in double quotes.")
        elif value is not None:
            return as_text(value)
        elif default is None:
            self.missing(key, "some text")
        return default or ""

    def integer(self, key: str, default: int | None = None, low: int = 0, high: int = 999) -> int:
        self.wants(key, "integer", (low, high))
        value = self.get(key)
        if value is None and default is not None:
            return default
        number = whole_number(value)
        if number is not None and low <= number <= high:
            return number
        expected = f"a whole number from {low:,} to {high:,}"
        if value is None:
            self.missing(key, expected)
        else:
            self.error(key, f"Expected {expected}, found {quoted(value)}.")
        return low if default is None else default

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        """One of `choices`, in their spelling. A bad or missing required value gives ""."""
        self.wants(key, "choice", choices)
        value = self.get(key)
        if value is None:
            if default is None:
                self.missing(key, listed(choices, "or"))
            return default or ""
        wanted = field_key(as_text(value))
        for choice in choices:
            if wanted == choice or wanted == field_key(choice):
                return choice
        self.error(key, f"Expected {listed(choices, 'or')}, found {quoted(value)}.{suggest(as_text(value), choices)}")
        return default or ""

    def flag(self, key: str, default: bool = False) -> bool:
        self.wants(key, "flag")
        if key not in self:
            return default
        truth = _TRUTH.get(name_key(as_text(self.data[key])))
        if truth is None:
            self.error(key, f"Expected true or false, found {quoted(self.data[key])}.")
        return bool(truth)

    def items(self, key: str) -> Seq:
        """A list. One value is a list of one, and a spreadsheet cell such as `a, b: 2` is read as YAML."""
        self.wants(key, "items")
        value = self._structure(key, "[]")
        if isinstance(value, Seq):
            return value
        values = value if isinstance(value, list) else [] if value is None else [value]
        return Seq(values, self.data.file, self.place(key).line)

    def section(self, key: str) -> "Fields":
        """A nested mapping; empty if it is absent."""
        value = self._structure(key, "{}")
        if not isinstance(value, dict):
            if value is not None:
                self.error(key, f"Expected a mapping such as {{key: value}}, found {quoted(value)}.")
            value = Map(None, self.data.file, self.place(key).line)
        return Fields(value, self.problems, self.card, f"{self.prefix}{key}.")

    def _structure(self, key: str, brackets: str) -> Any:
        value = self.get(key)
        if not isinstance(value, str):
            return value
        text = " ".join(value.split())
        text = text if text.startswith(brackets[0]) else brackets[0] + text + brackets[1]
        try:
            return parse_yaml(text, self.data.file, first_line=self.place(key).line or 0)
        except InputError as error:
            self.error(key, error.problems[0].message)
            return None

    def check_keys(self, known: Collection[str], warn: bool = False) -> None:
        report = self.problems.warn if warn else self.problems.error
        for key in self.data:
            if key not in known:
                hint = suggest(key, known) or (f" Known here: {listed(known)}." if known else "")
                report(self.place(key), f"This key means nothing here.{hint}")

    def check_format(self) -> None:
        version = self.integer("format", FORMAT, low=1)
        if version > FORMAT:
            message = f"This file is in format {version}, and this release reads up to {FORMAT}. Upgrade to open it."
            raise InputError(message, self.place("format"))


def gather(fields: Map, group: str, joints: str, problems: Problems) -> None:
    """Move `leader_attack` and its like into a mapping under `leader`. A plain `leader` becomes its `name`."""
    members = [key for key in fields if key.startswith(tuple(group + joint for joint in joints))]
    if not members:
        return
    given = fields.get(group)
    nested = Map(given if isinstance(given, dict) else None, fields.file, fields.place(members[0]).line)
    if isinstance(given, list) or (isinstance(given, str) and ":" in given):
        problems.error(fields.place(group), f"This is also given as {members[0]}. Keep one of the two ways.")
    elif given is not None and not isinstance(given, dict):
        nested["name"] = as_text(given)
    for key in members:
        if (member := key[len(group) + 1 :]) in nested:
            problems.error(fields.place(key), f"This is also given under {group}. Keep one of the two.")
        nested[member], nested.lines[member] = fields.pop(key), fields.place(key).line
    fields[group], fields.lines[group] = nested, nested.line
