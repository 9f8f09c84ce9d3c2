"""An SVG made safe to draw, and the part of it that a name such as `icons.svg#wood` chooses."""

import base64
import binascii
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from cardgen.drawing.pictures.pixels import MAX_PIXELS, opened
from cardgen.drawing.svg import values
from cardgen.drawing.svg.parsing import LABEL, LAYER, LINE, check_copies, parse, url_id
from cardgen.drawing.svg.styles import apply_styles
from cardgen.drawing.units import BadValue, Size, shown
from referee.cards.problems import suggest

LEFT_OUT = "_left_out"  # An attribute that says why an element cannot be drawn.
_NOT_DRAWN = ("script", "style", "metadata", "title", "desc", "font", "font-face", "animate", "set")
_OF_THE_PAGE = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")
_EFFECT_TAGS = {"filter": "filter", "mask": "mask", "clip-path": "clipPath"}
_IMAGE_FORMATS = ("PNG", "JPEG", "MPO", "GIF", "WEBP")


class Part(NamedTuple):
    root: Element  # An `svg` that does not clip, so that its elements can be measured.
    page: Size  # In CSS pixels.
    is_cropped: bool  # To what it draws. Otherwise the page is its frame.
    size_mm: Size | None


class Document:
    def __init__(self, data: bytes) -> None:
        """Raises BadValue with the end of a sentence that starts with the picture's name."""
        self.root = parse(data)
        apply_styles(self.root)
        self._pixels = 0
        self._clean(self.root)
        elements = list(self.root.iter())
        self.ids = {element.attrib["id"]: element for element in reversed(elements) if element.get("id")}
        self.parents = {child: element for element in elements for child in element}
        for element in elements:
            if "href" in element.attrib:
                self._cut_link(element)
            self._drop_lost_effects(element)
        check_copies(self.root, self.ids)

    def _clean(self, element: Element) -> None:
        kept = [child for child in element if " " not in child.tag and child.tag not in _NOT_DRAWN and _holds(child)]
        if element.tag == "switch":  # Illustrator puts its private data first, and the drawing second.
            element.tag, kept = "g", [child for child in kept if child.tag != "foreignObject"][:1]
        element[:] = kept
        for child in kept:
            if child.tag in ("flowRoot", "foreignObject"):
                if "".join(child.itertext()).strip():
                    child.set(LEFT_OUT, "flowed text or HTML, which is left out. Convert it to text or to paths")
                child.tag, child[:] = "g", []
            elif child.tag == "text" and _is_unwrapped(child):
                child.set(LEFT_OUT, "text in a frame, which is set on one line. Save the file again in Inkscape")
            self._clean(child)

    def _cut_link(self, element: Element) -> None:
        """Leaves only links that stay inside the file. resvg takes an image's other links, even `#a`, as paths."""
        link = element.attrib.pop("href").strip()
        is_image = element.tag in ("image", "feImage")
        if element.tag != "image" and link.startswith("#") and link[1:] in self.ids:
            element.set("href", link)
        elif is_image and link.startswith("data:"):
            self._embed(element, link)
        elif link.startswith("#") and element.tag == "use":
            element.set(LEFT_OUT, f"a copy of {shown(link)}, which is not in the file")
        elif element.tag != "a":
            element.set(LEFT_OUT, f"a link to {shown(link)}, which is left out: an SVG reads no other file. Embed it")

    def _drop_lost_effects(self, element: Element) -> None:
        """Pasting in Inkscape leaves names of filters that are gone. A browser ignores them; resvg hides the shape."""
        for name, tag in _EFFECT_TAGS.items():
            if (given := element.get(name, "")).startswith("url("):
                effect = self.ids.get(url_id(given))
                if effect is None or effect.tag != tag:
                    del element.attrib[name]

    def _embed(self, element: Element, link: str) -> None:
        kind, _, content = link.partition(",")
        try:
            data = unquote_to_bytes(content)
            data = base64.b64decode(data + b"==") if kind.endswith(";base64") else data
            image = opened(data, "")
        except (binascii.Error, BadValue):
            image = None
        if image is None or image.format not in _IMAGE_FORMATS:
            element.set(LEFT_OUT, "an embedded picture that is not a usable PNG, JPEG, GIF or WebP, and is left out")
            return
        self._pixels += image.width * image.height
        if self._pixels > MAX_PIXELS:
            raise BadValue(f"embeds more than the limit of {MAX_PIXELS // 10**6} million pixels.")
        kind = "jpeg" if image.format == "MPO" else image.format.lower()
        element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")

    def ancestors(self, element: Element) -> Iterator[Element]:
        while element in self.parents:
            yield (element := self.parents[element])

    def part(self, name: str) -> Part:
        target = self._named(name) if name else self.root
        if target is self.root:
            return _on_page(self.root.attrib, list(self.root))
        unsized = {key: value for key, value in self.root.items() if key not in _OF_THE_PAGE}
        if target.tag in ("symbol", "svg", "view") and values.view_box(target.attrib):
            own = {key: value for key, value in target.items() if key not in ("width", "height")}
            return _on_page(unsized | own, list(self.root if target.tag == "view" else target))
        # The element keeps what its ancestors give it, but shows even if they or it are hidden.
        inner = _shown(target, list(target))
        for ancestor in list(self.ancestors(target))[:-1]:
            inner = _shown(ancestor, [inner])
        part = _on_page(self.root.attrib, [inner])
        return part if target.get(LAYER) == "layer" else part._replace(is_cropped=True, size_mm=None)

    def _named(self, name: str) -> Element:
        labels = {element.attrib[LABEL]: element for element in self.root.iter() if LABEL in element.attrib}
        known = labels | self.ids
        if name not in known:
            raise BadValue(f"has no element with the id {shown(name)}.{suggest(name, list(known)[-2000:])}")
        return known[name]


def _holds(element: Element) -> bool:
    languages = {language.strip()[:2] for language in element.get("systemLanguage", "en").split(",")}
    return "en" in languages and "requiredExtensions" not in element.attrib


def _shown(element: Element, children: list[Element]) -> Element:
    is_holder = element.tag in ("defs", "symbol", "clipPath", "mask", "pattern", "marker")
    attributes = {key: value for key, value in element.items() if key not in ("id", "display", "visibility")}
    copy = Element("g" if is_holder else element.tag, attributes)
    copy.text, copy[:] = element.text, children
    return copy


def _on_page(attributes: dict[str, str], children: list[Element]) -> Part:
    view = values.view_box(attributes)
    width, height = (_side(attributes.get(name, "")) for name in ("width", "height"))
    is_real = (
        width
        and height
        and all(attributes[name].strip()[-2:] in ("mm", "cm", "in", "pt") for name in ("width", "height"))
    )
    if view and not (width and height):
        scale = width / view.w or height / view.h or 1
        width, height = view.w * scale, view.h * scale
    page = (width or 300, height or 150)
    kept = {key: value for key, value in attributes.items() if key not in ("id", "x", "y", "display", LINE)}
    root = Element("svg", kept | {"width": str(page[0]), "height": str(page[1]), "overflow": "visible"})
    root[:] = children
    size_mm = (width / 96 * 25.4, height / 96 * 25.4) if is_real else None
    return Part(root, page, not (width and height), size_mm)


def _is_unwrapped(text: Element) -> bool:
    """Inkscape saves where each line of framed text goes. A script that fills in the words does not."""
    if text.get("shape-inside", "none") == "none" and text.get("inline-size", "0") in ("0", "auto"):
        return False
    pieces = [piece.strip() for piece in text.itertext() if piece.strip()]
    has_placed_lines = any("y" in line.attrib for line in text)
    return any("\n" in piece or not has_placed_lines for piece in pieces)


def _side(text: str) -> float:
    """0 if the file leaves it open."""
    try:
        return max(0.0, values.length(text, whole=0))
    except ValueError:
        return 0.0
