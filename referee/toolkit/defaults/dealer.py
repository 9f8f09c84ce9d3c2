"""A dealer and a bot for any game, made from its zones and its scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import Any

from referee.cards.problems import InputError
from referee.core.dealer import Dealer, Strategy
from referee.core.notation.moves import UNSEEN, Move, values_in
from referee.toolkit.rules import StandardRules
from referee.toolkit.state import G, Location


class StandardDealer(Dealer[G]):
    """Keeps each real hand at the size that the referee counts, by drawing from the cards that are nowhere else."""

    def __init__(self, rules: StandardRules[G], random: Random) -> None:
        if rules.setup.position is not None:
            raise InputError("Bots play from the deal, not from a position.")
        self.rules, self.random = rules, random
        self.hands: dict[str, list[str]] = {player: [] for player in rules.players}
        self.deal()

    def deal(self) -> None:
        self._match_hands(self.rules.start())

    def choices(self, state: G) -> tuple[str, Sequence[Move | None]]:
        if awaited := self.rules.to_act(state):
            return awaited[0], self.rules.legal_moves(state, awaited[0], self.hands[awaited[0]])
        return "", [self.random.choice(self.rules.legal_moves(state, ""))]

    def follow(self, before: G, move: Move | None, after: G) -> None:
        if move:
            for card in self.rules.cards_from_hand(move):
                self.hands[move.player].remove(card)
        self._match_hands(after)

    def hand(self, player: str) -> Sequence[str]:
        return self.hands[player]

    def hidden(self, move: Move) -> Move:
        return self.rules.public(move)

    def cards_played(self, move: Move) -> Iterable[str]:
        return self.rules.cards_from_hand(move)

    def audit(self, state: G) -> list[str]:
        faults = []
        for player, hand in self.hands.items():
            if len(hand) != (size := self._size(state, player)):
                faults.append(f"{player}'s hand is counted as {size}, and holds {len(hand)}.")
            faults += [f"There is a copy too many of {card}." for card in -self._undealt(state, player)]
        return list(dict.fromkeys(faults))

    def _size(self, state: G, player: str) -> int:
        hand = self.rules.zones.counted("hand")
        return (hand and hand.size(state, Location(player, "hand"))) or 0

    def _match_hands(self, state: G) -> None:
        for player, hand in self.hands.items():
            zone = self.rules.zones.counted("hand")
            known = Counter(zone.cards(state, Location(player, "hand")) if zone else ())
            hand.extend((known - Counter(hand)).elements())
            while len(hand) > self._size(state, player):
                hand.remove(self.random.choice(list((Counter(hand) - known).elements())))
        for player, hand in self.hands.items():
            if missing := self._size(state, player) - len(hand):
                undealt = list(self._undealt(state, player).elements())
                if len(undealt) < missing:
                    raise InputError(f"This set has too few cards to fill {player}'s hand.")
                hand += self.random.sample(undealt, missing)

    def _undealt(self, state: G, player: str) -> Counter[str]:
        """The player's possible draws. A count below zero is a card that is in too many places."""
        zones = self.rules.zones
        cards = Counter({card: zones.copies(card, player) for card in zones.counts})
        for at in zones.locations(player):
            cards.subtract(self.hands[at.owner] if at.name == "hand" else zones.named[at.name].cards(state, at))
        del cards[UNSEEN]
        return cards


def greedy_bot(rules: StandardRules[Any]) -> Strategy:
    """Looks one move ahead, and takes the one that leaves it furthest in front."""

    def choose(seen: Any, player: str, hand: Sequence[str], moves: Sequence[Move | None], random: Random) -> Any:
        @cache
        def lead_after(move: Move | None) -> float:
            is_known = move and UNSEEN not in values_in(move)
            scores = rules.scores(rules.judge(seen, move, force=True) if move and is_known else seen)
            lead = scores[player].low - sum(score.low for score in scores.values()) / len(scores)
            return -lead if rules.lowest_wins else lead

        return max(moves, key=lambda move: (lead_after(move and rules.public(move)), random.random()))

    return choose
