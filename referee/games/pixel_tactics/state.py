"""What a spectator knows of a match."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN
from referee.games.pixel_tactics.grid import LEADER, SLOT_NAMES, SLOTS
from referee.toolkit.state import Copyable, GameState

DEEDS = ("recruited", "attacked", "moved", "revived")


Place = tuple[str, int]
"""A player, and a slot on their side."""


class Boost(NamedTuple):
    """A modifier or a trigger that a card has handed out until the wave or the round ends."""

    card: str
    ability: Ability


class Task(NamedTuple):
    """An ability that waits for its player. The first of `effects` is the one that asks, and the rest follow it."""

    player: str
    card: str
    effects: tuple[Ability, ...]
    left: int
    """How many more choices may be made, or how much of a split amount is left."""
    slot: int
    other: Place | None
    chosen: tuple[Place, ...]
    last_amount: int
    picked: tuple[Place, ...] = ()
    total: int = 0
    """What the picks so far have dealt or healed."""


class Unit(NamedTuple):
    """A card in a slot. `attack` and `health` are what the table has added with `adjust`."""

    name: str
    damage: int = 0
    deed: str = ""
    """The one thing that it has done in this wave (PT-7)."""
    is_corpse: bool = False
    attack: int = 0
    health: int = 0
    events: tuple[str, ...] = ()
    """What abilities may ask about this wave: "hurt", and "melee" if it attacked so."""
    boosts: tuple[Boost, ...] = ()
    """The leader also keeps those that are its player's and no unit's."""


@dataclass(slots=True)
class Seat(Copyable):
    """One player's cards. A count is None if a position left it out."""

    player: str
    opponent: str
    hand: int | None = None
    deck: int | None = None
    trophies: int = 0
    used: tuple[str, ...] = ()
    """The leaders of earlier games."""
    led_on: int = 0
    """The line on which this game's leader was chosen, even if it was entered as `?`."""
    units: tuple[Unit | None, ...] = (None,) * len(SLOTS)
    living: tuple[str, ...] = ("",) * len(SLOTS)
    """By slot, the name of the living unit there. `put` keeps it in step with `units`."""
    corpses: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    """The cards that are known to be in the hand."""
    wave: int = 0
    is_first: bool = False
    """This and `wave` repeat the state's, for abilities that are worked out from the two seats alone."""
    orders: int = 0
    """How many it has played in this wave."""
    lost_actions: int = 0
    lost_next_wave: int = 0

    def put(self, slot: int, unit: Unit | None) -> None:
        old = self.units[slot]
        self.units = (*self.units[:slot], unit, *self.units[slot + 1 :])
        name = unit.name if unit and not unit.is_corpse else ""
        if name != self.living[slot]:
            self.living = (*self.living[:slot], name, *self.living[slot + 1 :])
        if (old and old.is_corpse) or (unit and unit.is_corpse):
            self.corpses = tuple(each.name for each in self.units if each and each.is_corpse)

    def unit(self, slot: int) -> Unit:
        """The card in a slot that is known to hold one."""
        unit = self.units[slot]
        assert unit is not None
        return unit

    def label(self, slot: int) -> str:
        name = self.unit(slot).name
        return f"{self.player}'s {'unnamed unit' if name == UNSEEN else name} ({SLOT_NAMES[slot]})"


@dataclass(slots=True, kw_only=True)
class TacticsState(GameState):
    seats: dict[str, Seat]
    starter: str
    """Who started this game."""
    first: str
    """Who goes first in this round."""
    game: int = 1
    round: int = 1
    wave: int = 0
    actions: int = 0
    fallen: tuple[str, ...] = ()
    """The players whose leaders ended the game. Its last position stays on show until a new leader is named."""
    awaits_toss: bool = False
    wave_is_fresh: bool = False
    """Nobody has acted in this wave."""
    before_close: Any = None
    """The state just before the latest move closed a wave, while text may still be applied to it (R-4)."""
    ordered: str = ""
    """The card whose order was the latest action."""
    tasks: tuple[Task, ...] = ()
    is_closing: bool = False
    """The wave has begun to close, and waits for a task."""
    chain: int = 0
    """How many triggers the latest move has set off."""

    def set_clocks(self) -> None:
        for seat in self.seats.values():
            seat.wave, seat.is_first = self.wave, seat.player == self.first

    def facing(self, player: str) -> tuple[Seat, Seat]:
        """The player's own seat, and the enemy's."""
        own = self.seats[player]
        return own, self.seats[own.opponent]

    @property
    def needs_leaders(self) -> bool:
        own, enemy = self.seats.values()
        return bool(self.fallen) or not (own.living[LEADER] and enemy.living[LEADER])

    def hides_leader_of(self, player: str) -> bool:
        """PT-1: whether a leader that this player chooses now is the first of the two, and so lies face down."""
        enemy = self.facing(player)[1]
        return bool(self.fallen) or not (enemy.led_on or enemy.living[LEADER])

    def without_leader(self) -> list[str]:
        """PT-1: a leader that lies face down is not asked for until both have been chosen."""
        unnamed = [player for player, seat in self.seats.items() if self.fallen or not seat.living[LEADER]]
        return [player for player in unnamed if self.fallen or not self.seats[player].led_on] or unnamed
