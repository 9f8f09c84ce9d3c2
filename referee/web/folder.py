"""The folder of records that the server shows. A name from a request is only ever looked up among its files."""

import os
import re
import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from referee.cards.files import cause_of, read_text, real_path
from referee.cards.problems import InputError, Place, quoted
from referee.cards.yamlfile import as_text
from referee.core.game import Game
from referee.core.record.file import RecordFile
from referee.core.record.header import write_header
from referee.core.record.public import WITHDRAWN
from referee.core.record.replay import header_lines, is_move_line
from referee.core.setup import Setup
from referee.core.steps import is_undo
from referee.games import find_game
from referee.web.open_game import OpenGame, read_header

SECRET_FILE = ".referee-secret"
MAX_RECORDS = 2_000
MAX_OPEN = 64

_SUFFIX = ".game"
_POSITION = "-position"
_OTHER_SUFFIXES = ("", ".txt", ".yaml", ".yml", ".log", ".rec", ".record", ".md")
_KEYS = [re.compile(pattern, re.MULTILINE | re.IGNORECASE) for pattern in (r"^game *:", r"^players *:", r"^---")]
_INLINE_CARDS = re.compile(r"^cards:\n(?:  - .*\n?)+", re.MULTILINE)
_DEFINITION = re.compile(r"^define .*:", re.MULTILINE)


class NoSuchPage(InputError):
    pass


@dataclass(frozen=True)
class GameListing:
    """What the list of games says of a record, with no replay."""

    name: str
    changed: datetime
    game: Game | None = None
    players: tuple[str, ...] = ()
    moves: int = 0
    defines_cards: bool = False
    is_question: bool = False
    """A position that was set up here to ask about, and from which nobody has played on."""


@lru_cache(maxsize=2 * MAX_RECORDS)
def _listing(path: Path, changed: float, size: int) -> GameListing | None:
    """A `.game` file is listed even if it is damaged, so that opening it can say what is wrong."""
    bare = GameListing(path.name, datetime.fromtimestamp(changed))
    with suppress(InputError):
        text = read_text(path)
        if path.suffix.lower() == _SUFFIX or all(key.search(text) for key in _KEYS):
            text = _INLINE_CARDS.sub("", text)  # Most of the header, and slow to parse.
            header = read_header(text, path)
            lines = list(filter(is_move_line, text.split("\n")[len(header_lines(text, path)) + 1 :]))
            moves = [line for line in lines if not _DEFINITION.match(line)]
            standing = max(0, len(moves) - 2 * sum(map(is_undo, moves)))
            players = tuple(map(as_text, header.items("players")))
            game = find_game(header.text("game"))
            is_question = not lines and path.name.startswith(f"{game.name}{_POSITION}-")
            defines_cards = moves != lines or f"{WITHDRAWN}define " in text  # Hidden or not.
            return GameListing(bare.name, bare.changed, game, players, standing, defines_cards, is_question)
    return bare if path.suffix.lower() == _SUFFIX else None


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = real_path(path)
        self._open: dict[str, OpenGame] = {}
        self._started: dict[str, str] = {}
        self._lock, self._creating = threading.Lock(), threading.Lock()

    def secret(self, renew: bool = False) -> str:
        """Kept in the folder, so that the phones' links outlast a restart."""
        path = self.path / SECRET_FILE
        with suppress(InputError, OSError):
            if not renew and not path.is_symlink():
                kept = read_text(path).strip()
                if re.fullmatch(r"[\w-]{22}", kept, re.ASCII):
                    return kept
        secret = secrets.token_urlsafe(16)
        try:
            path.unlink(missing_ok=True)
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
                file.write(secret + "\n")
        except OSError as error:
            message = f"Cannot write in this folder: {cause_of(error)}. Choose another with --folder."
            raise InputError(message, Place(str(self.path))) from None
        return secret

    def _find(self, name: str) -> GameListing | None:
        path = self.path / name
        if name.startswith(".") or path.name != name or not name.isprintable():
            return None
        with suppress(OSError, ValueError):
            if path.suffix.lower() in (_SUFFIX, *_OTHER_SUFFIXES) and path.is_file() and not path.is_symlink():
                found = path.stat()
                return _listing(path, found.st_mtime, found.st_size)
        return None

    def entries(self) -> list[GameListing]:
        """The latest first."""
        found = filter(None, (self._find(path.name) for path in self.path.iterdir()))
        return sorted(found, key=lambda entry: entry.changed, reverse=True)

    def opened(self, name: str) -> OpenGame | None:
        """The game, if it is in memory. This touches no file."""
        return self._open.get(name)

    def forget(self, name: str) -> None:
        """Drop what is remembered of a game, whose files have been replaced or deleted."""
        with self._lock:
            self._open.pop(name, None)
        with self._creating:
            self._started = {ticket: known for ticket, known in self._started.items() if known != name}

    def open_game(self, name: str) -> OpenGame:
        self.path.stat()  # If the folder itself has gone, that is the error to report.
        if name not in self._open and not self._find(name):
            raise NoSuchPage(f"There is no game {quoted(name)} in this folder.")
        with self._lock:
            self._open[name] = open_game = self._open.pop(name, None) or OpenGame(self.path / name)
            if len(self._open) > MAX_OPEN:
                del self._open[next(iter(self._open))]
            return open_game

    def create(self, game: Game, setup: Setup, form: str) -> str:
        """The new record's name. Each form holds a random ticket, so one that is sent twice starts one game.

        A position that is asked about again keeps its record, until somebody plays on from it.
        """
        is_position = setup.position is not None
        ticket = sha256((write_header(game, setup) if is_position else form).encode()).hexdigest()
        with self._creating:
            if (known := self._find(self._started.get(ticket, "."))) and (known.is_question or not is_position):
                return known.name
            taken = {path.name.lower() for path in self.path.iterdir()}
            if sum(name.endswith(_SUFFIX) for name in taken) >= MAX_RECORDS:
                raise InputError(f"This folder has reached the limit of {MAX_RECORDS:,} games. Move some out.")
            kind = game.name + _POSITION if is_position else game.name
            endings = ("", *(f"-{number}" for number in range(2, MAX_RECORDS + 2)))
            names = (f"{kind}-{date.today()}{ending}{_SUFFIX}" for ending in endings)
            name = next(name for name in names if name not in taken)
            RecordFile(self.path / name, find_game).create(game, setup)
            self._started[ticket] = name
            return name
