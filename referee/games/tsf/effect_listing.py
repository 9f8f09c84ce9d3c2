"""The effects that one player can activate and the abilities that they can use, by themselves or in response."""

from collections.abc import Callable, Collection
from functools import cache, partial
from operator import itemgetter

from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.tsf.book import Book
from referee.games.tsf.cards import Definition
from referee.games.tsf.effect_checks import (
    ANY_UNIT,
    check_was_set,
    choice_of,
    has_manual_text,
    has_nothing_to_cancel,
    is_used_up,
    targets,
)
from referee.games.tsf.moves import Activate, Respond, Use
from referee.games.tsf.state import Source, TsfState
from referee.games.tsf.unit_checks import is_ready

_CARD = itemgetter(0)


class _Aimed(dict[str, Move]):
    """One effect or ability, by the hex that it is aimed at. Finding a move again is quicker than making it."""

    def __init__(self, player: str, kind: Callable[..., Move], source: str, number: int = 1) -> None:
        # The first ability goes without saying.
        self._make = partial(kind, player, source, **({"ability": number} if number > 1 else {}))

    def __missing__(self, at: str) -> Move:
        self[at] = self._make(at)
        return self[at]


class EffectListing:
    def __init__(self, book: Book, player: str) -> None:
        self.book, self.player, self.seat = book, player, book.seats[player]
        self._choices = {name: choice_of(card) for name, card in book.cards.items() if card.is_effect}
        self._usable = {*book.usable, *book.with_manual_text}
        self._usable_any_time = {*book.with_word["any_time"], *book.with_manual_text}
        self._aimed = cache(partial(_Aimed, player))

    def add_activations(
        self, found: list[Move], state: TsfState, hand: Collection[str] | None, has_turn: bool, answers: Move | None
    ) -> None:
        is_named = {each.card: True for each in state.sides[self.seat].face_down}
        if UNSEEN in is_named or (state.unknown and ("set", self.seat) in state.unknown):
            is_named = {name: False for name in self._choices if hand is None or name in hand} | is_named
            is_named.pop(UNSEEN, None)
        for name in is_named:
            card = self.book.cards[name]
            if (card.subtype != "fast" and not has_turn) or has_nothing_to_cancel(card.effects, answers):
                continue
            if is_named[name] or self._may_be_set(state, card):
                hexes = self._targets(state, Source(name, self.seat), self._choices[name], bool(card.manual_text))
                found += map(self._aimed(Respond if answers else Activate, name).__getitem__, hexes)

    def _may_be_set(self, state: TsfState, card: Definition) -> bool:
        try:
            check_was_set(self.book, state, self.seat, card)
        except Illegal:
            return False
        return True

    def add_uses(self, found: list[Move], state: TsfState, may_act: bool, answers: Move | None) -> None:
        seat, any_time = self.seat, self._usable_any_time
        bearers = self._usable if may_act else any_time
        for at, unit in state.units.items():
            if unit.seat != seat or not (
                unit.card in bearers or (unit.attached and not bearers.isdisjoint(map(_CARD, unit.attached)))
            ):
                continue
            has_action = may_act and (not unit.actions or self.book.any_two_actions)
            can_act = has_action and is_ready(self.book, state, at, unit)
            if (can_act or unit.card in any_time or unit.attached) and "stunned" not in unit.statuses:
                self._add_uses_of(found, state, at, can_act, answers)
        if not any_time.isdisjoint(permanents := state.sides[seat].permanents):
            for name in dict.fromkeys(permanents):
                self._add_uses_of(found, state, name, False, answers)

    def _add_uses_of(self, found: list[Move], state: TsfState, name: str, can_act: bool, answers: Move | None) -> None:
        book, seat, kind = self.book, self.seat, Respond if answers else Use
        number = 0
        for source, index, ability, choice in book.abilities_of(state, seat, name):
            number += 1
            if ability.cost > state.sides[seat].resources and ("resources", seat) not in state.unknown:
                continue
            is_open = can_act if ability.word == "action" else not (state.used and is_used_up(state, source, index))
            if is_open and not has_nothing_to_cancel(ability.effects, answers):
                hexes = targets(book, state, source, choice) if choice else [""]
                found += map(self._aimed(kind, name, number).__getitem__, hexes)
        if book.with_manual_text and has_manual_text(book, state, name):
            hexes = self._targets(state, Source(name, seat), None, True)
            found += map(self._aimed(kind, name, number + 1).__getitem__, hexes)

    def _targets(self, state: TsfState, source: Source, choice: Ability | None, is_manual: bool) -> list[str]:
        if choice:
            return targets(self.book, state, source, choice)
        return ["", *targets(self.book, state, source, ANY_UNIT)] if is_manual else [""]
