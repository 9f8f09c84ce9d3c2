"""The words of a deck list: section headings, and a card with its count."""

import re
from collections.abc import Iterator
from functools import cached_property

from referee.cards.decks.parts import Parts
from referee.cards.decks.values import labels_of
from referee.cards.model import Card, CardSet
from referee.cards.words import name_key

LEFT_OUT = {
    **dict.fromkeys(("maybe", "maybeboard", "considering"), "maybes"),
    "tokens": "tokens",
    "companion": "a companion",
}
"""Headings over cards that are not in the deck, and what to call those cards."""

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
_COMMENT = re.compile(r" (#|//).*")
_PIPS = r"(?<![●○•☆★◦]) [●○•☆★◦][●○•☆★◦ ]*+$"
"""Netrunner's influence. In Arkham Horror they are a level, and tell `Ward (2)` from `Ward`."""
# Taken off one after another, each only if the line names no card yet.
_TRIMMINGS = [
    re.compile(trimming)
    for trimming in (
        r"^([-*•·–+]|[0-9]+[.)](?= [0-9]|.* [x×] ?[0-9]+$)) ",
        r"[,;.]+$",
        _PIPS,
        r" [(\[][A-Z][A-Z0-9]{1,5}[)\]]( [0-9]+\w?)?( \*\w\*)?$",
        r"(?<=[0-9x]) (\[[\w:*]{0,12}\]|\([0-9]{1,2}\))(?= )",  # 4 [M10] Bolt, or with its cost, 2x (1) Bolt
        r"\|[A-Z0-9]{2,6}(\|[0-9]+)?$",  # 4 Bolt|M10
    )
]
# `(The Long March) 12 *F*`, or `SVI 57` after a count and a name. `(3 copies)` is no set.
_PRINTING = re.compile(
    r" [(\[](?![x×] ?[0-9]|[0-9]+[ x×)\]])(?P<set>[^()\[\]]{1,60})[)\]]( [\w-]{0,8}[0-9]\S{0,3})?( \*\w\*)?$"
    r"| [A-Z][A-Z0-9-]{1,7} [A-Z]{0,4}[0-9]{1,3}$"
)
_NOT_A_SET = re.compile(r"(one|two|three|four|five|six|or|not|instead)\b|.*\bcop(y|ies)$")
_LONGEST_HEADING = 120
_MAX_GUESSES = 100_000
_DEAREST_GUESS = 500


def heading_words(line: str) -> str:
    """`Main Deck` from `== Main Deck (40 cards) ==`."""
    if len(line) > _LONGEST_HEADING:
        return line
    return re.sub(r"^[\W_]+|[\W_]*([0-9]+( ?/ ?[0-9]+)?( cards?)?[\W_]*)?$", "", name_key(line))


class CardFinder:
    """Finds the cards of one set in the lines of a list."""

    def __init__(self, cards: CardSet, parts: Parts) -> None:
        self.cards, self.parts = cards, parts
        self._guesses_left = _MAX_GUESSES

    @cached_property
    def groups(self) -> set[str]:
        """Headings such as `Units`, under which people sort a section."""
        examples = {(str(card.fields.get("type")), str(card.fields.get("subtype"))): card for card in self.cards}
        return {heading for card in examples.values() for heading in headings_of(card)}

    def find(self, name: str) -> Card | None:
        bare = name.strip("\"'“”")
        return self.cards.find(name) or self.cards.find(bare) or self.cards.find(self.cards.spellings.meant(bare) or "")

    def known_entry(self, line: str, may_be_prose: bool = False) -> tuple[Card, int] | None:
        """The whole line is tried as a name first, so that `300 Spears` is one card.

        In what `may_be_prose`, such as the title `Wolf (on a budget)`, words in brackets are not taken for a set.
        """
        for text in self._trimmed_forms(line, may_be_prose):
            for name, count in _readings(text):
                if card := self.find(name):
                    return card, count
        return None

    def entry(self, line: str, may_be_prose: bool = False) -> tuple[str, int]:
        """A name and a count. For an unknown card, the reading that comes nearest to a known one."""
        if known := self.known_entry(line, may_be_prose):
            return known[0].name, known[1]
        text = min(self._trimmed_forms(line, may_be_prose), key=len)
        whole, *counted = _readings(text)
        if counted and self.likeness(whole[0]) <= self.likeness(counted[0][0]):
            return counted[0]
        return whole

    def likeness(self, name: str) -> float:
        """From 0 to 1, how near this is to some card's name."""
        from difflib import SequenceMatcher

        # A long list of wrong names against a large set must not take minutes.
        self._guesses_left -= min(len(self.cards.cards), _DEAREST_GUESS)
        if self._guesses_left < 0:
            return 0
        matcher, best = SequenceMatcher(b=name_key(name)), 0.6
        for other in self.cards.spellings.shortlist(name):
            matcher.set_seq1(name_key(other))
            if matcher.real_quick_ratio() > best and matcher.quick_ratio() > best:
                best = max(best, matcher.ratio())
        return best if best > 0.6 else 0

    def _trimmed_forms(self, line: str, may_be_prose: bool) -> Iterator[str]:
        """A comment comes off last, since the // may be in a name."""
        whole = " ".join(line.split())
        for text in dict.fromkeys([whole, _COMMENT.sub("", whole)]):
            yield text
            for trimming in _TRIMMINGS:
                if (shorter := trimming.sub("", text)) and shorter != text:
                    if trimming.pattern == _PIPS and self._has_versions(shorter):
                        continue
                    yield (text := shorter)
            printing = None if may_be_prose else _PRINTING.search(text)
            if printing and self._is_printing(text[: printing.start()], printing["set"]):
                yield text[: printing.start()]

    def _is_printing(self, entry: str, bracketed: str | None) -> bool:
        """Not if the brackets say how many there are, where they go, or which of several cards is meant."""
        if bracketed is None:
            return len(list(_readings(entry))) > 1
        if _NOT_A_SET.match(bracketed):
            return False
        words = [bracketed, *re.findall(r"\w+", bracketed)]
        if any(self.parts.named(word) or name_key(word) in LEFT_OUT for word in words if name_key(word) != "deck"):
            return False
        return name_key(bracketed) != "deck" and not self._has_versions(entry)

    def _has_versions(self, entry: str) -> bool:
        return any(self.cards.spellings.has_versions(name) for name, _ in _readings(entry))


def headings_of(card: Card) -> set[str]:
    kinds = {name_key(kind) for key in ("type", "subtype") for kind in labels_of(card, key).values()}
    plurals = {re.sub("y$", "ies", kind) for kind in kinds}
    return plurals | {kind + ending for kind in kinds for ending in ("", "s", " cards")}


def _readings(text: str) -> Iterator[tuple[str, int]]:
    yield text, 1
    for form in _FORMS:
        if found := form.fullmatch(text):
            yield found["name"], int(found["count"])
