"""The moves worth checking, in groups.

The moves of one group differ only in a hex, and those hexes come from the very function that the check consults.
So a group is legal or illegal as a whole, and checking its first move is enough.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, permutations

from referee.core.abilities import Ability
from referee.core.moves import UNSEEN, Move
from referee.games.tsf.book import Book
from referee.games.tsf.cards import Definition
from referee.games.tsf.checks import deployment_hexes, free_homes
from referee.games.tsf.effect_checks import ANY_UNIT, choice_of, face_down_copy, has_manual_text, is_used_up, targets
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
from referee.games.tsf.state import MAIN_2, MOST_REDRAWN, SETUP, Source, TsfState, Unit
from referee.games.tsf.unit_checks import MOVES_AND_ACTIONS, enemies_in_range

Groups = Iterator[Sequence[Move]]
Hand = Collection[str] | None


class Listing:
    def __init__(self, book: Book, player: str) -> None:
        self.book, self.player, self.seat = book, player, book.seats[player]
        self._effects = [name for name, card in book.cards.items() if card.is_effect]
        self._usable = {*book.usable, *book.with_manual_text}
        self._usable_any_time = {*book.with_word["any_time"], *book.with_manual_text}
        self._walks: dict[str, dict[str, Walk]] = {}

    def groups(self, state: TsfState, hand: Hand) -> Groups:
        player, side = self.player, state.sides[self.seat]
        if state.may_redraw and not side.has_redrawn:
            yield [Redraw(player, count) for count in range(MOST_REDRAWN + 1)]
        if state.phase == SETUP:
            if state.seat == self.seat:
                yield from self._leads(state, hand)
            return
        if state.hit:
            yield [Strike(player)]
        if side.token or ("token", self.seat) in state.unknown:
            yield [SpendToken(player)]
        has_turn = state.seat == self.seat or ("turn", 0) in state.unknown
        if state.chain:
            before = state.chain.before
            for card, hexes in self._activations(before, hand, only_fast=True):
                yield [Respond(player, card, at) for at in hexes]
            for source, number, hexes in self._uses(before, with_actions=False):
                yield [Respond(player, source, at, number) for at in hexes]
        for card, hexes in self._activations(state, hand, only_fast=not has_turn):
            yield [Activate(player, card, at) for at in hexes]
        for source, number, hexes in self._uses(state, with_actions=has_turn and state.phase != MAIN_2):
            yield [Use(player, source, at, number) for at in hexes]
        if has_turn:
            yield from self._plays(state, hand)
            if state.phase != MAIN_2:
                yield from self._unit_moves(state)
            yield [End(player)]

    def _cards(self, hand: Hand) -> Iterable[Definition]:
        cards = self.book.cards
        return cards.values() if hand is None else [cards[name] for name in dict.fromkeys(hand)]

    def _leads(self, state: TsfState, hand: Hand) -> Groups:
        places = {
            pair: None
            for home in free_homes(self.book, state)
            for pair in permutations((at for at in self.book.board.neighbours[home] if at not in state.units), 2)
        }
        for first, second in combinations((card.name for card in self._cards(hand) if card.is_leader), 2):
            yield [Lead(self.player, ((first, one), (second, other))) for one, other in places]

    def _plays(self, state: TsfState, hand: Hand) -> Groups:
        side, hexes = state.sides[self.seat], None
        pool = side.resources
        if ("resources", self.seat) in state.unknown:
            pool = max(pool, *(card.cost for card in self.book.cards.values()))
        for card in self._cards(hand):
            if card.cost > pool or card.is_leader:
                continue
            if (from_side := card.is_side) and card.name not in side.fetched and not state.unknown:
                continue
            if card.is_effect:
                yield [SetEffect(self.player, card.name, card.cost, from_side)]
            else:
                hexes = hexes or deployment_hexes(self.book, state, self.seat)
                yield [Deploy(self.player, card.name, at, from_side) for at in hexes]
        if hand is None:
            yield [SetEffect(self.player, UNSEEN, paid) for paid in range(pool + 1)]

    def _unit_moves(self, state: TsfState) -> Groups:
        book, player = self.book, self.player
        for at, unit in state.units.items():
            if unit.seat != self.seat or unit.moves + unit.actions >= MOVES_AND_ACTIONS:
                continue
            if unit.is_new and not book.has_trait(state, at, "swift"):
                continue
            if at not in self._walks:
                self._walks[at] = {to: Walk(player, at, to) for to in book.board.hexes}
            walks = self._walks[at]
            yield list(map(walks.__getitem__, book.destinations(state, at)))
            if self._has_action(unit):
                yield [Attack(player, at, target) for target in enemies_in_range(book, state, at)]
                if at in book.pays and state.control.get(at) != self.seat:
                    yield [Capture(player, at)]

    def _activations(self, state: TsfState, hand: Hand, only_fast: bool) -> Iterator[tuple[str, list[str]]]:
        side, is_open = state.sides[self.seat], ("set", self.seat) in state.unknown
        if not side.face_down and not is_open:
            return
        names = dict.fromkeys(each.card for each in side.face_down)
        if is_open or UNSEEN in names:
            names |= dict.fromkeys(name for name in self._effects if hand is None or name in hand)
            names.pop(UNSEEN, None)
        for name in names:
            card = self.book.cards[name]
            if (card.subtype == "fast" or not only_fast) and (is_open or face_down_copy(side, card)):
                yield name, self._targets(state, Source(name, self.seat), choice_of(card), bool(card.manual_text))

    def _uses(self, state: TsfState, with_actions: bool) -> Iterator[tuple[str, int | None, list[str]]]:
        book, side, bearers = self.book, state.sides[self.seat], self._usable if with_actions else self._usable_any_time
        names = [
            at
            for at, unit in state.units.items()
            if unit.seat == self.seat
            and (unit.card in bearers or (unit.attached and book.sources_on(state, at, bearers)))
        ]
        if side.permanents:
            names += dict.fromkeys(filter(bearers.__contains__, side.permanents))
        for name in names:
            abilities = book.abilities_of(state, self.seat, name)
            for number, (source, index, ability, choice) in enumerate(abilities, 1):
                if ability.cost > side.resources and not state.unknown:
                    continue
                if ability.word == "action":
                    is_spent = not with_actions or not self._has_action(state.units[name])
                else:
                    is_spent = is_used_up(state, source, index)
                if not is_spent:
                    hexes = self._targets(state, source, choice, False)
                    yield name, number if number > 1 else None, hexes
            if book.with_manual_text and has_manual_text(book, state, name):
                hexes = self._targets(state, Source(name, self.seat), None, True)
                yield name, len(abilities) + 1 if abilities else None, hexes

    def _has_action(self, unit: Unit) -> bool:
        return unit.moves + unit.actions < MOVES_AND_ACTIONS and (not unit.actions or self.book.any_two_actions)

    def _targets(self, state: TsfState, source: Source, choice: Ability | None, is_manual: bool) -> list[str]:
        if choice:
            return targets(self.book, state, source, choice)
        return ["", *targets(self.book, state, source, ANY_UNIT)] if is_manual else [""]
