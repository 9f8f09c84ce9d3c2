"""How many sequences of legal moves of each length start from a position, as in chess's perft."""

from dataclasses import replace

import pytest

from referee.api import prepare
from tests.support.perft import perft

CASES = {
    # 4 Worlds. Ann then has 56 Fighters or ?, alone or with Ambrosia, Deception or any two of those (57 × 6), or with
    # Worlds Away and at most one of those (57 × 3). Or she uses Worlds Away, Zephyr, Oracle or Chaos: 4 × (513 + 4).
    "the deal": (None, [4, 2068]),
    # With no Tyche card, 57 plays. Bob then has 56 after a named Fighter, and 57 after ?,
    # which Ann may also reveal early as any of 56: 56 × 56 + 57 + 56.
    "Fighters alone": (
        {"world": "Gaia", "players": {"Ann": {"bank": [], "tyche": 0}, "Bob": {"bank": [], "tyche": 0}}},
        [57, 3249],
    ),
    # 53 unseen Fighters or ?, and Sphinx with 12 unseen Sky Fighters or ?: 67, each alone or with one Tyche card
    # (67 × 4). Bob may also use Worlds Away or Zephyr, or steal ? or Zeus: 268 + 2 + 2.
    "a Beast and a Theft": (
        {
            "world": "Gaia",
            "players": {
                "Ann": {"bank": ["Zeus"], "played": "Fox", "fighters": 0, "tyche": 0},
                "Bob": {"bank": ["Sphinx"], "fighters": 1, "tyche": 1},
            },
        },
        [272],
    ),
    # Each of two players has 54 Fighters or ?: 2 × 55. The other then has 54 after a named Fighter, and 55 after ?,
    # which may also be revealed early as any of 54: 2 × (54 × 54 + 55 + 54).
    "Sudden Death": (
        {"world": "Gaia", "players": {"Ann": {"bank": [], "played": "Zeus"}, "Bob": {"bank": [], "played": "Ares"}}},
        [110, 6050],
    ),
}


@pytest.mark.parametrize(("position", "counts"), CASES.values(), ids=CASES)
def test_move_counts(position, counts):
    game, setup = prepare("panomachea", ["Ann", "Bob"], None, None, None, position)
    rules = game.rules(setup)
    assert [perft(rules, rules.start(), depth + 1) for depth in range(len(counts))] == counts


def test_move_counts_under_the_first_rules_are_the_first_releases():
    game, setup = prepare("panomachea", ["Ann", "Bob"], None, None, None, CASES["a Beast and a Theft"][0])
    rules = game.rules(replace(setup, revision=1))
    assert [perft(rules, rules.start(), depth) for depth in (1, 2, 3)] == [205, 1169, 45837]
