"""The hidden folder in which an export's files wait, and the clearing of those that a killed run left."""

import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".cardgen-"
_LOCK, _STARTED = "lock", "started"
_OUR_FOLDER = re.compile(rf"{re.escape(_PREFIX)}[a-z0-9_]{{8}}")
_OUR_FILE = re.compile(rf"[0-9]+|{_LOCK}|{_STARTED}")
_ABANDONED_SECONDS = 3600


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Name its files by number. Its lock, which the system frees when a process dies, shows that it is in use."""
    for other in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError, NotImplementedError):  # Another user's, a live run's, or just cleared.
            _clear_if_abandoned(other)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent, ignore_cleanup_errors=True) as name:
        lock = FileLock(Path(name, _LOCK))
        with suppress(OSError, NotImplementedError):  # Some network drives have no locks.
            lock.acquire()
            Path(name, _STARTED).touch()
        try:
            yield Path(name)
        finally:
            lock.release()


def _clear_if_abandoned(folder: Path) -> None:
    if not _OUR_FOLDER.fullmatch(folder.name) or folder.is_symlink():
        return
    files = list(folder.iterdir())
    if not files or not all(_OUR_FILE.fullmatch(file.name) and file.is_file() for file in files):
        return
    if folder / _STARTED in files:
        with FileLock(folder / _LOCK, timeout=0):
            pass
    elif time.time() - folder.stat().st_mtime < _ABANDONED_SECONDS:
        return  # Its run took no lock, so only its age can show that the run is over.
    for file in list(folder.iterdir()):
        file.unlink()
    folder.rmdir()
