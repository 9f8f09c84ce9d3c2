"""The table's last word on counters and cards (R-3)."""

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Adjust, AdjustCounter, AdjustPlace, AdjustZone
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing import army, battle, city, piles
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.cards import BUILDING, NORMAL, UNIT, WORKER
from referee.games.from_nothing.plays import builds_left, check_type, enlists_left
from referee.games.from_nothing.state import Cities, Unit
from referee.games.from_nothing.turns import decide_again

_LABELS = {
    "gold": "gold",
    NORMAL: "Normal cards in hand",
    WORKER: "Worker cards in hand",
    "crew": "workers to spend",
    "builds": "buildings left this turn",
    "enlists": "unit plays left this turn",
}


def adjust(book: Book, state: Cities, move: Adjust, notes: Notes) -> None:
    if isinstance(move, AdjustCounter):
        _set_counter(book, state, move, notes)
    elif isinstance(move, AdjustPlace):
        _set_fire(book, state, move, notes)
    elif isinstance(move, AdjustZone):
        _move_card(book, state, move, notes)
        battle.drop_missing_units(state, notes)
        battle.settle(book, state, notes)
    if state.is_just_paid or state.over:
        decide_again(book, state, notes)


def _set_counter(book: Book, state: Cities, move: AdjustCounter, notes: Notes) -> None:
    seat, counter = state.seats[move.owner], "crew" if move.counter == "workers" else move.counter
    this_turn = {
        "crew": state.workers or 0,
        "builds": builds_left(book, state, seat),
        "enlists": enlists_left(book, state, seat),
    }
    if counter in this_turn and state.player not in ("", move.owner):
        raise Illegal("R-3", f"That counter lasts for one turn, and this turn is {state.player}'s.")
    old = {"gold": seat.gold, **seat.hand, **this_turn}[counter]
    new = move.change.applied_to(old)
    if new < 0:
        raise Illegal("R-3", f"{move.owner}'s {_LABELS[counter]} cannot go from {old} to below 0.")
    if counter == "gold":
        seat.gold = new
    elif counter == "crew":
        state.workers, state.has_worked = new, True
    elif counter == "builds":
        state.more_builds += new - old
    elif counter == "enlists":
        state.more_enlists += new - old
    elif new > old:
        new = old + piles.draw(state, seat, counter, new - old, notes)
    else:
        piles.add_to_hand(seat, counter, new - old)
        for _ in range(old - new):
            piles.discard(state, counter, UNSEEN)
    if move.change.sign == "=":
        seat.unknown -= {counter}
    notes.append(f"{move.owner}'s {_LABELS[counter]}: {old} → {new}.")


def _only(owners: list[str], given: str, what: str) -> str:
    """Whose thing is meant: the player who was named, or the only one who has it."""
    if given in owners:
        return given
    if len(owners) != 1:
        raise Illegal("R-3", f"{listed(owners)} each have {what}. Say whose." if owners else f"Nobody has {what}.")
    return owners[0]


def _set_fire(book: Book, state: Cities, move: AdjustPlace, notes: Notes) -> None:
    owners = [player for player, seat in state.seats.items() if move.place in seat.city]
    if move.owner and move.owner not in owners:
        raise Illegal("R-3", f"{move.owner} has no building on {move.place}.")
    owner = _only(owners, move.owner, f"a building on {move.place}")
    seat = state.seats[owner]
    burns = move.change.applied_to(move.place in seat.fires) > 0
    seat.fires = tuple(sorted({*seat.fires, move.place} if burns else set(seat.fires) - {move.place}))
    notes.append(f"{owner}'s {seat.city[move.place]} at {move.place} is {'' if burns else 'not '}on fire.")


def _move_card(book: Book, state: Cities, move: AdjustZone, notes: Notes) -> None:
    deck = book.cards[move.card].deck if move.card != UNSEEN else NORMAL
    if not move.owner and move.zone not in ("discard", "deck"):
        raise Illegal("R-3", f"Say whose {move.zone} it is, as in: to {book.players[0]} {move.zone}.")
    source, holder = _source(state, move, deck)
    _take(state, move.card, deck, source, holder, notes)
    _put(book, state, move, deck, notes)
    card = "An unseen card" if move.card == UNSEEN else move.card
    notes.append(f"{card} goes from {_zone(holder, source)} to {_zone(move.owner, move.zone)}.")


def _zone(owner: str, zone: str) -> str:
    return {"discard": "the discards", "deck": "the deck"}.get(zone, f"{owner}'s {zone}")


def _source(state: Cities, move: AdjustZone, deck: str) -> tuple[str, str]:
    """The zone that the card leaves, and whose it is."""
    on_table = [
        (zone, player)
        for player, seat in state.seats.items()
        for zone, name in [*seat.city.items(), *(("army", unit.public_name) for unit in seat.army)]
        if name == move.card
    ]
    if move.source in ("discard", "deck"):
        return move.source, ""
    if move.source and move.source != "hand":
        owners = list(dict.fromkeys(player for zone, player in on_table if zone == move.source))
        if move.source == "army" and not owners and move.owner:
            return "army", move.owner
        return move.source, _only(owners, move.owner, f"{move.card} in {move.source}")
    if not move.source and move.card != UNSEEN and move.zone in ("hand", "discard", "deck"):
        places = list(dict.fromkeys(place for place in on_table if move.owner in ("", place[1])))
        if len(places) > 1:
            where = listed(_zone(player, zone) for zone, player in places)
            example = f"adjust {move.card} from {places[0][0]} to {places[0][1]} {move.zone}"
            raise Illegal("R-3", f"{move.card} is in {where}. Say which, as in: {example}.")
        if places:
            return places[0]
    if not move.source and move.zone == "hand":
        return "discard" if move.card != UNSEEN and move.card in state.discards[deck] else "deck", ""
    holder = move.owner or state.player or next(iter(state.seats))
    return ("hand", holder) if move.source or state.seats[holder].hand[deck] else ("deck", "")


def _take(state: Cities, name: str, deck: str, source: str, holder: str, notes: Notes) -> None:
    if source == "deck":
        if not piles.take_from_deck(state, deck, 1, notes):
            raise Illegal("R-3", f"The {deck.title()} deck and its discards are empty.")
    elif source == "discard":
        pile = list(state.discards[deck])
        found = name if name in pile else UNSEEN
        if found not in pile:
            raise Illegal("R-3", f"The {deck.title()} discards hold no such card.")
        pile.remove(found)
        state.discards = {**state.discards, deck: tuple(pile)}
        piles.sight(state, found, -1)
    elif source == "hand":
        piles.check_holds(holder, state.seats[holder], deck, 1, "R-3")
        piles.add_to_hand(state.seats[holder], deck, -1)
    elif source == "army":
        army.leave(state, state.seats[holder], _place_in_army(state.seats[holder].army, name, holder))
    else:
        city.lift(state, state.seats[holder], source)


def _place_in_army(units: tuple[Unit, ...], name: str, holder: str) -> int:
    """`?` is the face-down unit with the highest number."""
    if name != UNSEEN:
        return min(army.pick(units, [name], holder, "R-3"))
    if all(unit.is_face_up for unit in units):
        raise Illegal("R-3", f"{holder} has no face-down unit.")
    return max(index for index, unit in enumerate(units) if not unit.is_face_up)


def _put(book: Book, state: Cities, move: AdjustZone, deck: str, notes: Notes) -> None:
    if move.zone == "discard":
        piles.discard(state, deck, move.card)
    elif move.zone == "deck":
        size = state.decks[deck]
        state.decks = {**state.decks, deck: None if size is None else size + 1}
    elif move.zone == "hand":
        piles.add_to_hand(state.seats[move.owner], deck, 1)
    elif move.zone == "army":
        if move.card != UNSEEN:
            check_type(book, move.card, UNIT, "R-3")
        army.join(book, state, state.seats[move.owner], Unit(move.card, move.card != UNSEEN, state.line), notes)
    else:
        seat = state.seats[move.owner]
        city.check_square(book, move.zone, "R-3")
        if move.card == UNSEEN:
            raise Illegal("R-3", "A building stands face up. Name it.")
        check_type(book, move.card, BUILDING, "R-3")
        if move.zone in seat.city:
            raise Illegal("R-3", f"{seat.city[move.zone]} stands on {move.zone}. Move it first.")
        city.place(state, seat, move.card, move.zone)
