"""`now turn Bob, round 3, Knight at Bob V1`: how things stand after moves that nobody logged (R-3)."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from referee.core.notation.moves import Adjust, AdjustZone, Move, move_class
from referee.core.verdicts import Illegal, Notes
from referee.toolkit.state import G
from referee.toolkit.zones import Zones


@move_class
class CatchUp(Adjust):
    facts: tuple[Move, ...]
    """Each is a `Stated`, or an adjustment that sets a counter or puts a card somewhere."""


@move_class
class Stated(Adjust):
    """`turn Bob`, or another of a `Gap`'s keys."""

    key: str
    value: Any


class Gap(Generic[G]):
    """What unlogged moves mean in one game. By default, the hidden zones' sizes are no longer known."""

    def __init__(self, catalog: Any, zones: Zones[G]) -> None:
        self.catalog, self.zones = catalog, zones

    def keys(self) -> Mapping[str, Sequence[str]]:
        """What can be stated of the table, each with its choices, or with none for a number."""
        return {"turn": self.zones.players}

    def skip(self, state: G, stated: Mapping[str, Any], notes: Notes) -> None:
        """Go on to the moment that is stated, and forget what the moves in between may have changed."""
        for at in self.zones.locations():
            if zone := self.zones.counted(at.name):
                zone.store(state, at, zone.size(state, at), ())
                state.unknown |= {(at.name, at.owner)}
        state.turn = stated.get("turn", state.turn)


def catch_up(gap: Gap[G], state: G, move: CatchUp, notes: Notes, apply: Callable[[G, Move, Notes], None]) -> None:
    stated: dict[str, Any] = {}
    for fact in move.facts:
        if isinstance(fact, Stated) and stated.setdefault(fact.key, fact.value) != fact.value:
            raise Illegal("R-3", f"This gives the {fact.key} twice. Keep one of the two.")
    if stated.get("round") == 0:
        raise Illegal("R-3", "The first round is round 1.")
    if stated.get("turn") in state.conceded:
        raise Illegal("R-3", f"{stated['turn']} has conceded, and takes no more turns.")
    notes.append("Unjudged: the moves that led here were not logged.")
    state.pending = ()
    gap.skip(state, stated, notes)
    if "turn" in stated:
        state.learn("turn")
    _move_cards(state, _not_yet_true(gap.zones, state, move.facts), notes, apply)
    # The counters come last, so that a hand's size is what it is after the cards have left it.
    for fact in move.facts:
        if not isinstance(fact, Stated | AdjustZone):
            apply(state, fact, notes)


def _not_yet_true(zones: Zones[G], state: G, facts: Sequence[Move]) -> list[AdjustZone]:
    """A card that is said to be where it already is stays there. Said twice, it is two copies."""
    said: Counter[AdjustZone] = Counter()
    moves = []
    for fact in facts:
        if isinstance(fact, AdjustZone):
            said[fact] += 1
            there = [
                at for at in zones.locations() if at.name == fact.zone and at.owner in ("", fact.owner or at.owner)
            ]
            if fact.source or said[fact] > sum(zones.named[at.name].cards(state, at).count(fact.card) for at in there):
                moves.append(fact)
    return moves


def _move_cards(state: G, moves: list[AdjustZone], notes: Notes, apply: Callable[[G, Move, Notes], None]) -> None:
    """In whichever order works, because one card may have to leave a place before another can enter it."""
    while moves:
        refusals = []
        for move in moves:
            trial, said = state.copy(), Notes()
            said.is_trial = notes.is_trial
            try:
                apply(trial, move, said)
            except Illegal as refusal:
                refusals.append(refusal)
            else:
                state.become(trial)
                notes.extend(said)
                moves.remove(move)
                break
        else:
            raise refusals[0]
