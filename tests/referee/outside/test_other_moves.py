"""Moves that take cards from the deck or the table, or name a number or a player."""

from random import Random

import pytest

import referee
from referee.checking.properties import PROPERTIES
from referee.checking.trial import Trial
from referee.core.record.header import make_setup
from referee.games import load_rules
from tests.support.games import MAGPIE
from tests.support.scripts import run


def test_a_turn():
    script = """
        ! R-2 Ann takes Ring 1
        wagers 3; Ring 4
        ! R-2 Ann turns up Ring 4
        ! R-3 override Ann takes Key 1
        Key 4; Bead 1; takes Key 4
        = state.players.Ann {coins: 6, nest: [Key 4]}
        Cat; robs Ann
        = scores {Ann: 6, Bob: 7}
        = state.deck 23
        adjust deck =0
        ! R-2 Bob turns up Spoon 1
    """
    run(referee.new_game(referee.load_rules(MAGPIE), ["Ann", "Bob"]), script)


def test_a_bot_does_not_see_the_card_that_it_may_turn_up():
    game = load_rules(MAGPIE)
    rules = game.rules(make_setup(game, ["Ann", "Bob"]))
    dealers = [game.dealer(rules, Random(seed)) for seed in range(6)]
    offers = [dealer.choices(rules.start())[1] for dealer in dealers]
    assert offers == [offers[0]] * 6
    assert len({dealer.settled(offers[0][0]).card for dealer in dealers}) > 1


@pytest.mark.parametrize("each", PROPERTIES, ids=lambda each: each.run.__name__)
def test_our_properties_hold(each):
    assert each.run(Trial(load_rules(MAGPIE), [0], 200))
