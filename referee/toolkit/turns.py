"""Turn order. A player who has conceded is skipped (R-5)."""

from collections.abc import Sequence

from referee.core.rules import State


class TurnOrder:
    def __init__(self, players: Sequence[str]) -> None:
        self.players = tuple(players)
        self.clockwise = {player: self.players[at:] + self.players[:at] for at, player in enumerate(players)}

    def playing(self, state: State, first: str = "") -> Sequence[str]:
        """Those still in the game, clockwise from `first` or from the first seat."""
        players = self.clockwise[first] if first else self.players
        return [player for player in players if player not in state.conceded] if state.conceded else players

    def after(self, state: State, player: str) -> str:
        """Who is next. It is `player` again if nobody else is left."""
        return next((other for other in self.playing(state, player) if other != player), player)

    def is_last(self, state: State, player: str) -> bool:
        """Whether the turn goes round to the first seats again after this player's."""
        return self.players.index(self.after(state, player)) <= self.players.index(player)
