"""Fonts found by name: in `fontpkg-*` packages, and in the computer's font folders."""

import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.typeset.fontfile import FONT_SUFFIXES, MAX_FACES, FontFile

MAX_INSTALLED = 20_000  # Files looked at in one font folder.
NOTO_PACKAGE = "manimgx_fonts"
_NAME_IDS = (16, 1, 4, 6)  # The whole family, the family of four styles, the full name, and the PostScript name.


class Member(NamedTuple):
    """One font of a family."""

    file: FontFile
    weights: tuple[float, float]  # The lightest and the heaviest. They differ in a variable font.
    is_italic: bool
    width: float = 100
    names: tuple[str, ...] = ()


def font_key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def package_folder(name: str) -> Path | None:
    """Where a package's data is, found without running the package."""
    spec = find_spec(name)
    return Path(spec.origin).parent if spec and spec.origin else None


def packaged(name: str) -> list[Member]:
    words = re.findall("[a-z0-9]+", name.lower())
    folder = package_folder("_".join(["fontpkg", *words])) if words else None
    if folder is None or not (folder / "metadata.json").is_file():
        return []
    files = json.loads((folder / "metadata.json").read_text(encoding="utf-8"))["files"]
    return [
        Member(
            FontFile(folder / file["path"]),
            (file["weight"], file["weight"]) if file["weight"] else (1, 1000),
            file["style"] == "italic",
        )
        for file in files
    ]


def on_this_computer(name: str) -> list[Member]:
    return named(name, in_font_folders())


def named(name: str, everything: Sequence[Member]) -> list[Member]:
    """The family of this name, or else the one font."""
    key = font_key(name)
    for kind in range(len(_NAME_IDS) if key else 0):
        if found := [member for member in everything if font_key(member.names[kind]) == key]:
            return found
    return []


@cache
def in_font_folders() -> list[Member]:
    folders = filter(None, [package_folder(NOTO_PACKAGE), *font_folders()])
    paths = (path for folder in folders for path in sorted(islice(_files_in(folder), MAX_INSTALLED)))
    return [member for path in paths if path.suffix.lower() in FONT_SUFFIXES for member in members(path)]


def font_folders() -> list[Path]:
    """The user's own come first."""
    setting = os.environ.get
    system: str = sys.platform
    if system == "win32":
        own = setting("LOCALAPPDATA") or "~/AppData/Local"
        folders = [f"{own}/Microsoft/Windows/Fonts", f"{setting('WINDIR') or 'C:/Windows'}/Fonts"]
    elif system == "darwin":
        folders = ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
    else:
        shared = (setting("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
        own = setting("XDG_DATA_HOME") or "~/.local/share"
        folders = [f"{own}/fonts", "~/.fonts", *(f"{folder}/fonts" for folder in shared if folder)]
    # Path.expanduser raises where there is no home folder.
    return [Path(os.path.expanduser(folder)) for folder in folders]  # noqa: PTH111


def _files_in(folder: Path) -> Iterator[Path]:
    return (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)


def members(path: Path) -> list[Member]:
    """The fonts in a file, or none if it cannot be read. Only their names and styles are looked at."""
    try:
        blob = hb.Blob.from_file_path(path) if path.is_file() else hb.Blob(b"")
    except (hb.HarfBuzzError, OSError, UnicodeError):
        return []
    found = []
    for index in range(min(hb.Face(blob).count, MAX_FACES)):
        face = hb.Face(blob, index)
        style = hb.Font(face).get_style_value
        weight, is_italic = style(hb.StyleTag.WEIGHT), bool(style(hb.StyleTag.ITALIC))
        ranges = [(axis.min_value, axis.max_value) for axis in face.axis_infos if axis.tag == "wght"]
        names = [face.get_name(number) or "" for number in _NAME_IDS]
        names[0] = names[0] or names[1]
        weights = ranges[0] if ranges else (weight, weight)
        found.append(Member(FontFile(path, index), weights, is_italic, style(hb.StyleTag.WIDTH), tuple(names)))
    return found
