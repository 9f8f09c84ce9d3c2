"""Cards whose text the players apply themselves (R-4)."""

import pytest

import referee
from referee.games import load_cards
from tests.referee.games.pixel_tactics.test_rulings import at
from tests.support.scripts import run

CARDS = """
game: pixel-tactics
cards:
  - {name: Chief, count: 9, attack: 2, health: 4, leader: {attack: 6, health: 20}}
  - {name: Shield, attack: 1, health: 4, flank_text: Your leader takes 2 less., leader: {attack: 1, health: 9}}
  - {name: Plague, attack: 1, health: 4, leader: {attack: 1, health: 9, text: Enemies rot as a wave ends.}}
  - {name: Bolt, attack: 1, health: 4, order_text: Deal 4 damage., leader: {attack: 1, health: 9}}
"""


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "cards.yaml"
    path.write_text(CARDS, "utf-8")
    return load_cards(path)


def test_r_4_an_attack_shows_the_text_of_a_bystander(cards):
    at("Ann attacks F2 with V1\n~ Your leader takes 2 less", {"V1": "Chief"}, {"F1": "Shield"}, cards=cards)


def test_r_4_the_end_of_a_wave_shows_text_and_takes_its_adjust(cards):
    script = """
        Ann passes; Bob passes
        ~ Enemies rot
        adjust Bob V1 damage +1
        = state.players.Bob.slots.V1.corpse true
        adjust Bob V1 damage -1
        = state.players.Bob.slots.V1.corpse false
        = state.wave flank
    """
    at(script, {"F2": "Plague"}, {"V1": {"card": "Chief", "damage": 3}}, cards=cards)


def test_r_4_an_order_that_ends_the_wave_still_kills_in_it(cards):
    script = """
        Ann passes; Bob draws; Bob orders Bolt; adjust Ann V1 damage +4
        = state.players.Ann.slots.V1.corpse true
        adjust Bob actions +1
        = state.wave vanguard
        = state.players.Ann.slots.V1.corpse false
        Bob draws; Ann draws; adjust Bob V1 damage +4
        = state.players.Bob.slots.V1.corpse false
    """
    at(script, {"V1": "Chief"}, {"V1": "Chief"}, cards=cards)


def test_r_4_an_action_given_to_the_next_rounds_first_player_is_for_that_round(cards):
    script = "Ann passes; Bob passes; adjust Bob actions +1\n= state.round 3\n= state.actions 3"
    at(script, {"F2": "Plague"}, wave="rear", cards=cards)


def test_a_record_of_the_first_rules_ends_as_it_did(tmp_path):
    path = tmp_path / "old.game"
    moves = "Ann leads Knight\nBob leads Bard\nadjust Bob first =1\nAnn draws\nAnn draws\n"
    path.write_text(f"game: pixel-tactics\nrules: 1\nplayers: [Ann, Bob]\n---\n{moves}", "utf-8")
    run(referee.Record(path).table(), "= state.wave flank\n= to_act [Bob]")
