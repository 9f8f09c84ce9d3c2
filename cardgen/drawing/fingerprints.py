"""Whether two drawings look the same, told without rendering them."""

import hashlib
from dataclasses import fields, is_dataclass

from cardgen.drawing.marks import Drawing
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.runs import Run
from cardgen.typeset.fonts import Font


class Fingerprints:
    """Remembers what it has seen, since many cards share marks, fonts and pictures."""

    def __init__(self, reads_files: bool = True) -> None:
        """Without `reads_files` a picture is told by its path and time: quicker, but two copies of it differ."""
        self._reads_files = reads_files
        self._known: dict[object, str] = {}
        self._first: dict[str, Drawing] = {}

    def of(self, drawing: Drawing | None) -> str:
        return self._describe(drawing)

    def first_like(self, drawing: Drawing) -> Drawing:
        """Drawings compare by identity, and this makes those that look the same one object."""
        return self._first.setdefault(self.of(drawing), drawing)

    def _describe(self, value: object) -> str:
        if isinstance(value, list | Run):
            return ",".join(map(self._describe, value))
        if not isinstance(value, Font) and not is_dataclass(value):
            return repr(value)
        if value not in self._known:
            self._known[value] = hashlib.sha256(self._content(value)).hexdigest()[:24]
        return self._known[value]

    def _content(self, value: object) -> bytes:
        if isinstance(value, Font):
            return value.fingerprint
        if isinstance(value, Bitmap):
            if value.file is None:
                return value.pixels().tobytes()
            file = value.file.digest if self._reads_files else (value.file.path, value.file.stamp)
            return f"{file} {value.recipe}".encode()
        assert is_dataclass(value)
        return ";".join(self._describe(getattr(value, field.name)) for field in fields(value)).encode()
