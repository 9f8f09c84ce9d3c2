"""A city's buildings: what they pay, and how they burn (FN-10, FN-11)."""

from collections.abc import Mapping

from referee.cards.words import listed
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.cards import NORMAL
from referee.games.from_nothing.piles import discard, sight
from referee.games.from_nothing.state import Cities, Seat


def check_square(book: Book, square: str, rule: str = "FN-1") -> None:
    if square not in book.squares:
        first, *_, last = book.squares
        raise Illegal(rule, f"{square} is outside the city, which runs from {first} to {last}.")


def buffs(book: Book, city: Mapping[str, str], square: str) -> list[tuple[int, str]]:
    """What is added to the printed gold of the building on `square`, each with where it comes from."""
    gifts = book.having["adjacent_gold"]
    neighbours = [city[other] for other in book.neighbours[square] if other in city]
    found = [(gifts[name], name) for name in neighbours if name in gifts]
    if neighbours and (each := book.having["gold_per_adjacent"].get(city[square])):
        found.append((each * len(neighbours), f"for {len(neighbours)} adjacent"))
    return found


def pay(book: Book, city: Mapping[str, str], square: str) -> int:
    total = book.cards[city[square]].gold
    for amount, _ in buffs(book, city, square):
        total += amount
    return max(0, total)


def income(book: Book, city: Mapping[str, str]) -> int:
    return sum([pay(book, city, square) for square in city])


def signed(amount: int) -> str:
    return f"{'−' if amount < 0 else '+'} {abs(amount)}"


def pay_sum(book: Book, city: Mapping[str, str], square: str) -> str:
    """Such as `5 + 1 Road = 6`."""
    gold, added = book.cards[city[square]].gold, buffs(book, city, square)
    if not added:
        return str(gold)
    terms = " ".join(f"{signed(amount)} {source}" for amount, source in added)
    floor = " (never less)" if gold + sum(amount for amount, _ in added) < 0 else ""
    return f"{gold} {terms} = {pay(book, city, square)}{floor}"


def place(state: Cities, seat: Seat, name: str, square: str) -> None:
    seat.city = {**seat.city, square: name}
    sight(state, name, +1)


def lift(state: Cities, seat: Seat, square: str) -> str:
    """Take a building off its square, with its fire."""
    name = seat.city[square]
    seat.city = {other: card for other, card in seat.city.items() if other != square}
    seat.fires = tuple(other for other in seat.fires if other != square)
    sight(state, name, -1)
    return name


def demolish(state: Cities, seat: Seat, square: str) -> None:
    discard(state, NORMAL, lift(state, seat, square))


def buildings(seat: Seat, squares: tuple[str, ...]) -> str:
    return listed(f"{seat.city[square]} at {square}" for square in squares)


def fate_of_a_fire(book: Book, seat: Seat) -> str:
    station = book.standing(seat, "fire_station")
    return f"{f'The {station} puts it out' if station else 'It burns'} when the round ends (FN-10)."


def burn(book: Book, state: Cities, player: str, notes: Notes) -> None:
    seat = state.seats[player]
    burning = seat.fires
    if station := book.standing(seat, "fire_station"):
        notes.append(f"{player}'s {station} puts out the fire at {listed(burning)}.")
        seat.fires = ()
        return
    if "city" in seat.unknown:
        notes.append(f"Assumed: {player} has no {book.giver('fire_station', 'Fire Station')}.")
    notes.append(f"Fire destroys {player}'s {buildings(seat, burning)}.")
    notes.extend(book.reminders(seat.city[square] for square in burning))
    for square in burning:
        demolish(state, seat, square)
    seat.fires = tuple(sorted({other for square in burning for other in book.neighbours[square] if other in seat.city}))
    notes.append(f"  It spreads to {buildings(seat, seat.fires)}." if seat.fires else "  It has nowhere to spread.")
