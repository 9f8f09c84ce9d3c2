"""The numbers that `adjust` changes (R-3): enough to apply any card by hand."""

from functools import partial

from referee.core.verdicts import Illegal, Notes
from referee.games.pixel_tactics.catalog import Catalog
from referee.games.pixel_tactics.grid import LEADER, ROWS, SLOT_OF
from referee.games.pixel_tactics.play.effects import scene_for
from referee.games.pixel_tactics.play.waves import begin_turn, end_turn
from referee.games.pixel_tactics.state import TacticsState, Unit
from referee.games.pixel_tactics.zones import HAND
from referee.toolkit.counters import Counter
from referee.toolkit.state import Location


def counters(catalog: Catalog) -> list[Counter[TacticsState]]:
    def figure(name: str, low: int = 0) -> Counter[TacticsState]:
        read, effect = partial(_figure, catalog, name), partial(_set_figure, catalog, name)
        return Counter(name, "place", low=low, read=read, effect=effect)

    return [
        Counter("trophies"),
        Counter("hand", write=HAND.resize, key=None),
        Counter("deck", key=None),
        Counter("actions", read=_actions, effect=partial(_set_actions, catalog), key=None),
        Counter("round", "table", low=1, effect=_set_round),
        Counter(
            "wave", "table", low=1, high=len(ROWS), read=lambda state, _: state.wave + 1, effect=_set_wave, key=None
        ),
        Counter(
            "first",
            is_flag=True,
            read=lambda state, at: at.owner == state.first,
            effect=partial(_set_first, catalog),
            key=None,
        ),
        figure("damage"),
        figure("attack"),
        figure("health", low=1),
        Counter("corpse", "place", is_flag=True, read=lambda state, at: _unit(state, at).is_corpse, effect=_set_corpse),
        Counter(
            "acted", "place", is_flag=True, read=lambda state, at: bool(_living(state, at).deed), effect=_set_acted
        ),
    ]


def _actions(state: TacticsState, at: Location) -> int:
    return state.actions if at.owner == state.turn else 0


def _set_actions(catalog: Catalog, state: TacticsState, at: Location, actions: int, notes: Notes) -> None:
    if state.needs_leaders:
        raise Illegal("R-3", "No game is under way, so nobody has actions.")
    if not actions and at.owner != state.turn:
        raise Illegal("R-3", f"It is not {at.owner}'s turn, so there are no actions to take away.")
    state.learn("actions")
    state.learn("turn")
    state.turn, state.actions, state.wave_is_fresh = at.owner, actions, False
    state.tasks, state.is_closing = (), False
    notes.append(f"It is {at.owner}'s turn. Actions left: {actions}.")
    if not actions:
        end_turn(catalog, state, notes)


def _set_round(state: TacticsState, at: Location, number: int, notes: Notes) -> None:
    state.learn("round")
    state.round = number
    notes.append(f"It is round {number}.")


def _set_wave(state: TacticsState, at: Location, number: int, notes: Notes) -> None:
    state.learn("wave")
    state.wave = number - 1
    notes.append(f"It is the {ROWS[state.wave]} wave.")


def _set_first(catalog: Catalog, state: TacticsState, at: Location, is_first: int, notes: Notes) -> None:
    state.learn("first")
    state.first = at.owner if is_first else state.seats[at.owner].opponent
    notes.append(f"{state.first} goes first in this round.")
    if catalog.revision > 1 and state.wave_is_fresh and state.turn != state.first and not state.needs_leaders:
        begin_turn(catalog, state, state.first, notes)
    if catalog.revision > 1 and state.awaits_toss:
        state.starter = state.first


def _unit(state: TacticsState, at: Location) -> Unit:
    return state.seats[at.owner].unit(SLOT_OF[at.name])


def _living(state: TacticsState, at: Location) -> Unit:
    if (unit := _unit(state, at)).is_corpse:
        raise Illegal("R-3", f'That is a corpse. Revive it first: "adjust {at.owner} {at.name} corpse =0".')
    return unit


def _figure(catalog: Catalog, name: str, state: TacticsState, at: Location) -> int:
    unit, where = _living(state, at), (*state.facing(at.owner), SLOT_OF[at.name])
    return {"damage": unit.damage, "attack": catalog.attack(*where), "health": catalog.health(*where)}[name]


def _set_figure(catalog: Catalog, name: str, state: TacticsState, at: Location, value: int, notes: Notes) -> None:
    (seat, enemy), slot, unit = state.facing(at.owner), SLOT_OF[at.name], _unit(state, at)
    formation = catalog.formation(seat, enemy)
    if name == "attack":
        seat.put(slot, unit._replace(attack=value - formation.attack[slot]))
    elif name == "health":
        seat.put(slot, unit._replace(health=value - formation.health[slot]))
    else:
        seat.put(slot, unit._replace(damage=value))
    condition = scene_for(catalog, state, at.owner, notes).condition((seat, slot))
    notes.append(f"{seat.label(slot)} has {catalog.attack(seat, enemy, slot)} attack, and {condition}")


def _set_corpse(state: TacticsState, at: Location, is_corpse: int, notes: Notes) -> None:
    seat, slot, unit = state.seats[at.owner], SLOT_OF[at.name], _unit(state, at)
    if slot == LEADER:
        raise Illegal("R-3", "A leader leaves no corpse. Adjust its damage, or the trophies.")
    if bool(is_corpse) != unit.is_corpse:
        seat.put(slot, Unit(unit.name, is_corpse=bool(is_corpse)))
    notes.append(f"{seat.label(slot)} is {'a corpse' if is_corpse else 'alive'}.")


def _set_acted(state: TacticsState, at: Location, has_acted: int, notes: Notes) -> None:
    seat, slot = state.seats[at.owner], SLOT_OF[at.name]
    seat.put(slot, _unit(state, at)._replace(deed="attacked" if has_acted else ""))
    notes.append(f"{seat.label(slot)} {'has acted' if has_acted else 'may act'} in this wave.")
