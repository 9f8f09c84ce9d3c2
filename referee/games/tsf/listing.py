"""The legal moves. A player has dozens, so they are built from the functions that the checks consult, not tried one by
one. Tests hold this list to `Rules.check`, and whichever move is picked is still judged."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import combinations, permutations
from typing import Any

from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.tsf import checks
from referee.games.tsf.book import Book
from referee.games.tsf.effect_listing import EffectListing
from referee.games.tsf.moves import (
    Deploy,
    End,
    Lead,
    Redraw,
    SetEffect,
    SpendToken,
    Strike,
)
from referee.games.tsf.state import MAIN_2, MAX_REDRAWN, SETUP, TsfState
from referee.games.tsf.unit_checks import check_strike
from referee.games.tsf.unit_listing import UnitListing

Hand = Collection[str] | None


class Listing:
    """For one player."""

    def __init__(self, book: Book, player: str) -> None:
        self.book, self.player, self.seat = book, player, book.seats[player]
        self._units, self._effects = UnitListing(book, player), EffectListing(book, player)
        self._end, self._token = End(player), SpendToken(player)
        # The same few moves are on offer again and again, and finding them is quicker than making them.
        self._deployments = cache(self._find_deployments)
        self._last_playable: tuple[object, tuple[str, ...], list[Move]] = (None, (), [])

    def moves(self, state: TsfState, hand: Hand) -> list[Move]:
        """Those that are legal while the game goes on."""
        found: list[Move] = []
        seat, unknown = self.seat, state.unknown
        side = state.sides[seat]
        if state.may_redraw and not side.has_redrawn:
            found += [Redraw(self.player, count) for count in range(MAX_REDRAWN + 1)]
        if state.phase == SETUP:
            return found + self._leads(state, hand) if state.seat == seat else found
        if state.hit and self._passes(check_strike, state, strike := Strike(self.player)):
            found.append(strike)
        if side.token or (unknown and ("token", seat) in unknown):
            found.append(self._token)
        has_turn = state.seat == seat or bool(unknown and ("turn", 0) in unknown)
        if state.chain:
            before, links = state.chain
            if unknown or before.sides[seat].face_down:
                self._effects.add_activations(found, before, hand, has_turn=False, answers=links[-1].move)
            self._effects.add_uses(found, before, may_act=False, answers=links[-1].move)
        if unknown or side.face_down:
            self._effects.add_activations(found, state, hand, has_turn, answers=None)
        self._effects.add_uses(found, state, may_act=has_turn and state.phase != MAIN_2, answers=None)
        if has_turn:
            self._add_plays(found, state, hand)
            if state.phase != MAIN_2:
                self._units.add_moves(found, state)
            found.append(self._end)
        return found

    def _passes(self, check: Callable[[Book, TsfState, int, Any], None], state: TsfState, argument: object) -> bool:
        try:
            check(self.book, state, self.seat, argument)
        except Illegal:
            return False
        return True

    def _leads(self, state: TsfState, hand: Hand) -> list[Move]:
        book, found = self.book, list[Move]()
        places = {
            pair: None
            for home in checks.free_homes(book, state)
            for pair in permutations((at for at in book.board.neighbours[home] if at not in state.units), 2)
        }
        leaders = (name for name in dict.fromkeys(book.cards if hand is None else hand) if name in book.leaders)
        for first, second in combinations(leaders, 2):
            group = [Lead(self.player, ((first, one), (second, other))) for one, other in places]
            found += group if group and self._passes(checks.check_lead, state, group[0]) else ()
        return found

    def _add_plays(self, found: list[Move], state: TsfState, hand: Hand) -> None:
        side = state.sides[self.seat]
        grounds = (hand and tuple(hand), side.resources, side.hand, side.fetched, side.shown, state.unknown)
        remembered, units, settings = self._last_playable
        if grounds != remembered:
            units, settings = self._playable(state, hand)
            self._last_playable = grounds, units, settings
        found += settings
        if units:
            hexes = checks.deployment_hexes(self.book, state, self.seat)
            for card in units:
                found += map(self._deployments(card).__getitem__, hexes)

    def _playable(self, state: TsfState, hand: Hand) -> tuple[tuple[str, ...], list[Move]]:
        """The units that can be deployed, and the moves that set an effect."""
        book, side = self.book, state.sides[self.seat]
        units: tuple[str, ...] = ()
        settings: list[Move] = []
        pool = side.resources
        if ("resources", self.seat) in state.unknown:
            pool = max(pool, *(card.cost for card in book.cards.values()))
        for name in book.cards if hand is None else dict.fromkeys(hand):
            card = book.cards[name]
            if card.cost > pool or card.is_leader or (card.is_side and name not in side.fetched and not state.unknown):
                continue
            try:
                checks.check_playable(book, state, self.seat, name, card.is_side)
            except Illegal:
                continue
            if card.is_effect:
                settings.append(SetEffect(self.player, name, card.cost, card.is_side))
            else:
                units += (name,)
        if hand is None and self._passes(checks.check_set, state, SetEffect(self.player, UNSEEN, 0)):
            settings += [SetEffect(self.player, UNSEEN, paid) for paid in range(pool + 1)]
        return units, settings

    def _find_deployments(self, card: str) -> dict[str, Deploy]:
        hexes = (at for around in self.book.around_fields.values() for at in around)
        return {at: Deploy(self.player, card, at, self.book.cards[card].is_side) for at in hexes}
