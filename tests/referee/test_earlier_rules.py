"""Records that the first release wrote, through rulings that have changed since. `ends.json` is how it ended each."""

import json

import pytest

import referee
from tests.support.commands import referee_command
from tests.support.scripts import FIXTURES

FOLDER = FIXTURES / "rules-1"
ENDS = json.loads((FOLDER / "ends.json").read_text("utf-8"))


@pytest.mark.parametrize("name", ENDS)
def test_a_record_keeps_its_end_and_says_where_todays_rules_differ(name):
    assert referee.Record(FOLDER / name).table().as_json() == ENDS[name]
    assert "This game began under earlier rules. Today" in " ".join(
        referee_command("replay", FOLDER / name).output.split()
    )


@pytest.mark.parametrize("name", ENDS)
def test_the_same_moves_end_otherwise_today(name, tmp_path):
    (tmp_path / name).write_text((FOLDER / name).read_text("utf-8").replace("rules: 1\n", ""), "utf-8")
    assert referee.Record(tmp_path / name).table().as_json() != ENDS[name]


def test_a_handwritten_record_that_only_the_first_rules_accept_still_opens(tmp_path):
    header = "game: pixel-tactics\nplayers: [Ann, Bob]\n---\n"
    (tmp_path / "a.game").write_text(f"{header}Ann leads Knight\nBob leads Knight\nadjust Bob first =1\nAnn passes\n")
    assert "Only the first revision" in referee_command("replay", tmp_path / "a.game").output
    (tmp_path / "b.game").write_text(f"{header}Ann leads Knight\nBob leads Knight\nBob passes\n")
    assert "PT-2" in referee_command("replay", tmp_path / "b.game", status=1).output
