"""A refusal says what can be done instead."""

import pytest

from tests.support.scripts import play

POSITION = {
    "round": 2,
    "wave": "vanguard",
    "turn": "Ann",
    "players": {
        "Ann": {"F2": "Lancer", "V1": "Knight", "V2": {"card": "Cook", "deed": "recruited"}, "R3": "corpse"},
        "Bob": {"V1": "Bard"},
    },
}


def at_table(script):
    return play("pixel-tactics", script, cards="pixel-tactics", position=POSITION)


@pytest.mark.parametrize(
    ("refusal", "instead"),
    [
        ("PT-4 Ann recruits Bard at V1", "Recruit at V3."),
        ("PT-6 Ann attacks V1 with V3", "Ann can act with V1."),
        ("PT-6 Ann attacks V1 with F2", "Ann can act with V1."),
        ("PT-7 Ann attacks V1 with V2", "Ann can act with V1."),
        ("PT-7 Ann moves V2 to V3", "Ann can move V1."),
        ("PT-10 Ann uses V1", "It can attack V1 or F2."),
        ("PT-12 Ann moves F2 to F1", "Ann can move V1."),
        ("PT-12 Ann moves V1 to V2", "Move to V3, F1, F3, R1 or R2."),
        ("PT-14 Ann clears V1", "Clear R3."),
        ("PT-14 Ann clears F1", "Clear R3."),
    ],
)
def test_a_refusal_names_what_is_legal(refusal, instead):
    at_table(f"! {refusal}\n~ {instead}")


def test_an_attack_beside_an_unnamed_unit_says_what_it_assumed():
    at_table("Ann attacks V1 with V1\n~ the units that the position does not name have no abilities")


def test_adjust_makes_no_second_copy_of_a_card():
    at_table("adjust Bard to Ann discard\n! R-3 adjust Bard to Ann discard\n= state.players.Ann.discard [Bard]")
