"""A move starts on the board: a unit and then a hex, or an empty hex and then a card. Effects start at a button."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from referee.cards.words import counted, field_key
from referee.core.notation.moves import UNSEEN, Move
from referee.core.taps import CARD, PLACE, Face, Fact, Picks, Route, Tap, Taps, button, card, place
from referee.core.verdicts import Illegal
from referee.core.view import Area, Cell
from referee.games.tsf import moves
from referee.games.tsf.rules import TsfRules
from referee.games.tsf.state import SETUP, TsfState
from referee.games.tsf.vocabulary import STATUSES

_SET, _ACTIVATE, _RESPOND, _REDRAW, _STRIKE = "Set…", "Activate…", "Respond…", "Redraw…", "Strike back"
_CAPTURE, _ABILITY = button("Capture"), button("Use ability")
_TONES = {"leader": "yellow", "unit": "green", "effect": "purple"}
_UNITS = "units"
_NOT_ON_THE_TABLE = {
    _REDRAW: ("TSF-8", "A redraw takes cards from the hand. Pick how many."),
    _SET: ("TSF-18", "An effect is set from the hand, and takes no target until it is activated. Pick what was paid."),
    _ACTIVATE: ("TSF-18", "An effect is named as it is turned up. Pick its card, and then any target."),
    _RESPOND: ("TSF-19", "A response is a Fast effect or an ability. Pick it, and then any target."),
}


def _target(at: str) -> list[Tap]:
    return [place(at)] if at else []


def _is_deployment(picks: Picks) -> bool:
    return [tap.kind for tap in picks] == [PLACE, CARD]


def _answerable(facts: list[Fact]) -> list[Fact]:
    """A card set may have no card of some kind, and a fact with no choices would ask for a number."""
    return [fact for fact in facts if fact.choices or not fact.is_list]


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

    def arranged(self, picks: Picks, cards: list[Tap]) -> list[Tap]:
        return sorted(cards, key=lambda tap: tap.key.casefold())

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
            return "Who deploys it?" if _is_deployment(picks) else "Tap the target"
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
            return moves.SetEffect(first.owner, last.key, book.cards[last.key].cost, book.cards[last.key].is_side)
        if first.key == _ACTIVATE and names:
            return moves.Activate(first.owner, names[0], target)
        if first.key == _RESPOND and (sources := names or hexes):
            return moves.Respond(first.owner, sources[0], target if len(picks) > 2 else "")
        for move in self.rules.legal_moves(state) if target else ():
            if isinstance(move, moves.Use) and first in self.route(state, move):
                return replace(move, target=target)
        return None

    def _attempt_from(self, state: TsfState, picks: Picks) -> Move | None:
        book, at, last = self.rules.book, picks[0].key, picks[-1]
        if _is_deployment(picks[:-1]):
            return None
        if at not in state.units:
            name, where = (last.key, at) if last.kind == CARD else (self._spare(state), last.key)
            return moves.Deploy(self.actor(state), name, where, book.cards[name].is_side) if name else None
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

    def _spare(self, state: TsfState) -> str:
        """The cheapest unit that the player may well hold, so that a refusal is about something else."""
        book = self.rules.book
        seat = book.seats[self.actor(state)]

        def unlikeliness(name: str) -> tuple[bool, bool, int]:
            is_used_up = state.sides[seat].shown.get(name, 0) >= book.copies(seat, name)
            return book.cards[name].is_side, is_used_up, book.cards[name].cost

        return min(self._named("unit"), key=unlikeliness, default="")

    def why_not(self, state: TsfState, picks: Picks, tap: Tap) -> Illegal | None:
        if tap.kind != PLACE:
            return None
        if len(picks) == 1 and picks[0].key in _NOT_ON_THE_TABLE:
            return Illegal(*_NOT_ON_THE_TABLE[picks[0].key])
        if state.phase == SETUP:
            return Illegal("TSF-8", "Leaders are placed first. Pick both cards, then a hex for each by one red field.")
        if _is_deployment(picks):
            return Illegal("TSF-11", f"A unit is deployed to one hex. Pick who deploys {picks[1].key}, or cancel.")
        if tap.key in self.rules.book.board.hexes:
            return None
        if len(picks) > 1 or (picks and picks[0].kind != PLACE):
            return Illegal("TSF-20", "That card is not on the board, and a target has to be a unit that is.")
        if picks and picks[0].key not in state.units:
            return Illegal("TSF-11", f"A unit is deployed to {picks[0].key} by its name. Pick it from the list.")
        if picks:
            return Illegal("TSF-15", "That card is not on the board. A unit attacks an enemy unit, or moves to a hex.")
        return self._off_the_board(state, tap)

    def _off_the_board(self, state: TsfState, tap: Tap) -> Illegal:
        book = self.rules.book
        side = state.sides[book.seats[tap.owner]]
        if tap.key in side.permanents:
            return Illegal("TSF-20", f"{tap.key} works by itself. An ability of it that can be used now has a button.")
        if tap.key in side.fetched:
            start = f"Tap {_SET}" if book.cards[tap.key].is_effect else "Tap a hex"
            return Illegal("TSF-23", f"{tap.key} is played at its cost, in {tap.owner}'s Main Phase. {start} first.")
        if tap.key == UNSEEN:
            return Illegal("TSF-18", f"A face-down effect is named as it is turned up, under {_ACTIVATE} or {_RESPOND}")
        return Illegal("R-2", f"{tap.owner}'s Graveyard is out of play, and no card is played from it.")

    def facts(self) -> dict[str, list[Fact]]:
        book = self.rules.book
        permanents = [name for name, known in book.cards.items() if known.subtype == "permanent" and not known.attach]
        fetchable = [name for name, known in book.cards.items() if known.is_side]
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
                Fact("Token", (*own, "token"), ("yes", "no")),
                Fact("Fetched", (*own, "fetched"), fetchable, is_list=True),
            ]
        return {heading: _answerable(facts) for heading, facts in found.items()}

    def facts_at(self, area: Area, cell: Cell) -> list[Fact]:
        if area.layout != "hex":
            return []
        unit = (_UNITS, cell.key)
        attachments = [name for name, known in self.rules.book.cards.items() if known.attach]
        facts = [
            Fact("Unit", (*unit, "card"), self._named("leader", "unit")),
            Fact("Owner", (*unit, "owner"), self.rules.players),
            Fact("Damage", (*unit, "damage")),
            *(Fact(flag.title(), (*unit, flag), ("yes", "no")) for flag in ("moved", "acted", "new", "struck")),
            Fact("Status", (*unit, "status"), list(STATUSES), is_list=True),
            Fact("Attached", (*unit, "attached"), attachments, is_list=True),
        ]
        return _answerable(facts)

    def position(self, stated: dict[str, Any]) -> dict[str, Any]:
        """A position lists each unit under its owner, who is the first player unless stated."""
        for at, unit in stated.pop(_UNITS, {}).items():
            owner = field_key(unit.pop("owner", self.rules.players[0]))
            stated.setdefault("players", {}).setdefault(owner, {}).setdefault(_UNITS, {})[at] = unit
        return stated


TAPS = TsfTaps
