"""A bot that wins a Round as cheaply as it can, throws its weakest card at a lost one, and spends its Tyche cards."""

from collections.abc import Sequence
from random import Random

from referee.core.notation.moves import UNSEEN, Move
from referee.games.panomachea import power
from referee.games.panomachea.cards import TYCHE_PENALTY, WORLD_BOOST
from referee.games.panomachea.moves import Play, Steal, Use
from referee.games.panomachea.rules import PanomacheaRules
from referee.games.panomachea.state import Battle, Entry

_POINTS_PER_POWER = 0.28
"""What holding one more power is worth in later Rounds."""
_AVERAGE_POINTS = 2.2


class Bot:
    def __init__(self, rules: PanomacheaRules) -> None:
        self.catalog = rules.catalog
        self.powers = [card.power for card in rules.catalog.fighters.values()]
        self.beats = [self._share_below(strength) for strength in range(max(self.powers) + WORLD_BOOST + 2)]

    def _share_below(self, strength: int) -> float:
        """The chance that one unknown Fighter, boosted a quarter of the time, is weaker."""
        plain = sum(own < strength for own in self.powers)
        boosted = sum(own + WORLD_BOOST < strength for own in self.powers)
        return (3 * plain + boosted) / (4 * len(self.powers))

    def choose(
        self, seen: Battle, player: str, hand: Sequence[str], moves: Sequence[Move | None], random: Random
    ) -> Move | None:
        seat = seen.seats[player]
        rivals = seen.duel if seen.tied else seen.field
        known = [entry for entry in rivals if entry.fighter != UNSEEN]
        world = power.boosting_world(seen.world, known, self.catalog)
        to_beat = max((power.power(entry, world, self.catalog) for entry in known), default=-1)
        unknown = len(seen.tied or seen.seats) - 1 - len(known)
        pot = sum(self.catalog.fighters[e.fighter].points for e in known) + unknown * _AVERAGE_POINTS
        # A Tyche card is worth keeping only while there are Rounds enough to spend it in.
        urgency = TYCHE_PENALTY * min(1.5 * seat.tyche / max(seat.fighters, 1), 2) - 0.8

        def worth(move: Play) -> float:
            names = [extra for extra in move.extras if isinstance(extra, str)]
            tyche = tuple(name for name in names if name in self.catalog.tyche)
            beast = next((name for name in names if name not in tyche), "")
            card = self.catalog.fighters[move.fighter]
            strength = power.power(Entry(player, card.name, beast, tyche, 0, seat.fighters), world, self.catalog)
            chance: float = (strength > to_beat) * self.beats[min(strength, len(self.beats) - 1)] ** (1.5 * unknown)
            kept = _POINTS_PER_POWER * card.power * (seat.fighters > 1)
            return (2 * chance - 1) * (pot + card.points) - kept - 1.5 * bool(beast) + urgency * len(tyche)

        best = max((move for move in moves if isinstance(move, Play)), key=worth)
        others = [move for move in moves if isinstance(move, Use | Steal)]
        if thefts := [move for move in others if isinstance(move, Steal)]:
            return random.choice(thefts)
        if others and not best.extras and (urgency > 0 or worth(best) < -pot):
            return random.choice(others)
        return best
