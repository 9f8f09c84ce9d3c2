"""The keys of a position. Counters and zones bring their own, and a game may add more."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Key:
    """Something that a position may state: one of `choices`, or else a number."""

    name: str
    """As it is written. `hand.normal` is the key `normal` inside `hand`."""
    label: str = ""
    """What the position editor calls it. With none, the editor leaves it out."""
    per_player: bool = False
    choices: Sequence[str] = ()
    is_list: bool = False
    joiner: str = ""
    """With this between them, the editor writes a list's items as one text."""

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(self.name.split("."))
