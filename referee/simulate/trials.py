"""A suspect card is judged in fresh games, which are dealt so that nothing else favours its player."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from referee.simulate.clues import suspects
from referee.simulate.experiment import Experiment, GameResult, TrialGame
from referee.simulate.statistics import Estimate, difference, rate

TOO_STRONG = 0.15
"""A card is too strong if starting with it surely adds more than this to a player's chance of winning."""
CLEARED = 0.18
"""A card that seems to add less than TOO_STRONG is cleared once it surely adds less than this."""
FEWEST_GAMES = 50
"""A shorter run judges no card."""
LONGEST_TRIAL = 10
"""As a multiple of the run's games."""
MOST_MISSES = 3
"""The search ends after so many suspects that are not too strong, or after one once a card has been named."""
PATIENCE = 200
"""Short games cost little. This over the moves in a game, up to 8, is the fewest misses that end the search."""

PlayTrials = Callable[[Sequence[TrialGame]], Sequence[float | None]]


@dataclass(frozen=True)
class Trial:
    card: str
    deck: str | None
    wins_with: Estimate
    wins_without: Estimate
    gain: Estimate
    verdict: str
    """`too strong`, `cleared` or `undecided`."""

    @property
    def is_too_strong(self) -> bool:
        return self.verdict == "too strong"


def try_cards(
    experiment: Experiment, games: Sequence[GameResult], deck_wins: Mapping[str, Estimate], play: PlayTrials
) -> dict[str, Trial | None]:
    """Each suspect's trial; None for one that cannot be tried, such as a leader whose place no other can take."""
    longest, even = LONGEST_TRIAL * len(games), 1 / len(experiment.setup.players)
    # A leader is in every game of its deck, so only that deck's results can point to it.
    ahead = [deck for deck in experiment.decks if deck.name in deck_wins and deck_wins[deck.name].low > even]
    leaders = {card: deck.name for deck in ahead for card in deck.counts("leaders")}
    dealt = frozenset().union(*(hand for game in games for hand in game.first_hands))
    others = [card for card in suspects(games) if card not in leaders]
    trials: dict[str, Trial | None] = {}
    misses, fewest_misses = 0, PATIENCE // max(fmean(game.moves for game in games), PATIENCE / 8)
    for card in [*others[:1], *leaders, *others[1:]]:
        named = [trial for trial in trials.values() if trial and trial.is_too_strong]
        if card in leaders:
            # Once a deck is no longer ahead without some other card, its leaders are not under suspicion.
            if any(each.deck == leaders[card] and each.wins_without.low <= even for each in named):
                continue
        elif misses >= max(1 if named else MOST_MISSES, fewest_misses):
            break
        # A card that several decks have is tried in the one that wins most.
        owners = [deck.name for deck in experiment.decks if card in deck.counts()]
        owner = max(owners, key=lambda name: deck_wins[name].value if name in deck_wins else 0, default="")
        can_deal = bool(owner) if experiment.decks else card in dealt
        trials[card] = trial = _try(card, owner, experiment, longest, play) if can_deal else None
        misses += bool(trial and not trial.is_too_strong and card not in leaders)
    return trials


def _try(card: str, deck: str, experiment: Experiment, longest: int, play: PlayTrials) -> Trial | None:
    """Play on until the answer is clear. None if no such game can be dealt and finished."""
    seats = len(experiment.setup.players)
    # Without deck lists, players who all lack the card are equals, and no games are needed to learn their chances.
    wins: dict[bool, list[float]] = {True: [], False: []} if deck else {True: []}
    even = Estimate(1 / seats, 1 / seats, 1 / seats, 0)
    is_leader = any(card in each.counts("leaders") for each in experiment.decks)
    deals = 0
    while True:
        more = min(max(FEWEST_GAMES // len(wins), deals // 2), longest // len(wins) - deals)
        more += -more % seats  # Each seat has the card equally often.
        batch = [TrialGame(card, deck, deals + number, has_card) for number in range(more) for has_card in wins]
        for game, win in zip(batch, play(batch), strict=True):
            if win is not None:
                wins[game.has_card].append(win)
        deals += more
        rates = {has_card: rate(sum(each), len(each)) for has_card, each in wins.items()}
        held, lacked = rates[True], rates.get(False, even)
        if not held or not lacked:
            return None
        gain = difference(lacked, held)._replace(samples=held.samples + lacked.samples)
        # Another leader may not suit the deck. One that only lifts its deck to an even share is needed, not too strong.
        margins = [gain, difference(even, held)] if is_leader else [gain]
        is_strong = all(each.low > TOO_STRONG for each in margins)
        is_cleared = any(each.value < TOO_STRONG and each.high < CLEARED for each in margins)
        if is_strong or is_cleared or deals >= longest // len(wins):
            verdict = "too strong" if is_strong else "cleared" if is_cleared else "undecided"
            return Trial(card, deck or None, held, lacked, gain, verdict)
