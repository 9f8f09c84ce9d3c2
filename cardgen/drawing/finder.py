"""Finding the file that a card or a template names, the same way on every system."""

from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from cardgen.drawing.pictures import is_picture_name
from cardgen.drawing.units import BadValue, shown
from referee.cards.files import inside
from referee.cards.problems import NOWHERE, InputError, nearest
from referee.cards.words import name_key

_MAX_LISTED = 20_000
_MAX_SEARCHED = 20  # Folders in which to look for a file to suggest.
_MAX_GUESSES = 20  # Comparing spellings is slow, and a whole set may have lost its pictures.


class Finder:
    def __init__(self, allow_outside: bool) -> None:
        self.allow_outside = allow_outside
        self.art_folders: tuple[Path, ...] = ()  # Looked in last.
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._guesses = 0

    @property
    def searched(self) -> list[Path]:
        """The folders in which a missing file was looked for."""
        return list(self._listings)

    def find(self, name: str, folders: tuple[Path, ...]) -> Path:
        """The file of this name in the first folder that has it."""
        places = [(folder, name) for folder in (*folders, *self.art_folders)]
        # A table may name its pictures by the folders that they had on its author's computer.
        places += [(folder, part) for folder in self.art_folders for part in _parts(name)[-1:] if "://" not in name]
        refusal = None
        for index, (folder, wanted) in enumerate(places):
            try:
                path = inside(folder, wanted, NOWHERE, self.allow_outside)
                if not path.is_file():
                    path = inside(folder, self._respelt(wanted, folder), NOWHERE, self.allow_outside)
                if path.is_file():
                    return path
            except InputError as error:
                refusal = refusal if index else error
            except (OSError, ValueError) as error:
                raise BadValue(f"cannot read {shown(name)}: {getattr(error, 'strerror', error)}.") from None
        if refusal:
            raise BadValue(f"the file {refusal}")
        where = folders[0] if folders[0].name else "this folder"
        advice = ""
        if meant := self._meant(name, folders[0]):
            advice = f' Did you mean "{meant}"?'
        elif is_picture_name(name) and not self.art_folders:
            advice = " --art-folder adds a folder to look in."
        raise BadValue(f"there is no file {shown(name)} in {where}.{advice}")

    def _respelt(self, name: str, folder: Path) -> str:
        """Windows and macOS ignore letter case, so a set made there may have `owl.png` for `Owl.PNG`."""
        found = PurePosixPath()
        for part in _parts(name):
            alike = self._listing(folder / found).get(name_key(part), [])
            found /= alike[0] if len(alike) == 1 else part
        return str(found)

    def _meant(self, name: str, folder: Path) -> str | None:
        """A file with another ending or in another folder, or else one that is spelt nearly the same."""
        wanted = PurePosixPath(*_parts(name))
        below = (PurePosixPath(names[0]) for key, names in self._listing(folder).items() if "." not in key)
        places = dict.fromkeys([wanted.parent, PurePosixPath(), *islice(below, _MAX_SEARCHED)])
        self._guesses += 1
        if self._guesses > _MAX_GUESSES:
            return None
        files = {
            names[0]: str(place / names[0])
            for place in reversed(places)
            if not (folder / place).is_symlink()
            for key, names in self._listing(folder / place).items()
            if "." in key and place / names[0] != wanted
        }
        stems = {name_key(PurePosixPath(file).stem): file for file in files}
        return files.get(stems.get(name_key(wanted.stem)) or nearest(wanted.name, files, cutoff=0.75) or "")

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            listing = self._listings.setdefault(folder, {})
            with suppress(OSError):
                for path in sorted(islice(folder.iterdir(), _MAX_LISTED)):
                    listing.setdefault(name_key(path.name), []).append(path.name)
        return self._listings[folder]


def _parts(name: str) -> tuple[str, ...]:
    return PurePosixPath(name.replace("\\", "/")).parts
