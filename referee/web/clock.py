"""The turn clock. It is no part of the record, and is kept in a hidden file beside it, so all phones show the same."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from referee.cards.files import read_bytes, write_atomically
from referee.cards.problems import InputError

TURN_MINUTES = (0, 1, 2, 5)
"""What a turn may be allowed; 0 only counts."""


@dataclass
class Clock:
    minutes: int
    since: float
    """When the times below were last brought up to date."""
    running: list[str] = field(default_factory=list)
    used: dict[str, float] = field(default_factory=dict)
    turn: float = 0
    is_paused: bool = False

    def _elapsed(self, now: float) -> float:
        return 0 if self.is_paused or not self.running else max(0, now - self.since)

    def total(self, player: str, now: float) -> float:
        return self.used.get(player, 0) + (self._elapsed(now) if player in self.running else 0)

    def this_turn(self, now: float) -> float:
        return self.turn + self._elapsed(now)

    def settle(self, now: float) -> None:
        self.used |= {player: self.total(player, now) for player in self.running}
        self.turn, self.since = self.this_turn(now), max(now, self.since)

    def hand_to(self, players: Sequence[str], now: float) -> None:
        self.settle(now)
        self.running, self.turn = list(players), 0


def load_clock(path: Path) -> Clock | None:
    """A missing or damaged file is a clock that is off."""
    try:
        data = json.loads(read_bytes(path, 100_000))
        used = {str(player): float(seconds) for player, seconds in data["used"].items()}
        running = [str(player) for player in data["running"]]
        return Clock(
            int(data["minutes"]), float(data["since"]), running, used, float(data["turn"]), bool(data["is_paused"])
        )
    except (InputError, ValueError, TypeError, KeyError, AttributeError):
        return None


def save_clock(path: Path, clock: Clock | None) -> None:
    if clock is None or path.is_symlink():
        path.unlink(missing_ok=True)
    if clock:
        write_atomically(path, json.dumps(asdict(clock)).encode())
