"""An SVG file's bytes as a tree of SVG elements alone, within limits."""

import re
import zlib
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from cardgen.drawing.units import BadValue, shown

MAX_SVG_BYTES = 50_000_000
MAX_ELEMENTS = 100_000
MAX_DEPTH = 100
MAX_COPIES = 500_000  # Elements, counting each one again wherever something refers to it.
MAX_COPIED_CHARACTERS = 200_000_000

SVG = "http://www.w3.org/2000/svg"
LINE, LABEL, LAYER = "_line", "_label", "_layer"  # Notes of our own among an element's attributes.
_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_RENAMED = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
    f"{_INKSCAPE} label": LABEL,
    f"{_INKSCAPE} groupmode": LAYER,
    "data-name": LABEL,  # Illustrator's.
}
_URL = re.compile(r"""url\(\s*+["']?#([^"'()\s]++)""")


def parse(data: bytes) -> Element:
    """Raises BadValue with the end of a sentence that starts with the picture's name."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, MAX_SVG_BYTES + 1)
        except zlib.error as error:
            raise BadValue(f"is damaged ({error}).") from None
        if len(data) > MAX_SVG_BYTES:
            raise BadValue(f"unpacks to more than the limit of {MAX_SVG_BYTES // 10**6} MB.")
    root = _Reader(data).root()
    if root.tag != "svg":
        raise BadValue(f"is not an SVG: it starts with the element {shown(root.tag)}.")
    return root


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._tree = data, TreeBuilder()
        self._depth = self._count = 0
        self._references = data.count(b"&")
        self._parser = parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._tree.data, self._entity

    def root(self) -> Element:
        data = self._data.removeprefix(b"\xef\xbb\xbf")
        try:
            self._parser.Parse(data if b"\0" in data[:4] else data.lstrip(), True)
        except expat.ExpatError as error:
            if not self._count:
                raise BadValue("is not an SVG: it does not start with <svg>.") from None
            raise BadValue(f"is damaged at line {error.lineno} ({expat.ErrorString(error.code)}).") from None
        except BadValue:
            raise
        except (ValueError, LookupError):
            raise BadValue("is in an encoding that cannot be read. Save it as UTF-8.") from None
        return self._tree.close()

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles by entities, so plain ones are allowed."""
        if value is None:
            raise BadValue(f"has an entity, {shown(name)}, that reads another file. An SVG may read none.")
        if is_parameter or "&" in value or len(value) * self._references > MAX_SVG_BYTES:
            raise BadValue(f"has an entity, {shown(name)}, that could expand past the limit on its size.")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._count += 1
        if self._depth > MAX_DEPTH:
            raise BadValue(f"is nested deeper than the limit of {MAX_DEPTH}.")
        if self._count > MAX_ELEMENTS:
            raise BadValue(f"has more than the limit of {MAX_ELEMENTS:,} elements.")
        kept = {_RENAMED[key]: value for key, value in attributes.items() if key in _RENAMED}
        kept |= {key: value for key, value in attributes.items() if " " not in key and key not in _RENAMED}
        self._tree.start(name.removeprefix(f"{SVG} "), kept | {LINE: str(self._parser.CurrentLineNumber)})

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._tree.end(name.removeprefix(f"{SVG} "))


def url_id(value: str) -> str:
    """The id in `url(#id)`."""
    found = _URL.match(value)
    return found[1] if found else ""


def referred_to(element: Element, ids: Mapping[str, Element]) -> Iterator[Element]:
    for key, value in element.items():
        is_link = key == "href" and value.startswith("#") and element.tag != "a"
        name = value[1:] if is_link else url_id(value)
        if name in ids:
            yield ids[name]


def check_copies(root: Element, ids: Mapping[str, Element]) -> None:
    """Ten elements that each use the one before ten times would make ten billion."""
    known: dict[Element, tuple[int, int, int]] = {}
    entered: set[Element] = set()

    def measure(element: Element) -> tuple[int, int, int]:
        """Its elements, characters and depth, with all that it refers to."""
        if element in known:
            return known[element]
        if element in entered:
            raise BadValue(f"has an element at line {element.get(LINE)} that refers to itself.")
        if len(entered) > MAX_DEPTH:
            raise BadValue(f"is nested deeper than the limit of {MAX_DEPTH}.")
        entered.add(element)
        count, size, depth = 1, len(element.text or "") + sum(map(len, element.attrib.values())), 1
        for inner in (*element, *referred_to(element, ids)):
            inner_count, inner_size, inner_depth = measure(inner)
            count, size, depth = count + inner_count, size + inner_size, max(depth, inner_depth + 1)
        entered.remove(element)
        if depth > MAX_DEPTH:
            raise BadValue(f"is nested deeper than the limit of {MAX_DEPTH}.")
        if count > MAX_COPIES or size > MAX_COPIED_CHARACTERS:
            limit = f"{MAX_COPIES:,} elements or {MAX_COPIED_CHARACTERS // 10**6} MB"
            raise BadValue(f"repeats its parts until they pass the limit of {limit}.")
        known[element] = count, size, depth
        return known[element]

    measure(root)
