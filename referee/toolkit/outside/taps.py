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
        taps = [(card if blank is Card else button)(getattr(move, name)) for name, blank in self._blanks(kind)]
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
        if not picks or picks[0].kind == CARD:
            return self.rules.declared.main, picks
        verbs = {self._verb(kind, picks[0].owner, self._is_open(state)): kind for kind in self.rules.kinds.values()}
        return verbs.get(picks[0]), picks[1:]

    def at(self, state: BookState, area: Area, cell: Cell) -> Tap:
        """A card stands for itself only where a move can take it from the table."""
        sources = [self.rules.zones.named[kind.source] for kind in self.rules.kinds.values() if kind.source]
        places = [at for at in self.rules.zones.find(state, cell.key) if self.rules.zones.named[at.name] in sources]
        is_taken_here = any(not self.rules.zones.named[at.name].is_hidden for at in places)
        return card(cell.key) if is_taken_here else place(cell.key, area.owner)

    def face(self, state: BookState, tap: Tap) -> Face:
        return face_of(self.rules.setup.cards, tap.key) if tap.kind == CARD else Face(tap.key)

    def prompt(self, state: BookState, picks: Picks) -> str:
        kind, filled = self._begun(state, picks)
        if not picks:
            return "What happened?" if self._is_open(state) else f"What does {state.turn} play?"
        blanks = self._blanks(kind)[len(filled) :] if kind else []
        return f"Which {blanks[0][0].replace('_', ' ')}?" if blanks else "Whose move is it?"

    def others(self, state: BookState, picks: Picks) -> Iterable[Tap]:
        kind, filled = self._begun(state, picks)
        found: list[Tap] = []
        if kind and (blanks := self._blanks(kind)[len(filled) :]):
            found += map(card, self.rules.in_play) if blanks[0][1] is Card else map(button, self._choices(blanks[0][1]))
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
        return move(next((tap.owner for tap in picks if tap.owner), self.actor(state)), **values)
