"""A font in the Compact Font Format, in which a glyph's number is its code in the PDF."""

import struct
from collections.abc import Sequence
from itertools import accumulate

from cardgen.typeset.outlines import operand

BOUNDS = (-1000, -1000, 3000, 2000)  # A hint only: no viewer clips to it.
_FIRST_OWN_STRING = 391
_BOUNDS, _CHARSET, _CHARSTRINGS, _PRIVATE, _DEFAULT_WIDTH = b"\x05", b"\x0f", b"\x11", b"\x12", b"\x14"
_ORDERING, _CID_COUNT, _FONT_DICTS, _FONT_DICT_OF_GLYPH = b"\x0c\x1e", b"\x0c\x22", b"\x0c\x24", b"\x0c\x25"


def compact_font(name: str, glyphs: Sequence[tuple[int, bytes]]) -> bytes:
    """Each glyph is its width and its charstring. The first is the one for a missing character."""
    count = len(glyphs)
    private = operand(0) + _DEFAULT_WIDTH
    charset = struct.pack(">BHH", 2, 1, count - 2)  # One range of codes, from 1.
    font_dict_of_glyph = struct.pack(">BHHBH", 3, 1, 0, 0, count)  # One range of glyphs, all with the first dictionary.
    charstrings = _index([operand(width) + charstring for width, charstring in glyphs])

    def head(offsets: Sequence[int]) -> bytes:
        top = [
            *map(operand, (_FIRST_OWN_STRING, _FIRST_OWN_STRING + 1, 0)),
            _ORDERING,
            *map(operand, BOUNDS),
            _BOUNDS,
            _long(count) + _CID_COUNT,
        ]
        keys = (_CHARSET, _FONT_DICT_OF_GLYPH, _CHARSTRINGS, _FONT_DICTS)
        top += [_long(offset) + key for offset, key in zip(offsets, keys, strict=True)]
        indexes: tuple[list[bytes], ...] = ([name.encode()], [b"".join(top)], [b"Adobe", b"Identity"], [])
        return b"\1\0\4\4" + b"".join(map(_index, indexes))

    parts = [charset, font_dict_of_glyph, charstrings, private]
    *offsets, private_at, font_dicts_at = accumulate(map(len, parts), initial=len(head([0] * 4)))
    font_dicts = _index([operand(len(private)) + _long(private_at) + _PRIVATE])
    return b"".join([head([*offsets, font_dicts_at]), *parts, font_dicts])


def _long(value: int) -> bytes:
    """Always five bytes, so that a dictionary's length does not depend on the offsets in it."""
    return struct.pack(">Bi", 29, value)


def _index(items: Sequence[bytes]) -> bytes:
    if not items:
        return b"\0\0"
    offsets = accumulate(map(len, items), initial=1)
    return struct.pack(f">HB{len(items) + 1}I", len(items), 4, *offsets) + b"".join(items)
