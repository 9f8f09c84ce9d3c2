"""Both players' real decks and hands, in a match between bots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from referee.cards.problems import InputError
from referee.core.dealer import Dealer
from referee.core.notation.moves import UNSEEN, Move
from referee.games.pixel_tactics.grid import LEADER
from referee.games.pixel_tactics.moves import Lead, Order, Recruit
from referee.games.pixel_tactics.rules import TacticsRules
from referee.games.pixel_tactics.state import Match
from referee.games.pixel_tactics.waves import OPENING_HAND


class TacticsDealer(Dealer[Match]):
    def __init__(self, rules: TacticsRules, random: Random) -> None:
        self.rules, self.random = rules, random
        self.cards = Counter({name: rules.roster.heroes[name].count for name in rules.roster.names})
        if not self.cards:
            raise InputError("Every card of this set has a count of 0, so there is nothing to deal.")
        if rules.setup.position is not None:
            raise InputError("Bots play from the deal, not from a position.")
        self.hands: dict[str, list[str]] = {}
        self.decks: dict[str, list[str]] = {}
        self.lost: dict[str, list[str]] = {}
        """Cards discarded at random, which the referee counts and does not see."""
        for player in rules.players:
            self._deal(player, (), 0)

    def _deal(self, player: str, used: Iterable[str], extra: int) -> None:
        deck = list((self.cards - Counter(used)).elements())
        self.random.shuffle(deck)
        size = OPENING_HAND + extra
        self.hands[player], self.decks[player], self.lost[player] = deck[:size], deck[size:], []

    def choices(self, state: Match) -> tuple[str, Sequence[Move | None]]:
        player = next(iter(self.rules.awaited(state)))
        return player, self.rules.legal_moves(state, player, self.hands[player])

    def follow(self, before: Match, move: Move | None, after: Match) -> None:
        if isinstance(move, (Lead, Recruit, Order)):
            self.hands[move.player].remove(move.card)
        if after.fallen:
            for side, enemy in (after.sides, after.sides[::-1]):
                self._deal(side.player, (*side.used, side.living[LEADER]), enemy.trophies)
            return
        for side in after.sides:
            hand, deck = self.hands[side.player], self.decks[side.player]
            while len(deck) > (side.deck or 0):
                hand.append(deck.pop())
            while len(self.lost[side.player]) < side.discard.count(UNSEEN):
                self.lost[side.player].append(hand.pop(self.random.randrange(len(hand))))

    def hand(self, player: str) -> Sequence[str]:
        return self.hands[player]

    def cards_played(self, move: Move) -> Iterable[str]:
        return (move.card,) if isinstance(move, (Lead, Recruit, Order)) else ()

    def audit(self, state: Match) -> list[str]:
        faults = []
        for side in state.sides:
            hand, deck = self.hands[side.player], self.decks[side.player]
            if state.fallen:  # The cards are already shuffled for the next game.
                seen = [side.living[LEADER]]
            else:
                seen = [unit.name for unit in side.units if unit] + [name for name in side.discard if name != UNSEEN]
                if (side.hand, side.deck) != (len(hand), len(deck)):
                    counts = f"{side.hand} and {side.deck}, not {len(hand)} and {len(deck)}"
                    faults.append(f"{side.player}'s hand and deck are counted as {counts}.")
            if Counter([*hand, *deck, *self.lost[side.player], *seen, *side.used]) != self.cards:
                faults.append(f"{side.player} has lost or gained a card.")
        return faults
