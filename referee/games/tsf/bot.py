"""A bot that plays to win. It fights first, then manoeuvres, and then spends what it has.

A move that changes the fight is tried out through `judge` and rated by the table that it leaves. Where to walk and what
to buy are rated directly, as there are too many choices to try.
"""

from collections.abc import Sequence
from random import Random
from statistics import median

from referee.core.notation.moves import Move
from referee.games.tsf.cards import LEADERS, RANGES, Definition
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import (
    Activate,
    Attack,
    Capture,
    Deploy,
    End,
    Lead,
    React,
    Redraw,
    Respond,
    SetEffect,
    SpendToken,
    Strike,
    Use,
    Walk,
)
from referee.games.tsf.rules import TsfRules
from referee.games.tsf.state import MAIN_1, MAX_REDRAWN, TOKEN_WORTH, TsfState

WORTHWHILE = 0.25
DEAR = 3
"""The cost from which a card is redrawn."""
STANDOUT = 2.5
"""A unit with so many times the usual attack and health is bought first, and such a leader does not hang back."""
PATIENCE = 30
"""The turn after which leaders stop keeping out of danger, so that every game ends."""
MAX_USES = 20
"""Of any-time abilities in a turn, so that a free and repeatable one does not go on for ever."""
WIN, LEADER_BONUS = 1000, 22
PER_FIELD_RESOURCE, PER_RESOURCE, PER_CARD = 4.5, 0.8, 0.9
_STATUS_SHARES = {"poisoned": -0.3, "burning": -0.3, "stunned": -0.35, "rooted": -0.1, "shielded": 0.05}
"""How much of a unit's worth a status adds."""


class Bot:
    def __init__(self, rules: TsfRules) -> None:
        self.rules, self.catalog = rules, rules.catalog
        self.appraisal = Appraisal(rules.catalog)
        self.apart = self.catalog.board.distances
        cards = self.catalog.cards.values()
        self.standouts = _standouts([card for card in cards if card.is_leader])
        self.standouts |= _standouts([card for card in cards if not card.is_effect and not card.is_leader])

    def __call__(
        self, seen: TsfState, player: str, hand: Sequence[str], moves: Sequence[Move | None], random: Random
    ) -> Move | None:
        offered = [move for move in moves if move]
        cards = [card for card in map(self.catalog.cards.__getitem__, hand) if not card.is_side and not card.is_leader]
        redraw = Redraw(player, min(sum(card.cost >= DEAR for card in cards), MAX_REDRAWN))
        if redraw.count and redraw in offered:
            return redraw
        if leads := [move for move in offered if isinstance(move, Lead)]:
            return min(leads, key=lambda move: sum(self._to_fields(at) for _, at in move.leaders) + 9 * random.random())
        if None in moves:
            return self._best_tried(
                seen, player, [move for move in offered if isinstance(move, Strike | Respond | React)]
            )
        return (
            (seen.phase == MAIN_1 and self._purchase(seen, player, offered, random, only_swift=True))
            or self._best_tried(seen, player, offered)
            or self._walk(seen, player, [move for move in offered if isinstance(move, Walk)], random)
            or self._best_tried(seen, player, offered, with_chores=True)
            or self._token(seen, player, offered, cards)
            or self._purchase(seen, player, offered, random)
            or End(player)
        )

    def _to_fields(self, at: str) -> int:
        return sum(self.apart[at][field] * pays for field, pays in self.catalog.pays.items())

    def _best_tried(self, seen: TsfState, player: str, moves: list[Move], with_chores: bool = False) -> Move | None:
        """A chore is an ability with a small gain, for which a unit should not give up its walk into range."""
        if seen.turn == player and not seen.over:
            moves = [move for move in moves if isinstance(move, Attack | Capture | Activate | Use | React)]
        if len(seen.used) >= MAX_USES:
            moves = [move for move in moves if not isinstance(move, Use | Respond)]
        if not moves:
            return None
        best, most, now = None, WORTHWHILE, self.appraisal.advantage(seen, player)
        for move in moves:
            after = self.rules.judge(seen, move)
            gain = self.appraisal.advantage(after, player) - now
            if isinstance(move, Attack):
                gain -= self._fear_of_strike(after)
            elif isinstance(move, Use) and not with_chores and gain < 3:
                continue
            if gain > most:
                best, most = move, gain
        return best

    def _fear_of_strike(self, state: TsfState) -> float:
        if not state.hit or state.turn_number > PATIENCE:
            return 0
        at, attacker = state.find(state.hit.defender), state.find(state.hit.attacker)
        if not at or not attacker or self.apart[at][attacker] > 1:
            return 0
        if state.units[at].has_struck or self.catalog.cards[state.units[at].card].subtype != "melee":
            return 0
        return 0.6 * self.appraisal.harm(state, attacker, self.catalog.stat(state, at, "attack"))

    def _walk(self, seen: TsfState, player: str, walks: list[Walk], random: Random) -> Move | None:
        """The first unit that has a better place to be goes there."""
        by_unit: dict[str, list[Walk]] = {}
        for walk in walks:
            by_unit.setdefault(walk.at, []).append(walk)
        for at, choices in by_unit.items():
            unit = seen.units[at]
            can_act = not unit.actions and not unit.moves
            merits = self._merits(
                seen, player, self.catalog.cards[unit.card], [at, *(w.to for w in choices)], at, can_act
            )
            best = max(choices, key=lambda walk: merits[walk.to] + 0.1 * random.random())
            # A second move costs the action, which may have had a better use.
            if merits[best.to] > merits[at] + (1.2 if unit.moves and unit.card in self.catalog.usable else WORTHWHILE):
                return best
        return None

    def _merits(
        self,
        seen: TsfState,
        player: str,
        card: Definition,
        hexes: Sequence[str],
        start: str = "",
        can_act: bool = False,
    ) -> dict[str, float]:
        """How good each hex is for a unit that is on `start`, or that is about to be deployed."""
        catalog, appraisal, reach = self.catalog, self.appraisal, RANGES[card.subtype]
        attack = catalog.stat(seen, start, "attack") if start else card.attack
        enemies = [(at, catalog.cards[unit.card]) for at, unit in seen.units.items() if unit.owner != player]
        prey = [(at, appraisal.harm(seen, at, attack), enemy.is_leader) for at, enemy in enemies]
        threats = [(at, enemy.speed + RANGES[enemy.subtype][-1], enemy.attack) for at, enemy in enemies]
        taken = {at for at, unit in seen.units.items() if at != start and unit.owner == player}
        fields = [(at, pays) for at, pays in catalog.pays.items() if seen.control.get(at) != player and at not in taken]
        is_wary = card.is_leader and seen.turn_number <= PATIENCE and card.name not in self.standouts
        merits = {}
        for at in hexes:
            apart = self.apart[at]
            pulls = [(4 if is_leader else 2.5) - 0.7 * abs(apart[to] - reach[-1]) for to, _, is_leader in prey]
            pulls += [3 + pays - 0.9 * apart[to] for to, pays in fields if card.speed]
            merit = max(pulls, default=0)
            if can_act:
                deeds = [harm for to, harm, _ in prey if apart[to] in reach]
                merit += max(deeds + [appraisal.field(seen, at) for to, _ in fields if to == at], default=0)
            danger = sum(hit for to, extent, hit in threats if apart[to] <= extent)
            if danger and start:
                merit -= (0.35 if is_wary else 0.06) * appraisal.harm(seen, start, danger)
            merits[at] = merit
        return merits

    def _token(self, seen: TsfState, player: str, moves: list[Move], hand: list[Definition]) -> Move | None:
        token = SpendToken(player)
        is_useful = sum(card.cost for card in hand if not card.is_effect) >= seen.seats[player].resources + TOKEN_WORTH
        return token if is_useful and token in moves else None

    def _purchase(
        self, seen: TsfState, player: str, moves: list[Move], random: Random, only_swift: bool = False
    ) -> Move | None:
        offers: dict[str, list[Deploy | SetEffect]] = {}
        for move in moves:
            if isinstance(move, Deploy | SetEffect) and (
                not only_swift or "swift" in self.catalog.cards[move.card].traits
            ):
                offers.setdefault(move.card, []).append(move)
        if not offers:
            return None
        army = sum(unit.owner == player for unit in seen.units.values())

        def appeal(card: Definition) -> float:
            return card.cost + 2 * random.random() + (0 if card.is_effect else max(6 - army, 0) * 0.6)

        wanted = [name for name in offers if name in self.standouts] or offers
        card = max((self.catalog.cards[name] for name in wanted), key=appeal)
        deploys = [move for move in offers[card.name] if isinstance(move, Deploy)]
        if not deploys:
            return offers[card.name][0]
        if "fleeting" in card.traits and not (only_swift and self._has_prey_near(seen, player, card, deploys)):
            return self._purchase(seen, player, [m for m in moves if m not in deploys], random, only_swift)
        merits = self._merits(seen, player, card, [move.at for move in deploys])
        return max(deploys, key=lambda move: merits[move.at] + 0.1 * random.random())

    def _has_prey_near(self, seen: TsfState, player: str, card: Definition, deploys: list[Deploy]) -> bool:
        enemies = [at for at, unit in seen.units.items() if unit.owner != player]
        return any(self.apart[move.at][at] <= card.speed for move in deploys for at in enemies)


class Appraisal:
    """What the bot thinks a table is worth, in points of about one damage."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._worth = {name: _worth(card) for name, card in catalog.cards.items()}

    def advantage(self, state: TsfState, player: str) -> float:
        """How far this player is ahead."""
        totals = dict.fromkeys(state.seats, 0.0)
        for at, unit in state.units.items():
            totals[unit.owner] += self._unit(state, at)
            for card, owner in unit.attached:
                # Better on a unit that has much life left to use it, or to suffer from it.
                totals[owner] += self._worth[card] + 0.1 * (self.catalog.cards[unit.card].health - unit.damage)
        for at, holder in state.control.items():
            totals[holder] += PER_FIELD_RESOURCE * self.catalog.pays[at]
        for owner, seat in state.seats.items():
            totals[owner] += (
                PER_RESOURCE * seat.resources + PER_CARD * seat.hand - (WIN if seat.fallen >= LEADERS else 0)
            )
            totals[owner] += sum(0.6 + 0.7 * (each.paid or 0) for each in seat.face_down)
            totals[owner] += sum(self._worth[card] for card in seat.permanents)
            totals[owner] += sum(0.5 * self._worth[card] / count for count, card in enumerate(seat.fetched, 1))
        return totals[player] - totals[self.catalog.opponent[player]]

    def _unit(self, state: TsfState, at: str) -> float:
        unit = state.units[at]
        worth = self._worth[unit.card]
        value = worth
        if unit.damage:
            value -= 0.7 * worth * unit.damage / self.catalog.stat(state, at, "health")
        for status in unit.statuses:
            value += _STATUS_SHARES.get(status, 0) * min(worth, 9)
        if "enraged" in unit.statuses and not unit.actions and unit.owner == state.turn and not unit.is_new:
            beside = (state.units[to] for to in self.catalog.board.neighbours[at] if to in state.units)
            if any(other.owner != unit.owner for other in beside):
                value += 5
        return value

    def harm(self, state: TsfState, at: str, damage: int) -> float:
        """What the unit's owner would lose by this much damage."""
        unit, health = state.units[at], self.catalog.stat(state, at, "health")
        share = 1 - 0.7 * unit.damage / health if unit.damage + damage >= health else 0.7 * damage / health
        return share * self._worth[unit.card]

    def field(self, state: TsfState, at: str) -> float:
        """What capturing it would gain. One that the enemy holds counts twice."""
        return PER_FIELD_RESOURCE * self.catalog.pays[at] * (2 if at in state.control else 1)


def _standouts(peers: Sequence[Definition]) -> set[str]:
    sizes = {card.name: card.attack + card.health for card in peers}
    usual = median(sizes.values()) if sizes else 0
    return {name for name, size in sizes.items() if size > STANDOUT * usual}


def _worth(card: Definition) -> float:
    if card.is_effect:
        return 2 + 1.5 * card.cost
    worth = 1.2 * card.attack + 0.7 * card.health + 0.8 * len(card.abilities)
    if card.subtype != "melee":
        worth += 1
    return worth + LEADER_BONUS if card.is_leader else worth


BOT = Bot
