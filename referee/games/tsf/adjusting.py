"""`adjust` (R-3): enough counters and zones to apply any card by hand."""

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Adjust, AdjustCounter, AdjustPlace, AdjustZone, Change
from referee.core.verdicts import Illegal
from referee.games.tsf.moves import ZONES
from referee.games.tsf.scene import Battle
from referee.games.tsf.state import FaceDown, TsfState, without
from referee.games.tsf.vocabulary import STATUSES

_PILES = {"effects": "permanents", "fetched": "fetched", "graveyard": "graveyard"}
_UNSHOWN = ("hand", "deck", "side", "fetched")
"""Zones whose cards do not count as shown."""
_UNIT_COUNTERS = {"new": "is_new", "struck": "has_struck"}
_POSITION_KEYS = {"moves": "moved", "actions": "acted"}


def adjust(battle: Battle, move: Adjust) -> None:
    battle.state.chain = None
    match move:
        case AdjustCounter():
            _adjust_counter(battle, move)
        case AdjustPlace(counter="control"):
            _adjust_control(battle, move)
        case AdjustPlace():
            _adjust_unit(battle, move)
        case AdjustZone():
            _move_card(battle, move)
    battle.settle()


def _changed(battle: Battle, what: str, value: int, change: Change) -> int:
    if (result := change.applied_to(value)) < 0:
        raise Illegal("R-3", f"{what} cannot go from {value} to below 0.")
    battle.notes.append(f"{what}: {value} → {result}.")
    return result


def _adjust_counter(battle: Battle, move: AdjustCounter) -> None:
    state, seat = battle.state, battle.book.seats[move.owner]
    what = f"{move.owner}'s {move.counter}"
    if (move.counter, seat) in state.unknown and move.change.sign != "=":
        raise Illegal("R-3", f"The position did not give {what}. Set it with =N.")
    side = state.sides[seat]
    setattr(side, move.counter, _changed(battle, what, getattr(side, move.counter), move.change))
    state.learn(move.counter, seat)


def _adjust_control(battle: Battle, move: AdjustPlace) -> None:
    control, at = battle.state.control, move.place
    if at not in battle.book.pays:
        raise Illegal("R-3", f"{at} is not a resource field, so nobody can control it.")
    seat = battle.book.seats.get(move.owner, control.get(at))
    if move.change.applied_to(control.get(at) == seat and seat is not None) <= 0:
        if control.get(at) == seat:
            control.pop(at, None)
    elif seat is None:
        raise Illegal("R-3", f'Say whose it is: "adjust {battle.book.players[0]} {at} control =1".')
    else:
        control[at] = seat
    battle.notes.append(f"{battle.book.players[control[at]] if at in control else 'Nobody'} controls {at}.")


def _adjust_unit(battle: Battle, move: AdjustPlace) -> None:
    book, state, at, counter = battle.book, battle.state, move.place, move.counter
    unit = state.require_unit(at)
    if move.owner and book.seats[move.owner] != unit.seat:
        raise Illegal("R-3", f"{state.name(at)} is {book.players[unit.seat]}'s, not {move.owner}'s.")
    what = f"{state.name(at)}, {counter}"
    if counter in STATUSES:
        holds = _changed(battle, what, int(counter in unit.statuses), move.change) > 0
        unit = unit.but(statuses=without(unit.statuses, counter) + (counter,) * holds)
    elif counter in ("attack", "health", "speed"):
        wanted = _changed(battle, what, book.stat(state, at, counter), move.change)
        now = getattr(book.cards[unit.card], counter) + sum(amount for amount, _ in book.bonuses(state, at, counter))
        added = dict(unit.adjusted)
        unit = unit.but(adjusted=tuple({**added, counter: added.get(counter, 0) + wanted - now}.items()))
    else:
        name = _UNIT_COUNTERS.get(counter, counter)
        value = _changed(battle, what, int(getattr(unit, name)), move.change)
        unit = unit.but(**{name: bool(value) if counter in _UNIT_COUNTERS else value})
        if move.change.sign == "=":
            state.learn(_POSITION_KEYS.get(counter, counter), unit.id)
    state.units[at] = unit


def _move_card(battle: Battle, move: AdjustZone) -> None:
    book, state, card = battle.book, battle.state, move.card
    _check_fits(battle, card, move.zone)
    seat, source = _origin(battle, move)
    new_seat = book.seats.get(move.owner, seat)
    unit = state.units.get(source)
    if unit and unit.card == card and move.zone not in ZONES:
        del state.units[source]
        state.require_empty(move.zone)
        state.units[move.zone] = unit.but(seat=new_seat)
        state.sides[seat].show(card, -1)
    else:
        _take(battle, card, seat, source)
        _put(battle, card, new_seat, move.zone)
    if move.zone not in _UNSHOWN:
        state.sides[new_seat].show(card)
    start, end = (
        f"{book.players[owner]}'s {zone}" if zone in ZONES else zone
        for owner, zone in ((seat, source), (new_seat, move.zone))
    )
    battle.notes.append(f"{'A card' if card == UNSEEN else card} goes from {start} to {end}.")


def _check_fits(battle: Battle, card: str, zone: str) -> None:
    if card == UNSEEN and (zone not in ZONES or zone in ("effects", "fetched")):
        raise Illegal("R-3", "A card there is face up, so name it.")
    if card != UNSEEN and zone in ("effects", "set") and not battle.book.cards[card].is_effect:
        raise Illegal("R-3", f"{card} is not an effect, so it cannot lie in the Effect Area.")


def _sightings(state: TsfState, card: str) -> list[list[tuple[int, str]]]:
    """Each seat and place where the card can be seen: first in play, and then elsewhere."""
    in_play = [(unit.seat, at) for at, unit in state.units.items() if unit.card == card]
    in_play += [(seat, at) for at, unit in state.units.items() for name, seat in unit.attached if name == card]
    elsewhere = []
    for seat, side in enumerate(state.sides):
        in_play += [(seat, "effects")] * (card in side.permanents)
        in_play += [(seat, "set")] * any(each.card == card for each in side.face_down)
        elsewhere += [(seat, zone) for zone in ("fetched", "graveyard") if card in getattr(side, zone)]
    return [list(dict.fromkeys(in_play)), elsewhere]


def _origin(battle: Battle, move: AdjustZone) -> tuple[int, str]:
    """Whose card it is and where it comes from, as far as the move leaves that out."""
    book, card, source = battle.book, move.card, move.source
    owner = book.seats.get(move.owner)
    is_from_hex = bool(source) and source not in ZONES
    is_side = card != UNSEEN and book.cards[card].is_side
    may_be_seen = source or (card != UNSEEN and move.zone != "fetched")
    for sightings in _sightings(battle.state, card) if may_be_seen else ():
        found = [
            (seat, place)
            for seat, place in sightings
            if (place == source if source else place != move.zone) and (is_from_hex or owner in (None, seat))
        ]
        if len(found) > 1 and not is_from_hex:
            places = listed(f"{book.players[seat]} {place}" for seat, place in found)
            raise Illegal("R-3", f'{card} is at {places}. Say which: "adjust {card} from PLACE to PLAYER {move.zone}".')
        if found:
            return found[0]
    if is_from_hex:
        raise Illegal("R-3", f"{card} is not on {source}.")
    if owner is None:
        raise Illegal("R-3", f'Say whose card it is: "adjust {card} to {book.players[0]} {move.zone}".')
    is_leader = card != UNSEEN and book.cards[card].is_leader
    return owner, source or ("side" if is_side or is_leader else "deck" if move.zone == "hand" else "hand")


def _take(battle: Battle, card: str, seat: int, zone: str) -> None:
    """A named card may turn out to be one that was unseen."""
    state, side = battle.state, battle.state.sides[seat]
    taken, lacks = card, Illegal("R-3", f"{battle.book.players[seat]}'s {zone} has no such card.")
    if zone in ("hand", "deck"):
        if not getattr(side, zone) and (zone, seat) not in state.unknown:
            raise lacks
        setattr(side, zone, max(getattr(side, zone) - 1, 0))
    elif zone == "set":
        found = [each for name in (card, UNSEEN) for each in side.face_down if each.card == name]
        if not found:
            raise lacks
        taken, side.face_down = found[0].card, without(side.face_down, found[0])
    elif zone in _PILES:
        pile = getattr(side, _PILES[zone])
        if (taken := card if card in pile else UNSEEN) not in pile:
            raise lacks
        setattr(side, _PILES[zone], without(pile, taken))
        if zone == "graveyard" and taken != UNSEEN and battle.book.cards[card].is_leader:
            side.fallen = max(side.fallen - 1, 0)
    elif zone != "side":
        unit = state.units[zone]
        if unit.card == card:
            battle.lift(zone)
        else:
            state.units[zone] = unit.but(attached=without(unit.attached, (card, seat)))
    if zone not in _UNSHOWN:
        side.show(taken, -1)


def _put(battle: Battle, card: str, seat: int, zone: str) -> None:
    state, side = battle.state, battle.state.sides[seat]
    if zone in ("hand", "deck"):
        setattr(side, zone, getattr(side, zone) + 1)
    elif zone == "set":
        side.face_down += (FaceDown(card, None, state.line),)
    elif zone == "graveyard":
        battle.discard(card, seat)
    elif zone in _PILES:
        setattr(side, _PILES[zone], (*getattr(side, _PILES[zone]), card))
    elif zone != "side" and battle.book.cards[card].is_effect:
        unit = state.require_unit(zone)
        state.units[zone] = unit.but(attached=(*unit.attached, (card, seat)))
    elif zone != "side":
        state.place(card, seat, zone)
