"""A deck built up from lines of text, with a note wherever a line had to be interpreted."""

import re

from referee.cards.decks.parts import squeezed
from referee.cards.decks.placing import Listed, Placer
from referee.cards.decks.rulefile import rules_of
from referee.cards.decks.words import LEFT_OUT, CardFinder, heading_words, headings_of
from referee.cards.fields import whole_number
from referee.cards.model import MAX_COPIES, CardSet, Deck, DeckLine
from referee.cards.problems import InputError, Place, Problems, quoted
from referee.cards.tables.delimited import SEPARATORS, split_line
from referee.cards.words import lines_named, name_key

MAX_ENTRIES = 5_000
MAX_LINE_LENGTH = 500
MAX_UNKNOWN = 50_000

_COMMENT = ("#", "//", ";", "--", "%")
_TITLE = re.compile(r"(?:deck ?name|name|title|deck) ?: ?(.+)", re.IGNORECASE)
_TOTAL = re.compile(r"([0-9]+ )?(total|total cards|cards|cards total)")
_OUT = "left out: "
_COUNT_FIRST = re.compile(r"[0-9]{1,4} +(\D+)")
_TAGGED = re.compile(r"(.+) [(\[*]([\w -]+)[)\]*]")
_REMARK = re.compile(r"(author|by|date|description|notes?|game|format|source|exported|generated) ?:.*", re.IGNORECASE)


class DeckBuilder:
    def __init__(self, cards: CardSet, is_xml: bool = False) -> None:
        cards.require_unique_names()
        self.rules, self.is_xml = rules_of(cards), is_xml
        self.parts = self.rules.parts
        self.names = CardFinder(cards, self.parts)
        self.problems = Problems()
        self.title = ""
        self.notes: list[str] = []
        self._entries: list[Listed] = []
        self._section: str | None = None
        self._named_sections: set[str | None] = set()
        self._gap: int | None = None
        self._is_sorted = False
        self._unknown = 0

    def section(self, heading: str) -> str | None:
        """The part that a heading names, or a stand-in for one whose cards are left out."""
        kind = LEFT_OUT.get(squeezed(heading))
        # In a list of a built-in game, `# Tokens` has always been a comment.
        is_left_out = kind == "maybes" or (
            kind and (self.is_xml or self.names.cards.deck_rules) and not self.is_group(heading)
        )
        return self.parts.named(heading) or (f"{_OUT}{kind}" if is_left_out else None)

    def is_group(self, heading: str) -> bool:
        return name_key(heading) in self.names.groups

    def home(self, name: str) -> str | None:
        card = self.names.find(name)
        return self.rules.home(card) if card else self.parts.main

    def start(self, section: str | None) -> None:
        self._section, self._gap = section, None
        self._named_sections.add(section)

    def add(self, name: str, count: object, place: Place, section: str | None = None) -> None:
        if len(self._entries) + len(self.notes) >= MAX_ENTRIES:
            raise InputError(f"This list passes the limit of {MAX_ENTRIES:,} entries.", place)
        card, number = self.names.find(name), whole_number(count)
        name = card.name if card else " ".join(name.split())
        # A line that names no card has been tried in every form, which is slow.
        self._unknown += 0 if card else len(name)
        if self._unknown > MAX_UNKNOWN:
            message = f"Over {MAX_UNKNOWN:,} characters of this name no card. Is it a deck list, and for these cards?"
            raise InputError(message, place)
        if number is None or not 0 <= number <= MAX_COPIES:
            message = f"Expected a count from 0 to {MAX_COPIES:,} for {quoted(name)}, found {quoted(count)}."
            self.problems.error(place, message)
        elif number == 0:
            self.note(place, f"{quoted(name)} has a count of 0, and is not in the deck.")
        else:
            self._named_sections.add(section)
            self._entries.append(Listed(name, card, number, section or self._section, place, self._gap))

    def note(self, place: Place, text: str) -> None:
        self.notes.append(f"Line {place.line}: {text}" if place.line else text)

    def read_line(self, line: str, place: Place, below: str = "") -> None:
        """`below` is the next line that is not blank."""
        line = line.strip()
        if not line.strip(SEPARATORS + '" \u200b'):
            self._gap = place.line if self._entries else None
        elif len(line) > MAX_LINE_LENGTH:
            if not line.startswith(_COMMENT):
                self.problems.error(place, f"This line is longer than the limit of {MAX_LINE_LENGTH} characters.")
        elif self.names.find(line):
            self.add(line, 1, place)
        elif self._heading(line) or self._counted_heading(line, below):
            return
        elif not (self._known(line, place) or self._remark(line, place)):
            self._prefixed(line, place)

    def _heading(self, line: str) -> bool:
        words = heading_words(line)
        is_card = self.names.find(words) and not line.endswith(":")
        if is_card or not (self.section(words) or self.is_group(words)) or line[0].isdigit():
            return False
        if section := self.section(words):
            self.start(section)
        else:
            self._is_sorted = True
            if self._ends_at_group() and not line.startswith(_COMMENT):
                self.start(self.parts.main)
        return True

    def _ends_at_group(self) -> bool:
        """Nobody sorts leaders or tokens by type, so `Units` below them starts the Main Deck."""
        is_left_out = (self._section or "").startswith(_OUT) and self._section != f"{_OUT}maybes"
        return is_left_out or self.rules.leads(self._section)

    def _counted_heading(self, line: str, below: str) -> bool:
        """`2 Sideboard`, or `3 Units` above a unit. Above anything else that would be an unknown card."""
        found = _COUNT_FIRST.fullmatch(line)
        if not found or not below or self.names.known_entry(line):
            return False
        words = heading_words(found[1])
        if self.section(words) or self.section(words.removesuffix(" cards")):
            return self._heading(words.removesuffix(" cards") + ":")
        first = self.is_group(words) and self.names.known_entry(below[:MAX_LINE_LENGTH])
        return bool(first and words in headings_of(first[0]) and self._heading(f"{words}:"))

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
        sections = [cell for cell in cells if self.section(cell) and not self.names.find(cell)]
        numbers = [cell for cell in cells if whole_number(cell) is not None and not self.names.cards.find(cell)]
        name = f"{separator} ".join(cell for cell in cells if cell not in (*sections, *numbers))
        section = self.section(sections[0]) if sections else section
        if not name or (not numbers and not self.names.known_entry(name, may_be_prose=True)):
            return False
        if len(numbers) > 1:
            self.problems.error(place, "More than one cell could be the count. Add a header row, such as Count,Name.")
        elif numbers:
            self.add(name, numbers[0], place, section)
        else:
            self.add(*self.names.entry(name), place, section)
        return True

    def _remark(self, line: str, place: Place) -> bool:
        if (title := _TITLE.fullmatch(line.lstrip("#/ "))) and not self.names.known_entry(title[1], may_be_prose=True):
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
        if colon and (section := self.section(heading_words(prefix))):
            if name_key(rest) not in ("none", "empty") or self.names.find(rest):
                self.read_entries(rest, place, section)
        elif tagged and (self.section(tagged[2]) or self.is_group(tagged[2])):
            self.read_entries(tagged[1], place, self.section(tagged[2]))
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
        if self.section(words) or self.is_group(words) or self.names.entry(text, may_be_prose=True) != (text, 1):
            return False
        if not words or self.names.find(text) or self.names.likeness(text) > 0.75:
            return False
        self.title = text
        self.note(place, f"{quoted(text)} was read as the deck's name, not as a card.")
        return True

    def deck(self) -> Deck:
        self.problems.raise_errors()
        self.notes += Placer(self._entries, self.rules, self._named_sections, self._is_sorted).place()
        for kind in dict.fromkeys(LEFT_OUT.values()):
            if lines := [entry.place.line for entry in self._entries if entry.section == _OUT + kind]:
                self.notes.append(f"The cards on {lines_named(lines)} are listed as {kind}, and are not in the deck.")
        kept = (entry for entry in self._entries if not (entry.section or "").startswith(_OUT))
        found = tuple(DeckLine(each.name, each.count, each.section or self.parts.main, each.place) for each in kept)
        return Deck(found, self.title, tuple(self.notes), self.is_xml)
