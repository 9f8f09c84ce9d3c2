"""Prepared pictures, kept on disk between runs. Any trouble with the cache only means doing the work again."""

import hashlib
import os
import re
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import PIL

MAX_CACHE_BYTES = 500_000_000
_BLOCK = 4096  # What the smallest entry takes on a disk.
_OURS = re.compile(r"[0-9a-f]{64}\.picture(\.\w+)?")  # Nothing else in the folder is ever deleted.


def folder() -> Path:
    if chosen := os.environ.get("CARDGEN_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("cardgen", appauthor=False)


def load(key: str) -> bytes | None:
    with suppress(OSError):
        path = _entry(key)
        stored = path.read_bytes()
        if stored[:4] == _checksum(path, data := stored[4:]):
            with suppress(OSError):
                os.utime(path)  # What was used longest ago is the first to go.
            return data
    return None


def store(key: str, data: bytes) -> None:
    """The entry appears whole or not at all, so other processes need no lock."""
    with suppress(OSError):
        path = _entry(key)
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        handle, draft = tempfile.mkstemp(prefix=f"{path.name}.", dir=path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(_checksum(path, data) + data)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)


def trim() -> None:
    entries = []
    with suppress(OSError), os.scandir(folder()) as listing:
        for entry in listing:
            with suppress(OSError):  # Another process may be trimming too.
                if _OURS.fullmatch(entry.name):
                    entries.append((entry.stat().st_mtime_ns, max(entry.stat().st_size, _BLOCK), entry.path))
    total = 0
    for _, size, path in sorted(entries, reverse=True):
        total += size
        if total > MAX_CACHE_BYTES:
            with suppress(OSError):
                Path(path).unlink()


def _entry(key: str) -> Path:
    return folder() / f"{hashlib.sha256(f'{_makers()} {key}'.encode()).hexdigest()}.picture"


def _checksum(path: Path, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(4)


@cache
def _makers() -> str:
    """The code that prepares pictures is part of every key, so that no upgrade meets an older result."""
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return PIL.__version__ + hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
