"""The flags that say which cards to print, and how to read them."""

from dataclasses import dataclass, replace
from pathlib import Path

import click

from cardgen.cli.flags import FILE, SIZE, gathered, parsed
from cardgen.drawing.units import BadValue, Size
from cardgen.layout.design import Design, open_design
from cardgen.sources import is_picture_source, picture_cards
from referee.cards.model import CardSet
from referee.cards.problems import Place, Problems
from referee.cards.reading import Choices, check_encoding
from referee.cards.words import field_key
from referee.cli.shell import given_game, rules_option
from referee.games import load_cards


@dataclass(frozen=True)
class Source:
    sources: tuple[str, ...]
    template: str | None
    game: str | None
    board: Path | None
    size: Size | None
    font: tuple[Path, ...]
    allow_outside: bool
    sheet: tuple[str, ...] = ()
    column: tuple[tuple[str, str], ...] = ()
    encoding: str | None = None
    art_folder: tuple[Path, ...] = ()

    def open(self) -> Design:
        return open_design(self.cards(), self.template, self.allow_outside, self.size, self.font)

    def cards(self) -> CardSet:
        if self.encoding:
            check_encoding(self.encoding, Place("--encoding"))
        choices = Choices(self.sheet, dict(self.column), self.encoding or "")
        cards = load_cards(self.sources, self.game, self.allow_outside, self.board, choices, _read_pictures)
        return replace(cards, art_folders=(*self.art_folder, *cards.art_folders))

    @property
    def source(self) -> str:
        """The first, which names the output."""
        return self.sources[0]

    @property
    def stem(self) -> str:
        path = Path(self.source)
        return (path.resolve() if path.name in ("", "..") else path).stem


def _read_pictures(path: Path, problems: Problems) -> CardSet | None:
    return picture_cards(path, problems) if is_picture_source(path) else None


def _sources(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    """With --rules, the game's own cards are the default."""
    if not given and (game := given_game()):
        return (game,)
    if not given and not context.resilient_parsing:
        raise click.MissingParameter(ctx=context, param=parameter)
    return given


def _column(text: str) -> tuple[str, str]:
    field, equals, heading = text.partition("=")
    if not equals or not field_key(field):
        raise BadValue("name a field and then its column, such as count=Amount.")
    return field_key(field), heading.strip()


source_flags = gathered(
    "source",
    Source,
    click.argument("sources", metavar="SOURCE...", nargs=-1, callback=_sources),
    click.option("--sheet", metavar="NAME", multiple=True, help="Only this sheet of a workbook. May repeat."),
    click.option(
        "--column",
        type=parsed("field=heading", _column),
        multiple=True,
        help="Which column is a field, such as count=Amount. May repeat.",
    ),
    click.option("--encoding", metavar="NAME", help="The encoding of a file that is not UTF-8, such as cp1251."),
    click.option(
        "--art-folder",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        metavar="DIR",
        multiple=True,
        help="Another folder to look for pictures in. May repeat.",
    ),
    click.option("--template", metavar="T", help="A template file, or a built-in template's name."),
    click.option("--game", metavar="GAME", help="The game of a card file that does not name one."),
    rules_option,
    click.option("--board", type=FILE, help="A board file to use instead of the set's own."),
    click.option("--size", type=SIZE, help="The card size: poker, bridge, mini, tarot, 63x88, 2.5x3.5in, ..."),
    click.option("--font", type=FILE, multiple=True, help="A TrueType font for letters that the others lack."),
    click.option("--allow-outside", is_flag=True, help="Let the card file and template read outside their folders."),
)
