"""How a designer's game is found, and that its code runs only when the user names it or has installed it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import referee
from referee.cli import COMMANDS, main
from referee.games import find_game, outside, outside_files
from tests.support.commands import referee_command
from tests.support.games import HEARTS, TRICKS, edited
from tests.support.scripts import ROOT

TELLTALE = "from pathlib import Path\nPath(__file__).with_name('ran').touch()\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(program, *arguments, status=0, packages=None):
    """In a process of its own, which has loaded nothing yet."""
    path = os.pathsep.join(map(str, filter(None, [ROOT, packages])))
    command = [sys.executable, "-P", "-m", program, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", env={**os.environ, "PYTHONPATH": path})
    assert result.returncode == status, result.stderr
    return result.stdout + result.stderr


def test_init_writes_a_game_that_passes_the_checks():
    referee_command("init", "river run")
    rules = ["--rules", "river run"]
    result = json.loads(referee_command("check", *rules, "--games", 2, "--json").stdout)
    assert (result["game"], len(result["held"]), result["ended"]) == ("river-run", 4, 2)
    assert "--rules" in referee_command("new", *rules, "--players", "Ann,Bob").output
    assert "G-2" in referee_command("play", "river-run.game", *rules, stdin="red 1\nblue 2\n", status=1).output


@pytest.mark.parametrize(
    ("folder", "name"), [("tsf", "my-tsf"), ("card", "my-card"), ("none", "my-none"), ("2048", "my-game"), ("Ёж", "ёж")]
)
def test_init_gives_the_game_a_name_that_is_free(folder, name):
    referee_command("init", folder)
    assert referee.load_rules(folder) == name


def test_every_command_that_names_a_game_or_opens_a_record_takes_rules():
    def flags(name):
        return {flag for parameter in main.get_command(None, name).params for flag in parameter.opts}

    assert [name for name in COMMANDS if "--rules" not in flags(name)] == ["init"]


def test_init_replaces_nothing(tmp_path):
    (tmp_path / "cards.yaml").write_text("mine")
    assert "has cards.yaml already" in referee_command("init", ".", status=2).stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("cards.yaml", "mine")]


def test_the_python_api_plays_a_record(tmp_path):
    name = referee.load_rules(TRICKS)
    referee.Record.create(tmp_path / "a.game", name, ["Ann", "Bob"]).play("red 1")
    assert referee.Record(tmp_path / "a.game").table().state["trick"] == ["Red 1"]


@pytest.mark.parametrize("game", ["tricks", "./tricks.py", "tricks.py", "rules", ".", "tests.support.tricks", "os"])
def test_a_record_or_a_card_file_never_loads_code(game, tmp_path):
    for name in ("rules.py", "tricks.py", "__init__.py"):
        (tmp_path / name).write_text(TELLTALE + TRICKS.read_text())
    (tmp_path / "a.game").write_text(f"game: {game}\nrules: rules.py\nplayers: [Ann, Bob]\n---\n")
    (tmp_path / "cards.yaml").write_text(f"game: {game}\nrules: rules.py\ncards: [{{name: Red 1}}]\n")
    for command in (["replay", "a.game"], ["play", "a.game"], ["rule", "--cards", "cards.yaml", "tie"]):
        error = referee_command(*command, status=2).stderr
        assert f'"{game}" is not a game' in error and "This file needs its rules" in error and "--rules PATH" in error
    assert not (tmp_path / "ran").exists() and not outside.LOADED
    referee_command("rule", "--rules", ".")
    assert (tmp_path / "ran").exists()


def test_a_worker_imports_nothing_from_the_current_folder(tmp_path):
    for name in ("multiprocessing", "signal", "pickle"):
        (tmp_path / f"{name}.py").write_text(TELLTALE)
    spawning = "import multiprocessing as m; m.set_start_method('spawn'); from referee.cli import main; main()"
    flags = ["--rules", TRICKS, "--games", "2", "--jobs", "2"]
    # As the installed command is, it is a script in another folder, and its workers do not inherit -P.
    (script := tmp_path / "bin" / "command.py").parent.mkdir()
    script.write_text(f"if __name__ == '__main__': {spawning}")
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONSAFEPATH": ""}
    result = subprocess.run([sys.executable, script, "simulate", *flags], capture_output=True, env=environment)
    assert not (tmp_path / "ran").exists()
    assert result.returncode == 0, result.stderr


def test_no_other_file_in_a_games_folder_is_run(tmp_path):
    folder = shutil.copytree(HEARTS, tmp_path / "hearts")
    for name in ("__init__", "bot", "taps", "dealer", "box", "calculators", "random"):
        (folder / f"{name}.py").write_text(TELLTALE)
    referee_command("simulate", "--rules", folder, "--games", 1, "--option", "target=1")
    assert not (folder / "ran").exists()
    assert [path.name for path in outside_files("hearts")] == ["rules.py", "rulings.md", "cards.yaml"]


@pytest.mark.parametrize("path", ["missing.py", ".", HEARTS / "cards.yaml"])
def test_rules_that_are_not_there(path):
    result = referee_command("rule", "--rules", path, "--json", status=2)
    assert "a folder that holds rules.py" in json.loads(result.stdout)["error"]["message"]


def test_two_games_cannot_share_a_name(tmp_path):
    twin, _ = edited(TRICKS, tmp_path, "whole", "second")
    assert "has a game named tricks too" in referee_command("rule", "--rules", TRICKS, "--rules", twin, status=2).stderr


def test_loading_again_takes_up_an_edit(tmp_path):
    file, _ = edited(TRICKS, tmp_path, "range(2, 4)", "range(2, 3)")
    assert find_game(referee.load_rules(file)).player_counts == range(2, 3)
    edited(TRICKS, tmp_path, "range(2, 4)", "range(3, 4)")
    assert find_game(referee.load_rules(file)).player_counts == range(3, 4)


def test_a_record_does_not_depend_on_the_card_file(tmp_path):
    folder = shutil.copytree(HEARTS, tmp_path / "hearts")
    referee_command("new", "--rules", folder, "--players", "A,B,C,D")
    (folder / "cards.yaml").write_text("cards: [{name: Joker}]")
    referee_command("move", "hearts.game", "--rules", folder, "A passes 2C 3C 4C")


def test_a_designers_game_has_no_retail_box():
    error = referee_command("new", "--rules", TRICKS, "--players", "A,B", "--cards", "none", status=2).stderr
    assert "needs all of its cards" in error


def test_installed_games_are_not_looked_for_when_a_built_in_one_is_named(tmp_path, monkeypatch):
    from click.testing import CliRunner

    from cardgen.cli import main as cardgen

    monkeypatch.setattr(outside, "installed", lambda: pytest.fail("This reads every installed package's metadata."))
    (tmp_path / "cards.yaml").write_text("cards: [{name: Scout}]")
    for arguments in (["sheets", "cards.yaml"], ["sheets", "panomachea", "--only", "Zeus"]):
        assert CliRunner().invoke(cardgen, arguments, catch_exceptions=False).exit_code == 0
    referee_command("--help")
    referee_command("new", "panomachea", "--players", "Ann,Bob")
    referee_command("move", "panomachea.game", "Erebos")


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """A folder into which pip has installed Hearts, a game that fails as it loads, and one that claims to be TSF."""
    from zipfile import ZipFile

    folder = tmp_path_factory.mktemp("packages")
    hearts = {path.name: path.read_bytes() for path in HEARTS.iterdir() if path.is_file()}
    for package, game, files in [
        ("good", "hearts", hearts),
        ("broken", "broken", {"rules.py": "\n\nimport no_such_module\n"}),
        ("pretender", "tsf", {"rules.py": TELLTALE}),
    ]:
        contents = {f"{package}/{name}": data for name, data in {"__init__.py": "", **files}.items()}
        about = {
            "METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": f"[referee.games]\n{game} = {package}.rules\n",
            "RECORD": "",
        }
        with ZipFile(folder / f"{package}-1-py3-none-any.whl", "w") as wheel:
            for name, data in (
                contents | {f"{package}-1.dist-info/{key}": text for key, text in about.items()}
            ).items():
                wheel.writestr(name, data)
    pytest.importorskip("pip")
    flags = ["--no-index", "--no-deps", "--no-compile", "--disable-pip-version-check", "--target", folder / "site"]
    run("pip", "install", *flags, *folder.glob("*.whl"))
    (damaged := folder / "site" / "damaged-1.dist-info").mkdir()
    (damaged / "entry_points.txt").write_text("[referee.games]\nno equals sign\n")
    return folder / "site"


def test_an_installed_game_needs_no_flag_and_a_broken_one_harms_no_other(packages):
    assert "Next: referee play hearts.game\n" in run(
        "referee", "new", "hearts", "--players", "A,B,C,D", packages=packages
    )
    assert "H-2" in run("referee", "move", "hearts.game", "A plays 2C", packages=packages, status=1)
    every_ruling = run("referee", "rule", packages=packages)
    assert "H-8 Shooting the moon" in every_ruling and "TSF-17" in every_ruling
    error = run("referee", "new", "broken", "--players", "A,B", packages=packages, status=2)
    assert error.endswith(f"broken{os.sep}rules.py:3: ModuleNotFoundError: No module named 'no_such_module'\n")
    assert not (packages / "pretender" / "ran").exists()


def test_a_package_that_is_left_out_is_warned_of(packages, monkeypatch, request):
    monkeypatch.syspath_prepend(packages)
    outside.installed.cache_clear()
    request.addfinalizer(outside.installed.cache_clear)
    broken, pretender = map(str, outside.load_all_installed())
    assert "The installed game broken is left out." in broken
    assert pretender == "the package pretender: The installed game tsf is left out. The name tsf is a built-in one."
    assert list(outside.LOADED) == ["hearts"]
    assert find_game(referee.load_rules(HEARTS)).file == HEARTS / "rules.py"
