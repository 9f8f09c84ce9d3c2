"""The retail box (R-6). The starter set has the published Fighters, but their classes are our guess."""

from collections.abc import Iterable
from typing import Any, ClassVar

from referee.cards.model import Card, CardSet
from referee.core.defining.box import Box, Need
from referee.core.notation.moves import Move
from referee.games.panomachea import moves
from referee.games.panomachea.state import PanomacheaState

FIGHTER = ("suit", "class", "power")
PUBLISHED_IN_FULL = ("Perseus", "Sphinx", "Erebos", "Ouranos")


class PanomacheaBox(Box[PanomacheaState]):
    values: ClassVar = {"fighter": FIGHTER, "tyche": (), "world": ("suit",)}
    retail_options: ClassVar = {"deck": "retail"}
    guessed_rulings: ClassVar = {"PA-15": "class"}
    caveat = (
        "The Fighters' suits and powers are published. To be spared typing them, use the starter set with deck=retail."
    )

    def named_by(self, state: PanomacheaState, move: Move) -> Iterable[Need]:
        match move:
            case moves.Play():
                names = (move.fighter, *(extra for extra in move.extras if isinstance(extra, str)))
                yield from (Need(name, FIGHTER, "fighter") for name in names)
            case moves.Reveal():
                yield Need(move.fighter, FIGHTER, "fighter")
            case moves.Steal() | moves.Lost():
                yield Need(move.card, FIGHTER, "fighter")
            case moves.World():
                yield Need(move.world, ("suit",), "world")

    def in_play(self, state: PanomacheaState) -> Iterable[Need]:
        yield Need(state.world, ("suit",))
        for played in (*state.field, *state.sudden_death):
            if not played.is_covered:
                yield Need(played.fighter, ("suit", "power"))
            yield Need(played.beast, FIGHTER)
        for seat in state.seats.values():
            for bank in (seat.bank, *(tally.bank for tally in seat.past_battles)):
                yield from (Need(name, FIGHTER) for name in bank)

    def published(self, starter: CardSet) -> list[dict[str, Any]]:
        return [card.fields for card in starter if card.fields["type"] != "fighter"]

    def guesses(self, card: Card) -> tuple[str, ...]:
        if card.name in PUBLISHED_IN_FULL:
            return ()
        return {"fighter": ("class",), "world": ("suit",)}.get(card.fields["type"], ())


BOX = PanomacheaBox()
