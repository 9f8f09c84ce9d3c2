"""`adjust` (R-3): enough counters and zones to apply any card by hand."""

from typing import Any

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Adjust, AdjustCounter, AdjustPlace, AdjustZone, Change
from referee.core.verdicts import Illegal
from referee.games.tsf.abilities import STATUSES
from referee.games.tsf.moves import ZONES
from referee.games.tsf.play.scene import Resolver
from referee.games.tsf.state import FaceDown, TsfState, without

_PILES = {"effects": "permanents", "fetched": "fetched", "graveyard": "graveyard"}
_UNSHOWN = ("hand", "deck", "side", "fetched")
"""Zones whose cards do not count as shown."""
_UNIT_COUNTERS = {"new": "is_new", "struck": "has_struck"}
_POSITION_KEYS = {"moves": "moved", "actions": "acted"}


def adjust(resolver: Resolver, move: Adjust) -> None:
    resolver.state.chain = None
    match move:
        case AdjustCounter():
            _adjust_counter(resolver, move)
        case AdjustPlace(counter="control"):
            _adjust_control(resolver, move)
        case AdjustPlace():
            _adjust_unit(resolver, move)
        case AdjustZone():
            _move_card(resolver, move)
    resolver.settle()


def _changed(resolver: Resolver, what: str, value: int, change: Change) -> int:
    if (result := change.applied_to(value)) < 0:
        raise Illegal("R-3", f"{what} cannot go from {value} to below 0.")
    resolver.notes.append(f"{what}: {value} → {result}.")
    return result


def _adjust_counter(resolver: Resolver, move: AdjustCounter) -> None:
    state, player = resolver.state, move.owner
    what = f"{move.owner}'s {move.counter}"
    if (move.counter, player) in state.unknown and move.change.sign != "=":
        raise Illegal("R-3", f"The position did not give {what}. Set it with =N.")
    seat = state.seats[player]
    setattr(seat, move.counter, _changed(resolver, what, getattr(seat, move.counter), move.change))
    state.learn(move.counter, player)


def _adjust_control(resolver: Resolver, move: AdjustPlace) -> None:
    control, at = resolver.state.control, move.place
    if at not in resolver.catalog.pays:
        raise Illegal("R-3", f"{at} is not a resource field, so nobody can control it.")
    player = move.owner or control.get(at)
    if move.change.applied_to(control.get(at) == player and player is not None) <= 0:
        if control.get(at) == player:
            control.pop(at, None)
    elif player is None:
        raise Illegal("R-3", f'Say whose it is: "adjust {resolver.catalog.players[0]} {at} control =1".')
    else:
        control[at] = player
    resolver.notes.append(f"{control.get(at, 'Nobody')} controls {at}.")


def _adjust_unit(resolver: Resolver, move: AdjustPlace) -> None:
    catalog, state, at, counter = resolver.catalog, resolver.state, move.place, move.counter
    unit = state.require_unit(at)
    if move.owner and move.owner != unit.owner:
        raise Illegal("R-3", f"{state.name(at)} is {unit.owner}'s, not {move.owner}'s.")
    what = f"{state.name(at)}, {counter}"
    if counter in STATUSES:
        holds = _changed(resolver, what, int(counter in unit.statuses), move.change) > 0
        unit = unit.but(statuses=without(unit.statuses, counter) + (counter,) * holds)
    elif counter in ("attack", "health", "speed"):
        wanted = _changed(resolver, what, catalog.stat(state, at, counter), move.change)
        now = getattr(catalog.cards[unit.card], counter) + sum(
            amount for amount, _ in catalog.bonuses(state, at, counter)
        )
        added = dict(unit.adjusted)
        unit = unit.but(adjusted=tuple({**added, counter: added.get(counter, 0) + wanted - now}.items()))
    else:
        name = _UNIT_COUNTERS.get(counter, counter)
        value = _changed(resolver, what, int(getattr(unit, name)), move.change)
        changes: dict[str, Any] = {name: bool(value) if counter in _UNIT_COUNTERS else value}
        unit = unit.but(**changes)
        if move.change.sign == "=":
            state.learn(_POSITION_KEYS.get(counter, counter), unit.id)
    state.units[at] = unit


def _move_card(resolver: Resolver, move: AdjustZone) -> None:
    state, card = resolver.state, move.card
    _check_fits(resolver, card, move.zone)
    player, source = _origin(resolver, move)
    new_owner = move.owner or player
    unit = state.units.get(source)
    if unit and unit.card == card and move.zone not in ZONES:
        del state.units[source]
        state.require_empty(move.zone)
        state.units[move.zone] = unit.but(owner=new_owner)
        state.seats[player].show(card, -1)
    else:
        _take(resolver, card, player, source)
        _put(resolver, card, new_owner, move.zone)
    if move.zone not in _UNSHOWN:
        state.seats[new_owner].show(card)
    start, end = (
        f"{owner}'s {zone}" if zone in ZONES else zone for owner, zone in ((player, source), (new_owner, move.zone))
    )
    resolver.notes.append(f"{'A card' if card == UNSEEN else card} goes from {start} to {end}.")


def _check_fits(resolver: Resolver, card: str, zone: str) -> None:
    if card == UNSEEN and (zone not in ZONES or zone in ("effects", "fetched")):
        raise Illegal("R-3", "A card there is face up, so name it.")
    if card != UNSEEN and zone in ("effects", "set") and not resolver.catalog.cards[card].is_effect:
        raise Illegal("R-3", f"{card} is not an effect, so it cannot lie in the Effect Area.")


def _sightings(state: TsfState, card: str) -> list[list[tuple[str, str]]]:
    """Each player and place where the card can be seen: first in play, and then elsewhere."""
    in_play = [(unit.owner, at) for at, unit in state.units.items() if unit.card == card]
    in_play += [(player, at) for at, unit in state.units.items() for name, player in unit.attached if name == card]
    elsewhere = []
    for player, seat in state.seats.items():
        in_play += [(player, "effects")] * (card in seat.permanents)
        in_play += [(player, "set")] * any(each.card == card for each in seat.face_down)
        elsewhere += [(player, zone) for zone in ("fetched", "graveyard") if card in getattr(seat, zone)]
    return [list(dict.fromkeys(in_play)), elsewhere]


def _origin(resolver: Resolver, move: AdjustZone) -> tuple[str, str]:
    """Whose card it is and where it comes from, as far as the move leaves that out."""
    catalog, card, source = resolver.catalog, move.card, move.source
    owner = move.owner or None
    is_from_hex = bool(source) and source not in ZONES
    is_side = card != UNSEEN and catalog.cards[card].is_side
    may_be_seen = source or (card != UNSEEN and move.zone != "fetched")
    for sightings in _sightings(resolver.state, card) if may_be_seen else ():
        found = [
            (player, place)
            for player, place in sightings
            if (place == source if source else place != move.zone) and (is_from_hex or owner in (None, player))
        ]
        if len(found) > 1 and not is_from_hex:
            places = listed(f"{player} {place}" for player, place in found)
            raise Illegal("R-3", f'{card} is at {places}. Say which: "adjust {card} from PLACE to PLAYER {move.zone}".')
        if found:
            return found[0]
    if is_from_hex:
        raise Illegal("R-3", f"{card} is not on {source}.")
    if owner is None:
        raise Illegal("R-3", f'Say whose card it is: "adjust {card} to {catalog.players[0]} {move.zone}".')
    is_leader = card != UNSEEN and catalog.cards[card].is_leader
    return owner, source or ("side" if is_side or is_leader else "deck" if move.zone == "hand" else "hand")


def _take(resolver: Resolver, card: str, player: str, zone: str) -> None:
    """A named card may turn out to be one that was unseen."""
    state, seat = resolver.state, resolver.state.seats[player]
    taken, lacks = card, Illegal("R-3", f"{player}'s {zone} has no such card.")
    if zone in ("hand", "deck"):
        if not getattr(seat, zone) and (zone, player) not in state.unknown:
            raise lacks
        setattr(seat, zone, max(getattr(seat, zone) - 1, 0))
    elif zone == "set":
        found = [each for name in (card, UNSEEN) for each in seat.face_down if each.card == name]
        if not found:
            raise lacks
        taken, seat.face_down = found[0].card, without(seat.face_down, found[0])
    elif zone in _PILES:
        pile = getattr(seat, _PILES[zone])
        if (taken := card if card in pile else UNSEEN) not in pile:
            raise lacks
        setattr(seat, _PILES[zone], without(pile, taken))
        if zone == "graveyard" and taken != UNSEEN and resolver.catalog.cards[card].is_leader:
            seat.fallen = max(seat.fallen - 1, 0)
    elif zone != "side":
        unit = state.units[zone]
        if unit.card == card:
            resolver.lift(zone)
        else:
            state.units[zone] = unit.but(attached=without(unit.attached, (card, player)))
    if zone not in _UNSHOWN:
        seat.show(taken, -1)


def _put(resolver: Resolver, card: str, player: str, zone: str) -> None:
    state, seat = resolver.state, resolver.state.seats[player]
    if zone in ("hand", "deck"):
        setattr(seat, zone, getattr(seat, zone) + 1)
    elif zone == "set":
        seat.face_down += (FaceDown(card, None, state.line),)
    elif zone == "graveyard":
        resolver.discard(card, player)
    elif zone in _PILES:
        setattr(seat, _PILES[zone], (*getattr(seat, _PILES[zone]), card))
    elif zone != "side" and resolver.catalog.cards[card].is_effect:
        unit = state.require_unit(zone)
        state.units[zone] = unit.but(attached=(*unit.attached, (card, player)))
    elif zone != "side":
        state.place(card, player, zone)
