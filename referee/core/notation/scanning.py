"""A typed line as words, and a note of what was expected where."""

import re
from typing import TYPE_CHECKING, NamedTuple

from referee.cards.words import name_key
from referee.core.verdicts import Unreadable

if TYPE_CHECKING:
    from referee.core.notation.slots import Slot

MAX_LINE_LENGTH = 2_000
MAX_STEPS = 20_000

_WORD = re.compile(r'"((?:[^"]|"")*)"|“([^”]*)”|,|[^\s,]+')


class Token(NamedTuple):
    key: str
    start: int
    is_quoted: bool


def split_words(text: str) -> list[Token]:
    """Words and commas, up to a comment. A quoted name is one word."""
    words: list[Token] = []
    for found in _WORD.finditer(text):
        if found.lastindex:
            words.append(Token(spaced_key(found[found.lastindex].replace('""', '"')), found.start(), True))
        elif found[0] == "#" or (not words and found[0].startswith("#")):
            break
        else:
            words.append(Token(name_key(found[0]), found.start(), False))
    return words


def spaced_key(name: str) -> str:
    """A name's key with its commas set apart, as `split_words` sets them."""
    return name_key(name.replace(",", " , "))


class Scan:
    """One attempt to read a line. Only a `loose` one takes ids and prefixes, and notes what it expected."""

    def __init__(self, text: str, loose: bool) -> None:
        if len(text) > MAX_LINE_LENGTH:
            raise Unreadable(f"A move has at most {MAX_LINE_LENGTH:,} characters.")
        self.text, self.loose = text, loose
        self.words = split_words(text)
        self.expected: dict[int, dict[Slot, None]] = {}
        self.verbs: set[int] = set()
        """The places where a verb stands, spelled in full."""
        self.past_limit: dict[int, str] = {}
        """By a word's position, the limit that kept it from being read."""
        self._steps = 0

    def plain(self, at: int) -> str:
        """The word at `at`; empty if it is quoted or past the end."""
        return self.words[at].key if at < len(self.words) and not self.words[at].is_quoted else ""

    def may_be_prefix(self, at: int, end: int) -> bool:
        """Whether these words may be a name's first letters. A verb is not: "world" never starts Worlds Away."""
        return self.loose and self.words[end - 1].key not in ("", ",") and not (end == at + 1 and at in self.verbs)

    def rest(self, at: int) -> str:
        return self.text[self.words[at].start :] if at < len(self.words) else ""

    def expect(self, at: int, slot: "Slot") -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise Unreadable("This line can be read in too many ways. Write the names in full, with commas between.")
        if self.loose:
            self.expected.setdefault(at, {})[slot] = None
