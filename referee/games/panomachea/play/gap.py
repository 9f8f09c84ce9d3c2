"""Catching up after Rounds that nobody logged."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.core.verdicts import Illegal, Notes
from referee.games.panomachea.state import PanomacheaState
from referee.toolkit.catching_up import Gap


class PanomacheaGap(Gap[PanomacheaState]):
    def keys(self) -> Mapping[str, Sequence[str]]:
        return {**super().keys(), "round": (), "world": list(self.catalog.worlds)}

    def skip(self, state: PanomacheaState, stated: Mapping[str, Any], notes: Notes) -> None:
        """The turn is the Vanguard's, and each Round that is skipped takes a Fighter from every hand."""
        if state.field:
            raise Illegal("R-3", "This Round has begun. Finish it, or undo its plays, and then catch up.")
        skipped, players = max(stated.get("round", state.round) - state.round, 0), self.zones.players
        state.vanguard = stated.get("turn", players[(players.index(state.vanguard) + skipped) % len(players)])
        state.round, state.vanguard_tyche = stated.get("round", state.round), ""
        state.last_round, state.moves_since, state.used_texts = None, (), ()
        if "world" in stated:
            state.world, state.world_due = stated["world"], ""
        for player, seat in state.seats.items():
            if skipped >= seat.fighters > 0:
                raise Illegal("R-3", f"{player} would have no Fighter left by then. Adjust the hand first.")
            played = min(skipped, seat.fighters)
            seat.fighters, seat.burned_unseen = seat.fighters - played, seat.burned_unseen + played
            state.unknown |= {("bank", player)}
        notes.append("The Banks may hold cards that were not logged. Only those that are given are scored.")
