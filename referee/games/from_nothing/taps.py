"""Each Worker card is a move of its own. Building and rewards start at the square or the unit."""

from collections.abc import Iterable, Sequence

from referee.cards.words import counted, field_key
from referee.core.notation.moves import UNSEEN, Move
from referee.core.taps import CARD, PLACE, Face, Fact, Picks, Route, Tap, button, card, place
from referee.core.verdicts import Illegal
from referee.core.view import Area, Cell
from referee.games.from_nothing import moves
from referee.games.from_nothing.cards import BUILDING, UNIT, WORKER
from referee.games.from_nothing.play.battle import unfinished
from referee.games.from_nothing.rules import FromNothingRules
from referee.games.from_nothing.state import WORKERS, FromNothingState
from referee.toolkit.defaults.taps import StandardTaps

_ENLIST, _NAMED, _DISCARD, _END, _DEFEND = "Enlist", "Enlist by name…", "Discard…", "End turn", "Defend…"
_WORK, _REVEAL = "Work…", "Reveal…"
_STANDING = (_ENLIST, _NAMED), (_DISCARD, _END)
_RULING_OF = {_DISCARD: "FN-6", _WORK: "FN-3"}
_TONES = {WORKER: "purple", BUILDING: "yellow", UNIT: "green"}


def _attack(player: str, defender: str) -> Tap:
    return button(f"Attack {defender}", player)


def _with_one_worker_card(state: FromNothingState) -> FromNothingState:
    if state.phase > WORKERS:
        return state
    state = state.copy()
    for seat in state.seats.values():
        seat.hand = {**seat.hand, WORKER: min(seat.hand[WORKER], 1)}
    return state


class FromNothingTaps(StandardTaps[FromNothingRules]):
    def legal_moves(self, state: FromNothingState) -> list[Move]:
        """With a dozen Worker cards in hand there are two thousand crews, and only those of one card are wanted."""
        found = self.rules.legal_moves(_with_one_worker_card(state))
        return [move for move in found if len(self.pieces(move)) == 1]

    def pieces(self, move: Move) -> Sequence[Move]:
        return [moves.Work(move.player, (name,)) for name in move.cards] if isinstance(move, moves.Work) else (move,)

    def route(self, state: FromNothingState, move: Move) -> Route:
        player = move.player
        match move:
            case moves.Work(cards=crew):
                return [] if state.turn else [button(_WORK, player)], [card(name) for name in crew]
            case moves.Build(card=name, square=square):
                return place(square, player), card(name)
            case moves.Enlist(card=name):
                return (button(_ENLIST, player),) if name == UNSEEN else (button(_NAMED, player), card(name))
            case moves.Swap(old=old, card=name):
                army = state.seats[player].army
                if isinstance(old, str) or (old <= len(army) and not army[old - 1].is_face_up):
                    return place(str(old), player), card(name)
                start = place(army[old - 1].name, player) if old <= len(army) else button("Swap…", player)
                return start, button(f"Unit {old}"), card(name)
            case moves.Discard(card=name):
                return button(_DISCARD, player), card(name)
            case moves.End():
                return (button(_END, player),)
            case moves.Attack(defender=defender, units=units):
                if set(units) == {UNSEEN}:
                    return _attack(player, defender), button(f"{len(units)} face down")
                return _attack(player, defender), [card(name) for name in units]
        return self._battle_route(state, move)

    def _battle_route(self, state: FromNothingState, move: Move) -> Route:
        battle = state.battle
        match move:
            case moves.Reveal(units=units):
                shown = [card(unit) if isinstance(unit, str) else button(f"Unit {unit}") for unit in units]
                return self._opening(state, move.player, _REVEAL), shown
            case moves.Defend(units=army):
                return self._opening(state, move.player, _DEFEND), [*map(card, army)]
            case moves.Destroy(square=square) | moves.Burn(square=square) if battle:
                return place(square, battle.defender), button(type(move).__name__)
            case moves.Kill(unit=unit) | moves.Capture(unit=unit) if battle:
                loser = battle.defender if battle.is_won else battle.attacker
                return place(unit, loser), button(type(move).__name__)
            case moves.Claim(unit=unit):
                return (button(f"Claim the reward of {unit}"),)
        return super().route(state, move)

    def _opening(self, state: FromNothingState, player: str, label: str) -> list[Tap]:
        """The player whose units are awaited goes straight to the cards."""
        is_awaited = state.battle and state.battle.is_won is None and state.battle.awaited == player
        return [] if is_awaited else [button(label, player)]

    def _defender(self, tap: Tap) -> str:
        """Whom the tap attacks, if it is an attack's button."""
        return next((player for player in self.rules.players if tap == _attack(tap.owner, player)), "")

    def face(self, state: FromNothingState, tap: Tap) -> Face:
        if tap.kind != CARD:
            return super().face(state, tap)
        if (known := self.rules.catalog.cards.get(tap.key)) is None:
            return Face("Unseen" if tap.key == UNSEEN else "Unseen Worker", "?", "grey")
        figures = {
            UNIT: f"{known.attack}/{known.health}",
            BUILDING: f"costs {known.cost}",
            WORKER: counted(known.workers, "worker"),
        }
        return Face(tap.key, figures[known.type], _TONES[known.type], f"{known.type.title()}s")

    def prompt(self, state: FromNothingState, picks: Picks) -> str:
        if battle := state.battle:
            if battle.is_won is None or any(tap.kind == CARD or tap.key == _DEFEND for tap in picks):
                return f"Which units does {picks[0].owner if picks and picks[0].owner else battle.awaited} show?"
            wanted = "reward" if battle.is_won else "attacker to kill"
            return "What happens to it?" if picks else f"{battle.awaited} taps the {wanted}"
        if not picks:
            if not state.turn:
                return "Tap a square to build, or choose a move"
            if state.phase <= WORKERS and not state.has_worked:
                return "Tap each Worker card played"
            return "Tap a square to build, or go on" if state.workers != 0 and not state.built else "Finish the turn"
        first = picks[0]
        if first.kind == PLACE:
            return "Which building?" if first.key in self.rules.catalog.squares else "Swap it for which unit?"
        if self._defender(first):
            return "With which units?"
        return "Which card?"

    def others(self, state: FromNothingState, picks: Picks) -> Iterable[Tap]:
        catalog, player = self.rules.catalog, self.actor(state)
        if state.battle:
            return map(card, catalog.of_type[UNIT]) if state.battle.is_won is None else ()
        if not picks:
            attacks = [_attack(player, rival) for rival in catalog.players if rival != player]
            crew = catalog.of_type[WORKER] if state.turn and state.phase <= WORKERS else ()
            enlisting, ending = ([button(label, player) for label in pair] for pair in _STANDING)
            return [*enlisting, *attacks, *ending, *map(card, crew)]
        is_square = picks[0].kind == PLACE and picks[0].key in catalog.squares
        return map(card, catalog.of_type[BUILDING]) if is_square else ()

    def attempt(self, state: FromNothingState, picks: Picks) -> Move | None:
        catalog, first, last = self.rules.catalog, picks[0], picks[-1]
        names = tuple(tap.key for tap in picks if tap.kind == CARD)
        if battle := state.battle:
            player = battle.awaited
            if names and last.kind == CARD:
                return moves.Reveal(player, names) if player == battle.attacker else moves.Defend(player, names)
            if battle.is_won is None:
                return None
            if last.key in catalog.squares:
                return moves.Destroy(player, last.key) if last.owner == battle.defender else None
            return moves.Kill(player, last.key) if last.key in catalog.of_type[UNIT] else None
        if last.kind == PLACE and (
            first.kind != PLACE or (first.key in catalog.squares) != (last.key in catalog.squares)
        ):
            return None
        if last.kind == PLACE and last.key in catalog.squares and catalog.of_type[BUILDING]:
            cheapest = min(catalog.of_type[BUILDING], key=lambda name: catalog.cards[name].cost)
            return moves.Build(last.owner, cheapest, last.key)
        if last.kind == PLACE and not last.owner:
            return None
        if last.kind == PLACE:
            numbers = {str(number): number for number in range(1, len(state.seats[last.owner].army) + 1)}
            return moves.Swap(last.owner, numbers.get(last.key, last.key), UNSEEN)
        if first.kind == PLACE:
            return moves.Build(first.owner, last.key, first.key)
        if defender := self._defender(first):
            return moves.Attack(first.owner, defender, (UNSEEN,))
        if first.kind == CARD:
            return moves.Work(self.actor(state), names)
        if first.key in (_ENLIST, _NAMED):
            return moves.Enlist(first.owner, UNSEEN)
        return {_DISCARD: moves.Discard(first.owner, UNSEEN), _END: moves.End(first.owner)}.get(first.key)

    def why_not(self, state: FromNothingState, picks: Picks, tap: Tap) -> Illegal | None:
        if tap.kind != PLACE:
            return None
        if state.battle:
            return unfinished(self.rules.catalog, state, state.battle)
        if not picks:
            drawing = "Nobody taps a deck: the referee counts each turn's draw by itself."
            return None if tap.owner else Illegal("FN-2", drawing)
        first = picks[0]
        if self._defender(first):
            return Illegal("FN-8", "The attackers are not tapped on the table. Pick from the list, or cancel.")
        is_square = first.kind == PLACE and first.key in self.rules.catalog.squares
        rule = "FN-4" if is_square else _RULING_OF.get(first.key, "FN-5")
        return Illegal(rule, "This move takes a card from the hand, not from the table. Pick from the list, or cancel.")

    def facts_at(self, area: Area, cell: Cell) -> list[Fact]:
        path = ("players", field_key(area.owner), "city", cell.key)
        return [Fact("Building", path, self.rules.catalog.of_type[BUILDING])] if area.layout == "grid" else []


TAPS = FromNothingTaps
