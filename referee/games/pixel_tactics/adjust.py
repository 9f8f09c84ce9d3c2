"""The table's last word (R-3): enough counters and zones to apply any card by hand."""

from referee.core.notation.moves import UNSEEN, Adjust, AdjustCounter, AdjustPlace, AdjustZone
from referee.core.verdicts import Illegal, Notes
from referee.games.pixel_tactics.actions import need_empty
from referee.games.pixel_tactics.effects import Battle
from referee.games.pixel_tactics.grid import LEADER, ROWS, SLOT_NAMES, SLOT_OF, SLOTS
from referee.games.pixel_tactics.roster import Roster
from referee.games.pixel_tactics.state import Match, Side, Unit, without
from referee.games.pixel_tactics.waves import end_turn, judge_leaders, judge_match


def adjust(roster: Roster, state: Match, move: Adjust, notes: Notes) -> None:
    if isinstance(move, AdjustCounter):
        _counter(roster, state, move, notes)
    elif isinstance(move, AdjustPlace):
        _place(roster, state, move, notes)
    elif isinstance(move, AdjustZone):
        _zone(roster, state, move, notes)
    if state.fallen:
        judge_leaders(roster, state, notes)
    judge_match(roster, state, notes if isinstance(move, AdjustCounter) and move.counter == "trophies" else Notes())


def _counter(roster: Roster, state: Match, move: AdjustCounter, notes: Notes) -> None:
    seat, counter = state.seat(move.owner), move.counter
    side = state.sides[seat]
    of_the_table = {
        "actions": state.actions * (seat == state.turn),
        "round": state.round,
        "wave": state.wave + 1,
        "first": int(seat == state.first),
    }
    old = of_the_table[counter] if counter in of_the_table else getattr(side, counter)
    if old is None and move.change.sign != "=":
        raise Illegal("R-3", f"{side.player}'s {counter} is unknown. Give its size, as in =3.")
    low, high = {"round": (1, 9999), "wave": (1, len(ROWS)), "first": (0, 1)}.get(counter, (0, 9999))
    value = _within(move.change.applied_to(old or 0), counter, low, high)
    state.settle(counter)
    if counter == "round":
        state.round = value
        notes.append(f"It is round {value}.")
    elif counter == "wave":
        state.wave = value - 1
        notes.append(f"It is the {ROWS[state.wave]} wave.")
    elif counter == "first":
        state.first = seat if value else 1 - seat
        notes.append(f"{state.sides[state.first].player} goes first in this round.")
    elif counter == "actions":
        _set_actions(roster, state, seat, value, notes)
    else:
        setattr(side, counter, value)
        side.held = () if counter == "hand" and (old is None or value < old) else side.held
        notes.append(f"{side.player}'s {counter}: {'unknown' if old is None else old} → {value}.")


def _set_actions(roster: Roster, state: Match, seat: int, actions: int, notes: Notes) -> None:
    if state.needs_leaders:
        raise Illegal("R-3", "No game is under way, so nobody has actions.")
    if not actions and seat != state.turn:
        raise Illegal("R-3", f"It is not {state.sides[seat].player}'s turn, so there are no actions to take away.")
    state.settle("turn")
    state.turn, state.actions = seat, actions
    notes.append(f"It is {state.sides[seat].player}'s turn. Actions left: {actions}.")
    if not actions:
        end_turn(roster, state, notes)


def _within(value: int, counter: str, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Illegal("R-3", f"That would make {counter} {value}, and it runs from {low} to {high}.")
    return value


def _only(sides: list[Side], example: str) -> Side:
    if len(sides) != 1:
        raise Illegal("R-3", f'Say whose side is meant, as in "{example}".')
    return sides[0]


def _place(roster: Roster, state: Match, move: AdjustPlace, notes: Notes) -> None:
    slot, counter = SLOT_OF[move.place], move.counter
    sides = [side for side in state.sides if side.units[slot] and move.owner in ("", side.player)]
    if not sides:
        raise Illegal(
            "R-3", f"{move.owner or 'Neither player'} has {'no' if move.owner else 'a'} card at {move.place}."
        )
    side = _only(sides, f"adjust {sides[0].player} {move.place} {counter} {move.change}")
    unit = side.unit(slot)
    if counter == "corpse":
        if slot == LEADER:
            raise Illegal("R-3", "A leader leaves no corpse. Adjust its damage, or the trophies.")
        is_corpse = bool(_within(move.change.applied_to(unit.is_corpse), counter, 0, 1))
        side.put(slot, unit if is_corpse == unit.is_corpse else Unit(unit.name, is_corpse=is_corpse))
        notes.append(f"{side.label(slot)} is {'a corpse' if is_corpse else 'alive'}.")
    elif unit.is_corpse:
        raise Illegal("R-3", f'That is a corpse. Revive it first: "adjust {side.player} {move.place} corpse =0".')
    elif counter == "acted":
        has_acted = _within(move.change.applied_to(bool(unit.deed)), counter, 0, 1)
        side.put(slot, unit._replace(deed="attacked" * has_acted))
        notes.append(f"{side.label(slot)} {'has acted' if has_acted else 'may act'} in this wave.")
    else:
        enemy = state.facing(side.player)[1]
        figures = {"attack": roster.attack(side, enemy, slot), "health": roster.health(side, enemy, slot)}
        value = move.change.applied_to(figures.get(counter, unit.damage))
        _within(value, counter, int(counter == "health"), 99_999)
        printed = getattr(roster.formation(side, enemy), counter)[slot] if counter in figures else 0
        side.put(slot, unit._replace(**{counter: value - printed}))  # type: ignore[arg-type]
        condition = Battle(roster, state, notes, side, enemy).condition((side, slot))
        notes.append(f"{side.label(slot)} has {roster.attack(side, enemy, slot)} attack, and {condition}")


def _zone(roster: Roster, state: Match, move: AdjustZone, notes: Notes) -> None:
    card, zone = move.card, move.zone
    sides = [state.facing(move.owner)[0]] if move.owner else [side for side in state.sides if _seen_in(side, card)]
    side = _only(sides, f"adjust {card} to {state.sides[0].player} {zone}")
    slot = SLOT_OF.get(zone)
    standing = side.units[slot] if slot is not None else None
    if slot is not None and standing and standing.name == UNSEEN and not move.source:
        side.put(slot, standing._replace(name=card))
        notes.append(f"{side.player}'s {zone} is {card}.")
        return
    source = move.source or _seen_in(side, card, zone)
    if not source and card != UNSEEN and 0 < roster.heroes[card].count <= side.shown(card) + side.held.count(card):
        raise Illegal("R-3", f"{side.player}'s {card} is there already, and the deck has no other copy.")
    source = source or _hidden_in(side, card, zone)
    if LEADER in (slot, SLOT_OF.get(source)):
        raise Illegal("R-3", f'F2 is the leader\'s. To change the leader, enter "override {side.player} leads CARD".')
    unit = _take(side, card, source)
    if slot is not None:
        need_empty(side, slot)
        side.put(slot, unit)
    elif zone in ("discard", "used"):
        setattr(side, zone, (*getattr(side, zone), card))
    elif (count := getattr(side, zone)) is not None:
        setattr(side, zone, count + 1)
        side.held += (card,) * (zone == "hand" and card != UNSEEN)
    notes.append(f"{side.player}'s {'unseen card' if card == UNSEEN else card} goes from {source} to {zone}.")


def _seen_in(side: Side, card: str, but: str = "") -> str:
    """The first zone, other than `but`, where the card is known to be. The leader comes last, as it cannot move."""
    if card == UNSEEN:
        return ""
    zones = [SLOT_NAMES[slot] for slot in SLOTS if (unit := side.units[slot]) and unit.name == card and slot != LEADER]
    piles = {"discard": side.discard, "hand": side.held, "used": side.used, "F2": (side.living[LEADER],)}
    zones += [zone for zone, cards in piles.items() if card in cards]
    return next((zone for zone in zones if zone != but), "")


def _hidden_in(side: Side, card: str, zone: str) -> str:
    if zone == "discard" and card != UNSEEN and UNSEEN in side.discard:
        return "discard"
    return "deck" if zone == "hand" or side.hand == 0 else "hand"


def _take(side: Side, card: str, source: str) -> Unit:
    missing = Illegal("R-3", f"{side.player} has no {'unseen card' if card == UNSEEN else card} in {source}.")
    if source in SLOT_OF:
        unit = side.units[SLOT_OF[source]]
        if unit is None or unit.name not in (card, UNSEEN):
            raise missing
        side.put(SLOT_OF[source], None)
        return unit._replace(name=card)
    if source in ("discard", "used"):
        pile = getattr(side, source)
        if card not in pile and UNSEEN not in pile:
            raise missing
        setattr(side, source, without(pile, card if card in pile else UNSEEN))
    elif getattr(side, source) == 0:
        raise missing
    elif source == "hand":
        side.held = () if card == UNSEEN else side.held
        side.take_from_hand(card)
    elif side.deck:
        side.deck -= 1
    return Unit(card)
