"""The worked example, ruling by ruling."""

import ast

import pytest

import referee
from referee.checking.properties import PROPERTIES
from referee.checking.trial import Trial
from referee.games import load_rules
from tests.support.commands import referee_command
from tests.support.games import FOUR, HEARTS
from tests.support.scripts import ROOT, run

PASSED = "Ann passes; Bob passes; Cy passes; Dee passes"
FIRST_TRICK = f"{PASSED}; Ann plays 2C; 3C; 4C; AC"
RANKS = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace")
HEART_CARDS = [f"{rank} of Hearts" for rank in RANKS]


def play(script, **setup):
    return run(referee.new_game(referee.load_rules(HEARTS), FOUR, **setup), script)


def last_trick(points=0, **won):
    seats = {player: {"hand": 1, "points": points, "won": won.get(player, [])} for player in FOUR}
    return {"turn": "Ann", "deal": 1, "hearts_broken": True, "players": seats}


def test_it_is_short_and_uses_only_the_rulebook():
    text = (HEARTS / "rules.py").read_text("utf-8")
    assert [path.name for path in HEARTS.glob("*.py")] == ["rules.py"]
    assert len(text.splitlines()) <= 200
    nodes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert [node.module for node in nodes] == ["collections.abc", "referee.rulebook"]


def test_h_1_the_highest_card_of_the_suit_takes_the_trick_and_leads():
    play(f"""
        {PASSED}; Bob plays 2C
        ! H-1 Ann plays 3C
        KC; AS; 3C
        ~ Cy takes the trick with the King of Clubs.
        = to_act [Cy]
    """)


def test_h_2_everyone_passes_once_before_the_first_trick():
    play("""
        ! H-2 Ann plays 2C
        Cy passes
        ! H-2 Cy passes
        = to_act [Ann, Bob, Dee]
        Ann passes; Bob passes; Dee passes
        ~ The cards go to the left.
        ! H-2 Ann passes
    """)


@pytest.mark.parametrize(("deal", "receiver"), [(1, "Bob"), (2, "Dee"), (3, "Cy"), (5, "Bob")])
def test_h_2_the_cards_go_left_right_and_across(deal, receiver):
    table = play(f"adjust deal ={deal}; Ann passes 2C, 3C, QS; Bob passes; Cy passes; Dee passes")
    assert table.legal_moves() == [f"{receiver} plays Two of Clubs"]
    assert table.history[1].move == "Ann passes"


def test_h_2_a_position_says_that_it_is_nobodys_turn_yet():
    position = {"players": {"Ann": {"hand": HEART_CARDS}}}
    play("! H-2 Ann passes\n~ Assumed: it is Ann's turn", position=position)
    play(f"{PASSED}; Bob plays 2C", position=position | {"turn": "anyone"})


def test_h_2_nobody_passes_in_the_fourth_deal():
    script = "2D; 3D; 4D; 5D\n~ Deal 4: no passing.\n! H-2 Ann passes\nCy plays 2C"
    play(script, position=last_trick() | {"deal": 3})


@pytest.mark.parametrize("cards", ["2C", "2C, 3C", "2C 3C 4C 5C"])
def test_a_pass_names_three_cards_or_none(cards):
    with pytest.raises(referee.Unreadable, match=r"takes 3 cards|expected the end"):
        play(f"Ann passes {cards}")
    play("! R-2 Ann passes 2C, 2C, 3C\nAnn passes 2C, ?, ?")


def test_h_3_the_two_of_clubs_leads():
    play(f"{PASSED}\n! H-3 Ann plays 3C\nDee plays Two of Clubs\n= to_act [Ann]")


def test_h_4_a_revoke_is_caught_when_it_shows():
    play(f"""
        {FIRST_TRICK}; 2D; 5S; 3D; 4D; 6S; 7S
        ! H-4 Ann plays 9D
        ~ Ann has to follow diamonds, holding the Nine of Diamonds.
    """)


def test_h_4_a_new_deal_proves_nothing_about_the_last():
    play(f"2D; 2S; 3D; 4D; {PASSED}; Ann plays 2C; Bob plays 9D", position=last_trick())


def test_h_5_points_on_the_first_trick_stand_only_while_nothing_else_shows():
    play(f"""
        {PASSED}; Ann plays 2C; QS; 3C; 4C; 2D; 3D
        ! H-5 Bob plays 4D
        Bob plays 2H
    """)


def test_h_6_hearts_are_not_led_until_broken():
    play(f"{FIRST_TRICK}; adjust 9S from hand to Dee hand\n! H-6 Dee plays 2H\nQS")
    play(f"{FIRST_TRICK}; 2H\n~ only if Dee holds nothing but hearts\n3H; 4H; 5H; 6H\n! H-6 Dee plays 2S")
    play(f"{FIRST_TRICK}; 5C; 2H\n~ Hearts are broken.\n6C; 7C; adjust 9S from hand to Cy hand; 3H")


def test_h_7_hearts_and_the_queen_count():
    script = "AH; 2H; QS; 3D\n~ Deal 1 scores Ann 15, Bob 1, Cy 0, Dee 0.\n= scores {Ann: 15, Bob: 1, Cy: 0, Dee: 0}"
    play(script, position=last_trick(Bob=["Five of Hearts"]))


def test_h_8_the_moon_gives_everyone_else_26():
    script = "AS; QS; 2S; 3S\n~ Ann shoots the moon\n= scores {Ann: 10, Bob: 36, Cy: 36, Dee: 36}"
    play(script, position=last_trick(10, Ann=HEART_CARDS))


def test_h_9_the_game_ends_with_the_deal_that_reaches_100():
    play("AH; 2D; 3D; 4D\n= winners [Bob, Cy, Dee]", position=last_trick(99))
    play("AH; 2D; 3D; 4D\n= over false", position=last_trick(98))
    play("AH; 2D; 3D; 4D\n= over true", position=last_trick(49), options={"target": 50})
    play(f"{FIRST_TRICK}; adjust Dee points =99; 5C; 2H; 3H; 4H\n= scores.Dee 102\n= over false")


def test_h_9_a_concession_ends_the_game():
    play("adjust Bob points +1; Cy concedes\n= winners [Ann, Dee]\nundo\n= over false")


def test_play_can_be_caught_up_with():
    play("""
        now Bob's turn, passing 0, deal 2, Ann hand 1, Bob hand 1, Cy hand 1, Dee hand 1, QS at Cy won
        2D; 3D; 4D; 5D
        ~ Deal 2 scores Ann 0, Bob 0, Cy 13, Dee 0. Deal 3: pass three cards across.
        = state.players.Cy {points: 13, hand: 13, passed: 0, won: []}
    """)


def test_the_picture_says_who_played_a_card_only_if_it_knows():
    table = play(f"{FIRST_TRICK}; 5C; adjust 2C to trick")
    trick = table._now.rules.view(table._now.state).areas[0]
    assert [(cell.title, cell.owner) for cell in trick.cells] == [("Five of Clubs", "Dee"), ("Two of Clubs", "")]


@pytest.mark.parametrize("each", PROPERTIES, ids=lambda each: each.run.__name__)
def test_our_properties_hold(each):
    assert each.run(Trial(load_rules(HEARTS), [0], 120))


@pytest.mark.parametrize(
    ("question", "ruling"), [("renege", "H-4"), ("shoot the moon", "H-8"), ("which way do we pass", "H-2")]
)
def test_a_question_finds_its_ruling(question, ruling):
    assert referee_command("rule", "--rules", HEARTS, question).output.startswith(ruling)


def manual(language):
    text = (ROOT / "docs" / "own-game.md").read_text("utf-8")
    return [block.split("```")[0] for block in text.split(f"```{language}\n")[1:]]


def test_the_manual_quotes_the_example_and_what_it_says(tmp_path):
    code = (HEARTS / "rules.py").read_text("utf-8")
    assert [block in code for block in manual("python")] == [True] * 3
    transcript, record = manual("text")[0].splitlines(), tmp_path / "a.game"
    referee_command("new", "--rules", HEARTS, "--players", ",".join(FOUR), "-o", record)
    typed = "\n".join(line[2:] for line in transcript if line.startswith("> "))
    output = referee_command("play", record, "--rules", HEARTS, stdin=typed, status=1).stdout
    assert [line for line in transcript if not line.startswith("> ") and line not in output] == []
    (tmp_path / "table.yaml").write_text(manual("yaml")[0])
    play("! H-4 Bob plays 2H\nBob plays 9C", position=tmp_path / "table.yaml")
