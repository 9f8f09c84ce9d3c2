"""The real hands of a Battle between bots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from referee.core.dealer import Dealer
from referee.core.notation.moves import UNSEEN, Move
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.rules import PanomacheaRules
from referee.games.panomachea.state import PanomacheaState


class PanomacheaDealer(Dealer[PanomacheaState]):
    def __init__(self, rules: PanomacheaRules, random: Random) -> None:
        self.rules, self.catalog, self.random = rules, rules.catalog, random
        self.state = rules.start()
        self.played: dict[str, str] = {}
        self._deal()

    def _draw(self, pile: list[str]) -> str:
        """Picking at random saves shuffling cards that are never dealt."""
        return pile.pop(int(self.random.random() * len(pile)))

    def _deal(self) -> None:
        self.pile = list(self.catalog.all_fighters)
        self.spare_tyche = list(self.catalog.all_tyche)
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

    def choices(self, state: PanomacheaState) -> tuple[str, Sequence[Move | None]]:
        if state.world_due:
            return "", [self.random.choice(self.rules.legal_moves(state, ""))]
        player = state.to_play[0]
        if not self.fighters[player]:
            return "", [Play(player, self.random.choice(self.pile))]
        if state.is_drawn_blind:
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

    def follow(self, before: PanomacheaState, move: Move | None, after: PanomacheaState) -> None:
        self.state = after
        if isinstance(move, Play):
            self._play(before, move)
        elif isinstance(move, Use):
            self.tyche[move.player].remove(move.tyche)
            if after.world_due == "PA-10":
                self._blow_back(before, after)
        elif isinstance(move, Steal):
            self._steal(move, after)
        if after.battle != before.battle:
            self._deal()
        elif isinstance(move, Play) and (before.field or after.last_round is not before.last_round):
            self._top_up(before, after)

    def _play(self, before: PanomacheaState, move: Play) -> None:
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

    def _blow_back(self, before: PanomacheaState, after: PanomacheaState) -> None:
        for played in before.field:
            self.tyche[played.player] += played.tyche
            if not after.played_by(played.player):
                self.fighters[played.player].append(played.fighter)
                if played.fighter not in self.catalog.having["replays_after_zephyr"]:
                    self.blown[played.player].append(played.fighter)

    def _steal(self, move: Steal, after: PanomacheaState) -> None:
        hand, blown = self.fighters[move.player], self.blown[move.player]
        self._spend_theft(move.player, after.burned[-1])
        # Nobody keeps the weakest card, so the dealer burns it without asking.
        hand.append(move.card)
        hand.remove(weakest := min(hand, key=lambda name: self.catalog.fighters[name].power))
        self.burned_unseen.append(weakest)
        if blown.count(weakest) > hand.count(weakest):
            blown.remove(weakest)

    def _spend_theft(self, player: str, burned: str) -> None:
        """A move does not say which Theft card it uses. If the referee took it for another, the two change places."""
        hand = self.tyche[player]
        if burned not in hand:
            held = next(name for name in hand if name in self.catalog.thefts)
            other = next(cards for cards in (self.spare_tyche, *self.tyche.values()) if burned in cards)
            hand[hand.index(held)], other[other.index(burned)] = burned, held
        hand.remove(burned)

    def _top_up(self, before: PanomacheaState, after: PanomacheaState) -> None:
        """Hades deals Fighters, and Cassandra brings Deception."""
        for player, seat in after.seats.items():
            if after.last_round is not before.last_round:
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

    def owed(self, seen: PanomacheaState) -> Move | None:
        if seen.to_show:
            return Reveal(seen.to_show[0], self.played[seen.to_show[0]])
        if seen.world_due == "PA-10":
            # A covered Atlas is shown before the new World is named.
            for played in seen.field:
                if played.fighter == UNSEEN and self.state.played_by(played.player):
                    return Reveal(played.player, self.played[played.player])
        # Banks are counted when a Battle ends, and that shows what was stolen.
        for loss in seen.losses:
            if seen.over or loss.battle < seen.battle:
                missing = _last_bank(seen, loss.victim) - _last_bank(self.state, loss.victim)
                return Lost(loss.victim, next(name for name in loss.suspects if name in missing))
        return None

    def cards_played(self, move: Move) -> Iterable[str]:
        if isinstance(move, Play):
            return [move.fighter, *(extra for extra in move.extras if isinstance(extra, str))]
        if isinstance(move, Steal):
            return self.catalog.thefts[:1]
        if isinstance(move, Use):
            return [move.tyche]
        return [move.world] if isinstance(move, World) else []

    def audit(self, state: PanomacheaState) -> list[str]:
        found = [*self.pile, *self.spare_tyche, *self.burned_unseen, *state.burned]
        faults = []
        for player, seat in state.seats.items():
            found += [*self.hand(player), *seat.bank]
            if (seat.fighters, seat.tyche) != (len(self.fighters[player]), len(self.tyche[player])):
                faults.append(f"{player} holds {self.hand(player)}, counted as {seat.fighters} and {seat.tyche}")
        for played in state.all_played:
            found += [played.fighter, *played.extras]
        expected = Counter(self.catalog.all_fighters + self.catalog.all_tyche)
        if Counter(found) != expected:
            faults.append(f"lost {expected - Counter(found)}, made {Counter(found) - expected}")
        if self.rules.rounds.undealt(state) != len(self.pile):
            faults.append(f"{len(self.pile)} Fighters are undealt, counted as {self.rules.rounds.undealt(state)}")
        return faults


def _last_bank(state: PanomacheaState, player: str) -> Counter[str]:
    """The player's Bank in the Battle that has just ended."""
    seat = state.seats[player]
    return Counter(seat.bank if state.over else seat.past_battles[-1].bank)


DEALER = PanomacheaDealer
