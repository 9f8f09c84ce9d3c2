"""A Battle that starts part-way through, from a description of the table."""

from typing import TYPE_CHECKING

from referee.cards.fields import Fields
from referee.cards.problems import Problems, quoted, suggest
from referee.cards.words import counted, field_key
from referee.cards.yamlfile import Map, as_text
from referee.core.verdicts import SILENCE, MoveError
from referee.games.panomachea import tracking
from referee.games.panomachea.moves import Play
from referee.games.panomachea.state import Battle, Seat

if TYPE_CHECKING:
    from referee.games.panomachea.rules import PanomacheaRules

_SEAT_KEYS = ("fighters", "tyche", "bank", "points", "played")


def read_position(data: Map, state: Battle, rules: "PanomacheaRules") -> Battle:
    top = Fields(data, Problems())
    top.check_keys(("world", "round", "vanguard", "players"))
    by_suit = rules.catalog.world_of.get(field_key(as_text(top.get("world"))))
    state.world = by_suit or top.choice("world", rules.catalog.worlds, "")
    state.world_due = ""
    state.round = top.integer("round", 1, low=1)
    state.vanguard = top.choice("vanguard", rules.players, rules.players[(state.round - 1) % len(rules.players)])
    assumed = ["no World boosts anyone"] * (not state.world)
    assumed += [f"{state.vanguard} is Vanguard"] * ("vanguard" not in top and "round" not in top)
    listing = top.section("players")
    listing.check_keys([field_key(player) for player in rules.players])
    described = {player: listing.section(field_key(player)) for player in rules.players}
    for player, fields in described.items():
        seat = state.seats[player]
        _read_seat(fields, seat, state, rules)
        assumed += [f"{player} began with {counted(seat.fighters, 'Fighter')}"] * ("fighters" not in fields)
        assumed += [f"{player} began with {counted(seat.tyche, 'Tyche card')}"] * ("tyche" not in fields)
    top.problems.raise_errors()
    rules.course.advance(state, SILENCE)
    for player in rules.course.clockwise[state.vanguard]:
        if "played" in described[player]:
            state = _lay_down(described[player], player, state, rules)
    top.problems.raise_errors()
    state.assumed, state.since = tuple(assumed), ()
    return state


def _read_seat(fields: Fields, seat: Seat, state: Battle, rules: "PanomacheaRules") -> None:
    fields.check_keys(_SEAT_KEYS)
    has_played = "played" in fields
    seat.fighters = fields.integer("fighters", max(seat.fighters - state.round + 1, 1) - has_played) + has_played
    seat.tyche = fields.integer("tyche", seat.tyche)
    seat.bonus = fields.integer("points", 0, low=-999)
    seat.is_bank_listed = "bank" in fields
    for written in map(as_text, fields.items("bank")):
        card = rules.setup.cards.find(written)
        if card is None or card.name not in rules.catalog.fighters:
            fields.error("bank", f"{quoted(written)} is not a Fighter.{suggest(written, rules.catalog.fighters)}")
        elif not tracking.is_unseen(state, card.name, rules.catalog):
            fields.error("bank", f"{card.name} is listed more often than it exists (R-2).")
        else:
            tracking.show(state, card.name)
            seat.bank += (card.name,)


def _lay_down(fields: Fields, player: str, state: Battle, rules: "PanomacheaRules") -> Battle:
    """`played` is on the Field already, so it counts against neither the hand nor the Bank as they are listed."""
    try:
        moves = rules.grammar.read(f"plays {fields.text('played')}")
        move = next((move for move in moves if move.player == player and isinstance(move, Play)), None)
        if move is None:
            raise MoveError('Expected a Fighter, such as "Perseus with Ambrosia".')
        for name in (move.fighter, *move.extras):
            if isinstance(name, str) and name in rules.catalog.copies:
                if not tracking.is_unseen(state, name, rules.catalog):
                    raise MoveError(f"{name} is listed more often than it exists (R-2).")
                state.seats[player].tyche += name in rules.catalog.tyche and "tyche" in fields
        return rules.judge(state, move, force=True)
    except MoveError as error:
        fields.error("played", error.message)
        return state
