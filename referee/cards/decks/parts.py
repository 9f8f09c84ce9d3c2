"""The parts of a deck, and the headings that name them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from referee.cards.words import listed, name_key

TITLES = {"leaders": "Leaders", "main": "Main Deck", "side": "Side Deck"}

_SYNONYMS = {
    **dict.fromkeys(("leader", "leaders", "commander", "commanders", "cmdr"), "leaders"),
    **dict.fromkeys(("main", "maindeck", "mainboard", "deck", "decklist", "md", "mb"), "main"),
    **dict.fromkeys(("side", "sidedeck", "sideboard", "sb", "sd"), "side"),
}


@dataclass(frozen=True)
class Parts:
    titles: Mapping[str, str]
    main: str = "main"
    """The one that is drawn from, and that takes the cards under no heading."""

    def named(self, heading: str) -> str | None:
        """The part under this heading. A usual heading such as `Sideboard` names one even if the deck has none."""
        word = squeezed(heading)
        if word in self._by_word:
            return self._by_word[word]
        usual = _SYNONYMS.get(word)
        return self.main if usual == "main" else usual and (self.like(usual) or usual)

    def like(self, usual: str) -> str | None:
        """The part that is `leaders`, `main` or `side` by that name or another."""
        return next((part for part in self.titles if _SYNONYMS.get(squeezed(part)) == usual), None)

    @property
    def main_first(self) -> list[str]:
        return sorted(self.titles, key=lambda part: (part != self.main, part != self.like("side")))

    def title(self, part: str) -> str:
        return self.titles.get(part) or usual_title(part)

    def spoken(self, part: str) -> str:
        """`Main Deck`, or `Leaders section`."""
        title = self.title(part)
        return title if title.lower().endswith(("deck", "board", "pile", "library")) else f"{title} section"

    def __str__(self) -> str:
        return listed(self.titles, "or")

    @cached_property
    def _by_word(self) -> dict[str, str]:
        loose = {
            word: part
            for part in self.titles
            if (key := squeezed(part)) not in _SYNONYMS
            for word in (key.removesuffix("s"), key.removesuffix("deck"), f"{key}s", f"{key}deck")
            if word and word not in _SYNONYMS
        }
        titled = {squeezed(title): part for part, title in self.titles.items()}
        return loose | titled | {squeezed(part): part for part in self.titles}


USUAL_PARTS = Parts(TITLES)


def usual_title(part: str) -> str:
    return TITLES.get(part) or ("Extra Deck" if part == "extra" else part.replace("_", " ").title())


def squeezed(heading: str) -> str:
    return re.sub(r"[ _-]", "", name_key(heading))
