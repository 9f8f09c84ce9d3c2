"""A deck built up from lines of text, with a note wherever a line had to be interpreted."""

import re
from dataclasses import dataclass
from itertools import groupby

from referee.cards.decks.words import LEFT_OUT, SECTION_TITLES, CardFinder, heading_words, home_of, section_named
from referee.cards.fields import whole_number
from referee.cards.model import MAX_COPIES, CardSet, Deck, DeckLine
from referee.cards.problems import InputError, Place, Problems, quoted
from referee.cards.tables.delimited import SEPARATORS, split_line
from referee.cards.words import lines_named, listed, name_key

MAX_ENTRIES = 5_000
MAX_LINE_LENGTH = 500

_COMMENT = ("#", "//", ";", "--", "%")
_TITLE = re.compile(r"(?:deck ?name|name|title|deck) ?: ?(.+)", re.IGNORECASE)
_TOTAL = re.compile(r"([0-9]+ )?(total|total cards|cards|cards total)")
_TAGGED = re.compile(r"(.+) [(\[]([\w -]+)[)\]]")
_REMARK = re.compile(r"(author|by|date|description|notes?|game|format|source|exported|generated) ?:.*", re.IGNORECASE)


@dataclass(slots=True)
class _Entry:
    name: str
    count: int
    section: str | None
    """None until a heading, or the card itself, says."""
    place: Place
    gap: int | None
    """The number of the last blank line above this entry and below its heading."""


class DeckBuilder:
    def __init__(self, cards: CardSet) -> None:
        cards.require_unique_names()
        self.names = CardFinder(cards)
        self.problems = Problems()
        self.title = ""
        self.notes: list[str] = []
        self._entries: list[_Entry] = []
        self._section: str | None = None
        self._named_sections: set[str | None] = set()
        self._gap: int | None = None

    def start(self, section: str | None) -> None:
        self._section, self._gap = section, None
        self._named_sections.add(section)

    def add(self, name: str, count: object, place: Place, section: str | None = None) -> None:
        if len(self._entries) + len(self.notes) >= MAX_ENTRIES:
            raise InputError(f"This list passes the limit of {MAX_ENTRIES:,} entries.", place)
        card, number = self.names.find(name), whole_number(count)
        name = card.name if card else " ".join(name.split())
        if number is None or not 0 <= number <= MAX_COPIES:
            message = f"Expected a count from 0 to {MAX_COPIES:,} for {quoted(name)}, found {quoted(count)}."
            self.problems.error(place, message)
        elif number == 0:
            self.note(place, f"{quoted(name)} has a count of 0, and is not in the deck.")
        else:
            self._named_sections.add(section)
            self._entries.append(_Entry(name, number, section or self._section, place, self._gap))

    def note(self, place: Place, text: str) -> None:
        self.notes.append(f"Line {place.line}: {text}" if place.line else text)

    def read_line(self, line: str, place: Place) -> None:
        line = line.strip()
        if not line.strip(SEPARATORS + '" \u200b'):
            self._gap = place.line if self._entries else None
        elif len(line) > MAX_LINE_LENGTH:
            if not line.startswith(_COMMENT):
                self.problems.error(place, f"This line is longer than the limit of {MAX_LINE_LENGTH} characters.")
        elif self.names.find(line):
            self.add(line, 1, place)
        elif not (self._heading(line) or self._known(line, place) or self._remark(line, place)):
            self._prefixed(line, place)

    def _heading(self, line: str) -> bool:
        words = heading_words(line)
        is_card = self.names.find(words) and not line.endswith(":")
        if is_card or not (section_named(words) or words in self.names.groups) or line[0].isdigit():
            return False
        if section := section_named(words):
            self.start(section)
        elif self._section == "leaders" and not line.startswith(_COMMENT):
            self.start("main")
        return True

    def _known(self, line: str, place: Place, section: str | None = None) -> bool:
        if line.startswith(("#", "//")) and not self.names.find(line.rsplit(maxsplit=1)[0]):
            return False
        if known := self.names.known_entry(line):
            self.add(known[0].name, known[1], place, section)
            return True
        return any(self._cells(split_line(line, mark), mark, place, section) for mark in SEPARATORS if mark in line)

    def _cells(self, cells: list[str], separator: str, place: Place, section: str | None) -> bool:
        """A row of a table with no header: a name, perhaps a count, and perhaps a section."""
        cells = [cell for cell in cells if cell]
        sections = [cell for cell in cells if section_named(cell) and not self.names.find(cell)]
        numbers = [cell for cell in cells if whole_number(cell) is not None and not self.names.cards.find(cell)]
        name = f"{separator} ".join(cell for cell in cells if cell not in (*sections, *numbers))
        section = section_named(sections[0]) if sections else section
        if not name or (not numbers and not self.names.known_entry(name)):
            return False
        if len(numbers) > 1:
            self.problems.error(place, "More than one cell could be the count. Add a header row, such as Count,Name.")
        elif numbers:
            self.add(name, numbers[0], place, section)
        else:
            self.add(*self.names.entry(name), place, section)
        return True

    def _remark(self, line: str, place: Place) -> bool:
        if (title := _TITLE.fullmatch(line.lstrip("#/ "))) and not self.names.known_entry(title[1]):
            self.title = title[1].strip('"')
        elif line.startswith(_COMMENT) or not any(map(str.isalnum, line)) or line.lower().startswith("sep="):
            pass
        elif _REMARK.fullmatch(line) or _TOTAL.fullmatch(heading_words(line) or name_key(line)):
            self.note(place, f"{quoted(line)} was read as a remark, not as a card.")
        else:
            return False
        return True

    def _prefixed(self, line: str, place: Place) -> None:
        """`SB: 2 Spirit`, `Leaders: Marshal, Seer`, `Marshal (Leader)`, or else an unknown card."""
        prefix, colon, rest = line.partition(":")
        tagged = _TAGGED.fullmatch(line)
        if colon and (section := section_named(heading_words(prefix))):
            if name_key(rest) not in ("none", "empty") or self.names.find(rest):
                self.read_entries(rest, place, section)
        elif tagged and (section_named(tagged[2]) or name_key(tagged[2]) in self.names.groups):
            self.read_entries(tagged[1], place, section_named(tagged[2]))
        else:
            self.read_entries(line, place)

    def read_entries(self, text: str, place: Place, section: str | None = None) -> None:
        """One card, or several with commas between them. A name may hold commas too, so the longest run wins."""
        if self.names.known_entry(text) or not section:
            self.add(*self.names.entry(text), place, section)
            return
        pair = re.split(" (?:and|&|[+/]) ", text)
        parts = pair if all(map(self.names.known_entry, pair)) else [part for part in text.split(",") if part.strip()]
        while parts:
            size = next((size for size in (3, 2) if self.names.known_entry(",".join(parts[:size]))), 1)
            self.add(*self.names.entry(",".join(parts[:size])), place, section)
            del parts[:size]

    def take_title(self, line: str, place: Place) -> bool:
        """A first line that stands apart is the deck's name, unless it is anything like a card."""
        text = line.strip(SEPARATORS + '" ')
        if len(text) > MAX_LINE_LENGTH or text.startswith(_COMMENT) or _TITLE.fullmatch(text) or "\t" in text:
            return False
        words = heading_words(text.partition(":")[0])
        if section_named(words) or words in self.names.groups or self.names.entry(text) != (text, 1):
            return False
        if not words or self.names.find(text) or self.names.likeness(text) > 0.75:
            return False
        self.title = text
        self.note(place, f"{quoted(text)} was read as the deck's name, not as a card.")
        return True

    def deck(self) -> Deck:
        self.problems.raise_errors()
        self._end_leaders_at_gap()
        if "leaders" not in self._named_sections:
            self._find_leaders()
        if "side" not in self._named_sections:
            self._find_side_deck()
        if left_out := [entry.place.line for entry in self._entries if entry.section == LEFT_OUT]:
            self.notes.append(f"The cards on {lines_named(left_out)} are listed as maybes, and are not in the deck.")
        kept = (entry for entry in self._entries if entry.section != LEFT_OUT)
        lines = tuple(DeckLine(entry.name, entry.count, entry.section or "main", entry.place) for entry in kept)
        return Deck(lines, self.title, tuple(self.notes))

    def _home(self, entry: _Entry) -> str:
        return home_of(self.names.find(entry.name))

    def _end_leaders_at_gap(self) -> None:
        if "main" in self._named_sections:
            return
        leaders = [entry for entry in self._entries if entry.section == "leaders"]
        for index, entry in enumerate(leaders):
            if index and entry.gap != leaders[index - 1].gap and self._home(entry) != "leaders":
                self.note(Place(line=entry.gap), "this blank line was read as the start of the Main Deck.")
                for later in leaders[index:]:
                    later.section = None
                return

    def _find_leaders(self) -> None:
        found = [entry for entry in self._entries if entry.section is None and self._home(entry) == "leaders"]
        for entry in found:
            entry.section = "leaders"
        if found:
            names = listed(dict.fromkeys(entry.name for entry in found))
            self.notes.append(f'There is no "Leaders" heading, so the leader cards were set apart: {names}.')

    def _find_side_deck(self) -> None:
        """Some programs put only a blank line above the Side Deck, and some people use blank lines to sort cards."""
        main = [entry for entry in self._entries if entry.section in (None, "main")]
        blocks = [list(block) for _, block in groupby(main, lambda entry: entry.gap)][1:]
        blocks = [block for block in blocks if block[0].gap]
        start = None
        while blocks and 2 * sum(self._home(entry) == "side" for entry in blocks[-1]) >= len(blocks[-1]):
            start = blocks[-1][0].gap
            for entry in blocks.pop():
                entry.section = "side"
        if start or blocks:
            reading = "as the start of the Side Deck" if start else "as spacing within the Main Deck"
            fix = "" if start else f' To start the Side Deck there, write "{SECTION_TITLES["side"]}" on it.'
            self.note(Place(line=start or blocks[-1][0].gap), f"this blank line was read {reading}.{fix}")
