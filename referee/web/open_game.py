"""One record that phones have open."""

import threading
import time
import zlib
from contextlib import suppress
from pathlib import Path

from referee.cards.fields import Fields
from referee.cards.files import decode, read_bytes
from referee.cards.problems import InputError, Place, Problems
from referee.cards.yamlfile import Map, parse_yaml
from referee.core.record.corrections import Correction
from referee.core.record.outside import outside_files
from referee.core.record.replay import Replay, header_lines
from referee.core.record.shared import SharedRecord
from referee.core.steps import Step
from referee.games import find_game
from referee.web.clock import TURN_MINUTES, Clock, load_clock, save_clock
from referee.web.picking import Offer


def read_header(text: str, path: Path) -> Fields:
    """A record's header as written, with none of the files that it names opened."""
    data = parse_yaml("\n".join(header_lines(text, path)), str(path))
    return Fields(data if isinstance(data, Map) else Map(), Problems())


class ConfinedRecord(SharedRecord):
    """Any guest may open any record, so the files that its header names must lie in its own folder."""

    def _read_file(self) -> Replay:
        if self.path.is_symlink():
            raise InputError("This is a link to another file. Put the record itself here.", Place(str(self.path)))
        if (data := read_bytes(self.path)) != self._data:
            self._check_names(decode(data, str(self.path)))
        return super()._read_file()

    def _check_names(self, text: str) -> None:
        if outside_files(read_header(text, self.path), self.path.parent):
            message = "This record names a file outside the folder. Move that file in, or use `referee play`."
            raise InputError(message, Place(str(self.path)))


class OpenGame:
    """A page's only way to a record. Nothing that it gives depends on a face-down card (R-7).

    Hold `lock` for everything but `mark`.
    """

    def __init__(self, path: Path) -> None:
        self.name, self.record = path.name, ConfinedRecord(path, find_game)
        self.lock = threading.Lock()
        self._clock_path = path.with_name(f".{path.name}.clock")
        self.clock = load_clock(self._clock_path)
        self._offer: Offer | None = None
        self._looked_at = ""

    def _stamp(self) -> tuple[str, float]:
        try:
            found = self.record.path.stat()
        except OSError:
            return "gone", 0
        return f"{found.st_mtime_ns:x}-{found.st_size:x}-{found.st_ino:x}", found.st_mtime

    def mark(self) -> str:
        """Changes whenever the game or the clock does, and outlasts a restart. Only a changed file is read."""
        stamp, changed_at = self._stamp()
        if stamp == self._looked_at:
            return self._mark()
        with self.lock:
            try:
                return self.look()[1]
            except InputError:
                return f"unreadable-{changed_at}"

    def _mark(self) -> str:
        return f"{self.version}-{zlib.crc32(repr(self.clock).encode()):x}"

    def look(self) -> tuple[Replay, str]:
        """The game, and a mark that is never newer than it."""
        stamp, changed_at = self._stamp()
        replay = self.record.read()
        if self.clock and self.clock.follow(replay.now, changed_at):
            with suppress(InputError):
                save_clock(self._clock_path, self.clock)
        self._looked_at = stamp
        return replay, self._mark()

    @property
    def version(self) -> str:
        """Stands for the game as it was last looked at or changed."""
        return self.record.version

    def ask(self, text: str) -> Step:
        return self.record.ask(text)

    def move(self, text: str, version: str | None = None) -> Step:
        """Returns only when the move is on disk. With `version`, refuses if the game has moved on from that."""
        return self.record.move(text, version)

    def redo(self, version: str | None = None) -> Step:
        return self.record.redo(version)

    def try_correction(self, correction: Correction) -> Replay:
        """The game as it would be. Raises the refusal of the correction's own move."""
        return self.record.try_correction(correction)

    def correct(self, correction: Correction, version: str, force: bool = False) -> None:
        """Unless forced, refuses if a later move would no longer hold."""
        self.record.correct(correction, version, force)

    def text(self) -> str:
        """The record, to download."""
        return self.record.public().text()

    def offer(self, replay: Replay) -> Offer:
        if self._offer is None or self._offer.step is not replay.now:
            self._offer = Offer(replay.now, replay.game.taps(replay.now.rules))
        return self._offer

    def set_clock(self, setting: str) -> None:
        """`off`, `pause`, `resume`, or the minutes that a turn is allowed."""
        now = time.time()
        if setting == "off":
            self.clock = None
        elif setting in map(str, TURN_MINUTES):
            self.clock = self.clock or Clock(0, now)
            self.clock.minutes = int(setting)
        elif self.clock:
            self.clock.settle(now)
            self.clock.is_paused = setting == "pause"
        save_clock(self._clock_path, self.clock)
