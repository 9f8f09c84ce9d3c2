"""Whatever a face-down unit is, the referee prints the same."""

from random import Random

import pytest
from click.testing import CliRunner

import referee
from referee.api import prepare
from referee.cli import main
from referee.core.steps import first_step, judge_line
from tests.support.from_nothing import armed, at, play, seat
from tests.support.scripts import scenario_cards

UNITS = ("Guard", "Scout", "Tank", "Torch", "General")
GAME = """Ann works Crew; Ann builds Military HQ at a1; Ann enlists {0}; Ann discards ?
    Bob enlists {1}; undo; override Bob enlists {1}; Bob discards ?; Ann swaps 1 for {2}; Ann discards ?
    Bob enlists {3}; Bob discards ?; Ann enlists {4}; Ann discards ?; Bob discards ?; Ann enlists {0}; Ann discards ?
    Bob discards ?; Ann enlists ?; Ann attacks Bob with ?, ?""".replace("\n", ";")
PROBES = ("Ann swaps Tank for ?", "Bob discards General", "Bob kills Tank", "Ann reveals 9", "Bob defends with Tank")


def everything_printed(names):
    step = first_step(*prepare("from-nothing", ["Ann", "Bob"], scenario_cards("from-nothing"), None, None, None))
    printed = []
    for line, move in enumerate(GAME.format(*names).split(";"), 1):
        step = judge_line(step, move, line)
        rules, state = step.rules, step.state
        printed += [step.verdict, rules.summary(state), rules.view(state), rules.draw(state), rules.scores(state)]
        printed += [rules.to_act(state), rules.legal_moves(state)]
        for probe in PROBES:
            try:
                printed.append(judge_line(step, probe, line + 1, is_trial=True).verdict)
            except referee.Illegal as refusal:
                printed.append(str(refusal))
    return printed


@pytest.mark.parametrize("seed", range(4))
def test_nothing_printed_depends_on_a_named_unit(seed):
    assert everything_printed(Random(seed).choices(UNITS, k=5)) == everything_printed(["General"] * 5)


def test_asking_about_an_attack_turns_up_no_defender():
    table = at("Ann discards ?; Bob enlists Guard; Bob discards ?", armed("Tank"))
    assert "Guard" not in str(table.ask("Ann attacks Bob with Tank"))
    assert "3 Guard" in str(table.play("Ann attacks Bob with Tank"))


def test_a_unit_that_stays_at_home_stays_secret():
    table = at("Ann enlists General; Ann attacks Bob with Tank; Ann kills Scout", armed("Tank"), seat(army=["Scout"]))
    assert "General" not in str([table.history, table.as_json()])


def test_a_false_claim_is_refused_without_the_truth():
    table = at("Ann enlists General", armed(), seat(army="?"))
    with pytest.raises(referee.Illegal) as refused:
        table.play("Ann attacks Bob with Tank")
    assert "General" not in str(refused.value)


def test_a_named_unit_is_revealed_by_its_number():
    table = at("Ann enlists Torch; Ann attacks Bob with ?", armed("Guard"), seat(army=["Scout"]))
    assert [move for move in table.legal_moves() if "reveals" in move] == ["Ann reveals Guard", "Ann reveals 2"]
    assert "3 Torch" in str(table.play("Ann reveals 2"))


def test_too_many_secret_copies_are_refused_only_when_they_are_shown():
    play("""
        Ann works Crew; Ann builds Military HQ at a1; Ann enlists General; Ann discards ?
        Bob enlists General; Bob discards ?; Ann discards ?; Bob enlists General; Bob discards ?
        Ann attacks Bob with General
        ! R-2 Bob defends with General, General
        ~ lines 5, 8
    """)


def test_the_record_keeps_the_name_and_no_command_prints_it(tmp_path):
    record = str(tmp_path / "a.game")

    def run(*arguments, typed=None):
        result = CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    run("new", "from-nothing", "--players", "Ann,Bob", "-o", record)
    printed = run("move", record, "Ann enlists Cannon", "--dry-run") + run("move", record, "Ann enlists Cannon")
    line = str(len((tmp_path / "a.game").read_text("utf-8").splitlines()))
    printed += run("amend", record, line, "Ann enlists Tank") + run("play", record, typed="undo\nenlists Tank\n")
    printed += run("replay", record) + run("replay", record, "--json")
    assert "Ann enlists ?" in printed
    assert "Cannon" not in printed
    assert "Tank" not in printed
    assert (tmp_path / "a.game").read_text("utf-8").endswith("Ann enlists Tank\n")
