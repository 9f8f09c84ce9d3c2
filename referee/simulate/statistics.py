"""Estimates with 95% confidence intervals."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    samples: int


def z_score(questions: int = 1) -> float:
    """For 95% confidence in all of so many intervals at once (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / max(questions, 1))


def rate(successes: float, count: int, questions: int = 1) -> Estimate | None:
    """Wilson's interval, which holds up near 0 and 1 and for few games."""
    if not count:
        return None
    share, z = successes / count, z_score(questions)
    centre = (share + z * z / (2 * count)) / (1 + z * z / count)
    reach = z * sqrt(max(share * (1 - share), 0) / count + z * z / (4 * count * count)) / (1 + z * z / count)
    return Estimate(share, max(min(centre - reach, share), 0), min(max(centre + reach, share), 1), count)


def mean(values: Sequence[float]) -> Estimate | None:
    if not values:
        return None
    centre = fmean(values)
    reach = z_score() * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(centre, centre - reach, centre + reach, len(values))


def difference(before: Estimate, after: Estimate) -> Estimate:
    """Newcombe's interval for `after - before`."""
    change = after.value - before.value
    low = change - hypot(after.value - after.low, before.high - before.value)
    high = change + hypot(after.high - after.value, before.value - before.low)
    return Estimate(change, low, high, min(before.samples, after.samples))
