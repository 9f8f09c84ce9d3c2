"""The page that measures a printer's scale and duplex offset, and the file that remembers the offset."""

import json
import os
from pathlib import Path

import click

from cardgen.drawing import paths
from cardgen.drawing.marks import Mark, Shape, Stroke, Text
from cardgen.drawing.paths import Point
from cardgen.drawing.units import PT, BadValue, Box, length, shown
from cardgen.sheets.paper import HAIRLINE, INK, Printing, Sheet, label, lines
from cardgen.typeset.fonts import Fonts
from referee.cards.files import read_text, write_atomically
from referee.cards.problems import InputError, Place

MAX_OFFSET = 20.0
REACH = 5  # The scales run this many millimetres each way.
_SCALE_DISTANCE = 22.0
_STEPS = """1. Print both pages on one sheet, at 100% (actual size), flipping on the {flip} edge.
2. Measure the square. If it is not 100 mm each way, turn off “fit to page”.
3. Hold the sheet up to a light, this side towards you. The cross on the back
    shows through. Read where it crosses scale X and scale Y.
4. Save the two readings, such as:  cardgen calibrate --offset 0.5,-1{flag}"""


def parse_offset(text: str) -> Point:
    parts = text.split(",")
    if len(parts) != 2:
        raise BadValue(f"expected two lengths with a comma between, such as 0.5mm,-1mm, not {shown(text)}.")
    x, y = length(parts[0]), length(parts[1])
    if max(abs(x), abs(y)) > MAX_OFFSET:
        raise BadValue(f"an offset is at most {MAX_OFFSET:g} mm each way.")
    return x, y


def offsets_file() -> Path:
    return Path(os.environ.get("CARDGEN_CONFIG_DIR") or click.get_app_dir("cardgen")) / "offsets.json"


def saved_offsets() -> dict[str, Point]:
    """By the edge that the printer flips on."""
    path = offsets_file()
    if not path.exists():
        return {}
    try:
        return {flip: parse_offset(text) for flip, text in json.loads(read_text(path)).items()}
    except (ValueError, AttributeError):
        raise InputError(
            "The saved offset is damaged. Delete this file and calibrate again.", Place(str(path))
        ) from None


def save_offset(flip: str, offset: Point) -> None:
    offsets = saved_offsets() | {flip: offset}
    texts = {edge: f"{x:.3f}mm,{y:.3f}mm" for edge, (x, y) in offsets.items()}
    write_atomically(offsets_file(), json.dumps(texts, indent=2).encode())


def calibration_sheet(printing: Printing) -> Sheet:
    """The scales are numbered so that a reading is the offset to give, whichever way the sheet flips."""
    sheet, fonts = Sheet(printing.upright, f"{printing.flip}-edge flip"), Fonts({})
    square = Box(0, 0, *sheet.size).placing(100, 100)
    if square.x < 15 or square.y < 50:
        raise InputError("The calibration page needs A5 paper or larger.", Place("--paper"))
    x, y = square.center

    def words(text: str, left: float, baseline: float, points: float, centered: bool = False) -> Mark:
        runs = label(text, left, baseline, points * PT, fonts)
        shift = sum(run.width for run in runs) / 2 if centered else 0.0
        return Text([run._replace(x=run.x - shift) for run in runs])

    steps = _STEPS.format(flip=printing.flip, flag=" --flip short" if printing.flip == "short" else "").splitlines()
    marks = [words("Printer calibration", square.x - 10, square.y - 36, 18)]
    marks += [
        words(step, square.x - (10 if step[0].isdigit() else 6.5), square.y - 28 + 5 * row, 9.5)
        for row, step in enumerate(steps)
    ]
    marks += [Shape(paths.rectangle(square), None, HAIRLINE), words("100 mm", x, square.y + 106, 9, True)]
    # A back that lands too far right shows, through a long-edge flip, to the left; and the other way for a short one.
    sign_x, sign_y = (1, -1) if printing.flip == "long" else (-1, 1)
    scale_y, scale_x, ticks = y - _SCALE_DISTANCE, x - _SCALE_DISTANCE, []
    for half in range(-2 * REACH, 2 * REACH + 1):
        mm = half / 2
        size = 1.5 if half % 2 else 3.0 if half % 4 else 4.5
        ticks += [((x + sign_x * mm, scale_y), (x + sign_x * mm, scale_y - size))]
        ticks += [((scale_x, y + sign_y * mm), (scale_x - size, y + sign_y * mm))]
        if half % 4 == 0:
            number = f"{mm:.0f}".replace("-", "−")
            stagger = 2.2 if half % 8 else 0
            marks.append(words(number, x + sign_x * mm, scale_y - 5.5 - stagger, 6, True))
            marks.append(words(number, scale_x - 6.8, y + sign_y * mm + 0.7, 6, True))
    marks += [lines(ticks, Stroke(INK, 0.1)), words("X", x, scale_y - 12, 11, True)]
    sheet.marks = [*marks, words("Y", scale_x - 13, y + 1.4, 11, True)]
    sheet.backs = [lines([((x - 45, y), (x + 45, y)), ((x, y - 45), (x, y + 45))], Stroke(INK, 0.25))]
    return sheet
