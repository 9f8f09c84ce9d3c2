"""Reading files as people save them, and writing files so that a failure loses nothing."""

import codecs
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import BinaryIO, TypeVar

from referee.cards.problems import InputError, Place, suggest

MAX_BYTES = 20_000_000

T = TypeVar("T")

# Windows refuses to replace a file while a virus scanner or a reader has it open, and to open one while it is replaced.
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)

# UTF-32's mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    place = Place(str(path))
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise InputError("This is a folder or a device, and a file is needed.", place)
        with _retried(lambda: path.open("rb")) if sys.platform == "win32" else path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"There is no such file.{suggest(path.name, _neighbours(path))}", place) from None
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read this file: {cause_of(error)}.", place) from None
    if len(data) > limit:
        raise InputError(f"This file is larger than the limit of {limit / 1e6:g} MB.", place)
    return data


def cause_of(error: Exception) -> str:
    """The system's words for a failure, with no error number and no full stop."""
    return str(getattr(error, "strerror", None) or error).rstrip(".")


def _neighbours(path: Path) -> list[str]:
    try:
        return [other.name for other in islice(path.parent.iterdir(), 2000)]
    except OSError:
        return []


def _retried(action: Callable[[], T]) -> T:
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def decode(data: bytes, file: str = "") -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending as `\\n`."""
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("These characters cannot be read. Save the file as UTF-8.", Place(file, line)) from None
    if "\0" in text:
        raise InputError("This is not a text file. Save it as UTF-8 text.", Place(file))
    return tidy(text)


def tidy(text: str) -> str:
    """Plain line endings, and no code fence round text copied from a chat. Every line keeps its number."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    if text.startswith("```") and (fenced := text.rstrip()).endswith("\n```"):
        return fenced[fenced.index("\n") : -3]
    return text


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start.count(0) * 4 > len(start):
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # A file with some sound UTF-8 in it is damaged UTF-8; reading it as Windows text would garble it.
        return "cp1252" if data.decode(errors="ignore").isascii() else "utf-8"
    return "utf-8"


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def real_path(path: Path) -> Path:
    """`path` with its links followed. Unlike `Path.resolve`, it leaves a loop of links for the first use to report."""
    return Path(os.path.realpath(path))


def inside(folder: Path, name: str, place: Place, allow_outside: bool = False) -> Path:
    """The file that a shared file names. It must lie in `folder`, links followed, unless the user allows more."""
    if "://" in name:
        raise InputError(f"{name} is a web address. Download it, and name the file instead.", place)
    relative = name.replace("\\", "/")
    # Resolving a network share would already reach the network.
    is_share = relative.startswith("//")
    path = folder / relative
    try:
        if allow_outside or (not is_share and real_path(path).is_relative_to(real_path(folder))):
            return path
    except (OSError, ValueError):
        raise InputError(f"{name!r} cannot be a file's name.", place) from None
    raise InputError(
        f"{name} is outside this file's folder. Move it in, or pass --allow-outside if you trust the file.", place
    )


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path`, whole and on disk, only if the block succeeds."""
    place = Place(str(path))
    try:
        target = real_path(path)
        with suppress(FileNotFoundError):
            if not stat.S_ISREG(target.stat().st_mode):
                raise InputError("This is a folder or a device. Name a file to write.", place)
        target.parent.mkdir(parents=True, exist_ok=True)
        with _scratch_beside(target) as (scratch, file):
            yield scratch
            os.fsync(file.fileno())
            _copy_access(target, scratch)
            if sys.platform == "win32":
                file.close()  # Windows cannot rename an open file.
            _retried(lambda: scratch.replace(target))
        _sync_folder(target.parent)
    except (OSError, ValueError) as error:
        message = f"Cannot write this file: {cause_of(error)}. Nothing was changed."
        if isinstance(error, PermissionError):
            message += " If it is open in another program, close it and try again."
        raise InputError(message, place) from None


@contextmanager
def _scratch_beside(target: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """A new hidden file, held open so that no other run takes it for one that a killed run left behind."""
    ending = f".{os.urandom(4).hex()}.tmp"
    scratch = target.with_name(hidden_name(target.name[:100], ending))
    _clear_abandoned(target.parent, scratch.name.removesuffix(ending))
    try:
        with scratch.open("xb") as file:
            with suppress(OSError):
                hold(file)
            yield scratch, file
    finally:
        with suppress(OSError):
            scratch.unlink()


def hidden_name(name: str, ending: str) -> str:
    """`.NAME.ending`, with the name cut to fit the 255 bytes that file systems allow."""
    while len(os.fsencode(f".{name}{ending}")) > 255:
        name = name[:-1]
    return f".{name}{ending}"


def _clear_abandoned(folder: Path, prefix: str) -> None:
    ours = re.compile(re.escape(prefix) + r"\.[0-9a-f]{8}\.tmp")
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if ours.fullmatch(entry.name) and entry.is_file(follow_symlinks=False):
                with suppress(OSError):
                    with Path(entry).open("rb") as file:
                        hold(file)
                    Path(entry).unlink()  # Windows refuses this while a writer has the file open.


def hold(file: BinaryIO) -> None:
    """Lock a file until it is closed, or raise BlockingIOError if another holds it. Windows and browsers do nothing."""
    if sys.platform != "win32" and sys.platform != "emscripten":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _copy_access(source: Path, copy: Path) -> None:
    """Whoever could use the old file can use the new one, even if another user wrote it."""
    try:
        old = source.stat()
    except FileNotFoundError:
        return
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(copy, -1, old.st_gid)
            os.chown(copy, old.st_uid, -1)  # Only root may give a file away.
    with suppress(OSError):  # Some drives keep no permissions.
        copy.chmod(stat.S_IMODE(old.st_mode))


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def _sync_folder(folder: Path) -> None:
    # Windows and some network drives cannot open or sync a folder.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
