"""The rules of Pixel Tactics, put together."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any, ClassVar

from referee.core.notation.forms import Form
from referee.core.notation.moves import UNSEEN, AdjustCounter, AdjustPlace, Move
from referee.core.setup import Setup
from referee.core.verdicts import SILENCE, Notes
from referee.core.view import View
from referee.games.pixel_tactics import moves, position, view
from referee.games.pixel_tactics.candidates import candidates
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.counters import counters
from referee.games.pixel_tactics.grid import LEADER
from referee.games.pixel_tactics.play import actions, answers, checks, waves
from referee.games.pixel_tactics.play.effects import TacticsScene, scene_for
from referee.games.pixel_tactics.play.gap import TacticsGap
from referee.games.pixel_tactics.play.targets import owner_meant
from referee.games.pixel_tactics.play.tasks import Waiting
from referee.games.pixel_tactics.state import TacticsState
from referee.toolkit.keys import Key
from referee.toolkit.position import Position
from referee.toolkit.rules import Handler, StandardRules, TableAdjustment


def _action(check: Callable[..., None] | None, act: Callable[[TacticsScene, Any], None]) -> Handler:
    """A move that costs one of the turn's actions (PT-2)."""

    def effect(catalog: Catalog, state: TacticsState, move: Move, notes: Notes) -> None:
        scene, has_turn = scene_for(catalog, state, move.player, notes), move.player == state.turn
        actions.spend_action(scene, move)
        act(scene, move)
        if not isinstance(move, moves.Pass):
            waves.go_on(catalog, state, notes, has_turn)

    return Handler(check, effect)


def _belongs_before_close(state: TacticsState, move: TableAdjustment) -> bool:
    """Whether a card's text could ask for this change, rather than it being about the wave that has now begun."""
    if isinstance(move, AdjustCounter) and move.counter == "actions":
        # Whoever ends a round also starts the next, and may well mean that turn.
        before = state.before_close
        is_of_last_turn = move.owner == before.turn and (move.owner != state.turn or bool(before.ordered))
        return is_of_last_turn and move.change.sign == "+" and move.change.amount > 0
    if isinstance(move, AdjustCounter):
        return move.counter in ("hand", "deck")
    if isinstance(move, AdjustPlace) and move.counter == "corpse":
        return move.change.applied_to(0) > 0
    return not isinstance(move, AdjustPlace) or move.counter != "acted"


class TacticsRules(StandardRules[TacticsState]):
    catalog: Catalog
    turn_rule = "PT-2"
    gap_type = TacticsGap
    handlers: ClassVar = {
        moves.Lead: Handler(checks.check_lead, actions.lead, in_turn=False),
        moves.Start: Handler(checks.check_start, actions.start, in_turn=False),
        moves.Draw: _action(checks.check_draw, actions.draw),
        moves.Recruit: _action(checks.check_recruit, actions.recruit),
        moves.Attack: _action(checks.check_attack, actions.attack),
        moves.Use: _action(checks.check_use, actions.use),
        moves.Order: _action(checks.check_order, actions.order),
        moves.Clear: _action(checks.check_clear, actions.clear),
        moves.Restructure: _action(checks.check_restructure, actions.restructure),
        moves.Pick: Handler(answers.nothing_waits, answers.nothing_waits, in_turn=False),
        moves.Decline: Handler(answers.nothing_waits, answers.nothing_waits, in_turn=False),
        moves.Pass: _action(None, actions.pass_turn),
    }

    def __init__(self, setup: Setup) -> None:
        catalog = Catalog(setup)
        super().__init__(setup, counters(catalog), catalog.zones, catalog)

    def own_forms(self) -> Iterable[Form]:
        return moves.forms(self.players, self.setup.cards, self.catalog.titles)

    def deal(self) -> TacticsState:
        one, other = self.players
        seats = {one: waves.dealt(self.catalog, one, other), other: waves.dealt(self.catalog, other, one)}
        return TacticsState(seats=seats, starter=one, first=one, turn=one, awaits_toss=True)

    def own_keys(self) -> list[Key]:
        return position.keys(self.players)

    def read_position(self, stated: Position[TacticsState]) -> TacticsState:
        return position.read_position(self.catalog, self.counters, stated)

    def check_rules(self, state: TacticsState, move: Move) -> None:
        handler = self.handler_of[type(move)]
        if state.tasks:
            answers.check(self.catalog, state, move)
            return
        if handler.in_turn:
            checks.check_turn(self.catalog, state, move)
        if handler.check:
            handler.check(self.catalog, state, move)

    def make(self, state: TacticsState, move: Move, notes: Notes) -> None:
        if state.tasks and answers.is_answer(Waiting(self.catalog, state), move):
            state.before_close, state.chain = None, 0
            answers.answer(self.catalog, state, move, notes)
            waves.go_on(self.catalog, state, notes)
            return
        while state.tasks:
            notes.append(f"The rest of {state.tasks[0].card}'s ability is dropped.")
            state.tasks = state.tasks[1:]
            waves.go_on(self.catalog, state, SILENCE if state.tasks else notes)
        if not isinstance(move, (moves.Lead, moves.Start)):
            actions.begin_action(self.catalog, state, move, notes)
        super().make(state, move, notes)

    def adjust(self, state: TacticsState, move: TableAdjustment, notes: Notes) -> None:
        if state.before_close and _belongs_before_close(state, move):
            self._adjust_before_close(state, move, notes)
            return
        state.before_close = None
        super().adjust(state, move, notes)
        state.set_clocks()
        if state.tasks:
            waves.go_on(self.catalog, state, notes)
        if state.fallen:
            waves.judge_leaders(self.catalog, state, notes)
        is_of_trophies = isinstance(move, AdjustCounter) and move.counter == "trophies"
        waves.judge_match(self.catalog, state, notes if is_of_trophies else SILENCE)

    def _adjust_before_close(self, state: TacticsState, move: TableAdjustment, notes: Notes) -> None:
        """R-4: go back to the card's moment, make the change, and close the wave again."""
        line, conceded = state.line, state.conceded
        state.become(state.before_close)
        state.line, state.conceded = line, conceded
        notes.append("This counts before the wave ended (R-4).")
        super().adjust(state, move, notes)
        if state.actions <= 0:
            state.before_close = state.copy()
            waves.close_wave(self.catalog, state, notes)

    def concede(self, state: TacticsState, player: str, notes: Notes) -> None:
        notes.append(f"{state.seats[player].opponent} wins the match.")

    def candidates(self, state: TacticsState, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        if state.tasks:
            return answers.candidates(self.catalog, state, player, hand)
        return candidates(self.catalog, state, player, hand) if player and not state.over else ()

    def meant(self, state: TacticsState, move: Move) -> Move:
        if isinstance(move, moves.Use | moves.Order) and move.target and not move.owner:
            return replace(move, owner=owner_meant(self.catalog, state, move))
        if isinstance(move, moves.Pick) and state.tasks:
            return answers.pick_meant(self.catalog, state, move)
        return move

    def concealed(self, state: TacticsState, move: Move) -> Move:
        if isinstance(move, moves.Lead) and state.hides_leader_of(move.player):
            return replace(move, card=UNSEEN)
        return super().concealed(state, move)

    def face_up(self, state: TacticsState) -> Iterable[tuple[int, str]]:
        return () if state.needs_leaders else [(seat.led_on, seat.living[LEADER]) for seat in state.seats.values()]

    def awaited(self, state: TacticsState) -> Collection[str]:
        if state.tasks and not state.over:
            return (state.tasks[0].player,)
        return state.without_leader() if state.needs_leaders and not state.over else super().awaited(state)

    def summary(self, state: TacticsState) -> dict[str, Any]:
        return view.summary(self.catalog, state)

    def view(self, state: TacticsState) -> View:
        return view.view(self.catalog, state)

    def draw(self, state: TacticsState) -> list[str]:
        return view.draw(self.catalog, state)


RULES = TacticsRules
