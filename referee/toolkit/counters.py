"""Numbers that the table can change with `adjust` (R-3), and that a position can state."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal

from referee.core.notation.moves import Change
from referee.core.verdicts import Illegal, Notes
from referee.toolkit.keys import Key
from referee.toolkit.reminders import assumed
from referee.toolkit.state import G, Location, holder


@dataclass(frozen=True)
class Counter(Generic[G]):
    """By default, the field of this name in each player's seat, or in the state if it is the table's."""

    name: str
    per: Literal["player", "table", "place"] = "player"
    label: str = ""
    """What a message calls it, if not its name."""
    low: int | None = 0
    high: int | None = None
    needs_owner: bool = True
    """Whether `adjust` names a player, as it does even for the table's counters in the built-in games."""
    is_flag: bool = False
    """It is 0 or 1, and any change lands on one of those."""
    read: Callable[[G, Location], int | None] | None = None
    """Gives the value if it is no such field. None is a number that nobody has stated."""
    write: Callable[[G, Location, int], None] | None = None
    effect: Callable[[G, Location, int, Notes], None] | None = None
    """What `adjust` does with the new value, in place of storing it and saying so. It may refuse under R-3."""
    key: str | None = ""
    """Its key in a position, if not its name; None if the game reads it itself, or a position has none."""

    def value(self, state: G, at: Location) -> int | None:
        value: int | None = self.read(state, at) if self.read else getattr(holder(state, at.owner), self.name)
        return value

    def store(self, state: G, at: Location, value: int) -> None:
        if self.write:
            self.write(state, at, value)
        else:
            setattr(holder(state, at.owner), self.name, value)

    def position_key(self) -> Key | None:
        if self.key is None or self.per == "place":
            return None
        label = self.label or self.name
        choices = ("yes", "no") if self.is_flag else ()
        return Key(self.key or self.name, label[0].upper() + label[1:], self.per == "player", choices)

    def adjust(self, state: G, at: Location, change: Change, notes: Notes, place_label: str = "") -> None:
        label = self.label or self.name
        if self.per == "place":
            what = f"{place_label}, {label}"
        else:
            what = f"{at.owner}'s {label}" if at.owner else f"The {label}"
        old = self.value(state, at)
        is_known = old is not None and (self.per == "place" or state.knows(self.name, at.owner))
        if change.sign != "=" and old is None:
            notes.append(f"{what} changes by {change}, and is still unknown. Give it with =N.")
            return
        new = self._within_bounds(change.applied_to(old or 0), what, is_known or change.sign == "=")
        if change.sign == "=" and self.per != "place":
            state.learn(self.name, at.owner)
        elif not is_known:
            notes.append(assumed(f"{at.owner}'s {label} stood at {old}" if at.owner else f"the {label} stood at {old}"))
        if self.effect:
            self.effect(state, at, new, notes)
        else:
            self.store(state, at, new)
            notes.append(f"{what}: {old if is_known or change.sign != '=' else 'unknown'} → {new}.")

    def _within_bounds(self, value: int, what: str, is_certain: bool) -> int:
        if self.is_flag:
            return int(value > 0)
        if self.low is not None and value < self.low:
            if not is_certain:  # The old value was only a guess, so it proves nothing.
                return self.low
            raise Illegal("R-3", f"{what} would be {value}, and cannot go below {self.low}.")
        if self.high is not None and value > self.high:
            raise Illegal("R-3", f"{what} would be {value}, and cannot go above {self.high}.")
        return value
