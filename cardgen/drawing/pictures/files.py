"""A picture's file, and what has been learnt from it, kept for as long as the file stays the same."""

import hashlib
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from cardgen.drawing.units import BadValue

T = TypeVar("T")

MAX_FILES = 10_000
_CLOCK_STEP = 2.0  # Seconds. On some disks, two saves this close together get the same time.


class PictureFile:
    def __init__(self, path: Path) -> None:
        self.path, self.stamp = path, _stamp(path)
        self._learnt: dict[object, Any] = {}

    def read(self, max_bytes: int) -> bytes:
        self.check_size(max_bytes)
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise BadValue(f"cannot read {self.path.name}: {error.strerror}.") from None

    def check_size(self, max_bytes: int) -> None:
        if self.stamp[0] > max_bytes:
            raise BadValue(f"the picture {self.path.name} is larger than the limit of {max_bytes // 10**6} MB.")

    def learnt(self, reader: Callable[..., T], *arguments: object) -> T:
        """`reader(self, *arguments)`, worked out once. So is a refusal, which a thousand cards may each meet."""
        key = (reader, arguments)
        if key not in self._learnt:
            try:
                self._learnt[key] = reader(self, *arguments)
            except BadValue as error:
                self._learnt[key] = error
        result: T = self._learnt[key]
        if isinstance(result, BadValue):
            raise BadValue(str(result))
        return result

    @cached_property
    def digest(self) -> str:
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def is_unchanged(self) -> bool:
        try:
            return _stamp(self.path) == self.stamp
        except OSError:
            return False


_files: dict[Path, PictureFile] = {}


def picture_file(path: Path) -> PictureFile:
    """The preview lays every card out again after each edit, and so reads again only the files that changed."""
    path = path.absolute()
    if (known := _files.get(path)) and known.is_unchanged():
        return known
    if len(_files) >= MAX_FILES:
        _files.clear()
    file = PictureFile(path)
    if abs(time.time() - file.stamp[1] / 1e9) > _CLOCK_STEP:
        _files[path] = file
    return file


def _stamp(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
