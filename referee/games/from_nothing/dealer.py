"""The two shuffled decks and the real hands of a game between bots."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from referee.core.notation.moves import UNSEEN, Move
from referee.games.from_nothing import moves
from referee.games.from_nothing.cards import DECKS, NORMAL
from referee.games.from_nothing.rules import FromNothingRules
from referee.games.from_nothing.state import FromNothingState
from referee.toolkit.defaults.dealer import StandardDealer


class HandAndArmy(list[str]):
    """A hand. Its owner also knows their own `army`, face down or not."""

    army: tuple[str, ...] = ()


class FromNothingDealer(StandardDealer[FromNothingState]):
    rules: FromNothingRules

    def deal(self) -> None:
        self.catalog, self.truth = self.rules.catalog, self.rules.start()
        self.decks: dict[str, list[str]] = {}
        self.discards: dict[str, list[str]] = {deck: [] for deck in DECKS}
        for card in self.catalog.cards.values():
            self.discards[card.deck] += [card.name] * card.count
        for deck in DECKS:
            self._shuffle(deck)
        for player in self.rules.players:
            self._fill_hand(player)

    def _shuffle(self, deck: str) -> None:
        self.decks[deck], self.discards[deck] = self.discards[deck], []
        self.random.shuffle(self.decks[deck])

    def _fill_hand(self, player: str) -> None:
        for deck, size in self.truth.seats[player].hand.items():
            for _ in range(size - len(self._held(player, deck))):
                if not self.decks[deck]:
                    self._shuffle(deck)
                self.hands[player].append(self.decks[deck].pop())

    def _held(self, player: str, deck: str) -> list[str]:
        return [name for name in self.hands[player] if self.catalog.cards[name].deck == deck]

    def hand(self, player: str) -> HandAndArmy:
        hand = HandAndArmy(self.hands[player])
        hand.army = tuple([unit.name for unit in self.truth.seats[player].army])
        return hand

    def follow(self, before: FromNothingState, move: Move | None, after: FromNothingState) -> None:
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
                hand.remove(name)
            case moves.Swap(old=old, card=name):
                hand.remove(name)
                hand.append(before.seats[move.player].army[old - 1].name if isinstance(old, int) else old)
            case moves.Kill(unit=name):
                self.discards[NORMAL].append(name)
        # A reward's draw comes before the round's fire, and the next player's draw after it.
        if isinstance(move, moves.Build | moves.Claim):
            self._fill_hand(move.player)
        for player, seat in after.seats.items():
            if seat.city is not (old_city := before.seats[player].city):
                self.discards[NORMAL] += [name for square, name in old_city.items() if square not in seat.city]
        if after.turn != before.turn:
            self._fill_hand(after.turn)

    def _discard(self, hand: list[str], name: str) -> None:
        hand.remove(name)
        self.discards[self.catalog.cards[name].deck].append(name)

    def hidden(self, move: Move) -> Move:
        if isinstance(move, moves.Discard):
            word = UNSEEN if self.catalog.cards[move.card].deck == NORMAL else self.rules.unseen_worker
            return replace(move, card=word or move.card)
        if isinstance(move, moves.Attack) and not self.catalog.perk(
            self.truth.seats[move.defender], "stealth_immunity"
        ):
            return replace(move, units=(UNSEEN,) * len(move.units))
        return self.rules.public(move)

    def owed(self, seen: FromNothingState) -> Move | None:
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

    def audit(self, state: FromNothingState) -> list[str]:
        faults = []
        everywhere: Counter[str] = Counter()
        in_sight: Counter[str] = Counter()
        for deck in DECKS:
            counted = [state.decks[deck], len(state.discards[deck])]
            counted += [seat.hand[deck] for seat in state.seats.values()]
            piles = [self.decks[deck], self.discards[deck], *(self._held(player, deck) for player in self.hands)]
            if counted != (real := [len(pile) for pile in piles]):
                faults.append(f"The {deck} deck, discards and hands are counted as {counted}, and hold {real}.")
            everywhere.update(name for pile in piles for name in pile)
            in_sight.update(state.discards[deck])
        for player, seat in state.seats.items():
            true_army = self.hand(player).army
            everywhere.update([*seat.city.values(), *true_army])
            in_sight.update([*seat.city.values(), *(unit.public_name for unit in seat.army)])
            face_up = Counter(unit.name for unit in seat.army if unit.is_face_up)
            if len(seat.army) != len(true_army) or face_up - Counter(true_army):
                faults.append(f"{player}'s army is not what the referee takes it to be.")
        for name, card in self.catalog.cards.items():
            if everywhere[name] != card.count:
                faults.append(f"There are {everywhere[name]} of {name}, and the set has {card.count}.")
            if in_sight[name] != (tally := state.in_sight.get(name, 0)):
                faults.append(f"{in_sight[name]} of {name} are in sight, and {tally} are counted.")
        return faults


DEALER = FromNothingDealer
