"""`define Healer: attack 1, health 4`, read and written."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from referee.cards.problems import InputError, quoted, suggest
from referee.cards.words import listed, name_key
from referee.cards.yamlfile import flow, parse_yaml, typed
from referee.core.defining.columns import UNKNOWN, spoken
from referee.core.notation.scanning import MAX_LINE_LENGTH
from referee.core.verdicts import Unreadable

EXAMPLE = "define Healer: attack 1, health 4"

_VERB = re.compile(r"\s*define(\s|$)", re.IGNORECASE)
_NAME = re.compile(r'\s*(?:"((?:[^"]|"")*)"|“([^”]*)”|([^:]*?))\s*(?::|$|\s#\s.*)')
_PIECE = re.compile(r'"(?:[^"\\]|\\.)*"|“[^”]*”|\s#\s.*|.')
_PLAIN_VALUE = re.compile(r"[\w?-]+")


def is_definition(text: str, players: Sequence[str]) -> bool:
    """A player may be called Define. Their moves have no colon."""
    if not _VERB.match(text):
        return False
    return ":" in text or not any(name_key(player).split()[0] == "define" for player in players)


def read_definition(text: str, paths: Collection[str]) -> tuple[str, dict[str, Any]]:
    """The card's name, and its values by path. An empty value is None."""
    if len(text) > MAX_LINE_LENGTH:
        raise Unreadable(f"A line has at most {MAX_LINE_LENGTH:,} characters. Define the card in several.")
    rest = text.strip()[len("define") :]
    found = _NAME.match(rest)
    assert found, "The pattern takes anything up to a colon."
    name = found[1].replace('""', '"') if found[1] else found[2] or found[3] or ""
    if not name.strip():
        raise Unreadable(f'Name the card and give its values, as in "{EXAMPLE}".')
    if found[3] and ":" not in rest and any(f" {spoken(path)} " in name_key(name) for path in paths):
        raise Unreadable(f'Put a colon after the card\'s name, as in "{EXAMPLE}".')
    values: dict[str, Any] = {}
    for item in _items(rest[found.end() :]):
        path, value = _field_of(item, paths)
        if path in values:
            raise Unreadable(f"This gives {spoken(path)} twice. Keep one of the two.")
        values[path] = _value(value, path)
    return " ".join(name.split()), values


def _items(text: str) -> Iterator[str]:
    """What stands between the commas that are outside quotes and brackets, up to a comment."""
    item, depth = "", 0
    for piece in _PIECE.findall(text):
        if piece == "," and depth <= 0:
            yield from filter(None, [item.strip()])
            item = ""
        elif not piece.lstrip().startswith("# "):
            item += piece
            if piece in ("[", "{", "]", "}"):
                depth += 1 if piece in "[{" else -1
    yield from filter(None, [item.strip()])


def _field_of(item: str, paths: Collection[str]) -> tuple[str, str]:
    for path in sorted(paths, key=len, reverse=True):
        words = r"[\s._-]+".join(map(re.escape, spoken(path).split()))
        if found := re.fullmatch(rf"{words}(?:\s*[:=]\s*|\s+|$)(.*)", item, re.IGNORECASE):
            if not found[1]:
                raise Unreadable(f'Give a value after {quoted(item)}, or "" to take it out.')
            return path, found[1]
    names = [spoken(path) for path in paths]
    hint = suggest(re.split(r"[\s:=]+\S*$", item)[0], names) or (
        f" The fields are {listed(names)}. Put text in double quotes, and a list in [brackets]."
    )
    raise Unreadable(f"{quoted(item)} does not start with a field.{hint}")


def _value(text: str, path: str) -> Any:
    if text[0] == "“" and text[-1] == "”":
        return text[1:-1] or None
    if text[0] not in '"[{':
        return typed(text)
    try:
        value = parse_yaml(text, "")
    except InputError as error:
        raise Unreadable(f"Cannot read the {spoken(path)}. {error.problems[0].message}") from None
    return None if value == "" else value


def write_name(name: str) -> str:
    is_plain = not re.search(r'[:#"“]', name)
    return name if is_plain else '"' + name.replace('"', '""') + '"'


def write_value(value: Any) -> str:
    if value is None:
        return '""'
    is_plain = isinstance(value, str) and _PLAIN_VALUE.fullmatch(value) and typed(value) == value
    if is_plain or value == UNKNOWN:
        return str(value)
    text = flow(value)
    return f'"{text}"' if isinstance(value, str) and text == value else text


def write_definition(name: str, values: Mapping[str, Any]) -> str:
    items = ", ".join(f"{spoken(path)} {write_value(value)}" for path, value in values.items())
    return f"define {write_name(name)}: {items}".strip()
