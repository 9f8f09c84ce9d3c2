"""A move starts on the board: a unit and then a hex, or an empty hex and then a card. Effects start at a button."""

from collections.abc import Iterable
from typing import Any

from referee.cards.words import counted, field_key
from referee.core.moves import UNSEEN, Move
from referee.core.taps import CARD, PLACE, Face, Fact, Picks, Route, Tap, Taps, button, card, place
from referee.core.view import Area, Cell
from referee.games.tsf import moves
from referee.games.tsf.rules import TsfRules
from referee.games.tsf.state import SETUP, TsfState
from referee.games.tsf.vocabulary import STATUSES

_SET, _ACTIVATE, _RESPOND, _REDRAW, _STRIKE = "Set…", "Activate…", "Respond…", "Redraw…", "Strike back"
_CAPTURE, _ABILITY = button("Capture"), button("Use ability")
_TONES = {"leader": "yellow", "unit": "green", "effect": "purple"}
_UNITS = "units"


def _target(at: str) -> list[Tap]:
    return [place(at)] if at else []


class TsfTaps(Taps[TsfRules]):
    turn_rule = "TSF-9"

    def route(self, state: TsfState, move: Move) -> Route:
        player, hexes = move.player, self.rules.book.board.hexes
        match move:
            case moves.Deploy(card=name, at=at):
                return place(at), card(name)
            case moves.Walk(at=at, to=target) | moves.Attack(at=at, target=target):
                return place(at), place(target)
            case moves.Capture(at=at):
                return place(at), _CAPTURE
            case moves.Lead(leaders=leaders):
                ordered = sorted(leaders)
                return [card(name) for name, _ in ordered], *(place(at) for _, at in ordered)
            case moves.Redraw(count=count):
                return button(_REDRAW, player), button(str(count))
            case moves.SetEffect(card=name, paid=paid):
                return button(_SET, player), button(f"Paid {paid}") if name == UNSEEN else card(name)
            case moves.Activate(card=name, target=target):
                return button(_ACTIVATE, player), card(name), _target(target)
            case moves.Use(source=source, target=target, ability=number):
                label = f"Use {'ability' if source in hexes else source}{f' {number}' if number else ''}"
                first = [place(source)] if source in hexes else []
                return first, button(label, "" if first else player), _target(target)
            case moves.Respond(source=source, target=target, ability=number):
                which = [button(f"Ability {number}")] if number else []
                return (
                    button(_RESPOND, player),
                    place(source) if source in hexes else card(source),
                    which,
                    _target(target),
                )
            case moves.Strike():
                return (button(_STRIKE, player),)
            case moves.SpendToken():
                return (button("Spend token", player),)
            case moves.End():
                return (button("End turn", player),)
        return super().route(state, move)

    def face(self, state: TsfState, tap: Tap) -> Face:
        known = self.rules.book.cards.get(tap.key)
        if tap.kind != CARD or known is None:
            return super().face(state, tap)
        figures = [f"cost {known.cost}"] * (not known.is_leader) + [f"{known.attack}/{known.health}"] * (
            not known.is_effect
        )
        return Face(tap.key, " · ".join(figures), _TONES[known.type])

    def prompt(self, state: TsfState, picks: Picks) -> str:
        if picks and picks[0].key == _REDRAW:
            return "How many cards are redrawn?"
        if state.phase == SETUP:
            leaders, placed = sorted(tap.key for tap in picks if tap.kind == CARD), len(picks) - 2
            return (
                f"Where does {leaders[placed]} stand?" if placed >= 0 else f"Which two leaders has {self.actor(state)}?"
            )
        if not picks:
            pool = "" if state.unknown else f" ({counted(state.sides[state.seat].resources, 'resource')})"
            return f"Tap a unit, or a hex to deploy{pool}"
        if len(picks) > 1:
            return "Tap the target"
        if picks[0].kind == PLACE:
            return "Tap a hex to move to, or an enemy" if picks[0].key in state.units else "Which unit is deployed?"
        return {_SET: "What was paid for it?", _ACTIVATE: "Which effect?", _RESPOND: "With what?"}.get(
            picks[0].key, "Tap the target"
        )

    def _named(self, *types: str) -> list[str]:
        return [name for name, known in self.rules.book.cards.items() if known.type in types]

    def others(self, state: TsfState, picks: Picks) -> Iterable[Tap]:
        if state.phase == SETUP or len(picks) != 1:
            return ()
        if picks[0].kind == PLACE:
            return [_CAPTURE, _ABILITY] if picks[0].key in state.units else map(card, self._named("unit"))
        return map(card, self._named("effect")) if picks[0].key in (_SET, _ACTIVATE, _RESPOND) else ()

    def attempt(self, state: TsfState, picks: Picks) -> Move | None:
        book, first, last = self.rules.book, picks[0], picks[-1]
        names, hexes = [tap.key for tap in picks if tap.kind == CARD], [tap.key for tap in picks if tap.kind == PLACE]
        if any(at not in book.board.hexes for at in hexes):
            return None
        target = hexes[-1] if hexes and len(picks) > 1 else ""
        if state.phase == SETUP:
            spare = [at for at in book.board.neighbours[hexes[0]] if at not in state.units] if hexes else []
            places = [*hexes, *spare][:2]
            return (
                moves.Lead(self.actor(state), tuple(zip(sorted(names), places, strict=True)))
                if len(names) == len(places) == 2
                else None
            )
        if first.kind == PLACE:
            return self._attempt_from(state, picks)
        if first.key == _SET and last.kind == CARD:
            return moves.SetEffect(first.owner, last.key, book.cards[last.key].cost)
        if first.key == _ACTIVATE and names:
            return moves.Activate(first.owner, names[0], target)
        if first.key == _RESPOND and (sources := names or hexes):
            return moves.Respond(first.owner, sources[0], target if len(picks) > 2 else "")
        return None

    def _attempt_from(self, state: TsfState, picks: Picks) -> Move | None:
        book, at, last = self.rules.book, picks[0].key, picks[-1]
        if at not in state.units:
            cheapest = min(
                self._named("unit"), key=lambda name: (book.cards[name].is_side, book.cards[name].cost), default=""
            )
            name, where = (last.key, at) if last.kind == CARD else (cheapest, last.key)
            return moves.Deploy(self.actor(state), name, where) if name else None
        seat = state.units[at].seat
        player = book.players[seat]
        if last == _CAPTURE:
            return moves.Capture(player, at)
        if len(picks) == 1:
            beside = book.board.neighbours[at]
            return moves.Walk(player, at, min(beside, key=state.units.__contains__, default=at))
        if picks[1].kind != PLACE:
            number = picks[1].key.rpartition(" ")[2]
            return moves.Use(
                player, at, last.key if last.kind == PLACE else "", int(number) if number.isdecimal() else None
            )
        is_enemy = last.key in state.units and state.units[last.key].seat != seat
        return (moves.Attack if is_enemy else moves.Walk)(player, at, last.key)

    def facts(self) -> dict[str, list[Fact]]:
        book = self.rules.book
        permanents = [name for name, known in book.cards.items() if known.subtype == "permanent"]
        phases = ("main1", "action", "main2")
        found = {"Turn": [Fact("Whose turn", ("turn",), book.players), Fact("Phase", ("phase",), phases)]}
        for player in book.players:
            own = ("players", field_key(player))
            found[f"{player}’s side"] = [
                Fact("Resources", (*own, "resources")),
                Fact("Fields", (*own, "fields"), sorted(book.pays), is_list=True),
                Fact("Face down", (*own, "set"), [UNSEEN, *self._named("effect")], is_list=True),
                Fact("In play", (*own, "effects"), permanents, is_list=True),
                Fact("Hand", (*own, "hand")),
            ]
        return found

    def facts_at(self, area: Area, cell: Cell) -> list[Fact]:
        if area.layout != "hex":
            return []
        unit = (_UNITS, cell.key)
        return [
            Fact("Unit", (*unit, "card"), self._named("leader", "unit")),
            Fact("Owner", (*unit, "owner"), self.rules.players),
            Fact("Damage", (*unit, "damage")),
            *(Fact(flag.title(), (*unit, flag), ("yes", "no")) for flag in ("moved", "acted", "new")),
            Fact("Status", (*unit, "status"), list(STATUSES), is_list=True),
        ]

    def position(self, stated: dict[str, Any]) -> dict[str, Any]:
        """A position lists each unit under its owner, who is the first player unless stated."""
        for at, unit in stated.pop(_UNITS, {}).items():
            owner = field_key(unit.pop("owner", self.rules.players[0]))
            stated.setdefault("players", {}).setdefault(owner, {}).setdefault(_UNITS, {})[at] = unit
        return stated


TAPS = TsfTaps
