"""Exact numbers of move sequences from fixed positions. The deeper ones are what the first release counts."""

import pytest

from referee.core.record.header import make_setup
from referee.games import find_game, load_cards
from tests.support.perft import perft
from tests.support.scripts import FIXTURES

GAME = find_game("tsf")
CARDS = FIXTURES / "format-1" / "tsf.yaml"
NOTHING = {"resources": 0, "hand": 0, "deck": 0, "token": False, "set": [], "effects": [], "fetched": [], "fields": []}

# The Marshal has 2 walks and an attack, Volley has 1 target that is no leader, Ann can end and Bob has his token: 6.
CORNER = {
    "turn": "Ann",
    "Ann": {**NOTHING, "units": {"a1": "Marshal"}, "set": ["Volley"]},
    "Bob": {**NOTHING, "units": {"b1": "Pikeman", "i5": "Huntress"}, "set": ["Countermand"], "token": True},
}
# The Marshal has 2 walks. The Medic has 11 (13 hexes of the board lie within 2, less a1 and d4), a capture
# and 2 allies to heal. The Turret has 7 hexes, Ann can end, and Bob's Lightning has 1 target: 25.
OUTPOST = {
    "turn": "Ann",
    "Ann": {
        **NOTHING,
        "units": {"a1": "Marshal", "b2": "Field Medic"},
        "fields": ["e2"],
        "resources": 1,
        "fetched": ["Turret"],
    },
    "Bob": {**NOTHING, "units": {"d4": "Crossbowman"}, "set": ["Lightning"]},
}


@pytest.mark.parametrize(("position", "counts"), [(CORNER, [6, 54, 561]), (OUTPOST, [25, 652, 12237])])
def test_move_counts(position, counts):
    rules = GAME.rules(make_setup(GAME, ("Ann", "Bob"), cards=load_cards(CARDS), position=position))
    assert [perft(rules, rules.start(), depth) for depth in (1, 2, 3)] == counts
