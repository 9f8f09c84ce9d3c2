"""The random games that a property is tried on."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from referee.cards.problems import InputError
from referee.checking.failures import Broken, Failure, Probe, failure, fault_of, shortened
from referee.core.dealer import Strategy
from referee.core.game import Game
from referee.core.notation.moves import AdjustZone, Move
from referee.core.record.header import make_setup
from referee.core.rules import Rules
from referee.core.steps import Step, judge_line
from referee.core.verdicts import MoveError, Verdict
from referee.simulate.playout import Playout

VARIANTS = 37
SAME = "The rules must give the same result every time: use no chance, and keep nothing outside counters and piles."
_NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve")


class Trial:
    """One game for each seed: mostly between random bots, which try everything, and some with one that plays to win."""

    def __init__(
        self, game: Game, seeds: Iterable[int], most_moves: int, options: Mapping[str, object] | None = None
    ) -> None:
        self.game, self.seeds, self.most_moves, self.options = game, list(seeds), most_moves, options or {}
        self.random, self.cards = Random(sum(self.seeds)), game.starter_cards()
        self.ended = 0
        self._variants: dict[int, tuple[Rules[Any], Strategy]] = {}

    def _variant(self, number: int) -> tuple[Rules[Any], Strategy]:
        """The starter set, under one of many choices of players, options and decks."""
        if number not in self._variants:
            game, random = self.game, Random(number)
            count = random.choice(game.player_counts)
            players = [*_NAMES, *(f"Player {seat}" for seat in range(len(_NAMES) + 1, count + 1))][:count]
            options = {option.name: random.choice(option.choices) for option in game.options if option.choices}
            decks = list(game.ready_decks(self.cards).values()) if number % 4 else []
            random.shuffle(decks)
            given = dict(zip(players, decks, strict=False))
            rules = game.rules(make_setup(game, players, self.cards, {**options, **self.options}, given))
            self._variants[number] = rules, game.strategy(rules)
        return self._variants[number]

    def __iter__(self) -> Iterator["Played"]:
        for seed in self.seeds:
            rules, smart = self._variant(seed % VARIANTS)
            try:
                playout = Playout(self.game, rules, seed, {rules.players[seed % 2]: smart} if seed % 5 == 0 else {})
            except InputError as error:
                raise failure(self.game, rules.setup, str(error), []) from None
            yield Played(self, playout)


class Played:
    """One of the games, as a spectator sees it."""

    def __init__(self, trial: Trial, playout: Playout) -> None:
        self.trial, self.playout, self.rules, self.game = trial, playout, playout.rules, trial.game

    def moves(self) -> Iterator[None]:
        """Play it, pausing after each move. That is judged twice: with its hidden cards named, and with ?."""
        playout = self.playout
        while not playout.dealer.is_finished(playout.truth) and len(playout.true_moves) < self.trial.most_moves:
            try:
                playout.step()
            except (InputError, MoveError) as error:
                raise self._stopped(error) from None
            yield
        self.trial.ended += playout.truth.over

    def some_moments(self, count: int) -> list[tuple[int, Step]]:
        """Play it, and give the end and some moments before, each with the number of lines that led there."""
        moments = [self.now() for _ in self.moves()]
        return [*self.trial.random.sample(moments, min(count, len(moments))), self.now()]

    def now(self) -> tuple[int, Step]:
        count = len(self.playout.seen_moves)
        return count, Step(Verdict("", count, ()), self.game, self.rules, self.playout.seen)

    def lines(self, count: int | None = None) -> list[str]:
        return [self.rules.grammar.write(move) for move in self.playout.seen_moves[:count]]

    def expect(self, probe: Probe, step: Step, count: int, more: Sequence[str] = (), last: Move | str = "") -> None:
        """`step` is reached by the game's first `count` lines and then `more`. `last` is the line that is probed."""
        if fault := fault_of(probe, step):
            lines = shortened(self.game, self.rules.setup, [*self.lines(count), *more], probe, fault)
            raise self.failed(fault, [*lines, last if isinstance(last, str) else self._line(last)] if last else lines)

    def failed(self, message: str, lines: Sequence[str] | None = None) -> Failure:
        return failure(self.game, self.rules.setup, message, self.lines() if lines is None else lines)

    def _stopped(self, error: Exception) -> Failure:
        """Find the line that the bots stopped at, and raise or return its failure."""
        rules, dealer, (count, step) = self.rules, self.playout.dealer, self.now()
        if isinstance(error, MoveError):
            return self._wrongly_refused(error, step)
        for player in rules.to_act(step.state):
            # A fault may show only with the cards that the player really holds, and `adjust` makes those known.
            hand = [self._line(AdjustZone("", card, "hand", player, "hand")) for card in dealer.hand(player)]
            for shown in ([], hand):
                with suppress(InputError, MoveError):
                    known = step
                    for line in shown:
                        known = judge_line(known, line, count + 1)
                    for line in dict.fromkeys(map(self._line, rules.candidates(known.state, player, None))):
                        if fault_of(partial(makes, line), known) == str(error):
                            self.expect(partial(makes, line), known, count, shown, line)
                    if not rules.legal_moves(known.state):
                        self.expect(partial(_goes_on, str(error)), known, count, shown)
        return self.failed(str(error))

    def _wrongly_refused(self, error: MoveError, step: Step) -> Failure:
        dealer, playout = self.playout.dealer, self.playout
        if len(playout.true_moves) > len(playout.seen_moves):  # The same rules have just accepted it.
            line = self._line(dealer.hidden(playout.true_moves[-1]))
            return self.failed(f"A move is accepted once, and then refused: {error} {SAME}", [*self.lines(), line])
        player, moves = dealer.choices(self.playout.truth)
        tried = [self._line(dealer.hidden(dealer.settled(move))) for move in moves if move]
        faults = {line: fault_of(partial(makes, line), step) for line in tried}
        line = next((line for line, fault in faults.items() if _unnumbered(fault) == _unnumbered(str(error))), "")
        message = (
            f"A move that is legal with the real cards is refused by a referee that cannot see them: {error} "
            "A check must refuse for a card that it finds in the hand, never for one that it misses."
        )
        holding = f"# {player} holds {', '.join(dealer.hand(player))}."
        return self.failed(message, [*self.lines(), holding, line] if line else None)

    def _line(self, move: Move) -> str:
        return self.rules.grammar.write(move)


def makes(line: str, step: Step) -> Step:
    return judge_line(step, line, step.verdict.line + 1)


def _goes_on(message: str, step: Step) -> None:
    if not step.state.over and not step.rules.legal_moves(step.state):
        raise Broken(message)


def _unnumbered(message: str) -> str:
    return re.sub(r"line \d+", "", message)
