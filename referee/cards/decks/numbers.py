"""Sums over decks: the odds of a draw, a sample hand, and what changed between two lists."""

from collections import Counter
from fractions import Fraction
from math import comb
from random import Random
from typing import NamedTuple

from referee.cards.model import Deck


class Change(NamedTuple):
    part: str
    card: str
    before: int
    after: int


def chance(size: int, copies: int, drawn: int, at_least: int = 1) -> Fraction:
    """Of finding that many of `copies` cards among `drawn` from a shuffled deck of `size`."""
    too_few = range(min(at_least, drawn + 1, copies + 1))
    misses = sum(comb(copies, hits) * comb(size - copies, drawn - hits) for hits in too_few)
    return 1 - Fraction(misses, comb(size, drawn))


def sample_hand(counts: Counter[str], drawn: int, seed: int) -> list[str]:
    """The top of one shuffle, so a longer hand begins with the shorter. The order of the list's lines plays no part."""
    random = Random(seed)
    # Of all Random's methods, only random() is promised to stay the same in every version of Python.
    return sorted(sorted(counts.elements()), key=lambda _: random.random())[:drawn]


def changes(old: Deck, new: Deck) -> list[Change]:
    found = []
    for part in old.as_data() | new.as_data():
        before, after = old.counts(part), new.counts(part)
        found += [Change(part, name, before[name], after[name]) for name in sorted(before | after, key=str.casefold)]
    return [change for change in found if change.before != change.after]
