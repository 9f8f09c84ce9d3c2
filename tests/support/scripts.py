"""Games as short scripts.

A script line holds moves, separated by ";", or one of:
    ! RULE[|RULE] move    this move is refused under the rule, and changes nothing
    = path value          `referee replay --json` holds this value here
    ~ words               the last verdict or refusal says these words
"""

from functools import cache
from pathlib import Path

import pytest
import yaml

import referee
from referee.games import load_cards

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"


@cache
def scenario_cards(game):
    return load_cards(FIXTURES / "scenarios" / "cards" / f"{game}.yaml")


def scenarios(game):
    found = yaml.safe_load((FIXTURES / "scenarios" / f"{game}.yaml").read_text("utf-8"))
    return [pytest.param(scenario, id=name) for name, scenario in found.items()]


def play(game, script, players=("Ann", "Bob"), cards=None, **setup):
    """Run a script on a new game, with the scenario cards unless others are given, and return its Table."""
    return run(referee.new_game(game, players, cards=cards or scenario_cards(game), **setup), script)


def run(table, script):
    said = ""
    for line in filter(None, map(str.strip, script.splitlines())):
        if line.startswith("! "):
            said = _refusal(table, *line[2:].split(" ", 1))
        elif line.startswith("= "):
            path, expected = line[2:].split(" ", 1)
            value = table.as_json()
            for key in path.split("."):
                value = value[int(key) if isinstance(value, list) else key]
            assert value == yaml.safe_load(expected), f"{line}: found {value}"
        elif line.startswith("~ "):
            assert line[2:] in " ".join(said.split()), f"{line}: said {said}"
        else:
            for move in line.split(";"):
                said = "\n".join(table.play(move).notes)
    return table


def _refusal(table, rules, move):
    before = table.as_json()
    with pytest.raises(referee.Illegal) as refused:
        table.play(move)
    assert refused.value.rule in rules.split("|"), f"{move}: {refused.value}"
    assert table.as_json() == before
    return refused.value.message
