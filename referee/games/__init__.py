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
from referee.games import outside
from referee.games.outside import built_in_names as built_in_names

if TYPE_CHECKING:
    from referee.core.game import Game
    from referee.core.rulings import Ruling


def game_names() -> list[str]:
    """Slow, since it loads the installed games. Where only ours can be meant, use `built_in_names`."""
    return [*built_in_names(), *outside_games()]


def load_rules(path: str | Path) -> "Game":
    """Run a designer's Python file or folder. From then on its game is known by name, as the built-in ones are."""
    return outside.load(Path(path))


def outside_games() -> Mapping[str, Path]:
    """By name, the Python file of each game that is loaded or installed. A broken package is left out."""
    outside.load_all_installed()
    return {game.name: game.file for game in outside.LOADED.values()}


def outside_files(name: str) -> list[Path]:
    """The rules of such a game, and then every other file that the referee needs for it."""
    return outside.files_of(outside.LOADED[field_key(name)])


def find_game(name: str, place: Place = NOWHERE) -> "Game":
    key = field_key(name)
    if key in map(field_key, built_in_names()):
        game: Game = import_module(f"{__name__}.{key}").GAME
        return game
    if key in outside.LOADED:
        return outside.LOADED[key]
    if key in outside.installed():
        return outside.load_installed(key)
    names = list(dict.fromkeys([*built_in_names(), *(each.name for each in outside.LOADED.values())]))
    names += [entries[0].name for key, entries in outside.installed().items() if key not in map(field_key, names)]
    fault = f"{quoted(name)} is not a game that is built in or installed.{suggest(name, names)}"
    needs = "This file needs its rules" if place.file else "If it is a designer's own, it needs its rules"
    advice = f"{needs}: give their Python file or folder with --rules PATH, if you trust that code."
    raise InputError(f"{fault} The games are {listed(names)}. {advice}", place)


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
    sources = [source] if isinstance(source, str | PathLike) else source
    starter_of = [_game_named(each, takes_folders=read_other is not None) for each in sources]
    if starter_of[0] and starter_of[0].cards_file.suffix == ".py":  # Its cards are written in its rules.
        if len(sources) > 1:
            raise InputError(f"The cards of {starter_of[0].title} are in its rules, and cannot be joined with others.")
        cards = starter_of[0].read_starter(problems)
    else:
        reader = CardReader(problems, allow_outside, game is not None or any(starter_of), choices, read_other)
        cards = reader.read(
            [found.cards_file if found else Path(each) for each, found in zip(sources, starter_of, strict=True)]
        )
    if named := next(filter(None, starter_of), None):
        cards = replace(cards, game=cards.game or named.name)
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


def _game_named(source: str | Path, takes_folders: bool) -> "Game | None":
    path = Path(source)
    if not (isinstance(source, str) and path.name == source and not path.suffix) or path.is_file():
        return None
    # A game's name wins over a folder of that name, which `./tsf` names.
    is_known = field_key(source) in [*map(field_key, built_in_names()), *outside.LOADED]
    return None if takes_folders and path.is_dir() and not is_known else find_game(source)
