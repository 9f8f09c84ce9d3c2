"""The table, as a spectator knows it."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple, Self, TypeVar

from referee.core.notation.moves import UNSEEN, Move
from referee.core.rules import State
from referee.core.verdicts import Illegal
from referee.games.tsf.cards import LEADERS

SETUP, MAIN_1, ACTION, MAIN_2 = "setup", "main1", "action", "main2"
PHASE_NAMES = {SETUP: "Setup", MAIN_1: "Main I", ACTION: "Action Phase", MAIN_2: "Main II"}
OPENING_HAND = 6
ASSUMED_DECK = 40
TOKEN_WORTH = 2
MAX_REDRAWN = 2

T = TypeVar("T")


@dataclass(slots=True)
class Unit:
    """States share their units, so one is never changed: `but` makes another."""

    id: int
    """Stays with the unit, so that a chain can find it after it was pushed."""
    card: str
    owner: str
    damage: int = 0
    moves: int = 0
    actions: int = 0
    is_new: bool = False
    has_struck: bool = False
    statuses: tuple[str, ...] = ()
    attached: tuple[tuple[str, str], ...] = ()
    """Each effect with its owner."""
    adjusted: tuple[tuple[str, int], ...] = ()
    """What the table added to `attack`, `health` or `speed`."""

    def but(self, **changes: object) -> "Unit":
        """As `dataclasses.replace`, which is several times slower."""
        twin = Unit(*_values_of(self))
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin


_values_of = attrgetter(*Unit.__match_args__)


class FaceDown(NamedTuple):
    card: str
    paid: int | None
    line: int = 0


@dataclass(slots=True)
class Source:
    """A card in play whose abilities count. An attached effect has the hex and the id of its unit."""

    card: str
    owner: str
    at: str = ""
    unit: int = 0


@dataclass(slots=True)
class Link:
    """A move that has been paid for and has yet to resolve."""

    move: Move
    source: Source
    target: int = 0
    ability: int = 0
    """For `Use`, its place among the source card's own usable abilities."""


class Chain(NamedTuple):
    """The latest move and its responses, with the table as it stood before any of them resolved (TSF-19)."""

    before: "TsfState"
    links: tuple[Link, ...]


class Hit(NamedTuple):
    attacker: int
    defender: int


@dataclass(slots=True)
class Seat:
    hand: int
    deck: int
    resources: int = 0
    token: int = 0
    fallen: int = 0
    """Own leaders eliminated."""
    home: str = ""
    """The red field where the leaders were placed."""
    has_redrawn: bool = False
    face_down: tuple[FaceDown, ...] = ()
    permanents: tuple[str, ...] = ()
    fetched: tuple[str, ...] = ()
    graveyard: tuple[str, ...] = ()
    shown: dict[str, int] = field(default_factory=dict)
    """Copies of each card known to be outside the hand and the decks. Copies of a Seat share it: use `show`."""

    def show(self, card: str, copies: int = 1) -> None:
        if card != UNSEEN:
            self.shown = {**self.shown, card: max(self.shown.get(card, 0) + copies, 0)}

    def copy(self) -> "Seat":
        return Seat(
            self.hand,
            self.deck,
            self.resources,
            self.token,
            self.fallen,
            self.home,
            self.has_redrawn,
            self.face_down,
            self.permanents,
            self.fetched,
            self.graveyard,
            self.shown,
        )


@dataclass(slots=True)
class TsfState(State):
    seats: dict[str, Seat]
    units: dict[str, Unit]
    control: dict[str, str]
    active: str
    """Whose turn it is."""
    turn: int = 0
    phase: str = SETUP
    last_id: int = 0
    may_redraw: bool = True
    hit: Hit | None = None
    """The attack that a reaction strike could still answer."""
    used: tuple[tuple[str, str, int, int], ...] = ()
    """Each any-time ability used this turn: its card, the owner, the unit's id, and its place on the card."""
    unknown: frozenset[tuple[str, str | int]] = frozenset()
    """What a position left out: a key of its file, with the player or the unit's id that it belongs to."""
    chain: Chain | None = None

    def copy(self) -> Self:
        twin = type(self)(
            {player: seat.copy() for player, seat in self.seats.items()},
            self.units.copy(),
            self.control.copy(),
            self.active,
            self.turn,
            self.phase,
            self.last_id,
            self.may_redraw,
            self.hit,
            self.used,
            self.unknown,
            self.chain,
        )
        twin.over, twin.conceded, twin.line = self.over, self.conceded, self.line
        return twin

    def rewind_to(self, earlier: "TsfState") -> None:
        earlier = earlier.copy()
        for name in (*self.__match_args__, "over"):
            setattr(self, name, getattr(earlier, name))

    def has_a_loser(self) -> bool:
        """TSF-21."""
        return any(seat.fallen >= LEADERS for seat in self.seats.values())

    def find(self, unit_id: int) -> str:
        """The unit's hex; empty if it has left the board."""
        for at, unit in self.units.items():
            if unit.id == unit_id:
                return at
        return ""

    def locate(self, source: Source) -> str:
        """As `find`, but looks first where the unit was last seen."""
        unit = self.units.get(source.at)
        return source.at if unit and unit.id == source.unit else self.find(source.unit)

    def place(self, card: str, player: str, at: str, is_new: bool = False) -> Unit:
        self.require_empty(at)
        self.last_id += 1
        self.units[at] = Unit(self.last_id, card, player, is_new=is_new)
        return self.units[at]

    def require_unit(self, at: str) -> Unit:
        if at not in self.units:
            raise Illegal("R-3", f"There is no unit on {at or 'that hex'}.")
        return self.units[at]

    def require_empty(self, at: str) -> None:
        if at in self.units:
            raise Illegal("R-3", f"{self.units[at].card} is on {at}, and a hex holds one unit.")

    def learn(self, key: str, whose: str | int = "") -> None:
        if self.unknown:
            self.unknown -= {(key, whose)}

    def name(self, at: str) -> str:
        return f"{self.units[at].card} on {at}"


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """One copy fewer, if there is one."""
    if item not in items:
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def without_last(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    return without(items[::-1], item)[::-1]
