"""YAML with line numbers and without its traps.

A plain value becomes a number or a truth value only if that loses nothing, so `No`, `+3`, `007` and `1.10` stay text,
and `as_text` gives back what was typed. Tags are refused, and aliases count toward the size limit.
"""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from referee.cards.files import read_text
from referee.cards.problems import InputError, Place, Problems, quoted

MAX_DEPTH = 40
MAX_VALUES = 1_000_000
MAX_CHARACTERS = 40_000_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,15})?")
_SAFE_PLAIN = re.compile(r"[A-Za-z][\w'.-]*( [\w'.-]+)*", re.ASCII)
_OTHER_READERS_WORDS = {"yes", "no", "on", "off", "y", "n", "null", "true", "false"}
_BARE_COLOR = re.compile(r"[:,\[] +(#[0-9a-fA-F]{3,8})\b.*[]}]")
# A comment starts with "# ". Without the space it looks more like `slot #2` or a colour.
_NOT_A_COMMENT = re.compile(r" #[^\s#]")
# With the space it may still be a number sign, in mid-sentence: `Attack slot # 2`, `Draw the # of cards`.
_NUMBER_SIGN = re.compile(r"(?<=\w) # (\d{1,3}|of)\b")
# JSON writes an emoji as two escapes, which YAML refuses. An escaped backslash is matched only to be passed over.
_ESCAPED_PAIR = re.compile(r"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class Map(dict[str, Any]):
    """A mapping that knows its file, its line, and the line of each key."""

    __slots__ = ("file", "line", "lines")

    def __init__(self, values: Mapping[str, Any] | None = None, file: str = "", line: int | None = None) -> None:
        super().__init__(values or ())
        self.file, self.line = file, line
        self.lines: dict[str, int | None] = {}

    def place(self, key: str | None = None) -> Place:
        return Place(self.file, self.lines.get(key or "", self.line), field=key)


class Seq(list[Any]):
    """A list that knows its file, its line, and the line of each item."""

    __slots__ = ("file", "line", "lines")

    def __init__(self, values: list[Any] | None = None, file: str = "", line: int | None = None) -> None:
        super().__init__(values or ())
        self.file, self.line = file, line
        self.lines: list[int | None] = [line] * len(self)

    def placed(self) -> Iterator[tuple[Any, Place]]:
        return ((item, Place(self.file, line)) for item, line in zip(self, self.lines, strict=True))


def typed(text: str) -> Any:
    """The value that unquoted text stands for."""
    if text in _WORDS:
        return _WORDS[text]
    if _NUMBER.fullmatch(text):
        number = float(text) if "." in text else int(text)
        if str(number) == text:
            return number
    return text


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def read_yaml(path: Path, problems: Problems | None = None) -> Any:
    return parse_yaml(read_text(path), str(path), problems)


def parse_yaml(
    text: str, file: str = "", problems: Problems | None = None, first_line: int = 1, keep_repeats: bool = False
) -> Any:
    """Maps, Seqs and scalars. A duplicate key goes to `problems` if given; everything else raises InputError.

    With `keep_repeats`, a mapping that repeats a key becomes a Seq of Maps of one key each.
    """
    found = problems or Problems()
    if "\\u" in text and text.lstrip().startswith(("[", "{")):
        text = _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[1]}"') if pair[1] else pair[0], text)
    try:
        value = _Builder(text, file, first_line, found, keep_repeats).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file, first_line) from None
    except (yaml.YAMLError, UnicodeError):
        unreadable = re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        line = text.count("\n", 0, unreadable.start()) + first_line if unreadable else None
        raise InputError("There is an invisible control character here. Delete it.", Place(file, line)) from None
    if problems is None:
        found.raise_errors()
    return value


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str, first_line: int) -> InputError:
    never_closed = error.context_mark and any(word in (error.context or "") for word in ("flow", "quoted", "key"))
    mark = error.context_mark if never_closed else error.problem_mark
    index = mark.line if mark else 0
    line = [*text.split("\n"), ""][min(index, text.count("\n") + 1)]
    if "nesting depth" in (error.problem or ""):
        return InputError(
            f"This is nested deeper than the limit of {MAX_DEPTH} levels.", Place(file, index + first_line)
        )
    if "\t" in line:
        hint = "Indent with spaces, not tabs."
    elif "\u00a0" in "".join(text.split("\n")[max(0, index - 1) : index + 1]):
        hint = "There is a no-break space here or on the line above, as in text from a web page. Type a plain space."
    elif color := _BARE_COLOR.search("\n".join(text.split("\n")[max(0, index - 1) : index + 1])):
        hint = f'A # starts a comment, so a colour needs quotes: "{color[1]}".'
    elif never_closed:
        hint = "Check for a missing colon, bracket or quote, and put text that holds , : [ ] { } in double quotes."
    else:
        hint = "Check the indentation, and put text that holds a colon or starts with a symbol in double quotes."
    return InputError(f"This is not valid YAML: {error.problem}. {hint}", Place(file, index + first_line))


class _Builder:
    def __init__(self, text: str, file: str, first_line: int, problems: Problems, keep_repeats: bool) -> None:
        self.keep_repeats = keep_repeats
        self.next_event = _LOADER(text).get_event
        self.file, self.first_line, self.problems = file, first_line, problems
        may_be_cut = " #" in text and (_NOT_A_COMMENT.search(text) or _NUMBER_SIGN.search(text))
        self.lines = _LINE_BREAK.split(text) if may_be_cut else []
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.values = self.characters = self.deepest = 0

    def document(self) -> Any:
        found = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 0)) is not None:
                if found is not None:
                    raise self.refuse(event, "A second YAML document starts here. Remove the --- line above it.")
                found = value
        return found

    def line(self, event: Any) -> int:
        return int(event.start_mark.line) + self.first_line

    def refuse(self, event: Any, message: str) -> InputError:
        return InputError(message, Place(self.file, self.line(event)))

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self.refuse(event, f"YAML tags are not read. If {quoted(event.tag)} is text, put it in quotes.")
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth
        if kind is yaml.ScalarEvent:
            self.grow(event, 1, len(event.value), depth)
            value = event.value if event.style or event.tag else typed(event.value)
            if self.lines and not event.style and isinstance(value, str | None):
                self.check_cut(event)
        else:
            self.grow(event, 1, 0, depth)
            value = self.mapping(event, depth + 1) if kind is yaml.MappingStartEvent else self.items(event, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - values, self.characters - characters, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return value

    def check_cut(self, event: Any) -> None:
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        sign = _NUMBER_SIGN.match(line, end.column)
        # After one word, `unit # 2 of these` is a comment, and only a bare number, as in `Room # 2`, is not.
        is_number_sign = sign and (" " in event.value or not line[sign.end() :].strip())
        if is_number_sign or _NOT_A_COMMENT.match(line, end.column):
            message = f"{quoted(line[end.column :].strip())} is read as a comment. If it is text, quote the whole text."
            self.problems.warn(Place(self.file, end.line + self.first_line), message)

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.refuse(event, f"*{event.anchor} names no earlier anchor. If it is text, put it in quotes.")
        value, values, characters, height = self.anchors[event.anchor]
        self.grow(event, values, characters, depth + height)
        self.deepest = max(self.deepest, depth + height)
        return value

    def grow(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            limits = f"{MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            raise self.refuse(event, f"With its aliases written out, this file passes the limit of {limits}.")
        if depth > MAX_DEPTH:
            raise self.refuse(event, f"This is nested deeper than the limit of {MAX_DEPTH} levels.")

    def items(self, start: Any, depth: int) -> Seq:
        items = Seq(None, self.file, self.line(start))
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth))
            items.lines.append(self.line(event))
        return items

    def mapping(self, start: Any, depth: int) -> Map | Seq:
        found = Map(None, self.file, self.line(start))
        merged: list[Any] = []
        repeats: list[tuple[str, Any, int | None]] = []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self.refuse(event, "A key must be plain text. Put a value that starts with {{ in quotes.")
            key, value = event.value, self.value(self.next_event(), depth)
            if key == "<<" and not event.style:
                merged += value if isinstance(value, Seq) else [value]
            elif key in found and self.keep_repeats:
                repeats.append((key, value, self.line(event)))
            elif key in found:
                message = f"This key is already on line {found.lines[key]}. Keep one of the two."
                self.problems.error(Place(self.file, self.line(event), field=key), message)
            else:
                found[key], found.lines[key] = value, self.line(event)
        for source in merged:
            if not isinstance(source, Map):
                raise self.refuse(start, "<< merges a mapping, or a list of mappings.")
            for key in (key for key in source if key not in found):
                found[key], found.lines[key] = source[key], source.lines[key]
        if not repeats:
            return found
        pairs = [(key, value, found.lines[key]) for key, value in found.items()] + repeats
        items = Seq([Map({key: value}, self.file, line) for key, value, line in pairs], self.file, found.line)
        items.lines = [line for *_, line in pairs]
        return items


def flow(value: object) -> str:
    """YAML on one line, which `parse_yaml` reads back as the same value."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(str(key))}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str) and _SAFE_PLAIN.fullmatch(value) and value.lower() not in _OTHER_READERS_WORDS:
        return value
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
