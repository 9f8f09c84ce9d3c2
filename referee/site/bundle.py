"""The files that Python sees in the browser: this package, its libraries, and the designer's cards and games."""

import ast
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

from referee.cards.fields import FORMAT
from referee.cards.files import read_bytes
from referee.cards.model import CardSet
from referee.cards.problems import InputError, Place, Problem
from referee.cards.yamlfile import flow
from referee.core.defining.cards import card_lines
from referee.core.game import CARD_DATA
from referee.games import find_game, game_names, outside_files, outside_games
from referee.site.host import CARDS, FACES, MAIN, RULES
from referee.site.runtime import VERSION
from referee.web.faces import write_faces

LIBRARIES = {
    "anyio": r"anyio/.*\.py",
    "charset-normalizer": r"charset_normalizer/\w+\.py",
    "fontpkg-fira-sans": r"fontpkg_fira_sans/files/FiraSans-(Regular|SemiBold)\.ttf",
    "idna": r"idna/.*\.py",
    "Jinja2": r"jinja2/.*\.py",
    "MarkupSafe": r"markupsafe/.*\.py",
    "PyYAML": r"yaml/.*\.py",
    "sniffio": r"sniffio/.*\.py",
    "snowballstemmer": r"snowballstemmer/(among|basestemmer|english_stemmer)\.py",
    "starlette": r"starlette/.*\.py",
    "typing_extensions": r"typing_extensions\.py",
}
"""The part of each that is copied. Some are installed only with certain versions of the others."""

_PACKAGE = Path(__file__).parents[1]
_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|OFL)[\w.-]*", re.IGNORECASE)


def bundle(own_sets: Sequence[CardSet]) -> tuple[dict[str, bytes], list[Problem]]:
    """Each file by its path, and warnings."""
    # Without its own first file, the stemmer does not load thirty other languages.
    files = {"snowballstemmer/__init__.py": b"", "fontpkg_fira_sans/__init__.py": b""}
    for name, library in _installed():
        wanted = (file for file in library.files or () if re.fullmatch(LIBRARIES[name], file.as_posix()))
        files |= {file.as_posix(): file.read_binary() for file in wanted}
    files |= _tree("referee", _PACKAGE) | _tree("referee/_card_data", CARD_DATA)
    importable = {Path(name).parts[0].removesuffix(".py") for name in files} | sys.stdlib_module_names
    for number, game in enumerate(outside_games()):
        files |= _game(f"{RULES}/{number:03}", outside_files(game), importable)
    for number, cards in enumerate(own_sets):
        files[f"{CARDS}/{number:03}/{cards.path.stem if cards.path else 'cards'}.yaml"] = _card_file(cards)
    faces, warnings = _faces([*own_sets, *(find_game(name).starter_cards() for name in game_names())])
    return dict(sorted((files | faces).items())), warnings


def licences() -> str:
    parts = [
        f"Pyodide {VERSION} is included unchanged, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).\n"
        "Its source is at https://github.com/pyodide/pyodide. It holds Python, under the Python Software Foundation\n"
        "License (https://docs.python.org/3/license.html)."
    ]
    for name, library in [("cardgen-referee", distribution("cardgen-referee")), *_installed()]:
        texts = {file.read_text("utf-8").strip() for file in library.files or () if _LICENCE.fullmatch(file.name)}
        parts.append("\n\n".join([f"{name} {library.version}", *sorted(texts)]))
    return f"\n\n{'=' * 80}\n\n".join(parts) + "\n"


def _installed() -> Iterator[tuple[str, Distribution]]:
    for name in LIBRARIES:
        with suppress(PackageNotFoundError):
            yield name, distribution(name)


def _tree(prefix: str, folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def _game(prefix: str, paths: Sequence[Path], importable: set[str]) -> dict[str, bytes]:
    """Only the files that the referee reads, since their folder may hold private ones and the site is published."""
    top = Path(os.path.commonpath([path.parent for path in paths]))
    while (top / "__init__.py").is_file():  # An installed game imports its package by name.
        top = top.parent
    names = [path.relative_to(top) for path in paths]
    for path in paths:
        if path.suffix == ".py":
            _check_imports(path, importable | {name.parts[0].removesuffix(".py") for name in names})
    files = {f"{prefix}/{name.as_posix()}": read_bytes(path) for name, path in zip(names, paths, strict=True)}
    return files | {f"{prefix}/{MAIN}": names[0].as_posix().encode()}


def _check_imports(path: Path, importable: set[str]) -> None:
    """Otherwise the site would be built, and then fail on every phone."""
    for node in ast.parse(read_bytes(path)).body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names = [node.module]
        for name in names:
            if name.partition(".")[0] not in importable:
                message = f"The site has no {name}. Rules can use Python's own modules, and referee.rulebook."
                raise InputError(message, Place(str(path), node.lineno))


def _card_file(cards: CardSet) -> bytes:
    """The set in one file that names no other, whatever it was read from."""
    keys: Mapping[str, object] = {
        "format": FORMAT,
        "game": cards.game,
        "title": cards.title,
        "template": cards.template,
        "board": cards.board,
        "partial": cards.is_partial,
        "deck_rules": cards.deck_rules,
    }
    lines = [f"{key}: {flow(value)}" for key, value in keys.items() if value]
    return "\n".join([*lines, *card_lines(cards), ""]).encode()


def _faces(sets: Sequence[CardSet]) -> tuple[dict[str, bytes], list[Problem]]:
    warnings = []
    with tempfile.TemporaryDirectory() as scratch:
        for cards in sets:
            try:
                if cards.game:
                    write_faces(cards, Path(scratch))
            except InputError as error:
                message = f"The site shows these cards without pictures. {error}"
                warnings.append(Problem(Place(str(cards.path or cards.game)), message, is_warning=True))
        return _tree(FACES, Path(scratch)), warnings
