"""A bot that plays to win. It fights first, then manoeuvres, and then spends what it has.

A move that changes the fight is tried out through `judge` and rated by the table that it leaves. Where to walk and what
to buy are rated directly, as there are too many choices to try.
"""

from collections.abc import Sequence
from random import Random

from referee.core.notation.moves import Move
from referee.games.tsf.appraisal import Appraisal
from referee.games.tsf.cards import RANGES, Definition
from referee.games.tsf.moves import (
    Activate,
    Attack,
    Capture,
    Deploy,
    End,
    Lead,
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
PATIENCE = 30
"""The turn after which leaders stop keeping out of danger, so that every game ends."""


class Bot:
    def __init__(self, rules: TsfRules) -> None:
        self.rules, self.book = rules, rules.book
        self.appraisal = Appraisal(rules.book)
        self.apart = self.book.board.distances

    def __call__(
        self, seen: TsfState, player: str, hand: Sequence[str], moves: Sequence[Move | None], random: Random
    ) -> Move | None:
        seat = self.book.seats[player]
        offered = [move for move in moves if move]
        cards = [card for card in map(self.book.cards.__getitem__, hand) if not card.is_side and not card.is_leader]
        redraw = Redraw(player, min(sum(card.cost >= DEAR for card in cards), MAX_REDRAWN))
        if redraw.count and redraw in offered:
            return redraw
        if leads := [move for move in offered if isinstance(move, Lead)]:
            return min(leads, key=lambda move: sum(self._to_fields(at) for _, at in move.leaders) + 9 * random.random())
        if None in moves:
            return self._best_tried(seen, seat, [move for move in offered if isinstance(move, Strike | Respond)])
        return (
            (seen.phase == MAIN_1 and self._purchase(seen, seat, offered, random, only_swift=True))
            or self._best_tried(seen, seat, offered)
            or self._walk(seen, seat, [move for move in offered if isinstance(move, Walk)], random)
            or self._best_tried(seen, seat, offered, with_chores=True)
            or self._token(seen, seat, offered, cards)
            or self._purchase(seen, seat, offered, random)
            or End(player)
        )

    def _to_fields(self, at: str) -> int:
        return sum(self.apart[at][field] * pays for field, pays in self.book.pays.items())

    def _best_tried(self, seen: TsfState, seat: int, moves: list[Move], with_chores: bool = False) -> Move | None:
        """A chore is an ability with a small gain, for which a unit should not give up its walk into range."""
        if seen.seat == seat and not seen.over:
            moves = [move for move in moves if isinstance(move, Attack | Capture | Activate | Use)]
        if not moves:
            return None
        best, most, now = None, WORTHWHILE, self.appraisal.lead(seen, seat)
        for move in moves:
            after = self.rules.judge(seen, move)
            gain = self.appraisal.lead(after, seat) - now
            if isinstance(move, Attack):
                gain -= self._fear_of_strike(after)
            elif isinstance(move, Use) and not with_chores and gain < 3:
                continue
            if gain > most:
                best, most = move, gain
        return best

    def _fear_of_strike(self, state: TsfState) -> float:
        at, attacker = (state.find(state.hit.defender), state.find(state.hit.attacker)) if state.hit else ("", "")
        if (
            not at
            or not attacker
            or self.apart[at][attacker] > 1
            or state.units[at].has_struck
            or state.turn > PATIENCE
        ):
            return 0
        if self.book.cards[state.units[at].card].subtype != "melee":
            return 0
        return 0.6 * self.appraisal.harm(state, attacker, self.book.stat(state, at, "attack"))

    def _walk(self, seen: TsfState, seat: int, walks: list[Walk], random: Random) -> Move | None:
        """The first unit that has a better place to be goes there."""
        by_unit: dict[str, list[Walk]] = {}
        for walk in walks:
            by_unit.setdefault(walk.at, []).append(walk)
        for at, choices in by_unit.items():
            unit = seen.units[at]
            can_act = not unit.actions and not unit.moves
            merits = self._merits(seen, seat, self.book.cards[unit.card], [at, *(w.to for w in choices)], at, can_act)
            best = max(choices, key=lambda walk: merits[walk.to] + 0.1 * random.random())
            # A second move costs the action, which may have had a better use.
            if merits[best.to] > merits[at] + (1.2 if unit.moves and unit.card in self.book.usable else WORTHWHILE):
                return best
        return None

    def _merits(
        self, seen: TsfState, seat: int, card: Definition, hexes: Sequence[str], start: str = "", can_act: bool = False
    ) -> dict[str, float]:
        """How good each hex is for a unit that is on `start`, or that is about to be deployed."""
        book, appraisal, reach = self.book, self.appraisal, RANGES[card.subtype]
        attack = book.stat(seen, start, "attack") if start else card.attack
        enemies = [(at, book.cards[unit.card]) for at, unit in seen.units.items() if unit.seat != seat]
        prey = [(at, appraisal.harm(seen, at, attack), enemy.is_leader) for at, enemy in enemies]
        threats = [(at, enemy.speed + RANGES[enemy.subtype][-1], enemy.attack) for at, enemy in enemies]
        taken = {at for at, unit in seen.units.items() if at != start and unit.seat == seat}
        fields = [(at, pays) for at, pays in book.pays.items() if seen.control.get(at) != seat and at not in taken]
        is_wary = card.is_leader and seen.turn <= PATIENCE
        merits = {}
        for at in hexes:
            apart = self.apart[at]
            pulls = [2.5 + 1.5 * is_leader - 0.7 * abs(apart[to] - reach[-1]) for to, _, is_leader in prey]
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

    def _token(self, seen: TsfState, seat: int, moves: list[Move], hand: list[Definition]) -> Move | None:
        token = SpendToken(self.book.players[seat])
        is_useful = sum(card.cost for card in hand if not card.is_effect) >= seen.sides[seat].resources + TOKEN_WORTH
        return token if is_useful and token in moves else None

    def _purchase(
        self, seen: TsfState, seat: int, moves: list[Move], random: Random, only_swift: bool = False
    ) -> Move | None:
        offers: dict[str, list[Deploy | SetEffect]] = {}
        for move in moves:
            if isinstance(move, Deploy | SetEffect) and (
                not only_swift or "swift" in self.book.cards[move.card].traits
            ):
                offers.setdefault(move.card, []).append(move)
        if not offers:
            return None
        army = sum(unit.seat == seat for unit in seen.units.values())

        def appeal(card: Definition) -> float:
            return card.cost + 2 * random.random() + (0 if card.is_effect else max(6 - army, 0) * 0.6)

        card = max((self.book.cards[name] for name in offers), key=appeal)
        deploys = [move for move in offers[card.name] if isinstance(move, Deploy)]
        if not deploys:
            return offers[card.name][0]
        if "fleeting" in card.traits and not (only_swift and self._has_prey_near(seen, seat, card, deploys)):
            return self._purchase(seen, seat, [m for m in moves if m not in deploys], random, only_swift)
        merits = self._merits(seen, seat, card, [move.at for move in deploys])
        return max(deploys, key=lambda move: merits[move.at] + 0.1 * random.random())

    def _has_prey_near(self, seen: TsfState, seat: int, card: Definition, deploys: list[Deploy]) -> bool:
        enemies = [at for at, unit in seen.units.items() if unit.seat != seat]
        return any(self.apart[move.at][at] <= card.speed for move in deploys for at in enemies)
