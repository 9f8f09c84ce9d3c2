"""Which part a card is in, where a list does not say. Every guess leaves a note."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby

from referee.cards.decks.rules import DeckRules
from referee.cards.model import Card
from referee.cards.problems import Place
from referee.cards.words import listed

_MOST_COMMANDERS = 2


@dataclass(slots=True)
class Listed:
    name: str
    card: Card | None
    count: int
    section: str | None
    """None until a heading, or the card itself, says."""
    place: Place
    gap: int | None
    """The number of the last blank line above this entry and below its heading."""


class Placer:
    def __init__(
        self, entries: list[Listed], rules: DeckRules, headed: Collection[str | None], is_sorted: bool
    ) -> None:
        """`headed` are the parts that have a heading. A list `is_sorted` if it has headings such as `Units`."""
        self.entries, self.rules, self.headed, self.is_sorted = entries, rules, headed, is_sorted
        self.parts, self.main = rules.parts, rules.parts.main
        self.side = rules.parts.like("side")
        self.leaders = next(filter(rules.leads, rules.parts.titles), None)
        self.others = [part for part in rules.parts.titles if part not in (self.main, self.side)]
        self.notes: list[str] = []

    def place(self) -> list[str]:
        for part in self.others:
            if self.main not in self.headed:
                self._end_at_gap(part)
        for part in self.others:
            if part not in self.headed:
                self._set_apart(part, [each for each in self.entries if not each.section and self._home(each) == part])
        if self.side and self.side not in self.headed:
            self._find_side_deck(self.side)
        if self.leaders and not self.side and all(each.section != self.leaders for each in self.entries):
            self._find_commander(self.leaders)
        for part in filter(self.rules.leads, self.others):
            self._find_only_choice(part)
        return self.notes

    def _home(self, entry: Listed) -> str | None:
        return self.rules.home(entry.card) if entry.card else self.main

    def _blocks(self) -> list[list[Listed]]:
        main = [entry for entry in self.entries if entry.section in (None, self.main)]
        return [list(block) for _, block in groupby(main, lambda entry: entry.gap)]

    def _blank_line(self, number: int | None, reading: str) -> None:
        self.notes.append(f"Line {number}: this blank line was read {reading}")

    def _end_at_gap(self, part: str) -> None:
        own = [entry for entry in self.entries if entry.section == part]
        for index, entry in enumerate(own):
            if index and entry.gap != own[index - 1].gap and self._home(entry) != part:
                self._blank_line(entry.gap, f"as the start of the {self.parts.spoken(self.main)}.")
                for later in own[index:]:
                    later.section = None
                return

    def _set_apart(self, part: str, found: list[Listed]) -> None:
        for entry in found:
            entry.section = part
        if found:
            title, names = self.parts.title(part), listed(dict.fromkeys(entry.name for entry in found))
            kind = "leader" if part == "leaders" else title
            self.notes.append(f'There is no "{title}" heading, so the {kind} cards were set apart: {names}.')

    def _find_side_deck(self, side: str) -> None:
        """Some programs put only a blank line above the Side Deck, and some people use blank lines to sort cards."""
        blocks = [block for block in self._blocks()[1:] if block[0].gap]
        found: list[Listed] = []
        while blocks and 2 * sum(self._home(entry) == side for entry in blocks[-1]) >= len(blocks[-1]):
            found = blocks.pop() + found
        if blocks and not found and self._is_spare(blocks[-1], side):
            found = blocks[-1]
        for entry in found:
            entry.section = side
        title = self.parts.spoken(side)
        if found:
            self._blank_line(found[0].gap, f"as the start of the {title}.")
        elif blocks:
            fix = f'To start the {title} there, write "{self.parts.title(side)}" on it.'
            self._blank_line(blocks[-1][0].gap, f"as spacing within the {self.parts.spoken(self.main)}. {fix}")

    def _is_spare(self, last: list[Listed], side: str) -> bool:
        """Where any card may be in the Side Deck, the sign of one is a Main Deck that is about full without it."""
        least, size = self.rules.least(self.main), sum(map(_copies, self._blocks()))
        is_full = 0 < least < size and size - _copies(last) >= least * 0.9
        return is_full and not self.is_sorted and self._admits(side, last)

    def _find_commander(self, part: str) -> None:
        """Programs with no place for one put it in the sideboard, or by itself at the start or the end."""
        blocks = self._blocks()
        choices = [[entry for entry in self.entries if entry.section == "side"]]
        choices += [blocks[-1], blocks[0]] if len(blocks) > 1 and self.rules.least(part) else []
        fitting = (each for each in choices if 0 < _copies(each) <= _MOST_COMMANDERS and self._admits(part, each))
        self._set_apart(part, next(fitting, []))

    def _find_only_choice(self, part: str) -> None:
        """Rules may say what a leader is and not keep it out of the main deck. Just one card may fit even so."""
        loose = [entry for entry in self.entries if entry.card and not entry.section]
        fitting = [entry for entry in loose if self._admits(part, [entry])]
        is_empty = all(entry.section != part for entry in self.entries)
        if is_empty and len(fitting) < len(loose) and _copies(fitting) == self.rules.least(part):
            self._set_apart(part, fitting)

    def _admits(self, part: str, entries: Iterable[Listed]) -> bool:
        return all(not entry.card or self.rules.admits(part, entry.card) for entry in entries)


def _copies(entries: Iterable[Listed]) -> int:
    return sum(entry.count for entry in entries)
