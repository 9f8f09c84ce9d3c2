"""What a run of games says about seats, decks, bots and cards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from referee.simulate.clues import first_hand_gains
from referee.simulate.experiment import Experiment, GameResult
from referee.simulate.statistics import Estimate, difference, mean, rate
from referee.simulate.trials import FEWEST_GAMES, PlayTrials, Trial, try_cards

LOPSIDED = 0.05
"""A deck or a seat is favoured if it surely wins more than this above an even share."""
FEWEST_SIGHTINGS = 20
"""A card that was started with or played in fewer games could be too strong, and not be suspected."""
MOST_EVIDENCE = 10_000
"""Of a longer run, only so many games are kept in memory to judge cards by."""


@dataclass(frozen=True)
class CardReport:
    name: str
    play_rate: Estimate | None
    """The share of games in which anybody played it."""
    win_rate: Estimate | None
    """How often a player who played it won, in finished games where somebody else did not play it."""
    first_hand_gain: Estimate | None
    """How much more often a player won who started with it, than one with the same deck and seat who did not."""


@dataclass(frozen=True)
class Lopsided:
    winner: str
    """A deck or a seat."""
    against: list[str]
    """The other decks. Empty for a seat."""
    win_rate: Estimate


@dataclass(frozen=True)
class Report:
    game: str
    label: str
    games: int
    seed: int
    options: Mapping[str, int | str]
    move_cap: int
    capped: int
    length: Estimate | None
    lengths: Mapping[int, int]
    """How many finished games took each number of moves."""
    seats: Mapping[str, Estimate]
    decks: Mapping[str, Estimate]
    bots: Mapping[str, Estimate]
    cards: list[CardReport]
    average_card: float | None
    lopsided: list[Lopsided]
    trials: list[Trial]
    too_strong: list[str]
    not_judged: list[str]
    """The cards about which there are too few games to tell."""
    never_played: list[str]
    in_no_deck: list[str]


class _Tally:
    def __init__(self) -> None:
        self.wins: dict[str, float] = defaultdict(float)
        self.tries: Counter[str] = Counter()

    def add(self, names: Iterable[str], win: float) -> None:
        for name in names:
            self.wins[name] += win
            self.tries[name] += 1

    def rate_of(self, name: str, questions: int = 1) -> Estimate | None:
        return rate(self.wins.get(name, 0), self.tries[name], questions)

    def rates(self) -> dict[str, Estimate]:
        """Empty unless there is something to compare."""
        return {name: found for name in self.tries if len(self.tries) > 1 and (found := self.rate_of(name))}


def make_report(experiment: Experiment, outcomes: Iterable[GameResult], play: PlayTrials, label: str = "") -> Report:
    seats, decks, bots, cards = _Tally(), _Tally(), _Tally(), _Tally()
    appearances: Counter[str] = Counter()
    lengths: Counter[int] = Counter()
    matchups: dict[tuple[str, ...], _Tally] = defaultdict(_Tally)
    evidence: list[GameResult] = []
    games = 0
    for outcome in outcomes:
        games += 1
        played = outcome.played
        appearances.update(outcome.turned_up.union(*played))
        if outcome.is_capped:
            continue
        lengths[outcome.moves] += 1
        by_everyone = frozenset.intersection(*played)
        # Between unequal bots, a card's win rate would only show which of them likes it.
        is_fair = len(set(outcome.bots)) == 1
        if is_fair and len(evidence) < MOST_EVIDENCE:
            evidence.append(outcome)
        for seat, win in enumerate(outcome.wins):
            seats.add([f"Seat {seat + 1}"], win)
            decks.add(outcome.decks[seat : seat + 1], win)
            bots.add([outcome.bots[seat]], win)
            matchups[tuple(sorted(set(outcome.decks)))].add(outcome.decks[seat : seat + 1], win)
            if is_fair:
                cards.add(sorted(played[seat] - by_everyone), win)
    names = [card.name for card in experiment.setup.cards if card.count]
    dealt = {name for deck in experiment.decks for name in deck.counts()} if experiment.decks else set(names)
    average = sum(cards.wins.values()) / cards.tries.total() if cards.tries else None
    gains = first_hand_gains(evidence)
    is_judged = len(evidence) >= FEWEST_GAMES and len(experiment.setup.players) > 1
    suspects = try_cards(experiment, evidence, decks.rates(), play) if is_judged else {}
    trials = sorted(filter(None, suspects.values()), key=lambda trial: (not trial.is_too_strong, -trial.gain.value))
    reports = [
        CardReport(name, rate(appearances[name], games), cards.rate_of(name), gains.get(name))
        for name in names
        if name in dealt or appearances[name]
    ]
    too_strong = [trial.card for trial in trials if trial.is_too_strong]

    def rank(card: CardReport) -> tuple[int, float]:
        place = too_strong.index(card.name) if card.name in too_strong else len(too_strong)
        return place, -card.first_hand_gain.value if card.first_hand_gain else 1

    return Report(
        game=experiment.game,
        label=label,
        games=games,
        seed=experiment.seed,
        options=dict(experiment.setup.options),
        move_cap=experiment.move_cap,
        capped=games - lengths.total(),
        length=mean(list(lengths.elements())),
        lengths=dict(sorted(lengths.items())),
        seats=seats.rates(),
        decks=decks.rates(),
        bots=bots.rates(),
        cards=sorted(reports, key=rank),
        average_card=average,
        lopsided=_lopsided(matchups, seats, len(experiment.setup.players)),
        trials=trials,
        too_strong=too_strong,
        not_judged=_in_doubt([card.name for card in reports], evidence if is_judged else [], suspects),
        never_played=[name for name in names if name in dealt and not appearances[name]],
        in_no_deck=[name for name in names if name not in dealt and not appearances[name]],
    )


def _in_doubt(names: list[str], games: list[GameResult], suspects: Mapping[str, Trial | None]) -> list[str]:
    sightings = Counter(card for game in games for card in game.turned_up.union(*game.first_hands, *game.played))
    decided = {card: bool(trial and trial.verdict != "undecided") for card, trial in suspects.items()}
    return [name for name in names if not decided.get(name, sightings[name] >= FEWEST_SIGHTINGS)]


def _lopsided(matchups: Mapping[tuple[str, ...], _Tally], seats: _Tally, players: int) -> list[Lopsided]:
    """The most one-sided first."""
    found = []
    for decks, tally, questions in [*((*each, len(matchups)) for each in matchups.items()), ((), seats, players - 1)]:
        for name, win_rate in tally.rates().items():
            if (surely := tally.rate_of(name, questions)) and surely.low > 1 / players + LOPSIDED:
                found.append(Lopsided(name, [deck for deck in decks if deck != name], win_rate))
    return sorted(found, key=lambda each: -each.win_rate.value)


@dataclass(frozen=True)
class Difference:
    what: str
    is_rate: bool
    before: Estimate
    after: Estimate
    change: Estimate
    is_clear: bool
    """Whether the change's interval leaves out zero."""


def compare(before: Report, after: Report) -> list[Difference]:
    """Length, the cap, seats, decks and bots; and the cards whose rates moved beyond chance."""

    def change(what: str, old: Estimate | None, new: Estimate | None, is_rate: bool = True) -> list[Difference]:
        if old is None or new is None:
            return []
        moved = difference(old, new)
        return [Difference(what, is_rate, old, new, moved, moved.low > 0 or moved.high < 0)]

    def widened(estimate: Estimate | None) -> Estimate | None:
        # So many cards are compared that a plain 95% interval would single out some by chance.
        return estimate and rate(estimate.value * estimate.samples, estimate.samples, 2 * len(before.cards))

    changes = change("Moves a game", before.length, after.length, is_rate=False)
    changes += change("Stopped at the cap", rate(before.capped, before.games), rate(after.capped, after.games))
    for old, new in ((before.seats, after.seats), (before.decks, after.decks), (before.bots, after.bots)):
        for name in old:
            changes += change(f"{name} wins", old[name], new.get(name))
    later = {card.name: card for card in after.cards}
    for card in (card for card in before.cards if card.name in later):
        moved = change(f"{card.name}: play rate", widened(card.play_rate), widened(later[card.name].play_rate))
        moved += change(f"{card.name}: win rate", widened(card.win_rate), widened(later[card.name].win_rate))
        changes += [each for each in moved if each.is_clear]
    return changes


def as_json(value: Any) -> Any:
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Estimate):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_json(item) for item in value]
    return round(value, 4) if isinstance(value, float) else value
