"""Many seeded games, on any number of cores with the same result."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from referee.cards.model import Deck
from referee.core.dealer import Strategy
from referee.core.record.header import write_header
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.games import find_game
from referee.simulate.playout import Playout, random_bot

BOTS = ("smart", "random")

T = TypeVar("T")


class GameResult(NamedTuple):
    """One game. Each tuple has an item for each seat."""

    moves: int
    is_capped: bool
    wins: tuple[float, ...]
    """Each seat's share of the win. A draw is shared by all."""
    bots: tuple[str, ...]
    decks: tuple[str, ...]
    played: tuple[frozenset[str], ...]
    turned_up: frozenset[str]
    """Cards that came into play by nobody's choice."""


@dataclass(frozen=True)
class Experiment:
    """Game number N depends only on this and on N. Decks and bots change seats from game to game."""

    game: str
    setup: Setup
    seed: int
    bots: tuple[str, ...]
    decks: tuple[Deck, ...]
    move_cap: int

    @cached_property
    def _tables(self) -> dict[int, tuple[Rules[Any], Strategy]]:
        return {}

    def _seating(self, number: int) -> tuple[Rules[Any], dict[str, Strategy], tuple[str, ...], tuple[Deck, ...]]:
        game, players = find_game(self.game), self.setup.players
        lap, shift = divmod(number - 1, len(self.decks) or 1)
        decks, bots = _turned(self.decks, shift, len(players)), _turned(self.bots, lap, len(players))
        if shift not in self._tables:
            rules = game.rules(replace(self.setup, decks=dict(zip(players, decks, strict=False))))
            self._tables[shift] = rules, game.strategy(rules)
        rules, smart = self._tables[shift]
        strategies = {
            player: smart if bot == "smart" else random_bot for player, bot in zip(players, bots, strict=True)
        }
        return rules, strategies, bots, decks

    def _play(self, number: int) -> Playout:
        rules, strategies, _, _ = self._seating(number)
        playout = Playout(find_game(self.game), rules, f"{self.seed}/{number}", strategies)
        playout.run(self.move_cap)
        return playout

    def outcome(self, number: int) -> GameResult:
        playout, (rules, _, bots, decks) = self._play(number), self._seating(number)
        played: dict[str, set[str]] = {player: set() for player in ("", *rules.players)}
        for player, name in playout.cards_played:
            played[player].add(name)
        winners = rules.winners(playout.truth) or rules.players
        return GameResult(
            moves=len(playout.true_moves),
            is_capped=not playout.truth.over,
            wins=tuple((player in winners) / len(winners) for player in rules.players),
            bots=bots,
            decks=tuple(deck.name for deck in decks),
            played=tuple(frozenset(played[player]) for player in rules.players),
            turned_up=frozenset(played[""]),
        )

    def record(self, number: int) -> str:
        """The game as a spectator would have written it down."""
        playout = self._play(number)
        moves = "".join(playout.rules.grammar.write(move) + "\n" for move in playout.seen_moves)
        header = write_header(find_game(self.game), playout.rules.setup)
        return f"# Game {number} of seed {self.seed}, played by bots.\n{header}{moves}"

    def outcomes(self, games: int, jobs: int) -> Iterator[GameResult]:
        """In order of their numbers, from 1."""
        # The first game is played here, so that a set which cannot be dealt is refused before any worker starts.
        yield self.outcome(1)
        rest = range(2, games + 1)
        if jobs == 1 or not rest:
            yield from map(self.outcome, rest)
            return
        pool = ProcessPoolExecutor(min(jobs, len(rest)), initializer=_adopt, initargs=(replace(self),))
        try:
            yield from pool.map(_outcome, rest, chunksize=max(1, min(25, len(rest) // (8 * jobs))))
        finally:
            pool.shutdown(cancel_futures=True)


def _turned(items: Sequence[T], shift: int, seats: int) -> tuple[T, ...]:
    return tuple(items[(seat + shift) % len(items)] for seat in range(seats)) if items else ()


_adopted: list[Experiment] = []
"""A worker's one experiment, sent to it once so that it builds its rules once."""


def _adopt(experiment: Experiment) -> None:
    _adopted.append(experiment)


def _outcome(number: int) -> GameResult:
    return _adopted[-1].outcome(number)
