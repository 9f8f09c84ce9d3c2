"""The numbers that `adjust` changes (R-3): enough to apply any card by hand."""

from functools import partial

from referee.core.verdicts import Illegal, Notes
from referee.games.tsf.abilities import STATUSES
from referee.games.tsf.cards import STATS
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.state import TsfState
from referee.toolkit.counters import Counter
from referee.toolkit.state import Location, without


def counters(catalog: Catalog) -> list[Counter[TsfState]]:
    def field(name: str, stored_as: str, is_flag: bool = False) -> Counter[TsfState]:
        read, write = partial(_field, stored_as), partial(_set_field, stored_as, bool if is_flag else int)
        return Counter(name, "place", is_flag=is_flag, read=read, write=write)

    def stat(name: str) -> Counter[TsfState]:
        return Counter(name, "place", read=partial(_stat, catalog, name), write=partial(_set_stat, catalog, name))

    def status(name: str) -> Counter[TsfState]:
        return Counter(name, "place", is_flag=True, read=partial(_status, name), write=partial(_set_status, name))

    return [
        Counter("resources"),
        *(Counter(name, key=None) for name in ("hand", "deck", "token")),
        Counter("fallen", label="fallen leaders", key=None),
        field("damage", "damage"),
        *map(stat, STATS),
        field("moves", "moves"),
        field("actions", "actions"),
        field("new", "is_new", is_flag=True),
        field("struck", "has_struck", is_flag=True),
        *map(status, STATUSES),
        Counter("control", "place", is_flag=True, read=_controls, effect=_set_control),
    ]


def _field(name: str, state: TsfState, at: Location) -> int:
    return int(getattr(state.units[at.name], name))


def _set_field(name: str, kind: type[int], state: TsfState, at: Location, value: int) -> None:
    state.units[at.name] = state.units[at.name].but(**{name: kind(value)})


def _stat(catalog: Catalog, name: str, state: TsfState, at: Location) -> int:
    return catalog.stat(state, at.name, name)


def _set_stat(catalog: Catalog, name: str, state: TsfState, at: Location, value: int) -> None:
    """What is stored is the difference, so that bonuses still come and go."""
    unit = state.units[at.name]
    bonus = sum(amount for amount, _ in catalog.bonuses(state, at.name, name))
    added = dict(unit.adjusted)
    added[name] = added.get(name, 0) + value - getattr(catalog.cards[unit.card], name) - bonus
    state.units[at.name] = unit.but(adjusted=tuple(added.items()))


def _status(name: str, state: TsfState, at: Location) -> int:
    return int(name in state.units[at.name].statuses)


def _set_status(name: str, state: TsfState, at: Location, holds: int) -> None:
    unit = state.units[at.name]
    others = without(unit.statuses, name)
    state.units[at.name] = unit.but(statuses=(*others, name) if holds else others)


def _controls(state: TsfState, at: Location) -> int:
    return int(state.control.get(at.name) == at.owner)


def _set_control(state: TsfState, at: Location, controls: int, notes: Notes) -> None:
    if controls and not at.owner:
        raise Illegal("R-3", f'Say whose it is, as in "adjust {state.turn} {at.name} control =1".')
    if controls:
        state.control[at.name] = at.owner
    elif _controls(state, at):
        del state.control[at.name]
    notes.append(f"{state.control.get(at.name, 'Nobody')} controls {at.name}.")
