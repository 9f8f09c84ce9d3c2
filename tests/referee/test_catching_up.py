"""`now` says how things stand after moves that nobody logged."""

import pytest

import referee
from tests.support.scripts import play

TACTICS = "Ann leads Captain; Bob leads Captain; Ann recruits Soldier at V1"
TSF = "Ann leads Marshal at e3, Seer at d2; Bob leads Marshal at e7, Seer at d7"


def test_pixel_tactics_goes_on_from_what_is_stated():
    script = f"""
        {TACTICS}
        now Bob’s turn, round 2, rear wave, Archer at Bob R1, Ann V1 damage 2, Soldier at Ann V1, Ann hand 1
        ~ Unjudged
        = state.first Bob
        = state.actions 2
        = state.players.Ann.hand 1
        = state.players.Bob.hand null
        = state.players.Ann.slots.V1.deed null
        Bob attacks V1 with R1
        = state.players.Ann.slots.V1.damage 5
        undo; undo
        = state.round 1
    """
    table = play("pixel-tactics", script)
    written = "now turn Bob, round 2, wave rear, Archer at Bob R1, Ann V1 damage 2, Soldier at Ann V1, Ann hand 1"
    assert table.history[3].move == written


def test_an_earlier_wave_is_in_the_next_round_and_the_dying_have_died():
    script = f"""
        {TACTICS}; adjust Ann V1 damage =6; now wave flank
        = state.players.Ann.slots.V1.corpse true
        now wave vanguard
        = state.round 2
        = to_act [Bob]
    """
    play("pixel-tactics", script)


def test_a_card_may_be_said_to_be_where_another_has_yet_to_leave():
    script = f"""
        {TACTICS}; now Giant at Ann V1, Soldier at Ann F1
        = state.players.Ann.slots.V1.card Giant
        = state.players.Ann.slots.F1.card Soldier
        ! R-3 now Archer at Ann V1
    """
    play("pixel-tactics", script)


def test_tsf_does_not_refuse_what_the_gap_may_have_paid_for():
    script = f"""
        ! R-3 now turn Bob
        {TSF}; Ann moves e3 to e4
        now turn Ann, Marshal at Ann e5, Ogre at Bob e6, e6 damage 1
        Ann plays Ogre at e2
        ~ Assumed: Ann had 3 resources
        Ann attacks e6 with e5
        ~ 4 of 5 HP
        now turn Bob, Bob resources 1
        ! TSF-10|TSF-11 Bob plays Ogre at e8
    """
    play("tsf", script)


def test_from_nothing_takes_buildings_and_gold():
    script = """
        now round 4, turn Bob, Bank at Bob a1, Stall at Bob b1, Stall at Bob c1, Bob gold 90
        = state.round 4
        Bob discards ?
        = scores.Bob 104
        = winners [Bob]
    """
    play("from-nothing", script)


def test_panomachea_skips_whole_rounds():
    script = """
        now round 4, world Gaia, Zeus in Ann bank, Bob points 7
        = to_act [Bob]
        = state.players.Ann.fighters 7
        = scores.Bob 7
        ! R-2 Bob plays Zeus
        ! R-3 now round 20
        Bob plays Sphinx
        ! R-3 now round 5
    """
    play("panomachea", script)


@pytest.mark.parametrize("line", ["now turn Ann, turn Bob", "now round 0", "Cy concedes; now turn Cy"])
def test_what_cannot_be_so_is_refused(line):
    with pytest.raises(referee.Illegal, match="R-3"):
        play("from-nothing", line, players=("Ann", "Bob", "Cy"))
