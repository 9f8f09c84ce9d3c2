"""A tuck box, flat: four walls in a row, a lid that tucks in, and a glued bottom."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import floor

from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE, Color
from cardgen.drawing.marks import Drawing, Group, Mark, Shape, Stroke, Text
from cardgen.drawing.paths import KAPPA, Outline, Point, Step
from cardgen.drawing.units import PT, Box, Size
from cardgen.sheets.paper import INK, Sheet, blank_sheets, label, lines
from cardgen.typeset.fonts import Fonts
from referee.cards.problems import InputError

CLEARANCE = 1.5  # Each way. The flaps that fold inside take some of it.
MIN_DEPTH = 6.0
GLUE_TAB = 10.0
TUCK = 14.0
_FLAP_GAP = 0.6  # A flap that folds inside the box is narrower than the wall that it hangs from.
_CUT = Stroke(INK, 0.2)


@dataclass(frozen=True)
class TuckBox:
    """Inside measures. From the left, the walls are side, front, side and back."""

    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, stack: float) -> "TuckBox":
        return cls(min(card) + CLEARANCE, max(card) + CLEARANCE, max(MIN_DEPTH, stack + CLEARANCE))

    @property
    def size(self) -> Size:
        return 2 * (self.width + self.depth) + self.tab, TUCK + 2 * self.depth + self.height

    @property
    def tab(self) -> float:
        return min(GLUE_TAB, self.depth - 1)

    @property
    def panels(self) -> dict[str, Box]:
        w, h, d = self.width, self.height, self.depth
        top = TUCK + d
        return {
            "left": Box(0, top, d, h),
            "front": Box(d, top, w, h),
            "right": Box(d + w, top, d, h),
            "back": Box(2 * d + w, top, w, h),
            "lid": Box(2 * d + w, TUCK, w, d),
            "bottom": Box(d, top + h, w, d),
        }

    @property
    def outline(self) -> Outline:
        """Clockwise from the top of the left wall."""
        left, front, right, back, lid, _ = self.panels.values()
        top, foot, end, depth = left.y, left.y + left.h, back.x + back.w, self.depth
        notch = min(9.0, self.width / 5)
        dip = notch * 0.55
        middle, corner = front.center[0], min(8.0, self.width / 4)
        tuck_left, tuck_right = lid.x + _FLAP_GAP, end - _FLAP_GAP
        steps: list[Step] = [("m", (0, top))]
        steps += _to(*self._flap(left.x, front.x, top, -1), (middle - notch, top))
        steps += [_quarter((middle - notch, top), (middle - notch, top + dip), (middle, top + dip))]
        steps += [_quarter((middle, top + dip), (middle + notch, top + dip), (middle + notch, top))]
        steps += _to(*self._flap(right.x, back.x, top, -1), (lid.x, TUCK), (tuck_left, TUCK), (tuck_left, corner))
        steps += [
            _quarter((tuck_left, corner), (tuck_left, 0), (tuck_left + corner, 0)),
            ("l", (tuck_right - corner, 0)),
        ]
        steps += [_quarter((tuck_right - corner, 0), (tuck_right, 0), (tuck_right, corner))]
        steps += _to((tuck_right, TUCK), (end, TUCK), (end, top), (end + self.tab, top + 4), (end + self.tab, foot - 4))
        inner = foot + depth - _FLAP_GAP
        steps += _to((end, foot), (end - 2, inner), (back.x + 2, inner), *self._flap(right.x, back.x, foot, 1)[::-1])
        steps += _to((right.x, foot + depth), (front.x, foot + depth), *self._flap(left.x, front.x, foot, 1)[::-1])
        return paths.outline([*steps, ("h", ())])

    def _flap(self, start: float, end: float, y: float, direction: int) -> list[Point]:
        """Two of these meet under the lid or the bottom, so each is shorter than half the width."""
        tip = y + direction * min(self.depth - _FLAP_GAP, self.width / 2 - 1)
        taper = _FLAP_GAP + min(2.5, self.depth / 6)
        return [
            (start, y),
            (start + _FLAP_GAP, y),
            (start + taper, tip),
            (end - taper, tip),
            (end - _FLAP_GAP, y),
            (end, y),
        ]

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        left, front, right, back, lid, _ = self.panels.values()
        top, foot, end = left.y, left.y + left.h, back.x + back.w
        upright = [((x, top), (x, foot)) for x in (front.x, right.x, back.x, end)]
        spans = [(0, front.x, top), (right.x, end, top), (lid.x, end, TUCK), (0, end, foot)]
        return [*upright, *(((start, y), (stop, y)) for start, stop, y in spans)]

    def face_size(self, panel: str) -> Size:
        """A panel's size as it is read. The sides read along their length."""
        box = self.panels[panel]
        return (box.h, box.w) if panel in ("left", "right") else (box.w, box.h)

    def drawing(self, faces: Mapping[str, Drawing], ground: Color, fonts: Fonts) -> Drawing:
        marks: list[Mark] = [Shape(self.outline, ground)]
        for panel, box in self.panels.items():
            face = faces[panel]
            # The lid hangs from the back wall, so it is upside down while the box is flat.
            is_sideways = panel in ("left", "right") or (panel == "front" and face.width > face.height)
            turn = 180 if panel == "lid" else 90 if is_sideways else 0
            placed = box.placing(face.width, face.height)
            matrix = paths.then(paths.shift(placed.x, placed.y), paths.rotation(turn, box.center))
            marks.append(Group([Group([face], matrix)], clip=paths.rectangle(box)))
        back = self.panels["back"]
        for area, turn in (
            (Box(back.x + back.w, back.y, self.tab, back.h), 90),
            (Box(back.x, back.y + back.h, back.w, self.depth), 0),
        ):
            x, y = area.center
            word = Text(label("glue", x - 2.3, y + 0.7, 7 * PT, fonts))
            marks += [Shape(paths.rectangle(area), WHITE), Group([word], paths.rotation(turn, area.center))]
        folds = lines(self.folds, Stroke(ground.mixed(WHITE if ground.lightness < 0.5 else INK, 0.55), 0.2, (1.2, 1.2)))
        return Drawing(*self.size, [Group([*marks, folds], clip=self.outline), Shape(self.outline, None, _CUT)])


def blank_for(box: TuckBox, paper: Size) -> Sheet | None:
    """The paper, turned so that the box fits on it."""
    blanks = blank_sheets(paper)
    return next((blank for blank in blanks if box.size[0] <= blank.area.w and box.size[1] <= blank.area.h), None)


def most_cards(card: Size, thickness: float, count: int, paper: Size) -> int:
    """How many of `count` cards one box holds, if it has to be cut from one sheet."""
    most = min(count, floor(max(paper) / thickness))
    fitting = next((n for n in range(most, 0, -1) if blank_for(TuckBox.around(card, n * thickness), paper)), 0)
    if not fitting:
        raise InputError(
            f"A box for cards of {card[0]:g} × {card[1]:g} mm does not fit on {paper[0]:g} × {paper[1]:g} mm paper. "
            "Choose a larger --paper."
        )
    return fitting


def on_sheet(net: Drawing, blank: Sheet) -> Sheet:
    at = blank.centered(net.width, net.height)
    caption = "cut on the outline, score the dashes, glue the two tabs"
    return replace(blank, caption=caption, marks=[Group([replace(net, bleed=1)], paths.shift(at.x, at.y))])


def _to(*points: Point) -> list[Step]:
    return [("l", point) for point in points]


def _quarter(start: Point, corner: Point, end: Point) -> Step:
    pulls = [own + (toward - own) * KAPPA for point in (start, end) for own, toward in zip(point, corner, strict=True)]
    return "c", (*pulls, *end)
