"""Both players' real decks and hands, in a match between bots."""

from collections import Counter
from collections.abc import Iterable, Sequence

from referee.cards.problems import InputError
from referee.core.notation.moves import UNSEEN, Move
from referee.games.pixel_tactics.grid import LEADER
from referee.games.pixel_tactics.moves import Lead, Order, Recruit
from referee.games.pixel_tactics.play.waves import OPENING_HAND
from referee.games.pixel_tactics.rules import TacticsRules
from referee.games.pixel_tactics.state import Seat, TacticsState
from referee.toolkit.defaults.dealer import StandardDealer


class TacticsDealer(StandardDealer[TacticsState]):
    """Each new game of a match is shuffled as soon as a leader falls, before the referee's counts show it."""

    rules: TacticsRules

    def deal(self) -> None:
        self.cards = +Counter(self.rules.zones.counts)
        if not self.cards:
            raise InputError("Every card of this set has a count of 0, so there is nothing to deal.")
        self.returns_cards = bool(self.rules.catalog.words & {"return_to_hand", "discard", "put_back"})
        self.decks: dict[str, list[str]] = {}
        self.lost: dict[str, list[str]] = {}
        """Cards discarded at random, which the referee counts and does not see."""
        for player in self.rules.players:
            self._deal(player, (), 0)

    def _deal(self, player: str, used: Iterable[str], extra: int) -> None:
        deck = list((self.cards - Counter(used)).elements())
        self.random.shuffle(deck)
        size = OPENING_HAND + extra
        self.hands[player], self.decks[player], self.lost[player] = deck[:size], deck[size:], []

    def choices(self, state: TacticsState) -> tuple[str, Sequence[Move | None]]:
        if not state.tasks or (source := state.tasks[0].effects[0].name) not in ("drawn", "stolen", "offered"):
            player, moves = super().choices(state)
            if self.on_trial and player != self.holder:  # Both have every card, so the other may not play this one.
                moves = [move for move in moves if not move or self.on_trial not in self.cards_played(move)] or moves
            return player, moves
        own, enemy = state.facing(state.tasks[0].player)
        card = self.hands[own.player][-1] if source == "drawn" else self.random.choice(self.hands[enemy.player])
        return own.player, self.rules.legal_moves(state, own.player, [card])

    def follow(self, before: TacticsState, move: Move | None, after: TacticsState) -> None:
        if isinstance(move, (Lead, Recruit, Order)) and not before.tasks:
            self.hands[move.player].remove(move.card)
        if after.fallen:
            for seat, enemy in map(after.facing, after.seats):
                self._deal(seat.player, (*seat.used, seat.living[LEADER]), enemy.trophies)
            return
        for seat in after.seats.values():
            hand, deck = self.hands[seat.player], self.decks[seat.player]
            if before.tasks or self.returns_cards:
                hand[:] = self._left_in_hand(seat)
            while len(deck) > (seat.deck or 0):
                hand.append(deck.pop())
            while len(deck) < (seat.deck or 0):
                deck.append(self._take_unknown(seat))
            while len(self.lost[seat.player]) < seat.discard.count(UNSEEN):
                self.lost[seat.player].append(self._take_unknown(seat))

    def _left_in_hand(self, seat: Seat) -> list[str]:
        """The cards that are nowhere else, after an ability has moved some into or out of the hand."""
        on_table = [unit.name for unit in seat.units if unit]
        elsewhere = [*on_table, *seat.discard, *seat.used, *self.decks[seat.player], *self.lost[seat.player]]
        return list((self.cards - Counter(elsewhere)).elements())

    def _take_unknown(self, seat: Seat) -> str:
        """Take a card at random from the hand, sparing those that the referee still knows to be there."""
        hand = self.hands[seat.player]
        if not seat.held:
            return hand.pop(self.random.randrange(len(hand)))
        card = self.random.choice(list((Counter(hand) - Counter(seat.held)).elements()))
        hand.remove(card)
        return card

    def cards_played(self, move: Move) -> Iterable[str]:
        return (move.card,) if isinstance(move, (Lead, Recruit, Order)) else ()

    def audit(self, state: TacticsState) -> list[str]:
        faults = []
        for seat in state.seats.values():
            hand, deck = self.hands[seat.player], self.decks[seat.player]
            if state.fallen:  # The cards are already shuffled for the next game.
                seen = [seat.living[LEADER]]
            else:
                seen = [unit.name for unit in seat.units if unit] + [name for name in seat.discard if name != UNSEEN]
                if (seat.hand, seat.deck) != (len(hand), len(deck)):
                    counts = f"{seat.hand} and {seat.deck}, not {len(hand)} and {len(deck)}"
                    faults.append(f"{seat.player}'s hand and deck are counted as {counts}.")
            if Counter([*hand, *deck, *self.lost[seat.player], *seen, *seat.used]) != self.cards:
                faults.append(f"{seat.player} has lost or gained a card.")
        return faults


DEALER = TacticsDealer
