"""What a spectator knows of a game of Panomachea."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from referee.core.notation.moves import UNSEEN, Move
from referee.toolkit.state import Copyable, GameState, without

T = TypeVar("T")


class PlayedFighter(NamedTuple):
    """A Fighter on the Field or in Sudden Death, with what was played on it."""

    player: str
    fighter: str
    hand_size: int
    """Fighters held when it was played, itself included (PA-18)."""
    beast: str = ""
    tyche: tuple[str, ...] = ()
    modifier: int = 0
    is_covered: bool = False
    banned: tuple[str, ...] = ()
    """What an unseen Fighter must not turn out to be (PA-10)."""
    line: int = 0
    withstood_zephyr: bool = False

    @property
    def is_hidden(self) -> bool:
        return self.is_covered or self.fighter == UNSEEN

    @property
    def extras(self) -> tuple[str, ...]:
        """The cards played on it."""
        return (self.beast, *self.tyche) if self.beast else self.tyche


class Loss(NamedTuple):
    """A card stolen blind and not named yet. It is one of `suspects`, which all stay listed in the Bank (PA-9)."""

    victim: str
    thief: str
    suspects: tuple[str, ...]
    battle: int
    line: int


class Tally(NamedTuple):
    """What a player had when a Battle ended."""

    bank: tuple[str, ...]
    tyche: int


class DecidedRound(NamedTuple):
    winner: str
    before: "PanomacheaState"
    """The state that the Round was decided in, so that the table can decide it again."""


class EndedBattle(NamedTuple):
    """The table before the last move had it dealt again, kept if the players may yet apply a card's text (R-4)."""

    table: "PanomacheaState"


@dataclass(slots=True)
class Seat(Copyable):
    fighters: int
    tyche: int
    bank: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    """Fighters that were seen to go into this hand."""
    known_tyche: tuple[str, ...] = ()
    burned_unseen: int = 0
    """Fighters burned unseen after a Theft. Any of them may be a `known` one."""
    claims: tuple[tuple[str, ...], ...] = ()
    """For each card that this player has stolen and not yet played, what it may be."""
    banned: tuple[str, ...] = ()
    """Fighters that Zephyr has blown back this Round (PA-10)."""
    tyche_used: int = 0
    bonus: int = 0
    """Points given by hand, or brought into a position."""
    past_battles: tuple[Tally, ...] = ()

    def gain_fighter(self, name: str) -> None:
        self.fighters += 1
        if name != UNSEEN:
            self.known += (name,)

    def gain_tyche(self, *names: str) -> None:
        self.tyche += len(names)
        self.known_tyche += names

    def lose_known(self, name: str) -> None:
        """A card that is known to be in the hand leaves it."""
        if name in self.known:
            self.fighters, self.known = max(self.fighters - 1, 0), without(self.known, name)
        else:
            self.tyche, self.known_tyche = max(self.tyche - 1, 0), without(self.known_tyche, name)


@dataclass(slots=True, kw_only=True)
class PanomacheaState(GameState):
    seats: dict[str, Seat]
    shown: dict[str, int]
    """Copies of each card that have been seen this Battle."""
    vanguard: str
    dealt: int
    """Fighters that have left the Dealer's pile."""
    battle: int = 1
    round: int = 1
    world: str = ""
    world_due: str = "PA-1"
    """The ruling under which the Dealer has to turn up a World now, if any."""
    field: tuple[PlayedFighter, ...] = ()
    vanguard_tyche: str = ""
    """`oracle` or `chaos`, once the Vanguard has used one this Round."""
    used_texts: tuple[str, ...] = ()
    """The Tyche cards with text that have been used this Round (R-4)."""
    tied: tuple[str, ...] = ()
    """The players who are in Sudden Death."""
    sudden_death: tuple[PlayedFighter, ...] = ()
    past_sudden_death: tuple[PlayedFighter, ...] = ()
    """The Fighters of this Round's earlier passes of Sudden Death, which tied too."""
    to_play: tuple[str, ...] = ()
    to_show: tuple[str, ...] = ()
    burned: tuple[str, ...] = ()
    losses: tuple[Loss, ...] = ()
    stolen: tuple[str, ...] = ()
    """Cards known to have been stolen, and not played since."""
    last_round: DecidedRound | None = None
    moves_since: tuple[tuple[Move, int], ...] = ()
    """The moves made since `last_round`, with their lines."""
    battle_end: "EndedBattle | None" = None
    assumed: tuple[str, ...] = ()
    """What a position left out, in words."""

    @property
    def all_played(self) -> tuple[PlayedFighter, ...]:
        """Every Fighter of this Round."""
        return self.field + self.past_sudden_death + self.sudden_death

    @property
    def is_drawn_blind(self) -> bool:
        """PA-14: whether the next Fighter is drawn blind from its owner's hand."""
        return self.vanguard_tyche == "chaos" and not self.tied

    def played_by(self, player: str) -> PlayedFighter | None:
        """The Fighter that the player has at stake now."""
        for played in self.sudden_death if self.tied else self.field:
            if played.player == player:
                return played
        return None

    def on_field(self, player: str) -> PlayedFighter | None:
        for played in self.field:
            if played.player == player:
                return played
        return None

    def swap(self, old: PlayedFighter, *new: PlayedFighter) -> None:
        """Put `new`, or nothing, in the place of a Fighter on the Field or in Sudden Death."""
        if old in self.sudden_death:
            self.sudden_death = _swapped(self.sudden_death, old, new)
        else:
            self.field = _swapped(self.field, old, new)


def _swapped(items: tuple[T, ...], old: T, new: tuple[T, ...]) -> tuple[T, ...]:
    at = items.index(old)
    return items[:at] + new + items[at + 1 :]
