"""What the bot thinks a table is worth, in points of about one damage."""

from referee.games.tsf.book import Book
from referee.games.tsf.cards import Definition
from referee.games.tsf.state import LEADERS, TsfState

WIN, LEADER_BONUS = 1000, 22
PER_FIELD_RESOURCE, PER_RESOURCE, PER_CARD = 4.5, 0.8, 0.9
_STATUS_SHARES = {"poisoned": -0.3, "burning": -0.3, "stunned": -0.35, "rooted": -0.1, "shielded": 0.05}
"""How much of a unit's worth a status adds."""


class Appraisal:
    def __init__(self, book: Book) -> None:
        self.book = book
        self._worth = {name: _worth(card) for name, card in book.cards.items()}

    def lead(self, state: TsfState, seat: int) -> float:
        """How far this player is ahead."""
        totals = [0.0, 0.0]
        for at, unit in state.units.items():
            totals[unit.seat] += self._unit(state, at)
            for card, owner in unit.attached:
                # Better on a unit that has much life left to use it, or to suffer from it.
                totals[owner] += self._worth[card] + 0.1 * (self.book.cards[unit.card].health - unit.damage)
        for at, holder in state.control.items():
            totals[holder] += PER_FIELD_RESOURCE * self.book.pays[at]
        for owner, side in enumerate(state.sides):
            totals[owner] += PER_RESOURCE * side.resources + PER_CARD * side.hand - WIN * (side.fallen >= LEADERS)
            totals[owner] += sum(0.6 + 0.7 * (each.paid or 0) for each in side.face_down)
            totals[owner] += sum(self._worth[card] for card in side.permanents)
            totals[owner] += sum(0.5 * self._worth[card] / count for count, card in enumerate(side.fetched, 1))
        return totals[seat] - totals[1 - seat]

    def _unit(self, state: TsfState, at: str) -> float:
        unit = state.units[at]
        worth = self._worth[unit.card]
        value = worth
        if unit.damage:
            value -= 0.7 * worth * unit.damage / self.book.stat(state, at, "health")
        for status in unit.statuses:
            value += _STATUS_SHARES.get(status, 0) * min(worth, 9)
        if "enraged" in unit.statuses and not unit.actions and unit.seat == state.seat and not unit.is_new:
            value += 5 * any(
                state.units[to].seat != unit.seat for to in self.book.board.neighbours[at] if to in state.units
            )
        return value

    def harm(self, state: TsfState, at: str, damage: int) -> float:
        """What the unit's owner would lose by this much damage."""
        unit, health = state.units[at], self.book.stat(state, at, "health")
        share = 1 - 0.7 * unit.damage / health if unit.damage + damage >= health else 0.7 * damage / health
        return share * self._worth[unit.card]

    def field(self, state: TsfState, at: str) -> float:
        """What capturing it would gain."""
        return PER_FIELD_RESOURCE * self.book.pays[at] * (1 + (at in state.control))


def _worth(card: Definition) -> float:
    if card.is_effect:
        return 2 + 1.5 * card.cost
    worth = 1.2 * card.attack + 0.7 * card.health + 0.8 * len(card.abilities) + (card.subtype != "melee")
    return worth + LEADER_BONUS * card.is_leader
