"""The table: cities, armies, counted hands and decks, and where the turn stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.core.notation.moves import UNSEEN
from referee.toolkit.state import Copyable, GameState, without

PHASES = ("draw", "workers", "building", "unit", "attack")
DRAW, WORKERS, BUILD, ENLIST, ATTACK = range(5)

SEALED = "\0"
"""Stands in for the name of a face-down unit, where an answer must not depend on it. It matches no card."""


class Unit(NamedTuple):
    name: str = UNSEEN
    """While the unit is face down this is a secret, and only `public_name` may be printed."""
    is_face_up: bool = False
    line: int = 0

    @property
    def public_name(self) -> str:
        return self.name if self.is_face_up else UNSEEN


@dataclass(slots=True)
class Seat(Copyable):
    player: str
    hand: Mapping[str, int]
    """How many cards of each deck."""
    city: Mapping[str, str] = field(default_factory=dict)
    """The building on each square that has one."""
    fires: tuple[str, ...] = ()
    army: tuple[Unit, ...] = ()
    gold: int = 0
    payments: tuple[int, ...] = ()
    """What each round paid."""
    fourth_since: int | None = None
    """The line of a fourth unit that no face-up unit has been seen to allow (R-1)."""
    is_in_order: bool = True
    """False once a face-down unit was shown that could have had more than one number (FN-14)."""

    def in_play(self) -> list[str]:
        """The buildings and the face-up units."""
        return [*self.city.values(), *(unit.name for unit in self.army if unit.is_face_up)]

    def set_on_fire(self, square: str) -> None:
        self.fires = tuple(sorted({*self.fires, square}))


class OpenBattle(NamedTuple):
    """An attack that has been declared, and whose outcome has not been played."""

    attacker: str
    defender: str
    shown: tuple[str, ...]
    """The attackers that are face up."""
    hidden: int
    """How many attackers are face down."""
    line: int
    is_won: bool | None = None
    """None until both sides are shown."""
    working: str = ""
    """The two totals, in words."""
    is_revealed: bool = False
    is_defended: bool = False
    """`reveals` and `defends` may each be said once, even where the referee already knew the cards."""

    @property
    def awaited(self) -> str:
        return self.attacker if self.hidden or self.is_won else self.defender


class TurnEnd(NamedTuple):
    """The table before the last move closed a turn, kept if the players may yet apply a card's text (R-4)."""

    table: "FromNothingState"


@dataclass(slots=True, kw_only=True)
class FromNothingState(GameState):
    """`turn` is empty while it is unknown.

    A player's `gold`, `city` and `army` may be unknown, and each half of the hand under its deck's name. So may the
    table's `discards.normal` and `discards.worker`.
    """

    seats: dict[str, Seat]
    decks: Mapping[str, int | None]
    """None is a deck of unknown size."""
    discards: Mapping[str, tuple[str, ...]]
    in_sight: Mapping[str, int] = field(default_factory=dict)
    """The copies of each card that are known to be in a city, face up in an army, or in a discard pile (R-2)."""
    round: int = 1
    phase: int = DRAW
    workers: int | None = 0
    """Unspent this turn. None if the starting position did not say."""
    has_worked: bool = False
    built: int = 0
    enlisted: int = 0
    more_builds: int = 0
    more_enlists: int = 0
    """Plays allowed for this turn alone."""
    battle: OpenBattle | None = None
    is_just_paid: bool = False
    turn_end: TurnEnd | None = None

    def count_in_sight(self, name: str, change: int) -> None:
        if name != UNSEEN:
            self.in_sight = {**self.in_sight, name: self.in_sight.get(name, 0) + change}

    def place(self, seat: Seat, name: str, square: str) -> None:
        seat.city = {**seat.city, square: name}
        self.count_in_sight(name, +1)

    def lift(self, seat: Seat, square: str) -> str:
        """Take a building off its square, with its fire."""
        name = seat.city[square]
        seat.city = {other: card for other, card in seat.city.items() if other != square}
        seat.fires = without(seat.fires, square)
        self.count_in_sight(name, -1)
        return name

    def sealed(self) -> "FromNothingState":
        """A copy that knows which face-down units were named, but not what they are."""
        state = self.copy()
        for seat in state.seats.values():
            seat.army = tuple(u if u.name == u.public_name else u._replace(name=SEALED) for u in seat.army)
        return state
