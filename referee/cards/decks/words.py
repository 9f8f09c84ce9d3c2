"""The words of a deck list: section headings, and a card with its count."""

import re
from collections.abc import Iterator
from functools import cached_property

from referee.cards.model import Card, CardSet
from referee.cards.words import name_key
from referee.cards.yamlfile import as_text

SECTION_TITLES = {"leaders": "Leaders", "main": "Main Deck", "side": "Side Deck"}
LEFT_OUT = "maybe"

_SECTIONS = {
    **dict.fromkeys(("leader", "leaders", "commander", "commanders"), "leaders"),
    **dict.fromkeys(("main", "maindeck", "mainboard", "deck", "decklist", "md", "mb"), "main"),
    **dict.fromkeys(("side", "sidedeck", "sideboard", "sb", "sd"), "side"),
    **dict.fromkeys(("maybe", "maybeboard", "considering"), LEFT_OUT),
}
_COUNT = r"(?P<count>[0-9]{1,15})(?:\.0{1,2})?"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT} ?[x×*] (?P<name>.+)",
        rf"[x×] ?{_COUNT} (?P<name>.+)",
        rf"(?P<name>.+?),? [x×*] ?{_COUNT}",
        rf"(?P<name>.+?),? {_COUNT} ?[x×]",
        rf"(?P<name>.+?) ?[(\[][x×]? ?{_COUNT}[x×]?[)\]]",
        rf"[(\[]{_COUNT}[x×]?[)\]] ?(?P<name>.+)",
        rf"{_COUNT} ?[-–:,] (?P<name>.+)",
        rf"{_COUNT} (?:copies of |copy of )?(?P<name>.+)",
        rf"(?P<name>.+?)(?: ?[:=,] ?| [-–] ){_COUNT}",
        rf"(?P<name>.+) {_COUNT}",
        rf"{_COUNT} (?P<name>.+)",
        rf"{_COUNT}[x×](?P<name>.+)",
        rf"(?P<name>.+)×{_COUNT}",
    )
]
# Taken off one after another, each only if the line names no card yet.
_TRIMMINGS = [
    re.compile(trimming)
    for trimming in (
        r" (#|//).*",
        r"^([-*•·–+]|[0-9]+[.)](?= [0-9]|.* [x×] ?[0-9]+$)) ",
        r"[,;.]+$",
        r" [(\[][A-Z][A-Z0-9]{1,5}[)\]]( [0-9]+\w?)?( \*\w\*)?$",
    )
]
_LONGEST_HEADING = 120
_MAX_GUESSES = 100_000


def section_named(word: str) -> str | None:
    return _SECTIONS.get(re.sub(r"[ _-]", "", name_key(word)))


def heading_words(line: str) -> str:
    """`Main Deck` from `== Main Deck (40 cards) ==`."""
    if len(line) > _LONGEST_HEADING:
        return line
    return re.sub(r"^[\W_]+|[\W_]*([0-9]+( ?/ ?[0-9]+)?( cards?)?[\W_]*)?$", "", name_key(line))


def home_of(card: Card | None) -> str:
    """The section that a card's own type or keywords name, such as `leader` or `SIDE-DECK`."""
    labels = (card.fields.get("type"), card.fields.get("keywords")) if card else ()
    words = [word for label in labels for word in (label if isinstance(label, list) else as_text(label).split(","))]
    return next((home for word in words if (home := section_named(as_text(word))) in ("leaders", "side")), "main")


class CardFinder:
    """Finds the cards of one set in the lines of a list."""

    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self._guesses_left = _MAX_GUESSES

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        return {name_key(card.id): card for card in self.cards if card.id}

    @cached_property
    def groups(self) -> set[str]:
        """Headings such as `Units`, under which people sort a section."""
        kinds = {name_key(as_text(card.fields.get(key))) for card in self.cards for key in ("type", "subtype")}
        return {kind + ending for kind in kinds if kind for ending in ("", "s", " cards")}

    def find(self, name: str) -> Card | None:
        bare = name.strip("\"'“”")
        return self.cards.find(name) or self.cards.find(bare) or self._by_id.get(name_key(bare))

    def known_entry(self, line: str) -> tuple[Card, int] | None:
        """The whole line is tried as a name first, so that `300 Spears` is one card."""
        for text in _trimmed_forms(line):
            for name, count in _readings(text):
                if card := self.find(name):
                    return card, count
        return None

    def entry(self, line: str) -> tuple[str, int]:
        """A name and a count. For an unknown card, the reading that comes nearest to a known one."""
        if known := self.known_entry(line):
            return known[0].name, known[1]
        *_, text = _trimmed_forms(line)
        whole, *counted = _readings(text)
        if counted and self.likeness(whole[0]) <= self.likeness(counted[0][0]):
            return counted[0]
        return whole

    def likeness(self, name: str) -> float:
        """From 0 to 1, how near this is to some card's name."""
        from difflib import SequenceMatcher

        # A long list of wrong names against a large set must not take minutes.
        self._guesses_left -= len(self.cards.cards)
        if self._guesses_left < 0:
            return 0
        matcher, best = SequenceMatcher(b=name_key(name)), 0.6
        for card in self.cards:
            matcher.set_seq1(name_key(card.name))
            if matcher.real_quick_ratio() > best and matcher.quick_ratio() > best:
                best = max(best, matcher.ratio())
        return best if best > 0.6 else 0


def _trimmed_forms(line: str) -> Iterator[str]:
    yield (text := " ".join(line.split()))
    for trimming in _TRIMMINGS:
        if (shorter := trimming.sub("", text)) and shorter != text:
            yield (text := shorter)


def _readings(text: str) -> Iterator[tuple[str, int]]:
    yield text, 1
    for form in _FORMS:
        if found := form.fullmatch(text):
            yield found["name"], int(found["count"])
