"""An SVG's elements as marks. Where marks cannot be faithful, that is noted, and the rest is still measured."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.drawing import colors, paths
from cardgen.drawing.colors import Color, Gradient, Paint
from cardgen.drawing.marks import Figure, Group, Image, Mark, Pen, Shape, Stroke
from cardgen.drawing.paths import Matrix, Outline
from cardgen.drawing.svg import values
from cardgen.drawing.svg.document import LEFT_OUT, Document, Part
from cardgen.drawing.svg.gradients import GRADIENTS, gradient
from cardgen.drawing.svg.parsing import LINE, url_id
from cardgen.drawing.units import BadValue, Box, Size, shown

MAX_VECTOR_ELEMENTS = 20_000  # A larger drawing is quicker to render, and to open, as pixels.
MAX_VECTOR_CHARACTERS = 1_500_000
MAX_VECTOR_BLENDS = 500  # Gradients and translucent groups, each of which costs a viewer as much as a picture.
MAX_VECTOR_NESTING = 20  # Of clips and translucent groups. Some viewers give up at 28.
# Stand-ins for the colours that depend on where the picture is used: `currentColor`, and no fill given.
CURRENT, UNSET = Color(-1, 0, 0), Color(-2, 0, 0)
_INHERITED = re.compile(r"(fill|stroke|marker|font)(-[a-z]+)?|color|clip-rule|visibility|paint-order")
_EFFECTS = ("filter", "mask", "mix-blend-mode", "transform-origin")
_MARKERS = ("marker-start", "marker-mid", "marker-end")
_DRAWN = (*values.SHAPES, "g", "a", "svg", "use", "text", "image")


class _Context(NamedTuple):
    matrix: Matrix
    viewport: Size
    style: Mapping[str, str]
    limit: Box | None = None  # The bounds of the clips.
    nesting: int = 0


class Painted(NamedTuple):
    element: Element
    outline: Outline
    limit: Box | None
    paints: tuple[Paint, ...] = ()
    is_filled: bool = False


class Tracing:
    def __init__(self, document: Document, part: Part, matrix: Matrix, without: Element | None = None) -> None:
        self.is_faithful = True
        self.painted: list[Painted] = []  # With shapes that have no paint, which designers use as frames.
        self.guessed: list[Box] = []  # Generous bounds for strokes, text and images.
        self.other_colors: set[Color] = set()  # Of what only resvg draws.
        self.warnings: dict[str, None] = {}
        self._document, self._without = document, without
        self._elements = self._characters = self._blends = 0
        self._pixel = values.scale_of(matrix)
        self.marks = self._element(part.root, _Context(matrix, part.page, {}))

    @property
    def is_whole(self) -> bool:
        is_small = self._elements <= MAX_VECTOR_ELEMENTS and self._characters <= MAX_VECTOR_CHARACTERS
        return is_small and self._blends <= MAX_VECTOR_BLENDS

    def warn(self, element: Element, fault: str) -> None:
        if len(self.warnings) < 5:
            self.warnings[f"has at line {element.get(LINE, 1)} {fault}."] = None

    def _element(self, element: Element, outer: _Context, user: Element | None = None) -> list[Mark]:
        is_drawn = element.tag in _DRAWN or (element.tag == "symbol" and user is not None)
        if not is_drawn or element.get("display") == "none" or element is self._without:
            return []
        if fault := element.get(LEFT_OUT):
            self.warn(element, fault)
            return []
        self._elements += 1
        self._characters += len(element.get("d") or element.get("points", ""))
        if not self.is_whole or any(element.get(effect, "none") not in ("none", "normal") for effect in _EFFECTS):
            self.is_faithful = False
        try:
            return self._placed(element, outer, user) if self.is_whole else []
        except (ValueError, ArithmeticError) as error:  # resvg knows what the standard says to do with it.
            if isinstance(error, BadValue):
                self.warn(element, f"a shape that is drawn only in part: {str(error).rstrip('.')}")
            self.is_faithful = False
            return []

    def _placed(self, element: Element, outer: _Context, user: Element | None) -> list[Mark]:
        context = _inside(element, outer)
        if values.scale_of(context.matrix) < 1e-12:
            return []
        clip, even_odd = self._clip(element, context)
        context = context._replace(limit=paths.overlap(clip.bounds, context.limit)) if clip else context
        opacity = values.share(element.get("opacity", "1"))
        if clip or opacity < 1 or element.tag in ("svg", "symbol"):
            context = context._replace(nesting=context.nesting + 1)
            self.is_faithful &= context.nesting <= MAX_VECTOR_NESTING
        if element.tag in values.SHAPES:
            marks = self._shape(element, context)
        elif element.tag in ("text", "image"):
            marks = self._guess(element, context)
        elif element.tag == "use":
            x, y = _corner(element, context.viewport)
            used = self._document.ids.get(element.get("href", "")[1:])
            moved = context._replace(matrix=paths.then(paths.shift(x, y), context.matrix))
            marks = [] if used is None else self._element(used, moved, element)
        elif element.tag in ("svg", "symbol"):
            marks = self._viewport(element, context, user)
        else:
            marks = [mark for child in element for mark in self._element(child, context)]
        if marks and clip:
            marks = [Group(marks, clip=clip, even_odd=even_odd)]
        if marks and opacity < 1:
            # Shapes that overlap must fade as one.
            if len(marks) > 1 or not isinstance(marks[0], Shape):
                self._blends += 1
                marks = [Image(Figure(marks, _ALL), _ALL)]
            marks = [Group(marks, opacity=opacity)]
        return marks

    def _viewport(self, element: Element, context: _Context, user: Element | None) -> list[Mark]:
        sized = element.attrib | (user.attrib if user is not None else {})
        width = values.length(sized.get("width", "100%"), context.viewport[0])
        height = values.length(sized.get("height", "100%"), context.viewport[1])
        if min(width, height) <= 0:
            return []
        port = Box(*_corner(element, context.viewport), width, height)
        view = values.view_box(element.attrib) or Box(0, 0, width, height)
        matrix = paths.then(values.viewed(view, port, element.get("preserveAspectRatio", "")), context.matrix)
        is_clipped = element.get("overflow") not in ("visible", "auto")
        clip = _checked(paths.rectangle(port).transformed(context.matrix)) if is_clipped else None
        limit = paths.overlap(clip.bounds, context.limit) if clip else context.limit
        inner = context._replace(matrix=matrix, viewport=(view.w, view.h), limit=limit)
        marks = [mark for child in element for mark in self._element(child, inner)]
        return [Group(marks, clip=clip)] if clip and marks else marks

    def _clip(self, element: Element, context: _Context) -> tuple[Outline | None, bool]:
        """A PDF can match a clip of one shape."""
        given = element.get("clip-path", "none")
        holder = self._document.ids.get(url_id(given))
        if holder is None:
            # A browser too ignores a value that means nothing, such as "false".
            if given.endswith((")", "-box")):
                self.warn(element, f"a clip of {shown(given)}, which is ignored. Use a clipPath")
            return None, False
        style = {"clip-rule": self._inherited(holder, "clip-rule", "nonzero")}
        chain, inner = [holder, *holder], _inside(holder, context._replace(style=style))
        if len(chain) == 2 and chain[1].tag == "use" and "href" in chain[1].attrib:
            inner = _inside(chain[1], inner)
            inner = inner._replace(matrix=paths.then(paths.shift(*_corner(chain[1], inner.viewport)), inner.matrix))
            chain.append(self._document.ids[chain[1].attrib["href"][1:]])
        elif len(chain) != 2:
            chain = [holder]
        last, inner = chain[-1], _inside(chain[-1], inner)
        is_plain = holder.get("clipPathUnits") != "objectBoundingBox" and inner.style.get("visibility") != "hidden"
        for link in chain:
            is_plain &= all(link.get(name, "none") == "none" for name in ("clip-path", "transform-origin"))
            is_plain &= link.get("display") != "none"
        self._characters += len(last.get("d") or last.get("points", ""))
        is_plain &= self.is_whole and last.tag in values.SHAPES
        outline = values.shape(last.tag, last.attrib, inner.viewport) if is_plain else None
        self.is_faithful &= outline is not None
        return outline and _checked(outline.transformed(inner.matrix)), inner.style["clip-rule"] == "evenodd"

    def _shape(self, element: Element, context: _Context) -> list[Mark]:
        style = context.style
        shape = values.shape(element.tag, element.attrib, context.viewport)
        if shape is None or style.get("visibility") in ("hidden", "collapse"):
            return []
        outline = _checked(shape.transformed(context.matrix))
        self.painted.append(Painted(element, outline, context.limit))
        fill = self._paint("fill", element, shape, context) if element.tag != "line" else None
        ink = self._paint("stroke", element, shape, context)
        self.painted[-1] = self.painted[-1]._replace(paints=tuple(filter(None, (fill, ink))), is_filled=bool(fill))
        marks: list[Mark] = [Shape(outline, fill, None, style.get("fill-rule") == "evenodd")] if fill else []
        width = values.length(style.get("stroke-width", "1"), values.diagonal(context.viewport))
        if any(style.get(marker, "none") != "none" for marker in _MARKERS):
            self.is_faithful = False
            self.guessed.append(outline.bounds.grown(10 * abs(width) * values.scale_of(context.matrix)))
        if ink and width > 0:
            self.guessed.append(outline.bounds.grown(2 * width * math.hypot(*context.matrix[:4])))
            if isinstance(ink, Gradient) or ("pathLength" in element.attrib and "stroke-dasharray" in style):
                raise ValueError("stroke")
            if element.get("vector-effect") == "non-scaling-stroke":
                shape, matrix = outline.transformed(_scaling(1 / self._pixel)), _scaling(self._pixel)
                context = context._replace(matrix=matrix)
            order = [word for word in style.get("paint-order", "").split() if word in ("fill", "stroke")]
            marks.insert(0 if order[:1] == ["stroke"] else 1, _stroked(shape, ink, width, context))
        return marks

    def _paint(self, name: str, element: Element, shape: Outline, context: _Context) -> Paint | None:
        given = context.style.get(name, "none" if name == "stroke" else "")
        opacity = values.share(context.style.get(f"{name}-opacity", "1"))
        if given.startswith("url("):
            server, fallback = self._document.ids.get(url_id(given)), given.partition(")")[2].strip()
            if server is not None and server.tag in GRADIENTS:
                self._blends += 1
                ids, matrix, viewport = self._document.ids, context.matrix, context.viewport
                return gradient(server, ids, shape, matrix, viewport, lambda stop: self._stop(stop, opacity))
            if server is not None and server.tag == "pattern":
                raise ValueError(given)
            if not fallback:
                self.warn(element, f"a {name} of {shown(given)}, which is no gradient or pattern in the file")
            given = fallback or "none"
        return None if given == "none" else _color(given, context.style.get("color", ""), opacity)

    def _stop(self, stop: Element, opacity: float) -> Color:
        opacity *= values.share(stop.get("stop-opacity", "1"))
        return _color(stop.get("stop-color", "#000000"), self._inherited(stop, "color", ""), opacity)

    def _inherited(self, element: Element, name: str, usual: str) -> str:
        holders = (element, *self._document.ancestors(element))
        return next((found.attrib[name] for found in holders if found.get(name, "inherit") != "inherit"), usual)

    def _guess(self, element: Element, context: _Context) -> list[Mark]:
        """Only resvg draws text and images."""
        letters = len("".join(element.itertext()).strip())
        if element.tag == "text" and not letters and not len(element):
            return []
        self.is_faithful = False
        for inner in element.iter():
            style = _inside(inner, context).style
            with suppress(ValueError):
                self.other_colors.add(_color(style.get("fill", ""), style.get("color", ""), 1))
            with suppress(ValueError):
                x, y = ((values.numbers(inner.get(name, "")) or [0])[0] for name in "xy")
                if inner.tag == "image":
                    box = Box(x, y, *(values.length(inner.get(name, "0")) for name in ("width", "height")))
                else:
                    box = Box(x, y, 0, 0).grown((letters + 1) * values.length(style.get("font-size", "16"), 16))
                if inner is element or "x" in inner.attrib:
                    self.guessed.append(_checked(paths.rectangle(box).transformed(context.matrix)).bounds)
        return []


_ALL = Box(-1000, -1000, 3000, 3000)  # Around any figure, whose own view is at most 1000 units long.


def _inside(element: Element, outer: _Context) -> _Context:
    own = {name: value for name, value in element.items() if value != "inherit" and _INHERITED.fullmatch(name)}
    if own.get("color") == "currentColor":
        del own["color"]
    given = element.get("transform", "")
    return outer._replace(matrix=paths.then(values.transform(given), outer.matrix), style={**outer.style, **own})


def _corner(element: Element, viewport: Size) -> paths.Point:
    return values.length(element.get("x", "0"), viewport[0]), values.length(element.get("y", "0"), viewport[1])


def _color(given: str, current: str, opacity: float) -> Color:
    given = (current or given) if given == "currentColor" else given
    if given and given != "currentColor" and not given.startswith("#"):
        raise ValueError(given)
    color = CURRENT if given == "currentColor" else colors.color(given) if given else UNSET
    return color._replace(alpha=color.alpha * opacity)


def _stroked(shape: Outline, color: Color, width: float, context: _Context) -> Mark:
    style, scale = context.style, values.scale_of(context.matrix)

    def length(text: str) -> float:
        return values.length(text, values.diagonal(context.viewport)) * scale

    dash = tuple(map(length, style.get("stroke-dasharray", "").replace("none", "").replace(",", " ").split()))
    dash = () if min(dash, default=0) < 0 or not any(dash) else dash * (1 + len(dash) % 2)
    if len(dash) > 32 or (dash and sum(dash) < 0.5) or width * scale > 1e5:  # More than a viewer should be given.
        raise ValueError("stroke")
    offset = length(style.get("stroke-dashoffset", "0")) % sum(dash) if dash else 0.0
    miter_limit = max(1.0, values.length(style.get("stroke-miterlimit", "4")))
    pen = Pen(style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter"), miter_limit, offset)
    stroke = Stroke(color, width * scale, dash, pen=pen)
    a, b, c, d = (value / scale for value in context.matrix[:4])
    if max(abs(a * c + b * d), abs(a * a + b * b - 1)) < 1e-3:
        return Shape(shape.transformed(context.matrix), None, stroke)
    # A stretched or slanted shape has a stretched or slanted pen.
    x, y = shape.bounds.center
    centred = shape.transformed(paths.then(paths.shift(-x, -y), _scaling(scale)))
    return Group([Shape(_checked(centred), None, stroke)], (a, b, c, d, *paths.apply(context.matrix, x, y)))


def _scaling(scale: float) -> Matrix:
    return (scale, 0, 0, scale, 0, 0)


def _checked(outline: Outline) -> Outline:
    if not math.hypot(*outline.bounds) < 1e7:  # Past what a PDF's numbers hold.
        raise ValueError("size")
    return outline
