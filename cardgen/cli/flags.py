"""Flags that several commands share. Each decorator gathers its flags into one argument."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from cardgen.drawing import units
from cardgen.drawing.paths import Point
from cardgen.drawing.units import PAPER_SIZES, BadValue, Size
from cardgen.sheets.calibration import parse_offset, saved_offsets
from cardgen.sheets.cutters import CUTTERS
from cardgen.sheets.guides import GUIDES
from cardgen.sheets.paper import Printing
from cardgen.template.options import BACKS
from referee.cli.shell import say

MAX_SHORT_LENGTH = 20.0  # A bleed, a gap or a corner's radius.
MIN_PAPER = 70.0
SHOP_BLEED = 3.0
CUT_CORNERS = 3.0
POSTER, CARD = "poster", "card"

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


def _paper_or_card(text: str) -> Size | str:
    return CARD if text.strip().lower() == CARD else _paper(text)


def _short_length(noun: str) -> Callable[[Any], Any]:
    def parse(text: str) -> float:
        length = units.length(text)
        if not 0 <= length <= MAX_SHORT_LENGTH or "%" in text:
            raise BadValue(f"{noun} is from 0 to {MAX_SHORT_LENGTH:g} mm.")
        return length

    return parsed("length", parse)


SIZE, OFFSET = parsed("size", units.size), parsed("x,y", parse_offset)
BLEED, GAP, RADIUS = _short_length("a bleed"), _short_length("a gap"), _short_length("a corner's radius")


@dataclass
class Paper:
    paper: Size | str
    ink_saver: bool = False
    draft: bool = False
    lossless: bool = False
    backs: str | None = None
    flip: str = "long"
    offset: Point | None = None
    given_bleed: float | None = None
    guides: str | None = None
    back_guides: bool = False
    gap: float | None = None
    cutter: str | None = None
    corners: float | None = None
    force: bool = False

    def __post_init__(self) -> None:
        by_hand = {"--guides": self.guides not in (None, "none"), "--back-guides": self.back_guides}
        folded = {"--backs fold": self.backs == "fold"}
        if self.paper == CARD:
            _refuse("with --paper card", by_hand | folded | {"--gap": self.gap, "--cutter": self.cutter})
        if self.cutter:
            _refuse("with --cutter", by_hand | folded)
        else:
            _refuse("without --cutter", {"--corners": self.corners, "--force": self.force})
        if self.cutter == "cricut":
            _refuse("with a Cricut, whose software adds its own", {"--bleed": self.given_bleed})

    @property
    def bleed(self) -> float:
        if self.given_bleed is not None:
            return self.given_bleed
        return SHOP_BLEED if self.paper == CARD else 0.0

    def printing(self, is_duplex: bool = False) -> Printing:
        offset = self.offset
        if is_duplex and offset is None and (offset := saved_offsets().get(self.flip)):
            say(f"Backs are moved by the saved offset, {offset[0]:g}mm,{offset[1]:g}mm.", err=True)
        usual_gap = max(0.0, CUTTERS[self.cutter].spacing - 2 * self.bleed) if self.cutter else 0.0
        return Printing(
            paper=PAPER_SIZES["a4"] if isinstance(self.paper, str) else self.paper,
            poster=self.paper == POSTER,
            flip=self.flip,
            offset=offset or (0.0, 0.0),
            ink_saver=self.ink_saver,
            lossless=self.lossless,
            page_each=self.paper == CARD,
            guides=self.guides,
            back_guides=self.back_guides,
            gap=usual_gap if self.gap is None else self.gap,
            cutter=self.cutter,
            corners=CUT_CORNERS if self.corners is None else self.corners,
        )


def _refuse(when: str, flags: Mapping[str, object]) -> None:
    for flag, is_given in flags.items():
        if is_given:
            raise click.UsageError(f"{flag} cannot be used {when}.")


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
_PAPERS = "a4, letter, a3, legal, ... or a size such as 13x19in. With poster, a mat is one page."
paper_flag = click.option("--paper", type=parsed("paper", _paper), default="a4", show_default=True, help=_PAPERS)
flip_flag = click.option(
    "--flip",
    type=click.Choice(["long", "short"], case_sensitive=False),
    default="long",
    show_default=True,
    help="The edge that the printer flips on.",
)
format_flag = click.option("--format", metavar="NAME", default="", help="Check the deck under this named format.")
illegal_flag = click.option("--allow-illegal", is_flag=True, help="Print a deck even if it breaks the deck rules.")
players_flag = click.option("--players", type=int, metavar="N", help="How many players to print for.")

_INK = (
    click.option("--ink-saver", is_flag=True, help="Dark text and thin lines on white."),
    click.option("--lossless", is_flag=True, help="Compress no picture with loss. The PDF is larger."),
    click.option("--draft", is_flag=True, help="Write the PDF even if text overflows or a picture is missing."),
)
one_sided_flags = gathered("paper", Paper, paper_flag, *_INK)
paper_flags = gathered(
    "paper",
    Paper,
    click.option(
        "--paper",
        type=parsed("paper", _paper_or_card),
        default="a4",
        show_default=True,
        help=f"{_PAPERS} With card, so is each card, for a print shop.",
    ),
    *_INK,
    click.option("--backs", type=click.Choice(BACKS, case_sensitive=False), help="How to print card backs."),
    flip_flag,
    click.option("--offset", type=OFFSET, help="Move duplex backs right and down, such as 0.5mm,-1mm."),
    click.option("--bleed", "given_bleed", type=BLEED, help="Extra picture around each card, such as 3mm."),
    click.option("--gap", type=GAP, help="Blank space between cards, such as 2mm."),
    click.option(
        "--guides",
        type=click.Choice(GUIDES, case_sensitive=False),
        help="Marks in the margin, with crosses or lines between the cards if you like.",
    ),
    click.option("--back-guides", is_flag=True, help="Print the guides on duplex backs too."),
    click.option(
        "--cutter",
        type=click.Choice(list(CUTTERS), case_sensitive=False),
        help="Sheets for a cutting machine, with its files beside the PDF.",
    ),
    click.option("--corners", type=RADIUS, help=f"Cutter: a card's corner radius. [default: {CUT_CORNERS:g}mm]"),
    click.option("--force", is_flag=True, help="Cutter: replace cut files that were edited, or are not cardgen's."),
)
