"""Files that a record names outside its own folder.

They are read, since a card file is often kept elsewhere. But a record may come from anyone and name any private file,
so no message quotes them.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from referee.cards.fields import Fields
from referee.cards.files import real_path
from referee.cards.problems import Place, Problem
from referee.cards.yamlfile import as_text


def outside_files(header: Fields, folder: Path) -> list[Path]:
    decks = header.get("decks")
    values = [header.get(key) for key in ("cards", "board", "position")]
    values += decks.values() if isinstance(decks, dict) else ()
    names = [as_text(value) for value in values if value is not None and not isinstance(value, dict | list)]
    # A board's name may be written with either slash.
    paths = [folder / spelling for name in names for spelling in (name, name.replace("\\", "/"))]
    return [path for path in dict.fromkeys(paths) if not _lies_in(path, folder)]


def without_quotes(problems: Iterable[Problem], record: Path, outside: Sequence[Path]) -> list[Problem]:
    """The problems, with one in place of all that were found in each outside file."""
    shown: dict[Problem, None] = {}
    for problem in problems:
        file = problem.place.file
        if not outside or (file and (Path(file) == record or _lies_in(Path(file), record.parent))):
            shown[problem] = None
        else:
            # A place can quote too: it may hold a worksheet's name, or a path that the file gave.
            blamed = next((path for path in outside if file.startswith(str(path))), outside[0])
            shown[_stand_in(blamed, problem.is_warning)] = None
    return list(shown)


def _stand_in(path: Path, is_warning: bool) -> Problem:
    try:
        path.stat()
    except FileNotFoundError:
        return Problem(Place(str(path)), "There is no such file.")
    except (OSError, ValueError):
        pass
    message = (
        f"The record names this file, which {'has warnings' if is_warning else 'cannot be used'}. "
        "It is outside the record's folder, so it is not quoted. To see the details, give it to `referee new`."
    )
    return Problem(Place(str(path)), message, is_warning)


def _lies_in(path: Path, folder: Path) -> bool:
    # Following a network share's links would already reach the network.
    if path.as_posix().startswith("//") and not path.is_relative_to(folder):
        return False
    try:
        return real_path(path).is_relative_to(real_path(folder))
    except (OSError, ValueError):
        return False
