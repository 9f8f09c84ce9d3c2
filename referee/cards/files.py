"""Reading files as people save them, and writing files so that a failure loses nothing."""

import codecs
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.cards.problems import InputError, Place, suggest

MAX_BYTES = 20_000_000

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
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"There is no such file.{suggest(path.name, _neighbours(path))}", place) from None
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read this file: {getattr(error, 'strerror', error)}.", place) from None
    if len(data) > limit:
        raise InputError(f"This file is larger than the limit of {limit / 1e6:g} MB.", place)
    return data


def _neighbours(path: Path) -> list[str]:
    try:
        return [other.name for other, _ in zip(path.parent.iterdir(), range(2000), strict=False)]
    except OSError:
        return []


def decode(data: bytes, file: str = "") -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending as `\\n`."""
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("These letters cannot be read. Save the file as UTF-8.", Place(file, line)) from None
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


def inside(folder: Path, name: str, place: Place, allow_outside: bool = False) -> Path:
    """The file that a shared file names. It must lie in `folder`, links followed, unless the user allows more."""
    if "://" in name:
        raise InputError(f"{name} is a web address. Download it, and name the file instead.", place)
    relative = name.replace("\\", "/")
    # Resolving a network share would already reach the network.
    is_share = relative.startswith("//")
    path = folder / relative
    try:
        if allow_outside or (not is_share and path.resolve().is_relative_to(folder.resolve())):
            return path
    except (OSError, ValueError, RuntimeError):
        raise InputError(f"{name!r} cannot be a file's name.", place) from None
    raise InputError(
        f"{name} is outside this file's folder. Move it in, or pass --allow-outside if you trust the file.", place
    )


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path`, whole and on disk, only if the block succeeds."""
    target = path.resolve()
    scratch = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not target.is_file():
            raise InputError("This is a folder or a device. Name a file to write.", Place(str(path)))
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            scratch.chmod(stat.S_IMODE(target.stat().st_mode))
        scratch.replace(target)
        _sync_folder(target.parent)
    except OSError as error:
        hint = " If it is open in another program, close it and try again." * isinstance(error, PermissionError)
        message = f"Cannot write this file: {error.strerror or error}. Nothing was changed.{hint}"
        raise InputError(message, Place(str(path))) from None
    finally:
        with suppress(OSError):
            scratch.unlink()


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
