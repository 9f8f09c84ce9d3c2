"""What the ordinary games of a run say about each card, within its own deck, seat and matchup."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from math import sqrt
from statistics import fmean, median
from typing import NamedTuple, TypeVar

from referee.simulate.experiment import GameResult
from referee.simulate.statistics import Estimate, z_score

FEWEST_HANDS = 10
"""A card needs this many first hands with it, and as many without, to be given a figure."""
SUSPICIOUS = 4
"""The sum of two z-scores."""

K = TypeVar("K", bound=Hashable)


class Slope(NamedTuple):
    value: float
    error: float
    samples: int
    """How many players had any of it, or how many had none, whichever is fewer."""

    @property
    def z(self) -> float:
        return self.value / self.error if self.error else 0


def first_hand_gains(games: Sequence[GameResult]) -> dict[str, Estimate]:
    """By card, how much more often a player won who started with it.

    Only the shuffle decides a first hand. What is drawn or played later also depends on how the game is going.
    """
    gains = {}
    for card, (value, error, samples) in _slopes(games, _first_hand, lambda game, seat: game.wins[seat]).items():
        if samples >= FEWEST_HANDS and error:
            gains[card] = Estimate(
                value, max(value - z_score() * error, -1), min(value + z_score() * error, 1), samples
            )
    return gains


def suspects(games: Sequence[GameResult]) -> list[str]:
    """The cards that go with winning, most suspicious first. That is no proof: winners play more cards."""
    usual = median(game.moves for game in games) or 1

    def success(game: GameResult, seat: int) -> float:
        # A quick win counts for more, so that there is something to go by in a deck that always wins.
        return (game.wins[seat] - 1 / len(game.wins)) / (usual + game.moves)

    def shares(game: GameResult, seat: int) -> dict[tuple[str, str], float]:
        # A card may be strong in only one of the ways to play it.
        uses = Counter((use.card, use.kind) for use in game.uses[seat])
        return {way: times / len(game.uses[seat]) for way, times in uses.items()}

    scores: dict[str, float] = defaultdict(float)
    for (card, _), slope in _slopes(games, shares, success).items():
        scores[card] = max(scores[card], slope.z)
    for card, slope in _slopes(games, _first_hand, success).items():
        scores[card] += slope.z
    return sorted((card for card in scores if scores[card] > SUSPICIOUS), key=lambda card: (-scores[card], card))


def _first_hand(game: GameResult, seat: int) -> dict[str, float]:
    return dict.fromkeys(sorted(game.first_hands[seat]), 1)


def _slopes(
    games: Sequence[GameResult],
    causes: Callable[[GameResult, int], Mapping[K, float]],
    result: Callable[[GameResult, int], float],
) -> dict[K, Slope]:
    """The least-squares slope of the result on each cause, where a seat is compared only with itself in like games.

    The errors take a game as one sample, since one seat's win is another's loss.
    """
    alike = defaultdict(list)
    for game in games:
        alike[game.decks].append(game)
    products: dict[K, float] = defaultdict(float)
    noise: dict[K, float] = defaultdict(float)
    spread: dict[K, float] = defaultdict(float)
    samples: Counter[K] = Counter()
    for group in alike.values():
        seats = range(len(group[0].wins))
        results = [[result(game, seat) for game in group] for seat in seats]
        luck = [[each - usual for each in own] for own, usual in zip(results, map(fmean, results), strict=True)]
        found: dict[K, list[dict[int, float]]] = defaultdict(lambda: [{} for _ in seats])  # noqa: B023
        for number, game in enumerate(group):
            for seat in seats:
                for cause, amount in causes(game, seat).items():
                    found[cause][seat][number] = amount
        for cause, by_seat in found.items():
            terms = [0.0] * len(group)
            for amounts, own in zip(by_seat, luck, strict=True):
                usual = sum(amounts.values()) / len(group)
                gaps = [amounts.get(number, 0) - usual for number in range(len(group))]
                terms = [term + gap * each for term, gap, each in zip(terms, gaps, own, strict=True)]
                spread[cause] += sum(gap * gap for gap in gaps)
                samples[cause] += min(len(amounts), len(group) - len(amounts))
            products[cause] += sum(terms)
            noise[cause] += sum(term * term for term in terms)
    return {
        cause: Slope(products[cause] / width, sqrt(noise[cause]) / width, samples[cause])
        for cause, width in spread.items()
        if width > 1e-12
    }
