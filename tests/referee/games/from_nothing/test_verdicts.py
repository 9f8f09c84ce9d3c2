"""What a verdict or a refusal tells the players, and the ways in which they say a move."""

import pytest

import referee
from referee.api import prepare
from referee.core.steps import first_step
from referee.toolkit.digest import digest
from tests.support import scripts
from tests.support.from_nothing import ROUND, armed, at, seat, with_cards


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("works 2 Crew", "works Crew, Crew"),
        ("works 2x crew, Gang", "works Crew, Crew, Gang"),
        ("works Gang and Crew x2", "works Gang, Crew, Crew"),
        ("plays Crew, Gang", "works Crew, Gang"),
        ("plays Stall at b2", "builds Stall at b2"),
        ("play sta b2", "builds Stall at b2"),
        ("plays Tank", "enlists ?"),
        ("plays ?", "enlists ?"),
        ("attacks Bob with 2 Guard", "attacks Bob with Guard, Guard"),
    ],
)
def test_other_ways_to_say_a_move(typed, meant):
    table = at("", armed("Guard", "Guard"), seat(army="?"), workers=3)
    assert table.play(typed).move == f"Ann {meant}"


def test_a_number_that_is_also_an_id_is_not_guessed_at(tmp_path):
    cards = with_cards(tmp_path, "{name: Mason, type: worker, workers: 1, id: '2'}")
    with pytest.raises(referee.Ambiguous):
        at("Ann works 2 Crew", cards=cards)


@pytest.mark.parametrize("typed", ["enlists", "swaps 1 for", "attacks Bob with 1"])
def test_nobody_is_told_to_name_a_unit_that_may_stay_face_down(typed):
    with pytest.raises(referee.Unreadable, match=r"or \? to keep it face down"):
        at(typed)


def test_advice_is_only_what_the_player_can_do():
    at('! FN-6 Ann ends\n~ End the turn with "discards ?".', seat(worker=0))
    at('! FN-6 Ann discards ?\n~ End the turn with "discards worker" or an attack.', armed("?", normal=0))
    at('! FN-6 Ann discards ?\n~ End the turn with "ends".', seat(normal=0, worker=0))
    at("! FN-4 Ann builds Stall at a1\n~ Ann holds none", seat(worker=0))
    at("Ann works Crew\n! FN-4 Ann builds Bank at a1\n~ holds no more Worker cards", seat(worker=1))
    at("Ann works Crew\n! FN-4 Ann builds Bank at a1\n~ Play more Worker cards")


def test_too_many_names_for_the_unseen_units_blames_no_one_of_them():
    script = "! R-2 Ann attacks Bob with Scout, Torch\n~ cannot hold Scout and Torch as well as its known units"
    at(script, armed("Tank", "?"), seat(army="?"))


@pytest.mark.parametrize(("other", "fate"), [("Stall", "It burns"), ("Fire Station", "The Fire Station puts it out")])
def test_a_new_fire_says_what_will_become_of_it(other, fate):
    bob = seat({"a1": "Bank", "d4": other}, ["Scout"])
    at(f"Ann attacks Bob with Torch; Ann burns a1\n~ {fate} when the round ends", armed("Torch"), bob)


def test_text_is_shown_beside_abilities_and_when_its_building_is_lost(tmp_path):
    cards = with_cards(
        tmp_path,
        "{name: Vault, type: building, cost: 1, count: 3, abilities: [{extra_draw: 1}], text: Gain 5 if destroyed.}",
        "{name: Ninja, type: unit, attack: 1, health: 1, abilities: [arson], text: Double attack when alone.}",
    )
    script = """
        Ann works Crew; Ann builds Vault at b1
        ~ Gain 5 if destroyed
        Ann attacks Bob with Ninja
        ~ Double attack when alone." If that changes who won, use override
        override Ann destroys a1
        ~ Gain 5 if destroyed
    """
    at(script, armed("Ninja"), seat({"a1": "Vault"}, ["Guard"]), cards=cards)
    at(f"{ROUND}\n~ Gain 5 if destroyed", bob=seat({"a1": "Vault"}, fires=["a1"]), cards=cards)


def test_a_unit_that_is_adjusted_away_no_longer_fights():
    script = """
        Ann attacks Bob with Tank, Scout
        = state.battle.won true
        adjust Tank to Ann hand
        ~ fails
        ! FN-9 Bob kills Tank
        adjust Scout to discard
        ~ called off
        Ann discards ?
    """
    at(script, armed("Tank", "Scout"), seat(army=["Guard"]))
    at("Ann attacks Bob with ?, ?; adjust ? from army to Ann hand; Ann reveals Tank", armed(*"??"), seat(army=["Tank"]))
    at("Ann attacks Bob with Tank; adjust Scout to discard\n= state.battle null", armed("Tank"), seat(army=["Scout"]))


def test_a_winner_who_concedes_after_all_leaves_the_others_to_play_on():
    script = f"""
        {ROUND}; Cy discards ?
        = winners [Ann]
        override Ann concedes
        = over false
        = to_act [Bob]
        = state.players.Bob.hand.normal 7
    """
    at(script, seat(gold=100), seat(), seat())


def test_workers_is_the_counter_that_a_position_and_the_state_call_so():
    at("adjust Ann workers +2\n= state.workers 2\n= state.players.Ann.hand.worker 3")


def test_what_a_position_left_out_is_not_taken_for_zero():
    step = first_step(*prepare("from-nothing", ["Ann", "Bob"], None, None, None, {"discards": {"worker": 4}}))
    assert step.rules.draw(step.state)[-1] == "Decks: Normal ? (? discarded), Worker ? (4 discarded)"
    table = referee.new_game("from-nothing", ["Ann", "Bob"], position={"turn": "Ann"})
    assert "Assumed: Ann had played no Worker card this turn." in table.play("works Builders").notes


def test_the_list_of_moves_names_the_cards_beside_the_ways_to_keep_them_unseen():
    step = first_step(*prepare("from-nothing", ["Ann", "Bob"], None, None, None, None))
    lines = digest(step.rules.grammar, step.rules.legal_moves(step.state))
    assert lines[1:] == [
        "Ann enlists ? | Militia | Scout | Guard | Rifleman | Cannon | Tank | Arsonist | Bandit | General",
        "Ann discards ? | worker | " + " | ".join(card.name for card in step.rules.setup.cards),
    ]


def test_a_forced_attack_on_an_empty_city_says_how_to_go_on():
    at('override Ann attacks Bob with Tank\n~ say "override Ann ends"\noverride Ann ends', armed("Tank"))


def test_spare_workers_are_offered_only_while_they_can_buy_something():
    for script, is_offered in (("Ann works Gang", True), ("Ann works Gang; Ann builds Stall at a1", False)):
        step = at(script)._now
        assert ("to spend" in step.rules.view(step.state).status) is is_offered


def test_an_attacker_swapped_out_by_override_cannot_be_killed():
    scripts.play(
        "from-nothing",
        """
        Ann works Crew; Ann builds Military HQ at a1; Ann enlists ?; Ann discards ?; Bob enlists ?; Bob discards ?
        Ann enlists ?; Ann attacks Bob with Scout, Guard; Bob defends with Tank; override Ann swaps Scout for ?
        ! FN-9 Bob kills Scout
        Bob kills Guard
        """,
    )


def test_r_4_text_on_either_side_of_an_attack_is_shown_and_again_before_the_turn_closes(tmp_path):
    cards = with_cards(
        tmp_path,
        "{name: Wall, type: building, cost: 1, text: Defenders are tougher.}",
        "{name: Cook, type: unit, attack: 1, health: 1, text: Feeds the others.}",
    )
    script = """
        Ann attacks Bob with ?
        ~ Defenders are tougher
        ~ Feeds the others
        Ann reveals Tank
        ~ Defenders are tougher
        ~ Feeds the others
    """
    at(script, armed("Tank", "Cook"), seat({"a1": "Wall"}, ["Guard"]), cards=cards)
    at("Ann discards ?\n~ Feeds the others", armed("Cook"), cards=cards)


def test_r_4_a_reward_that_is_entered_by_hand_counts_before_the_round_is_paid(tmp_path):
    cards = with_cards(tmp_path, "{name: Giant, type: unit, attack: 9, health: 1, text: Flatten two buildings.}")
    script = """
        Ann discards ?; Bob attacks Ann with Giant; Bob claims Giant
        = winners [Ann]
        adjust Bank from a1 to Ann discard
        ~ This counts before Bob's turn ends
        adjust Market from a2 to Ann discard
        = scores.Ann 92
        = to_act [Ann]
        = state.players.Ann.hand.normal 6
        adjust Ann gold =50; adjust Stall from a3 to Ann discard
        = scores.Ann 50
    """
    at(script, seat({"a1": "Bank", "a2": "Market", "a3": "Stall"}, ["Guard"], gold=90), armed("Giant"), cards=cards)
