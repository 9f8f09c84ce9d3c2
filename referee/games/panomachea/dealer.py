"""The real hands of a Battle between bots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from referee.core.dealer import Dealer
from referee.core.notation.moves import UNSEEN, Move
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.rules import PanomacheaRules
from referee.games.panomachea.state import Battle


class PanomacheaDealer(Dealer[Battle]):
    def __init__(self, rules: PanomacheaRules, random: Random) -> None:
        self.rules, self.catalog, self.random = rules, rules.catalog, random
        self.state = rules.start()
        self.played: dict[str, str] = {}

        self._deal()

    def _draw(self, pile: list[str]) -> str:
        """Picking at random saves shuffling cards that are never dealt."""
        return pile.pop(int(self.random.random() * len(pile)))

    def _deal(self) -> None:
        self.pile, self.spare_tyche = map(list, self.catalog.piles)
        self.burned_unseen: list[str] = []
        self.fighters = {
            p: [self._draw(self.pile) for _ in range(seat.fighters)] for p, seat in self.state.seats.items()
        }
        self.tyche = {
            p: [self._draw(self.spare_tyche) for _ in range(seat.tyche)] for p, seat in self.state.seats.items()
        }
        self.blown: dict[str, list[str]] = {player: [] for player in self.state.seats}

    def hand(self, player: str) -> Sequence[str]:
        return self.fighters[player] + self.tyche[player]

    def choices(self, state: Battle) -> tuple[str, Sequence[Move | None]]:
        if state.world_due:
            return "", [self.random.choice(self.rules.legal_moves(state, ""))]
        player = state.to_play[0]
        if not self.fighters[player]:
            return "", [Play(player, self.random.choice(self.pile))]
        if state.hijack == "chaos" and not state.tied:
            return "", [Play(player, self.random.choice(self.fighters[player]))]
        return player, self.rules.legal_moves(state, player, self._playable(player))

    def _playable(self, player: str) -> Sequence[str]:
        """The referee cannot always tell which copy Zephyr blew back, but its owner can (PA-10)."""
        if not self.blown[player]:
            return self.hand(player)
        free = self.fighters[player].copy()
        for name in self.blown[player]:
            free.remove(name)
        return (free or self.fighters[player]) + self.tyche[player]

    def settled(self, move: Move) -> Move:
        if isinstance(move, Steal):
            return Steal(move.player, self.random.choice(self.state.seats[move.victim].bank), move.victim)
        return move

    def follow(self, before: Battle, move: Move | None, after: Battle) -> None:
        self.state = after
        if isinstance(move, Play):
            self._play(before, move)
        elif isinstance(move, Use):
            self.tyche[move.player].remove(move.tyche)
            if after.world_due == "PA-10":
                self._blow_back(before, after)
        elif isinstance(move, Steal):
            self._steal(move, after)
        if after.number != before.number:
            self._deal()
        elif isinstance(move, Play) and (before.field or after.last is not before.last):
            self._top_up(before, after)

    def _play(self, before: Battle, move: Play) -> None:
        player, hand = move.player, self.fighters[move.player]
        self.played[player] = move.fighter
        if not hand:
            self.pile.remove(move.fighter)
            return
        hand.remove(move.fighter)
        if self.blown[player] and self.blown[player].count(move.fighter) > hand.count(move.fighter):
            self.blown[player].remove(move.fighter)
        for extra in move.extras:
            if isinstance(extra, str) and extra in self.catalog.tyche:
                self.tyche[player].remove(extra)
        if before.tied:
            hand.append(self._draw(self.pile))

    def _blow_back(self, before: Battle, after: Battle) -> None:
        for entry in before.field:
            self.tyche[entry.player] += entry.tyche
            if not after.entry_of(entry.player):
                self.fighters[entry.player].append(entry.fighter)
                if "replays_after_zephyr" not in self.catalog.fighters[entry.fighter].abilities:
                    self.blown[entry.player].append(entry.fighter)

    def _steal(self, move: Steal, after: Battle) -> None:
        hand, blown = self.fighters[move.player], self.blown[move.player]
        self.tyche[move.player].remove(after.burned[-1])
        # Nobody keeps the weakest card, so the dealer burns it without asking.
        hand.append(move.card)
        hand.remove(weakest := min(hand, key=lambda name: self.catalog.fighters[name].power))
        self.burned_unseen.append(weakest)
        if blown.count(weakest) > hand.count(weakest):
            blown.remove(weakest)

    def _top_up(self, before: Battle, after: Battle) -> None:
        """Hades deals Fighters, and Cassandra brings Deception."""
        for player, seat in after.seats.items():
            if after.last is not before.last:
                self.blown[player].clear()
                if len(self.fighters[player]) < seat.fighters:
                    self.fighters[player].append(self._draw(self.pile))
            if seat.known_tyche and (gained := seat.tyche - len(self.tyche[player])) > 0:
                self.tyche[player] += seat.known_tyche[-gained:]

    def hidden(self, move: Move) -> Move:
        if isinstance(move, Steal):
            return Steal(move.player, UNSEEN, move.victim)
        if isinstance(move, Play):
            covers = not self.catalog.deceptions.isdisjoint(move.extras)
            # In Sudden Death the cards go down together, so a later bot must not see this one.
            together = len(self.state.to_play) > 1 and bool(self.state.tied)
            return Play(move.player, UNSEEN, move.extras) if covers or together else move
        return move

    def owed(self, seen: Battle) -> Move | None:
        if seen.to_show:
            return Reveal(seen.to_show[0], self.played[seen.to_show[0]])
        for entry in seen.field if seen.world_due == "PA-10" else ():
            if entry.fighter == UNSEEN and self.state.entry_of(entry.player):
                return Reveal(entry.player, self.played[entry.player])
        # Banks are counted when a Battle ends, and that shows what was stolen.
        for loss in seen.losses:
            if seen.over or loss.battle < seen.number:
                listed = seen.seats[loss.victim].bank if seen.over else seen.seats[loss.victim].past[-1].bank
                real = self.state.seats[loss.victim].bank if seen.over else self.state.seats[loss.victim].past[-1].bank
                missing = Counter(listed) - Counter(real)
                return Lost(loss.victim, next(name for name in loss.suspects if name in missing))
        return None

    def cards_played(self, move: Move) -> Iterable[str]:
        if isinstance(move, Play):
            return [move.fighter, *(extra for extra in move.extras if isinstance(extra, str))]
        if isinstance(move, Steal):
            return self.catalog.thefts[:1]
        return [move.tyche] if isinstance(move, Use) else [move.world] if isinstance(move, World) else []

    def audit(self, state: Battle) -> list[str]:
        found = [*self.pile, *self.spare_tyche, *self.burned_unseen, *state.burned]
        faults = []
        for player, seat in state.seats.items():
            found += [*self.hand(player), *seat.bank]
            if (seat.fighters, seat.tyche) != (len(self.fighters[player]), len(self.tyche[player])):
                faults.append(f"{player} holds {self.hand(player)}, counted as {seat.fighters} and {seat.tyche}")
        for entry in state.field + state.duel + state.duelled:
            found += filter(None, [entry.fighter, entry.beast, *entry.tyche])
        expected = Counter({name: self.catalog.copies[name] for name in (*self.catalog.fighters, *self.catalog.tyche)})
        if Counter(found) != expected:
            faults.append(f"lost {expected - Counter(found)}, made {Counter(found) - expected}")
        if self.rules.course.undealt(state) != len(self.pile):
            faults.append(f"{len(self.pile)} Fighters are undealt, counted as {self.rules.course.undealt(state)}")
        return faults
