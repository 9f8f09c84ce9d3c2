"""The flags that say which cards to print, and how to read them."""

from dataclasses import dataclass
from pathlib import Path

import click

from cardgen.cli.flags import FILE, SIZE, gathered
from cardgen.drawing.units import Size
from cardgen.layout.design import Design, open_design
from referee.games import load_cards


@dataclass(frozen=True)
class Source:
    source: str
    template: str | None
    game: str | None
    board: Path | None
    size: Size | None
    font: tuple[Path, ...]
    allow_outside: bool

    def open(self) -> Design:
        cards = load_cards(self.source, self.game, self.allow_outside, self.board)
        return open_design(cards, self.template, self.allow_outside, self.size, self.font)

    @property
    def stem(self) -> str:
        return Path(self.source).stem


source_flags = gathered(
    "source",
    Source,
    click.argument("source"),
    click.option("--template", metavar="T", help="A template file, or a built-in template's name."),
    click.option("--game", metavar="GAME", help="The game of a card file that does not name one."),
    click.option("--board", type=FILE, help="A board file to use instead of the set's own."),
    click.option("--size", type=SIZE, help="The card size: poker, bridge, mini, tarot, 63x88, 2.5x3.5in, ..."),
    click.option("--font", type=FILE, multiple=True, help="A TrueType font for letters that the others lack."),
    click.option("--allow-outside", is_flag=True, help="Let the card file and template read outside their folders."),
)
