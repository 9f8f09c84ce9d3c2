"""Opening a font file, and refusing one that cannot be used."""

import struct
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.drawing.units import BadValue

MAX_FONT_BYTES = 64_000_000
MAX_FACES = 256  # In a collection.
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_OUTLINES = {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}
_NEEDED = {"cmap", "head", "hhea", "hmtx", "maxp"}
_NO_EMBEDDING, _NO_SUBSET_OR_OUTLINES = 0x0002, 0x0300  # In the fsType field of the OS/2 table.


class FontFile(NamedTuple):
    path: Path
    face: int = 0  # Its place in a collection.


class Damaged(BadValue):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"the font {path.name} is damaged: {reason}. Use a fresh copy, or another font.")


def open_face(file: FontFile) -> Any:
    """HarfBuzz's face, read again once the file has changed."""
    try:
        status = file.path.stat()
        if status.st_size > MAX_FONT_BYTES:
            raise BadValue(f"the font {file.path.name} is larger than the limit of {MAX_FONT_BYTES // 10**6} MB.")
        return _open_face(file, status.st_mtime_ns)
    except OSError as error:
        raise BadValue(f"cannot read the font {file.path.name}: {error.strerror}.") from None


@lru_cache(maxsize=64)
def _open_face(file: FontFile, _modified: int) -> Any:
    """HarfBuzz reads a missing or broken table as an empty one, which would print blank cards."""
    path, data = file.path, file.path.read_bytes()
    if data[:4] in (b"wOFF", b"wOF2"):
        raise BadValue(f"the font {path.name} is a web font. Use the same font's .ttf or .otf file.")
    if data[:4] not in _SIGNATURES:
        raise BadValue(f"{path.name} is not a TrueType or OpenType font.")
    try:
        ends = _table_ends(data, file.face)
    except struct.error:
        raise Damaged(path, "it is cut short") from None
    if any(end > len(data) for tag, end in ends.items() if tag in {*_NEEDED, *_OUTLINES, "loca", "GSUB", "GPOS"}):
        raise Damaged(path, "it is cut short")
    if missing := sorted(_NEEDED - ends.keys()):
        raise Damaged(path, f"it has no {missing[0]} table")
    face = hb.Face(hb.Blob(data), file.face)
    if not _OUTLINES & ends.keys() or not face.glyph_count or not face.unicodes:
        raise Damaged(path, "it has no letters")
    font = hb.Font(face)
    if not any(any(font.get_glyph_extents(glyph) or ()) for glyph in range(face.glyph_count)):
        raise Damaged(path, "all its letters are blank")
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights == _NO_EMBEDDING or rights & _NO_SUBSET_OR_OUTLINES:
        raise BadValue(f"the font {path.name} is marked by its maker as not to be embedded in a PDF. Use another font.")
    return face


def _table_ends(data: bytes, face: int) -> dict[str, int]:
    start = struct.unpack_from(">I", data, 12 + 4 * face)[0] if data[:4] == b"ttcf" else 0
    (count,) = struct.unpack_from(">H", data, start + 4)
    tables = (struct.unpack_from(">4s4xII", data, start + 12 + 16 * index) for index in range(count))
    return {tag.decode("latin-1"): offset + length for tag, offset, length in tables}
