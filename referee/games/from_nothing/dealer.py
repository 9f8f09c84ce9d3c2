"""The two shuffled decks and the real hands of a game between bots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from referee.core.dealer import Dealer
from referee.core.notation.moves import UNSEEN, Move
from referee.games.from_nothing import moves
from referee.games.from_nothing.cards import NORMAL, WORKER
from referee.games.from_nothing.position import FIRST_HAND
from referee.games.from_nothing.rules import FromNothingRules
from referee.games.from_nothing.state import Cities


class Holding(list[str]):
    """A hand. Its owner also knows their own `army`, face down or not."""

    army: tuple[str, ...] = ()


class FromNothingDealer(Dealer[Cities]):
    def __init__(self, rules: FromNothingRules, random: Random) -> None:
        self.rules, self.book, self.random = rules, rules.book, random
        self.decks: dict[str, list[str]] = {deck: [] for deck in FIRST_HAND}
        self.discards: dict[str, list[str]] = {deck: [] for deck in FIRST_HAND}
        for card in self.book.cards.values():
            self.discards[card.deck] += [card.name] * card.count
        self.hands: dict[str, dict[str, list[str]]] = {
            name: {deck: [] for deck in FIRST_HAND} for name in rules.players
        }
        self.truth = rules.start()
        for deck in FIRST_HAND:
            self._shuffle(deck)
        for player in rules.players:
            self._fill_hand(player)

    def _shuffle(self, deck: str) -> None:
        self.decks[deck], self.discards[deck] = self.discards[deck], []
        self.random.shuffle(self.decks[deck])

    def _fill_hand(self, player: str) -> None:
        for deck, size in self.truth.seats[player].hand.items():
            held = self.hands[player][deck]
            while len(held) < size:
                if not self.decks[deck]:
                    self._shuffle(deck)
                held.append(self.decks[deck].pop())

    def hand(self, player: str) -> Holding:
        holding = Holding(self.hands[player][NORMAL] + self.hands[player][WORKER])
        holding.army = tuple([unit.name for unit in self.truth.seats[player].army])
        return holding

    def choices(self, state: Cities) -> tuple[str, Sequence[Move | None]]:
        player = state.battle.awaited if state.battle else state.player
        hand = self.hands[player]
        return player, self.rules.legal_moves(state, player, hand[NORMAL] + hand[WORKER])

    def follow(self, before: Cities, move: Move | None, after: Cities) -> None:
        if move is None:
            return
        self.truth, hand = after, self.hands[move.player]
        match move:
            case moves.Work(cards=names):
                for name in names:
                    self._discard(hand, name)
            case moves.Discard(card=name):
                self._discard(hand, name)
            case moves.Build(card=name) | moves.Enlist(card=name):
                hand[NORMAL].remove(name)
            case moves.Swap(old=old, card=name):
                hand[NORMAL].remove(name)
                hand[NORMAL].append(before.seats[move.player].army[old - 1].name if isinstance(old, int) else old)
            case moves.Kill(unit=name):
                self.discards[NORMAL].append(name)
        # A reward's draw comes before the round's fire, and the next player's draw after it.
        if isinstance(move, moves.Build | moves.Claim):
            self._fill_hand(move.player)
        for player, seat in after.seats.items():
            if seat.city is not (old_city := before.seats[player].city):
                self.discards[NORMAL] += [name for square, name in old_city.items() if square not in seat.city]
        if after.player != before.player:
            self._fill_hand(after.player)

    def _discard(self, hand: dict[str, list[str]], name: str) -> None:
        deck = self.book.cards[name].deck
        hand[deck].remove(name)
        self.discards[deck].append(name)

    def hidden(self, move: Move) -> Move:
        if isinstance(move, moves.Discard):
            word = UNSEEN if self.book.cards[move.card].deck == NORMAL else self.rules.unseen_worker
            return replace(move, card=word or move.card)
        if isinstance(move, moves.Attack) and not self.book.perk(self.truth.seats[move.defender], "stealth_immunity"):
            return replace(move, units=(UNSEEN,) * len(move.units))
        return self.rules.public(move)

    def owed(self, seen: Cities) -> Move | None:
        battle, true_battle = seen.battle, self.truth.battle
        if battle is None or true_battle is None or battle.is_won is not None:
            return None
        if battle.hidden:
            return moves.Reveal(battle.attacker, true_battle.shown)
        return moves.Defend(battle.defender, self.hand(battle.defender).army)

    def cards_played(self, move: Move) -> Iterable[str]:
        if isinstance(move, moves.Work):
            return move.cards
        return (move.card,) if isinstance(move, moves.Build | moves.Enlist | moves.Swap) else ()

    def audit(self, state: Cities) -> list[str]:
        faults = []
        everywhere: Counter[str] = Counter()
        in_sight: Counter[str] = Counter()
        for deck in FIRST_HAND:
            counted = [state.decks[deck], len(state.discards[deck])]
            counted += [seat.hand[deck] for seat in state.seats.values()]
            piles = [self.decks[deck], self.discards[deck], *(hand[deck] for hand in self.hands.values())]
            if counted != (real := [len(pile) for pile in piles]):
                faults.append(f"The {deck} deck, discards and hands are counted as {counted}, and hold {real}.")
            everywhere.update(name for pile in piles for name in pile)
            in_sight.update(state.discards[deck])
        for player, seat in state.seats.items():
            true_army = self.hand(player).army
            everywhere.update([*seat.city.values(), *true_army])
            in_sight.update([*seat.city.values(), *(unit.public_name for unit in seat.army)])
            if len(seat.army) != len(true_army) or Counter(u.name for u in seat.army if u.is_face_up) - Counter(
                true_army
            ):
                faults.append(f"{player}'s army is not what the referee takes it to be.")
        for name, card in self.book.cards.items():
            if everywhere[name] != card.count:
                faults.append(f"There are {everywhere[name]} of {name}, and the set has {card.count}.")
            if in_sight[name] != state.in_sight.get(name, 0):
                faults.append(
                    f"{in_sight[name]} of {name} are in sight, and {state.in_sight.get(name, 0)} are counted."
                )
        return faults
