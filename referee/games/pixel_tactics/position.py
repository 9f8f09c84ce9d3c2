"""A game that starts part-way through. What the description leaves out is unknown."""

from collections.abc import Sequence

from referee.cards.fields import Fields
from referee.cards.words import name_key
from referee.cards.yamlfile import as_text
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import SILENCE
from referee.games.pixel_tactics.cards import ROW_KEYS
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, SLOT_NAMES, SLOT_OF
from referee.games.pixel_tactics.play.waves import begin_turn, judge_match
from referee.games.pixel_tactics.state import DEEDS, Seat, TacticsState, Unit
from referee.toolkit.counters import Counter
from referee.toolkit.keys import Key
from referee.toolkit.position import Position


def keys(players: Sequence[str]) -> list[Key]:
    return [
        Key("turn", "Whose turn", choices=players),
        Key("wave", "Wave", choices=ROW_KEYS),
        Key("first", "First player", choices=players),
        Key("actions", "Actions left"),
        *(Key(name.lower(), per_player=True) for name in ("leader", *SLOT_NAMES)),
    ]


def read_position(
    catalog: Catalog, counters: Sequence[Counter[TacticsState]], position: Position[TacticsState]
) -> TacticsState:
    table, (one, other) = position.table, position.setup.players
    turn = table.choice("turn", position.seats, table.choice("first", position.seats, one))
    first = table.choice("first", position.seats, turn)
    seats = {one: Seat(one, other), other: Seat(other, one)}
    state = TacticsState(seats=seats, starter=first, first=first, round=2)
    state.wave = ROW_KEYS.index(table.choice("wave", ROW_KEYS, ROW_KEYS[0]))
    position.note_unknown(state, "", "turn", "wave", "first", "actions")
    position.read_counters(state, counters)
    position.read_zones(state, catalog.zones)
    for player, fields in position.seats.items():
        _read_slots(position, fields, seats[player])
    position.check_copies(state, catalog.zones)
    state.game = 1 + max(len(seats[one].used), len(seats[other].used), seats[one].trophies + seats[other].trophies)
    if state.round % 2 == 0:
        state.starter = seats[first].opponent
    begin_turn(catalog, state, turn, SILENCE)
    actions = table.integer("actions", state.actions, low=1, high=99)
    state.wave_is_fresh = turn == first and actions == state.actions and state.knows("turn")
    state.actions = actions
    judge_match(catalog, state, SILENCE)
    return state


def _read_slots(position: Position[TacticsState], fields: Fields, seat: Seat) -> None:
    if "leader" in fields and "f2" in fields:
        fields.error("leader", "The leader stands on F2, and both are given. Keep one of the two.")
    seat.put(LEADER, Unit(UNSEEN))
    for key, slot in [*((name.lower(), slot) for name, slot in SLOT_OF.items()), ("leader", LEADER)]:
        if key in fields:
            unit = _read_unit(position, fields, key)
            if slot == LEADER and unit.is_corpse:
                fields.error(key, "A leader is never a corpse: its death ends the game. Give its damage.")
            else:
                seat.put(slot, unit)


def _read_unit(position: Position[TacticsState], fields: Fields, key: str) -> Unit:
    value = fields.get(key)
    if not isinstance(value, dict):
        if name_key(as_text(value)) == "corpse" and not position.setup.cards.find("corpse"):
            return Unit(UNSEEN, is_corpse=True)
        return Unit(position.card(value, fields.place(key)) or UNSEEN)
    unit = fields.section(key)
    unit.check_keys(("card", "damage", "deed", "corpse"))
    name = position.card(unit.get("card") or UNSEEN, unit.place("card")) or UNSEEN
    living = Unit(name, unit.integer("damage", 0), unit.choice("deed", DEEDS, ""))
    return Unit(name, is_corpse=True) if unit.flag("corpse") else living
