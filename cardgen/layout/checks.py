"""What drawing alone does not find: text near the cut, columns never shown, and names that nothing defines."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from cardgen.drawing import paths
from cardgen.drawing.marks import Drawing, Group, Mark, Piece, Text
from cardgen.drawing.paths import Matrix, Point
from cardgen.drawing.units import Size
from cardgen.layout.blame import is_built_in
from cardgen.layout.column_use import ColumnUse
from cardgen.layout.columns import is_finished
from cardgen.layout.design import SET_VALUES, Design
from cardgen.layout.kit import Kit, Progress
from cardgen.layout.records import DERIVED
from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.model import Card
from referee.cards.problems import nearest, quoted, suggest
from referee.cards.words import listed
from referee.cards.yamlfile import Map

SAFE_MARGIN = 3.0
_TOLERANCE = 0.1
_CLOSE = 0.74  # Two swapped letters in a four-letter name still count as a slip.


def check_design(design: Design, page_size: Size, progress: Progress | None = None) -> None:
    """Draws everything, and leaves what it finds in `design.problems`."""
    design.forecast(design.cards.cards)
    for done, card in enumerate(design.cards, 1):
        check_safe_zone(design, card, design.card(card))
        if progress:
            progress(done, len(design.cards.cards))
    template = design.template
    kit = Kit(design, page_size, backs="duplex")
    kit.seat()
    if template.parts or template.mats or template.tokens or template.pages:
        kit.parts()
        kit.mats()
    check_columns(design)


def check_safe_zone(design: Design, card: Card, piece: Piece) -> None:
    for drawing in filter(None, (piece.front, piece.back)):
        safe = SAFE_MARGIN if drawing.safe is None else drawing.safe
        closest: dict[str, float] = {}
        for name, point in _letter_corners(drawing.marks, paths.shift(0, 0)):
            closest[name] = min(closest.get(name, safe), _clearance(drawing, point))
        for name, distance in closest.items():
            if distance < safe - _TOLERANCE:
                where = f"{distance:.1f} mm from the edge" if distance >= 0 else "over the edge"
                message = f'Text in the box "{name}" is {where}, outside the {safe:g} mm safe zone. A cut may hit it.'
                design.report(card.place(name if name in card.fields else None), message, is_warning=True)


def _letter_corners(marks: list[Mark], matrix: Matrix) -> Iterator[tuple[str, Point]]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _letter_corners(mark.marks, paths.then(mark.matrix, matrix) if mark.matrix else matrix)
        elif isinstance(mark, Text) and mark.box_name:
            for run in mark.runs:
                right = run.x + run.width
                for x in (run.x, right):
                    for y in (run.y, run.y - run.font.cap_height * run.size):
                        yield mark.box_name, paths.apply(matrix, x, y)


def _clearance(drawing: Drawing, point: Point) -> float:
    """How far inside the cut a point is."""
    x, y = point
    if drawing.cut is None:
        return min(x, y, drawing.width - x, drawing.height - y)
    if any(verb == "c" for verb, _ in drawing.cut.steps):
        reach = math.hypot(2 * x / drawing.width - 1, 2 * y / drawing.height - 1)
        return (1 - reach) * min(drawing.width, drawing.height) / 2
    corners = [numbers for _, numbers in drawing.cut.steps if numbers]
    center = (drawing.width / 2, drawing.height / 2)
    sides = pairwise([*corners, corners[0]])
    return min(_turn(a, b, point) * math.copysign(1, _turn(a, b, center)) / math.dist(a, b) for a, b in sides)


def _turn(a: tuple[float, ...], b: tuple[float, ...], point: Point) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def check_columns(design: Design) -> None:
    """Call it once the cards have been drawn."""
    for _ in column_checks(design):
        pass


def column_checks(design: Design) -> Iterator[None]:
    """The same, pausing after each card. A game checks its own fields, and uses some that are never printed."""
    _check_settings(design)
    explained = _check_names(design)
    if design.game:
        return
    template, use = design.template, ColumnUse(design)
    yield from use.measure()
    for key, card in use.unused.items():
        if key not in explained:
            meant = nearest(key, sorted(template.reads.keys() - card.fields - template.defines), cutoff=_CLOSE)
            hint = f' Did you mean "{meant}"?' if meant else ""
            if key not in use.left_out:
                hint = f" Every card looks the same without it.{hint}"
            elif "card_details" in template.reads and not meant:
                hint = f" To print it, put print: {{show: [{key}]}} in a card file."
            design.report(card.place(key), f"The template never shows this field.{hint}", is_warning=True)
    if use.on_backs and not design.has_drawn_backs:
        design.notes.append(f"Only the backs show {listed(map(quoted, use.on_backs))}. To print them, add --backs.")


def _check_settings(design: Design) -> None:
    """Each key under `print:` is `size`, or one that the template reads."""
    seen = {"size", "hide", "show"}
    owners = [(card.name, card.fields) for card in design.cards if not is_finished(card)]
    for name, owner in [(None, design.cards.settings), *owners]:
        settings = owner.get("print")
        if isinstance(settings, Map):
            for key in [key for key in settings if key not in seen and key not in design.template.words]:
                seen.add(key)
                known = re.findall(r"print\.(\w+)", " ".join(design.template.compiler.expressions))
                place = replace(settings.place(key), card=name, field=f"print.{key}")
                design.report(place, f"The template never reads this.{suggest(key, ['size', *known])}", is_warning=True)
        elif settings not in (None, "") and "print" not in seen:
            seen.add("print")
            message = "This is ignored. It holds settings, such as {size: mini}. To leave a card out, give it count 0."
            design.report(replace(owner.place("print"), card=name), message, is_warning=True)


def _check_names(design: Design) -> set[str]:
    """A name that no card has is simply empty, which suits an optional field. One close to a known name is a slip.

    Returns the names that were meant.
    """
    template, meanings = design.template, set[str]()
    if design.game and "players" not in design.values:  # The game has not said which values it gives a kit.
        return meanings
    fields = {key for record in design.records.values() for key in record}
    known = {*COMMON_FIELDS, *SET_VALUES, *design.values, *template.defines, *fields, "card", "loop", "bleed", "W", "H"}
    expressions = template.compiler.expressions.values()
    known.update(name for expression in expressions for name in expression.assigned)
    known.update(design.cards.columns, (key for card in design.cards for key in card.fields))
    reads = {name: expression.place for expression in expressions for name in expression.fields} | template.reads
    for name, place in reads.items():
        if name in known or name in DERIVED or is_built_in(place):
            continue
        if meant := nearest(name, sorted(known), cutoff=_CLOSE):
            design.add_hint(place, f'No card or variable has "{name}". Did you mean "{meant}"?')
            meanings.add(design.columns.behind(meant))
    return meanings
