"""A record on disk.

Every change is made under a lock, to the file as it is then, by writing a whole new file and renaming it into place.
So a reader, a kill or a full disk finds either the old record or the new one, and never a torn line.
"""

import os
import zlib
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from referee.cards.files import MAX_BYTES, decode, read_bytes, write_atomically
from referee.cards.model import CardSet
from referee.cards.problems import InputError, Place, Problems
from referee.core.defining.cards import with_guesses
from referee.core.game import Game
from referee.core.record.corrections import Correction, corrected, old_line
from referee.core.record.header import write_header
from referee.core.record.lock import locked
from referee.core.record.replay import (
    MAX_LINES,
    GameFinder,
    Replay,
    cards_line,
    check_cards_lines,
    check_define_lines,
    is_move_line,
    replay_text,
)
from referee.core.setup import Setup
from referee.core.steps import Step, change_cards, judge_line
from referee.core.verdicts import Illegal, MoveError, Verdict


class Stale(MoveError):
    """The record has changed since the player looked at it."""

    kind = "stale"


class RecordFile:
    """Keeps the latest replay, so that a move costs the same however long the game is."""

    def __init__(self, path: Path, find_game: GameFinder) -> None:
        self.path, self._find_game = path, find_game
        self._data = b""
        self._replay: Replay | None = None

    def create(self, game: Game, setup: Setup, force: bool = False) -> None:
        text = write_header(game, setup)
        game.rules(setup).start()  # A bad position is reported against its own file, before anything is written.
        replay = replay_text(text, self.path, self._find_game)
        with locked(self.path):
            if self.path.exists() and not force:
                raise InputError("This file exists. Choose another name, or pass --force.", Place(str(self.path)))
            self._save(replay)

    def read(self) -> Replay:
        data = read_bytes(self.path)
        if self._replay is None or data != self._data:
            self._replay = replay_text(decode(data, str(self.path)), self.path, self._find_game)
            self._data = data
        return self._replay

    @property
    def version(self) -> str:
        """Stands for the record as it was last read or written."""
        return f"{len(self._data)}-{zlib.crc32(self._data):08x}"

    def ask(self, text: str) -> Step:
        replay = self.sound()
        return judge_line(replay.now, text, len(replay.lines) + 1, is_trial=True)

    def move(self, text: str, version: str | None = None) -> Step:
        """Returns only when the move is on disk. With `version`, refuses if the record has moved on from that."""
        with self._locked():
            replay = self.sound()
            self._check_version(version)
            step = judge_line(replay.now, text, len(replay.lines) + 1)
            if step.rules is not replay.now.rules:
                moves = [*replay.lines[replay.first_move_line - 1 :], step.written]
                check_define_lines(moves, step.rules.players, self.path)
            return self._append(replay, step, step.written)

    def redo(self, version: str | None = None) -> Step:
        """Strike out the last `undo`. The record needs no word for this, so every release can read it."""
        with self._locked():
            replay = self.sound()
            self._check_version(version)
            if not replay.now.can_redo:
                raise Illegal("R-3", "There is no undone move to bring back.")
            lines = replay.lines.copy()
            lines[replay.now.verdict.line - 1] = "# was: undo"
            self._save(replace(replay, steps=replay.steps[:-1], lines=lines))
            return replay.steps[-2]

    def change_cards(self, cards: CardSet) -> Step:
        with self._locked():
            replay = self.sound()
            if not cards.cards:
                raise InputError("This set has no cards to give.")
            if replay.now.rules.setup.cards.is_retail and replay.game.is_starter(cards):
                cards = with_guesses(replay.game, cards)
            line = cards_line(cards)
            check_cards_lines([*replay.lines[replay.first_move_line - 1 :], line], self.path)
            step = change_cards(replay.now, cards, len(replay.lines) + 1, Problems())
            return self._append(replay, step, line)

    def correct(self, correction: Correction, version: str | None = None, force: bool = False) -> Verdict | None:
        """Unless forced, refuses if a later move that was legal would no longer be."""
        with self._locked():
            old, line = self.read(), correction.line
            self._check_version(version)
            if not old.first_move_line <= line <= len(old.lines) or not is_move_line(old.lines[line - 1]):
                message = "There is no move on this line. `referee replay` shows each move's line."
                raise InputError(message, Place(str(self.path), line if line > 0 else None))
            if old.error and old.error.line and old.error.line < line:
                raise self._unsound(old.error)
            new, step = corrected(old, correction, lambda text: replay_text(text, self.path, self._find_game))
            if new.error and not force and (old.error is None or old_line(old, new) < (old.error.line or 0)):
                new.error.line = old_line(old, new)
                raise new.error
            self._save(new)
            return step.verdict if step else None

    def amend(self, line: int, text: str, force: bool = False) -> Verdict | None:
        """Put `text` in place of a line, or strike the line if it is empty."""
        return self.correct(Correction(line, text), force=force)

    def sound(self) -> Replay:
        """The replay, provided that it reaches the last line."""
        replay = self.read()
        if replay.error:
            raise self._unsound(replay.error)
        return replay

    def _check_version(self, version: str | None) -> None:
        if version is not None and version != self.version:
            raise Stale("The game has moved on since you looked, so this was not played. Check it and try again.")

    def _unsound(self, error: MoveError) -> InputError:
        message = f"The record stops here. {error} Correct the line with `referee amend`."
        return InputError(message, Place(str(self.path), error.line))

    def _append(self, replay: Replay, step: Step, text: str) -> Step:
        self._save(replace(replay, steps=[*replay.steps, step], lines=[*replay.lines, text]))
        return step

    def _save(self, replay: Replay) -> None:
        newline = "\r\n" if b"\r" in self._data else "\n"
        data = (newline.join(replay.lines) + newline).encode()
        if len(data) > MAX_BYTES or len(replay.lines) > MAX_LINES:
            limits = f"{MAX_LINES:,} lines and {MAX_BYTES / 1e6:g} MB"
            raise InputError(f"This would take the record past its limits of {limits}.", Place(str(self.path)))
        write_atomically(self.path, data)
        self._data, self._replay = data, replay

    def _locked(self) -> AbstractContextManager[None]:
        if not os.path.isfile(self.path):  # noqa: PTH113 - Path.is_file raises for a closed folder
            self.read()  # This says what is wrong, before a lock file is made beside nothing.
        return locked(self.path)
