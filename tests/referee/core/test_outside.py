"""A record from someone else may name any file."""

import pytest

import referee
from referee.games import find_game, game_names
from tests.support.commands import referee_command as run

PRIVATE = [
    "CANARY private line\n",
    "CANARY: [CANARY\n",
    "board: CANARY\n",
    "game: CANARY\ncards: [{name: CANARY, type: CANARY, CANARY: 1}]\n",
    "turn: CANARY\nworld: CANARY\nplayers: {CANARY: {hand: CANARY}}\nrows: [CANARY]\n",
]


@pytest.fixture
def shared(tmp_path):
    (tmp_path / "shared").mkdir()
    return tmp_path / "shared"


def replayed(shared, game, line, status=2):
    (shared / "x.game").write_text(f"game: {game}\nplayers: [Ann, Bob]\n{line}\n---\n")
    return run("replay", shared / "x.game", "--json", status=status).output


@pytest.mark.parametrize("text", PRIVATE)
@pytest.mark.parametrize("line", ["decks: {Ann: PATH}", "cards: PATH", "board: PATH", "position: PATH"])
def test_a_file_outside_the_folder_is_never_quoted(shared, line, text):
    (shared.parent / "private.txt").write_text(text)
    (shared.parent / "private.yaml").write_text(text)
    path = "../private.txt" if "decks" in line else "../private.yaml"
    output = replayed(shared, "tsf", line.replace("PATH", path))
    assert "canary" not in output.casefold() and "outside the record's folder" in output


@pytest.mark.parametrize("game", game_names())
def test_nor_is_a_position_reached_by_a_link_but_one_in_the_folder_is(shared, game):
    (shared.parent / "private.yaml").write_text("CANARY: 1\n")
    (shared / "link.yaml").symlink_to(shared.parent / "private.yaml")
    (shared / "own.yaml").write_text("CANARY: 1\n")
    assert "canary" not in replayed(shared, game, "position: link.yaml").casefold()
    assert "canary" in replayed(shared, game, "position: own.yaml").casefold()


def test_the_names_of_its_neighbours_are_not_suggested(shared):
    (shared.parent / "CANARY-taxes.txt").touch()
    output = replayed(shared, "tsf", "decks: {Ann: ../NARY-taxes.txt}")
    assert "no such file" in output and "CANARY" not in output


def test_a_sound_file_outside_is_used_and_the_records_own_faults_are_shown(shared):
    text = (find_game("panomachea").data_folder / "cards.yaml").read_text()
    (shared.parent / "mine.yaml").write_text(text.replace("name: Fox,", "name: Vixen,") + "CANARY: 1\n")
    output = replayed(shared, "panomachea", "cards: ../mine.yaml", status=0)
    assert "has warnings" in output and "canary" not in output.casefold()
    record = referee.Record(shared / "x.game")
    assert [record.play(move).move for move in ("gaia", "vix")][-1] == "Ann plays Vixen"
    assert "fihgters" in replayed(shared, "panomachea", "cards: ../mine.yaml\noptions: {fihgters: 2}")
