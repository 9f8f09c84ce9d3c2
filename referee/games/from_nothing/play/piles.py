"""Counted cards: hands, decks and discard piles (R-1, FN-13)."""

from referee.cards.words import counted
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.state import FromNothingState, Seat
from referee.toolkit.reminders import assumed


def deck_cards(number: int, deck: str) -> str:
    return counted(number, f"{deck.title()} card")


def may_hold(state: FromNothingState, seat: Seat, deck: str, number: int = 1) -> bool:
    return seat.hand[deck] >= number or not state.knows(deck, seat.player)


def check_holds(state: FromNothingState, seat: Seat, deck: str, number: int, rule: str) -> None:
    if not may_hold(state, seat, deck, number):
        held = deck_cards(seat.hand[deck], deck) if seat.hand[deck] else f"no {deck.title()} card"
        raise Illegal(rule, f"{seat.player} holds {held}, and this takes {number}.")


def add_to_hand(seat: Seat, deck: str, number: int) -> None:
    seat.hand = {**seat.hand, deck: max(0, seat.hand[deck] + number)}


def take_from_hand(state: FromNothingState, seat: Seat, deck: str, number: int, notes: Notes) -> None:
    if seat.hand[deck] < number and not state.knows(deck, seat.player):
        notes.append(assumed(f"{seat.player} holds {deck_cards(number, deck)}"))
    add_to_hand(seat, deck, -number)


def discard(state: FromNothingState, deck: str, name: str) -> None:
    state.discards = {**state.discards, deck: (*state.discards[deck], name)}
    state.count_in_sight(name, +1)


def take_from_deck(state: FromNothingState, deck: str, wanted: int, notes: Notes) -> int:
    """How many of the `wanted` cards there were (FN-13)."""
    left = state.decks[deck]
    if left is not None and left < wanted and not state.knows(f"discards.{deck}"):
        notes.append(assumed(f"the {deck.title()} deck has discards enough to be made anew (FN-13)"))
        state.decks, left = {**state.decks, deck: None}, None
    if left is not None and left < wanted and state.discards[deck]:
        left += len(state.discards[deck])
        _shuffle_in(state, deck)
        notes.append(f"The {deck.title()} deck runs out: shuffle its discards to make a new one (FN-13).")
    if left is None:
        # A deck of unknown size may have been made anew at any draw, so its discards prove nothing.
        _shuffle_in(state, deck)
        return wanted
    if left < wanted:
        notes.append(f"The {deck.title()} deck is empty and has no discards (FN-13).")
    taken = min(left, wanted)
    state.decks = {**state.decks, deck: left - taken}
    return taken


def _shuffle_in(state: FromNothingState, deck: str) -> None:
    for name in state.discards[deck]:
        state.count_in_sight(name, -1)
    state.discards = {**state.discards, deck: ()}


def draw(state: FromNothingState, seat: Seat, deck: str, wanted: int, notes: Notes) -> int:
    drawn = take_from_deck(state, deck, wanted, notes)
    add_to_hand(seat, deck, drawn)
    return drawn
