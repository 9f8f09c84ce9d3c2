"""An experiment's games on any number of cores, with the same result."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from referee.cards.problems import InputError
from referee.core.verdicts import MoveError
from referee.games import built_in_names, load_rules, outside_games
from referee.simulate.experiment import Experiment, GameResult, TrialGame

T = TypeVar("T")
R = TypeVar("R")


class Workers:
    """Results come in the order asked for. Close it after use."""

    def __init__(self, experiment: Experiment, jobs: int) -> None:
        self.experiment, self.jobs = experiment, jobs
        self._pool: ProcessPoolExecutor | None = None

    def outcomes(self, games: int) -> Iterator[GameResult]:
        # The first game is played here, so that a set which cannot be dealt is refused before any worker starts.
        yield _play(Experiment.outcome, self.experiment, 1)
        yield from self._map(Experiment.outcome, range(2, games + 1))

    def trials(self, games: Sequence[TrialGame]) -> Iterator[float | None]:
        return self._map(Experiment.trial, games)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _rules(self) -> Path | None:
        return None if self.experiment.game in built_in_names() else outside_games()[self.experiment.game]

    def _map(self, play: Callable[[Experiment, T], R], games: Sequence[T]) -> Iterator[R]:
        if self.jobs == 1 or not games:
            return map(partial(_play, play, self.experiment), games)
        if not self._pool:
            jobs = min(self.jobs, len(games))
            self._pool = ProcessPoolExecutor(
                jobs, initializer=_adopt, initargs=(replace(self.experiment), self._rules())
            )
        return self._pool.map(
            partial(_play_adopted, play), games, chunksize=max(1, min(25, len(games) // (8 * self.jobs)))
        )


_adopted: list[Experiment] = []
"""A worker's one experiment, sent to it once so that it builds its rules once."""


def _adopt(experiment: Experiment, rules: Path | None) -> None:
    # A worker that was spawned, and not forked, knows nothing of a designer's game.
    if rules:
        load_rules(rules)
    _adopted.append(experiment)


def _play_adopted(play: Callable[[Experiment, T], R], game: T) -> R:
    return _play(play, _adopted[-1], game)


def _play(play: Callable[[Experiment, T], R], experiment: Experiment, game: T) -> R:
    try:
        return play(experiment, game)
    except MoveError as error:
        which = f"a game to try {game.card}" if isinstance(game, TrialGame) else f"game {game}"
        raise InputError(f"In {which}, the rules refused a move that they had offered to a bot. {error}") from None
