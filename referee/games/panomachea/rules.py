"""Panomachea under the game protocol."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from referee.cards.fields import Fields
from referee.cards.problems import Problems
from referee.cards.yamlfile import Map
from referee.core.notation.forms import Form
from referee.core.notation.moves import UNSEEN, AdjustCounter, Move
from referee.core.notation.slots import Slot
from referee.core.setup import Setup
from referee.core.verdicts import Notes, Score
from referee.core.view import View
from referee.games.panomachea import candidates, position, view
from referee.games.panomachea.catalog import Catalog, read_catalog
from referee.games.panomachea.counters import counters
from referee.games.panomachea.moves import AdjustWinner, Lost, Name, Play, Reveal, Steal, Use, World, card_names, forms
from referee.games.panomachea.play import checks, corrections, effects, scoring
from referee.games.panomachea.play.gap import PanomacheaGap
from referee.games.panomachea.play.rounds import Rounds
from referee.games.panomachea.state import PanomacheaState
from referee.games.panomachea.zones import PanomacheaZones
from referee.toolkit.face_down import with_seats
from referee.toolkit.keys import Key
from referee.toolkit.position import Position
from referee.toolkit.reminders import assumed
from referee.toolkit.rules import Handler, StandardRules


class PanomacheaRules(StandardRules[PanomacheaState]):
    handlers: ClassVar[Mapping[type[Move], Handler]] = {
        World: Handler(checks.check_world, effects.turn_up, in_turn=False),
        Play: Handler(checks.check_play, effects.play),
        Reveal: Handler(checks.check_reveal, effects.reveal, in_turn=False),
        Use: Handler(checks.check_use, effects.use),
        Steal: Handler(checks.check_steal, effects.steal),
        Lost: Handler(checks.check_lost, effects.name_loss, in_turn=False),
    }
    turn_rule = "PA-3"
    gap_type = PanomacheaGap
    catalog: Catalog

    def __init__(self, setup: Setup) -> None:
        catalog = read_catalog(setup.cards, Problems())
        catalog.has_first_rules = setup.revision == 1
        catalog.doubts_guesses = setup.options["deck"] == "retail" and not catalog.has_first_rules
        super().__init__(setup, counters(catalog), PanomacheaZones(setup, catalog), catalog)
        self.rounds = Rounds(catalog, self.turns, setup.options)

    def own_forms(self) -> Iterable[Form]:
        return forms(self.players, self.setup.cards, self.catalog)

    def adjustable_cards(self) -> Slot:
        return card_names("a card", {*self.catalog.fighters, *self.catalog.tyche}, self.setup.cards)

    def deal(self) -> PanomacheaState:
        return self.rounds.first_deal()

    def own_keys(self) -> list[Key]:
        return position.keys(self.catalog, self.players)

    def read_position(self, stated: Position[PanomacheaState]) -> PanomacheaState:
        return position.read_position(stated, self, self.rounds)

    def meant(self, state: PanomacheaState, move: Move) -> Move:
        if not isinstance(move, Name):
            return move
        is_awaited = move.player in state.to_show and move.fighter != UNSEEN
        return Reveal(move.player, move.fighter) if is_awaited else Play(move.player, move.fighter)

    def public(self, move: Move) -> Move:
        if isinstance(move, Play) and move.fighter != UNSEEN and not self.catalog.deceptions.isdisjoint(move.extras):
            return replace(move, fighter=UNSEEN)
        return move

    def face_up(self, state: PanomacheaState) -> Iterable[tuple[int, str]]:
        decided = state.last_round.before.field if state.last_round else ()
        return [(played.line, played.fighter) for played in state.field + decided if not played.is_hidden]

    def public_position(self, start: PanomacheaState, hides: Callable[[str], bool]) -> Map | None:
        def played_by(player: str, seat: Fields) -> object:
            played = start.on_field(player)
            if not (played and played.is_covered and played.fighter != UNSEEN and hides(played.fighter)):
                return seat.get("played")
            said = self.grammar.read(f"plays {seat.text('played')}")[0]
            return self.grammar.write(self.public(replace(said, player=""))).removeprefix("plays ")

        return with_seats(self.setup.position, self.players, "played", played_by)

    def check_turn(self, state: PanomacheaState, move: Move) -> None:
        if move.player not in state.to_play:
            raise checks.out_of_turn(self.catalog, state, move.player)

    def apply(self, state: PanomacheaState, move: Move, notes: Notes) -> None:
        last_round = state.last_round
        if state.assumed and type(move) in self.handlers:
            notes.append(assumed(*state.assumed))
        if state.battle_end:
            corrections.return_to_battle(self.catalog, state, state.battle_end, move, notes)
        if isinstance(move, AdjustWinner):
            corrections.adjust_winner(state, move, self.rounds, self.judge, notes)
        elif isinstance(move, AdjustCounter) and move.counter == "power":
            corrections.adjust_power(state, move, self.rounds, self.judge, notes)
        else:
            super().apply(state, move, notes)
        if state.last_round is last_round:
            corrections.remember(state, move)
        self.rounds.advance(state, notes)
        if notes.wanted and isinstance(move, Play) and len(state.to_play) == 1:
            self.rounds.remind_before_last_fighter(state, notes)

    def concede(self, state: PanomacheaState, player: str, notes: Notes) -> None:
        # Once a Round is under way it keeps its Vanguard, so that the next player still gets to lead one (PA-2).
        if not (state.field or state.vanguard_tyche):
            state.vanguard = self.turns.playing(state, state.vanguard)[0]
        effects.concede(state, player, notes)

    def legal_moves(
        self, state: PanomacheaState, player: str | None = None, hand: Collection[str] | None = None
    ) -> list[Move]:
        legal = super().legal_moves(state, player, hand)
        for actor in state.to_play:
            if player in (None, actor) and not state.over:
                legal += candidates.legal_plays(self.catalog, state, actor, hand)
        return legal

    def candidates(self, state: PanomacheaState, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        """All but the plays, which `legal_moves` adds."""
        return candidates.other_candidates(self.catalog, state, player, hand)

    def outlasts_the_end(self, state: PanomacheaState, move: Move) -> bool:
        return isinstance(move, Lost)

    def awaited(self, state: PanomacheaState) -> Collection[str]:
        if state.over:
            return scoring.in_doubt(self.scores(state), self.contenders(state))
        return state.to_show or state.to_play

    def best_of(self, state: PanomacheaState, contenders: Sequence[str]) -> list[str]:
        scores = self.scores(state)
        return [] if scoring.in_doubt(scores, contenders) else scoring.front_runners(scores, contenders)

    def scores(self, state: PanomacheaState) -> dict[str, Score]:
        return {player: scoring.score_of(self.catalog, state, player) for player in self.players}

    def summary(self, state: PanomacheaState) -> dict[str, Any]:
        return view.summary(state, self.rounds)

    def view(self, state: PanomacheaState) -> View:
        return view.view(state, self.rounds)

    def draw(self, state: PanomacheaState) -> list[str]:
        return view.draw(self.catalog, state)


RULES = PanomacheaRules
