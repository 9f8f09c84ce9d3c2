"""A fault in a designer's code, told by its file and line."""

import inspect
import os
from pathlib import Path
from traceback import walk_tb
from typing import Any

from referee.cards.problems import Place
from referee.core.verdicts import Mistake as Mistake
from referee.rulebook import Pile


class Misuse(Exception):
    """Raised into a designer's code when it asks for what cannot be done."""


def mistake(error: BaseException, folder: Path, otherwise: Place) -> Mistake:
    """At the innermost line that is the designer's: in `folder`, and no library's that happens to lie there too."""
    if isinstance(error, SyntaxError) and error.filename and _is_in(error.filename, folder):
        return Mistake(f"{type(error).__name__}: {error.msg}", place(error.filename, error.lineno))
    frames = [(frame, line) for frame, line in walk_tb(error.__traceback__) if _is_in(frame.f_code.co_filename, folder)]
    places = [place(frame.f_code.co_filename, line) for frame, line in frames]
    message = str(error) if isinstance(error, Misuse) else f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, ModuleNotFoundError) and (folder / f"{error.name}.py").is_file():
        message += f'. For a file beside the rules, write "from .{error.name} import …".'
    if isinstance(error, AttributeError) and isinstance(error.obj, Pile):
        message += ". A pile changes only by move_to, or by a move's source and to. The deck is always shuffled."
    return Mistake(message, places[-1] if places else otherwise)


def _is_in(file: str, folder: Path) -> bool:
    path = Path(file)
    libraries = [each for each in (Path(__file__).parents[2], Path(os.__file__).parent) if each.is_relative_to(folder)]
    if not path.is_relative_to(folder) or any(map(path.is_relative_to, libraries)):
        return False
    return not {"site-packages", "dist-packages"}.intersection(path.relative_to(folder).parts)


def place(file: str | Path, line: int | None = None) -> Place:
    """Named as the user would name it from the current folder."""
    return Place(str(file).removeprefix(os.path.join(os.path.abspath(os.curdir), "")), line)  # noqa: PTH100, PTH118


def place_of(code: Any, attribute: str = "") -> Place:
    """Where a function or a class is written, or the line of the class that sets `attribute`."""
    if hasattr(code, "__code__"):
        return place(code.__code__.co_filename, code.__code__.co_firstlineno)
    try:
        lines, first = inspect.getsourcelines(code)
    except (OSError, TypeError):
        return Place()
    setting = (at for at, line in enumerate(lines) if line.split("=")[0].split(":")[0].strip() == attribute != "")
    return place(inspect.getfile(code), first + next(setting, 0))
