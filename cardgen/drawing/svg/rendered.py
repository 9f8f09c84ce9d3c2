"""An SVG's part as pixels, drawn by resvg."""

import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image

from cardgen.drawing import colors
from cardgen.drawing.colors import Color
from cardgen.drawing.pictures.rendering import render
from cardgen.drawing.svg.lettering import Lettering
from cardgen.drawing.svg.parsing import SVG, referred_to
from cardgen.drawing.svg.tracing import CURRENT, UNSET
from cardgen.drawing.svg.values import PAINTS
from cardgen.drawing.units import Box

_ONLY_IN_STYLE = ("mix-blend-mode", "isolation", "font-kerning")


class Rendered:
    """resvg is shown the part, what the part refers to, and nothing else of the file."""

    def __init__(self, name: str, root: Element, ids: Mapping[str, Element], fonts: Sequence[Path]) -> None:
        self._name, self._roots = name, [root]
        self.elements: dict[Element, None] = {}
        for top in self._roots:  # The list grows on the way.
            fresh = [element for element in _shown(top) if element not in self.elements]
            self.elements.update(dict.fromkeys(fresh))
            needed = dict.fromkeys(other for element in fresh for other in referred_to(element, ids))
            self._roots += [other for other in needed if other not in self.elements]
        self.lettering = Lettering(self.elements, fonts)

    def recipe(self) -> str:
        return f"{_resvg_version()} {self.lettering.recipe()}"

    def pixels(
        self, view: Box, size: tuple[int, int], change: Callable[[Color], Color], without: Element | None = None
    ) -> Image.Image:
        page = {"xmlns": SVG, "width": str(size[0]), "height": str(size[1]), "preserveAspectRatio": "none"}
        paints = {"fill": change(UNSET).hex(), "color": change(CURRENT).hex()}
        root = Element("svg", page | paints, viewBox=" ".join(map(str, view)))

        def copy(element: Element, parent: Element, is_mask: bool = False) -> None:
            is_mask |= element.tag == "mask"  # Its colours say how much shows.
            made = SubElement(parent, element.tag, self._attributes(element, None if is_mask else change))
            made.text, made.tail = element.text, element.tail
            for child in element:
                if child in self.elements and child is not without:
                    copy(child, made, is_mask)

        copy(self._roots[0], root)
        definitions = SubElement(root, "defs")
        for element in dict.fromkeys(self._roots[1:]):
            copy(element, definitions)
        options = self.lettering.options() | {"dpi": 96.0}
        png = render(self._name, "svg", tostring(root, encoding="unicode"), options, pixels=size[0] * size[1])
        return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")

    def _attributes(self, element: Element, change: Callable[[Color], Color] | None) -> dict[str, str]:
        black = {"stop": {"stop-color": "#000000"}, "mask": {"fill": "#000000"}}.get(element.tag, {})
        given = black | {key: value for key, value in element.items() if not key.startswith("_")}
        given |= self.lettering.attributes.get(given.get("font-family", ""), {})
        if style := ";".join(f"{name}:{given.pop(name)}" for name in _ONLY_IN_STYLE if name in given):
            given["style"] = style
        for name in PAINTS:
            if change and given.get(name, "").startswith("#"):
                given[name] = change(colors.color(given[name])).hex()
        return given


def _shown(element: Element) -> Iterator[Element]:
    yield element
    for child in element:
        if child.get("display") != "none" or child.tag in ("stop", "tspan"):
            yield from _shown(child)


@cache
def _resvg_version() -> str:
    from importlib.metadata import version

    return version("resvg-py")
