"""Commands on an awkward system. Windows is mocked, by what it is documented to do; Linux is real."""

import io
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

import referee
from referee.cli import console, main
from referee.games import load_cards
from tests.support.commands import referee_command as run
from tests.support.scripts import ROOT

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and /dev/zero")


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return referee.Record.create("a.game", "panomachea", ["Иван", "Bob"])


def moves_of(record):
    return [verdict.move for verdict in record.table().history]


def status_with(monkeypatch, *arguments, **streams):
    """Runs a command on these streams, which click's runner would replace."""
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as end:
        for name, stream in streams.items():
            patch.setattr(sys, name, stream)
        main(list(arguments))
    return end.value.code


def test_windows_expands_paths_and_leaves_a_question_mark_alone(record, tmp_path, monkeypatch):
    for name in ("x", "one.csv", "two.csv"):
        (tmp_path / name).touch()
    record.play("world Gaia")
    windows = SimpleNamespace(**{**vars(sys), "platform": "win32"})
    monkeypatch.setattr(console, "sys", windows)
    windows.argv = ["referee", "move", "*.game", "Иван", "plays", "?", "with", "Deception"]
    assert main(standalone_mode=False) == 0
    assert moves_of(record)[-1] == "Иван plays ? with Deception"
    windows.argv = ["cardgen", "*.csv", "~/cards.yaml", "no?.yaml", "?"]
    assert console.arguments() == ["one.csv", "two.csv", os.environ["HOME"] + "/cards.yaml", "no?.yaml", "?"]


@pytest.mark.parametrize(("platform", "typed"), [("win32", '"my night.game"'), ("linux", "'my night.game'")])
def test_the_next_command_is_quoted_for_this_systems_prompt(record, monkeypatch, platform, typed):
    monkeypatch.setattr(console, "sys", SimpleNamespace(**{**vars(sys), "platform": platform}))
    assert f"referee play {typed}\n" in run("new", "panomachea", "--players", "A,B", "-o", "my night.game").stdout


def test_a_pipe_gets_utf_8_whatever_the_code_page(record, monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    moves = io.TextIOWrapper(io.BytesIO("gaia\nИван plays Zeus\n".encode()), "cp1252")
    assert status_with(monkeypatch, "play", "a.game", stdin=moves, stdout=pipe) == 0
    assert "Иван plays Zeus" in pipe.buffer.getvalue().decode()


@needs_linux
@pytest.mark.parametrize(
    ("arguments", "status", "moves"),
    [
        (["move", "a.game", "gaia"], 0, 1),
        (["move", "a.game", "gaia", "--json"], 0, 1),
        (["move", "a.game", "zeus"], 1, 0),
        (["replay", "a.game"], 2, 0),
        (["--help"], 2, 0),
        (["move", "--help"], 2, 0),
    ],
)
def test_a_full_stdout_is_one_line_and_the_status_says_what_happened(record, monkeypatch, arguments, status, moves):
    errors = io.StringIO()
    with open("/dev/full", "w") as full:  # noqa: PTH123
        assert status_with(monkeypatch, *arguments, stdout=full, stderr=errors) == status
    [line] = errors.getvalue().splitlines()
    assert "No space left" in line and ("record was saved" in line) == bool(moves)
    assert len(moves_of(record)) == moves


def test_a_reader_that_has_left_is_no_error(record):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "referee", "move", "a.game", "gaia"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env={**os.environ, "PYTHONPATH": str(ROOT)})
    os.close(writer)
    assert (done.returncode, done.stderr, moves_of(record)) == (0, b"", ["world Gaia"])


def test_closed_streams_are_no_error(record, monkeypatch):
    assert status_with(monkeypatch, "play", "a.game", stdin=None, stdout=None, stderr=None) == 0


@needs_linux
def test_endless_input_is_refused_at_a_stated_limit(record, monkeypatch):
    errors = io.StringIO()
    with open("/dev/zero") as zeros:  # noqa: PTH123
        assert status_with(monkeypatch, "play", "a.game", stdin=zeros, stderr=errors) == 2
    assert "20 MB" in errors.getvalue()
    assert "100,000 lines" in run("play", "a.game", stdin="\n" * 100_001, status=2).stderr


@pytest.mark.parametrize(("name", "cause"), [("loop", "symbolic links"), ("n" * 300, "too long")], ids=["loop", "long"])
@pytest.mark.parametrize(
    "command",
    [
        "new tsf --players A,B -o {}",
        "new tsf --players A,B --cards {}.yaml/cards.yaml",
        "new tsf --players A,B --deck A={}",
        "move {} gaia --json",
        "amend {} 1 gaia",
        "simulate panomachea --games 1 --jobs 1 --html {}",
    ],
)
def test_a_path_that_cannot_be_used_is_one_line(record, tmp_path, command, name, cause):
    for loop in ("loop", "loop.yaml"):
        (tmp_path / loop).symlink_to(loop)
    result = run(*command.format(name).split(), status=2)
    [line] = result.stderr.splitlines()
    assert name in line and cause in line
    if "--json" in command:
        assert json.loads(result.stdout)["error"]["kind"] == "input"


@needs_linux
def test_a_name_that_is_not_utf_8_works(record, tmp_path):
    name = os.fsdecode(b"caf\xe9")
    (tmp_path / f"{name}.yaml").write_bytes(load_cards("panomachea").path.read_bytes())
    run("new", "panomachea", "--players", "A,B", "--cards", f"{name}.yaml", "-o", f"{name}.game")
    run("move", f"{name}.game", "gaia")
    run("simulate", "panomachea", "--games", 1, "--jobs", 1, "--cards", f"{name}.yaml", "--html", f"{name}.html")
    assert "caf?.yaml" in (tmp_path / f"{name}.html").read_text()


def test_a_report_replaces_only_a_report(record, tmp_path):
    simulate = ("simulate", "panomachea", "--games", 1, "--jobs", 1)
    before = (tmp_path / "a.game").read_bytes()
    for force in ([], ["--force"]):
        assert "not a web page" in run(*simulate, "--html", "a.game", "--save", 1, "b.game", *force, status=2).stderr
    assert "Two outputs" in run(*simulate, "--html", "b.game", "--save", 1, "./b.game", status=2).stderr
    assert (tmp_path / "a.game").read_bytes() == before and not (tmp_path / "b.game").exists()
    (tmp_path / "index.html").write_text("<!DOCTYPE html><title>My site</title>")
    assert "--force" in run(*simulate, "--html", "index.html", status=2).stderr
    run(*simulate, "--html", "index.html", "--force")
    run(*simulate, "--html", "index.html")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("adjust Bob points +10000", "at most 9,999"),
        ("adjust Bob points = 123456789", "at most 9,999"),
        ("Иван plays Zeus+10000", "at most 9,999"),
        ("Иван plays Zeus with " + ", ".join(["Ambrosia"] * 61), "at most 60 items"),
        ("Иван plays Zeus with " + " ".join(["Ambrosia"] * 200), "at most 60 items"),
        ("Иван plays Zeus with " + ", ".join(["Ambrosia"] * 60) + ", xyzzy", 'Cannot read "xyzzy"'),
        ("x" * 2001, "at most 2,000 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_move_past_a_limit_names_it(record, move, words):
    assert words in run("move", "a.game", move, status=2).stderr


def test_a_move_at_the_limits_is_read(record):
    run("move", "a.game", "adjust Bob points +9999")
    run("move", "a.game", "Иван plays Zeus with " + ", ".join(["Ambrosia"] * 60), status=1)
