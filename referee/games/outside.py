"""Games from outside this package: those whose rules the user named, and those that are installed."""

from pathlib import Path
from runpy import run_path

from referee.core.game import Game

LOADED: dict[str, tuple[Game, Path]] = {}


def load(path: Path) -> Game:
    game: Game = run_path(str(path / "__init__.py" if path.is_dir() else path))["GAME"]
    LOADED[game.name] = game, path.resolve()
    return game
