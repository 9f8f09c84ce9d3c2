"""Panomachea under the game protocol."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from referee.cards.problems import Problems
from referee.core.notation.forms import Form
from referee.core.notation.moves import UNSEEN, AdjustCounter, AdjustZone, Concede, Move
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.core.verdicts import Notes, Score
from referee.core.view import View
from referee.games.panomachea import adjusting, checks, effects, listing, scoring, view
from referee.games.panomachea.cards import Catalog, read_catalog
from referee.games.panomachea.moves import AdjustWinner, Lost, Name, Play, Reveal, Steal, Use, World, forms
from referee.games.panomachea.rounds import Course
from referee.games.panomachea.state import Battle

_CHECKS: dict[type[Move], Callable[[Battle, Any, Catalog], object]] = {
    World: checks.check_world,
    Play: checks.check_play,
    Reveal: checks.check_reveal,
    Use: checks.check_use,
    Steal: checks.check_steal,
    Lost: lambda state, move, _: checks.loss_named_by(state, move),
}
_EFFECTS: dict[type[Move], Callable[[Battle, Any, Catalog, Notes], None]] = {
    World: effects.turn_up,
    Play: effects.play,
    Reveal: effects.reveal,
    Use: effects.use,
    Steal: effects.steal,
    Lost: effects.name_loss,
}


class PanomacheaRules(Rules[Battle]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.catalog = read_catalog(setup.cards, Problems())
        self.course = Course(setup, self.catalog)

    def forms(self) -> Iterable[Form]:
        return forms(self.players, self.setup.cards, self.catalog)

    def start(self) -> Battle:
        state = self.course.first_deal()
        if self.setup.position is not None:
            from referee.games.panomachea.position import read_position

            return read_position(self.setup.position, state, self)
        return state

    def meant(self, state: Battle, move: Move) -> Move:
        if not isinstance(move, Name):
            return move
        is_awaited = move.player in state.to_show and move.fighter != UNSEEN
        return Reveal(move.player, move.fighter) if is_awaited else Play(move.player, move.fighter)

    def public(self, move: Move) -> Move:
        deceptions = self.catalog.tyche_named("deception")
        if isinstance(move, Play) and move.fighter != UNSEEN and any(extra in deceptions for extra in move.extras):
            return replace(move, fighter=UNSEEN)
        return move

    def check_rules(self, state: Battle, move: Move) -> None:
        _CHECKS[type(move)](state, move, self.catalog)

    def apply(self, state: Battle, move: Move, notes: Notes) -> None:
        last = state.last
        if effect := _EFFECTS.get(type(move)):
            if state.assumed:
                notes.append(f"Assumed: {'; '.join(state.assumed)}.")
            effect(state, move, self.catalog, notes)
        elif isinstance(move, AdjustWinner):
            adjusting.adjust_winner(state, move, self.course, self.judge, notes)
        elif isinstance(move, AdjustCounter) and move.counter == "power":
            adjusting.adjust_power(state, move, self.course, self.judge, notes)
        elif isinstance(move, AdjustCounter):
            adjusting.adjust_counter(state, move, self.course, notes)
        elif isinstance(move, AdjustZone):
            adjusting.adjust_zone(state, move, self.course, notes)
        elif isinstance(move, Concede):
            # Once a Round is under way it keeps its Vanguard, so that the next player still gets to lead one (PA-2).
            if not (state.field or state.hijack):
                state.vanguard = self.course.next_playing(state, state.vanguard)
            effects.concede(state, move.player, notes)
        if state.last is last:
            state.since += ((move, state.line),)
        self.course.advance(state, notes)

    def legal_moves(self, state: Battle, player: str | None = None, hand: Collection[str] | None = None) -> list[Move]:
        # With a real hand and no Tyche card to use from it, there is nothing to do but play a Fighter.
        is_plain = player and hand is not None and self.catalog.used_alone.isdisjoint(hand)
        legal = [] if is_plain else super().legal_moves(state, player, hand)
        for actor in () if state.over else state.to_play:
            if player is None or actor == player:
                legal += listing.legal_plays(state, actor, hand, self.catalog)
        return legal

    def candidates(self, state: Battle, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        return listing.other_candidates(state, player, hand, self.catalog)

    def move_digest(self, state: Battle, moves: Sequence[Move]) -> list[str]:
        return listing.digest(moves, self.catalog, self.grammar.write)

    def outlasts_the_end(self, state: Battle, move: Move) -> bool:
        return isinstance(move, Lost)

    def awaited(self, state: Battle) -> Collection[str]:
        if state.over:
            return scoring.in_doubt(self.scores(state), self.contenders(state))
        return state.to_show or state.to_play

    def best_of(self, state: Battle, contenders: Sequence[str]) -> list[str]:
        scores = self.scores(state)
        return [] if scoring.in_doubt(scores, contenders) else scoring.front_runners(scores, contenders)

    def scores(self, state: Battle) -> dict[str, Score]:
        return {player: scoring.score_of(state, player, self.catalog) for player in self.players}

    def summary(self, state: Battle) -> dict[str, Any]:
        return view.summary(state, self.course)

    def view(self, state: Battle) -> View:
        return view.picture(state, self.course)

    def draw(self, state: Battle) -> list[str]:
        return view.draw(state, self.catalog)
