"""The retail box (R-6). A discard needs only its type, and a unit's numbers wait until it is face up."""

from collections.abc import Iterable
from typing import Any, ClassVar

from referee.cards.model import CardSet
from referee.core.defining.box import Box, Need
from referee.core.notation.moves import Move
from referee.games.from_nothing import moves
from referee.games.from_nothing.cards import BUILDING, NUMBERS, UNIT, WORKER
from referee.games.from_nothing.state import FromNothingState

PUBLISHED = {"Military HQ": "military_hq", "Fire Station": "fire_station"}


def _needs(card_type: str, names: Iterable[object]) -> list[Need]:
    return [Need(name, NUMBERS[card_type], card_type) for name in names if isinstance(name, str)]


class FromNothingBox(Box[FromNothingState]):
    values: ClassVar = NUMBERS
    caveat = "The sizes of the decks are not published, so they are not counted. Reshuffle when one runs out."

    def named_by(self, state: FromNothingState, move: Move) -> Iterable[Need]:
        match move:
            case moves.Work():
                return _needs(WORKER, move.cards)
            case moves.Build():
                return _needs(BUILDING, [move.card])
            case moves.Enlist() | moves.Swap():
                return [Need(move.card, type=UNIT)]
            case moves.Reveal():
                by_number: dict[int | str, str] = dict(enumerate((u.name for u in state.seats[move.player].army), 1))
                return _needs(UNIT, (by_number.get(unit, unit) for unit in move.units))
            case moves.Attack() | moves.Defend():
                return _needs(UNIT, move.units)
            case moves.Kill() | moves.Capture() | moves.Claim():
                return _needs(UNIT, [move.unit])
        return ()

    def in_play(self, state: FromNothingState) -> Iterable[Need]:
        for seat in state.seats.values():
            yield from _needs(BUILDING, seat.city.values())
            yield from _needs(UNIT, (unit.name for unit in seat.army if unit.is_face_up))
        if state.battle:
            yield from _needs(UNIT, state.battle.shown)

    def published(self, starter: CardSet) -> list[dict[str, Any]]:
        return [
            {"name": name, "type": BUILDING, "cost": "?", "gold": "?", "abilities": [word]}
            for name, word in PUBLISHED.items()
        ]


BOX = FromNothingBox()
