"""Seeded games with positions, adjustments and overrides, as the first release judged them.

Each line is stored with the ruling that refused it ("! R-2"), or with a hash of the game's JSON after it.
"""

import hashlib
import json
from dataclasses import replace

import pytest

import referee
from referee.api import prepare
from referee.core.steps import first_step
from referee.games import game_names, load_cards
from tests.support.scripts import FIXTURES


def hashed(table):
    return hashlib.sha256(json.dumps(table.as_json(), sort_keys=True).encode()).hexdigest()[:8]


def result_of(table, line):
    try:
        table.play(line)
    except referee.MoveError as refusal:
        return f"! {refusal.rule or refusal.kind}"
    return hashed(table)


@pytest.mark.parametrize("game", game_names())
def test_pinned_games_are_judged_as_they_were(game):
    cards = load_cards(FIXTURES / "format-1" / f"{game}.yaml")
    for number, text in enumerate((FIXTURES / "pinned" / f"{game}.jsonl").read_text("utf-8").splitlines()):
        pin = json.loads(text)
        found, setup = prepare(game, pin["players"], cards, pin["options"], None, pin["position"])
        table = referee.Table([first_step(found, replace(setup, revision=1))])
        assert hashed(table) == pin["start"]
        for line, result in pin["lines"]:
            assert result_of(table, line) == result, f"game {number}: {line}"
        assert table.as_json() == pin["end"]
