"""The turn clock. It is no part of the record, and is kept in a hidden file beside it, so all phones show the same."""

import json
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from referee.cards.files import read_bytes, write_atomically
from referee.cards.problems import InputError
from referee.core.steps import Step

TURN_MINUTES = (0, 1, 2, 5)
"""What a turn may be allowed; 0 only counts."""
TURNS_REMEMBERED = 60


@lru_cache(maxsize=8)
def turn_of(step: Step) -> int:
    """How many turns have gone by. Undone moves do not count."""
    count, later = 0, _whose_turn(step)
    while step.undoes_to:
        step = step.undoes_to
        earlier = _whose_turn(step)
        count, later = count + (earlier != later), earlier
    return count


def _whose_turn(step: Step) -> tuple[object, object]:
    """A game may wait for another player within a `turn`, and may begin a `round` with the last player to act."""
    return getattr(step.state, "turn", "") or step.rules.to_act(step.state), getattr(step.state, "round", 0)


class LeftTurn(NamedTuple):
    """A turn that the game may come back to: by an undo or a redo, or once an attack has been answered."""

    number: int
    running: list[str]
    seconds: float


@dataclass
class Clock:
    minutes: int
    since: float
    """When the times below were last brought up to date."""
    running: list[str] = field(default_factory=list)
    used: dict[str, float] = field(default_factory=dict)
    turn: float = 0
    is_paused: bool = False
    number: int = -1
    """Which turn this is."""
    line: int = 0
    """How far the record had come when the clock last changed hands."""
    left: list[LeftTurn] = field(default_factory=list)

    def _elapsed(self, now: float) -> float:
        return 0 if self.is_paused or not self.running else max(0, now - self.since)

    def total(self, player: str, now: float) -> float:
        return self.used.get(player, 0) + (self._elapsed(now) if player in self.running else 0)

    def this_turn(self, now: float) -> float:
        return self.turn + self._elapsed(now)

    def settle(self, now: float) -> None:
        self.used |= {player: self.total(player, now) for player in self.running}
        self.turn, self.since = self.this_turn(now), max(now, self.since)

    def follow(self, step: Step, changed_at: float) -> bool:
        """Catch up with the game, and say whether the clock changed hands."""
        number, running = turn_of(step), step.rules.to_act(step.state)
        if (number, running) == (self.number, self.running):
            return False
        self.settle(changed_at)
        if step.verdict.line > self.line and not step.can_redo:  # A new move: the turns that were undone are gone.
            self.left = [each for each in self.left if each.number <= self.number]
        self.left = [*self.left, LeftTurn(self.number, self.running, self.turn)][-TURNS_REMEMBERED:]
        so_far = (each.seconds for each in reversed(self.left) if (each.number, each.running) == (number, running))
        self.number, self.running, self.turn = number, running, next(so_far, 0)
        self.line = max(self.line, step.verdict.line)
        return True


def load_clock(path: Path) -> Clock | None:
    """A missing or damaged file is a clock that is off."""
    try:
        data = json.loads(read_bytes(path, 100_000))
        used = {str(player): float(seconds) for player, seconds in data["used"].items()}
        running = [str(player) for player in data["running"]]
        times = (int(data["minutes"]), float(data["since"]), running, used, float(data["turn"]))
        left = [LeftTurn(int(number), list(who), float(seconds)) for number, who, seconds in data.get("left", [])]
        return Clock(*times, bool(data["is_paused"]), int(data.get("number", -1)), int(data.get("line", 0)), left)
    except (InputError, ValueError, TypeError, KeyError, AttributeError, OverflowError):
        return None


def save_clock(path: Path, clock: Clock | None) -> None:
    if clock is None or path.is_symlink():
        path.unlink(missing_ok=True)
    if clock:
        write_atomically(path, json.dumps(asdict(clock)).encode())
