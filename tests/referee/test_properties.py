"""What holds in every game, shown on seeded random games. `pytest --games 10000` is the long run."""

import pytest

from referee.checking import properties
from referee.checking.trial import Trial
from referee.games import built_in_names, find_game

MOVE_CAP = 400
SHARES = 4
"""Each test is split so that several cores can share a long run."""

every_game = pytest.mark.parametrize(("name", "share"), [(name, n) for name in built_in_names() for n in range(SHARES)])


def trial(name, share, count):
    game = find_game(name)
    options = {option.name: 2 for option in game.options if option.name == "battles" and share == 0}
    return Trial(game, range(share, count, SHARES), MOVE_CAP, options)


def thorough(game_count):
    """How many games get the slower checks."""
    return max(game_count // 25, 2 * SHARES)


@every_game
def test_cards_are_conserved_and_a_spectator_is_never_wrong(name, share, game_count):
    assert properties.cards_are_conserved(trial(name, share, max(game_count, SHARES))) > 0


@every_game
def test_the_listed_moves_are_exactly_the_legal_ones(name, share, game_count):
    assert properties.listed_moves_are_the_legal_ones(trial(name, share, thorough(game_count))) > 100


@every_game
def test_a_record_read_back_gives_the_same_game_and_undo_is_exact(name, share, game_count):
    assert properties.records_read_back(trial(name, share, thorough(game_count))) > 0


@every_game
def test_no_override_adjustment_or_concession_breaks_a_game(name, share, game_count):
    assert properties.nothing_forced_breaks_a_game(trial(name, share, thorough(game_count))) > 20
