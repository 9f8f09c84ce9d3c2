"""Games from outside this package. Their code runs only if the user names it or has installed it."""

import re
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from referee.cards.files import read_bytes
from referee.cards.problems import InputError, Place, Problem, quoted
from referee.cards.words import field_key, listed

if TYPE_CHECKING:
    from referee.toolkit.outside.game import OutsideGame

ENTRY_POINTS = "referee.games"
MAIN_FILE = "rules.py"
_PREFIX = "_referee_game_"

LOADED: dict[str, "OutsideGame"] = {}
"""By the key of each one's name."""


def built_in_names() -> list[str]:
    return sorted(file.parent.name.replace("_", "-") for file in Path(__file__).parent.glob("*/__init__.py"))


def taken_names() -> list[str]:
    """The last two stand for no cards, and for a template."""
    return [*built_in_names(), "none", "generic"]


def load(path: Path) -> "OutsideGame":
    """A game that is named takes the place of an installed one, but never that of another that was named."""
    file = path / MAIN_FILE if path.is_dir() else path
    if not file.is_file() or file.suffix != ".py":
        fault = f"Expected a Python file, or a folder that holds {MAIN_FILE}."
        raise InputError(fault if path.exists() else f"There is no such file. {fault}", Place(str(path)))
    file = file.resolve()
    if known := next((game for game in LOADED.values() if game.file == file and not _was_named(game)), None):
        return known
    game = _game_in(_run(file), file)
    rival = LOADED.get(field_key(game.name))
    if rival and rival.file != file and _was_named(rival):
        raise InputError(f"{rival.file} has a game named {game.name} too. Give only one of them.", Place(str(path)))
    LOADED[field_key(game.name)] = game
    return game


def _was_named(game: "OutsideGame") -> bool:
    return game.book.__module__.startswith(_PREFIX)


def _run(file: Path) -> ModuleType:
    """The folder becomes a package, so that the rules can import from beside them. `sys.path` is left alone."""
    from referee.toolkit.outside.mistakes import mistake, place

    package = ModuleType(f"{_PREFIX}{sum(name.startswith(_PREFIX) for name in sys.modules)}")
    package.__path__ = [str(file.parent)]
    module = ModuleType(f"{package.__name__}.{re.sub(r'[.]', '_', file.stem)}")
    module.__file__, module.__package__ = str(file), package.__name__
    sys.modules.update({package.__name__: package, module.__name__: module})
    source = read_bytes(file)
    try:
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise mistake(error, file.parent, place(file)) from None
    return module


def _game_in(found: Any, file: Path) -> "OutsideGame":
    """`found` is a module with one game in it, or a game's class."""
    from referee.rulebook import Rulebook
    from referee.toolkit.outside.game import OutsideGame
    from referee.toolkit.outside.mistakes import Mistake, place, place_of

    values = vars(found).values() if isinstance(found, ModuleType) else [found]
    books = {each: None for each in values if isinstance(each, type) and issubclass(each, Rulebook)}
    last = [book for book in books if book is not Rulebook and not books.keys() & set(book.__subclasses__())]
    if len(last) != 1:
        has = listed(book.__name__ for book in last) or "none"
        raise Mistake(f"Expected one subclass of referee.rulebook.Rulebook, and found {has}.", place(file))
    game = OutsideGame(last[0], file)
    if field_key(game.name) in map(field_key, taken_names()):
        raise Mistake(f"The name {game.name} is a built-in one. Give the class another.", place_of(last[0]))
    return game


@cache
def installed() -> dict[str, list[Any]]:
    """The entry points, by the key of each one's name. Finding them is slow, so it waits until one may be needed."""
    from importlib.metadata import distributions

    found: dict[str, list[Any]] = {}
    for package in distributions():
        # `entry_points()` would fail for all packages if one had a damaged list.
        with suppress(Exception):
            for entry in package.entry_points.select(group=ENTRY_POINTS):
                rivals = found.setdefault(field_key(entry.name), [])
                if package.name not in [each.dist.name for each in rivals]:
                    rivals.append(entry)
    return {key: entries for key, entries in found.items() if entries}


def load_all_installed() -> list[Problem]:
    """A warning for each package that cannot be used."""
    warnings = []
    for key in sorted(installed().keys() - LOADED.keys()):
        try:
            load_installed(key)
        except InputError as error:
            left_out = f"The installed game {installed()[key][0].name} is left out."
            warnings += [Problem(each.place, f"{left_out} {each.message}", is_warning=True) for each in error.problems]
    return warnings


def load_installed(key: str) -> "OutsideGame":
    from referee.toolkit.outside.mistakes import Mistake, mistake

    entry, *others = installed()[key]
    package = Place(f"the package {entry.dist.name}")
    if others:
        raise Mistake(f"{others[0].dist.name} has a game named {entry.name} too. Uninstall one of them.", package)
    if key in map(field_key, built_in_names()):
        raise Mistake(f"The name {entry.name} is a built-in one.", package)
    try:
        found, file = entry.load(), Path(import_module(entry.module).__file__ or "").resolve()
    except (Exception, SystemExit) as error:
        raise mistake(error, _folder_of(entry.value), package) from None
    if not isinstance(found, ModuleType) and hasattr(found, "__module__"):
        file = Path(sys.modules[found.__module__].__file__ or "").resolve()
    game = _game_in(found, file)
    if field_key(game.name) != key:
        raise Mistake(f"Its entry point is named {quoted(entry.name)}, but its game {quoted(game.name)}.", package)
    LOADED[key] = game
    return game


def _folder_of(target: str) -> Path:
    """That of the package which an entry point leads into, found without running it."""
    from importlib.util import find_spec

    with suppress(ImportError, ValueError):
        if (spec := find_spec(re.split("[.:]", target)[0])) and spec.origin:
            return Path(spec.origin).parent
    return Path(target)


def files_of(game: "OutsideGame") -> list[Path]:
    """The rules first, then all else that the referee reads for the game."""
    package = f"{game.book.__module__.partition('.')[0]}."
    modules = [getattr(module, "__file__", None) for name, module in sys.modules.items() if name.startswith(package)]
    rulings = [game.file.parent / game.book.rulings] if isinstance(game.book.rulings, str) else []
    found = [game.file, *filter(None, modules), *rulings, *game.starter_cards().files]
    return list(dict.fromkeys(Path(each).resolve() for each in found))
