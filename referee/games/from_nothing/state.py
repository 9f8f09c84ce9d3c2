"""The table: cities, armies, counted hands and decks, and where the turn stands."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.core.notation.moves import UNSEEN
from referee.core.rules import State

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
class Seat:
    """One player's things. A move replaces `hand` and `city` and never changes them, so that copies share them."""

    hand: dict[str, int]
    """How many cards of each deck."""
    city: dict[str, str]
    fires: tuple[str, ...] = ()
    army: tuple[Unit, ...] = ()
    gold: int = 0
    payments: tuple[int, ...] = ()
    """What each round paid."""
    fourth_since: int | None = None
    """The line of a fourth unit that no face-up unit has been seen to allow (R-1)."""
    is_in_order: bool = True
    """False once a face-down unit was shown that could have had more than one number (FN-14)."""
    unknown: frozenset[str] = frozenset()
    """What the starting position left out: gold, city, army, or a deck's name for that part of the hand."""

    def copy(self) -> "Seat":
        return Seat(
            self.hand,
            self.city,
            self.fires,
            self.army,
            self.gold,
            self.payments,
            self.fourth_since,
            self.is_in_order,
            self.unknown,
        )


class Battle(NamedTuple):
    attacker: str
    defender: str
    shown: tuple[str, ...]
    """The attackers that are face up."""
    hidden: int
    line: int
    is_won: bool | None = None
    """None until both sides are shown."""
    working: str = ""
    is_revealed: bool = False
    is_defended: bool = False
    """`reveals` and `defends` may each be said once, even where the referee already knew the cards."""

    @property
    def awaited(self) -> str:
        return self.attacker if self.hidden or self.is_won else self.defender


@dataclass(slots=True, kw_only=True)
class Cities(State):
    """As in a Seat, every mapping but `seats` is replaced and never changed."""

    seats: dict[str, Seat]
    decks: dict[str, int | None]
    """None is a deck of unknown size."""
    discards: dict[str, tuple[str, ...]]
    in_sight: dict[str, int]
    """The copies of each card that are known to be in a city, face up in an army, or in a discard pile (R-2)."""
    player: str
    """Whose turn it is. Empty if the starting position did not say."""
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
    battle: Battle | None = None
    is_just_paid: bool = False
    uncounted_discards: tuple[str, ...] = ()
    """The decks whose discards the starting position left out."""

    def copy(self) -> "Cities":
        return Cities(
            over=self.over,
            conceded=self.conceded,
            line=self.line,
            seats={player: seat.copy() for player, seat in self.seats.items()},
            decks=self.decks,
            discards=self.discards,
            in_sight=self.in_sight,
            player=self.player,
            round=self.round,
            phase=self.phase,
            workers=self.workers,
            has_worked=self.has_worked,
            built=self.built,
            enlisted=self.enlisted,
            more_builds=self.more_builds,
            more_enlists=self.more_enlists,
            battle=self.battle,
            is_just_paid=self.is_just_paid,
            uncounted_discards=self.uncounted_discards,
        )

    def sealed(self) -> "Cities":
        """A copy that knows which face-down units were named, but not what they are."""
        state = self.copy()
        for seat in state.seats.values():
            seat.army = tuple(u if u.name == u.public_name else u._replace(name=SEALED) for u in seat.army)
        return state
