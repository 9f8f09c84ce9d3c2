import re
from pathlib import Path

import pytest

import referee
from referee.games import find_game
from tests.referee.games.tsf.support import at_table, opened, starter, with_cards
from tests.support.scripts import play, scenarios

DECKS = {"Ann": "bastion", "Bob": "wildwood"}
LEADS = "Ann leads Marshal at e3, Siegewright at d2; Bob leads Huntress at e7, Elder Druid at d7\n"


@pytest.mark.parametrize("scenario", scenarios("tsf"))
def test_scenario(scenario):
    play("tsf", scenario["script"])


def test_every_ruling_has_a_test():
    tests = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    tested = {f"TSF-{number}" for number in re.findall(r"def test_tsf_(\d+)_", tests)}
    assert {ruling.id for ruling in find_game("tsf").rulings()} <= tested


def test_tsf_2_a_fourth_copy_is_refused_without_a_deck_list():
    opened("""
        adjust Ann resources =9; Ann plays Pikeman at e2; Ann plays Pikeman at e1; Ann plays Pikeman at f1
        ! TSF-2 Ann plays Pikeman at f2
        Ann ends; Bob plays Pikeman at e8
    """)


def test_tsf_3_a_unique_card_is_shown_once():
    opened("""
        adjust Ann resources =10; Ann plays King's Champion at e2
        ! TSF-3 Ann plays King's Champion at e1
    """)


def test_tsf_4_only_an_ability_reaches_the_side_deck():
    opened("! TSF-4 Ann plays Spirit from side at e2")


def test_tsf_5_side_deck_cards_come_from_the_side_deck_alone():
    opened("! TSF-5 Ann plays Spirit at e2\n! TSF-5 Ann plays Pikeman from side at e2")


def test_tsf_6_leaders_are_two_different_leader_cards():
    script = """
        ! TSF-6 Ann leads Marshal at e3, Marshal at d2
        ! TSF-6 Ann leads Marshal at e3, Pikeman at d2
        ! TSF-6 Ann leads Marshal at e3
        Ann leads Marshal at e3, Seer at d2; Bob leads Marshal at e7, Seer at d7
        ! TSF-6 Ann plays Gunner at e2
    """
    play("tsf", script)


def test_tsf_8_either_red_field_may_be_taken_first():
    script = """
        ! TSF-8 Bob leads Marshal at e3, Seer at d2
        ! TSF-8 Ann leads Marshal at e2, Seer at d2
        ! TSF-8 Ann leads Marshal at e3, Seer at e3
        ! TSF-8 Ann leads Marshal at e3, Seer at e7
        Ann leads Marshal at e7, Seer at d7
        ! TSF-8 Ann moves e7 to e6
        ! TSF-8 Bob leads Marshal at e9, Seer at d8
        Bob leads Marshal at e3, Seer at d2
        = state.control {e2: Bob, e8: Ann}
        = state.players.Ann.hand 7
        = state.players.Bob.deck 34
        ! TSF-8 Ann spends token
        Bob spends token; Ann ends
        = state.players.Bob.resources 3
    """
    play("tsf", script)


def test_tsf_8_each_player_redraws_once_before_the_first_move():
    opened("""
        ! TSF-8 Ann redraws 3
        Ann redraws 2
        ! TSF-8 Ann redraws 1
        Ann moves e3 to e4
        ! TSF-8 Bob redraws 1
    """)


def test_tsf_8_cards_are_checked_against_a_deck_list():
    script = f"""
        ! R-2 Ann leads Marshal at e3, Huntress at d2
        {LEADS}
        ! R-2 Ann plays Wolf at e2
        adjust Ann resources =9; Ann plays Quartermaster at e2
        ! R-2 Ann plays Quartermaster at e1
        Ann sets ? for 2
        ! R-2 Ann activates Lightning on e2
        ~ set on line 5
    """
    play("tsf", script, cards=starter(), decks=DECKS)


def test_tsf_9_phases_are_inferred():
    opened("""
        Ann sets ? for 0
        = state.phase main1
        ! TSF-9 Bob moves e7 to e6
        ! TSF-9 Bob ends
        Ann moves e3 to e4
        = state.phase action
        Ann sets ? for 1
        = state.phase main2
        ! TSF-9 Ann moves d2 to d3
    """)


def test_tsf_9_an_empty_deck_gives_nothing():
    opened("adjust Bob deck =0; Ann ends\n= state.players.Bob.hand 6\n= over false")


@pytest.mark.parametrize("centre", [2, 3])
def test_tsf_10_fields_pay_and_cleanup_empties_the_pool(centre):
    script = f"""
        Ann moves e3 to e5; Ann captures e5; Ann ends
        = state.players.Ann.resources 0
        Bob ends
        ~ Ann has {centre + 1} resources (1 from e2 + {centre} from e5)
        ! TSF-10 Ann plays King's Champion at e4
    """
    opened(script, options={"centre": centre})


def test_tsf_11_a_unit_goes_on_an_empty_hex_by_an_own_field():
    opened("""
        ! TSF-11 Ann plays Pikeman at e8
        ~ can go at e2, d1, e1, f1 or f2
        ! TSF-11 Ann plays Pikeman at d2
        ! TSF-11 Bob plays Pikeman at e8
        ! TSF-18 Ann plays Bolt
        adjust Ann hand =0
        ! R-2 Ann plays Pikeman at e2
    """)


def test_tsf_12_a_move_and_an_action_come_in_either_order():
    script = """
        Ann attacks e6 with e5
        ! TSF-12 Ann attacks e6 with e5
        Ann moves e5 to e4
        ! TSF-12 Ann moves e4 to e3
        Ann moves b2 to b3; Ann moves b3 to b5
        ! TSF-12 Ann captures b5
        ! TSF-12 Ann moves e6 to e7
    """
    at_table("e5: Pikeman, b2: Pikeman", "e6: Oak Warden", script)


def test_tsf_12_any_two_allows_two_attacks():
    script = """
        adjust Ogre to Bob e4; Ann attacks e4 with e3; Ann attacks e4 with e3
        = state.players.Bob.graveyard [Ogre]
        ! TSF-12 Ann moves e3 to e4
    """
    opened(script, options={"actions": "any_two"})


def test_tsf_13_a_path_goes_through_empty_hexes():
    script = """
        ! TSF-13 Ann moves e4 to e6
        ~ is 3 hexes long, and Pikeman has Speed 2
        ! TSF-13 Ann moves e4 to e5
        ! TSF-13 Ann moves a1 to a3
        ~ Units block every path
        Ann moves e4 to d5
    """
    at_table("e4: Pikeman, a1: Lancer", "e5: Wolf, a2: Wolf, b1: Viper, b2: Viper", script)


def test_tsf_14_control_lasts_until_the_field_is_captured_again():
    opened("""
        ! TSF-14 Ann captures e3
        ! TSF-14 Ann captures e5
        Ann moves e3 to e5; Ann captures e5; Ann ends; Bob ends
        ! TSF-14 Ann captures e5
        Ann moves e5 to e3; Ann ends; Bob moves e7 to e5
        = state.control.e5 Ann
        Bob captures e5
        = state.control.e5 Bob
    """)


@pytest.mark.parametrize(("card", "reach"), [("Pikeman", [1]), ("Crossbowman", [2]), ("Catapult", [2, 3])])
def test_tsf_15_each_subtype_has_its_range_and_nothing_blocks_a_shot(card, reach):
    table = at_table(f"e3: {card}, d3: Sapper", "e4: Wolf, e5: Wolf, e6: Wolf, e7: Viper", "")
    attacks = [move for move in table.legal_moves() if re.match("Ann attacks .. with e3", move)]
    assert sorted(attacks) == [f"Ann attacks e{3 + distance} with e3" for distance in reach]
    with pytest.raises(referee.Illegal, match=r"TSF-15.*own"):
        table.play("Ann attacks d3 with e3")


def test_tsf_16_death_discards_what_is_attached():
    script = "Ann attacks e5 with e4\n= state.players.Bob.graveyard [Barkskin, Wolf]"
    at_table("e4: Pikeman", "e5: {card: Wolf, damage: 2, attached: Barkskin}", script)


def test_tsf_16_losing_a_bonus_to_hp_can_kill():
    cards = with_cards("""
        - {name: Priest, type: unit, subtype: melee, cost: 1, attack: 1, health: 1, speed: 1,
           abilities: [{health: 2, to: allies}]}
    """)
    script = "Ann attacks e5 with e4\n= state.players.Bob.graveyard [Priest, Wolf]"
    at_table("e4: Pikeman", "e5: Priest, e9: {card: Wolf, damage: 3}", script, cards)


def test_tsf_17_a_melee_survivor_strikes_once_a_turn():
    script = """
        ! TSF-17 Bob strikes
        Ann attacks e5 with e4
        ! TSF-17 Ann strikes
        Bob strikes
        = state.units.e4.damage 3
        ! TSF-17 Ann strikes
        Ann attacks e5 with e6
        ! TSF-17 Bob strikes
        ~ once this turn
    """
    at_table("e4: Marshal, e6: Pikeman", "e5: Oak Warden", script)


def test_tsf_17_another_move_declines_it_but_a_response_or_the_token_does_not():
    hit = "Ann moves e3 to e6; Ann ends; Bob sets ? for 1"
    opened(f"{hit}; Bob ends; Ann attacks e7 with e6; Ann moves d2 to d3\n! TSF-17 Bob strikes")
    opened(f"{hit}; Bob ends; Ann attacks e7 with e6; Bob spends token; Bob responds with Bolt on d7; Bob strikes")


def test_tsf_18_a_card_must_cost_what_was_paid():
    opened("""
        ! TSF-18 Ann activates Bolt on e3
        ! TSF-18 Ann sets Bolt for 0
        ! TSF-18 Ann sets Pikeman for 1
        ! TSF-10 Ann sets ? for 2
        Ann sets ? for 0
        ! TSF-18 Ann activates Bolt on e3
        ~ paid 0 on line 3
    """)


def test_tsf_18_only_a_fast_effect_works_in_the_other_turn():
    opened("""
        Ann sets ? for 1; Ann ends; Bob plays Pikeman at e8
        ! TSF-18 Ann sets ? for 0
        ! TSF-18 Ann activates Quake on e8
        Ann activates Bolt on e8
        = state.players.Ann.graveyard [Bolt]
        = state.players.Ann.set []
    """)


def test_tsf_19_a_chain_resolves_last_in_first_out():
    script = """
        Ann attacks e5 with e4
        = state.players.Bob.graveyard [Wolf]
        Bob responds with Lightning on e4
        = state.units.e5.damage 0
        = state.players.Ann.graveyard [Pikeman]
        Ann responds with Raise Shields on e4
        = state.units.e4.damage 0
        = state.units.e4.actions 1
        = state.players.Bob.graveyard [Lightning, Wolf]
    """
    at_table("e4: Pikeman", "e5: Wolf", script)


@pytest.mark.parametrize(
    ("move", "response", "reason"),
    [
        ("attacks e6 with e5", "Gust", "its target is out of range"),
        ("attacks e6 with e5", "Entangle", "the unit is Stunned"),
        ("captures e5", "Gust", "the unit is no longer on e5"),
        ("moves e5 to d6", "Gust", "d6 is out of reach"),
        ("moves e5 to d6", "Lightning", "the unit is gone"),
        ("activates Tempered Blade on e5", "Lightning", "its target is gone"),
    ],
)
def test_tsf_19_a_spoiled_move_is_spent(move, response, reason):
    script = f"""
        Ann {move}; Bob responds with {response} on e5
        ~ is spent and does nothing: {reason}
        = state.units.e6.damage 0
        = state.control {{e2: Ann, e8: Bob}}
    """
    at_table("e5: Pikeman", "e6: Wolf", script)


def test_tsf_20_a_leader_cannot_be_an_enemy_target():
    script = """
        ! TSF-20 Ann activates Volley on e6
        ! TSF-20 Ann activates Volley on e4
        ! TSF-20 Ann activates Volley
        ! TSF-20 Ann activates Supply Wagon on e4
        ! TSF-20 Ann uses e4
        Ann activates Raise Shields on e4
    """
    at_table("e4: Marshal", "e6: Huntress", script)


def test_tsf_20_a_unit_with_two_abilities_numbers_them():
    cards = with_cards("""
        - {name: Wand, type: effect, subtype: permanent, cost: 1, attach: ally,
           abilities: [{action: [{damage: 1, within: 1}], cost: 4}]}
    """)
    script = """
        ! TSF-20 Ann uses e4 ability 3
        ! TSF-20 Ann uses e4 ability 2 on e6
        Ann uses e4 ability 2 on e5; Ann uses e4 ability 1 on e4
        = state.units.e5.damage 1
        Ann ends; Bob ends
        ! TSF-10 Ann uses e4 ability 2 on e5
    """
    at_table("e4: {card: Field Medic, attached: Wand}", "e5: Wolf, e6: Wolf", script, cards)


def test_tsf_21_all_four_leaders_at_once_is_a_draw():
    cards = with_cards("""
        - {name: Doom, type: effect, subtype: slow, cost: 0,
           abilities: [{damage: 20, to: enemies}, {damage: 20, to: allies}]}
    """)
    play("tsf", LEADS + "Ann sets ? for 0; Ann activates Doom\n= over true\n= winners []", cards=cards)


def test_tsf_22_statuses_are_handled_in_cleanup():
    script = """
        ! TSF-22 Ann moves a1 to a2
        ! TSF-22 Ann attacks e6 with e5
        Ann ends
        = state.units.e6.damage 2
        = state.units.e6.status [poisoned, rooted]
        = state.units.e5.status []
        Bob ends
        = state.units.e6.damage 3
        = state.units.e6.status [poisoned]
    """
    ann = "a1: {card: Pikeman, status: rooted}, e5: {card: Pikeman, status: stunned}"
    at_table(ann, "e6: {card: Bramble Guard, status: [burning, poisoned, rooted]}", script)


def test_tsf_23_a_fetched_card_waits_and_copies_run_out():
    script = """
        Ann activates Foundry; adjust Foundry to Ann hand; Ann activates Foundry
        ~ No Bombard is left
        Ann ends; Bob ends; adjust Ann resources =3
        ! TSF-23 Ann sets ? from side for 3
        Ann plays Bombard at e2
        = state.players.Ann.fetched [Turret]
        = state.players.Ann.hand 7
    """
    assert at_table("", "", script).history[-1].move == "Ann plays Bombard from side at e2"


def test_tsf_24_a_free_ability_works_once_in_each_turn_and_can_respond():
    script = """
        Ann uses e3 on e3
        ! TSF-24 Ann uses e3 on e4
        Ann ends; Bob attacks e4 with e5
        = state.players.Ann.graveyard [Pikeman]
        Ann responds with e3 on e4
        = state.units.e4.damage 2
    """
    at_table("e3: Field Medic, e4: {card: Pikeman, damage: 2}", "e5: Wolf", script)


def test_tsf_25_a_push_stops_at_a_unit_or_the_edge():
    script = """
        Ann activates Gust on e5; Ann activates Gust on a5
        = state.units.e6.card Viper
        = state.units.a5.card Wolf
    """
    at_table("", "e5: Viper, e7: Wolf, a5: Wolf", script)


def test_tsf_26_a_response_names_units_where_they_stood():
    script = """
        ! TSF-19 Bob responds with Lightning on e4
        Ann moves e4 to e5
        ! TSF-19 Bob responds with Lightning on e5
        ~ Pikeman is still on e4
        Ann plays Sapper at e2
        ! TSF-19 Bob responds with Lightning on e2
        adjust Ann hand +1
        ! TSF-19 Bob responds with Lightning on e5
    """
    at_table("e4: Pikeman", "", script)


def test_tsf_26_the_end_of_a_turn_can_be_answered_and_the_token_is_kept():
    opened("""
        Ann sets ? for 1; Ann ends; Bob spends token; Ann responds with Bolt on e3
        = state.active Bob
        = state.players.Bob.resources 3
        = state.players.Bob.hand 7
        = state.units.e3.damage 3
    """)


def test_r_3_overrides_and_adjustments():
    opened("""
        override Ann moves e3 to i5; adjust Ann i5 damage +2; adjust i5 attack =7; adjust i5 stunned =1
        = state.units.i5.attack 7
        ! R-3 override Ann moves i5 to d2
        ! R-3 adjust Bob i5 damage -1
        ! R-3 adjust Ann resources -2
        adjust Marshal from i5 to e4; adjust Bob h2 control =1; adjust Bolt to Bob e4
        = state.units.e4.status [stunned]
        = state.units.e4.attached [Bolt]
        = state.control.h2 Bob
        ! R-3 adjust Seer to graveyard
        adjust Seer to Bob graveyard; adjust e7 damage =6
        = winners [Ann]
        adjust Marshal from graveyard to Bob e7
        = over false
    """)


def test_r_4_text_is_shown_when_it_matters():
    cards = with_cards("""
        - {name: Mole, type: unit, subtype: melee, cost: 1, attack: 1, health: 1, speed: 1, text: Digs anywhere.}
        - {name: Curse, type: effect, subtype: permanent, cost: 1, text: It is cursed.}
    """)
    script = """
        Ann plays Mole at e2
        ~ Mole says: "Digs anywhere."
        Ann activates Curse on e5
        = state.units.e5.attached [Curse]
        Ann ends
        ~ Curse says
        Bob ends; Ann uses e2
        ~ Mole says
        ! TSF-13 Ann moves e2 to a1
        ~ If that allows the move, use override
    """
    at_table("", "e5: Wolf", script, cards)


def test_r_5_a_response_can_undo_the_win():
    script = """
        adjust Bob fallen =1; Ann attacks e5 with e4
        = winners [Ann]
        ! R-5 Ann ends
        Bob responds with Entangle on e4
        = over false
        Bob concedes
        = winners [Ann]
        ! R-5 Bob responds with Lightning on e4
    """
    at_table("e4: Pikeman", "e5: {card: Huntress, damage: 10}", script)
