"""The retail box (R-6). A unit's numbers are asked for as it enters the board, and an effect's as it is named."""

from collections.abc import Iterable
from typing import ClassVar

from referee.core.defining.box import Box, Need
from referee.core.notation.moves import Move
from referee.games.tsf import moves
from referee.games.tsf.cards import STATS
from referee.games.tsf.state import TsfState

ON_THE_BOARD = ("subtype", *STATS)
UNIT = ("cost", *ON_THE_BOARD)
EFFECT = ("cost", "subtype")


class TsfBox(Box[TsfState]):
    values: ClassVar = {"unit": UNIT, "leader": ON_THE_BOARD, "effect": EFFECT}

    def named_by(self, state: TsfState, move: Move) -> Iterable[Need]:
        match move:
            case moves.Lead():
                return [Need(card, ON_THE_BOARD, "leader") for card, _ in move.leaders]
            case moves.Deploy():
                return [Need(move.card, UNIT, "unit")]
            case moves.SetEffect():
                return [Need(move.card, ("cost",), "effect")]
            case moves.Activate():
                return [Need(move.card, EFFECT, "effect", "abilities")]
            case moves.Respond():
                return [Need(move.source, EFFECT, "effect", "abilities")]
        return ()

    def in_play(self, state: TsfState) -> Iterable[Need]:
        return [Need(unit.card, ON_THE_BOARD) for unit in state.units.values()]

    def leans_on_board(self, move: Move) -> bool:
        return isinstance(move, moves.Lead | moves.Capture)


BOX = TsfBox()
