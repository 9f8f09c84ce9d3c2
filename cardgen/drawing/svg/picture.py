"""An SVG file, or one element of it, as a picture."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from cardgen.drawing import paths
from cardgen.drawing.colors import BLACK, Color, Paint, colors_of
from cardgen.drawing.marks import Figure, Shape
from cardgen.drawing.pictures.bitmaps import Bitmap
from cardgen.drawing.pictures.files import PictureFile
from cardgen.drawing.pictures.picture import Look, Picture
from cardgen.drawing.svg import values
from cardgen.drawing.svg.document import LEFT_OUT, Document
from cardgen.drawing.svg.parsing import MAX_SVG_BYTES
from cardgen.drawing.svg.rendered import Rendered
from cardgen.drawing.svg.tracing import CURRENT, UNSET, Tracing
from cardgen.drawing.units import BadValue, Box, shown

MAX_PROPORTION = 10_000
_UNITS = 1000  # A figure's longer side, so that a PDF's three decimals are always enough.
_PROBE_PIXELS = 1000


class SvgPicture(Picture):
    def __init__(self, file: PictureFile, part: str, fonts: tuple[Path, ...]) -> None:
        super().__init__(file)
        self._artwork: _Artwork = file.learnt(_Artwork, part, fonts)
        self._figures: dict[Look, Figure] = {}
        self.width, self.height = self._artwork.view.w, self._artwork.view.h
        self.size_mm, self.warnings = self._artwork.part.size_mm, self._artwork.warnings

    def _art(self, box: Box, look: Look) -> Bitmap | Figure:
        artwork = self._artwork
        if not artwork.takes_text_color:
            look = look._replace(text_color=None)
        if not artwork.tracing.is_faithful:
            return self._bitmap(self._pixel_width(box), look)
        if look not in self._figures:
            self._check_versions(len(self._figures))
            marks = (artwork.foreground if look.color else artwork.tracing).marks
            if look.square_corners and artwork.rounded_ground:
                marks = [Shape(paths.rectangle(artwork.frame), artwork.rounded_ground), *marks]
            self._figures[look] = Figure(marks, artwork.frame).recolored(artwork.color_change(look))
        return self._figures[look]

    def _recipe(self, look: Look) -> str:
        return f"{self._artwork.name} {self._artwork.rendered.recipe()}"

    def _pixels(self, size: tuple[int, int], look: Look) -> Image.Image:
        artwork = self._artwork
        change = artwork.color_change(look._replace(tint=None))  # Pixels are tinted afterwards.
        return artwork.rendered.pixels(artwork.view, size, change, artwork.backdrop if look.color else None)


def _document(file: PictureFile) -> Document:
    data = file.read(MAX_SVG_BYTES)
    try:
        return Document(data)
    except BadValue as error:
        raise BadValue(f"the picture {file.path.name} {error}") from None


class _Artwork:
    """All that is the same wherever, and however, the part is used."""

    def __init__(self, file: PictureFile, name: str, fonts: tuple[Path, ...]) -> None:
        self.document: Document = file.learnt(_document)
        self.name, self._file, self._fonts = name, file.path.name, fonts
        try:
            self.part = self.document.part(name)
        except BadValue as error:
            raise BadValue(f"the picture {self._file} {error}") from None
        self.view = Box(0, 0, *self.part.page)
        self._trace()
        for element in () if self.tracing.is_faithful else self.rendered.elements:  # Tracing enters no mask or filter.
            if fault := element.get(LEFT_OUT):
                self.tracing.warn(element, fault)
        faults = [*self.tracing.warnings, *([] if self.tracing.is_faithful else self.rendered.lettering.warnings)]
        if self.part.is_cropped and (bounds := self._bounds()):
            self.view = bounds
            self._trace()
        elif self.part.is_cropped and name:
            raise BadValue(f"the element {shown(name)} of {self._file} draws nothing.")
        elif self.tracing.is_faithful and not self.tracing.marks and not faults:
            drawn = [key for key, element in self.document.ids.items() if element.tag in ("symbol", "g", "path")]
            faults = ["draws nothing." + "".join(f" Choose a part of it, such as #{key}." for key in drawn[-1:])]
        self.warnings = tuple(f"the picture {self._file} {fault}" for fault in faults)

    @cached_property
    def rendered(self) -> Rendered:
        return Rendered(self._file, self.part.root, self.document.ids, self._fonts)

    def _trace(self) -> None:
        x, y, w, h = self.view
        if not (min(w, h) > 1e-6 and max(w, h) < min(w, h) * MAX_PROPORTION):
            raise BadValue(f"the picture {self._file} is {w:g} × {h:g}, which is too thin to print.")
        self._scale = scale = _UNITS / max(w, h)
        self._matrix = (scale, 0, 0, scale, -x * scale, -y * scale)
        self.frame = Box(0, 0, w * scale, h * scale)
        self.tracing = Tracing(self.document, self.part, self._matrix)

    def _bounds(self) -> Box | None:
        """Of the shapes, exactly; and of strokes, text and effects, by rendering them and looking."""
        tracing = self.tracing
        boxes = [paths.overlap(values.exact_bounds(shape.outline), shape.limit) for shape in tracing.painted]
        boxes = [Box(*(value / self._scale for value in box)) for box in boxes if box.w or box.h]
        shapes = paths.around(boxes) if boxes else None
        if tracing.guessed or not tracing.is_faithful:
            boxes += [Box(*(value / self._scale for value in box)) for box in tracing.guessed]
            area = paths.around(boxes if boxes and tracing.is_whole else [*boxes, self.view])
            area = area if tracing.is_faithful else area.grown(max(area.w, area.h) / 2)
            for _ in range(2):  # The second look is a closer one.
                ink, pixel = self._ink(area)
                if ink is None or max(ink.w, ink.h) > max(area.w, area.h) * 0.7:
                    break
                area = ink.grown(2 * pixel)
            if ink and shapes:
                ink = shapes if paths.contains(shapes.grown(pixel), ink) else paths.around([ink, shapes])
            shapes = ink or shapes
        return shapes if shapes and shapes.w and shapes.h else None

    def _ink(self, area: Box) -> tuple[Box | None, float]:
        pixel = max(area.w, area.h, 1e-6) / _PROBE_PIXELS
        size = (int(area.w / pixel) + 1, int(area.h / pixel) + 1)
        area = Box(area.x, area.y, size[0] * pixel, size[1] * pixel)
        found = self.rendered.pixels(area, size, lambda _: BLACK).getbbox()
        if found is None:
            return None, pixel
        left, top, right, bottom = (value * pixel for value in found)
        return Box(area.x + left, area.y + top, right - left, bottom - top), pixel

    @cached_property
    def _colors(self) -> set[tuple[float, ...]]:
        shapes = {color[:3] for shape in self.tracing.painted for paint in shape.paints for color in colors_of(paint)}
        return shapes | {color[:3] for color in self.tracing.other_colors}

    @cached_property
    def _is_black(self) -> bool:
        """Then, as an icon, it is like a letter."""
        return self._colors <= {UNSET[:3], BLACK[:3]}

    @property
    def takes_text_color(self) -> bool:
        return self._is_black or CURRENT[:3] in self._colors

    def color_change(self, look: Look) -> Callable[[Color], Color]:
        current = look.text_color or BLACK
        swaps = {BLACK[:3]: current if self._is_black else BLACK} | {old[:3]: new for old, new in look.recolor}
        swaps |= {UNSET[:3]: swaps[BLACK[:3]], CURRENT[:3]: look.text_color or swaps[BLACK[:3]]}

        def change(color: Color) -> Color:
            if new := swaps.get(color[:3]):
                color = new._replace(alpha=new.alpha * color.alpha)
            return color.times(look.tint._replace(alpha=1)) if look.tint else color

        return change

    @cached_property
    def _ground(self) -> int | None:
        """Which of the painted shapes is the first, if it fills the frame from side to side."""
        index, shape = next(((i, shape) for i, shape in enumerate(self.tracing.painted) if shape.paints), (0, None))
        seen = shape and paths.overlap(shape.outline.bounds, self.frame)
        is_simple = shape and len(shape.outline.steps) <= 14
        return index if seen and is_simple and min(seen.w / self.frame.w, seen.h / self.frame.h) > 0.97 else None

    @cached_property
    def backdrop(self) -> Element | None:
        """A square or disc behind a figure of other colours, as game-icons.net adds."""
        if self._ground is None:
            return None
        ground, *others = self.tracing.painted[self._ground :]
        paints = {paint for shape in others for paint in shape.paints}
        is_plain = ground.element.tag in ("rect", "circle", "ellipse") or paths.fullness(ground.outline) > 0.9
        return ground.element if is_plain and paints and ground.paints[0] not in paints else None

    @cached_property
    def foreground(self) -> Tracing:
        return self.tracing if self.backdrop is None else Tracing(self.document, self.part, self._matrix, self.backdrop)

    @cached_property
    def rounded_ground(self) -> Paint | None:
        """The fill of a card's own rounded rectangle."""
        if self._ground is None:
            return None
        ground = self.tracing.painted[self._ground]
        is_opaque = all(color.alpha == 1 for color in colors_of(ground.paints[0]))
        return ground.paints[0] if ground.is_filled and is_opaque and paths.fullness(ground.outline) > 0.95 else None
