"""What a game gets for declaring its moves, counters and piles, shown on a small trick-taking game."""

from random import Random

import pytest

import referee
from referee.core.notation.moves import AdjustCounter, AdjustPlace, Change, Move
from referee.core.record.header import make_setup
from referee.core.steps import first_step
from referee.games import load_rules
from referee.simulate.playout import Playout
from referee.toolkit.digest import digest
from tests.support.games import TRICKS
from tests.support.scripts import run

REVOKE = "Ann plays Red 4; Bob plays Blue 1; Ann plays Green 4"


def start(players=("Ann", "Bob"), **setup):
    game = load_rules(TRICKS)
    return first_step(game, make_setup(game, players, **setup))


def play(script, **setup):
    return run(referee.Table([start(**setup)]), script)


def test_turns_go_round_and_skip_a_player_who_conceded():
    script = """
        ! T-1 Bob plays Red 1
        Ann plays Red 2; Bob concedes
        = to_act [Cy]
        Cy plays Red 3
        = scores {Ann: 0, Bob: 0, Cy: 1}
    """
    play(script, players=("Ann", "Bob", "Cy"))


def test_r_1_a_revoke_is_caught_when_the_card_is_shown():
    play(f"{REVOKE}\n! T-2 Bob plays Red 1\n~ Bob's move on line 2 (plays Blue 1) was illegal. Bob could follow Red.")


def test_r_1_a_card_that_would_prove_a_revoke_is_not_listed():
    assert [move for move in play(REVOKE).legal_moves() if "Red" in move] == []


def test_r_1_an_overridden_revoke_is_not_brought_up_again():
    play(f"{REVOKE}; override Bob plays Red 1; Ann plays Red 3; Bob plays Red 2")


@pytest.mark.parametrize("gain", ["adjust ? from deck to Bob hand", "adjust Red 1 from deck to Bob hand"])
def test_r_1_a_card_that_came_later_proves_nothing(gain):
    play(f"{REVOKE}; {gain}; Bob plays Red 1")


def test_r_1_a_known_hand_is_checked_at_once():
    position = {"trick": ["Red 4"], "turn": "Bob", "Bob": {"hand": ["Red 1", "?"]}}
    play("! T-2 Bob plays Blue 1\nBob plays Red 2", position=position)


def test_r_2_cards_are_counted():
    script = """
        Ann plays Red 4
        ! R-2 Bob plays Red 4
        ~ The set has 1 copy of Red 4, already in the trick.
        adjust Red 1 from hand to Ann hand
        ! R-2 Bob plays Red 1
    """
    play(script)


def test_r_3_cards_move_between_shared_and_own_zones():
    script = """
        adjust Red 4 to Bob won
        = state.players.Bob {tricks: 0, hand: 3, won: [Red 4]}
        adjust Red 4 to trick
        = state.trick [Red 4]
        ! R-3 adjust Red 4 to trick
        ! R-3 adjust Red 4 to won
        adjust Red 4 to Ann hand
        = state.players.Ann.hand 5
    """
    play(script)


@pytest.mark.parametrize("line", ["adjust Ann gold +1", "adjust Red 1 to Ann bank", "adjust Ann a1 damage +1"])
def test_an_adjustment_of_something_undeclared_cannot_be_said(line):
    with pytest.raises(referee.Unreadable):
        play(line)


@pytest.mark.parametrize(
    "move", [Move("Ann"), AdjustCounter("", "Ann", "gold", Change("+", 1)), AdjustPlace("", "a1", "x", Change("+", 1))]
)
def test_a_move_with_no_handler_is_refused_even_by_override(move):
    step = start()
    with pytest.raises(referee.Illegal):
        step.rules.judge(step.state, move, force=True)


def test_a_position_takes_the_declared_keys_and_the_rest_is_unknown():
    script = """
        = to_act [Ann, Bob]
        = state.players.Ann {tricks: 2, hand: null, won: [Red 1]}
        Bob plays Red 2
        ~ Assumed: it is Bob's turn.
    """
    play(script, position={"Ann": {"tricks": 2, "won": ["red 1"]}})
    with pytest.raises(referee.InputError, match="Red 1 is here 2 times"):
        start(position={"trick": ["Red 1"], "Ann": {"won": ["Red 1"]}})


def test_a_player_may_be_called_game():
    play("= scores.Game 2", players=("Game", "Bob"), position={"Game": {"tricks": 2}})


def test_the_position_editor_offers_the_declared_keys():
    step = start()
    facts = step.game.taps(step.rules).facts()
    assert {heading: [fact.label for fact in group] for heading, group in facts.items()} == {
        "The table": ["Whose turn", "Deck", "Trick"],
        "Ann’s side": ["Tricks", "Won", "Hand"],
        "Bob’s side": ["Tricks", "Won", "Hand"],
    }


def test_the_default_picture_and_digest():
    step = start(position={"turn": "Bob", "trick": ["Red 4"], "Bob": {"tricks": 1, "hand": ["Red 1", "Red 2"]}})
    rules, state = step.rules, step.state
    assert rules.view(state).status == "Bob's turn · deck ?"
    assert rules.draw(state) == ["  Trick: Red 4", "  Ann: tricks ? · hand ?", "  Bob: tricks 1 · hand 2"]
    assert digest(rules.grammar, rules.legal_moves(state)) == ["Bob plays Red 1 | Red 2"]


def test_the_default_dealer_plays_whole_games_in_which_nobody_revokes():
    step = start(("Ann", "Bob", "Cy"))
    for seed in range(30):
        playout = Playout(step.game, step.rules, seed)
        while not playout.truth.over:
            playout.step()
            assert playout.dealer.audit(playout.truth) == []
        assert len({move.card for move in playout.true_moves}) == 12


def test_the_default_dealer_finds_a_card_in_two_places():
    step = start()
    dealer = step.game.dealer(step.rules, Random(1))
    step.state.own_trick = (card := dealer.hand("Bob")[0],)
    assert dealer.audit(step.state) == [f"2 of {card} are in play, not 1."]


def test_the_default_bot_takes_a_trick_when_it_can():
    step = start(position={"turn": "Bob", "trick": ["Red 2"]})
    moves = step.rules.legal_moves(step.state, "Bob", ["Red 1", "Red 3", "Blue 4"])
    assert [move.card for move in moves] == ["Red 1", "Red 3"]
    for seed in range(8):
        assert step.game.strategy(step.rules)(step.state, "Bob", [], moves, Random(seed)).card == "Red 3"


def test_a_verdict_says_what_it_took_from_the_deal_because_the_position_left_it_out():
    script = """
        Bob plays Red 3
        ~ Assumed: Bob's tricks: 0.
    """
    play(script, position={"turn": "Bob", "trick": ["Red 2"]})


def test_the_deck_makes_up_a_change_to_a_hands_size_unless_it_is_stated():
    play("adjust Ann hand =2\n= state.deck 9\nnow deck 3, Bob hand 1\n= state.deck 3")


def test_a_face_up_pile_never_holds_an_unseen_card():
    play("! R-3 adjust ? from hand to Ann won")
    with pytest.raises(referee.InputError, match="These cards lie face up"):
        start(position={"trick": ["?"]})


def test_the_result_is_worked_out_again_after_an_adjustment():
    position = {"turn": "Ann", "Ann": {"hand": 1, "tricks": 0}, "Bob": {"hand": 1, "tricks": 0}}
    script = """
        Red 2; Red 1
        = winners [Ann]
        ! R-5 Ann plays Red 3
        adjust Bob tricks +2
        = winners [Bob]
        adjust ? from deck to Ann hand
        = over false
    """
    play(script, position=position)
