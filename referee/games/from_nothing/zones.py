"""Where a card can be: in a hand, an army, a city, or its own deck or discards. A bare `?` is a Normal card."""

from collections.abc import Collection, Mapping, Sequence
from string import ascii_lowercase
from typing import Any

from referee.cards.model import MAX_COPIES
from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, AdjustCounter, AdjustPlace, AdjustZone, Change, Move
from referee.core.notation.slots import Names
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.cards import BUILDING, DECKS, NORMAL, UNIT, WORKER, Definition
from referee.games.from_nothing.play import army, piles
from referee.games.from_nothing.state import FromNothingState, Unit
from referee.toolkit.state import Location, without
from referee.toolkit.zone import Board, Zone
from referee.toolkit.zones import Zones

MAX_READABLE_SIDE = 9
"""Squares outside the city are read up to this column and row, so that a refusal can say where the city ends."""

Definitions = Mapping[str, Definition]


def square_name(column: int, row: int) -> str:
    return f"{ascii_lowercase[column]}{row + 1}"


class _ByDeck(Zone[FromNothingState]):
    """A zone in two halves, one for each deck."""

    def __init__(self, name: str, definitions: Definitions, **options: Any) -> None:
        super().__init__(name, key=None, **options)
        self.definitions = definitions

    def deck_of(self, card: str) -> str:
        return NORMAL if card == UNSEEN else self.definitions[card].deck

    def cards(self, state: FromNothingState, at: Location) -> Sequence[str]:
        return ()

    def unnamed(self, move: AdjustZone) -> Move:
        if self.deck_of(move.card) == NORMAL:
            return super().unnamed(move)
        # `?` is never a Worker card, but one that is drawn can be counted instead.
        is_drawn = (move.source, move.zone) == ("deck", "hand")
        return AdjustCounter("", move.owner, WORKER, Change("+", 1)) if is_drawn else move


class Hand(_ByDeck):
    is_hidden = True

    def take(self, state: FromNothingState, at: Location, card: str, notes: Notes) -> None:
        piles.check_holds(state, state.seats[at.owner], self.deck_of(card), 1, "R-3")
        piles.add_to_hand(state.seats[at.owner], self.deck_of(card), -1)

    def put(self, state: FromNothingState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        piles.add_to_hand(state.seats[at.owner], self.deck_of(card), 1)


class Decks(_ByDeck):
    is_hidden = True

    def take(self, state: FromNothingState, at: Location, card: str, notes: Notes) -> None:
        if not piles.take_from_deck(state, self.deck_of(card), 1, notes):
            raise Illegal("R-3", f"The {self.deck_of(card).title()} deck and its discards are empty.")

    def put(self, state: FromNothingState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        deck = self.deck_of(card)
        if (size := state.decks[deck]) is not None:
            state.decks = {**state.decks, deck: size + 1}


class Discards(_ByDeck):
    def cards(self, state: FromNothingState, at: Location) -> Sequence[str]:
        return [name for deck in DECKS for name in state.discards[deck]]

    def take(self, state: FromNothingState, at: Location, card: str, notes: Notes) -> None:
        deck = self.deck_of(card)
        found = card if card in state.discards[deck] else UNSEEN
        if found not in state.discards[deck]:
            raise Illegal("R-3", f"The {deck.title()} discards hold no such card.")
        state.discards = {**state.discards, deck: without(state.discards[deck], found)}
        state.count_in_sight(found, -1)

    def put(self, state: FromNothingState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        piles.discard(state, self.deck_of(card), card)


class Army(Zone[FromNothingState]):
    def __init__(self, definitions: Definitions, allow_four: Collection[str]) -> None:
        super().__init__("army", key=None)
        self.definitions, self.allow_four = definitions, allow_four

    def cards(self, state: FromNothingState, at: Location) -> Sequence[str]:
        return [unit.public_name for unit in state.seats[at.owner].army]

    def take(self, state: FromNothingState, at: Location, card: str, notes: Notes) -> None:
        """`?` is the face-down unit with the highest number."""
        seat = state.seats[at.owner]
        if card == UNSEEN:
            places = [index for index, unit in enumerate(seat.army) if not unit.is_face_up]
        else:
            places = list(army.pick(seat.army, [card], at.owner, "R-3"))
        if not places:
            raise Illegal("R-3", f"{at.owner} has no face-down unit.")
        army.leave(state, seat, places[-1])

    def put(self, state: FromNothingState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        if card != UNSEEN:
            self.definitions[card].check_type(UNIT, "R-3")
        army.join(self.allow_four, state, state.seats[at.owner], Unit(card, card != UNSEEN, state.line), notes)


class City(Board[FromNothingState]):
    def __init__(self, definitions: Definitions, squares: Sequence[str]) -> None:
        super().__init__("a square", squares)
        self.definitions = definitions
        readable = [square_name(x, y) for x in range(MAX_READABLE_SIDE) for y in range(MAX_READABLE_SIDE)]
        self.slot = Names("a square", squares, others=readable, prefixes=False)

    def check_square(self, square: str, rule: str = "FN-1") -> None:
        if square not in self.names:
            raise Illegal(rule, f"{square} is outside the city, which runs from {self.names[0]} to {self.names[-1]}.")

    def cards(self, state: FromNothingState, at: Location) -> Sequence[str]:
        city = state.seats[at.owner].city
        return (city[at.name],) if at.name in city else ()

    def take(self, state: FromNothingState, at: Location, card: str, notes: Notes) -> None:
        if card not in self.cards(state, at):
            raise self.lacks(at, card)
        state.lift(state.seats[at.owner], at.name)

    def put(self, state: FromNothingState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        seat = state.seats[at.owner]
        if card == UNSEEN:
            raise Illegal("R-3", "A building stands face up. Name it.")
        self.definitions[card].check_type(BUILDING, "R-3")
        if at.name in seat.city:
            raise Illegal("R-3", f"{seat.city[at.name]} stands on {at.name}. Move it first.")
        state.place(seat, card, at.name)


class FromNothingZones(Zones[FromNothingState]):
    def __init__(self, setup: Setup, cards: Definitions, squares: Sequence[str], allow_four: Collection[str]) -> None:
        self.city, self.hand = City(cards, squares), Hand("hand", cards)
        discards = Discards("discard", cards, is_shared=True, label="discards")
        decks = Decks("deck", cards, is_shared=True)
        super().__init__(setup, [self.city, self.hand, Army(cards, allow_four), discards, decks])
        if setup.cards.is_partial:  # Nobody knows how many copies the retail decks hold.
            self.counts |= {card.name: MAX_COPIES for card in setup.cards if "count" not in card.fields}

    def seen(self, state: FromNothingState, card: str, owner: str) -> int:
        """Only copies that everyone can see are counted, so that a refusal says nothing of a face-down one."""
        return state.in_sight.get(card, 0)

    def place_of(self, state: FromNothingState, move: AdjustPlace) -> Location:
        self.city.check_square(move.place, "R-3")
        return super().place_of(state, move)

    def route(self, state: FromNothingState, move: AdjustZone) -> tuple[Location, Location]:
        for name in (move.source, move.zone):
            if name and name not in self.named:
                self.city.check_square(name, "R-3")
        if not move.owner and not self.named[move.zone].is_shared:
            raise self.whose(move)
        source = self._stated_source(state, move) if move.source else self._likely_source(state, move)
        return source, self.at(move.owner, move.zone)

    def _on_table(self, state: FromNothingState, card: str) -> list[Location]:
        """The squares and armies that show the card, or for `?` a face-down one."""
        places = (Location(player, name) for player in self.players for name in (*self.city.names, "army"))
        return [at for at in places if card in self.named[at.name].cards(state, at)]

    def _holder(self, state: FromNothingState, move: AdjustZone) -> str:
        return move.owner or state.turn or self.players[0]

    def _stated_source(self, state: FromNothingState, move: AdjustZone) -> Location:
        """The move names the zone, and this finds whose it is."""
        if move.source in ("hand", "discard", "deck"):
            return self.at(self._holder(state, move), move.source)
        owners = [at.owner for at in self._on_table(state, move.card) if at.name == move.source]
        if move.owner in owners or (move.owner and not owners):
            return Location(move.owner, move.source)
        if len(owners) == 1:
            return Location(owners[0], move.source)
        what = f"{move.card} in {move.source}"
        raise Illegal("R-3", f"{listed(owners)} each have {what}. Say whose." if owners else f"Nobody has {what}.")

    def _likely_source(self, state: FromNothingState, move: AdjustZone) -> Location:
        """A card that leaves the table comes off it if it is there. One that goes onto it comes from the hand."""
        card, deck = move.card, self.hand.deck_of(move.card)
        if card != UNSEEN and move.zone in ("hand", "discard", "deck"):
            places = [at for at in self._on_table(state, card) if move.owner in ("", at.owner)]
            if len(places) > 1:
                example = f"adjust {card} from {places[0].name} to {places[0].owner} {move.zone}"
                raise Illegal("R-3", f"{card} is in {listed(map(self.describe, places))}. Say which, as in: {example}.")
            if places:
                return places[0]
        if move.zone == "hand":
            return Location("", "discard" if card != UNSEEN and card in state.discards[deck] else "deck")
        holder = self._holder(state, move)
        return self.at(holder, "hand" if state.seats[holder].hand[deck] else "deck")
