"""A move starts on the board: a unit and then a hex, or an empty hex and then a card. Effects start at a button."""

from collections.abc import Iterable
from typing import Any

from referee.cards.words import counted, field_key
from referee.core.notation.moves import UNSEEN, Move
from referee.core.taps import CARD, PLACE, Face, Fact, Picks, Route, Tap, button, card, place
from referee.core.verdicts import Illegal
from referee.core.view import Area, Cell
from referee.games.tsf import moves
from referee.games.tsf.abilities import STATUSES
from referee.games.tsf.cards import LEADERS
from referee.games.tsf.rules import TsfRules
from referee.games.tsf.state import SETUP, TsfState
from referee.toolkit.defaults.taps import StandardTaps

_SET, _ACTIVATE, _RESPOND, _REDRAW, _END = "Set…", "Activate…", "Respond…", "Redraw…", "End turn"
_CAPTURE, _ABILITY = button("Capture"), button("Use ability")
_TONES = {"leader": "yellow", "unit": "green", "effect": "purple"}
_UNITS = "units"
_PROMPTS = {_SET: "What was paid for it?", _ACTIVATE: "Which effect?", _RESPOND: "With what?"}
_INSTEAD_OF_A_PLACE = {
    _REDRAW: ("TSF-8", "Pick how many cards are redrawn."),
    _SET: ("TSF-18", "Pick what was paid. Any target is tapped later, when the effect is activated."),
    _ACTIVATE: ("TSF-18", "Pick the effect's card first, and then any target."),
    _RESPOND: ("TSF-19", "Pick the effect or the ability first, and then any target."),
}


def _target(at: str) -> list[Tap]:
    return [place(at)] if at else []


def _is_deployment(picks: Picks) -> bool:
    return [tap.kind for tap in picks] == [PLACE, CARD]


class TsfTaps(StandardTaps[TsfRules]):
    def route(self, state: TsfState, move: Move) -> Route:
        player, hexes = move.player, self.rules.catalog.board.hexes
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
                suffix = f" {number}" if number else ""
                if source in hexes:
                    return place(source), button(_ABILITY.key + suffix), _target(target)
                return button(f"Use {source}{suffix}", player), _target(target)
            case moves.Respond(source=source, target=target, ability=number):
                which = [button(f"Ability {number}")] if number else []
                return (
                    button(_RESPOND, player),
                    place(source) if source in hexes else card(source),
                    which,
                    _target(target),
                )
            case moves.Decline(card=name):
                return (button(f"Decline {name}’s Reaction", player),)
            case moves.React(card=name):
                return (button(f"Pay for {name}’s Reaction", player),)
            case moves.Strike():
                return (button("Strike back", player),)
            case moves.SpendToken():
                return (button("Spend token", player),)
            case moves.End():
                return (button(_END, player),)
        return super().route(state, move)

    def face(self, state: TsfState, tap: Tap) -> Face:
        known = self.rules.catalog.cards.get(tap.key)
        if tap.kind != CARD or known is None:
            return super().face(state, tap)
        figures = [] if known.is_leader else [f"cost {known.cost}"]
        if not known.is_effect:
            figures.append(f"{known.attack}/{known.health}")
        return Face(tap.key, " · ".join(figures), _TONES[known.type])

    def arranged(self, picks: Picks, cards: list[Tap]) -> list[Tap]:
        return sorted(cards, key=lambda tap: tap.key.casefold())

    def prompt(self, state: TsfState, picks: Picks) -> str:
        if picks and picks[0].key == _REDRAW:
            return "How many cards are redrawn?"
        if state.phase == SETUP:
            if len(picks) < LEADERS:
                return f"Which two leaders has {self.actor(state)}?"
            leaders = sorted(tap.key for tap in picks if tap.kind == CARD)
            return f"Where does {leaders[len(picks) - LEADERS]} stand?"
        if not picks:
            is_known = state.knows("turn") and state.knows("resources", state.turn)
            pool = f" ({counted(state.seats[state.turn].resources, 'resource')})" if is_known else ""
            return f"Tap a unit, or a hex to deploy{pool}"
        if len(picks) > 1:
            return "Who deploys it?" if _is_deployment(picks) else "Tap the target"
        if picks[0].kind == PLACE:
            return "Tap a hex to move to, or an enemy" if picks[0].key in state.units else "Which unit is deployed?"
        return _PROMPTS.get(picks[0].key, "Tap the target")

    def _named(self, *types: str) -> list[str]:
        return [name for name, known in self.rules.catalog.cards.items() if known.type in types]

    def others(self, state: TsfState, picks: Picks) -> Iterable[Tap]:
        if state.phase == SETUP or len(picks) > 1:
            return ()
        if not picks:
            return [button(label, self.actor(state)) for label in (_SET, _ACTIVATE, _END)]
        if picks[0].kind == PLACE:
            return [_CAPTURE, _ABILITY] if picks[0].key in state.units else map(card, self._named("unit"))
        return map(card, self._named("effect")) if picks[0].key in (_SET, _ACTIVATE, _RESPOND) else ()

    def attempt(self, state: TsfState, picks: Picks) -> Move | None:
        catalog, first, last = self.rules.catalog, picks[0], picks[-1]
        names, hexes = [tap.key for tap in picks if tap.kind == CARD], [tap.key for tap in picks if tap.kind == PLACE]
        if any(at not in catalog.board.hexes for at in hexes):
            return None
        target = hexes[-1] if hexes and len(picks) > 1 else ""
        if state.phase == SETUP:
            return self._attempt_lead(state, names, hexes)
        if first.kind == PLACE:
            return self._attempt_from(state, picks)
        if len(picks) == 1:
            return {_SET: moves.SetEffect(first.owner, UNSEEN, 0), _END: moves.End(first.owner)}.get(first.key)
        if first.key == _SET and last.kind == CARD:
            return moves.SetEffect(first.owner, last.key, catalog.cards[last.key].cost, catalog.cards[last.key].is_side)
        if first.key == _ACTIVATE and names:
            return moves.Activate(first.owner, names[0], target)
        if first.key == _RESPOND and (sources := names or hexes):
            return moves.Respond(first.owner, sources[0], target if len(picks) > 2 else "")
        return self._attempt_use(state, picks[:1], target) if target else None

    def _attempt_lead(self, state: TsfState, names: list[str], hexes: list[str]) -> Move | None:
        """With only one hex tapped, the other leader is taken to stand beside it."""
        if len(names) != LEADERS or not hexes:
            return None
        beside = [at for at in self.rules.catalog.board.neighbours[hexes[0]] if at not in state.units]
        places = [*hexes, *beside][:LEADERS]
        if len(places) < LEADERS:
            return None
        return moves.Lead(self.actor(state), tuple(zip(sorted(names), places, strict=True)))

    def _attempt_use(self, state: TsfState, picks: Picks, target: str) -> Move | None:
        """The ability that `picks` lead to, aimed at `target`."""
        for move in self.rules.legal_moves(state):
            if isinstance(move, moves.Use) and self.route(state, move)[: len(picks)] == picks:
                return moves.Use(move.player, move.source, target, move.ability)
        return None

    def _attempt_from(self, state: TsfState, picks: Picks) -> Move | None:
        catalog, at, last = self.rules.catalog, picks[0].key, picks[-1]
        if _is_deployment(picks[:-1]):
            return None
        if at not in state.units:
            name, where = (last.key, at) if last.kind == CARD else (self._likely_unit(state), last.key)
            return moves.Deploy(self.actor(state), name, where, catalog.cards[name].is_side) if name else None
        player = state.units[at].owner
        if last == _CAPTURE:
            return moves.Capture(player, at)
        if len(picks) == 1:
            beside = catalog.board.neighbours[at]
            return moves.Walk(player, at, min(beside, key=state.units.__contains__, default=at))
        if picks[1].kind != PLACE:
            target = last.key if last.kind == PLACE else ""
            return (
                moves.Use(player, at, target) if picks[1] == _ABILITY else self._attempt_use(state, picks[:2], target)
            )
        is_enemy = last.key in state.units and state.units[last.key].owner != player
        return (moves.Attack if is_enemy else moves.Walk)(player, at, last.key)

    def _likely_unit(self, state: TsfState) -> str:
        """The cheapest unit that the player may well hold, so that a refusal is about something else."""
        catalog = self.rules.catalog
        player = self.actor(state)

        def unlikeliness(name: str) -> tuple[bool, bool, int]:
            is_used_up = state.seats[player].shown.get(name, 0) >= catalog.copies(player, name)
            return catalog.cards[name].is_side, is_used_up, catalog.cards[name].cost

        return min(self._named("unit"), key=unlikeliness, default="")

    def why_not(self, state: TsfState, picks: Picks, tap: Tap) -> Illegal | None:
        if tap.kind != PLACE:
            is_idle = not picks and tap.key == _ACTIVATE
            return Illegal("TSF-18", f"{tap.owner} has no face-down effect to activate now.") if is_idle else None
        if len(picks) == 1 and picks[0].key in _INSTEAD_OF_A_PLACE:
            return Illegal(*_INSTEAD_OF_A_PLACE[picks[0].key])
        if state.phase == SETUP:
            return Illegal("TSF-8", "Pick both leaders' cards, and then a hex for each.")
        if _is_deployment(picks):
            return Illegal("TSF-11", f"The hex has been picked. Pick who deploys {picks[1].key}, or cancel.")
        if tap.key in self.rules.catalog.board.hexes:
            return None
        if len(picks) > 1 or (picks and picks[0].kind != PLACE):
            return Illegal("TSF-20", "That card is not on the board. Tap the target's hex.")
        if picks and picks[0].key not in state.units:
            return Illegal("TSF-11", f"Pick the unit for {picks[0].key} from the list.")
        if picks:
            return Illegal("TSF-15", "That card is not on the board. Tap an enemy unit, or a hex to move to.")
        return self._off_the_board(state, tap)

    def _off_the_board(self, state: TsfState, tap: Tap) -> Illegal:
        catalog = self.rules.catalog
        seat = state.seats[tap.owner]
        if tap.key in seat.permanents:
            return Illegal("TSF-20", f"An ability of {tap.key} has a button whenever it can be used.")
        if tap.key in seat.fetched:
            start = f"Tap {_SET}" if catalog.cards[tap.key].is_effect else "Tap a hex"
            return Illegal("TSF-23", f"{start} first, and then pick {tap.key}.")
        if tap.key == UNSEEN:
            return Illegal("TSF-18", f"To turn up a face-down effect, tap {_ACTIVATE} or {_RESPOND}")
        return Illegal("R-2", f"No move starts at {tap.owner}'s Graveyard.")

    def facts_at(self, area: Area, cell: Cell) -> list[Fact]:
        if area.layout != "hex":
            return []
        unit = (_UNITS, cell.key)
        attachments = [name for name, known in self.rules.catalog.cards.items() if known.attach]
        facts = [
            Fact("Unit", (*unit, "card"), self._named("leader", "unit")),
            Fact("Owner", (*unit, "owner"), self.rules.players, is_asked_first=True),
            Fact("Damage", (*unit, "damage")),
            *(Fact(flag.title(), (*unit, flag), ("yes", "no")) for flag in ("moved", "acted", "new", "struck")),
            Fact("Status", (*unit, "status"), list(STATUSES), is_list=True),
            Fact("Attached", (*unit, "attached"), attachments, is_list=True),
        ]
        # A set may have nothing to attach.
        return [fact for fact in facts if fact.choices or not fact.is_list]

    def position(self, stated: dict[str, Any]) -> dict[str, Any]:
        """A position lists each unit under its owner, who is the first player unless stated."""
        for at, unit in stated.pop(_UNITS, {}).items():
            owner = field_key(unit.pop("owner", self.rules.players[0]))
            if unit:
                stated.setdefault("players", {}).setdefault(owner, {}).setdefault(_UNITS, {})[at] = unit
        return stated


TAPS = TsfTaps
