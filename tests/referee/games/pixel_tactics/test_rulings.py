import re

import pytest

import referee
from referee.games import find_game
from tests.support.scripts import play, scenarios

GAME = "pixel-tactics"
OPENING = "Ann leads Chief; Bob leads Chief"
QUIET_ROUND = "Ann passes; Bob passes; Ann passes; Bob passes; Ann passes; Bob passes"


def at(script, ann=None, bob=None, wave="vanguard", options=None, cards=None, leader="Chief"):
    """Run a script from Ann's turn in round 2."""
    sides = {"Ann": ann, "Bob": bob}
    players = {name: {"F2": leader, "hand": 3, "deck": 5, "trophies": 0, **(own or {})} for name, own in sides.items()}
    position = {"round": 2, "wave": wave, "first": "Ann", "turn": "Ann", "actions": 2, "players": players}
    return play(GAME, script, cards=cards, position=position, options=options)


def with_starters(script, ann=None, bob=None, wave="vanguard"):
    return at(script, ann, bob, wave, cards=GAME, leader="Lancer")


@pytest.mark.parametrize("scenario", scenarios(GAME))
def test_scenario(scenario):
    play(GAME, **scenario)


def test_every_ruling_has_a_test():
    tested = {f"PT-{found[1]}" for name in globals() if (found := re.match(r"test_pt_(\d+)_", name))}
    assert tested == {ruling.id for ruling in find_game(GAME).rulings()}


def test_pt_1_leaders_come_first_and_in_any_order():
    script = """
        = to_act [Ann, Bob]
        ! PT-1 Ann draws
        Bob leads Chief
        ! PT-1 Bob leads Captain
        = to_act [Ann]
        Ann leads Chief
        = to_act [Ann]
        = state.players.Ann.hand 4
        = state.players.Ann.deck 20
    """
    play(GAME, script)


def test_pt_2_two_actions_each_in_three_waves_and_then_the_first_player_swaps():
    script = f"""
        {OPENING}; Ann draws; Ann draws
        ! PT-2 Ann draws
        Bob draws; Bob passes
        = state.wave flank
        Ann passes; Bob passes
        = state.wave rear
        Ann passes; Bob passes
        = state.round 2
        = state.first Bob
        = to_act [Bob]
    """
    play(GAME, script)


def test_pt_3_round_one_has_no_attack_power_or_order():
    script = f"""
        {OPENING}
        ! PT-3 Ann orders Soldier on Bob F2
        Ann passes; Bob passes
        ! PT-3 Ann attacks F2 with F2
        Ann passes; Bob passes; Ann recruits Trapper at R1
        ! PT-3 Ann uses R1
        Ann passes; Bob passes; Bob orders Soldier on Ann F2
    """
    play(GAME, script)


def test_pt_4_recruit_needs_an_empty_slot_in_the_row_and_a_card():
    script = """
        ! PT-4 Ann recruits Giant at R1
        ~ Recruit at V3
        ! PT-4 Ann recruits Giant at V1
        ! PT-4 Ann recruits Giant at V2
        ~ A corpse fills V2
        Ann recruits Giant at V3
        = state.players.Ann.hand 0
        Ann clears V2
        ! PT-4 Bob recruits Giant at V1
    """
    at(script, {"V1": "Soldier", "V2": "corpse", "hand": 1}, {"hand": 0})


def test_pt_5_an_empty_deck_gives_no_card_and_loses_nothing():
    at("Ann draws\n= state.players.Ann.hand 4\n! PT-5 Ann draws\nAnn passes; Bob passes\n= over false", {"deck": 1})


def test_pt_6_a_living_unit_of_the_wave_attacks_once():
    script = """
        ! PT-6 Ann attacks F2 with F2
        ! PT-6 Ann attacks F2 with V2
        ! PT-6 Ann attacks F2 with V3
        Ann attacks F2 with V1
        = state.players.Bob.slots.F2.damage 3
        ! PT-6 Ann attacks F2 with V1
    """
    at(script, {"V1": "Soldier", "V2": "corpse"})


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("recruits Giant at V2", "attacks F2 with V2"),
        ("recruits Giant at V2", "moves V2 to R1"),
        ("attacks F2 with V1", "moves V1 to R1"),
        ("moves V1 to V2", "attacks F2 with V2"),
        ("moves V1 to V2", "moves V2 to V3"),
    ],
)
def test_pt_7_one_deed_a_wave(first, second):
    at(f"Ann {first}\n! PT-7 Ann {second}", {"V1": "Soldier"})


def test_pt_7_the_next_wave_allows_another():
    at("Ann moves V1 to F1; Ann passes; Bob passes; Ann attacks F2 with F1", {"V1": "Soldier"})


def test_pt_8_melee_is_from_the_front_to_the_front():
    script = """
        ! PT-8 Ann attacks V1 with F1
        ! PT-8 Ann attacks F1 with F3
        ~ F3 can attack V1, F2 or R3
        ! PT-8 Ann attacks V3 with F3
        Ann attacks R3 with F3
    """
    ann = {"V1": "Soldier", "F1": "Giant", "V3": "corpse", "F3": "Giant"}
    at(script, ann, {"V1": "Soldier", "F1": "Medic", "V3": "corpse", "R3": "Medic"}, "flank")


def test_pt_9_ranged_reaches_all_but_those_behind_intercept():
    bob = {"V1": "Trapper", "R1": "Medic", "V2": "Giant", "R2": "Medic", "V3": {"card": "Trapper", "corpse": True}}
    table = at("! PT-9 Ann attacks R1 with R2", {"R2": "Archer"}, {**bob, "R3": "Medic"}, "rear")
    attacks = [move for move in table.legal_moves() if " attacks " in move]
    assert attacks == [f"Ann attacks {slot} with R2" for slot in ("V1", "V2", "F2", "R2", "R3")]


def test_pt_10_an_attack_power_takes_the_place_of_an_attack():
    script = """
        ! PT-10 Ann uses R2
        ! PT-10 Ann uses R1 on Bob F2
        Ann uses R1
        = state.players.Bob.hand 2
        ! PT-6 Ann attacks F2 with R1
    """
    at(script, {"R1": "Trapper", "R2": "Soldier"}, wave="rear")
    at("! PT-10 Ann uses V1", {"V1": "Trapper"})


def test_pt_10_an_attack_power_sets_off_no_answer_to_attacks():
    with_starters("Ann uses V1\n= state.players.Ann.slots.V1.damage 0", {"V1": "Wizard"}, {"V1": "Archer"})


def test_pt_11_an_order_costs_an_action_and_the_card():
    script = """
        ! PT-11 Ann orders Giant
        ! PT-11 Ann orders Soldier
        ! PT-11 Ann orders Soldier on Bob V1
        Ann orders Soldier on Bob F2
        = state.actions 1
        = state.players.Ann.discard [Soldier]
        = state.players.Bob.slots.F2.damage 3
        ! PT-11 Ann orders Soldier on Bob F2
    """
    at(script, {"hand": 1}, wave="rear")


def test_pt_12_any_hero_moves_to_any_empty_slot_with_its_damage():
    script = """
        ! PT-12 Ann moves F2 to V2
        ! PT-12 Ann moves V1 to V2
        ! PT-12 Ann moves R3 to V1
        ! PT-12 Ann moves R1 to V2
        Ann moves R3 to F1
        = state.players.Ann.slots.F1.damage 2
        = state.players.Ann.slots.R3 null
    """
    at(script, {"V1": "corpse", "R3": {"card": "Giant", "damage": 2}})


@pytest.mark.parametrize(("lethal", "dies"), [("equal", "true"), ("more", "false")])
def test_pt_13_damage_equal_to_health(lethal, dies):
    script = f"Ann attacks V1 with V1; Ann passes; Bob passes\n= state.players.Bob.slots.V1.corpse {dies}"
    at(script, {"V1": "Giant"}, {"V1": "Soldier"}, options={"lethal": lethal})


def test_pt_13_the_mortally_wounded_act_and_can_be_healed():
    script = """
        Ann attacks V1 with V1; Ann passes
        = state.players.Bob.slots.V1.mortally_wounded true
        Bob attacks V1 with V1; Bob orders Medic on Bob V1
        = state.players.Bob.slots.V1.corpse false
        = state.players.Bob.slots.V1.damage 3
    """
    at(script, {"V1": "Giant"}, {"V1": "Soldier"})


def test_pt_13_defeat_kills_at_once():
    with_starters("Ann orders Assassin on Bob V2; Ann attacks F2 with V1", {"V1": "Knight"}, {"V2": "Golem"})


@pytest.mark.parametrize(("most", "cleared", "refused"), [(1, "R1", "V1, R1"), (2, "R1, V1", "V1, V2, R1")])
def test_pt_14_an_action_clears_so_many_corpses(most, cleared, refused):
    script = f"! PT-14 Ann clears {refused}\n! PT-14 Ann clears F2\nAnn clears {cleared}\n= state.actions 1"
    at(script, dict.fromkeys(("V1", "V2", "R1"), "corpse"), options={"corpses_per_clear": most})


def test_pt_14_all_at_once():
    script = "! PT-14 Ann clears V1, V1\nAnn clears V1, V2, R1\n= state.players.Ann.slots.R1 null"
    at(script, dict.fromkeys(("V1", "V2", "R1"), "corpse"), options={"corpses_per_clear": "all"})


def test_pt_15_a_leader_healed_before_the_wave_ends_lives():
    script = "Ann attacks F2 with V1; Ann passes; Bob orders Medic on Bob F2; Bob passes\n= scores {Ann: 0, Bob: 0}"
    at(script, {"V1": "Giant"}, {"F2": "Captain"})


def test_pt_16_the_winner_starts_and_the_loser_draws_more():
    script = """
        Bob leads Knight; Ann leads Archer; adjust Ann F2 damage =99; Ann passes; Bob passes
        ~ Ann draws 6, Bob draws 5
        ! PT-16 Ann leads Archer
        Ann leads Knight; Bob leads Archer
        = to_act [Bob]
        = state.players.Ann.hand 5
        = state.players.Ann.deck 19
        = state.players.Bob.used [Knight]
        ! R-2 Bob recruits Knight at V1
        ! PT-3 Bob orders Bard
        adjust Ann F2 damage =99; Bob passes; Ann passes
        = winners [Bob]
        ! R-5 Ann leads Bard
    """
    play(GAME, script, cards=GAME)


@pytest.mark.parametrize(("best_of", "had", "over"), [(1, 0, True), (3, 0, False), (5, 1, False), (5, 2, True)])
def test_pt_16_trophies_to_win(best_of, had, over):
    script, ann = "Ann attacks F2 with V1; Ann passes; Bob passes", {"V1": "Giant", "trophies": had}
    assert at(script, ann, {"F2": "Captain"}, options={"best_of": best_of}).over == over


def test_pt_16_both_reaching_the_target_play_on():
    dying = {"F2": {"card": "Chief", "damage": 20}, "trophies": 1}
    at("Ann passes; Bob passes\n= scores {Ann: 2, Bob: 2}\n= over false", dying, dying)


def test_pt_17_effects_ignore_intercept_and_armor_but_defeat_spares_leaders():
    script = """
        ! PT-11 Ann orders Assassin on Bob F2
        ! PT-11 Ann orders Valkyrie
        ~ there is none
        Ann orders Archer on Bob F2
        = state.players.Bob.slots.F2.damage 4
    """
    with_starters(script, bob={"V2": "Golem", "F1": "Knight"})


def test_pt_18_lasting_abilities_add_up_and_show_their_sum():
    script = "Ann attacks V1 with V1\n~ 3 + 1 Cook + 1 Bard − 1 Witch − 1 armor = 3"
    with_starters(script, {"V1": "Paladin", "F1": "Cook", "R1": "Bard"}, {"V1": "Knight", "V2": "Witch"})


def test_pt_18_extra_actions_wait_for_the_next_turn_and_the_revived_for_the_next_wave():
    with_starters("Ann recruits Drummer at V1\n= state.actions 1")
    ann = {"V1": {"card": "Knight", "corpse": True}}
    with_starters("Ann orders Valkyrie on Ann V1\n! PT-7 Ann attacks F2 with V1", ann)


def test_pt_19_one_death_leads_to_another_and_leaders_come_last():
    ann = {"V1": {"card": "Alchemist", "damage": 5}, "F2": {"card": "Lancer", "damage": 19}}
    bob = {"V1": {"card": "Necromancer", "damage": 2}}
    with_starters("Ann passes; Bob passes\n= scores {Ann: 0, Bob: 1}", ann, bob)


def test_pt_19_a_hero_dies_with_the_one_who_gave_it_health():
    ann = {"F1": {"card": "Bard", "damage": 6}, "R1": {"card": "Knight", "damage": 7}}
    with_starters("Ann passes; Bob passes\n= state.players.Ann.slots.F1.corpse true", ann)


def test_pt_20_the_match_ends_when_no_card_can_lead(tmp_path):
    (tmp_path / "one.yaml").write_text("- {name: Solo, attack: 1, health: 1, leader: {attack: 1, health: 1}}")
    script = "Ann leads Solo; Bob leads Solo; adjust Bob F2 damage +1; Ann passes; Bob passes\n= winners [Ann]"
    play(GAME, script, cards=tmp_path / "one.yaml")


def test_r_2_a_card_is_shown_no_more_often_than_it_exists():
    with_starters("! R-2 Ann recruits Knight at V2\n~ already in Ann's R1", {"R1": "Knight"})
    with_starters("Ann orders Bard\n! R-2 Ann recruits Bard at V1\nAnn passes; Bob orders Bard")
    with_starters("! R-2 Ann recruits Bard at V1\nAnn recruits Monk at V1", {"hand": ["Monk"]})


def test_r_5_conceding_gives_up_the_match():
    play(GAME, f"{OPENING}; {QUIET_ROUND}; Ann concedes\n= winners [Bob]\n! R-5 Bob draws")


def test_short_forms_are_written_in_full():
    table = referee.new_game(GAME, ["Ann", "Bob"])
    table.play("ann l kni")
    table.play("lead arc")
    assert table.play("r wiz v1").move == "Ann recruits Wizard at V1"


def test_a_target_needs_no_player_if_only_one_side_fits():
    table = with_starters("", {"V1": "Knight"}, {"V1": "Knight"})
    assert table.ask("o archer v1").move == "Ann orders Archer on Bob V1"
    assert table.ask("orders Paladin on V1").move == "Ann orders Paladin on Ann V1"
    with pytest.raises(referee.Ambiguous, match="Whose F2"):
        at("orders Soldier on F2")


def test_pt_1_a_new_first_player_takes_the_turn_if_nobody_has_acted():
    script = "adjust Bob first =1; Bob draws; Bob draws\n= to_act [Ann]\n= state.wave vanguard"
    play(GAME, f"{OPENING}; {script}")


def test_pt_1_a_leader_may_be_named_by_its_title():
    play(GAME, "Ann leads Maestro\n= state.players.Ann.slots.F2.card Bard", cards=GAME)


def test_pt_8_ones_own_dying_hero_still_blocks():
    at("! PT-8 Ann attacks F2 with F2\n~ (PT-13)", {"V2": {"card": "Soldier", "damage": 6}}, wave="flank")
