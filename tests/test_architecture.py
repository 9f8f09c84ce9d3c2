"""The rules of the design that a test can hold the code to."""

import ast
import re
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter

import pytest

from referee.cards.words import field_key
from referee.games import all_rulings, find_game, game_names
from referee.toolkit.rules import StandardRules
from tests.support.scripts import ROOT

MAX_FILES = 18
GAME_FILES = ["cards", "catalog", "state", "moves", "rules", "counters", "zones", "position", "candidates", "play"]
GAME_FILES += ["view", "taps", "dealer", "bot"]
MAY_IMPORT = {
    "cards": {"cards"},
    "core": {"cards", "core"},
    "rulebook": {"cards", "core"},
    "toolkit": {"cards", "core", "rulebook", "toolkit"},
    "games": {"cards", "core", "rulebook", "toolkit", "games"},
    "simulate": {"cards", "core", "games", "simulate"},
    "checking": {"cards", "core", "toolkit", "simulate", "checking"},
    "questions": {"cards", "core", "games", "questions"},
    "photos": {"cards", "core", "photos"},
    "web": {"cards", "core", "games", "api", "photos", "questions", "web"},
    "site": {"cards", "core", "games", "questions", "web", "site"},
}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


PATHS = {module_name(path): path for package in ("cardgen", "referee") for path in (ROOT / package).rglob("*.py")}
TREES = {name: ast.parse(path.read_text("utf-8")) for name, path in PATHS.items()}


@cache
def imported_by(name):
    """Imports inside a function or under TYPE_CHECKING count too."""
    found = set()
    for node in ast.walk(TREES[name]):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            wholes = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {whole if whole in PATHS else node.module for whole in wholes}
    return found


def is_in(name, package):
    return f"{name}.".startswith(f"{package}.")


def imports_of(package):
    return [(name, module.split(".")) for name in PATHS if is_in(name, package) for module in imported_by(name)]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    used = {module[1] for _, module in imports_of(f"referee.{layer}") if module[0] == "referee" and module[1:]}
    assert used <= MAY_IMPORT[layer]


def test_no_modules_import_each_other_in_a_circle():
    TopologicalSorter({name: imported_by(name) & PATHS.keys() for name in PATHS}).prepare()  # Raises CycleError.


def test_the_referee_never_imports_the_printer():
    assert not [name for name, module in imports_of("referee") if module[0] in ("cardgen", "reportlab")]
    pictures = [name for name, module in imports_of("referee") if module[0] in ("PIL", "cv2", "numpy")]
    assert not [name for name in pictures if not is_in(name, "referee.photos")]


@pytest.mark.parametrize("game", game_names())
def test_a_games_code_stays_in_its_folder(game):
    """Elsewhere it is not imported, and neither its name nor a ruling's id is a value."""
    package = f"referee.games.{field_key(game)}"
    words = {game, field_key(game), *(ruling.id for ruling in find_game(game).rulings())}
    strays = []
    for name in (name for name in PATHS if not is_in(name, package)):
        values = {node.value for node in ast.walk(TREES[name]) if isinstance(node, ast.Constant)}
        strays += [(name, word) for word in values & words]
        strays += [(name, module) for module in imported_by(name) if is_in(module, package)]
    assert strays == []


@pytest.mark.parametrize("game", game_names())
def test_every_game_stands_on_the_toolkit_with_the_same_files(game):
    assert issubclass(find_game(game).part("rules", "RULES"), StandardRules)
    assert [file for file in GAME_FILES if f"referee.games.{field_key(game)}.{file}" not in PATHS] == []


def test_no_folder_is_crowded():
    sizes = Counter(path.parent for path in PATHS.values() if path.stem != "__init__")
    assert {folder.name: size for folder, size in sizes.items() if size > MAX_FILES} == {}


def test_every_ruling_has_a_test_and_every_cited_ruling_exists():
    tests = " ".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    ids = {ruling.id for ruling in all_rulings()}
    assert len(ids) > 75
    assert not [id for id in ids if f"def test_{id.lower().replace('-', '_')}_" not in tests]
    source = " ".join(path.read_text("utf-8") for path in (ROOT / "referee").rglob("*.py"))
    assert set(re.findall(r"\b(?:R|PA|PT|FN|TSF)-\d+", source)) <= ids
