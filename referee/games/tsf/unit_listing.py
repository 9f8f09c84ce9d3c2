"""The walks, attacks and captures that one player's units can make."""

from dataclasses import dataclass

from referee.core.notation.moves import Move
from referee.games.tsf.book import Book
from referee.games.tsf.cards import RANGES
from referee.games.tsf.moves import Attack, Capture, Walk
from referee.games.tsf.state import TsfState
from referee.games.tsf.unit_checks import MOVES_AND_ACTIONS, is_ready

MAX_REMEMBERED = 200


@dataclass(slots=True)
class Stance:
    """What one kind of unit can do from one hex, whoever else is on the board. Sets of hexes are `Reach`'s."""

    speed: int
    flies: bool
    around: int
    every_walk: dict[int, Walk]
    """By the hex that it ends on."""
    walks: dict[int, list[Walk]]
    """By which of the hexes around it are occupied."""
    in_range: int
    attacks: dict[int, Attack]
    """By the target's hex."""


class UnitListing:
    def __init__(self, book: Book, player: str) -> None:
        self.book, self.player, self.seat = book, player, book.seats[player]
        self._stances: dict[tuple[str, tuple[int, bool], str], Stance] = {}
        self._plain_stances: dict[str, dict[str, Stance]] = {card: {} for card in book.printed_gaits}

    def add_moves(self, found: list[Move], state: TsfState) -> None:
        book, seat, bits = self.book, self.seat, self.book.reach.bits
        occupied = enemies = 0
        own = []
        for at, unit in state.units.items():
            occupied |= bits[at]
            if unit.seat != seat:
                enemies |= bits[at]
            elif unit.moves + unit.actions < MOVES_AND_ACTIONS and is_ready(book, state, at, unit):
                own.append((at, unit))
        for at, unit in own:
            known = self._plain_stances.get(unit.card)
            if unit.adjusted or (unit.attached and book.has_gait_attached(unit)):
                known = None
            stance = (known and known.get(at)) or self._stance(state, at, known)
            if "rooted" not in unit.statuses:
                walks = stance.walks.get(nearby := occupied & stance.around)
                found += self._find_walks(at, stance, nearby) if walks is None else walks
            if unit.actions and not book.any_two_actions:
                continue
            targets = enemies & stance.in_range
            while targets:
                lowest = targets & -targets
                found.append(stance.attacks[lowest])
                targets ^= lowest
            if at in book.pays and state.control.get(at) != seat:
                found.append(Capture(self.player, at))

    def _stance(self, state: TsfState, at: str, known: dict[str, Stance] | None) -> Stance:
        book, reach = self.book, self.book.reach
        key = _, (speed, flies), subtype = at, book.gait(state, at), book.cards[state.units[at].card].subtype
        if key not in self._stances:
            ends = sorted(book.board.walks(at, speed))
            targets = [to for to, apart in book.board.distances[at].items() if apart in RANGES[subtype]]
            walks = {reach.bits[to]: Walk(self.player, at, to) for to in ends}
            attacks = {reach.bits[to]: Attack(self.player, at, to) for to in targets}
            self._stances[key] = Stance(speed, flies, reach.set_of(ends), walks, {}, reach.set_of(targets), attacks)
        if known is not None:
            known[at] = self._stances[key]
        return self._stances[key]

    def _find_walks(self, at: str, stance: Stance, occupied: int) -> list[Walk]:
        ends = self.book.reach.walks(at, stance.speed, occupied | self.book.reach.bits[at], stance.flies)
        open_walks, blocked = stance.every_walk.copy(), stance.around & ~ends
        while blocked:
            del open_walks[lowest := blocked & -blocked]
            blocked ^= lowest
        walks = list(open_walks.values())
        if len(stance.walks) < MAX_REMEMBERED:
            stance.walks[occupied] = walks
        return walks
