"""Flags that several commands share. Each decorator gathers its flags into one argument."""

import os
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from cardgen.drawing import units
from cardgen.drawing.paths import Point
from cardgen.drawing.units import PAPER_SIZES, BadValue, Size
from cardgen.sheets.calibration import parse_offset, saved_offsets
from cardgen.sheets.paper import Printing
from cardgen.template.options import BACKS
from referee.cli.shell import say

MAX_BLEED = 20.0
MIN_PAPER = 70.0
POSTER = "poster"

Command = Callable[..., Any]
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def parsed(name: str, parse: Callable[[str], Any]) -> Callable[[Any], Any]:
    """A flag's type. Click shows the function's name in the help."""

    def convert(value: Any) -> Any:
        try:
            return parse(value) if isinstance(value, str) else value
        except BadValue as error:
            raise click.BadParameter(str(error)) from None

    convert.__name__ = name
    return convert


def _paper(text: str) -> Size | str:
    if text.strip().lower() == POSTER:
        return POSTER
    size = units.size(text, PAPER_SIZES)
    if min(size) < MIN_PAPER:
        raise BadValue(f"paper must be {MIN_PAPER:g} mm or more each way. A bare number means millimetres.")
    return size


def _bleed(text: str) -> float:
    bleed = units.length(text)
    if not 0 <= bleed <= MAX_BLEED or "%" in text:
        raise BadValue(f"a bleed is from 0 to {MAX_BLEED:g} mm.")
    return bleed


SIZE, BLEED, OFFSET = parsed("size", units.size), parsed("length", _bleed), parsed("x,y", parse_offset)


@dataclass(frozen=True)
class Paper:
    paper: Size | str
    ink_saver: bool
    draft: bool
    backs: str | None = None
    flip: str = "long"
    offset: Point | None = None
    bleed: float = 0.0

    def printing(self, is_duplex: bool = False) -> Printing:
        offset = self.offset
        if is_duplex and offset is None and (offset := saved_offsets().get(self.flip)):
            say(f"Backs are moved by the saved offset, {offset[0]:g}mm,{offset[1]:g}mm.", err=True)
        size = PAPER_SIZES["a4"] if isinstance(self.paper, str) else self.paper
        return Printing(size, self.paper == POSTER, self.flip, offset or (0.0, 0.0), self.ink_saver)


def gathered(name: str, kind: type[Any], *flags: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathering(**given: Any) -> Any:
            values = {field.name: given.pop(field.name) for field in fields(kind) if field.name in given}
            return command(**given, **{name: kind(**values)})

        decorated: Command = gathering
        for flag in reversed(flags):
            decorated = flag(decorated)
        return decorated

    return decorate


def _output(text: str) -> Path:
    """A name that ends in a slash is a folder, even if it does not exist yet."""
    if text.endswith(("/", os.sep)):
        try:
            Path(text).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadValue(f"cannot make this folder: {error.strerror}.") from None
    return Path(text)


output_flag = click.option("-o", "--output", type=parsed("path", _output), help="Where to write. [default: output/]")
paper_flag = click.option(
    "--paper",
    type=parsed("paper", _paper),
    default="a4",
    show_default=True,
    help="a4, letter, a3, legal, ... or a size such as 13x19in. With poster, a mat is one page.",
)
flip_flag = click.option(
    "--flip",
    type=click.Choice(["long", "short"], case_sensitive=False),
    default="long",
    show_default=True,
    help="The edge that the printer flips on.",
)
illegal_flag = click.option("--allow-illegal", is_flag=True, help="Print a deck even if it breaks the deck rules.")
players_flag = click.option("--players", type=int, metavar="N", help="How many players to print for.")

_ONE_SIDED = (
    paper_flag,
    click.option("--ink-saver", is_flag=True, help="Dark text and thin lines on white."),
    click.option("--draft", is_flag=True, help="Write the PDF even if text overflows or a picture is missing."),
)
one_sided_flags = gathered("paper", Paper, *_ONE_SIDED)
paper_flags = gathered(
    "paper",
    Paper,
    *_ONE_SIDED,
    click.option("--backs", type=click.Choice(BACKS, case_sensitive=False), help="How to print card backs."),
    flip_flag,
    click.option("--offset", type=OFFSET, help="Move duplex backs right and down, such as 0.5mm,-1mm."),
    click.option("--bleed", type=BLEED, default=0.0, help="Extra picture around each card, such as 3mm."),
)
