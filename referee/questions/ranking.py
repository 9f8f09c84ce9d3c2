"""Which ruling a question's terms point to: a weight for each term and ruling, fitted to example sentences."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from referee.questions.wording import Terms

Example = tuple[str, Terms]
"""A ruling's id, and a sentence that belongs to it."""

_SCALE = 12
_REPEAT_POWER = 0.6
"""Below 1, so that a term's tenth use in a ruling adds less than its first."""
_PASSES, _STEP, _SMALLEST_ERROR = 2, 2.0, 0.04


def _unit_length(terms: Terms) -> Terms:
    length = math.hypot(*terms.values())
    return {term: weight / length for term, weight in terms.items()}


def _rarity(uses: Iterable[float], rulings: int) -> float:
    """Inverse document frequency, in which a term that is mostly in one ruling counts as being in about one."""
    spread = 1 / sum(share * share for share in _shares(list(uses)))
    return math.sqrt(math.log(1 + rulings / spread))


def _shares(amounts: Sequence[float]) -> list[float]:
    total = sum(amounts)
    return [amount / total for amount in amounts]


class Ranking:
    """The weights start as TF-IDF, and logistic regression then moves them to tell similar rulings apart."""

    def __init__(self, examples: Sequence[Example]) -> None:
        by_ruling: dict[str, Terms] = defaultdict(lambda: defaultdict(float))
        for id, terms in examples:
            for term, weight in terms.items():
                by_ruling[id][term] += weight
        by_term: dict[str, list[float]] = defaultdict(list)
        for terms in by_ruling.values():
            for term, uses in terms.items():
                by_term[term].append(uses)
        self._ids = list(by_ruling)
        self._rarity = {term: _rarity(uses, len(by_ruling)) for term, uses in by_term.items()}
        self._weights: dict[str, Terms] = defaultdict(lambda: defaultdict(float))
        for id, terms in by_ruling.items():
            for term, weight in self._vector({term: uses**_REPEAT_POWER for term, uses in terms.items()}).items():
                self._weights[term][id] = _SCALE * weight
        self._fit([(id, self._vector(terms)) for id, terms in examples if terms])

    def scores(self, terms: Terms) -> dict[str, float]:
        """By id. One point more makes a ruling about e times as likely."""
        return self._scores(self._vector(terms))

    def _vector(self, terms: Terms) -> Terms:
        return _unit_length({term: terms[term] * self._rarity[term] for term in terms if term in self._rarity})

    def _scores(self, vector: Terms) -> dict[str, float]:
        scores = dict.fromkeys(self._ids, 0.0)
        for term, amount in vector.items():
            for id, weight in self._weights[term].items():
                scores[id] += amount * weight
        return scores

    def _fit(self, examples: list[Example]) -> None:
        random = Random(0)  # Seeded, so that a question always gets the same answer.
        for _ in range(_PASSES):
            random.shuffle(examples)
            for right, vector in examples:
                chances = _shares([math.exp(score) for score in self._scores(vector).values()])
                for id, chance in zip(self._ids, chances, strict=True):
                    error = (1 if id == right else 0) - chance
                    if abs(error) > _SMALLEST_ERROR:
                        for term, amount in vector.items():
                            self._weights[term][id] += _STEP * error * amount
