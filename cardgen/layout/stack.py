"""Boxes that flow down a stack, in one column or several, and shrink together until they fit."""

from dataclasses import dataclass
from operator import add

from cardgen.drawing.units import BadValue, Box
from cardgen.layout.geometry import Values
from cardgen.template.entries import Entry
from cardgen.template.expressions import Scope
from cardgen.typeset.paragraph import ALIGNMENT, SHRINK_STEP, Paragraph

_NO_SIDES = (0.0, 0.0, 0.0, 0.0)
_NOWHERE = Box(0, 0, 0, 0)


@dataclass(slots=True)
class Item:
    entry: Entry
    values: Values
    scope: Scope
    paragraph: Paragraph | None
    size: float = 0.0
    height: float = 0.0
    space: float = 0.0  # Above it, unless it heads a column.
    box: Box = _NOWHERE

    def measure(self, width: float, scale: float, gap: float) -> None:
        self.space = (gap + self.values.get("space_before", 0.0)) * max(scale, 0.5)
        self.height = self.values.get("height", 0.0)
        if self.paragraph:
            self.size = max(self.paragraph.min_size, self.paragraph.size * scale)
        if self.paragraph and "height" not in self.values:
            padding, inset = self.values.get("padding", _NO_SIDES), self.values.get("inset", _NO_SIDES)
            top, right, bottom, left = map(add, padding, inset)
            block, _ = self.paragraph.fit(Box(0, 0, width - left - right, float("inf")), self.size)
            self.size, self.height = block.size, block.height + top + bottom


def column_width(box: Box, values: Values) -> float:
    count = int(values.get("columns", 1))
    if not 1 <= count <= 20:
        raise BadValue("a stack has 1 to 20 columns.")
    return max(0.0, float(box.w - values.get("column_gap", 6.0) * (count - 1)) / count)


def arrange(items: list[Item], box: Box, values: Values) -> str | None:
    """Give each item its box and font size. Says what is wrong if they cannot fit."""
    count, width, scale = int(values.get("columns", 1)), column_width(box, values), 1.0
    while True:
        for item in items:
            item.measure(width, scale, values.get("gap", 1.5))
        columns = _balanced(items, count)
        needed = max(map(_height, columns))
        if needed <= box.h + 0.01 or not any(_can_shrink(item, scale) for item in items):
            break
        scale *= SHRINK_STEP
    for index, column in enumerate(columns):
        spare = max(0.0, box.h - _height(column))
        growing = sum([item.values.get("grow", False) for item in column])
        x = box.x + index * (width + values.get("column_gap", 6.0))
        y = box.y + (0 if growing else spare * ALIGNMENT[values.get("valign", "top")])
        for item in column:
            y += 0 if item is column[0] else item.space
            item.box = Box(x, y, width, item.height + (spare / growing if item.values.get("grow") else 0))
            y += item.box.h
    if needed > box.h + 0.01:
        return f"at its smallest it is {needed:.1f} mm tall, and the box is {box.h:.1f} mm"
    return None


def _can_shrink(item: Item, scale: float) -> bool:
    return item.paragraph is not None and item.paragraph.size * scale > item.paragraph.min_size


def _height(column: list[Item]) -> float:
    return sum([item.height + item.space for item in column]) - (column[0].space if column else 0)


def _balanced(items: list[Item], count: int) -> list[list[Item]]:
    """The split into at most `count` columns that makes the tallest one shortest."""
    if count == 1:
        return [items]
    best, low, high = [items], 0.0, _height(items)
    while high - low > 0.1:
        columns = _poured(items, (low + high) / 2)
        if len(columns) <= count:
            best, high = columns, (low + high) / 2
        else:
            low = (low + high) / 2
    return best


def _poured(items: list[Item], height: float) -> list[list[Item]]:
    columns: list[list[Item]] = [[]]
    held: list[Item] = []
    used = 0.0
    for item in items:
        held.append(item)
        if item.values.get("keep_with_next") and item is not items[-1]:
            continue
        used += _height(held) + (held[0].space if columns[-1] else 0)
        if columns[-1] and used > height:
            columns.append([])
            used = _height(held)
        columns[-1] += held
        held = []
    return columns
