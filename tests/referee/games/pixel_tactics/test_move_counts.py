"""Exact numbers of move sequences from fixed positions. The deeper ones are what the first release counts."""

import pytest

from referee.core.record.header import make_setup
from referee.games import find_game, load_cards
from tests.support.perft import perft
from tests.support.scripts import FIXTURES

GAME = find_game("pixel-tactics")
CARDS = FIXTURES / "format-1" / "pixel-tactics.yaml"

# Ann has 2 attacks, 2 heroes to recruit into 2 slots, 3 orders, 7 slots for the Gunner, a draw and a pass: 18.
MELEE = {
    "round": 2,
    "wave": "vanguard",
    "turn": "Ann",
    "first": "Ann",
    "players": {
        "Ann": {"F2": "Lancer", "V1": "Gunner", "hand": ["Archer", "Bard"], "deck": 1},
        "Bob": {"F2": "Golem", "R1": "Monk", "hand": ["Wizard"], "deck": 0},
    },
}
# In the ceasefire Bob has 1 hero to recruit into 2 slots, a corpse to clear and a pass: 4.
CEASEFIRE = {
    "round": 1,
    "wave": "rear",
    "turn": "Bob",
    "first": "Ann",
    "players": {
        "Ann": {"F2": "Lancer", "V2": "Knight", "hand": ["Cleric"], "deck": 0},
        "Bob": {"F2": "Golem", "R1": "corpse", "hand": ["Wizard"], "deck": 0},
    },
}


@pytest.mark.parametrize(("position", "counts"), [(MELEE, [18, 346, 4270]), (CEASEFIRE, [4, 14, 86])])
def test_move_counts(position, counts):
    rules = GAME.rules(make_setup(GAME, ("Ann", "Bob"), cards=load_cards(CARDS), position=position))
    assert [perft(rules, rules.start(), depth) for depth in (1, 2, 3)] == counts
