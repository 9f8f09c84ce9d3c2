"""The numbers that `adjust` changes (R-3)."""

from collections.abc import Callable

from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.cards import DECKS
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.play import piles
from referee.games.from_nothing.play.plays import builds_left, enlists_left
from referee.games.from_nothing.state import FromNothingState, Seat
from referee.toolkit.counters import Counter
from referee.toolkit.state import Location, without


def counters(catalog: Catalog) -> list[Counter[FromNothingState]]:
    def set_builds(state: FromNothingState, at: Location, left: int) -> None:
        state.more_builds += left - builds_left(catalog, state, state.seats[at.owner])

    def set_enlists(state: FromNothingState, at: Location, left: int) -> None:
        state.more_enlists += left - enlists_left(catalog, state, state.seats[at.owner])

    def of_this_turn(
        name: str,
        label: str,
        left: Callable[[Catalog, FromNothingState, Seat], int],
        write: Callable[[FromNothingState, Location, int], None],
    ) -> Counter[FromNothingState]:
        def read(state: FromNothingState, at: Location) -> int:
            if at.owner != state.turn and state.knows("turn"):
                raise Illegal("R-3", f"That counter lasts for one turn, and this turn is {state.turn}'s.")
            return left(catalog, state, state.seats[at.owner])

        return Counter(name, label=label, read=read, write=write, key=None)

    return [
        Counter("gold"),
        *map(_cards_in_hand, DECKS),
        of_this_turn("crew", "workers to spend", _workers_left, _set_workers),
        of_this_turn("workers", "workers to spend", _workers_left, _set_workers),
        of_this_turn("builds", "buildings left this turn", builds_left, set_builds),
        of_this_turn("enlists", "unit plays left this turn", enlists_left, set_enlists),
        Counter("fire", "place", is_flag=True, read=_is_on_fire, effect=_set_fire),
    ]


def _cards_in_hand(deck: str) -> Counter[FromNothingState]:
    label = f"{deck.title()} cards in hand"

    def read(state: FromNothingState, at: Location) -> int:
        return state.seats[at.owner].hand[deck]

    def write(state: FromNothingState, at: Location, size: int) -> None:
        piles.add_to_hand(state.seats[at.owner], deck, size - read(state, at))

    def draw_or_discard(state: FromNothingState, at: Location, size: int, notes: Notes) -> None:
        old = read(state, at)
        if size > old:
            piles.draw(state, state.seats[at.owner], deck, size - old, notes)
        else:
            write(state, at, size)
            for _ in range(old - size):
                piles.discard(state, deck, UNSEEN)
        notes.append(f"{at.owner}'s {label}: {old} → {read(state, at)}.")

    return Counter(deck, label=label, read=read, write=write, effect=draw_or_discard, key=f"hand.{deck}")


def _workers_left(catalog: Catalog, state: FromNothingState, seat: Seat) -> int:
    return state.workers or 0


def _set_workers(state: FromNothingState, at: Location, workers: int) -> None:
    state.workers, state.has_worked = workers, True


def _is_on_fire(state: FromNothingState, at: Location) -> bool:
    return at.name in state.seats[at.owner].fires


def _set_fire(state: FromNothingState, at: Location, burns: int, notes: Notes) -> None:
    seat = state.seats[at.owner]
    if burns:
        seat.set_on_fire(at.name)
    else:
        seat.fires = without(seat.fires, at.name)
    notes.append(f"{at.owner}'s {seat.city[at.name]} at {at.name} is {'on fire' if burns else 'not on fire'}.")
