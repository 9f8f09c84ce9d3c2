"""The dealer holds the hidden cards of a game between bots. It sits outside the rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Generic

from referee.core.notation.moves import Move
from referee.core.rules import S

Strategy = Callable[[Any, str, Sequence[str], Sequence[Move | None], Random], Move | None]
"""Picks a move, given a spectator's state, the player, that player's own hidden cards, and the legal moves."""


class Dealer(ABC, Generic[S]):
    """One game's shuffled decks and hands.

    A playout keeps two games in step. In the true one every card is named, and the dealer follows that one. In the
    seen one, hidden cards are `?`, and bots are shown only that.
    """

    on_trial = ""
    holder = ""

    def reserve(self, card: str, holder: str) -> None:
        """Before the first move: a balance report is trying this card, and wants only `holder` to have it, if anyone.

        The report picks the first hands and the deck lists itself. A dealer may sharpen the contrast after that.
        """
        self.on_trial, self.holder = card, holder

    @abstractmethod
    def choices(self, state: S) -> tuple[str, Sequence[Move | None]]:
        """Who decides next, and the moves that `Rules.legal_moves` gives for their real cards.

        The player is "" when chance decides, and the one move is then its outcome. None stands for declining
        something optional, which is no move and is not recorded.
        """

    @abstractmethod
    def follow(self, before: S, move: Move | None, after: S) -> None:
        """Move and deal the real cards, after a choice was made."""

    def is_finished(self, state: S) -> bool:
        """Whether the game is over, and nobody is still to be asked for a response to its last move (R-5)."""
        return state.over

    def settled(self, move: Move) -> Move:
        """The chosen move with whatever chance adds to it, such as the card that a blind Theft takes."""
        return move

    @abstractmethod
    def hand(self, player: str) -> Sequence[str]:
        """The cards that only this player has seen."""

    def hidden(self, move: Move) -> Move:
        """The move as a spectator sees it."""
        return move

    def owed(self, seen: S) -> Move | None:
        """The next move that shows a hidden card which the seen game is waiting for."""
        return None

    @abstractmethod
    def cards_played(self, move: Move) -> Iterable[str]:
        """The cards that the move puts to use, for a balance report."""

    @abstractmethod
    def audit(self, state: S) -> list[str]:
        """Each way in which the referee's counts differ from the real cards, or a card was lost or made."""
