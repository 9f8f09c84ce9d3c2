"""Face-down armies: which unit a name means, turning units up, and the fourth unit (FN-5, FN-14, R-1).

A face-down unit may have been named when it was enlisted. That name may decide a verdict, but is never put in one.
`allow_four` is the names of the units that allow a fourth.
"""

from collections.abc import Collection, Iterable, Sequence

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.state import FromNothingState, Seat, Unit

USUAL_UNITS, MAX_UNITS = 3, 4

Picks = dict[int, str]
"""By place in the army, the unit that is being shown there."""


def padded(state: FromNothingState, seat: Seat, size: int) -> tuple[Unit, ...]:
    """The army. If the starting position left it out, it is as large as a move needs it to be."""
    if state.knows("army", seat.player):
        return seat.army
    return seat.army + (Unit(),) * (min(size, MAX_UNITS) - len(seat.army))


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
        # Each of these names would fit alone, so the message lists them all.
        names = listed([*guessed, name])
        raise Illegal(rule, with_history(f"{player}'s army cannot hold {names} as well as its known units.", army))
    missing = f"further {name}" if name in taken.values() else name
    raise Illegal(rule, with_history(f"{player}'s army has no {missing}.", army))


def with_history(message: str, units: Iterable[Unit]) -> str:
    """Adds the lines on which the face-down units were enlisted."""
    lines = [str(unit.line) for unit in units if unit.line and not unit.is_face_up]
    if not lines:
        return message
    return f"{message} See what was enlisted on {'lines' if len(lines) > 1 else 'line'} {', '.join(lines)}."


def names_with(army: Sequence[Unit], picks: Picks) -> list[str]:
    return [picks.get(index, unit.name) for index, unit in enumerate(army)]


def may_be_four(allow_four: Collection[str], names: Iterable[str]) -> bool:
    return bool(allow_four) and any(name == UNSEEN or name in allow_four for name in names)


def check_room(allow_four: Collection[str], names: Sequence[str], rule: str, advice: str) -> None:
    """`names` is the army as it would be."""
    if len(names) > MAX_UNITS:
        raise Illegal(rule, f"No army holds more than four units. {advice}")
    if len(names) == MAX_UNITS and not may_be_four(allow_four, names):
        raise Illegal(rule, f"An army holds three units, or four while one of them allows a fourth. {advice}")


def turn_up(
    allow_four: Collection[str], state: FromNothingState, seat: Seat, army: Sequence[Unit], picks: Picks
) -> None:
    unnamed = {picks.get(index, UNSEEN) for index, unit in enumerate(army) if unit.name == UNSEEN}
    if len(unnamed) > 1:
        seat.is_in_order = False
    units = list(army)
    for index, name in picks.items():
        if not units[index].is_face_up:
            units[index] = Unit(name, True, units[index].line)
            state.count_in_sight(name, +1)
    seat.army = tuple(units)
    if _openly_allows_four(allow_four, seat):
        seat.fourth_since = None


def _openly_allows_four(allow_four: Collection[str], seat: Seat) -> bool:
    return any(unit.public_name in allow_four for unit in seat.army)


def join(allow_four: Collection[str], state: FromNothingState, seat: Seat, unit: Unit, notes: Notes) -> None:
    seat.army += (unit,)
    state.count_in_sight(unit.public_name, +1)
    has_secrets = not all(unit.is_face_up for unit in seat.army)
    if len(seat.army) == MAX_UNITS and has_secrets and not _openly_allows_four(allow_four, seat):
        seat.fourth_since = state.line
        notes.append("Pending: one of the four must allow a fourth unit. That is checked when they are shown.")


def leave(state: FromNothingState, seat: Seat, index: int) -> Unit:
    unit = seat.army[index]
    seat.army = seat.army[:index] + seat.army[index + 1 :]
    state.count_in_sight(unit.public_name, -1)
    if not unit.is_face_up:
        seat.fourth_since = None
    if len(seat.army) < 2:
        seat.is_in_order = True
    return unit


def swap(state: FromNothingState, seat: Seat, index: int, unit: Unit) -> None:
    """FN-5: the army keeps its size, even if the unit that leaves is the one that allowed a fourth."""
    is_in_order = seat.is_in_order
    leave(state, seat, index)
    seat.army, seat.is_in_order = (*seat.army[:index], unit, *seat.army[index:]), is_in_order


def forget(state: FromNothingState, seat: Seat) -> None:
    """Treat the face-up units as unseen again, when it cannot be told which of them is leaving."""
    for unit in seat.army:
        state.count_in_sight(unit.public_name, -1)
    seat.army = tuple(Unit(line=unit.line) if unit.is_face_up else unit for unit in seat.army)
    seat.is_in_order = True


def face_up_place(seat: Seat, name: str) -> int | None:
    return next((index for index, unit in enumerate(seat.army) if unit.is_face_up and unit.name == name), None)
