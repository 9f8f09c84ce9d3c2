"""What a verdict or a refusal tells the players, and the ways in which they say a move."""

import pytest

import referee
from referee.core.taps import button, place
from referee.games import find_game
from referee.web.picking import Offer
from tests.referee.games.tsf.support import ODD_CARDS, at_table, opened, with_cards
from tests.support.scripts import play

KINGS = """
- {name: King, type: leader, subtype: melee, attack: 1, health: 3, speed: 1,
   abilities: [{on_turn_end: [{damage: 1, to: enemies}]}]}
- {name: Ghost, type: leader, subtype: melee, attack: 1, health: 3, speed: 1, traits: [fleeting]}
"""


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sets Volley", "Ann sets ? for 1"),
        ("sets ? 2", "Ann sets ? for 2"),
        ("uses Siegewright", "Ann uses d2"),
        ("uses token", "Bob spends token"),
    ],
)
def test_other_ways_to_say_a_move(typed, meant):
    assert at_table("d2: Siegewright", "e7: Siegewright", "").play(typed).move == meant


def test_a_name_that_fits_two_units_or_none_is_refused():
    script = """
        ! TSF-20 Ann uses Field Medic on e4
        ~ on e4 and e5. Say which hex
        ! TSF-20 Ann uses Oak Warden
        ~ no Oak Warden on the board
    """
    at_table("e4: Field Medic, e5: Field Medic", "e7: Oak Warden", script)


def test_a_line_with_no_name_is_the_opponents_where_it_answers_a_move():
    table = at_table("e4: Pikeman", "e5: Crossbowman", "e4 x e5\n! TSF-17 strikes\n~ only Melee units strike back")
    assert table.play("responds Countermand").move == "Bob responds with Countermand"
    assert table.play("responds with Countermand").move == "Ann responds with Countermand"


def test_tsf_7_a_hex_off_the_board_is_refused_with_where_the_board_ends():
    opened("""
        ! TSF-7 Ann moves d2 to a6
        ~ Column a has a1, a2, a3, a4 and a5
        ! TSF-7 override Ann plays Pikeman at j1
        ~ columns are a to i
        ! TSF-7 adjust e10 damage +1
    """)


def test_tsf_21_cleanup_stops_once_the_game_is_won():
    cards, last = with_cards(KINGS), "e8: {card: Huntress, damage: 10}, e9: {card: Elder Druid, damage: 13}"
    king = "a1: {card: King, damage: 2, status: [poisoned]}"
    at_table(king, last, "Ann ends\n= winners [Ann]", cards, fallen=1)
    burning = last.replace("damage", "status: [burning], damage")
    at_table("a1: Ghost", burning, "Ann ends\n= winners [Ann]", cards, fallen=1)


@pytest.mark.parametrize("bob", ["e5: Wolf, e6: Viper", "e6: Viper, e5: Wolf"])
def test_tsf_25_units_in_one_column_are_pushed_together(bob):
    cards = with_cards("- {name: Gale, type: effect, subtype: fast, cost: 0, abilities: [{push: 1, to: enemies}]}")
    at_table("a1: Pikeman", bob, "Ann activates Gale\n= state.units.e6.card Wolf\n= state.units.e7.card Viper", cards)


def test_tsf_24_a_modifier_leaves_a_unit_1_hp():
    cards = with_cards(
        "- {name: Rot, type: effect, subtype: permanent, cost: 0, abilities: [{health: -5, to: enemies}]}"
    )
    at_table("a1: Pikeman", "e5: Wolf", "Ann activates Rot\n= state.units.e5.health 1", cards)


def test_r_4_a_refusal_shows_the_text_that_might_allow_the_move():
    cards = with_cards("""
- {name: Mole, type: unit, subtype: ranged, cost: 0, attack: 1, health: 9, speed: 1, text: Breaks rules.}
- {name: Dart, type: effect, subtype: fast, cost: 0, abilities: [{damage: 1}], text: May hit a leader.}
""")
    script = """
        ! TSF-11 Ann plays Mole at a1
        ~ Breaks rules." If that allows the move, use override
        ! TSF-20 Ann activates Dart on e9
        ~ May hit a leader
        e4 x e5
        ! TSF-17 Bob strikes
        ~ Breaks rules
    """
    at_table("e4: Pikeman", "e5: Mole, e9: Huntress", script, cards)


def test_a_refusal_gives_the_real_reason():
    script = """
        ! TSF-20 Ann activates Volley
        ~ it cannot target the enemy's leaders
        Ann plays Pikeman at e3
        ! TSF-19 Bob responds with Countermand
        ~ The last move was none of these
        adjust Sacred Spring to Bob effects; Ann ends
        ! TSF-10 Bob responds with Sacred Spring on e9
        ~ To use it after, say "uses"
        Bob responds with Volley on e3
        ~ Then the end of the turn resolves
    """
    at_table("e4: Marshal", "e9: Huntress", script)


def test_a_verdict_tells_of_what_came_to_nothing_only_if_a_player_chose_it():
    table = at_table("e4: Lancer, e3: Field Medic", "e5: Wolf", "Ann uses e3 on e4\n~ has no damage to heal")
    assert "Lancer reacts." not in table.play("e4 x e5").notes


def test_a_price_that_no_effect_has_is_pointed_out():
    table = at_table("e4: Marshal", "e9: Huntress", "Ann sets ? for 4\n~ No effect in this set costs 4")
    assert "No effect" not in str(table.play("Ann sets ? for 1"))


def test_a_player_may_have_a_name_that_looks_like_a_hex():
    script = "P1 leads Marshal at e3, Seer at d2; p2 leads Marshal at e7, Seer at d7; P1 e3 e4; adjust p2 hand +1"
    play("tsf", script, ("P1", "p2"))


@pytest.mark.parametrize(("entry", "fault"), [("4 Wolf", "Bob's deck breaks TSF-2"), ("3 Wulf", 'mean "Wolf"')])
def test_a_game_that_refuses_a_deck_names_the_file_and_the_line(tmp_path, entry, fault):
    (tmp_path / "pack.txt").write_text(f"3 Viper\n{entry}\n", "utf-8")
    with pytest.raises(referee.InputError, match=f"pack.txt:2: .*{fault}"):
        referee.new_game("tsf", ["Ann", "Bob"], decks={"Bob": tmp_path / "pack.txt"})


def test_tsf_16_a_unit_dies_when_the_bonus_that_kept_it_alive_walks_away():
    cards = with_cards("""
- {name: Idol, type: unit, subtype: melee, cost: 0, attack: 0, health: 1, speed: 2,
   abilities: [{health: 2, to: adjacent_allies}]}
""")
    script = "adjust e5 damage +3; e4 e2\n~ Wolf on e5 dies"
    at_table("e4: Idol, e5: Wolf", "e9: Huntress", script, cards)


def test_a_tap_on_a_bad_target_is_judged_for_the_ability_that_was_picked():
    step = at_table("e4: {card: Mole, attached: [Wand]}", "e5: Wolf", "", with_cards(ODD_CARDS))._now
    offer = Offer(step, find_game("tsf").taps(step.rules))
    result = offer.tap((place("e4"), button("Use ability 3")), place("a1"))
    assert (result.refusal.rule, result.move) == ("TSF-20", "Ann uses e4 ability 3 on a1")
