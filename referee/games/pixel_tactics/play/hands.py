"""The effects that have no target: those on hands, decks and actions. Each returns how much it did."""

from collections.abc import Callable
from typing import Protocol

from referee.cards.words import counted
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Notes
from referee.games.pixel_tactics.abilities.selecting import EVERYTHING
from referee.games.pixel_tactics.state import Seat, TacticsState
from referee.games.pixel_tactics.zones import HAND
from referee.toolkit.state import Location


class Actor(Protocol):
    """Whoever carries out an effect."""

    own: Seat
    enemy: Seat
    state: TacticsState
    notes: Notes


def take_up(state: TacticsState, seat: Seat, card: str) -> None:
    """A card that everyone has seen goes into the hand."""
    if seat.hand is not None:
        HAND.store(state, Location(seat.player), seat.hand + 1, seat.held if card == UNSEEN else (*seat.held, card))


def draw(scene: Actor, wanted: int, verb: str = "draws") -> int:
    own = scene.own
    drawn = wanted if own.deck is None else min(wanted, own.deck)
    if own.deck is None:
        scene.notes.append(f"Assumed: {own.player}'s deck has {counted(wanted, 'card')} to draw.")
    else:
        own.deck -= drawn
    if own.hand is not None:
        own.hand += drawn
    if scene.notes.wanted:
        holds = "" if own.hand is None else f" and holds {own.hand}"
        empty = " The deck is empty." if own.deck == 0 else ""
        scene.notes.append(f"{own.player} {verb} {counted(drawn, 'card')}{holds}.{empty}")
    return drawn


def _discard(scene: Actor, seat: Seat, lost: int, how: str = "") -> int:
    if seat.hand is not None:
        lost = min(lost, seat.hand)
        seat.hand -= lost
    elif lost == EVERYTHING:
        scene.notes.append(f"Assumed: {seat.player}'s hand, which is not known, was empty. If not, use adjust.")
        seat.hand = lost = 0
    else:
        scene.notes.append(f"Assumed: {seat.player} has {counted(lost, 'card')} to discard.")
    known = seat.held if seat.hand == 0 else ()
    seat.discard += known + (UNSEEN,) * (lost - len(known))
    seat.held = ()
    scene.notes.append(f"{seat.player} discards {counted(lost, 'card')}{how}.")
    return lost


def _put_back(scene: Actor, wanted: int) -> int:
    own = scene.own
    number = wanted if own.hand is None else min(wanted, own.hand)
    if own.hand is not None:
        HAND.resize(scene.state, Location(own.player), own.hand - number)
    if own.deck is not None:
        own.deck += number
    scene.notes.append(f"{own.player} puts {counted(number, 'card')} on top of the deck.")
    return number


def _look(scene: Actor, wanted: int) -> int:
    number = wanted if scene.own.deck is None else min(wanted, scene.own.deck)
    scene.notes.append(f"{scene.own.player} looks at the top {counted(number, 'card')}, and may reorder them.")
    return number


def _gain(scene: Actor, actions: int) -> int:
    if scene.own.player != scene.state.turn or scene.state.is_closing:
        return 0
    scene.state.actions += actions
    scene.notes.append(f"{scene.own.player} gains {counted(actions, 'action')}.")
    return actions


def _delay(scene: Actor, actions: int) -> int:
    scene.enemy.lost_next_wave += actions
    scene.notes.append(f"{scene.enemy.player} loses {counted(actions, 'action')} in the next wave.")
    return actions


EFFECTS: dict[str, Callable[[Actor, int], int]] = {
    "draw": draw,
    "search": lambda scene, number: draw(scene, number, "searches the deck for"),
    "discard": lambda scene, number: _discard(scene, scene.own, number),
    "opponent_discards": lambda scene, number: _discard(scene, scene.enemy, number, " at random"),
    "raid": lambda scene, number: _discard(scene, scene.enemy, number, f" of {scene.own.player}'s choice"),
    "put_back": _put_back,
    "look": _look,
    "gain": _gain,
    "delay": _delay,
}
