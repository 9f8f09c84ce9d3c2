import json

import pytest

from referee.cli.defining import move_asking
from referee.core.record.file import RecordFile
from referee.games import find_game
from tests.support.commands import referee_command as run

ZEUS = "define Zeus: type fighter, suit sky, class basileus, power 15"


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "tonight.game"
    run("new", "panomachea", "--players", "Ann,Bob", "-o", path, "--cards", "none")
    run("move", path, "world Erebos")
    return path


def moves_in(path):
    return path.read_text().split("---\n")[1].splitlines()[1:]


def test_a_game_with_our_cards_says_how_to_use_a_retail_box(tmp_path):
    for game, flag in (("pixel-tactics", "--cards none"), ("panomachea", "--option deck=retail")):
        said = run("new", game, "--players", "Ann,Bob", "-o", tmp_path / f"{game}.game").stdout
        assert f"For a retail box, start with {flag}." in " ".join(said.split())


def test_a_single_move_says_what_to_define(record):
    error = json.loads(run("move", record, "Ann plays Zeus", "--json", status=2).stdout)["error"]
    assert (error["kind"], error["rule"], error["card"]) == ("needs_values", "R-6", "Zeus")
    assert error["fields"] == ["suit", "class", "power"]
    run("play", record, stdin="Ann plays Zeus\ndefine Zeus: Suit=sky, class: basileus, power 15\nzeu\n", status=2)
    assert moves_in(record) == ["define Zeus: suit sky, class basileus, power 15", "Ann plays Zeus"]


@pytest.mark.parametrize(
    ("answers", "lines"),
    [
        (["sky", "basileus", "15"], [ZEUS, "Ann plays Zeus"]),
        (["s", "sk bas lots", "1000", "15"], [ZEUS, "Ann plays Zeus"]),
        (["sky", ""], []),
    ],
)
def test_the_prompt_asks_and_then_makes_the_move(record, answers, lines, monkeypatch):
    monkeypatch.setattr("referee.cli.defining.note_saved", lambda: None)
    left = iter(answers)
    move_asking(RecordFile(record, find_game), "Ann plays Zeus", lambda question: next(left))
    assert moves_in(record) == lines
    assert not list(left)


def test_amending_a_definition_judges_the_game_again(record):
    run("play", record, stdin=f"{ZEUS}\ndefine Fox: suit sea, class beast, power 2\nzeus\nfox\n")
    line = record.read_text().splitlines().index(ZEUS) + 1
    assert "Ann 0, Bob 5" in run("amend", record, line, ZEUS.replace("15", "1")).stdout


def test_saved_cards_start_the_next_game_with_no_typing(record, tmp_path):
    box, second = tmp_path / "box.yaml", tmp_path / "second.game"
    run("play", record, stdin=f"{ZEUS}\ndefine Hera: type fighter, suit sea\nsave {box}\n")
    run("new", "panomachea", "--players", "Ann,Bob", "-o", second, "--cards", box)
    said = run("play", second, stdin="gaia\nzeus\nhera\n", status=2)
    assert moves_in(second) == ["Ann plays Zeus"]
    assert "our guess at Gaia's suit" in said.stdout
    assert "needs Hera's class and power" in said.stderr


def test_saving_replaces_a_file_only_when_forced_and_never_the_record(record, tmp_path):
    box = tmp_path / "box.yaml"
    box.write_text("mine")
    run("cards", record, "--save", box, status=2)
    assert box.read_text() == "mine"
    run("cards", record, "--save", box, "--force")
    assert "partial: true" in box.read_text()
    run("cards", record, "--save", record, "--force", status=2)
    run("cards", record, status=2)
    run("replay", record)


def test_a_record_may_say_cards_none(tmp_path):
    path = tmp_path / "typed.game"
    path.write_text("game: from-nothing\nplayers: [Ann, Bob]\ncards: none\n---\ndefine Crew: workers 2\nworks Crew\n")
    assert "Ann has 2 workers" in run("replay", path).stdout


def test_a_record_has_a_stated_number_of_definitions(record, monkeypatch):
    monkeypatch.setattr("referee.core.record.replay.MAX_DEFINE_LINES", 1)
    run("move", record, ZEUS)
    assert "at most 1 `define` lines" in run("move", record, ZEUS, status=2).stderr
    record.write_text(f"{record.read_text()}{ZEUS}\n")
    assert "at most 1 `define` lines" in run("replay", record, status=2).stderr
