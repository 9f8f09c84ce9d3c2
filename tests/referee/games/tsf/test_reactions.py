"""TSF-24's choices, TSF-17's Fast effects, and when an `adjust` for a card's text counts (R-4)."""

from random import Random

import pytest

import referee
from referee.api import prepare
from referee.core.taps import button
from referee.games.tsf.bot import MAX_USES, Bot
from referee.games.tsf.moves import React, Use
from referee.games.tsf.taps import TsfTaps
from referee.simulate.playout import Playout
from referee.web.picking import Offer, token
from tests.referee.games.tsf.support import UNIT, at_table, with_cards

CARDS = with_cards(f"""
- {{name: Duelist, {UNIT}, abilities: [{{on_attack: [{{damage: 1, to: defender}}], cost: 2}}]}}
- {{name: Urchin, {UNIT}, abilities: [{{on_attacked: [{{damage: 3, to: attacker}}]}}, {{on_attacked: [{{draw: 1}}]}}]}}
- {{name: Scribe, {UNIT}, abilities: [{{repeatable: [{{draw: 1}}], cost: 2}}]}}
- {{name: Mint, {UNIT}, abilities: [{{repeatable: [{{draw: 1}}]}}]}}
- {{name: Nurse, {UNIT}, text: "As your turn ends, heal an ally."}}
- {{name: Herald, {UNIT}, text: "As your turn starts, stun an enemy."}}
- {{name: Salve, type: effect, subtype: fast, cost: 0, text: Heal a unit and move it.}}
""")


def play(ann, bob, script, **more):
    return at_table(ann, bob, script, CARDS, **more)


def test_tsf_24_a_free_reaction_happens_unless_its_owner_declines():
    script = """
        Ann captures e5
        = state.players.Ann.hand 6
        ! TSF-24 Bob declines
        ! TSF-24 Ann reacts
        Ann declines
        ~ Ann declines Outrider's Reaction
        = state.players.Ann.hand 5
        = state.players.Ann.deck 9
        = state.control.e5 Ann
        ! TSF-24 Ann declines
        Bob responds with Lightning on e3
        = state.players.Ann.hand 5
    """
    play("e5: Outrider, e3: Pikeman", "e7: Wolf", script)
    play("e5: Outrider, e3: Pikeman", "e7: Wolf", "Ann captures e5; e3 e4\n! TSF-24 Ann declines")


def test_tsf_24_the_defender_declines_the_latest_reaction_first_and_may_then_strike():
    script = """
        e5 x e6
        = state.players.Ann.graveyard [Duelist]
        declines
        = state.players.Bob.hand 5
        = state.players.Ann.graveyard [Duelist]
        Bob declines Urchin; Bob strikes
        = state.units.e5.damage 2
    """
    play("e5: Duelist", "e6: Urchin", script)


@pytest.mark.parametrize("words", ["Ann reacts", "reacts with Duelist", "Ann uses e5", "Ann uses Duelist"])
def test_tsf_24_a_reaction_with_a_cost_happens_only_if_it_is_used(words):
    script = f"""
        e5 x e6
        ~ costs 2. To pay for it, say "Ann reacts"
        = state.units.e6.damage 2
        = state.players.Ann.resources 5
        ! TSF-24 Ann declines
        {words}
        = state.players.Bob.graveyard [Scribe]
        = state.players.Ann.resources 3
        ! TSF-24 Ann reacts
    """
    assert play("e5: Duelist", "e6: Scribe", script).history[-1].move == "Ann reacts with Duelist"


@pytest.mark.parametrize(
    ("label", "player", "move"),
    [
        ("Pay for Duelist’s Reaction", "Ann", "Ann reacts with Duelist"),
        ("Decline Urchin’s Reaction", "Bob", "Bob declines Urchin"),
    ],
)
def test_tsf_24_either_answer_is_one_tap(label, player, move):
    step = play("e5: {card: Duelist, status: [shielded]}", "e6: Urchin", "e5 x e6")._now
    offer = Offer(step, TsfTaps(step.rules))
    assert token(button(label, player)) in [value for value, _ in offer.menu(()).buttons]
    assert offer.tap((), button(label, player)).move == move


def test_tsf_24_a_reaction_is_paid_from_the_pool_as_it_was_and_the_token_may_add_to_that():
    script = "e5 x e6\n! TSF-10 Ann reacts\nAnn spends token; Ann reacts\n= state.players.Ann.resources 1"
    play("e5: Duelist", "e6: Scribe", script, resources=1, token=True)


def test_tsf_24_a_reaction_that_ended_the_game_can_be_declined():
    script = "adjust Ann fallen =1; e5 x e6\n= winners [Bob]\nBob declines; Bob declines\n= over false"
    play("e5: {card: Elder Druid, damage: 13}", "e6: Urchin", script)


def test_tsf_24_a_card_may_lift_the_limit_of_once_a_turn():
    play("e5: Scribe", "e7: Wolf", "Ann uses e5; Ann uses e5\n= state.players.Ann.hand 7\n! TSF-10 Ann uses e5")


def test_a_bot_can_pay_for_a_reaction_and_its_cards_still_add_up():
    ability = "abilities: [{on_enter: [{draw: 1}], cost: 1}]"
    free = UNIT.replace("cost: 1", "cost: 0")
    cards = with_cards("".join(f"- {{name: Seer {letter}, {free}, {ability}}}\n" for letter in "ABCDEFGHIJKL"))
    game, setup = prepare("tsf", ["Ann", "Bob"], cards, None, None, None)
    playout = Playout(game, game.rules(setup), 1)
    playout.run(300)
    assert playout.dealer.audit(playout.truth) == []
    assert React in map(type, playout.seen_moves)


def test_the_bot_does_not_repeat_a_free_ability_for_ever():
    step = play("e5: Mint", "e7: Wolf", "Ann uses e5", deck=99)._now
    rules, state, made = step.rules, step.state, []
    while state.turn == "Ann" and len(made) < 50:
        made.append(Bot(rules)(state, "Ann", [], rules.legal_moves(state, "Ann", []), Random(1)))
        state = rules.judge(state, made[-1])
    assert sum(isinstance(move, Use) for move in made) == MAX_USES - 1


@pytest.mark.parametrize("player", ["Ann", "Bob"])
def test_tsf_17_a_fast_effect_leaves_the_strike_open(player):
    script = f"e5 x e6; {player} activates Salve; Bob strikes\n= state.units.e5.damage 2"
    play("e5: Scribe", "e6: Scribe", script)
    play("e5: Scribe", "e6: Scribe", "e5 x e6; Bob activates Lightning on e5\n! TSF-17 Bob strikes")
    play("e5: Scribe", "e6: Scribe", "e5 x e6; Ann activates Supply Wagon\n! TSF-17 Bob strikes")


def test_r_4_text_that_stands_aside_is_shown_at_an_attack_and_before_cleanup():
    table = play(
        "e5: Scribe, a1: Nurse", "e6: Scribe, i5: Herald", "e5 x e6\n~ heal an ally\n~ stun an enemy\nAnn ends"
    )
    assert "heal an ally" in table.history[-1].notes[0]


def test_r_4_an_adjust_for_a_response_counts_before_the_move_that_it_answered():
    script = """
        e5 x e6; Bob responds with Salve on e6
        = state.players.Bob.graveyard [Salve, Scribe]
        adjust e6 damage -2
        ~ This counts as Salve resolves
        = state.units.e6.damage 2
        ! TSF-19 Ann responds with Salve
        adjust Scribe from e6 to e7
        ~ out of range
        = state.units.e7.damage 0
    """
    play("e5: Scribe", "e6: {card: Scribe, damage: 2}", script)


def test_r_4_an_adjust_for_a_turns_end_counts_before_cleanup():
    script = """
        Ann ends
        = state.players.Ann.graveyard [Scribe]
        adjust e5 damage -2
        = state.units.e5.damage 1
        = state.players.Bob.hand 6
        adjust Bob resources =0
        = state.players.Bob.resources 0
    """
    play("e5: {card: Scribe, damage: 2, status: [poisoned]}, a1: Nurse", "e7: Wolf", script)
    play("e5: Scribe", "e7: Herald", "Ann ends; adjust e5 stunned =1\n= state.units.e5.status [stunned]")


def test_a_position_may_list_an_effect_on_an_enemy_as_fetched_too():
    cards = with_cards("""
    - {name: Hex, type: effect, subtype: permanent, cost: 0, attach: enemy, keywords: [SIDE-DECK, UNIQUE], text: Ow.}
    """)
    assert at_table("e3: Marshal", "e7: {card: Wolf, attached: [Hex]}", "", cards, fetched=["Hex"]).state["units"]
    with pytest.raises(referee.InputError, match="Hex is here 2 times"):
        at_table("e3: Marshal", "e7: {card: Wolf, attached: [Hex, Hex]}", "", cards, fetched=["Hex"])
