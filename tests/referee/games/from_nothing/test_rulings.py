import re

import pytest

import referee
from referee.games import find_game
from tests.support import scripts
from tests.support.from_nothing import ROUND, armed, at, play, seat, with_cards

THREE = ("Ann", "Bob", "Cy")


@pytest.mark.parametrize("scenario", scripts.scenarios("from-nothing"))
def test_scenario(scenario):
    play(**scenario)


def test_every_ruling_has_a_test():
    tested = {f"FN-{number}" for name in globals() for number in re.findall(r"^test_fn_(\d+)_", name)}
    assert tested == {ruling.id for ruling in find_game("from-nothing").rulings()}


def test_fn_1_deals_four_and_one_to_two_to_four_players():
    play("= state.players.Cy.hand {normal: 4, worker: 1}\n= state.decks {normal: 43, worker: 26}", THREE)
    for players in (["Ann"], list("ABCDE")):
        with pytest.raises(referee.InputError, match="2 to 4"):
            play("", players)


def test_fn_1_the_city_has_edges_and_corners_are_not_adjacent():
    at(
        """
        Ann works Crew
        ! FN-1 Ann builds Stall at e1
        Ann builds Stall at b2
        = state.players.Ann.income 2
        """,
        seat({"a1": "Road"}),
    )
    play("Ann works Crew\n! FN-1 Ann builds Stall at a3\nAnn builds Stall at e2", options={"city": "5x2"})


def test_fn_2_draws_without_a_move_and_phases_only_go_forward():
    play("""
        = state.players.Ann.hand {normal: 5, worker: 2}
        ! FN-2 Bob enlists ?
        Ann works Crew; Ann builds Stall at a1
        ! FN-2 Ann works Crew
        Ann discards ?
        ~ Bob draws 1 Worker card and 1 Normal card
        Bob works Crew; Bob enlists ?
        ! FN-2 Bob builds Stall at a1
    """)


def test_fn_3_workers_come_from_hand_and_last_one_turn():
    play(f"""
        ! FN-3 Ann works Crew, Crew, Crew
        ! FN-3 Ann works Stall
        Ann works Crew, Gang
        ~ 5 workers this turn: 2 Crew + 3 Gang
        {ROUND}
        = state.workers 0
        ! FN-4 Ann builds Stall at a1
    """)


def test_fn_4_one_building_on_an_empty_square_with_enough_workers():
    at(
        """
        Ann works Gang
        ! FN-4 Ann builds Bank at b1
        ~ Bank needs 4 workers, and Ann has 3
        ! FN-4 Ann builds Stall at a1
        ! FN-4 Ann builds Tank at b1
        Ann builds Stall at b1
        ! FN-4 Ann builds Stall at c1
        """,
        seat({"a1": "Stall"}),
    )
    at("Ann works Gang\n! FN-4 Ann builds Stall at a1\n~ holds no Normal card", seat(normal=0))


def test_fn_4_a_free_building_still_takes_a_worker_card(tmp_path):
    cards = with_cards(tmp_path, "{name: Tent, type: building, cost: 0, gold: 1}")
    at("! FN-4 Ann builds Tent at a1\nAnn works Crew; Ann builds Tent at a1", cards=cards)


def test_fn_5_one_unit_a_turn_and_a_swapped_one_returns_to_hand():
    at(
        """
        ! FN-5 Ann enlists Stall
        ! FN-5 Ann swaps 2 for ?
        Ann swaps 1 for ?
        = state.players.Ann.hand.normal 6
        = state.players.Ann.army ["?"]
        ! FN-5 Ann enlists ?
        """,
        seat(army=["Tank"]),
    )


def test_fn_5_a_fourth_unit_needs_one_that_allows_it():
    at("! FN-5 Ann enlists Tank\nAnn enlists General", seat(army=["Guard"] * 3))
    at(
        "! FN-5 Ann enlists ?\nAnn swaps 2 for Tank",
        seat(army=["General", *["Guard"] * 3]),
    )


def test_fn_5_the_unit_that_allows_a_fourth_may_be_swapped_out():
    script = """
        Ann swaps General for ?; Ann discards ?
        = state.players.Ann.army ['?', Guard, Guard, Guard]
        Bob attacks Ann with Scout; Ann defends with Tank, Guard, Guard, Guard; Ann kills Scout
        ! FN-8 Ann attacks Bob with Tank, Guard, Guard, Guard
        Ann attacks Bob with Tank, Guard, Guard
    """
    at(script, armed("General", *["Guard"] * 3), armed("Scout", "Scout"))
    for army in ({"army": 4}, {}):
        script = "Ann attacks Bob with Tank; Bob defends with Guard, Guard, Guard, Guard\n= state.battle.won false"
        play(script, position={"turn": "Ann", "players": {"Ann": armed("Tank"), "Bob": army}})


def test_fn_5_swapping_a_face_up_unit_does_not_excuse_a_fourth():
    script = """
        Ann enlists ?; Ann discards ?; Bob discards ?; Ann swaps Scout for Tank; Ann discards ?
        Bob attacks Ann with Scout
        ! FN-5 Ann defends with Tank, Guard, Guard, Guard
    """
    at(script, seat(army=["Scout", "Guard", "Guard"]), armed("Scout"))


@pytest.mark.parametrize(("when", "left"), [("always", "Stall"), ("when_built", None)])
def test_fn_10_a_station_that_acts_only_when_built_lets_a_later_fire_burn(when, left):
    position = {"turn": "Ann", "players": {"Ann": seat({"a1": "Stall"}, fires=["a1"]), "Bob": seat()}}
    script = f"""
        Ann works Crew; Ann builds Fire Station at d4; {ROUND}
        = state.players.Ann.city.a1 Stall
        adjust Ann a1 fire =1; {ROUND}
    """
    table = play(script, position=position, options={"fire_station": when})
    assert table.state["players"]["Ann"]["city"].get("a1") == left


def test_fn_5_the_others_stay_when_the_general_dies():
    script = "Ann attacks Bob with Tank, Tank; Ann kills General\n= state.players.Bob.army [Scout, Scout, Scout]"
    at(script, armed("Tank", "Tank"), seat(army=["General", *["Scout"] * 3]))


def test_fn_6_only_an_empty_hand_ends_without_a_discard():
    at(
        """
        ! FN-6 Ann ends
        ! FN-6 Ann discards ?
        ~ discards worker
        Ann works Crew
        ! FN-6 Ann discards worker
        Ann ends
        = to_act [Bob]
        """,
        seat(normal=0, worker=1),
    )


def test_fn_7_an_attack_needs_an_hq_a_unit_and_an_army_to_attack():
    attack = "! FN-7 Ann attacks Bob with ?\n~ "
    at(attack + "no Military HQ", seat(army="?"), seat(army="?"))
    at(attack + "no unit", armed(), seat(army="?"))
    at(attack + "peaceful\n! FN-7 Ann attacks Ann with ?", armed("?"), seat())


def test_fn_8_total_attack_meets_the_whole_army():
    at(
        """
        ! FN-8 Ann attacks Bob with ?, ?, ?
        Ann attacks Bob with ?, ?
        ! FN-8 Ann kills Guard
        ! FN-8 Ann discards ?
        ! FN-8 Ann reveals Tank
        Ann reveals Tank, Guard
        = to_act [Bob]
        ! FN-8 Bob defends with Guard
        Bob defends with Guard, Scout
        ~ equal wins. attack 3 Tank + 1 Guard = 4 health 3 Guard + 1 Scout = 4
        = state.battle.won true
        """,
        armed("?", "?"),
        seat(army="??"),
    )


def test_fn_8_either_side_may_show_first_and_known_cards_may_be_said_again():
    at("Ann attacks Bob with ?; Bob defends with Scout; Ann reveals Tank; Ann kills Scout", armed("?"), seat(army="?"))
    script = "Ann attacks Bob with Tank; Bob defends with Scout\n! FN-8 Bob defends with Scout\nAnn kills Scout"
    at(script, armed("Tank"), seat(army=["Scout"]))


def test_fn_8_four_attack_only_with_a_unit_that_allows_it():
    bob = seat(army=["Scout"])
    at("! FN-8 Ann attacks Bob with Guard, Guard, Guard, Guard", armed(*["Guard"] * 4), bob)
    at("Ann attacks Bob with Guard, Guard, Guard, General\n= state.battle.won true", armed(*"????"), bob)


def test_fn_8_immunity_to_stealth(tmp_path):
    cards = with_cards(tmp_path, "{name: Tower, type: building, cost: 1, abilities: [stealth_immunity]}")
    script = "! FN-8 Ann attacks Bob with ?\n! FN-8 Ann attacks Bob with Tank, ?\nAnn attacks Bob with Tank"
    at(script, armed("?", "?"), seat({"a1": "Tower"}, "?"), cards=cards)


@pytest.mark.parametrize(
    ("reward", "result"),
    [
        ("destroys b2", "Bob.city {}"),
        ("kills Scout", "Bob.army []"),
        ("captures Scout", "Ann.army [Torch, Scout]"),
        ("burns b2", "Bob.fires [b2]"),
    ],
)
def test_fn_9_the_winner_picks_one_reward(reward, result):
    script = f"""
        Ann attacks Bob with Torch
        ! FN-9 Bob kills Torch
        ! FN-9 Ann destroys a1
        ! FN-9 Ann kills Tank
        ! FN-9 Ann claims Torch
        ! FN-9 Ann discards ?
        Ann {reward}
        = state.players.{result}
        = to_act [Bob]
        ! FN-9 Ann {reward}
    """
    at(script, armed("Torch"), seat({"b2": "Bank"}, ["Scout"]))


def test_fn_9_a_captive_needs_room_and_a_special_reward_needs_its_unit():
    script = "Ann attacks Bob with Tank\n! FN-9 Ann captures Scout\n! FN-9 Ann burns b2\nAnn captures General"
    at(script, armed("Tank", "Torch", "Guard"), seat({"b2": "Bank"}, ["Scout", "General"]))


def test_fn_9_the_defender_kills_a_failed_attacker():
    script = """
        Ann attacks Bob with Scout
        = to_act [Bob]
        ! FN-9 Ann kills Guard
        ! FN-9 Bob kills Tank
        ! FN-9 Bob captures Scout
        Bob kills Scout
        = state.players.Ann.army [Tank]
        = state.turn Bob
    """
    at(script, armed("Scout", "Tank"), seat(army=["Guard"]))


def test_fn_10_fire_burns_once_a_round_and_spreads_to_the_sides():
    at(
        f"""
        Ann discards ?
        = state.players.Ann.fires [a1]
        Bob discards ?
        = state.players.Ann.fires [a2]
        = scores.Ann 7
        {ROUND}; {ROUND}
        = state.players.Ann.city {{d4: Stall}}
        = state.players.Ann.fires []
        """,
        seat({"a1": "Bank", "a2": "Market", "b2": "Military HQ", "d4": "Stall"}, fires=["a1"]),
    )


def test_fn_10_a_fire_station_puts_fires_out_first():
    script = f"Ann works Crew; Ann builds Fire Station at d4; {ROUND}\n= scores.Ann 10\n= state.players.Ann.fires []"
    at(script, seat({"a1": "Bank"}, fires=["a1"]))


def test_fn_11_gold_is_paid_once_a_round_with_its_sum():
    script = "Ann discards ?\n= scores.Ann 3\nBob discards ?\n~ 3 + 7 = 10 gold\n~ b1 Market 5 + 1 Road + 1 Road = 7"
    table = at(f"{script}\n{ROUND}", seat({"a1": "Road", "b1": "Market", "c1": "Road"}, gold=3))
    assert table.scores["Ann"] == (17, 17, "7 × 2 paid + 3 other")


def test_fn_12_the_richest_over_the_target_wins_when_the_round_ends():
    script = "Ann discards ?\n= over false\nBob discards ?\n= winners [Bob]\n= to_act []\n! R-5 Ann discards ?"
    at(script, seat(gold=101), seat({"a1": "Bank"}, gold=95))
    at(f"{ROUND}\n~ level on 100\n= over false", seat(gold=100), seat(gold=100))


def test_fn_13_an_empty_deck_is_made_anew_or_gives_nothing():
    at(
        """
        Ann discards Bank
        ~ Bob draws 0 Worker cards and 1 Normal card
        = state.discards.normal []
        Bob discards worker
        ~ Ann draws 1 Worker card and 0 Normal cards
        """,
        decks={"normal": 0, "worker": 0},
        discards={"normal": 0, "worker": 0},
    )


def test_fn_13_discards_that_a_position_left_out_are_assumed_to_be_there():
    at("Ann discards ?\n~ Assumed: the Worker deck\n~ Bob draws 1 Worker card", decks={"worker": 0})


def test_fn_14_a_shown_unit_stays_face_up_and_a_swapped_one_keeps_its_number():
    script = """
        Ann attacks Bob with Tank; Ann destroys a1
        Bob swaps 1 for ?
        = state.players.Ann.army [Tank]
        = state.players.Bob.army ["?", Scout]
    """
    at(script, armed("?"), seat({"a1": "Stall"}, ["Scout", "Scout"]))


@pytest.mark.parametrize(("old", "army"), [("2", '["?", "?"]'), ("Scout", '["?", Torch]')])
def test_fn_14_a_swap_never_leans_on_a_guessed_number(old, army):
    script = f"""
        Ann attacks Bob with Tank; Bob defends with Scout, Torch; Ann destroys a1
        Bob swaps {old} for ?
        = state.players.Bob.army {army}
    """
    at(script, armed("Tank"), seat({"a1": "Stall"}, "??"))


def test_fn_15_spent_cards_go_to_their_own_discards():
    script = (
        "Ann works Crew; Ann attacks Bob with Tank; Ann destroys a1\n= state.discards {normal: [Bank], worker: [Crew]}"
    )
    at(script, armed("Tank"), seat({"a1": "Bank"}, ["Scout"]))


def test_fn_16_more_buildings_share_the_workers(tmp_path):
    cards = with_cards(tmp_path, "{name: Yard, type: building, cost: 1, count: 2, abilities: [{extra_build: 1}]}")
    script = """
        Ann works Crew, Crew; Ann builds Yard at a1; Ann builds Yard at a2
        ! FN-4 Ann builds Market at a3
        ~ has 2 left
        Ann builds Stall at a3
        ! FN-4 Ann builds Stall at a4
    """
    at(script, cards=cards)


def test_fn_17_nothing_goes_below_nothing(tmp_path):
    cards = with_cards(
        tmp_path,
        "{name: Dump, type: building, cost: 1, abilities: [{adjacent_gold: -3}]}",
        "{name: Thief, type: unit, attack: 1, health: 1, abilities: [{reward: [{plunder: 9}]}]}",
    )
    script = "Ann attacks Bob with Thief; Ann claims Thief; Bob discards ?\n= scores {Ann: 4, Bob: 0}"
    at(script, armed("Thief"), seat({"a1": "Dump", "a2": "Stall"}, ["Scout"], gold=4), cards=cards)
