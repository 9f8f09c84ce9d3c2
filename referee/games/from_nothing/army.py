"""Face-down armies: which unit a name means, turning units up, and the fourth unit (FN-5, FN-14, R-1).

A face-down unit may have been named when it was enlisted. That name may decide a verdict, but is never put in one.
"""

from collections.abc import Iterable, Sequence

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.cards import UNIT
from referee.games.from_nothing.piles import check_copies, sight
from referee.games.from_nothing.state import SEALED, Cities, Seat, Unit

USUAL_SIZE, LARGEST_SIZE = 3, 4

Picks = dict[int, str]
"""By place in the army, the unit that is being shown there."""


def padded(seat: Seat, size: int) -> tuple[Unit, ...]:
    """The army. If the starting position left it out, it is as large as a move needs it to be."""
    if "army" not in seat.unknown:
        return seat.army
    return seat.army + (Unit(),) * (min(size, LARGEST_SIZE) - len(seat.army))


def pick(army: Sequence[Unit], said: Iterable[int | str], player: str, rule: str = "R-2") -> Picks:
    """The units that these names and numbers mean. A name is a face-up unit if it can be, and the earliest."""
    picks: Picks = {}
    for number in said:
        if isinstance(number, int):
            if not 1 <= number <= len(army) or number - 1 in picks:
                raise Illegal(rule, f"{player} has {counted(len(army), 'unit')}. Give each one's number once.")
            if army[number - 1].name == UNSEEN or army[number - 1].is_face_up:
                raise Illegal(rule, f"Say what unit {number} is. A number stands for a named, face-down unit.")
            picks[number - 1] = army[number - 1].name
    for name in said:
        if isinstance(name, str) and name != UNSEEN:
            picks[_place_of(army, name, picks, player, rule)] = name
    return picks


def _place_of(army: Sequence[Unit], name: str, taken: Picks, player: str, rule: str) -> int:
    for wanted, is_face_up in ((name, True), (name, False), (UNSEEN, False)):
        for index, unit in enumerate(army):
            if unit.name == wanted and unit.is_face_up == is_face_up and index not in taken:
                return index
    if guessed := [taken[index] for index, unit in enumerate(army) if unit.name == UNSEEN]:
        # Any one of these names would fit, so no single one is to blame.
        names = listed([*guessed, name])
        raise Illegal(rule, f"{player}'s army cannot hold {names} as well as its known units.{history(army)}")
    further = "further " * (name in taken.values())
    raise Illegal(rule, f"{player}'s army has no {further}{name}.{history(army)}")


def history(units: Iterable[Unit]) -> str:
    lines = [str(unit.line) for unit in units if unit.line and not unit.is_face_up]
    return f" See what was enlisted on line{'s' * (len(lines) > 1)} {', '.join(lines)}." if lines else ""


def check_showing(book: Book, state: Cities, player: str, army: Sequence[Unit], picks: Picks) -> None:
    """R-1: what was taken on trust is checked now that the cards are shown."""
    turned = [name for index, name in picks.items() if not army[index].is_face_up and name != SEALED]
    for name in turned:
        if book.cards[name].type != UNIT:
            raise Illegal("FN-5", f"{name} is a {book.cards[name].type}, and an army holds units.{history(army)}")
        check_copies(book, state, name, turned.count(name), history(army))
    since = state.seats[player].fourth_since
    is_news = since is not None and any(army[index].name == UNSEEN for index in picks)
    if is_news and not may_be_four(book, names_with(army, picks)):
        where = f"on line {since}" if since else "in the starting position"
        raise Illegal("FN-5", f"{player} had a fourth unit {where}, but none of these units allows one.")


def names_with(army: Sequence[Unit], picks: Picks) -> list[str]:
    return [picks.get(index, unit.name) for index, unit in enumerate(army)]


def may_be_four(book: Book, names: Iterable[str]) -> bool:
    allowing = book.having["fourth_unit"]
    return bool(allowing) and any(name == UNSEEN or name in allowing for name in names)


def check_room(book: Book, names: Sequence[str], rule: str, advice: str) -> None:
    """`names` is the army as it would be."""
    if len(names) > LARGEST_SIZE:
        raise Illegal(rule, f"No army holds more than four units. {advice}")
    if len(names) == LARGEST_SIZE and not may_be_four(book, names):
        raise Illegal(rule, f"An army holds three units, or four while one of them allows a fourth. {advice}")


def turn_up(book: Book, state: Cities, seat: Seat, army: Sequence[Unit], picks: Picks) -> None:
    unnamed = {picks.get(index, UNSEEN) for index, unit in enumerate(army) if unit.name == UNSEEN}
    if len(unnamed) > 1:
        seat.is_in_order = False
    units = list(army)
    for index, name in picks.items():
        if not units[index].is_face_up:
            units[index] = Unit(name, True, units[index].line)
            sight(state, name, +1)
    seat.army = tuple(units)
    if _openly_allows_four(book, seat):
        seat.fourth_since = None


def _openly_allows_four(book: Book, seat: Seat) -> bool:
    return any(unit.public_name in book.having["fourth_unit"] for unit in seat.army)


def join(book: Book, state: Cities, seat: Seat, unit: Unit, notes: Notes, index: int | None = None) -> None:
    index = len(seat.army) if index is None else index
    seat.army = (*seat.army[:index], unit, *seat.army[index:])
    sight(state, unit.public_name, +1)
    has_secrets = not all(unit.is_face_up for unit in seat.army)
    if len(seat.army) == LARGEST_SIZE and has_secrets and not _openly_allows_four(book, seat):
        seat.fourth_since = state.line
        notes.append("Pending: one of the four must allow a fourth unit. That is checked when they are shown.")


def leave(state: Cities, seat: Seat, index: int) -> Unit:
    unit = seat.army[index]
    seat.army = seat.army[:index] + seat.army[index + 1 :]
    sight(state, unit.public_name, -1)
    if not unit.is_face_up:
        seat.fourth_since = None
    if len(seat.army) < 2:
        seat.is_in_order = True
    return unit


def forget(state: Cities, seat: Seat) -> None:
    """Treat the face-up units as unseen again, when it cannot be told which of them is leaving."""
    for unit in seat.army:
        sight(state, unit.public_name, -1)
    seat.army = tuple(Unit(line=unit.line) if unit.is_face_up else unit for unit in seat.army)
    seat.is_in_order = True


def face_up_place(seat: Seat, name: str) -> int | None:
    return next((index for index, unit in enumerate(seat.army) if unit.is_face_up and unit.name == name), None)
