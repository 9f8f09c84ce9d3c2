"""The rules of Pixel Tactics, put together."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from referee.core.notation.forms import Form
from referee.core.notation.moves import Adjust, Concede, Move
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.core.verdicts import Notes, Score
from referee.core.view import View
from referee.games.pixel_tactics import checks, view
from referee.games.pixel_tactics.actions import act
from referee.games.pixel_tactics.adjust import adjust
from referee.games.pixel_tactics.candidates import candidates
from referee.games.pixel_tactics.grid import LEADER
from referee.games.pixel_tactics.listing import digest
from referee.games.pixel_tactics.moves import Order, Use, forms
from referee.games.pixel_tactics.position import read_position
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import Match
from referee.games.pixel_tactics.targets import side_meant
from referee.games.pixel_tactics.waves import dealt


class TacticsRules(Rules[Match]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.roster = Roster(setup)

    def forms(self) -> Iterable[Form]:
        return forms(self.players, self.setup.cards)

    def start(self) -> Match:
        if self.setup.position is not None:
            return read_position(self.roster, self.setup, self.setup.position)
        return Match(sides=(dealt(self.roster, self.players[0]), dealt(self.roster, self.players[1])))

    def check_rules(self, state: Match, move: Move) -> None:
        checks.check(self.roster, state, move)

    def apply(self, state: Match, move: Move, notes: Notes) -> None:
        if isinstance(move, Adjust):
            adjust(self.roster, state, move, notes)
        elif isinstance(move, Concede):
            notes.append(f"{state.facing(move.player)[1].player} wins the match.")
        else:
            act(self.roster, state, move, notes)

    def candidates(self, state: Match, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        return candidates(self.roster, state, player, hand) if player and not state.over else ()

    def meant(self, state: Match, move: Move) -> Move:
        if isinstance(move, Use | Order) and move.target and not move.owner:
            return replace(move, owner=side_meant(self.roster, state, move))
        return move

    def move_digest(self, state: Match, moves: Sequence[Move]) -> list[str]:
        return digest(moves, self.grammar.write)

    def awaited(self, state: Match) -> Collection[str]:
        if state.over:
            return ()
        if state.needs_leaders:
            return [side.player for side in state.sides if state.fallen or not side.living[LEADER]]
        return self.players if "turn" in state.unknown else (self.players[state.turn],)

    def best_of(self, state: Match, contenders: Sequence[str]) -> list[str]:
        most = max(side.trophies for side in state.sides)
        return [side.player for side in state.sides if side.trophies == most]

    def scores(self, state: Match) -> dict[str, Score]:
        return {side.player: Score(side.trophies, side.trophies) for side in state.sides}

    def summary(self, state: Match) -> dict[str, Any]:
        return view.summary(self.roster, state)

    def view(self, state: Match) -> View:
        return view.view(self.roster, state)

    def draw(self, state: Match) -> list[str]:
        return view.draw(self.roster, state)
