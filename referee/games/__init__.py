"""The built-in games. Each is a folder here, found by its name and imported only when it is needed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from referee.cards.cardfile import CardReader, OtherReader, read_board_file
from referee.cards.model import CardSet
from referee.cards.problems import NOWHERE, InputError, Place, Problems, quoted, suggest
from referee.cards.reading import NO_CHOICES, Choices
from referee.cards.words import field_key, listed
from referee.core.game import Game
from referee.games import outside

if TYPE_CHECKING:
    from referee.core.rulings import Ruling


def built_in_names() -> list[str]:
    return sorted(file.parent.name.replace("_", "-") for file in Path(__file__).parent.glob("*/__init__.py"))


def game_names() -> list[str]:
    return [*built_in_names(), *outside_games()]


def load_rules(path: str | Path) -> Game:
    """Run a designer's Python file or folder. From then on its game is known by name, as the built-in ones are."""
    return outside.load(Path(path))


def outside_games() -> Mapping[str, Path]:
    """By name, the file or folder of each game that is loaded or installed."""
    return {name: path for name, (_, path) in outside.LOADED.items()}


def find_game(name: str, place: Place = NOWHERE) -> Game:
    if name in outside.LOADED:
        return outside.LOADED[name][0]
    names = game_names()
    if field_key(name) not in map(field_key, names):
        raise InputError(f"{quoted(name)} is not a game.{suggest(name, names)} The games are {listed(names)}.", place)
    game: Game = import_module(f"{__name__}.{field_key(name)}").GAME
    return game


def all_rulings() -> list["Ruling"]:
    from referee.core.rulings import common_rulings

    return [*common_rulings(), *(ruling for name in game_names() for ruling in find_game(name).rulings())]


def load_cards(
    source: str | Path | Sequence[str | Path],
    game: str | None = None,
    allow_outside: bool = False,
    board: str | Path | None = None,
    choices: Choices = NO_CHOICES,
    read_other: OtherReader | None = None,
    at_table: bool = False,
) -> CardSet:
    """The checked cards of a card file or several, or of the starter set if `source` is a game's name.

    `game` names the game of a file that does not. `board` is a board file to use instead of the set's own.
    `at_table`, values may be unknown, and `source` may be "none" (R-6). Raises InputError with every problem at once.
    """
    if at_table and game and source == "none" and not Path("none").is_file():
        from referee.core.defining.cards import no_cards

        cards = no_cards(find_game(game))
        if board is not None:
            cards = replace(cards, board=read_board_file(Path(board)))
        return find_game(game).checked(cards, Problems(), at_table)
    problems = Problems()
    reader = CardReader(problems, allow_outside, game is not None, choices, read_other)
    sources = [source] if isinstance(source, str | PathLike) else source
    cards = reader.read([_path_of(each, takes_folders=read_other is not None) for each in sources])
    if board is not None:
        cards = replace(cards, board=read_board_file(Path(board)))
    try:
        own = find_game(cards.game, cards.settings.place("game")) if cards.game else None
    except InputError as error:
        raise InputError([*error.problems, *problems.all]) from None
    wanted = find_game(game) if game else own
    if own and wanted is not own:
        raise InputError(f"These cards are for {own.name}, not for {game}.", cards.settings.place("game"))
    if wanted:
        return wanted.checked(cards, problems, at_table)
    problems.raise_errors()
    return replace(cards, warnings=problems.warnings)


def _path_of(source: str | Path, takes_folders: bool) -> Path:
    path = Path(source)
    is_bare_word = isinstance(source, str) and path.name == source and not path.suffix and not path.is_file()
    # A game's name wins over a folder of that name, which `./tsf` names.
    if is_bare_word and takes_folders and path.is_dir() and field_key(path.name) not in map(field_key, game_names()):
        return path
    return find_game(str(source)).data_folder / "cards.yaml" if is_bare_word else path
