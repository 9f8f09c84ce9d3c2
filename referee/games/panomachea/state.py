"""What a spectator knows of a game of Panomachea."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from referee.core.notation.moves import Move
from referee.core.rules import State

Names = tuple[str, ...]
T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less one copy of `item`, if it is there."""
    if item not in items:
        return items
    at = items.index(item)
    return items[:at] + items[at + 1 :]


@dataclass(slots=True)
class Entry:
    """A Fighter on the Field, with what was played on it. States share these, so one is replaced, never changed."""

    player: str
    fighter: str
    beast: str = ""
    tyche: Names = ()
    modifier: int = 0
    hand_size: int = 99
    """Fighters held when it was played, itself included (PA-18)."""
    is_covered: bool = False
    banned: Names = ()
    """What an unseen Fighter must not turn out to be (PA-10)."""
    line: int = 0
    withstood_zephyr: bool = False


class Loss(NamedTuple):
    """A card stolen blind and not named yet. It is one of `suspects`, which all stay listed in the Bank (PA-9)."""

    victim: str
    thief: str
    suspects: Names
    battle: int
    line: int


class Tally(NamedTuple):
    """What a player had when a Battle ended."""

    bank: Names
    tyche: int


class Result(NamedTuple):
    winner: str
    before: "Battle"
    """The state that the Round was decided in, so that the table can decide it again."""


@dataclass(slots=True)
class Seat:
    fighters: int
    tyche: int
    bank: Names = ()
    known: Names = ()
    """Fighters that were seen to go into this hand."""
    known_tyche: Names = ()
    burns: int = 0
    """Fighters burned unseen after a Theft. Any of them may be a `known` one."""
    claims: tuple[Names, ...] = ()
    """For each card stolen and not yet played, what it may be."""
    banned: Names = ()
    tyche_used: int = 0
    bonus: int = 0
    past: tuple[Tally, ...] = ()
    is_bank_listed: bool = True
    """False if the game began from a position that left this Bank out."""

    def copy(self) -> "Seat":
        return Seat(
            self.fighters,
            self.tyche,
            self.bank,
            self.known,
            self.known_tyche,
            self.burns,
            self.claims,
            self.banned,
            self.tyche_used,
            self.bonus,
            self.past,
            self.is_bank_listed,
        )


@dataclass(slots=True)
class Battle(State):
    seats: dict[str, Seat]
    shown: dict[str, int]
    """Copies of each card that have been seen this Battle."""
    vanguard: str
    dealt: int
    """Fighters that have left the Dealer's pile."""
    number: int = 1
    round: int = 1
    world: str = ""
    world_due: str = "PA-1"
    """The ruling under which the Dealer has to turn up a World now, if any."""
    field: tuple[Entry, ...] = ()
    hijack: str = ""
    """`oracle` or `chaos`, once one is used this Round."""
    tied: Names = ()
    duel: tuple[Entry, ...] = ()
    """The Fighters of this pass of Sudden Death."""
    duelled: tuple[Entry, ...] = ()
    """Those of earlier passes."""
    to_play: Names = ()
    to_show: Names = ()
    burned: Names = ()
    losses: tuple[Loss, ...] = ()
    stolen: Names = ()
    """Cards known to have been stolen, and not played since."""
    last: Result | None = None
    since: tuple[tuple[Move, int], ...] = ()
    """The moves made since `last`, with their lines."""
    assumed: Names = ()

    def copy(self) -> "Battle":
        seats = {}
        for player, seat in self.seats.items():
            seats[player] = seat.copy()
        twin = Battle(
            seats,
            self.shown.copy(),
            self.vanguard,
            self.dealt,
            self.number,
            self.round,
            self.world,
            self.world_due,
            self.field,
            self.hijack,
            self.tied,
            self.duel,
            self.duelled,
            self.to_play,
            self.to_show,
            self.burned,
            self.losses,
            self.stolen,
            self.last,
            self.since,
            self.assumed,
        )
        twin.over, twin.conceded, twin.line = self.over, self.conceded, self.line
        return twin

    def entry_of(self, player: str) -> Entry | None:
        """The Fighter that the player has at stake now."""
        for entry in self.duel if self.tied else self.field:
            if entry.player == player:
                return entry
        return None

    def swap(self, old: Entry, new: Iterable[Entry]) -> None:
        """Put `new` in the place of an entry of the Field or of Sudden Death."""
        entries = self.duel if old in self.duel else self.field
        at = entries.index(old)
        changed = (*entries[:at], *new, *entries[at + 1 :])
        self.duel, self.field = (changed, self.field) if old in self.duel else (self.duel, changed)
