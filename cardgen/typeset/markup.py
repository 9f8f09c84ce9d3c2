"""Bold, italics, underlines, colour and icons inside text.

Only a template's own words, and values that it passes through `| markup`, are read for markup. Reading turns the
markup into Unicode noncharacters, which survive any joining of strings and are stripped from card text beforehand.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

BOLD, ITALIC, ICON, COLOR, END, END_COLOR, UNDERLINE, _STAR, _BRACKET, _HOLE = map(chr, range(0xFDD0, 0xFDDA))

_CODES = re.compile(f"[{BOLD}-{_HOLE}]")
_TOKEN = re.compile(f"([{BOLD}{ITALIC}{UNDERLINE}{END_COLOR}]|[{ICON}{COLOR}][^{END}]*{END})")
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
_RULES = [
    (re.compile(r"\\\*"), _STAR),
    (re.compile(r"\\\["), _BRACKET),
    (re.compile(r"\[icon: ?([^\[\]\n]{1,80})\]"), rf"{ICON}\1{END}"),
    (re.compile(r"\[color: ?([^\[\]\n]{1,80})\]"), rf"{COLOR}\1{END}"),
    (re.compile(r"\[/color\]"), END_COLOR),
    (re.compile(r"\[u\]([^\n]{1,2000}?)\[/u\]"), rf"{UNDERLINE}\1{UNDERLINE}"),
    (re.compile(r"(?<![*\w])\*/\*(?!\*)"), f"{_STAR}/{_STAR}"),  # Two stats that vary.
    (re.compile(r"\*\*(?=\S)(.{1,2000}?)(?<=\S)\*\*"), rf"{BOLD}\1{BOLD}"),
    # A star that follows a number opens italics only before a letter: `2*3` is a sum, and `3*,` has a footnote.
    (re.compile(r"(?:(?<!\d)\*(?=[^\s*])|\*(?=[^\W\d]))([^*\n]{1,2000}?)(?<=\S)\*"), rf"{ITALIC}\1{ITALIC}"),
]


class Span(NamedTuple):
    text: str
    bold: bool
    italic: bool
    color: str | None
    is_icon: bool = False
    underline: bool = False


def markup(text: object) -> str:
    result = "" if text is None else str(text)
    for pattern, code in _RULES:
        result = pattern.sub(code, result)
    return result.replace(_STAR, "*").replace(_BRACKET, "[")


def markup_around_expressions(source: str) -> str:
    """Read the markup in a template's text, and leave its Jinja tags as they are."""
    tags = iter(_JINJA.findall(source))
    return re.sub(_HOLE, lambda _: next(tags), markup(_JINJA.sub(_HOLE, plain(source))))


def plain(text: str) -> str:
    return text if text.isascii() else _CODES.sub("", text)


def icon(name: object) -> str:
    return f"{ICON}{name}{END}"


def bold(text: object) -> str:
    return f"{BOLD}{text}{BOLD}"


def italic(text: object) -> str:
    return f"{ITALIC}{text}{ITALIC}"


def colored(text: object, color: str) -> str:
    return f"{COLOR}{color}{END}{text}{END_COLOR}"


def spans(text: str) -> Iterator[Span]:
    is_bold = is_italic = is_underlined = False
    colors: list[str | None] = [None]
    for token in [text] if text.isascii() else _TOKEN.split(text):
        if token == BOLD:
            is_bold = not is_bold
        elif token == ITALIC:
            is_italic = not is_italic
        elif token == UNDERLINE:
            is_underlined = not is_underlined
        elif token == END_COLOR:
            colors = colors[:-1] or [None]
        elif token.startswith(COLOR):
            colors.append(plain(token))
        elif token:
            yield Span(plain(token), is_bold, is_italic, colors[-1], token.startswith(ICON), is_underlined)
