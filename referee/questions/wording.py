"""From a player's sentence to terms: stems, with slang replaced by the rulings' own words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from snowballstemmer.english_stemmer import EnglishStemmer

Terms = dict[str, float]
"""Each term with its weight. Two neighbouring terms make a third, written with a space."""

OWN_WORD_WEIGHT = 0.4
"""What a word still counts for as itself, once it has been read as another."""
PAIR_WEIGHT = 0.5

_PARTICLES = ("away", "back", "down", "off", "out", "over", "up")
_ARTICLES = ("a", "the", "my", "his", "their", "your")


def words_of(text: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]|['’]s\\b|['’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"[^\W_]+", plain)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    return str(EnglishStemmer().stemWord(word))  # A stemmer has state, so threads cannot share one.


def stems_of(text: str) -> tuple[str, ...]:
    return tuple(map(stem, words_of(text)))


class Wording:
    def __init__(self, filler: Iterable[str], meanings: Mapping[str, str]) -> None:
        """`meanings` gives, for a word or phrase that players use, the words to read in its place."""
        self.filler = frozenset(filler)
        self._meanings = {stems_of(phrase): stems_of(meaning) for phrase, meaning in meanings.items()}
        self._longest = max(map(len, self._meanings), default=1)

    def terms(self, words: list[str]) -> Terms:
        words = self._rejoined(words)
        stems = tuple(map(stem, words))
        meant: list[str] = []
        start = 0
        while start < len(stems):
            phrase = self._phrase_at(stems, start)
            if len(phrase) > 1 or words[start] not in self.filler:
                meant += self._meanings.get(phrase, phrase)
            start += len(phrase)
        own = [each for word, each in zip(words, stems, strict=True) if word not in self.filler]
        inner = [term for each in own for term in self._meanings.get((each,), ())]
        terms = dict.fromkeys([*own, *inner], OWN_WORD_WEIGHT)
        terms |= {" ".join(sorted(pair)): PAIR_WEIGHT for pair in pairwise(meant)}
        return terms | dict.fromkeys(meant, 1.0)

    def _rejoined(self, words: list[str]) -> list[str]:
        """Put the halves of a known verb together, so that "throw a card away" holds "throw away"."""
        words = list(words)
        for end, word in enumerate(words):
            if word in _PARTICLES and words[end - 1] not in _ARTICLES:
                for start in reversed(range(max(0, end - 3), end)):
                    if (stem(words[start]), stem(word)) in self._meanings:
                        words.insert(start + 1, words.pop(end))
                        break
        return words

    def _phrase_at(self, stems: tuple[str, ...], start: int) -> tuple[str, ...]:
        """The longest known phrase that begins here, or else the one word."""
        for length in range(self._longest, 1, -1):
            if (phrase := stems[start : start + length]) in self._meanings:
                return phrase
        return stems[start : start + 1]


class Speller:
    """Mends a word that is one slip of the finger from a known one."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._uses = Counter(word for text in texts for word in words_of(text))
        self._stems = set(map(stem, self._uses))

    def knows(self, word: str) -> bool:
        return stem(word) in self._stems

    def mended(self, word: str) -> str:
        if self.knows(word) or not word.isalpha():
            return word
        near = [known for known in self._uses if _is_slip(word, known)]
        return max(near, key=lambda known: self._uses[known], default=word)

    def completed(self, word: str) -> str:
        """The commonest word that begins so, for one that is still being typed."""
        if self.knows(word) or len(word) < 3:
            return word
        longer = [known for known in self._uses if known.startswith(word)]
        return max(longer, key=lambda known: self._uses[known], default=word)


def _is_slip(typed: str, known: str) -> bool:
    """The shorter a word, the likelier that its near neighbour is simply another word, so less is forgiven."""
    if len(typed) < 4 or abs(len(typed) - len(known)) > 2 or typed[0] != known[0]:
        return False
    if len(typed) == 4 and len(known) <= 4:
        return sorted(typed) == sorted(known) and _within(typed, known, 1)
    return _within(typed, known, 2 if len(typed) >= 8 else 1)


def _within(one: str, other: str, edits: int) -> bool:
    """Whether so many letters added, dropped, changed or exchanged make one word the other."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or not edits:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within(first, second, edits - 1) for first, second in rests)
