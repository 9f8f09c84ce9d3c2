"""CSS worked out once, and written into attributes, so that the vector and the rendered picture read the same."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2 import color4

from cardgen.drawing.colors import Color
from cardgen.drawing.svg.values import PAINTS
from cardgen.drawing.units import BadValue

MAX_CSS_CHARACTERS = 3_000_000
MAX_CSS_SECONDS = 3.0
CSS_SECONDS_PER_ELEMENT = 0.0002
_MAX_VALUE = 2000  # Characters, once variables are filled in.
_PROPERTY = re.compile(
    r"(fill|stroke|stop|flood|font|text|marker|clip|color|mask)(-[a-z-]+)?|opacity|display|visibility|overflow|filter"
    r"|transform(-origin)?|paint-order|mix-blend-mode|isolation|(letter|word)-spacing|writing-mode|direction"
    r"|shape-inside|inline-size"
    r"|(dominant|alignment)-baseline|baseline-shift|(shape|image)-rendering|lighting-color|vector-effect|[cr]?[xy]|r|width|height|--.+"
)
_VARIABLE = re.compile(r"var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]|\([^()]*+\))*+))?\)")
_NEEDS_PARSER = re.compile(r"""["'\\!{]|/\*""")
_FONT = re.compile(r"(?P<words>(?:[\w-]++\s++){0,4}?)(?P<size>[\d.]++[a-z%]++)(?:/\S++)?\s++(?P<family>.+)")
_HEX = re.compile(r"#[0-9a-f]{6}")

Declaration = tuple[str, str, bool]  # A property, its value, and whether it is !important.


def apply_styles(root: Element) -> None:
    seconds = MAX_CSS_SECONDS + CSS_SECONDS_PER_ELEMENT * sum(1 for _ in root.iter())
    deadline = time.thread_time() + seconds

    def check_time() -> None:
        if time.thread_time() > deadline:
            raise BadValue(f"has styles that take more than the limit of {seconds:.0f} seconds to work out.")

    variables: dict[Element, dict[str, str]] = {root: {}}
    try:
        matched = _matched(root, check_time)
        for element in root.iter():
            check_time()
            declared = [*matched.get(element, ()), *_inline(element.attrib.pop("style", ""))]
            own = {name: value for name, value, _ in sorted(declared, key=lambda declaration: declaration[2])}
            known = _written(element, own, variables.pop(element))
            variables.update(dict.fromkeys(element, known))
    except (RecursionError, MemoryError):
        raise BadValue("has styles that are nested too deeply.") from None


def _written(element: Element, own: dict[str, str], variables: dict[str, str]) -> dict[str, str]:
    """Sets the element's attributes, and returns the variables that its children see."""

    def filled(value: str) -> str:
        if "var(" not in value:
            return value
        return _VARIABLE.sub(lambda found: variables.get(found[1], found[2] or ""), value[:_MAX_VALUE])[:_MAX_VALUE]

    if any(name.startswith("--") for name in own):
        variables = dict(variables)
    for name in [name for name in own if name.startswith("--")]:
        variables[name] = filled(own.pop(name))[:_MAX_VALUE]
    if font := _FONT.fullmatch(own.pop("font", "").strip()[:_MAX_VALUE]):
        words = font["words"].split()
        weights = [word for word in words if word == "bold" or word.isdecimal()]
        style = {"font-weight": (weights or ["normal"])[0], "font-style": "italic" if "italic" in words else "normal"}
        own = style | {"font-size": font["size"], "font-family": font["family"]} | own
    if element.tag not in ("rect", "image"):  # On the root, a size in CSS is meant for a web page.
        own = {name: value for name, value in own.items() if name not in ("x", "y", "width", "height")}
    if "marker" in own:
        own = dict.fromkeys(("marker-start", "marker-mid", "marker-end"), own.pop("marker")) | own
    given = [(name, element.attrib.pop(name)) for name in list(element.attrib) if _PROPERTY.fullmatch(name)]
    for name, value in (*given, *own.items()):
        value = filled(value).strip()
        if plain := _paint(value[:_MAX_VALUE]) if name in PAINTS else value:
            element.set(name, plain)
    return variables


@lru_cache(maxsize=4096)
def _paint(value: str) -> str:
    """One spelling for every colour: #rrggbb or #rrggbbaa. Empty if it is none, so that it is ignored."""
    if value.startswith("url("):
        reference, _, fallback = value.partition(")")
        return f"{reference}) {'' if 'url(' in fallback else _paint(fallback.strip())}".strip()
    value = value.lower().partition(" icc-color")[0].partition(" device-cmyk")[0].strip()
    if _HEX.fullmatch(value) or value in ("none", "inherit", "context-fill", "context-stroke"):
        return value
    if value == "currentcolor":
        return "currentColor"
    try:
        color = color4.parse_color(value).to("srgb")
        red, green, blue = (channel or 0 for channel in color.coordinates)
        return Color(red, green, blue, color.alpha).hex()
    except (AttributeError, NotImplementedError, ArithmeticError, ValueError, TypeError):
        return ""


@lru_cache(maxsize=4096)
def _inline(style: str) -> tuple[Declaration, ...]:
    if len(style) > MAX_CSS_CHARACTERS:
        raise BadValue(f"has more than the limit of {MAX_CSS_CHARACTERS:,} characters of CSS.")
    if _NEEDS_PARSER.search(style):
        return tuple(_declarations(style))
    # Inkscape gives each element a long style of its own, and the parser takes 20 times as long over them.
    pairs = ((name.strip(), value) for name, _, value in (part.partition(":") for part in style.split(";")))
    named = ((name if name.startswith("--") else name.lower(), value) for name, value in pairs)
    return tuple((name, value, False) for name, value in named if _PROPERTY.fullmatch(name))


def _declarations(block: object) -> Iterator[Declaration]:
    for found in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
        if found.type == "declaration":
            name = found.name if found.name.startswith("--") else found.lower_name
            if _PROPERTY.fullmatch(name):
                yield name, tinycss2.serialize(part for part in found.value if part.type != "comment"), found.important


def _rules(rules: Iterable[Any]) -> Iterator[Any]:
    """Leaves out `@import`, `@font-face`, and any `@media` with a condition, such as a dark theme."""
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            media = {name.strip() for name in tinycss2.serialize(rule.prelude).lower().split(",")}
            if media & {"all", "print", "screen"}:
                yield from _rules(tinycss2.parse_rule_list(rule.content))


def _matched(root: Element, check_time: Callable[[], None]) -> dict[Element, list[Declaration]]:
    """What the style sheets declare for each element, weakest first."""
    sheets = [sheet.text or "" for sheet in root.iter("style") if sheet.get("type", "text/css") in ("text/css", "")]
    if not sheets:
        return {}
    if sum(map(len, sheets)) > MAX_CSS_CHARACTERS:
        raise BadValue(f"has more than the limit of {MAX_CSS_CHARACTERS:,} characters of CSS.")
    matcher = cssselect2.Matcher()
    for rule in (rule for sheet in sheets for rule in _rules(tinycss2.parse_stylesheet(sheet, skip_comments=True))):
        try:
            declarations = list(_declarations(rule.content))
            for selector in cssselect2.compile_selector_list(rule.prelude):
                check_time()
                if selector.pseudo_element is None:
                    matcher.add_selector(selector, declarations)
        except BadValue:
            raise
        except Exception:  # A browser skips a rule that it cannot read, and cssselect2 raises several kinds.
            continue

    class Watched(cssselect2.ElementWrapper):  # type: ignore[misc]
        """A selector such as `g g g g g x` can search for hours within one match, but must keep asking these."""

        def __getattribute__(self, name: str) -> Any:
            if name in ("ancestors", "previous_siblings", "etree_children", "etree_siblings"):
                check_time()
            return super().__getattribute__(name)

    return {
        wrapper.etree_element: [declaration for *_, found in matcher.match(wrapper) for declaration in found]
        for wrapper in Watched.from_xml_root(root).iter_subtree()
    }
