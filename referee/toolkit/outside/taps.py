"""Taps for a designer's game. A tap on a card plays it, and every other kind of move has a button."""

from collections.abc import Iterable

from referee.core.notation.moves import Move
from referee.core.taps import BUTTON, CARD, Face, Picks, Route, Tap, button, card, place
from referee.core.view import Area, Cell
from referee.rulebook import Card
from referee.toolkit.defaults.taps import StandardTaps
from referee.toolkit.outside.declared import Kind
from referee.toolkit.outside.rules import BookRules
from referee.toolkit.outside.state import BookState
from referee.toolkit.outside.view import face_of


class BookTaps(StandardTaps[BookRules]):
    _listed: tuple[BookState, list[Move]] | None = None

    def legal_moves(self, state: BookState) -> list[Move]:
        listed = self._listed
        if listed is None or listed[0] is not state:
            moves = [move for player in self.rules.players for move in self.rules.tries(state, player)]
            self._listed = listed = state, moves
        return listed[1]

    def route(self, state: BookState, move: Move) -> Route:
        kind, is_open = self.rules.kinds[type(move)], self._is_open(state)
        taps = [self._tap(kind, blank, getattr(move, name)) for name, blank in self._blanks(kind)]
        if kind is self.rules.declared.main:
            return (*taps, button(move.player, move.player)) if is_open else tuple(taps)
        return self._verb(kind, move.player, is_open), *taps

    def _is_open(self, state: BookState) -> bool:
        return not state.turn or not state.knows("turn")

    def _blanks(self, kind: Kind) -> list[tuple[str, object]]:
        """The cards come first."""
        return sorted(kind.blanks.items(), key=lambda blank: blank[1] is not Card)

    def _verb(self, kind: Kind, player: str, is_open: bool) -> Tap:
        words = " ".join("…" if word.startswith("{") else word for word in kind.words.split()).removesuffix(" …")
        return button(f"{player} {words}" if is_open else words[0].upper() + words[1:], player)

    def _begun(self, state: BookState, picks: Picks) -> tuple[Kind | None, Picks]:
        """The kind of move that the taps lead to, and those of them that fill its blanks."""
        main = self.rules.declared.main
        if not picks or (main and picks[0] == self._card(picks[0].key, main.source)):
            return main, picks
        verbs = {self._verb(kind, picks[0].owner, self._is_open(state)): kind for kind in self.rules.kinds.values()}
        return verbs.get(picks[0]), picks[1:]

    def at(self, state: BookState, area: Area, cell: Cell) -> Tap:
        """A card stands for itself only where a move can take it from the table."""
        sources = {kind.source for kind in self.rules.kinds.values()}
        piles = [at.name for at in self.rules.zones.find(state, cell.key) if at.name in sources]
        pile = next(filter(self._is_face_up, piles), "")
        return self._card(cell.key, pile) if pile else place(cell.key, area.owner)

    def _is_face_up(self, pile: str) -> bool:
        return bool(pile) and not self.rules.zones.named[pile].is_hidden

    def _card(self, name: str, source: str) -> Tap:
        """A card on the table is told apart, by its pile, from another copy that may come out of a hand or the deck."""
        return card(name, source if self._is_face_up(source) else "")

    def _tap(self, kind: Kind, blank: object, value: str) -> Tap:
        return self._card(value, kind.source) if blank is Card else button(value)

    def face(self, state: BookState, tap: Tap) -> Face:
        return face_of(self.rules.setup.cards, tap.key) if tap.kind == CARD else Face(tap.key)

    def prompt(self, state: BookState, picks: Picks) -> str:
        kind, filled = self._begun(state, picks)
        if not picks and self._is_open(state):
            return "What happened?"
        if not picks:
            is_card_legal = any(self.rules.kinds[type(move)] is kind for move in self.legal_moves(state))
            verb = kind.words.partition(" {")[0] if kind and is_card_legal else ""
            return f"{state.turn} {verb} which card?" if verb else f"What does {state.turn} do?"
        blanks = self._blanks(kind)[len(filled) :] if kind else []
        return f"Which {blanks[0][0].replace('_', ' ')}?" if blanks else "Whose move is it?"

    def others(self, state: BookState, picks: Picks) -> Iterable[Tap]:
        kind, filled = self._begun(state, picks)
        found: list[Tap] = []
        blanks = [blank for _, blank in self._blanks(kind)[len(filled) :]] if kind else []
        if kind and blanks and not (blanks[0] is Card and self._is_face_up(kind.source)):
            found = [self._tap(kind, blanks[0], value) for value in self._choices(blanks[0])]
        return found if picks else [*found, *self._verbs(state)]

    def _verbs(self, state: BookState) -> list[Tap]:
        """All the buttons, so that each keeps its place; or none, while no move has a button."""
        is_open, main = self._is_open(state), self.rules.declared.main
        if all(self.rules.kinds[type(move)] is main for move in self.legal_moves(state)):
            return []
        players = self.rules.contenders(state) if is_open else [state.turn]
        kinds = [kind for kind in self.rules.kinds.values() if kind is not main]
        return [self._verb(kind, player, is_open) for kind in kinds for player in players]

    def _choices(self, blank: object) -> list[str]:
        return list(blank if isinstance(blank, dict) else self.rules.players if blank is str else self.rules.in_play)

    def attempt(self, state: BookState, picks: Picks) -> Move | None:
        kind, filled = self._begun(state, picks)
        if kind is None or any(tap.kind not in (CARD, BUTTON) for tap in picks):
            return None
        values = {name: self._choices(blank)[0] for name, blank in self._blanks(kind)}
        values |= {name: tap.key for name, tap in zip(values, filled, strict=False)}
        move = next(move for move, each in self.rules.kinds.items() if each is kind)
        return move(next((tap.owner for tap in picks if tap.kind == BUTTON and tap.owner), self.actor(state)), **values)
