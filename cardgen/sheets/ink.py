"""The ink saver: any drawing again as dark text and thin lines on pale tints."""

from dataclasses import replace

from cardgen.drawing.colors import BLACK, WHITE, Color, Gradient, Paint
from cardgen.drawing.marks import Drawing, Group, Image, Mark, Piece, Shape, Stroke, Text
from cardgen.drawing.pictures.bitmaps import Bitmap

TINT = 0.06
PICTURE_OPACITY = 0.16
SPRITE_OPACITY = 0.38
EMBLEM_TINT = 0.25
SMALL = 7.0  # An icon up to this size carries meaning, as a letter does. A larger one is decoration.
PIP = 3.0
LINE_WIDTH = 0.15
_TEXT_LIGHTNESS = 0.3
_LINE_LIGHTNESS = 0.55


class InkSaver:
    def __init__(self) -> None:
        self._saved: dict[Mark, list[Mark]] = {}
        self._drawings: dict[Drawing, Drawing] = {}

    def piece(self, piece: Piece) -> Piece:
        return Piece(piece.name, self.drawing(piece.front), piece.back and self.drawing(piece.back))

    def drawing(self, drawing: Drawing) -> Drawing:
        if drawing not in self._drawings:
            self._drawings[drawing] = replace(drawing, marks=self._marks(drawing.marks, drawing))
        return self._drawings[drawing]

    def _marks(self, marks: list[Mark], face: Drawing) -> list[Mark]:
        for mark in marks:
            if mark not in self._saved:
                self._saved[mark] = self._mark(mark, face)
        return [saved for mark in marks for saved in self._saved[mark]]

    def _mark(self, mark: Mark, face: Drawing) -> list[Mark]:
        if isinstance(mark, Group):
            if mark.ink_saver != "auto":
                return [mark] if mark.ink_saver == "keep" else []
            return [replace(mark, marks=self._marks(mark.marks, face))]
        if isinstance(mark, Image):
            is_small = max(mark.box.w, mark.box.h) <= SMALL
            if mark.color:
                return [replace(mark, color=_readable(mark.color) if is_small else _emblem(mark.color))]
            is_sprite = isinstance(mark.art, Bitmap) and mark.art.is_sprite
            return [mark if is_small else Group([mark], opacity=SPRITE_OPACITY if is_sprite else PICTURE_OPACITY)]
        if isinstance(mark, Text):
            is_emblem = not mark.box_name and any(run.size > SMALL for run in mark.runs)
            recolor = _emblem if is_emblem else _readable
            return [replace(mark, runs=[run._replace(color=recolor(run.color)) for run in mark.runs], outline=None)]
        return [_shape(mark, face)] if isinstance(mark, Shape) else [self.drawing(mark)]


def _shape(shape: Shape, face: Drawing) -> Shape:
    bounds, stroke = shape.outline.bounds, shape.stroke
    if stroke:
        stroke = stroke._replace(color=_line(stroke.color), width=min(stroke.width, LINE_WIDTH))
    if shape.fill is None:
        return replace(shape, stroke=stroke)
    color, size = _average(shape.fill), max(bounds.w, bounds.h)
    if shape.is_icon:
        return replace(shape, fill=_readable(color) if size <= SMALL else _emblem(color), stroke=stroke)
    if size <= PIP:
        return replace(shape, stroke=stroke or (Stroke(_line(color), 0.1) if color.lightness > 0.8 else None))
    # What was told apart by its colour is now told apart by its edge.
    is_ground = bounds.w >= face.width - 0.1 and bounds.h >= face.height - 0.1
    if stroke is None and color.alpha > 0.5 and not is_ground:
        stroke = Stroke(_with_lightness(color, max(_LINE_LIGHTNESS, min(color.lightness, 0.75))), LINE_WIDTH)
    is_large = bounds.w * bounds.h > face.width * face.height * 0.3
    return replace(shape, fill=WHITE.mixed(color, 0 if is_large else TINT)._replace(alpha=color.alpha), stroke=stroke)


def _average(fill: Paint) -> Color:
    return fill.colors[0].mixed(fill.colors[-1], 0.5) if isinstance(fill, Gradient) else fill


def _with_lightness(color: Color, lightness: float) -> Color:
    now = color.lightness
    toward, share = (BLACK, 1 - lightness / now) if now > lightness else (WHITE, (lightness - now) / (1 - now))
    return color.mixed(toward, share)._replace(alpha=color.alpha)


def _readable(color: Color) -> Color:
    return _with_lightness(color, _TEXT_LIGHTNESS)


def _line(color: Color) -> Color:
    return _with_lightness(color, _LINE_LIGHTNESS)


def _emblem(color: Color) -> Color:
    return WHITE.mixed(_readable(color), EMBLEM_TINT)._replace(alpha=color.alpha)
