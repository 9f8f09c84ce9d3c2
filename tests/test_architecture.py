"""The rules of the design that a test can hold the code to."""

import ast
import re

import pytest

from referee.games import all_rulings, game_names
from tests.support.scripts import ROOT

GAME_PACKAGES = [name.replace("-", "_") for name in game_names()]
MAY_IMPORT = {
    "cards": {"cards"},
    "core": {"cards", "core"},
    "toolkit": {"cards", "core", "toolkit"},
    "games": {"cards", "core", "toolkit", "games"},
    "simulate": {"cards", "core", "games", "simulate"},
    "questions": {"cards", "core", "games", "questions"},
    "photos": {"cards", "core", "photos"},
    "web": {"cards", "core", "games", "api", "photos", "questions", "web"},
}


def imports_of(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom | ast.Import):
                for module in [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]:
                    yield path.relative_to(ROOT).as_posix(), module.split(".")


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    used = {module[1] for _, module in imports_of(f"referee/{layer}") if module[0] == "referee" and module[1:]}
    assert used <= MAY_IMPORT[layer]


def test_the_referee_never_imports_the_printer():
    assert not [path for path, module in imports_of("referee") if module[0] in ("cardgen", "reportlab")]
    assert all(path.startswith("referee/photos/") for path, module in imports_of("referee") if module[0] == "PIL")


@pytest.mark.parametrize("game", GAME_PACKAGES)
def test_no_game_imports_another(game):
    used = {module[2] for _, module in imports_of(f"referee/games/{game}") if module[:2] == ["referee", "games"]}
    assert used <= {game}


def test_every_ruling_has_a_test_and_every_cited_ruling_exists():
    tests = " ".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    ids = {ruling.id for ruling in all_rulings()}
    assert len(ids) > 75
    assert not [id for id in ids if f"def test_{id.lower().replace('-', '_')}_" not in tests]
    source = " ".join(path.read_text("utf-8") for path in (ROOT / "referee").rglob("*.py"))
    assert set(re.findall(r"\b(?:R|PA|PT|FN|TSF)-\d+", source)) <= ids
