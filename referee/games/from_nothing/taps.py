"""Each Worker card is a move of its own. Building and rewards start at the square or the unit."""

from collections.abc import Iterable, Sequence

from referee.cards.words import counted, field_key
from referee.core.notation.moves import UNSEEN, Move
from referee.core.taps import CARD, PLACE, Face, Fact, Picks, Route, Tap, Taps, button, card, place
from referee.core.verdicts import Illegal
from referee.core.view import Area, Cell
from referee.games.from_nothing import moves
from referee.games.from_nothing.cards import BUILDING, UNIT, WORKER
from referee.games.from_nothing.rules import FromNothingRules
from referee.games.from_nothing.state import ATTACK, PHASES, WORKERS, Cities

_ENLIST, _NAMED, _DISCARD, _END, _DEFEND = "Enlist", "Enlist by name…", "Discard…", "End turn", "Defend…"
_ATTACK, _WORK = "Attack ", "Work…"
_FROM_THE_HAND = {
    _NAMED: ("FN-5", "A unit is enlisted from the hand."),
    _DISCARD: ("FN-6", "A card is discarded from the hand, and never from the table."),
    _WORK: ("FN-3", "Worker cards are played from the hand."),
}
_TONES = {WORKER: "purple", BUILDING: "yellow", UNIT: "green"}


def _with_one_worker_card(state: Cities) -> Cities:
    if state.phase > WORKERS:
        return state
    state = state.copy()
    for seat in state.seats.values():
        seat.hand = {**seat.hand, WORKER: min(seat.hand[WORKER], 1)}
    return state


class FromNothingTaps(Taps[FromNothingRules]):
    turn_rule = "FN-2"

    def legal_moves(self, state: Cities) -> list[Move]:
        """With a dozen Worker cards in hand there are two thousand crews, and only those of one card are wanted."""
        found = self.rules.legal_moves(_with_one_worker_card(state))
        return [move for move in found if len(self.pieces(move)) == 1]

    def pieces(self, move: Move) -> Sequence[Move]:
        return [moves.Work(move.player, (name,)) for name in move.cards] if isinstance(move, moves.Work) else (move,)

    def route(self, state: Cities, move: Move) -> Route:
        player = move.player
        match move:
            case moves.Work(cards=crew):
                return [button(_WORK, player)] * (not state.player), [card(name) for name in crew]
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
                hidden = [button(f"{len(units)} face down")] * ({*units} == {UNSEEN})
                return button(_ATTACK + defender, player), hidden or [card(name) for name in units]
        return self._battle_route(state, move)

    def _battle_route(self, state: Cities, move: Move) -> Route:
        battle = state.battle
        match move:
            case moves.Reveal(units=units):
                shown = [card(unit) if isinstance(unit, str) else button(f"Unit {unit}") for unit in units]
                return [button("Reveal…", move.player)] * (not self._is_showing(state, move.player)), shown
            case moves.Defend(units=army):
                return [button(_DEFEND, move.player)] * (not self._is_showing(state, move.player)), [*map(card, army)]
            case moves.Destroy(square=square) | moves.Burn(square=square) if battle:
                return place(square, battle.defender), button(type(move).__name__)
            case moves.Kill(unit=unit) | moves.Capture(unit=unit) if battle:
                loser = battle.defender if battle.is_won else battle.attacker
                return place(unit, loser), button(type(move).__name__)
            case moves.Claim(unit=unit):
                return (button(f"Claim the reward of {unit}"),)
        return super().route(state, move)

    def _is_showing(self, state: Cities, player: str) -> bool:
        return state.battle is not None and state.battle.is_won is None and state.battle.awaited == player

    def face(self, state: Cities, tap: Tap) -> Face:
        if tap.kind != CARD:
            return super().face(state, tap)
        if (known := self.rules.book.cards.get(tap.key)) is None:
            return Face("Unseen" if tap.key == UNSEEN else "Unseen Worker", "?", "grey")
        figures = {
            UNIT: f"{known.attack}/{known.health}",
            BUILDING: f"costs {known.cost}",
            WORKER: counted(known.workers, "worker"),
        }
        return Face(tap.key, figures[known.type], _TONES[known.type], f"{known.type.title()}s")

    def prompt(self, state: Cities, picks: Picks) -> str:
        if battle := state.battle:
            if battle.is_won is None or any(tap.kind == CARD or tap.key == _DEFEND for tap in picks):
                return f"Which units does {picks[0].owner if picks and picks[0].owner else battle.awaited} show?"
            return "What happens to it?" if picks else f"{battle.awaited} taps the reward"
        if not picks:
            if not state.player:
                return "Tap a square to build, or choose a move"
            if state.phase <= WORKERS and not state.has_worked:
                return "Tap each Worker card played"
            return "Tap a square to build, or go on" if state.workers != 0 and not state.built else "Finish the turn"
        first = picks[0]
        if first.kind == PLACE:
            return "Which building?" if first.key in self.rules.book.squares else "Swap it for which unit?"
        if first.key.startswith(_ATTACK) and first.kind != CARD:
            return "With which units?"
        return "Which card?"

    def others(self, state: Cities, picks: Picks) -> Iterable[Tap]:
        book, player = self.rules.book, self.actor(state)
        if state.battle:
            return map(card, book.of_type[UNIT]) if state.battle.is_won is None else ()
        if not picks:
            labels = [_ENLIST, *(_ATTACK + rival for rival in book.players if rival != player), _END]
            return [button(label, player) for label in labels]
        is_square = picks[0].kind == PLACE and picks[0].key in book.squares
        return map(card, book.of_type[BUILDING]) if is_square else ()

    def attempt(self, state: Cities, picks: Picks) -> Move | None:
        book, first, last = self.rules.book, picks[0], picks[-1]
        names = tuple(tap.key for tap in picks if tap.kind == CARD)
        if battle := state.battle:
            player = battle.awaited
            if names and last.kind == CARD:
                return moves.Reveal(player, names) if player == battle.attacker else moves.Defend(player, names)
            if battle.is_won is None:
                return None
            if last.key in book.squares:
                return moves.Destroy(player, last.key) if last.owner == battle.defender else None
            return moves.Kill(player, last.key) if last.key in book.of_type[UNIT] else None
        if last.kind == PLACE and (first.kind != PLACE or (first.key in book.squares) != (last.key in book.squares)):
            return None
        if last.kind == PLACE and last.key in book.squares and book.of_type[BUILDING]:
            cheapest = min(book.of_type[BUILDING], key=lambda name: book.cards[name].cost)
            return moves.Build(last.owner, cheapest, last.key)
        if last.kind == PLACE:
            return (
                moves.Swap(last.owner, int(last.key) if last.key.isdecimal() else last.key, UNSEEN)
                if last.owner
                else None
            )
        if first.kind == PLACE:
            return moves.Build(first.owner, last.key, first.key)
        if first.key.startswith(_ATTACK):
            return moves.Attack(first.owner, first.key.removeprefix(_ATTACK), (UNSEEN,))
        return {_ENLIST: moves.Enlist(first.owner, UNSEEN), _END: moves.End(first.owner)}.get(first.key)

    def why_not(self, state: Cities, picks: Picks, tap: Tap) -> Illegal | None:
        if tap.kind != PLACE:
            return None
        if battle := state.battle:
            if battle.is_won is None:
                return Illegal("FN-8", f"Both sides are shown first. Pick {battle.awaited}'s units from the list.")
            if battle.is_won:
                return Illegal("FN-9", f"{battle.attacker} won, and picks from {battle.defender}'s city or army.")
            return Illegal("FN-9", f"The attack failed, so {battle.defender} kills one of the units that attacked.")
        if not picks:
            drawing = "Nobody taps a deck: the referee counts each turn's draw by itself."
            return None if tap.owner else Illegal("FN-2", drawing)
        first = picks[0]
        if first.kind == PLACE and first.key in self.rules.book.squares:
            rule, fact = "FN-4", f"A building comes from the hand to {first.key}."
        elif first.key.startswith(_ATTACK):
            rule, fact = "FN-8", "An attack is on a whole army, and a building or a unit is chosen only once it is won."
        else:
            rule, fact = _FROM_THE_HAND.get(first.key, ("FN-5", "A unit is swapped for one from the hand."))
        return Illegal(rule, f"{fact} Pick from the list, or cancel.")

    def facts(self) -> dict[str, list[Fact]]:
        book = self.rules.book
        found = {
            "Turn": [
                Fact("Whose turn", ("turn",), book.players),
                Fact("Phase", ("phase",), PHASES[WORKERS:ATTACK]),
                Fact("Workers", ("workers",)),
                Fact("Built", ("built",)),
                Fact("Enlisted", ("enlisted",)),
            ]
        }
        for player in book.players:
            own = ("players", field_key(player))
            found[f"{player}’s side"] = [
                Fact("Army", (*own, "army"), [UNSEEN, *book.of_type[UNIT]], is_list=True),
                Fact("Gold", (*own, "gold")),
                Fact("On fire", (*own, "fires"), list(book.squares), is_list=True),
                Fact("Normal cards", (*own, "hand", "normal")),
                Fact("Worker cards", (*own, "hand", "worker")),
            ]
        return found

    def facts_at(self, area: Area, cell: Cell) -> list[Fact]:
        path = ("players", field_key(area.owner), "city", cell.key)
        return [Fact("Building", path, self.rules.book.of_type[BUILDING])] if area.layout == "grid" else []


TAPS = FromNothingTaps
