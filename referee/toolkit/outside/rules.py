"""A designer's moves, checks and scoring, as rules of the toolkit's."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, islice, product
from math import prod
from types import MappingProxyType
from typing import Any

from referee.cards.model import CardSet
from referee.cards.problems import quoted, suggest
from referee.core.notation.forms import Form
from referee.core.notation.grammar import player_names
from referee.core.notation.moves import UNSEEN, Move
from referee.core.notation.scanning import Scan
from referee.core.notation.slots import ListOf, Names, Reading, Slot
from referee.core.setup import Setup
from referee.core.verdicts import SILENCE, Illegal, Notes, Score
from referee.core.view import View
from referee.rulebook import Card
from referee.toolkit.catching_up import CatchUp
from referee.toolkit.keys import Key
from referee.toolkit.outside import view
from referee.toolkit.outside.declared import FACE_DOWN, Declared, Kind
from referee.toolkit.outside.mistakes import Mistake, Misuse, mistake, place_of
from referee.toolkit.outside.state import DECK, BookState, Layout
from referee.toolkit.outside.table import Table
from referee.toolkit.position import Position
from referee.toolkit.reminders import assumed
from referee.toolkit.rules import Handler, StandardRules
from referee.toolkit.state import holder
from referee.toolkit.zones import Zones

MAX_CANDIDATES = 20_000
MAX_FACE_DOWN_CHOICES = 2_000
ANYONE = "anyone"


class Exactly(ListOf):
    def __init__(self, item: Slot, count: int) -> None:
        super().__init__(item)
        self.count = count

    def read(self, scan: Scan, at: int, length: int = 1) -> Iterator[Reading]:
        if length > self.count:
            return
        for values, end, cost in super().read(scan, at, length):
            if length + len(values) - 1 == self.count:
                yield values, end, cost
            elif end == len(scan.words):
                scan.past_limit[end] = f"This move takes {self.count} cards. Name each one, or give ? for it."


class BookRules(StandardRules[BookState]):
    lists_face_down_cards = False

    def __init__(self, setup: Setup, declared: Declared, layout: Layout, ruling_ids: Collection[str]) -> None:
        self.declared, self.layout, self.ruling_ids, self.kinds = declared, layout, ruling_ids, declared.kinds
        self.turn_rule, self.lowest_wins = declared.book.turn_rule, declared.book.lowest_wins  # type: ignore[misc]
        self.handlers = {move: self._handler(kind) for move, kind in self.kinds.items()}  # type: ignore[misc]
        super().__init__(setup, [*layout.counters.values(), *layout.sizes], Zones(setup, list(layout.zones.values())))
        self.card_named = _cards(setup.cards)
        self.in_play = [card.name for card in setup.cards if card.count]

    def _handler(self, kind: Kind) -> Handler:
        if "hand" not in self.layout.zones:
            return Handler(BookRules._check_without_hands, BookRules._make)
        from_hand = kind.cards if kind.source == "hand" else None
        return Handler(BookRules._check_source, BookRules._make, from_hand=from_hand, check_hand=BookRules._check)

    # Running the designer's code.

    def _run(self, method: Callable[..., Any], table: Table, *arguments: object, is_check: bool = False) -> Any:
        book = object.__new__(self.declared.book)
        vars(book)["_table"] = table
        try:
            return method(book, *arguments)
        except Illegal as refusal:
            if is_check and refusal.rule in self.ruling_ids:
                if table.assumed:
                    refusal.message = f"{refusal.message} {assumed(*table.assumed)}"
                raise
            rule = str(refusal.rule)
            fault = f"There is no ruling {quoted(rule)}.{suggest(rule, self.ruling_ids)}"
            error = Misuse(fault if is_check else "Only a check may refuse a move, so that the table can override it.")
            raise mistake(error.with_traceback(refusal.__traceback__), self.declared.folder, place_of(method)) from None
        except (Exception, SystemExit) as error:
            raise mistake(error, self.declared.folder, place_of(method)) from None

    def _arguments(self, move: Move) -> list[object]:
        values: list[object] = [move.player]
        for name, blank in self.kinds[type(move)].blanks.items():
            said = getattr(move, name)
            values.append(self.card_named[said] if blank is Card else said if blank is str else blank[said])
        return values

    # What can be said.

    def own_forms(self) -> Iterable[Form]:
        for move, kind in self.kinds.items():
            slots = {name: self._slot(name, blank) for name, blank in kind.blanks.items()}
            pattern, example = kind.words, kind.words.format(**{name: name.upper() for name in slots})
            if kind.hidden_count:
                pattern += f" [{{{FACE_DOWN}}}]"
                example += f" (face down; or add {', '.join(['CARD'] * kind.hidden_count)})"
                slots[FACE_DOWN] = Exactly(self.adjustable_cards(), kind.hidden_count)
            yield Form(move, f"{{player}} {pattern}", f"Ann {example}", False, **slots)
            if kind is self.declared.main and len(slots) == 1:
                yield Form(move, f"{{player}} {{{next(iter(slots))}}}", "", False, **slots)

    def _slot(self, name: str, blank: Any) -> Slot:
        if blank is Card:
            return Names.of_cards("a card", [card for card in self.setup.cards if card.count], self.setup.cards)
        return player_names(self.players) if blank is str else Names(f"the {name} ({', '.join(blank)})", blank)

    def meant(self, state: BookState, move: Move) -> Move:
        return self.public(move) if set(getattr(move, FACE_DOWN, ())) == {UNSEEN} else move

    def public(self, move: Move) -> Move:
        if not getattr(move, FACE_DOWN, ()):
            return move
        return type(move)(move.player, *[getattr(move, name) for name in self.kinds[type(move)].blanks])

    def candidates(self, state: BookState, player: str, hand: Collection[str] | None) -> Iterable[Move]:
        if not player or (state.turn and state.turn != player and state.knows("turn")):
            return
        for move, kind in self.kinds.items():
            held = list(hand) if hand is not None and kind.source == "hand" else None
            if (
                held is not None
                and kind.hidden_count
                and not kind.blanks
                and not self._allows(state, move(player), held)
            ):
                continue  # The ways to choose the cards are many, and the check is the same for all.
            choices = self._choices(state, player, kind, held)
            if prod(map(len, choices)) > MAX_CANDIDATES:
                fault = f"This move can be made in over {MAX_CANDIDATES:,} ways. Split it into smaller moves."
                raise Mistake(fault, place_of(kind.effect))
            for values in product(*choices):
                made = move(player, *values)
                if held is None or len(kind.blanks) < 2 or not Counter(kind.cards(made)) - Counter(held):
                    yield made

    def _choices(self, state: BookState, player: str, kind: Kind, hand: list[str] | None) -> list[Collection[Any]]:
        """For each field of the move."""
        cards: Sequence[str] = self.in_play if hand is None else hand
        if kind.source and not self.zones.named[kind.source].is_hidden:
            cards = self.zones.named[kind.source].cards(state, self.zones.at(player, kind.source))
        named: dict[type, Collection[str]] = {Card: dict.fromkeys(cards), str: self.players}
        choices = [blank if isinstance(blank, dict) else named[blank] for blank in kind.blanks.values()]
        if kind.hidden_count and hand is not None:
            # Of the very many ways to part with most of a large hand, a bot can do without some.
            choices.append(dict.fromkeys(islice(combinations(sorted(hand), kind.hidden_count), MAX_FACE_DOWN_CHOICES)))
        return choices

    def legal_moves(
        self, state: BookState, player: str | None = None, hand: Collection[str] | None = None
    ) -> list[Move]:
        if hand is None or not player or state.over or player in state.conceded:
            return super().legal_moves(state, player, hand)
        # A real hand leaves nothing to work out about unseen cards.
        whole = tuple(hand)
        allows = cache(lambda move: self._allows(state, move, whole))
        return [move for move in self.candidates(state, player, whole) if allows(self.public(move))]

    def _allows(self, state: BookState, move: Move, hand: Sequence[str]) -> bool:
        try:
            self._check_source(state, move)
            self._check(state, move, hand)
        except Illegal:
            return False
        return True

    # The start.

    def deal(self) -> BookState:
        seats = {player: self.layout.seat() for player in self.players}
        state: BookState = self.layout.state(
            seats=seats, turn=self.players[0], own_deck=sum(self.zones.counts.values())
        )
        self._run(self.declared.book.start, Table(self, state, SILENCE))
        return state

    def start(self) -> BookState:
        return self._scored(super().start())

    def own_keys(self) -> list[Key]:
        return [Key("turn", "Whose turn", choices=tuple(dict.fromkeys([*self.players, ANYONE])))]

    def read_position(self, position: Position[BookState], /) -> BookState:
        """What is left out stays as it is dealt. A verdict that leans on such a number says so."""
        state = self.deal()
        if position.states(state, "", "turn"):
            turn = position.table.choice("turn", self.own_keys()[0].choices)
            state.turn = turn if turn in self.players else ""
        position.read_counters(state, self.counters)
        position.read_zones(state, self.zones)
        position.check_copies(state, self.zones)
        places = self.zones.locations()
        for at in (at for at in places if not self.zones.named[at.name].is_hidden):
            state.learn(at.name, at.owner)
            if UNSEEN in self.zones.named[at.name].cards(state, at):
                position.fields(at.owner, at.name)[0].error(at.name, "These cards lie face up. Name each one.")
        if not state.knows(DECK.name):
            elsewhere = sum(self.zones.named[at.name].size(state, at) or 0 for at in places if at != DECK)
            holder(state, "").own_deck = max(sum(self.zones.counts.values()) - elsewhere, 0)
        position.problems.raise_errors()
        return state

    # Checking a move.

    def check_turn(self, state: BookState, move: Move) -> None:
        if state.turn:
            super().check_turn(state, move)

    def _check_source(self, state: BookState, move: Move) -> None:
        kind = self.kinds[type(move)]
        if kind.source not in ("", "hand"):
            self.zones.check_source(state, self.zones.at(move.player, kind.source), kind.cards(move))

    def _check_without_hands(self, state: BookState, move: Move) -> None:
        self._check_source(state, move)
        self._check(state, move, ())

    def _check(self, state: BookState, move: Move, hand: Sequence[str]) -> Any:
        """Returns whether the check looked at the hand."""
        check, table = self.kinds[type(move)].check, Table(self, state, None, move.player, hand)
        if check and self._run(check, table, *self._arguments(move), is_check=True) is not None:
            raise Mistake('A check returns nothing. To refuse a move, raise Illegal("ID", "Why.").', place_of(check))
        return table.has_read_hand

    def hangs_on_hand(self, state: BookState, move: Move, hand: Sequence[str]) -> bool:
        try:
            return bool(self._check(state, move, hand))
        except (Illegal, Mistake):  # It was overridden.
            return False

    # Making a move.

    def judge(
        self, state: BookState, move: Move, notes: Notes = SILENCE, line: int = 0, force: bool = False
    ) -> BookState:
        return self._scored(super().judge(state, move, notes, line, force))

    def apply(self, state: BookState, move: Move, notes: Notes) -> None:
        if isinstance(move, CatchUp):  # The other piles' sizes change the deck's, so what is said of that comes last.
            facts = sorted(move.facts, key=lambda fact: getattr(fact, "counter", "") == DECK.name)
            move = CatchUp(move.player, tuple(facts))
        super().apply(state, move, notes)

    def _make(self, state: BookState, move: Move, notes: Notes) -> None:
        kind, table = self.kinds[type(move)], Table(self, state, notes, move.player)
        state.moved = ()
        if kind.source:
            source, cards = self.zones.at(move.player, kind.source), kind.cards(move)
            if kind.source != "hand":
                table.take(source, cards)
            table.put(source, self.zones.at(move.player, kind.to), cards)
            if not kind.hidden_count:
                state.played_by = {**state.played_by, **dict.fromkeys(cards, move.player)}
        self._run(kind.effect, table, *self._arguments(move))
        if table.assumed:
            notes.append(assumed(*table.assumed))

    def text_to_apply(self, name: str) -> str:
        """The designer's code carries out a card's text, or says it."""
        return ""

    def _scored(self, state: BookState) -> BookState:
        """Scoring is part of the move, so that a fault in it is found before the move is recorded."""
        book, table = self.declared.book, Table(self, state)
        state.scores = {player: self._run(book.score, table, player) for player in self.players}
        for score in state.scores.values():
            if not isinstance(score, int):
                raise Mistake(f"score gives a whole number, not a {type(score).__name__}.", place_of(book.score))
        is_over = self._run(book.is_over, table)
        if is_over is None:
            raise Mistake("is_over gives True or False, not None.", place_of(book.is_over))
        state.over = bool(is_over) or len(self.contenders(state)) == 1
        return state

    # Where the game stands.

    def tries(self, state: BookState, player: str) -> Iterable[Move]:
        """The legal moves, and those whose check fails with a mistake, so that the page goes on and can show it."""
        try:
            moves = list(self.candidates(state, player, None))
        except Mistake:
            return
        for move in moves:
            try:
                self.check(state, move)
            except Illegal:
                continue
            except Mistake:
                pass
            yield move

    def awaited(self, state: BookState) -> Collection[str]:
        if state.over or state.turn or not state.knows("turn"):
            return super().awaited(state)
        return [player for player in self.players if any(self.tries(state, player))] or self.contenders(state)

    def scores(self, state: BookState) -> dict[str, Score]:
        return {player: Score(int(score), int(score)) for player, score in state.scores.items()}

    def view(self, state: BookState) -> View:
        return view.picture(self.declared, self, state)


def _cards(cards: CardSet) -> Mapping[str, Card]:
    blank = dict.fromkeys([*cards.columns, *(key for card in cards for key in card.fields)])
    found = {}
    for card in cards:
        found[card.name] = made = Card()
        vars(made).update(blank, **_frozen(card.fields))
    return found


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return MappingProxyType({key: _frozen(item) for key, item in value.items()})
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
