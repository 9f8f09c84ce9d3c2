"""The XML inside a workbook, read within limits that a hostile file cannot pass."""

import io
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, XMLPullParser

from referee.cards.problems import InputError, Place
from referee.cards.reading import Usage

MAX_UNPACKED_BYTES = 50_000_000
MAX_PARTS = 5_000
MAX_ELEMENTS = 4_000_000
MAX_STYLE_ELEMENTS = 500_000

_CHUNK = 2**20


class Archive:
    def __init__(self, data: bytes, file: str, usage: Usage) -> None:
        self.zip, self.place, self.usage = zipfile.ZipFile(io.BytesIO(data)), Place(file), usage
        # Parts match in any case, and some Windows programs write their paths with backslashes.
        self.parts = {part.filename.replace("\\", "/").lower(): part for part in self.zip.infolist()}
        if len(self.parts) > MAX_PARTS:
            raise InputError(f"This workbook passes the limit of {MAX_PARTS:,} parts.", self.place)

    def __contains__(self, name: str) -> bool:
        return name.lower() in self.parts

    def read(self, name: str) -> bytes:
        part = self.parts[name.lower()]
        self.usage.unpacked_bytes += part.file_size
        if self.usage.unpacked_bytes > MAX_UNPACKED_BYTES:
            raise InputError(
                f"Unpacked, this workbook passes the limit of {MAX_UNPACKED_BYTES / 1e6:g} MB.", self.place
            )
        # Only these two methods stop at the size that is asked for, if the part is larger than it declares.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with self.zip.open(part) as stream:
            return stream.read(part.file_size)

    def elements(self, name: str, limit: int = MAX_ELEMENTS) -> Iterator[tuple[str, Element]]:
        """Each element of a part as it ends, with its name. The caller clears the large ones."""
        data = self.read(name)
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            raise InputError("This workbook declares XML entities, which no spreadsheet program does.", self.place)
        count = data.count(b"<") - data.count(b"</")
        self.usage.elements += count
        if count > limit:
            message = f"The part {name} of this workbook passes the limit of {limit:,} XML elements. Save it as CSV."
            raise InputError(message, self.place)
        if self.usage.elements > MAX_ELEMENTS:
            raise InputError(f"This workbook passes the limit of {MAX_ELEMENTS:,} XML elements.", self.place)
        parser: Any = XMLPullParser(["end"])
        for start in range(0, len(data), _CHUNK):
            parser.feed(data[start : start + _CHUNK])
            yield from ((local(element.tag), element) for _, element in parser.read_events())
        parser.close()
        yield from ((local(element.tag), element) for _, element in parser.read_events())


@lru_cache(maxsize=256)
def local(name: str) -> str:
    """A name without its namespace, which differs between a Strict workbook and the usual kind."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.attrib.items()}


def children(element: Element) -> dict[str, Element]:
    return {local(child.tag): child for child in element}
