"""The game protocol. `Rules.judge` is the one function that the prompt, the page, the move list and the bots use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from referee.cards.yamlfile import Map
from referee.core.notation.forms import Form
from referee.core.notation.grammar import Grammar
from referee.core.notation.moves import Adjust, Concede, Move
from referee.core.setup import Setup
from referee.core.verdicts import SILENCE, Illegal, Notes, Score
from referee.core.view import View


@dataclass(slots=True, kw_only=True)
class State(ABC):
    """What a spectator knows. It names cards and never holds their definitions, which may change during a game."""

    over: bool = False
    conceded: tuple[str, ...] = ()
    line: int = 0
    """The record's line of the latest move, for a later refusal to point back to (R-1)."""

    @abstractmethod
    def copy(self) -> Self:
        """A copy that shares nothing that a move changes."""


S = TypeVar("S", bound=State)


class Rules(ABC, Generic[S]):
    """One game's rules, for one setup. They do no I/O, and keep nothing about a game in progress."""

    lists_face_down_cards = True
    """Whether `legal_moves` has every way to name the cards of a face-down move, beside its `public` form."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.players = setup.players

    def judge(self, state: S, move: Move, notes: Notes = SILENCE, line: int = 0, force: bool = False) -> S:
        """The state after `move`, or Illegal. `state` is never changed. `force` is R-3's override."""
        if not force:
            self.check(state, move)
        after = state.copy()
        after.line = line
        if isinstance(move, Concede):
            if move.player in state.conceded or len(self.contenders(state)) == 1:
                raise Illegal("R-5", f"{move.player} has nothing left to concede.")
            after.conceded += (move.player,)
        self.apply(after, move, notes)
        if after.conceded and len(self.contenders(after)) == 1:
            after.over = True
        return after

    def check(self, state: S, move: Move) -> None:
        if state.over or state.conceded:
            self._check_still_playing(state, move)
        if not isinstance(move, (Adjust, Concede)):
            self.check_rules(state, move)

    def _check_still_playing(self, state: S, move: Move) -> None:
        if isinstance(move, Adjust) or self.outlasts_the_end(state, move):
            return
        if state.over:
            raise Illegal("R-5", "The game is over. If that is a mistake, use undo, override or adjust.")
        if move.player in state.conceded:
            raise Illegal("R-5", f"{move.player} has conceded and takes no more turns. Use undo to take that back.")

    def legal_moves(self, state: S, player: str | None = None, hand: Collection[str] | None = None) -> list[Move]:
        """Every legal move but `adjust`, `concedes` and manual modifiers, for one player ("" is the table) or all.

        With `hand`, the player's own hidden cards, only moves that name those are listed, and none with `?`.
        """
        # No candidate is an Adjust or a Concede, so while everyone is still playing `check` is `check_rules`.
        legal, check = [], self.check if state.over or state.conceded else self.check_rules
        for actor in ("", *self.players) if player is None else (player,):
            for move in self.candidates(state, actor, hand):
                try:
                    check(state, move)
                except Illegal:
                    continue
                legal.append(move)
        return legal

    def contenders(self, state: S) -> Sequence[str]:
        return [player for player in self.players if player not in state.conceded] if state.conceded else self.players

    def winners(self, state: S) -> list[str]:
        contenders = self.contenders(state)
        if len(contenders) == 1:
            return list(contenders)
        return self.best_of(state, contenders) if state.over else []

    def to_act(self, state: S) -> list[str]:
        awaited = self.awaited(state) if len(self.contenders(state)) > 1 else ()
        return [player for player in self.players if player in awaited]

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.players, self.forms())

    @abstractmethod
    def forms(self) -> Iterable[Form]:
        """How each move is said, `concedes` and `adjust` included."""

    @abstractmethod
    def start(self) -> S:
        """The first state, from `setup.position` if there is one. A bad position raises InputError."""

    @abstractmethod
    def check_rules(self, state: S, move: Move) -> None:
        """Raise Illegal if one of this game's own moves breaks a ruling. Change nothing."""

    @abstractmethod
    def apply(self, state: S, move: Move, notes: Notes) -> None:
        """Make any move, Adjust and Concede too, by changing `state`.

        An overridden move arrives unchecked: raise Illegal under R-3 if the state cannot hold it.
        """

    @abstractmethod
    def candidates(self, state: S, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        """Moves worth checking, each once. They include every legal one; `check` alone decides."""

    def meant(self, state: S, move: Move) -> Move:
        """What a short form stands for in this state."""
        return move

    def likely_players(self, state: S, move: Move) -> Sequence[str]:
        """Who is taken to have said `move`, if the line names nobody."""
        return self.to_act(state)

    def public(self, move: Move) -> Move:
        """The move as a verdict repeats it: `move` itself, unless it names a card that stays face down."""
        return move

    def concealed(self, state: S, move: Move) -> Move:
        """The move as the pages judge it (R-7). It may hide more than a verdict at the prompt does."""
        return self.public(move)

    def face_up(self, state: S) -> Iterable[tuple[int, str]]:
        """The cards that may have been played face down and are now shown, each after the line that played it.

        Only rules that turn a card up by themselves, with no move that names it, have to say this.
        """
        return ()

    def public_position(self, start: S, hides: Callable[[str], bool]) -> Map | None:
        """The position, without the name of each face-down card of which `hides` is true."""
        return self.setup.position

    def outlasts_the_end(self, state: S, move: Move) -> bool:
        """Whether `move` names an unseen card or responds to the last move, which R-5 allows after the end."""
        return False

    @abstractmethod
    def awaited(self, state: S) -> Collection[str]:
        """Who the game waits for, not who may react. As a rule nobody, once it is over."""

    @abstractmethod
    def best_of(self, state: S, contenders: Sequence[str]) -> list[str]:
        """The winners of a finished game, among those who have not conceded."""

    @abstractmethod
    def scores(self, state: S) -> dict[str, Score]: ...

    @abstractmethod
    def summary(self, state: S) -> dict[str, Any]:
        """The state as JSON. Its keys are a promise."""

    @abstractmethod
    def view(self, state: S) -> View:
        """The table, for a page."""

    @abstractmethod
    def draw(self, state: S) -> list[str]:
        """The table, for a terminal 80 characters wide. The view's status line and the scores are added around it."""
