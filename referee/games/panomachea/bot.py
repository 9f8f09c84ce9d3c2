"""A bot that wins a Round as cheaply as it can, throws its weakest card at a lost one, and spends its Tyche cards."""

from collections.abc import Sequence
from random import Random

from referee.core.notation.moves import UNSEEN, Move
from referee.games.panomachea.cards import TYCHE_PENALTY, WORLD_BOOST
from referee.games.panomachea.moves import Play, Steal, Use
from referee.games.panomachea.play import power
from referee.games.panomachea.play.checks import sort_extras
from referee.games.panomachea.rules import PanomacheaRules
from referee.games.panomachea.state import PanomacheaState, PlayedFighter

_POINTS_PER_POWER = 0.28
"""What holding one more power is worth in later Rounds."""
_POINTS_PER_BEAST = 1.5
"""What it costs to play a Beast from the Bank."""
_AVERAGE_POINTS = 2.2


class Bot:
    def __init__(self, rules: PanomacheaRules) -> None:
        self.catalog = rules.catalog
        self.powers = [card.power for card in rules.catalog.fighters.values()]
        # More power than the second strongest has wins no more Rounds, and is no reason to keep a card back.
        self.ample = sorted(self.powers)[-2:][0]
        self.beats = [self._share_below(strength) for strength in range(max(self.powers) + WORLD_BOOST + 2)]

    def _share_below(self, strength: int) -> float:
        """The chance that one unknown Fighter, boosted a quarter of the time, is weaker."""
        plain = len([own for own in self.powers if own < strength])
        boosted = len([own for own in self.powers if own + WORLD_BOOST < strength])
        return (3 * plain + boosted) / (4 * len(self.powers))

    def __call__(
        self, seen: PanomacheaState, player: str, hand: Sequence[str], moves: Sequence[Move | None], random: Random
    ) -> Move | None:
        seat = seen.seats[player]
        rivals = seen.sudden_death if seen.tied else seen.field
        known = [played for played in rivals if played.fighter != UNSEEN]
        world = power.boosting_world(self.catalog, seen.world, known)
        to_beat = max((power.power(self.catalog, played, world) for played in known), default=-1)
        unknown = len(seen.tied or seen.seats) - 1 - len(known)
        pot = sum(self.catalog.fighters[e.fighter].points for e in known) + unknown * _AVERAGE_POINTS
        # A Tyche card is worth keeping only while there are Rounds enough to spend it in.
        urgency = TYCHE_PENALTY * min(1.5 * seat.tyche / max(seat.fighters, 1), 2) - 0.8

        def worth(move: Play) -> float:
            beasts, tyche = sort_extras(self.catalog, move.extras)
            card = self.catalog.fighters[move.fighter]
            played = PlayedFighter(player, card.name, seat.fighters, beasts[0] if beasts else "", tyche)
            strength = power.power(self.catalog, played, world)
            chance = 0.0
            if strength > to_beat:
                chance = self.beats[min(strength, len(self.beats) - 1)] ** (1.5 * unknown)
            worth_later = _POINTS_PER_POWER * min(card.power, self.ample) if seat.fighters > 1 else 0
            worth_now = (2 * chance - 1) * (pot + card.points)
            return worth_now - worth_later - _POINTS_PER_BEAST * len(beasts) + urgency * len(tyche)

        best = max((move for move in moves if isinstance(move, Play)), key=worth)
        others = [move for move in moves if isinstance(move, Use | Steal)]
        if thefts := [move for move in others if isinstance(move, Steal)]:
            return random.choice(thefts)
        if others and not best.extras and (urgency > 0 or worth(best) < -pot):
            return random.choice(others)
        return best


BOT = Bot
