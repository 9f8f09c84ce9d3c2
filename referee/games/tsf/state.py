"""The table, as a spectator knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.tsf.cards import LEADERS
from referee.toolkit.state import Copyable, GameState, without

SETUP, MAIN_1, ACTION, MAIN_2 = "setup", "main1", "action", "main2"
PHASE_NAMES = {SETUP: "Setup", MAIN_1: "Main I", ACTION: "Action Phase", MAIN_2: "Main II"}
OPENING_HAND = 6
ASSUMED_DECK = 40
TOKEN_WORTH = 2
MAX_REDRAWN = 2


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

    @property
    def tag(self) -> str:
        """What `TsfState.unknown` calls it."""
        return str(self.id)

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


class Reaction(NamedTuple):
    """One that a chain has set off. A free one happens, and one with a cost does not, until its owner says (TSF-24)."""

    owner: str
    card: str
    unit: int
    number: int
    """How many of this card's, on this unit, came earlier in the chain."""
    cost: int


class Chain(NamedTuple):
    """The latest move and its responses, with the table as it stood before any of them resolved (TSF-19)."""

    before: "TsfState"
    links: tuple[Link, ...]
    answered: tuple[Reaction, ...] = ()
    """The Reactions that were declined or paid for."""
    unanswered: tuple[tuple[Reaction, int], ...] = ()
    """The others, each with its owner's resources at its moment."""


class Hit(NamedTuple):
    attacker: int
    defender: int


@dataclass(slots=True)
class Seat(Copyable):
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
    shown: Mapping[str, int] = field(default_factory=dict)
    """Copies of each card known to be outside the hand and the decks. It is replaced, never changed: use `show`."""

    def show(self, card: str, copies: int = 1) -> None:
        if card != UNSEEN:
            self.shown = {**self.shown, card: max(self.shown.get(card, 0) + copies, 0)}

    def accounted_for(self, card: str) -> int:
        return self.shown.get(card, 0) + self.fetched.count(card)


@dataclass(slots=True, kw_only=True)
class TsfState(GameState):
    """Its `unknown` holds keys of the position, each with the player or the `Unit.tag` that it belongs to."""

    seats: dict[str, Seat]
    units: dict[str, Unit]
    control: dict[str, str]
    """By field, who controls it."""
    turn_number: int = 0
    phase: str = SETUP
    last_id: int = 0
    may_redraw: bool = True
    hit: Hit | None = None
    """The attack that a reaction strike could still answer."""
    used: tuple[tuple[str, str, int, int], ...] = ()
    """Each any-time ability used this turn: its card, the owner, the unit's id, and its place on the card."""
    chain: Chain | None = None
    adjusted_chain: tuple[Chain, Chain] | None = None
    """A chain that an `adjust` has joined (R-4), as it is and as it was. More may join it, but no response (TSF-26)."""

    def has_a_loser(self) -> bool:
        """TSF-21."""
        first, second = self.seats.values()
        return first.fallen >= LEADERS or second.fallen >= LEADERS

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

    def name(self, at: str) -> str:
        return f"{self.units[at].card} on {at}"


def without_last(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return without(cards[::-1], card)[::-1]
