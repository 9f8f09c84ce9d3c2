"""The composed targets that TSF runs, and those that it refuses."""

import pytest

import referee
from tests.referee.games.tsf.support import at_table, with_cards


def with_unit(abilities):
    numbers = "cost: 1, attack: 1, health: 5, speed: 2"
    return with_cards(f"- {{name: Test, type: unit, subtype: melee, {numbers}, abilities: [{abilities}]}}")


def test_a_chosen_unit_has_to_pass_the_filters():
    script = """
        ! TSF-20 Ann uses e4 on e5
        ~ needs an adjacent damaged enemy unit
        adjust e5 damage +1; adjust e7 damage +1
        ! TSF-20 Ann uses e4 on e7
        Ann uses e4 on e5
        = state.units.e5.damage 3
    """
    cards = with_unit("{action: [{damage: 2, to: a damaged adjacent enemy}]}")
    at_table("e4: Test", "e5: Test, e7: Test", script, cards)


def test_an_area_of_both_sides_within_a_distance():
    script = """
        Ann uses e4
        = state.units.e3.damage 1
        = state.units.e5.damage 1
        = state.units.e4.damage 0
        = state.units.e7.damage 0
    """
    cards = with_unit("{action: [{damage: 1, to: each other unit, within: 2}]}")
    at_table("e4: Test, e3: Test", "e5: Test, e7: Test", script, cards)


def test_a_modifier_follows_its_filter():
    script = "= state.units.e4.attack 1\nadjust e4 damage +1\n= state.units.e4.attack 3"
    at_table("e4: Test", "e7: Test", script, with_unit("{attack: 2, to: each damaged ally}"))


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("{damage: 1, to: up to 2 enemies}", "exactly one unit"),
        ("{damage: 1, to: each enemy in melee}", '"in" means nothing here'),
        ("{damage: 1, if: damaged}", "means nothing here"),
        ("{attack: 1, until: wave_end}", "cannot be used here"),
        ("{damage: that_much}", "whole number"),
        ("{damage: 1, to: an enemy leader}", "cannot be chosen"),
    ],
)
def test_the_rest_is_refused(effect, message):
    with pytest.raises(referee.InputError, match=message):
        with_unit(f"{{action: [{effect}]}}")
