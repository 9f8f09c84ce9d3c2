"""A city's buildings: what they pay, and how they burn (FN-10, FN-11)."""

from collections.abc import Mapping

from referee.cards.words import listed
from referee.core.verdicts import Notes
from referee.games.from_nothing.cards import NORMAL
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.play.piles import discard
from referee.games.from_nothing.state import FromNothingState, Seat
from referee.toolkit.reminders import assumed


def buffs(catalog: Catalog, city: Mapping[str, str], square: str) -> list[tuple[int, str]]:
    """What is added to the printed gold of the building on `square`, each with where it comes from."""
    gifts = catalog.having["adjacent_gold"]
    neighbours = [city[other] for other in catalog.neighbours[square] if other in city]
    found = [(gifts[name], name) for name in neighbours if name in gifts]
    if neighbours and (each := catalog.having["gold_per_adjacent"].get(city[square])):
        found.append((each * len(neighbours), f"for {len(neighbours)} adjacent"))
    return found


def pay(catalog: Catalog, city: Mapping[str, str], square: str) -> int:
    total = catalog.cards[city[square]].gold
    for amount, _ in buffs(catalog, city, square):
        total += amount
    return max(0, total)


def income(catalog: Catalog, city: Mapping[str, str]) -> int:
    return sum([pay(catalog, city, square) for square in city])


def signed(amount: int) -> str:
    return f"{'−' if amount < 0 else '+'} {abs(amount)}"


def pay_sum(catalog: Catalog, city: Mapping[str, str], square: str) -> str:
    """Such as `5 + 1 Road = 6`."""
    gold, added = catalog.cards[city[square]].gold, buffs(catalog, city, square)
    if not added:
        return str(gold)
    terms = " ".join(f"{signed(amount)} {source}" for amount, source in added)
    floor = " (never less)" if gold + sum(amount for amount, _ in added) < 0 else ""
    return f"{gold} {terms} = {pay(catalog, city, square)}{floor}"


def demolish(state: FromNothingState, seat: Seat, square: str) -> None:
    discard(state, NORMAL, state.lift(seat, square))


def buildings(seat: Seat, squares: tuple[str, ...]) -> str:
    return listed(f"{seat.city[square]} at {square}" for square in squares)


def fate_of_a_fire(catalog: Catalog, seat: Seat) -> str:
    station = catalog.station_on_watch(seat)
    fate = f"The {station} puts it out" if station else "It burns"
    return f"{fate} when the round ends (FN-10)."


def burn(catalog: Catalog, state: FromNothingState, player: str, notes: Notes) -> None:
    seat = state.seats[player]
    burning = seat.fires
    if station := catalog.station_on_watch(seat):
        notes.append(f"{player}'s {station} puts out the fire at {listed(burning)}.")
        seat.fires = ()
        return
    if catalog.stations_keep_watch and not state.knows("city", seat.player):
        notes.append(assumed(f"{player} has no {catalog.card_with('fire_station', 'Fire Station')}"))
    notes.append(f"Fire destroys {player}'s {buildings(seat, burning)}.")
    catalog.remind(notes, (seat.city[square] for square in burning))
    for square in burning:
        demolish(state, seat, square)
    seat.fires = tuple(
        sorted({other for square in burning for other in catalog.neighbours[square] if other in seat.city})
    )
    notes.append(f"  It spreads to {buildings(seat, seat.fires)}." if seat.fires else "  It has nowhere to spread.")
