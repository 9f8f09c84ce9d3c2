"""Printing a designer's own game."""

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from referee.games import outside
from tests.support.games import HEARTS, TRICKS


def run(*arguments, status=0):
    outside.LOADED.clear()  # As in a new process.
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("source", [["--rules", HEARTS], ["hearts", "--rules", HEARTS], [HEARTS / "cards.yaml"]])
def test_the_deck_for_hearts_has_no_fault(source):
    assert run("check", *source) == "Checked 52 cards: no problems.\n"


def test_cards_that_are_written_in_the_rules_print():
    assert "15 cards" in run("kit", "--rules", TRICKS)


def test_a_card_file_says_which_rules_it_needs():
    assert "--rules" in run("new", "mine", "--rules", TRICKS)
    assert '"tricks" is not a game' in run("check", "mine/cards.yaml", status=2)
    assert "15 cards" in run("check", "mine/cards.yaml", "--rules", TRICKS)
    assert "Tricks card file" in run("schema", "cards", "--rules", TRICKS)


def test_a_source_is_needed_without_rules():
    assert "Missing argument 'SOURCE...'" in run("sheets", status=2)
