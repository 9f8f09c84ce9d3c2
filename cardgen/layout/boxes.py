"""Drawing a template's boxes for one face."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from cardgen.drawing import paths
from cardgen.drawing.assets import Assets, Icon
from cardgen.drawing.colors import BLACK, Color
from cardgen.drawing.marks import Group, Image, Mark, Shape
from cardgen.drawing.units import BadValue, Box
from cardgen.layout import geometry
from cardgen.layout.geometry import Frame, Values
from cardgen.layout.picture_box import picture_box
from cardgen.layout.shadows import Shadows
from cardgen.layout.stack import Item, arrange, column_width
from cardgen.template.entries import Entry, Fault
from cardgen.template.expressions import REMEMBERED, Scope, fingerprint
from cardgen.template.sandbox import LETTER_COST, STEP_COST, Sandbox
from cardgen.typeset.fonts import UnknownFont
from cardgen.typeset.paragraph import halo
from cardgen.typeset.text import Typesetter

T = TypeVar("T")


@dataclass
class Trouble:
    fault: Fault
    scope: Scope
    is_warning: bool = False
    overflow: str | None = None  # The text that does not fit.


class BoxDrawer:
    """A box is drawn once for each set of values that it reads, so a frame that 500 cards share is drawn once."""

    def __init__(self, assets: Assets, sandbox: Sandbox, card_folder: Path, kerned: bool = True) -> None:
        self.troubles: list[Trouble] = []
        self._assets, self._sandbox, self._card_folder = assets, sandbox, card_folder
        self._typesetter = Typesetter(assets.fonts, self._icon, kerned)
        self._shadows = Shadows(sandbox)
        self._unkerned = BoxDrawer(assets, sandbox, card_folder, kerned=False) if kerned else None
        self._known: defaultdict[Entry, dict[object, tuple[Any, int, object]]] = defaultdict(dict)
        self._reused: set[Entry] = set()

    def draw(self, entries: list[Entry], scope: Scope, frame: Frame) -> list[Mark]:
        scope = Scope({"W": frame.width, "H": frame.height}, scope)
        marks: list[Mark] = []
        for entry in entries:
            marks += self._remembered(entry, scope, frame, partial(self._repeated, entry, scope, frame))
        return marks

    def _remembered(self, entry: Entry, scope: Scope, purpose: object, make: Callable[[], T]) -> T:
        known = self._known[entry]
        if len(known) >= REMEMBERED and entry not in self._reused:  # It differs on every card, as a title does.
            return make()
        try:
            inputs = scope.read(entry.names)
        except BadValue:  # A variable that cannot be worked out matters only if it is really used.
            return make()
        key = (purpose, fingerprint(inputs))
        result: T
        if found := known.get(key):
            result, cost, _ = found
            self._reused.add(entry)
            self._sandbox.spend(cost, is_repeat=True)
            return result
        troubles, work = len(self.troubles), self._sandbox.work
        result = make()
        if len(self.troubles) == troubles and len(known) < REMEMBERED:
            known[key] = result, self._sandbox.work - work, inputs
        return result

    def _repeated(self, entry: Entry, scope: Scope, frame: Frame) -> list[Mark]:
        marks: list[Mark] = []
        try:
            for inner in entry.repeats(scope):
                values = self._values(entry, inner)
                marks += self._fitted(entry, values, inner, geometry.place(values, frame), frame)
        except (BadValue, Fault) as error:
            self._note(error, entry, scope)
        return marks

    def _fitted(self, entry: Entry, values: Values, scope: Scope, box: Box, frame: Frame) -> list[Mark]:
        """Kerning can widen a line as well as narrow it, so a box that overflows is tried again with none."""
        count = len(self.troubles)
        marks = self._box(entry, values, scope, box, frame)
        if self._unkerned and len(self.troubles) > count and _has_overflow(self.troubles[count:]):
            troubles = self._unkerned.troubles = []
            unkerned = self._unkerned._box(entry, values, scope, box, frame)
            if not _has_overflow(troubles):
                self.troubles[count:] = troubles
                return unkerned
        return marks

    def _values(self, entry: Entry, scope: Scope) -> Values:
        values = entry.values(scope)
        letters = len(values.get(entry.kind) or values.get("points", ()))
        corners = int(min(abs(values["sides"]), geometry.MAX_SIDES)) if "sides" in values else 0
        self._sandbox.spend(STEP_COST + LETTER_COST * (letters + 2 * corners))
        return values

    def _icon(self, name: str) -> Icon:
        icon = self._assets.icon(name)
        if isinstance(icon.art, paths.Outline):
            self._sandbox.spend(LETTER_COST * len(icon.art.steps))
        return icon

    def _box(
        self, entry: Entry, values: Values, scope: Scope, box: Box, frame: Frame, item: Item | None = None
    ) -> list[Mark]:
        kind = entry.kind
        if kind != "shape" and kind not in values and kind not in entry.boxes:
            return []
        box = geometry.shrunk(box, values.get("inset"))
        matrix, frame = geometry.turned(values, box, frame)
        inner = geometry.shrunk(box, values.get("padding"))
        fill = values.get("fill")
        stroke = geometry.stroke(values, by_default=kind in ("shape", "path", "line") and "fill" not in values)
        is_plain = kind not in ("path", "line") and geometry.is_plain_rectangle(values)
        area = frame.bled(box) if is_plain else box

        if kind == "text":
            content = self._text(entry, values, scope, inner, item)
            if not content:
                return []
        elif kind == "picture":
            content = self._picture(entry, values, scope, inner, geometry.outline(values, area), frame)
        elif kind == "icon":
            side = min(inner.w, inner.h)
            square = geometry.aligned(inner, side, side, values)
            content = self._icon(values["icon"]).marks(square, values.get("color", BLACK), halo(values))
        elif kind == "sprite":
            bitmap, width, height = self._assets.sprite(values["sprite"])
            scale = min(inner.w / width, inner.h / height)
            content = [Image(bitmap, geometry.aligned(inner, width * scale, height * scale, values))]
        elif kind == "stack":
            content = self._stack(entry, values, scope, inner, frame)
        elif kind in ("group", "use"):
            children = self.draw(entry.boxes[kind], _with_arguments(entry, scope), frame.inside(inner))
            content = [Group(children, paths.shift(inner.x, inner.y))]
            if values.get("clip"):
                content = [Group(content, clip=geometry.outline(values, area))]
        else:
            content = []

        even_odd = values.get("even_odd", False)
        marks: list[Mark] = [Shape(geometry.outline(values, area), fill, None, even_odd)] if fill else []
        edge: list[Mark] = [Shape(geometry.outline(values, box), None, stroke)] if stroke else []
        drawn = [*marks, *content, *edge] if kind in ("picture", "group", "use") else [*marks, *edge, *content]
        if shadow := values.get("shadow"):
            is_solid = isinstance(fill, Color) and fill.alpha == 1  # Then what lies on it adds nothing to the shadow.
            outline = geometry.outline(values, area)
            if is_solid:
                beneath = self._shadows.of_shape(outline, stroke, even_odd, matrix, shadow)
            else:
                beneath = self._shadows.of_marks(drawn, outline, matrix, shadow)
            drawn, matrix = [*beneath, Group(drawn, matrix)], None
        opacity, ink = min(1.0, max(0.0, values.get("opacity", 1.0))), values.get("ink_saver", "auto")
        return [Group(drawn, matrix, None, opacity, ink)] if matrix or opacity < 1 or ink != "auto" else drawn

    def _text(self, entry: Entry, values: Values, scope: Scope, box: Box, item: Item | None) -> list[Mark]:
        paragraph = item.paragraph if item and item.paragraph else self._typesetter.paragraph(values)
        if not paragraph.words:
            return []
        if fault := paragraph.fault:
            self.troubles.append(Trouble(entry.fault("text", fault), scope))
        block, overflow = paragraph.fit(box, item.size if item else paragraph.size)
        if overflow:
            message = f'the text does not fit the box "{entry.name}": {overflow}. Shorten it, or enlarge the box.'
            self.troubles.append(Trouble(entry.fault("text", message), scope, overflow=values["text"]))
        return paragraph.marks(block, box, entry.name)

    def _picture(
        self, entry: Entry, values: Values, scope: Scope, box: Box, clip: paths.Outline, frame: Frame
    ) -> list[Mark]:
        folders = [self._card_folder] if "picture" in entry.computed else []
        picture = self._assets.picture(values["picture"], *folders, entry.picture_folder)
        marks, warnings = picture_box(picture, values, box, clip, frame)
        self.troubles += [Trouble(entry.fault("picture", warning), scope, is_warning=True) for warning in warnings]
        return marks

    def _stack(self, entry: Entry, values: Values, scope: Scope, box: Box, frame: Frame) -> list[Mark]:
        items = self._items(entry.boxes["stack"], Scope({"W": column_width(box, values), "H": box.h}, scope))
        if overflow := arrange(items, box, values):
            longest = max(items, key=lambda item: (item.paragraph is not None, item.box.h))
            text = longest.values.get("text", "")
            message = f'the text does not fit the box "{entry.name}": {overflow}. Shorten it, or enlarge the box.'
            self.troubles.append(Trouble(longest.entry.fault("text", message), longest.scope, overflow=text))
        marks: list[Mark] = []
        for item in items:
            marks += self._stacked(item, frame)
        return marks

    def _stacked(self, item: Item, frame: Frame) -> list[Mark]:
        key, known = (id(item.values), item.box, item.size, frame), self._known[item.entry]
        is_whole = not item.entry.boxes  # Then its values say all that there is to draw.
        if is_whole and (found := known.get(key)):
            return list(found[0])
        marks, troubles = [], len(self.troubles)
        try:
            marks = self._box(item.entry, item.values, item.scope, item.box, frame, item)
        except (BadValue, Fault) as error:
            self._note(error, item.entry, item.scope)
        if is_whole and len(self.troubles) == troubles and len(known) < REMEMBERED:
            known[key] = marks, 0, item.values
        return marks

    def _items(self, entries: list[Entry], scope: Scope) -> list[Item]:
        """What a stack holds, each as a fresh copy for it to place."""
        found = [self._remembered(entry, scope, "stack", partial(self._entry_items, entry, scope)) for entry in entries]
        return [Item(item.entry, item.values, item.scope, item.paragraph) for items in found for item in items]

    def _entry_items(self, entry: Entry, scope: Scope) -> list[Item]:
        """A group with no height adds its own boxes."""
        items: list[Item] = []
        try:
            for inner in entry.repeats(scope):
                values = self._values(entry, inner)
                if entry.kind in ("group", "use") and "height" not in values and "grow" not in values:
                    items += self._items(entry.boxes[entry.kind], _with_arguments(entry, inner))
                elif entry.kind == "text":
                    if "text" in values and (paragraph := self._typesetter.paragraph(values)).words:
                        items.append(Item(entry, values, inner, paragraph))
                elif entry.kind == "shape" or entry.kind in values or entry.kind in entry.boxes:
                    items.append(Item(entry, values, inner, None))
        except (BadValue, Fault) as error:
            self._note(error, entry, scope)
        return items

    def _note(self, error: BadValue | Fault, entry: Entry, scope: Scope) -> None:
        """A fault spoils one box; the others are still drawn, so that one run finds every fault."""
        if isinstance(error, UnknownFont):  # No fault of the card whose text it is.
            error = entry.fault("font", error)
        elif isinstance(error, BadValue):
            error = entry.fault(entry.kind if entry.kind != "shape" else None, error)
        self.troubles.append(Trouble(error, scope))


def _has_overflow(troubles: list[Trouble]) -> bool:
    return any(trouble.overflow is not None for trouble in troubles)


def _with_arguments(entry: Entry, scope: Scope) -> Scope:
    inner = Scope({name: value(scope) for name, value in entry.arguments.items()}, scope)
    inner.origins = entry.arguments
    return inner
