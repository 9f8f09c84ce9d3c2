"""What a spectator knows of a match."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.core.notation.moves import UNSEEN
from referee.core.rules import State
from referee.games.pixel_tactics.grid import LEADER, SLOT_NAMES, SLOTS

DEEDS = ("recruited", "attacked", "moved", "revived")


class Unit(NamedTuple):
    """A card in a slot. `attack` and `health` are what the table has added with `adjust`."""

    name: str
    damage: int = 0
    deed: str = ""
    """The one thing that it has done in this wave (PT-7)."""
    is_corpse: bool = False
    attack: int = 0
    health: int = 0


@dataclass(slots=True)
class Side:
    """One player's cards. Every field is immutable, so a copy is shallow. A count is None if a position left it out."""

    player: str
    hand: int | None = None
    deck: int | None = None
    trophies: int = 0
    used: tuple[str, ...] = ()
    """The leaders of earlier games."""
    units: tuple[Unit | None, ...] = (None,) * len(SLOTS)
    living: tuple[str, ...] = ("",) * len(SLOTS)
    """By slot, the name of the living unit there. `put` keeps it in step with `units`."""
    corpses: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    """The cards that are known to be in the hand."""

    def copy(self) -> "Side":
        return Side(
            self.player,
            self.hand,
            self.deck,
            self.trophies,
            self.used,
            self.units,
            self.living,
            self.corpses,
            self.discard,
            self.held,
        )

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

    def shown(self, card: str) -> int:
        """The copies of a card that are known to be in neither the hand nor the deck."""
        return (self.living + self.corpses + self.discard + self.used).count(card)

    def take_from_hand(self, card: str) -> None:
        if self.hand:
            self.hand -= 1
        if self.held:
            self.held = without(self.held, card)[: self.hand]


@dataclass(slots=True, kw_only=True)
class Match(State):
    sides: tuple[Side, Side]
    game: int = 1
    round: int = 1
    wave: int = 0
    starter: int = 0
    """The seat that started this game."""
    first: int = 0
    turn: int = 0
    actions: int = 0
    fallen: tuple[int, ...] = ()
    """The seats whose leaders ended the game. Its last position stays on show until a new leader is named."""
    unknown: tuple[str, ...] = ()
    """What a position left out, and no move has settled yet."""

    def copy(self) -> "Match":
        return Match(
            over=self.over,
            conceded=self.conceded,
            sides=(self.sides[0].copy(), self.sides[1].copy()),
            game=self.game,
            round=self.round,
            wave=self.wave,
            starter=self.starter,
            first=self.first,
            turn=self.turn,
            actions=self.actions,
            fallen=self.fallen,
            unknown=self.unknown,
        )

    def seat(self, player: str) -> int:
        return int(player != self.sides[0].player)

    def facing(self, player: str) -> tuple[Side, Side]:
        """The player's own side, and the enemy's."""
        sides = self.sides
        return sides if player == sides[0].player else (sides[1], sides[0])

    @property
    def needs_leaders(self) -> bool:
        return bool(self.fallen) or not (self.sides[0].living[LEADER] and self.sides[1].living[LEADER])

    def settle(self, fact: str) -> bool:
        """Stop treating a fact as unknown. Returns whether it was."""
        was_unknown = fact in self.unknown
        self.unknown = without(self.unknown, fact)
        return was_unknown


def without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """`names` less one copy of `name`, if it holds any."""
    if name not in names:
        return names
    at = names.index(name)
    return names[:at] + names[at + 1 :]
