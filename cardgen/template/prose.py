"""Markup in text whose author may never have heard of ours: whatever is not clearly markup prints as typed."""

import re
from collections.abc import Callable

from cardgen.template.functions import is_color
from cardgen.typeset import markup

_MARKED = re.compile(r"[*_\[]")
_TAG = re.compile(r"(?<!\\)\[(icon|color): ?([^\[\]\n]{1,80})\]")
_WORD_START = rf"(?=[^\W_]|[\"'“‘«(\[+{markup.BOLD}{markup.ITALIC}])"
_BOTH = markup.BOLD + markup.ITALIC
_EMPHASIS = [
    (re.compile(r"(?<![*\\])\*\*\*(?=[^\s*])([^*\n]{1,2000}?)(?<=\S)\*\*\*"), _BOTH),
    (re.compile(r"(?<![*\\])\*\*(?=[^\s*])(.{1,2000}?)(?<=[^\s\\])\*\*(?!\*)"), markup.BOLD),
    (re.compile(rf"(?<!\w)__{_WORD_START}([^_\n]{{1,2000}}?)(?<=\S)__(?!\w)"), markup.BOLD),
    # Not the stars of 2*3*4, of */* or of two footnotes, nor the underscores of a_file_name or a ____ to fill in.
    (re.compile(rf"(?<![\w*\\])\*{_WORD_START}([^*\n]{{1,2000}}?)(?<=[^\s\\])\*(?![\w*])"), markup.ITALIC),
    (re.compile(rf"(?<!\w)_{_WORD_START}([^_\n]{{1,2000}}?)(?<=\S)_(?!\w)"), markup.ITALIC),
]


def prose(text: str, has_icon: Callable[[str], bool]) -> str:
    if not _MARKED.search(text):
        return text
    for pattern, code in _EMPHASIS:
        text = pattern.sub(rf"{code}\1{code}", text)

    def tag(found: re.Match[str]) -> str:
        is_known = has_icon(found[2]) if found[1] == "icon" else is_color(found[2])
        return found[0] if is_known else "\\" + found[0]

    return markup.markup(re.sub(r"(?<!\\)\*", r"\\*", _TAG.sub(tag, text)))
