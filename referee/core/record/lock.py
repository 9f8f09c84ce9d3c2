"""One writer of a record at a time, across threads, processes and users."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from referee.cards.files import cause_of, hidden_name, hold, real_path
from referee.cards.problems import InputError, Place

MAX_WAIT_SECONDS = 15

_POLL_SECONDS = 0.005


@contextmanager
def locked(record: Path) -> Iterator[None]:
    """The lock is on a file beside the record, because each write replaces the record itself."""
    place = Place(str(record))
    with ExitStack() as held:
        try:
            target = real_path(record)
            if target.exists() and not os.access(target, os.W_OK):
                raise InputError("This record is read-only. Make it writable, or work on a copy.", place)
            _acquire(target.with_name(hidden_name(target.name, ".lock")), held)
        except TimeoutError:
            message = f"Another program has been writing this record for {MAX_WAIT_SECONDS} seconds. Try again."
            raise InputError(message, place) from None
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot write in this folder: {cause_of(error)}. Nothing was changed.", place) from None
        yield


def _acquire(path: Path, held: ExitStack) -> None:
    if sys.platform == "emscripten":
        return  # In a browser, each tab has one thread and its own copy of the files.
    from filelock import FileLock

    try:
        # The file stays, and the next writer may be another user.
        held.enter_context(FileLock(path, mode=0o666).acquire(MAX_WAIT_SECONDS, _POLL_SECONDS))
    except PermissionError:
        if sys.platform == "win32" or not path.is_file():
            raise
        _acquire_read_only(path, held)


def _acquire_read_only(path: Path, held: ExitStack) -> None:
    """Earlier releases left a lock file that only its owner can write. Reading is enough to take the same lock."""
    try:
        file = held.enter_context(path.open("rb"))
    except PermissionError:
        raise InputError("Another user left this lock file. Delete it, and try again.", Place(str(path))) from None
    deadline = time.monotonic() + MAX_WAIT_SECONDS
    while time.monotonic() < deadline:
        try:
            return hold(file)
        except BlockingIOError:
            time.sleep(_POLL_SECONDS)
    raise TimeoutError
