"""The pictures that a folder or a PDF holds."""

import os
import re
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cardgen.drawing.assets import Assets
from cardgen.drawing.pictures import PICTURE_SUFFIXES
from cardgen.drawing.pictures.pixels import FORMATS
from cardgen.drawing.units import PT, BadValue
from cardgen.sources.sizes import LARGEST, Measure
from referee.cards.problems import InputError, Place

MAX_FILES = 20_000  # Of any kind, folders too.
MAX_PICTURES = 5_000
MAX_DEPTH = 4
MAX_TABLES = 5

_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_UNREAD_PICTURES = (".psd", ".xcf", ".ai", ".eps", ".heic", ".heif", ".avif", ".jxl", ".afdesign", ".kra")
# What a system, an archiver or cardgen itself leaves among a person's files.
_NOT_THEIRS = ("__macosx", "@eadir", "output")
_SCREEN_DPI = 100  # Programs write 72 or 96 when nobody has chosen a resolution.


@dataclass(frozen=True, eq=False)
class Face:
    folder: Path  # The source's.
    file: Path
    measure: Measure | None  # None if it cannot be read, which drawing it reports.
    page: int | None = None
    look: str = ""  # The same for pages that look the same.

    def __str__(self) -> str:
        """As a template names it."""
        return self.file.relative_to(self.folder).as_posix() + (f"#{self.page}" if self.page else "")


class Contents(NamedTuple):
    pictures: list[Path]  # In natural order.
    tables: list[Path]
    passed_over: list[Path]  # Files that may be cards too.
    folders: list[Path]


def natural_order(text: str) -> list[tuple[str, int]]:
    """`card 2` comes before `card 10`."""
    return [(words, int(digits or -1)) for words, digits in re.findall(r"([^0-9]*)([0-9]{0,18})", text.casefold())]


def read_folder(folder: Path) -> Contents:
    folders, files = _below(folder)
    files.sort(key=lambda file: ([*map(natural_order, (*file.parent.parts, file.stem))], file.name))

    def ending_in(*suffixes: str) -> set[Path]:
        return {file for file in files if file.suffix.lower() in suffixes}

    drawings, documents = ending_in(".svg", ".svgz"), ending_in(".pdf")
    pictures = ending_in(*PICTURE_SUFFIXES) - drawings
    # An SVG that has a picture's name is that picture's original, and a PDF among pictures is usually the rules.
    exported = {file.stem for file in pictures}
    wanted = (pictures | {file for file in drawings if file.stem not in exported}) or documents
    if len(wanted) > MAX_PICTURES:
        raise InputError(f"This holds {len(wanted):,} pictures, and the limit is {MAX_PICTURES:,}.", Place(str(folder)))
    tables = sorted(file for file in ending_in(*_TABLES) if file.parent == folder)
    passed_over = (drawings | documents | ending_in(*_UNREAD_PICTURES) | set(tables[MAX_TABLES:])) - wanted
    in_order = [[file for file in files if file in kind] for kind in (wanted, passed_over)]
    return Contents(in_order[0], tables[:MAX_TABLES], in_order[1], folders)


def _below(top: Path) -> tuple[list[Path], list[Path]]:
    """Folders, and files. Links to folders are not followed, so there are no loops."""
    folders, files, pending, seen = [], [], [(top, 0)], 0
    while pending:
        folder, depth = pending.pop()
        folders.append(folder)
        if depth > MAX_DEPTH:
            message = f"Folders of cards may be nested {MAX_DEPTH} deep. Name the one that holds the cards."
            raise InputError(message, Place(str(folder)))
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if (seen := seen + 1) > MAX_FILES:
                        message = f"This holds more than {MAX_FILES:,} files. Name the folder that holds the cards."
                        raise InputError(message, Place(str(top)))
                    if entry.name.startswith(".") or entry.name.casefold() in _NOT_THEIRS:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        pending.append((folder / entry.name, depth + 1))
                    else:
                        files.append(folder / entry.name)
        except OSError as error:
            raise InputError(f"Cannot read this folder: {error.strerror}.", Place(str(folder))) from None
    return folders, files


def picture_face(folder: Path, file: Path) -> Face:
    try:
        picture = Assets(allow_outside=True).picture(file.name, file.parent)
    except (BadValue, InputError):
        return Face(folder, file, None)
    if picture.size_mm and max(picture.size_mm) <= LARGEST:
        width, height = picture.size_mm
        return Face(folder, file, Measure(width / PT, height / PT, 72, None, "points"))
    return Face(folder, file, Measure(picture.width, picture.height, _stated_dpi(file)))


def _stated_dpi(file: Path) -> float | None:
    # Pillow's readers raise whatever they meet, and a picture prints well enough without its resolution.
    with suppress(Exception), warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as image:
        dpi = float(image.info["dpi"][0])
        if _SCREEN_DPI < dpi < 10_000:
            return round(dpi)
    return None
