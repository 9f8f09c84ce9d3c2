"""A typed line as words, and a note of what was expected where."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from referee.cards.words import name_key
from referee.core.verdicts import Unreadable

MAX_LINE_LENGTH = 2_000
MAX_STEPS = 20_000
MAX_NAME_WORDS = 6

_PLACE = re.compile(r"[a-z][0-9]+|[0-9]+x")
_JOINTS = ("at", "on", "in", "to", "from", "for", "with", "and")
_WORD = re.compile(r'"((?:[^"]|"")*)"|“([^”]*)”|,|[^\s,]+')


class Token(NamedTuple):
    key: str
    start: int
    is_quoted: bool
    written: str


def split_words(text: str) -> list[Token]:
    """Words and commas, up to a comment. A quoted name is one word."""
    words: list[Token] = []
    for found in _WORD.finditer(text):
        if found.lastindex:
            name = found[found.lastindex].replace('""', '"')
            words.append(Token(spaced_key(name), found.start(), True, name))
        elif found[0] == "#" or (not words and found[0].startswith("#")):
            break
        else:
            words.append(Token(name_key(found[0]), found.start(), False, found[0]))
    return words


def spaced_key(name: str) -> str:
    """A name's key with its commas set apart, as `split_words` sets them."""
    return name_key(name.replace(",", " , "))


class Scan:
    """One attempt to read a line. Only a `loose` one takes ids and prefixes, and notes what it expected.

    With `players`, words that name nobody and no card may be read as a new card's name (R-6).
    """

    def __init__(self, text: str, loose: bool, players: Collection[str] = ()) -> None:
        if len(text) > MAX_LINE_LENGTH:
            raise Unreadable(f"A move has at most {MAX_LINE_LENGTH:,} characters.")
        self.text, self.loose = text, loose
        self.words = split_words(text)
        self.expected: dict[int, dict[Any, None]] = {}
        """By place, the slots that were tried there."""
        self.verbs: set[int] = set()
        """The places where a verb stands, spelled in full."""
        self.past_limit: dict[int, str] = {}
        """By a word's position, the limit that kept it from being read."""
        self.takes_new = bool(players)
        """Off while a form with no verb is read, since any word at all would fit that."""
        self._players = {name_key(player) for player in players}
        self._steps = 0

    def plain(self, at: int) -> str:
        """The word at `at`; empty if it is quoted or past the end."""
        return self.words[at].key if at < len(self.words) and not self.words[at].is_quoted else ""

    def may_be_prefix(self, at: int, end: int) -> bool:
        """Whether these words may be a name's first letters. A verb is not: "world" never starts Worlds Away."""
        return self.loose and self.words[end - 1].key not in ("", ",") and not (end == at + 1 and at in self.verbs)

    def new_names(self, at: int) -> Iterator[tuple[str, int]]:
        """Each name that may start at `at`, with its end. One that holds a number or a comma needs quotes."""
        if at < len(self.words) and self.words[at].is_quoted:
            if self.words[at].key:
                yield self.words[at].written, at + 1
            return
        for end in range(at + 1, at + MAX_NAME_WORDS + 1):
            word = self.plain(end - 1)
            if not any(map(str.isalpha, word)) or _PLACE.fullmatch(word) or word in self._players:
                return
            if word not in _JOINTS:
                yield " ".join(each.written for each in self.words[at:end]), end
            elif end == at + 1:
                return

    def rest(self, at: int) -> str:
        return self.text[self.words[at].start :] if at < len(self.words) else ""

    def expect(self, at: int, slot: object) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise Unreadable("This line can be read in too many ways. Write the names in full, with commas between.")
        if self.loose:
            self.expected.setdefault(at, {})[slot] = None
