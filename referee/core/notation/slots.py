"""The parts that a move is made of. Each reads its value from words and writes it back."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.cards.model import Card
from referee.cards.problems import quoted
from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Change, values_in
from referee.core.notation.scanning import Scan, spaced_key

# The cheapest reading of a line wins: an exact name, then an id, then a prefix, then the fewest words of new names.
EXACT, ID, PREFIX = 0, 1, 2
NEW_NAME, NEW_WORD = 10, 100

MAX_NUMBER = 9_999
MAX_ITEMS = 60

Reading = tuple[Any, int, int]
"""A value, the position after it, and its cost."""


@dataclass(frozen=True)
class Doubt:
    """Read in place of a name when the letters start several."""

    names: tuple[str, ...]


class NewName(str):
    """Read in place of a card's name when the set has no such card (R-6)."""

    __slots__ = ()


class Slot(ABC):
    kind: str
    """What a player is told to give here, such as "a Fighter"."""

    @abstractmethod
    def read(self, scan: Scan, at: int) -> Iterator[Reading]: ...

    def write(self, value: Any, quote: bool) -> str:
        return str(value)

    def holds(self, value: Any) -> bool:
        return True

    def choices(self) -> Iterable[str]:
        """Everything that may be typed here, where that is a short list."""
        return ()


class Keyword(Slot):
    """Fixed words, with synonyms after `|`. Its value is True. With `shortens`, its first letters will do."""

    def __init__(self, spellings: str, shortens: bool = False) -> None:
        self.text = spellings.partition("|")[0]
        self.kind = f'"{self.text}"'
        self.spellings = [spelling.casefold().split() for spelling in spellings.split("|")]
        self.shortens = shortens

    def read(self, scan: Scan, at: int) -> Iterator[Reading]:
        scan.expect(at, self)
        word = scan.plain(at)
        for first, *others in self.spellings:
            if word == first and all(scan.plain(at + step) == other for step, other in enumerate(others, 1)):
                yield True, at + 1 + len(others), EXACT
        if scan.loose and self.shortens and word and self.text.startswith(word):
            yield True, at + 1, PREFIX

    def write(self, value: Any, quote: bool) -> str:
        return self.text

    def choices(self) -> Iterable[str]:
        return (self.text,)


class Names(Slot):
    """One of some names: players, cards, hexes.

    `aliases` maps ids and synonyms to names. `others` are read only when written in full, so that the rules can say
    why they do not belong here. With `unseen`, `?` is read too. If they `are_cards`, a new name may be.
    """

    def __init__(
        self,
        kind: str,
        names: Iterable[str],
        *,
        aliases: Mapping[str, str] | None = None,
        others: Iterable[str] = (),
        unseen: bool = False,
        prefixes: bool = True,
        are_cards: bool = False,
    ) -> None:
        self.kind, self.prefixes, self.are_cards = kind, prefixes, are_cards
        self.names = (*names, UNSEEN) if unseen else tuple(names)
        self._exact = {spaced_key(name): name for name in (*others, *self.names)}
        self._aliases = {spaced_key(alias): name for alias, name in (aliases or {}).items()}
        self._most_words = max((key.count(" ") + 1 for key in (*self._exact, *self._aliases)), default=0)

    @classmethod
    def of_cards(cls, kind: str, cards: Iterable[Card], others: Iterable[Card] = (), unseen: bool = False) -> "Names":
        cards = list(cards)
        ids = {card.id: card.name for card in cards if card.id}
        names, other_names = [card.name for card in cards], [card.name for card in others]
        return cls(kind, names, aliases=ids, others=other_names, unseen=unseen, are_cards=True)

    @cached_property
    def _unaccented(self) -> list[tuple[str, str]]:
        return [(_without_accents(spaced_key(name)), name) for name in self.names]

    def read(self, scan: Scan, at: int) -> Iterator[Reading]:
        scan.expect(at, self)
        takes_new = self.are_cards and scan.takes_new
        if takes_new:
            for name, end in scan.new_names(at):
                yield NewName(name), end, NEW_NAME + NEW_WORD * (end - at)
        typed = ""
        for end, word in enumerate(scan.words[at : at + self._most_words], at + 1):
            if word.is_quoted and typed:
                return
            typed = f"{typed} {word.key}" if typed else word.key
            if typed in self._exact:
                yield self._exact[typed], end, EXACT
            elif scan.loose and typed in self._aliases:
                yield self._aliases[typed], end, ID
            elif self.prefixes and scan.may_be_prefix(at, end) and (found := self._starting(typed)):
                # "Witch" may well be another card than the Witch Hunter.
                may_be_new = takes_new and any(spaced_key(name).startswith(f"{typed} ") for name in found)
                if not may_be_new:
                    yield found[0] if len(found) == 1 else Doubt(found), end, PREFIX
            if word.is_quoted:
                return

    def _starting(self, typed: str) -> tuple[str, ...]:
        typed = _without_accents(typed)
        whole = tuple(name for key, name in self._unaccented if key == typed)
        return whole or tuple(name for key, name in self._unaccented if key.startswith(typed))

    def write(self, value: Any, quote: bool) -> str:
        return '"' + value.replace('"', '""') + '"' if quote and value != UNSEEN else str(value)

    def holds(self, value: Any) -> bool:
        return isinstance(value, str) and spaced_key(value) in self._exact

    def choices(self) -> Iterable[str]:
        return self.names


def _without_accents(key: str) -> str:
    if key.isascii():
        return key
    return "".join(part for part in unicodedata.normalize("NFD", key) if not unicodedata.combining(part))


def _is_small_enough(digits: str, scan: Scan, at: int) -> bool:
    if len(digits) <= len(str(MAX_NUMBER)):
        return True
    if int(digits) > MAX_NUMBER:
        scan.past_limit[at] = f"{quoted(digits)} is too large. A number in a move is at most {MAX_NUMBER:,}."
    return False


class Number(Slot):
    def __init__(self, kind: str = "a number") -> None:
        self.kind = kind

    def read(self, scan: Scan, at: int) -> Iterator[Reading]:
        scan.expect(at, self)
        if re.fullmatch("[0-9]+", scan.plain(at)) and _is_small_enough(scan.plain(at), scan, at):
            yield int(scan.plain(at)), at + 1, EXACT

    def holds(self, value: Any) -> bool:
        return isinstance(value, int)


class Signed(Slot):
    """`+2` or `- 2`, read as a Change."""

    def __init__(self, signs: str = "+-=") -> None:
        self.kind = listed((f"{sign}N" for sign in signs), "or")
        self._pattern = re.compile(f"([{re.escape(signs)}]) ?([0-9]+)")

    def read(self, scan: Scan, at: int) -> Iterator[Reading]:
        scan.expect(at, self)
        for length, typed in enumerate((scan.plain(at), f"{scan.plain(at)} {scan.plain(at + 1)}"), 1):
            found = self._pattern.fullmatch(typed)
            if found and _is_small_enough(found[2], scan, at + length - 1):
                yield Change(found[1], int(found[2])), at + length, EXACT

    def holds(self, value: Any) -> bool:
        return isinstance(value, Change)


class OneOf(Slot):
    def __init__(self, *slots: Slot) -> None:
        self.slots = slots
        self.kind = listed((slot.kind for slot in slots), "or")

    def read(self, scan: Scan, at: int) -> Iterator[Reading]:
        for slot in self.slots:
            yield from slot.read(scan, at)

    def write(self, value: Any, quote: bool) -> str:
        return next(slot for slot in self.slots if slot.holds(value)).write(value, quote)

    def holds(self, value: Any) -> bool:
        return any(slot.holds(value) for slot in self.slots)


class ListOf(Slot):
    """A tuple of one or more values, with commas, `and`, `+` or only spaces between them."""

    def __init__(self, item: Slot) -> None:
        self.item, self.kind = item, item.kind

    def read(self, scan: Scan, at: int, length: int = 1) -> Iterator[Reading]:
        for values, end, cost in self.read_item(scan, at):
            if length > MAX_ITEMS:
                scan.past_limit[end - 1] = f"A list in a move has at most {MAX_ITEMS} items."
                return
            yield values, end, cost
            for start, extra in self._next_starts(scan, end):
                for others, last, more in self.read(scan, start, length + 1):
                    # With only a space between, "Iron Guard" is one new card, and not a new one and the Guard.
                    if not (extra and any(isinstance(each, NewName) for each in values_in(values + others[:1]))):
                        yield values + others, last, cost + extra + more

    @staticmethod
    def _next_starts(scan: Scan, end: int) -> Iterator[tuple[int, int]]:
        """Where another item may start, and the cost of that: after a separator, or else after only a space."""
        after = end
        if scan.plain(after) in (",", "+"):
            after += 1
        if scan.plain(after) in ("and", "&"):
            after += 1
        if after > end:
            yield after, EXACT
        if scan.loose and end < len(scan.words):
            yield end, ID

    def read_item(self, scan: Scan, at: int) -> Iterator[Reading]:
        """The values that one entry of the list stands for, as a tuple."""
        for value, end, cost in self.item.read(scan, at):
            yield (value,), end, cost

    def write(self, value: Any, quote: bool) -> str:
        return ", ".join(self.item.write(item, quote) for item in value)
