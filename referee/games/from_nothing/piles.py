"""Counted cards: hands, decks, discard piles, and the copies in sight (R-1, R-2, FN-13)."""

from referee.cards.words import counted
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.state import Cities, Seat


def deck_cards(number: int, deck: str) -> str:
    return counted(number, f"{deck.title()} card")


def check_copies(book: Book, state: Cities, name: str, more: int = 1, history: str = "") -> None:
    """Only copies that everyone can see are counted, so that a refusal says nothing of a face-down one."""
    if state.in_sight.get(name, 0) + more > book.cards[name].count:
        count, in_sight = book.cards[name].count, state.in_sight.get(name, 0)
        known = f", with {in_sight} already on the table or in the discards" if in_sight else ""
        raise Illegal("R-2", f"The set has {counted(count, 'copy', 'copies')} of {name}{known}.{history}")


def check_holds(player: str, seat: Seat, deck: str, number: int, rule: str) -> None:
    if seat.hand[deck] < number and deck not in seat.unknown:
        held = deck_cards(seat.hand[deck], deck) if seat.hand[deck] else f"no {deck.title()} card"
        raise Illegal(rule, f"{player} holds {held}, and this takes {number}.")


def sight(state: Cities, name: str, change: int) -> None:
    if name != UNSEEN:
        state.in_sight = {**state.in_sight, name: state.in_sight.get(name, 0) + change}


def add_to_hand(seat: Seat, deck: str, number: int) -> None:
    seat.hand = {**seat.hand, deck: max(0, seat.hand[deck] + number)}


def take_from_hand(player: str, seat: Seat, deck: str, number: int, notes: Notes) -> None:
    if seat.hand[deck] < number and deck in seat.unknown:
        notes.append(f"Assumed: {player} holds {deck_cards(number, deck)}.")
    add_to_hand(seat, deck, -number)


def discard(state: Cities, deck: str, name: str) -> None:
    state.discards = {**state.discards, deck: (*state.discards[deck], name)}
    sight(state, name, +1)


def take_from_deck(state: Cities, deck: str, wanted: int, notes: Notes) -> int:
    """How many of the `wanted` cards there were (FN-13)."""
    left = state.decks[deck]
    if left is not None and left < wanted and deck in state.uncounted_discards:
        notes.append(f"Assumed: the {deck.title()} deck has discards enough to be made anew (FN-13).")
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


def _shuffle_in(state: Cities, deck: str) -> None:
    for name in state.discards[deck]:
        sight(state, name, -1)
    state.discards = {**state.discards, deck: ()}


def draw(state: Cities, seat: Seat, deck: str, wanted: int, notes: Notes) -> int:
    drawn = take_from_deck(state, deck, wanted, notes)
    add_to_hand(seat, deck, drawn)
    return drawn
