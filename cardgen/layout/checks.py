"""What drawing alone does not find: text near the cut, columns never shown, and names that nothing defines."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from cardgen.drawing import paths
from cardgen.drawing.marks import Drawing, Group, Mark, Piece, Text
from cardgen.drawing.paths import Matrix, Point
from cardgen.drawing.units import Size
from cardgen.layout.design import Design
from cardgen.layout.kit import Kit, Progress
from cardgen.template.loading import built_in_folder
from referee.cards.cardfile import COMMON_FIELDS
from referee.cards.model import Card
from referee.cards.problems import nearest, suggest
from referee.cards.yamlfile import Map

SAFE_MARGIN = 3.0
_TOLERANCE = 0.1
_CLOSE = 0.74  # Two swapped letters in a four-letter name still count as a slip.
_NEVER_PRINTED = ("name", "count", "id", "print")
_WHOLE_CARD = re.compile(r"\bcard\s*(\.(items|values)\(|\[\s*[^'\"\s])|\bin\s+card\b(?![.\[])")


def check_design(design: Design, page_size: Size, progress: Progress | None = None) -> None:
    """Draws everything, and leaves what it finds in `design.problems`."""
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
    check_names(design)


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
                right = run.x + run.font.width(run.text) * run.size + run.spacing * (len(run.text) - 1)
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
    """A game checks its own fields, and uses some that are never printed."""
    template = design.template
    _check_settings(design)
    if design.game or any(_WHOLE_CARD.search(source) for source in template.compiler.expressions):
        return
    shown = {*template.words, *design.stand_ins.values(), *_NEVER_PRINTED, *["type"] * (len(template.cards) > 1)}
    for card in design.cards:
        stats = design.records[card.name]["card_stats"] if "card_stats" in template.words else ()
        for key, value in card.fields.items():
            if key not in shown and key not in stats and value not in (None, ""):
                shown.add(key)
                meant = nearest(key, sorted(template.reads.keys() - card.fields - template.defines), cutoff=_CLOSE)
                message = "The template never shows this field." + (f' Did you mean "{meant}"?' if meant else "")
                design.report(card.place(key), message, is_warning=True)


def _check_settings(design: Design) -> None:
    """Each key under `print:` is `size`, or one that the template reads."""
    seen = {"size"}
    for name, owner in [(None, design.cards.settings), *((card.name, card.fields) for card in design.cards)]:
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


def check_names(design: Design) -> None:
    """A name that no card has is simply empty, which suits an optional field. One close to a known name is a slip."""
    template = design.template
    known = {*COMMON_FIELDS, *design.values, *template.defines, "card", "loop", "bleed", "W", "H"}
    known.update(key for record in design.records.values() for key in record)
    known.update(name for expression in template.compiler.expressions.values() for name in expression.assigned)
    for name, place in template.reads.items():
        if name in known or Path(place.file).is_relative_to(built_in_folder()):
            continue
        if meant := nearest(name, sorted(known), cutoff=_CLOSE):
            design.report(place, f'No card or variable has "{name}". Did you mean "{meant}"?', is_warning=True)
