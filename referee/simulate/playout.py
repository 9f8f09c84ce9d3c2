"""One game between bots."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from referee.core.dealer import Strategy
from referee.core.game import Game
from referee.core.notation.moves import Move
from referee.core.rules import Rules


class Use(NamedTuple):
    """A card that a move put to use. The player is "" if chance turned it up."""

    player: str
    card: str
    kind: str


def random_bot(
    seen: Any, player: str, hand: Sequence[str], moves: Sequence[Move | None], random: Random
) -> Move | None:
    return random.choice(moves)


class Playout:
    """Keeps two games in step: `truth`, in which every card is named, and `seen`, which is all that a bot is shown."""

    def __init__(self, game: Game, rules: Rules[Any], seed: int | str, bots: Mapping[str, Strategy] | None = None):
        self.rules, self.bots = rules, bots or {}
        # Separate streams, so that another bot meets the same shuffle.
        self.dealer = game.dealer(rules, Random(f"deal {seed}"))
        self.random = Random(f"bots {seed}")
        self.truth = self.seen = rules.start()
        self.true_moves: list[Move] = []
        self.seen_moves: list[Move] = []
        self.cards_played: list[Use] = []

    def step(self) -> Move | None:
        """Let the next player decide."""
        player, moves = self.dealer.choices(self.truth)
        move = moves[0]
        if len(moves) > 1:
            move = self.bots.get(player, random_bot)(self.seen, player, self.dealer.hand(player), moves, self.random)
        if move is None:
            self.dealer.follow(self.truth, None, self.truth)
            return None
        move = self.dealer.settled(move)
        spoken: Move | None = self.dealer.hidden(move)
        self.cards_played += [Use(move.player, name, type(move).__name__) for name in self.dealer.cards_played(move)]
        before, self.truth = self.truth, self.rules.judge(self.truth, move)
        self.dealer.follow(before, move, self.truth)
        self.true_moves.append(move)
        while spoken is not None:
            self.seen = self.rules.judge(self.seen, spoken, line=len(self.seen_moves) + 1)
            self.seen_moves.append(spoken)
            spoken = self.dealer.owed(self.seen)
        return move

    def first_hands(self, most_moves: int) -> tuple[frozenset[str], ...]:
        """Play on until cards have been dealt, and give each seat's."""
        while not any(map(self.dealer.hand, self.rules.players)) and self._goes_on(most_moves):
            self.step()
        return tuple(frozenset(self.dealer.hand(player)) for player in self.rules.players)

    def run(self, most_moves: int) -> bool:
        """Play to the end, or to the move cap. Returns whether the game ended."""
        while self._goes_on(most_moves):
            self.step()
        return bool(self.truth.over)

    def _goes_on(self, most_moves: int) -> bool:
        return not self.dealer.is_finished(self.truth) and len(self.true_moves) < most_moves
