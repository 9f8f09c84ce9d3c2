"""The rules that every game shares. A game adds its moves, counters and zones, and overrides what differs."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from referee.cards.yamlfile import Map
from referee.core.notation.forms import Form
from referee.core.notation.moves import UNSEEN, AdjustCounter, AdjustPlace, AdjustZone, Concede, Move
from referee.core.notation.slots import Names, Slot
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes, Score
from referee.toolkit import unseen
from referee.toolkit.adjusting import common_forms
from referee.toolkit.catching_up import CatchUp, Gap, catch_up
from referee.toolkit.counters import Counter
from referee.toolkit.defaults import view
from referee.toolkit.face_down import concealed_adjustment, concealed_hands
from referee.toolkit.keys import Key
from referee.toolkit.position import Position, declared_keys
from referee.toolkit.reminders import assumed, reminder
from referee.toolkit.state import G, Location, Pending
from referee.toolkit.turns import TurnOrder
from referee.toolkit.zone import Counted
from referee.toolkit.zones import Zones

TableAdjustment = AdjustCounter | AdjustPlace | AdjustZone


@dataclass(frozen=True, slots=True)
class Handler:
    """One kind of move. Each function is given the rules' `catalog`, the state and the move."""

    check: Callable[[Any, Any, Any], object] | None
    """Raises Illegal if the move breaks a ruling, and changes nothing."""
    effect: Callable[[Any, Any, Any, Notes], None]
    """Changes the state. An overridden move arrives unchecked: refuse under R-3 only if the state cannot hold it."""
    in_turn: bool = True
    from_hand: Callable[[Any], Sequence[str]] | None = None
    """Given only the move, the cards that it plays. They are checked (R-2), and leave the hand before the effect."""
    check_hand: Callable[[Any, Any, Any, Sequence[str]], None] | None = None
    """Also given some of the cards that are in the hand. Raises Illegal if those are enough to forbid the move."""


class _Handlers(dict[type[Move], Handler]):
    def __missing__(self, kind: type[Move]) -> Handler:
        raise Illegal("R-3", "This game has no such move.")


class StandardRules(Rules[G]):
    handlers: ClassVar[Mapping[type[Move], Handler]]
    turn_rule: ClassVar[str]
    """The ruling that says whose turn it is."""
    lowest_wins: ClassVar[bool] = False
    gap_type: ClassVar[type[Gap[Any]]] = Gap

    def __init__(self, setup: Setup, counters: Sequence[Counter[G]], zones: Zones[G], catalog: Any = None) -> None:
        """The first counter is the score. With no `catalog` of look-up tables, handlers are methods of the rules."""
        super().__init__(setup)
        self.counters, self.zones, self.turns = counters, zones, TurnOrder(setup.players)
        self.catalog = self if catalog is None else catalog
        self.gap: Gap[G] = self.gap_type(self.catalog, zones)
        self.handler_of = _Handlers(self.handlers)
        self._depends_on_hands = any(handler.check_hand for handler in self.handlers.values())

    # What can be said.

    @abstractmethod
    def own_forms(self) -> Iterable[Form]:
        """How each of the game's own moves is said."""

    def adjustable_cards(self) -> Slot:
        return Names.of_cards("a card", self.setup.cards, unseen=True)

    def forms(self) -> Iterable[Form]:
        return [*self.own_forms(), *common_forms(self.counters, self.zones, self.adjustable_cards(), self.gap.keys())]

    # The start.

    @abstractmethod
    def deal(self) -> G:
        """The state as a new game begins."""

    def start(self) -> G:
        if self.setup.position is None:
            return self.deal()
        position: Position[G] = Position(self.setup, self.setup.position, self.position_keys)
        state = self.read_position(position)
        position.problems.raise_errors()
        return state

    def own_keys(self) -> list[Key]:
        """What a position may state beside the counters and zones. `read_position` has to read each."""
        return [Key("turn", "Whose turn", choices=self.players)]

    @cached_property
    def position_keys(self) -> list[Key]:
        own = self.own_keys()
        taken = {(key.name, key.per_player) for key in own}
        declared = declared_keys(self.counters, self.zones)
        return own + [key for key in declared if (key.name, key.per_player) not in taken]

    def read_position(self, position: Position[G], /) -> G:
        state = self.deal()
        if position.states(state, "", "turn"):
            state.turn = position.table.choice("turn", self.players)
        position.read_counters(state, self.counters)
        position.read_zones(state, self.zones)
        position.check_copies(state, self.zones)
        return state

    # Checking a move.

    def check_rules(self, state: G, move: Move) -> None:
        handler = self.handler_of[type(move)]
        if handler.in_turn:
            self.check_turn(state, move)
        if handler.check:
            handler.check(self.catalog, state, move)
        if handler.from_hand:
            self.zones.check_holds(state, move.player, handler.from_hand(move))
        if self._depends_on_hands and move.player:
            shown = self._newly_shown(state, move)
            unseen.check_pending(state, move.player, shown, self._check_hand, self._write_public)
            self._check_hand(state, move, unseen.known_cards(self.zones, state, move.player) + shown)

    def check_turn(self, state: G, move: Move) -> None:
        if move.player != state.turn and state.knows("turn"):
            raise Illegal(self.turn_rule, f"It is {state.turn}'s turn.")

    def _check_hand(self, state: G, move: Move, hand: Sequence[str]) -> None:
        if check := self.handler_of[type(move)].check_hand:
            check(self.catalog, state, move, hand)

    def _write_public(self, move: Move) -> str:
        return self.grammar.write(self.public(move))

    def cards_from_hand(self, move: Move) -> Sequence[str]:
        handler = self.handlers.get(type(move))
        return handler.from_hand(move) if handler and handler.from_hand else ()

    def _newly_shown(self, state: G, move: Move) -> tuple[str, ...]:
        return unseen.newly_shown(self.zones, state, move.player, self.cards_from_hand(move))

    # Making a move.

    def apply(self, state: G, move: Move, notes: Notes) -> None:
        counts = unseen.unseen_counts(self.zones, state) if state.pending else {}
        if isinstance(move, TableAdjustment):
            self.adjust(state, move, notes)
        elif isinstance(move, CatchUp):
            catch_up(self.gap, state, move, notes, self.apply)
        elif isinstance(move, Concede):
            self.concede(state, move.player, notes)
        else:
            if self._depends_on_hands or self.handler_of[type(move)].from_hand:
                counts = self._play_from_hand(state, move, notes)
            self.make(state, move, notes)
        if state.pending:
            unseen.drop_settled(self.zones, state, counts)

    def _play_from_hand(self, state: G, move: Move, notes: Notes) -> dict[str, int | None]:
        player, hand = move.player, self.zones.named["hand"]
        if self._depends_on_hands and player:
            held, shown = unseen.known_cards(self.zones, state, player), self._newly_shown(state, move)
            if self.handler_of[type(move)].check_hand and self.hangs_on_hand(state, move, held + shown):
                before = state.copy()
                before.pending = ()
                state.pending += (Pending(move, before, state.line, held),)
            unseen.note_shown(state, player, shown, self._check_hand)
        for name in self.cards_from_hand(move):
            assert isinstance(hand, Counted)
            hand.remove(state, Location(player, "hand"), name)
            if name != UNSEEN and self.public(move) is move and (text := self.text_to_apply(name)):
                notes.append(reminder(name, text))
        return unseen.unseen_counts(self.zones, state)

    def hangs_on_hand(self, state: G, move: Move, hand: Sequence[str]) -> bool:
        """Whether a card that is shown later could prove the move illegal."""
        return True

    def text_to_apply(self, name: str) -> str:
        """What a card that is played from the hand leaves to the players (R-4)."""
        card = self.setup.cards.find(name)
        return card.text if card else ""

    def make(self, state: G, move: Move, notes: Notes) -> None:
        """Make one of the game's own moves. Override this to add what comes before or after each of them."""
        handler = self.handler_of[type(move)]
        if handler.in_turn and state.unknown and state.learn("turn"):
            state.turn = move.player
            notes.append(assumed(f"it is {move.player}'s turn"))
        handler.effect(self.catalog, state, move, notes)

    def adjust(self, state: G, move: TableAdjustment, notes: Notes) -> None:
        """R-3. Override this to add what follows from a change, such as deciding the game again."""
        if isinstance(move, AdjustZone):
            self.zones.adjust(state, move, notes)
            return
        is_place = isinstance(move, AdjustPlace)
        counter = next((c for c in self.counters if c.name == move.counter and (c.per == "place") == is_place), None)
        if counter is None:
            raise Illegal("R-3", f"This game has no counter {move.counter}.")
        if isinstance(move, AdjustPlace):
            at = self.zones.place_of(state, move)
            counter.adjust(state, at, move.change, notes, self.zones.label(state, at))
        else:
            counter.adjust(state, Location(move.owner if counter.per == "player" else ""), move.change, notes)

    def concede(self, state: G, player: str, notes: Notes) -> None:
        """R-5. The player is already in `state.conceded`."""
        if state.turn == player:
            state.turn = self.turns.after(state, player)

    # What lies face down.

    def concealed(self, state: G, move: Move) -> Move:
        return concealed_adjustment(self.zones, state, self.public(move))

    def public_position(self, start: G, hides: Callable[[str], bool]) -> Map | None:
        return concealed_hands(self.setup, self.zones, hides)

    # Where the game stands.

    def awaited(self, state: G) -> Collection[str]:
        if state.over:
            return ()
        return (state.turn,) if state.knows("turn") else self.contenders(state)

    def scores(self, state: G) -> dict[str, Score]:
        values = {player: self.counters[0].value(state, Location(player)) or 0 for player in self.players}
        return {player: Score(value, value) for player, value in values.items()}

    def best_of(self, state: G, contenders: Sequence[str]) -> list[str]:
        scores = self.scores(state)
        best = (min if self.lowest_wins else max)(scores[player].low for player in contenders)
        return [player for player in contenders if scores[player].low == best]

    def summary(self, state: G) -> dict[str, Any]:
        return view.summary(state, self.counters, self.zones)

    def draw(self, state: G) -> list[str]:
        return view.lines(self.view(state))
