"""PA-23, with a range for as long as a blind Theft leaves a Bank in doubt (PA-9)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from referee.cards.words import counted
from referee.core.verdicts import Score
from referee.games.panomachea.cards import CLASS_POINTS, TYCHE_PENALTY
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.play.tracking import losses_of
from referee.games.panomachea.state import Loss, PanomacheaState, Tally

PLURALS = {"basileus": "Basileis", "immortal": "Immortals", "hero": "Heroes", "beast": "Beasts"}


def count_up(ranks: Mapping[str, int], tyche: int) -> tuple[int, str]:
    """A Battle's points from the cards banked of each class and the Tyche cards left, with the sum."""
    terms = [
        f"{counted(ranks[rank], rank.title(), PLURALS[rank])} × {points}"
        for rank, points in CLASS_POINTS.items()
        if ranks.get(rank)
    ]
    penalty = f" - {tyche} Tyche × {TYCHE_PENALTY}" if tyche else ""
    total = sum(CLASS_POINTS[rank] * number for rank, number in ranks.items()) - TYCHE_PENALTY * tyche
    return total, (" + ".join(terms) or "0") + penalty


def score_of(catalog: Catalog, state: PanomacheaState, player: str) -> Score:
    seat = state.seats[player]
    is_finished = not (state.to_play or state.to_show or state.world_due or state.field)
    low = high = seat.bonus
    parts = []
    this_battle = Tally(seat.bank, seat.tyche if is_finished else 0)
    for number, tally in enumerate((*seat.past_battles, this_battle), 1):
        total, working = count_up(Counter(catalog.fighters[name].rank for name in tally.bank), tally.tyche)
        losses = losses_of(state, player, number)
        low += total - _stolen_points(catalog, losses, most=True)
        high += total - _stolen_points(catalog, losses, most=False)
        if losses:
            working += f" - {counted(len(losses), 'stolen card')}"
        parts.append(f"Battle {number} ({working})" if seat.past_battles else working)
    bonus = f" {'+' if seat.bonus > 0 else '-'} {abs(seat.bonus)} by hand" if seat.bonus else ""
    return Score(low, high, " + ".join(parts) + bonus)


def _stolen_points(catalog: Catalog, losses: Iterable[Loss], most: bool) -> int:
    # Each Theft's suspects include the earlier ones', so choosing greedily, oldest first, finds the extreme.
    taken: Counter[str] = Counter()
    for loss in losses:
        left = sorted(Counter(loss.suspects) - taken, key=lambda name: catalog.fighters[name].points, reverse=most)
        taken.update(left[:1])
    return sum(catalog.fighters[name].points * copies for name, copies in taken.items())


def front_runners(scores: Mapping[str, Score], contenders: Sequence[str]) -> list[str]:
    """Everyone who may have the highest score."""
    floor = max(scores[player].low for player in contenders)
    return [player for player in contenders if scores[player].high >= floor]


def in_doubt(scores: Mapping[str, Score], contenders: Sequence[str]) -> list[str]:
    """The victims who have to name a stolen card before the winner is known."""
    runners = front_runners(scores, contenders)
    return [player for player in runners if len(runners) > 1 and scores[player].low < scores[player].high]
