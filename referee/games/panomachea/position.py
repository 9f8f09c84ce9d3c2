"""A Battle that starts part-way through, from a description of the table."""

from collections.abc import Sequence

from referee.cards.fields import Fields
from referee.cards.words import counted, field_key
from referee.cards.yamlfile import as_text
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import SILENCE, MoveError
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.moves import Play
from referee.games.panomachea.play import tracking
from referee.games.panomachea.play.rounds import Rounds
from referee.games.panomachea.state import PanomacheaState
from referee.toolkit.keys import Key
from referee.toolkit.position import Position
from referee.toolkit.rules import StandardRules

MIN_POINTS = -999


def keys(catalog: Catalog, players: Sequence[str]) -> list[Key]:
    fighters = list(catalog.fighters)
    played = [*fighters, UNSEEN, *catalog.tyche_named("ambrosia", "deception")]
    return [
        Key("world", "World", choices=list(catalog.worlds)),
        Key("round"),
        Key("vanguard", "Vanguard", choices=players),
        Key("played", "On the Field", per_player=True, choices=played, is_list=True, joiner=", "),
        Key("bank", "Bank", per_player=True, choices=fighters, is_list=True),
        Key("fighters", "Fighters held", per_player=True),
        Key("tyche", "Tyche held", per_player=True),
        Key("points", per_player=True),
    ]


def read_position(
    position: Position[PanomacheaState], rules: StandardRules[PanomacheaState], rounds: Rounds
) -> PanomacheaState:
    state = rules.deal()
    _read_table(rounds.catalog, position.table, state)
    for seat in state.seats.values():
        # Unless the position says otherwise, each earlier Round has used one Fighter.
        seat.fighters = max(seat.fighters - (state.round - 1), 1)
    position.read_counters(state, rules.counters)
    for player in position.seats:
        _read_seat(rounds.catalog, position, player, state)
    position.check_copies(state, rules.zones)
    position.problems.raise_errors()

    assumed = _assumptions(position.table, state)
    rounds.advance(state, SILENCE)
    for player in rules.turns.playing(state, state.vanguard):
        fields = position.seats[player]
        if "played" in fields:
            try:
                state = _lay_down(rounds.catalog, fields, player, state, rules)
            except MoveError as error:
                fields.error("played", error.message)
    state.assumed, state.moves_since = assumed, ()
    return state


def _read_table(catalog: Catalog, fields: Fields, state: PanomacheaState) -> None:
    by_suit = catalog.world_of.get(field_key(as_text(fields.get("world"))))
    state.world = by_suit or fields.choice("world", catalog.worlds, "")
    state.world_due = ""
    state.round = fields.integer("round", 1, low=1)
    players = list(state.seats)
    state.vanguard = fields.choice("vanguard", players, players[(state.round - 1) % len(players)])


def _read_seat(catalog: Catalog, position: Position[PanomacheaState], player: str, state: PanomacheaState) -> None:
    fields, seat = position.seats[player], state.seats[player]
    if "played" in fields and "fighters" in fields:
        seat.fighters += 1  # The count leaves out the one on the Field, which is about to be played from this hand.
    seat.bonus = fields.integer("points", 0, low=MIN_POINTS)
    if position.states(state, player, "bank"):
        seat.bank = position.cards(fields, "bank", "a Fighter", lambda name: name in catalog.fighters, unseen=False)
    for name in seat.bank:
        tracking.show(state, name)


def _assumptions(fields: Fields, state: PanomacheaState) -> tuple[str, ...]:
    assumed = []
    if not state.world:
        assumed.append("no World boosts anyone")
    if "vanguard" not in fields and "round" not in fields:
        assumed.append(f"{state.vanguard} is Vanguard")
    for player, seat in state.seats.items():
        if not state.knows("fighters", player):
            assumed.append(f"{player} began with {counted(seat.fighters, 'Fighter')}")
        if not state.knows("tyche", player):
            assumed.append(f"{player} began with {counted(seat.tyche, 'Tyche card')}")
    return tuple(assumed)


def _lay_down(
    catalog: Catalog, fields: Fields, player: str, state: PanomacheaState, rules: StandardRules[PanomacheaState]
) -> PanomacheaState:
    """These cards are on the Field already, so they count against neither the hand nor the Bank as it is listed."""
    moves = rules.grammar.read(f"plays {fields.text('played')}")
    move = next((move for move in moves if move.player == player and isinstance(move, Play)), None)
    if move is None:
        raise MoveError('Expected a Fighter, such as "Perseus with Ambrosia".')
    for name in (move.fighter, *move.extras):
        if isinstance(name, str) and name != UNSEEN:
            if not tracking.is_unseen(catalog, state, name):
                raise MoveError(f"{name} is listed more often than it exists (R-2).")
            if name in catalog.tyche and "tyche" in fields:
                state.seats[player].tyche += 1
    return rules.judge(state, move, force=True)
