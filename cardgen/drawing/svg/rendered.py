"""An SVG's part as pixels, drawn by resvg."""

import io
from collections.abc import Callable, Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image

from cardgen.drawing import colors
from cardgen.drawing.colors import Color
from cardgen.drawing.pictures.rendering import render
from cardgen.drawing.svg.document import Part
from cardgen.drawing.svg.parsing import SVG, referred_to
from cardgen.drawing.svg.tracing import CURRENT, UNSET
from cardgen.drawing.svg.values import PAINTS
from cardgen.drawing.units import Box

_ONLY_IN_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "font")


def markup(
    part: Part,
    ids: Mapping[str, Element],
    view: Box,
    size: tuple[int, int],
    change: Callable[[Color], Color],
    without: Element | None = None,
) -> str:
    """An SVG that holds the part, what the part refers to, and nothing else."""
    page = {"xmlns": SVG, "width": str(size[0]), "height": str(size[1]), "viewBox": " ".join(map(str, view))}
    root = Element(
        "svg", page | {"preserveAspectRatio": "none", "fill": change(UNSET).hex(), "color": change(CURRENT).hex()}
    )
    needed: list[Element] = []
    copied: set[Element] = set()

    def copy(element: Element, parent: Element, is_mask: bool) -> None:
        is_mask |= element.tag == "mask"  # Its colours mean how much shows.
        copied.add(element)
        needed.extend(referred_to(element, ids))
        made = SubElement(parent, element.tag, {key: value for key, value in element.items() if key[0] != "_"})
        made.text, made.tail = element.text, element.tail
        if style := ";".join(f"{name}:{made.attrib.pop(name)}" for name in _ONLY_IN_STYLE if name in made.attrib):
            made.set("style", style)
        if element.tag == "stop":
            made.attrib.setdefault("stop-color", "#000000")
        if element.tag == "mask":
            made.attrib.setdefault("fill", "#000000")
        for name in PAINTS:
            if not is_mask and made.get(name, "").startswith("#"):
                made.set(name, change(colors.color(made.attrib[name])).hex())
        for child in element:
            if child is not without:
                copy(child, made, is_mask)

    copy(part.root, root, False)
    definitions = SubElement(root, "defs")
    while needed:
        if (element := needed.pop()) not in copied:
            copy(element, definitions, False)
    return tostring(root, encoding="unicode")


def pixels(name: str, text: str, size: tuple[int, int], fonts: "Fonts") -> Image.Image:
    png = render(name, "svg", text, fonts | {"dpi": 96.0}, pixels=size[0] * size[1])
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")


Fonts = dict[str, object]


def font_options(has_text: bool) -> Fonts:
    from cardgen.typeset.fonts import package_folder

    folder = package_folder("fontpkg_fira_sans") or Path()
    generic = dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), "Fira Sans")
    return (
        {"skip_system_fonts": False, "font_dirs": [str(folder)], **generic} if has_text else {"skip_system_fonts": True}
    )


@cache
def resvg_version() -> str:
    return version("resvg-py")
