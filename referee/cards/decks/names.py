"""A set's names as people and other programs spell them, and the nearest to a misspelt one."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from referee.cards.problems import quoted, suggest
from referee.cards.words import listed, name_key

_COMPARE_ALL = 300
"""In a larger set, a misspelt name is compared only with those that share the most letters with it."""
_SHORTLIST = 20
_MAX_VOTES = 6_000

_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "“": '"', "”": '"'}
    # Only the accents of European scripts. In others, such a mark makes another letter.
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
)
_HALVES = re.compile(" // |: ")
_SUBTITLE = re.compile(r" [-–—] | ?\| |: ")
_SLASHES = re.compile(" ?/+ ?")


class Spellings:
    def __init__(self, names: Sequence[str], ids: Sequence[str]) -> None:
        self.names = names
        self._by_id = {name_key(id): name for name, id in zip(names, ids, strict=True) if id}

    def meant(self, text: str) -> str | None:
        """The name that has this id, or else the only one that it spells loosely or is the first half of."""
        if name := self._by_id.get(name_key(text)):
            return name
        names = self._by_plain_form.get(plain(text), ())
        return names[0] if len(names) == 1 else None

    def has_versions(self, name: str) -> bool:
        """Whether brackets tell cards of this name apart, as in `Wolf (Alpha)`."""
        return plain(name) in self._stems

    def suggest(self, text: str) -> str:
        """A sentence to append to a message, with its leading space; empty if no name is close."""
        if alike := self._by_plain_form.get(plain(text)):
            return f" Did you mean {listed(map(quoted, alike[:5]), 'or')}?"
        return suggest(text, self.shortlist(text))

    def shortlist(self, text: str) -> Sequence[str]:
        if len(self.names) <= _COMPARE_ALL:
            return self.names
        votes: Counter[str] = Counter()
        left = _MAX_VOTES
        # The rarest runs of letters say the most, and cost the least.
        for names in sorted((self._by_letters.get(run, ()) for run in _runs(text[:100])), key=len):
            votes.update(names[:left])
            if (left := left - len(names)) <= 0:
                break
        return [name for name, _ in votes.most_common(_SHORTLIST)]

    @cached_property
    def _by_plain_form(self) -> dict[str, list[str]]:
        wholes, fronts = defaultdict(list), defaultdict(list)
        for name in self.names:
            wholes[plain(name)].append(name)
            if joint := _HALVES.search(name):
                fronts[plain(name[: joint.start()])].append(name)
        return fronts | wholes

    @cached_property
    def _stems(self) -> set[str]:
        return {plain(re.split(r" [(\[]", name)[0]) for name in self.names if name.endswith((")", "]"))}

    @cached_property
    def _by_letters(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self.names:
            for run in _runs(name):
                found[run].append(name)
        return found


def plain(name: str) -> str:
    """Without accents or a last full stop, with `Ebb // Flow` as `ebb/flow` and `Orla - Ember` as `orla, ember`."""
    key = _SUBTITLE.sub(", ", name_key(name).removesuffix("."))
    if not key.isascii():
        key = unicodedata.normalize("NFD", key).translate(_PLAIN)
    return _SLASHES.sub("/", key) if "/" in key else key


def _runs(name: str) -> Iterator[str]:
    text = f" {name.casefold()} "
    return (text[at : at + 3] for at in range(len(text) - 2))
