"""Each ruling, on the starter set."""

import pytest

import referee
from referee.games import load_cards
from tests.support import scripts

STARTER = load_cards("panomachea")
THREE, FOUR = ("Ann", "Bob", "Cy"), ("Ann", "Bob", "Cy", "Dee")


def play(script, players=("Ann", "Bob"), cards=STARTER, **options):
    return scripts.play("panomachea", script, players, cards, options=options)


def starter_with(tmp_path, old, new):
    text = STARTER.path.read_text()
    assert old in text
    (tmp_path / "mine.yaml").write_text(text.replace(old, new))
    return load_cards(tmp_path / "mine.yaml")


@pytest.mark.parametrize("scenario", scripts.scenarios("panomachea"))
def test_scenario(scenario):
    players = scenario.get("players", ["Ann", "Bob"])
    scripts.play("panomachea", scenario["script"], players, options=scenario["options"])


def test_r_1_an_unseen_card_is_checked_when_shown_and_the_earlier_line_is_named():
    play("""
        world Gaia; Ann plays Zeus; Bob plays Sphinx; Bob plays Boar
        Ann plays ? with Deception, Sphinx
        ~ Pending
        ! PA-15 Ann reveals Achilles
        ~ line 5 cannot be Achilles
        Ann reveals Perseus
        = state.last_round.powers {Bob: 2, Ann: 17}
    """)


def test_r_2_a_card_is_shown_no_more_often_than_it_exists():
    play("""
        world Gaia; Ann plays Zeus
        ! R-2 Bob plays Zeus
        ~ Ann has it on the Field
        Bob plays Fox; Bob uses Oracle; Ann plays Boar; Bob plays Giant; Ann uses Oracle
        ! R-2 Bob plays Zeus
        ~ in Ann's Bank
        Bob plays Hera; Ann plays Nyx
        ! R-2 Bob uses Oracle
        ~ the deck has 2 copies
    """)


def test_r_2_a_card_blown_back_is_in_that_hand_and_no_other():
    play(
        """
        world Gaia; Ann plays Zeus with Ambrosia; Bob uses Zephyr; world Erebos
        ! R-2 Ann plays Hera
        ! R-2 Ann plays Zeus with Deception
        Ann plays Zeus with Ambrosia
        """,
        fighters=1,
        tyche=1,
    )
    play("world Gaia; Ann plays Zeus; Bob uses Zephyr; world Erebos; Ann plays Fox\n! R-2 Bob plays Zeus")


def test_r_3_undo_goes_back_a_move_at_a_time():
    play("""
        ! R-3 undo
        world Gaia; Ann plays Zeus; Bob plays Fox; undo
        ~ Took back: Bob plays Fox
        undo
        ~ Took back: Ann plays Zeus
        Ann plays Fox; undo; undo
        = state.world null
    """)


def test_r_3_override_forces_what_the_state_can_hold():
    play("""
        world Gaia; override Bob plays Zeus with Ambrosia, Ambrosia, Ambrosia
        ~ overrides PA-2
        ! R-3 override Bob plays Hera
        ! R-3 override Ann plays Zeus
        Ann plays Fox
        = state.last_round.powers {Bob: 24, Ann: 2}
        override Bob plays Fox
        = state.players.Bob.bank [Zeus]
    """)


def test_r_3_adjust_changes_counters_and_moves_cards():
    play("""
        world Gaia; Ann plays Zeus; Bob plays Sphinx; adjust Sphinx to Bob bank
        = scores {Ann: 4, Bob: 1}
        adjust Ann points +3; adjust Bob points =10; adjust Bob tyche -2; adjust Zeus to Bob hand
        = scores {Ann: 3, Bob: 10}
        = state.players.Bob {fighters: 10, tyche: 3, bank: [Sphinx], stolen_unnamed: 0}
        ! R-3 adjust Bob tyche -4
        ! R-3 adjust Ambrosia to Ann bank
        adjust Hera to burn
        ! R-2 Bob plays Hera
        adjust Hera to deck; Bob plays Hera; adjust Bob power -16; Ann plays Fox
        = state.last_round {winner: Ann, powers: {Bob: 1, Ann: 2}}
    """)


def test_r_3_the_last_round_is_decided_again_under_later_moves():
    play("""
        ! R-3 adjust winner Bob
        world Gaia; Ann plays Zeus; Bob plays Fox; Bob plays Hera; adjust winner Bob
        = scores {Ann: 0, Bob: 5}
        = state.world Erebos
        = state.field.0.fighter Hera
        adjust winner Ann
        = scores {Ann: 5, Bob: 0}
    """)
    play("world Gaia; Ann plays Zeus; Bob plays Hera; adjust Bob power +2\n= state.last_round.winner Bob")
    play("world Gaia; Ann plays Ares; Bob plays Zeus; adjust Bob power +1\n= state.last_round.winner Bob")
    play("world Gaia; Ann plays Ares; Bob plays Zeus; adjust winner Bob\n= scores {Ann: 0, Bob: 8}")


def test_r_3_a_round_is_not_decided_again_if_a_later_move_relied_on_it():
    play("""
        world Gaia; Ann plays Zeus; Bob plays Fox; Bob steals Fox from Ann
        ! R-3 adjust winner Bob
        ~ Line 4
    """)


def test_r_4_text_is_shown_when_its_card_counts(tmp_path):
    cards = starter_with(tmp_path, "name: Hera,", "name: Hera, text: Drains Zeus by 2.,")
    play('world Gaia; Ann plays Hera; Bob plays Fox\n~ Hera says: "Drains Zeus by 2."', cards=cards)
    cards = starter_with(tmp_path, "name: Chaos,", "name: Nectar, text: Draw a card.,")
    play('world Gaia; Ann uses Nectar\n~ Nectar says: "Draw a card."\n= state.players.Ann.tyche 4', cards=cards)


def test_r_5_a_player_who_concedes_is_skipped_and_cannot_win():
    play(
        """
        world Gaia; Ann plays Zeus; Ann concedes; Bob plays Fox; Cy plays Giant
        = state.last_round.winner Cy
        ! R-5 Ann plays Hera
        ! R-5 Ann concedes
        Cy concedes
        = winners [Bob]
        = to_act []
        ! R-5 Bob plays Hera
        undo
        = over false
        """,
        THREE,
    )


def test_r_5_the_result_is_worked_out_again_after_the_end():
    script = "world Gaia; Ann plays Zeus; Bob plays Fox\n= winners [Ann]\nadjust Bob points +6\n= winners [Bob]"
    play(script, fighters=1, tyche=0)


@pytest.mark.parametrize(("count", "fighters", "tyche"), [(2, 10, 5), (3, 9, 4), (4, 8, 4), (5, 5, 2)])
def test_pa_1_the_deal(count, fighters, tyche):
    state = play("! PA-1 A plays Zeus", list("ABCDE"[:count])).state
    assert {(seat["fighters"], seat["tyche"]) for seat in state["players"].values()} == {(fighters, tyche)}
    assert state["undealt"] == 56 - count * fighters


def test_pa_1_a_deal_that_the_set_cannot_make_is_refused():
    with pytest.raises(referee.InputError, match="56 Fighters, too few to deal 2 hands of 29"):
        play("", fighters=29)


def test_pa_2_the_vanguard_moves_each_round_and_each_battle():
    play(
        """
        world Gaia
        ! PA-2 Cy plays Zeus
        Ann plays Zeus; Bob plays Fox; Cy plays Boar
        = to_act [Bob]
        Bob plays Hera; Cy plays Giant; Ann plays Nyx
        = state.battle 2
        ! PA-1 Bob plays Zeus
        world Gaia
        = to_act [Bob]
        Bob plays Zeus
        """,
        THREE,
        fighters=2,
        battles=2,
    )


def test_pa_3_the_fighter_ends_the_turn():
    play("world Gaia\n! PA-3 Ann plays Zeus with Zephyr\nAnn plays Zeus\n! PA-3 Ann uses Zephyr")


def test_pa_4_the_world_at_the_decision_counts():
    play("""
        world Erebos; Ann plays Achilles; Bob uses Worlds Away; world Oceanus; Bob plays Jason
        = state.last_round.powers {Ann: 9, Bob: 11}
        ~ 8 + 3 Oceanus = 11
    """)


def test_pa_5_the_world_follows_the_winner_or_is_dealt():
    play("world Gaia; Ann plays Zeus; Bob plays Fox\n= state.world Ouranos\n! PA-5 world Erebos")
    play(
        """
        world Gaia; Ann plays Zeus; Bob plays Fox
        ! PA-5 Bob plays Hera
        world Oceanus; Bob plays Eros; Ann plays Boar
        = to_act [Ann]
        """,
        world_after_round="random",
    )


def test_pa_6_blown_cards_stop_counting_and_spent_ones_do_not():
    play("""
        world Gaia; Ann plays Zeus with Ambrosia, Ambrosia; Bob uses Zephyr; world Erebos
        Ann plays Hera with Ambrosia, Ambrosia
        ! PA-6 Bob plays Fox with Ambrosia, Ambrosia
        Bob plays Fox with Ambrosia
    """)
    play("world Gaia\n! PA-6 Ann plays Zeus with Ambrosia, Ambrosia\n~ holds 1 Tyche card", tyche=1)


def test_pa_7_ambrosia():
    play("""
        world Gaia
        ! PA-7 Ann uses Ambrosia
        Ann plays Zeus with Ambrosia, Ambrosia; Bob plays Poseidon with Ambrosia, Ambrosia
        = state.last_round.powers {Ann: 21, Bob: 27}
    """)


def test_pa_8_ares_forbids_worlds_away_but_not_zephyr():
    play("""
        world Gaia; Ann plays Ares
        ! PA-8 Bob uses Worlds Away
        Bob uses Zephyr
        ! PA-8 world Gaia
        world Erebos; Ann uses Worlds Away
        ! PA-8 Ann plays Fox
    """)


def test_pa_9_theft_by_name():
    play("""
        world Gaia; Ann plays Zeus; Bob plays Fox
        ! PA-9 Bob steals Hera from Ann
        ! PA-9 Bob steals ? from Bob
        ! PA-9 Bob uses Theft
        Bob steals Zeus from Ann
        = scores.Ann 1
        = state.players.Bob.fighters 9
        Bob plays Boar
        ! R-2 Ann plays Zeus
        Ann plays Giant; Ann plays Nyx; Bob plays Zeus
    """)


def test_pa_9_an_open_winner_waits_for_the_victim():
    play(
        """
        world Gaia; Ann plays Zeus with Ambrosia; Bob plays Fox; Bob steals ? from Ann
        Bob plays Giant; Ann plays Boar
        = over true
        = scores {Ann: [1, 4], Bob: 2}
        = winners []
        = to_act [Ann]
        ! PA-9 Ann lost Boar
        ! PA-9 Bob lost Zeus
        Ann lost Zeus
        = winners [Bob]
        """,
        fighters=2,
        tyche=1,
    )


def test_pa_9_using_a_banked_beast_shows_that_the_other_card_was_stolen():
    play("""
        world Gaia; Ann plays Zeus; Bob plays Sphinx; Bob steals ? from Ann; Bob plays Hera
        Ann plays Orpheus with Sphinx
        = scores.Ann 0
    """)


def test_pa_9_two_blind_thefts_and_later_captures():
    play("""
        world Gaia; Ann plays Zeus; Bob plays Fox; Bob steals ? from Ann; Bob plays Boar; Ann plays Hera
        = scores.Ann [5, 8]
        Ann plays Harpy; Bob steals ? from Ann
        = scores.Ann [2, 7]
        Ann lost Hera
        = scores.Ann [2, 5]
    """)


def test_pa_9_a_card_stolen_in_an_earlier_battle_can_be_named():
    play(
        """
        world Gaia; Ann plays Zeus with Ambrosia; Bob plays Fox; Bob steals ? from Ann
        Bob plays Giant; Ann plays Boar; world Gaia; Bob plays Fox
        = scores.Ann [1, 4]
        Ann lost Fox
        = scores.Ann 4
        """,
        fighters=2,
        tyche=1,
        battles=2,
    )


def test_pa_9_a_card_that_is_stolen_again_leaves_the_earlier_theft_for_the_other():
    play("""
        world Oceanus; Ann plays Nike with +9; Bob plays Hermes
        Bob steals ? from Ann; Bob steals ? from Ann; Bob plays Hermes; Ann plays Persephone with +9
        Ann plays Zeus with +9; Bob steals ? from Ann; Bob plays Atlas
        Bob plays Hermes; Ann plays Ares with +9; Ann plays Boar; Bob plays Nike
        ~ wins Round 5
    """)


def test_pa_9_playing_another_copy_proves_no_theft(tmp_path):
    play(
        """
        world Gaia; Ann plays Zeus; Bob plays Fox; Bob steals ? from Ann; Bob plays Zeus
        = scores.Ann [1, 4]
        Ann lost Fox
        ! R-2 Ann plays Zeus
        """,
        cards=starter_with(tmp_path, "name: Zeus,", "name: Zeus, count: 2,"),
    )


def test_pa_10_zephyr_returns_cards_and_bans_fighters():
    play("""
        world Gaia; Ann plays Zeus; Bob plays Sphinx; Bob plays Boar; Ann plays Nyx
        Ann plays Perseus with Sphinx, Ambrosia; Bob uses Zephyr; world Oceanus
        = state.players.Ann {fighters: 8, tyche: 5, bank: [Zeus, Boar, Nyx, Sphinx], stolen_unnamed: 0}
        ! PA-10 Ann plays Perseus
        Ann plays ? with Deception; Bob plays Fox
        ! PA-10 Ann reveals Perseus
        Ann reveals Hera; Bob plays Giant; Ann plays Perseus
    """)


def test_pa_10_a_covered_atlas_is_shown_before_the_new_world():
    play("""
        world Erebos; Ann plays ? with Deception, Ambrosia; Bob uses Zephyr; Ann reveals Atlas; world Gaia
        = state.players.Ann.tyche 5
        ! PA-10 Ann plays Zeus
        Bob plays Fox
        = state.last_round.powers {Ann: 16, Bob: 2}
    """)
    play("world Erebos; Ann plays ? with Deception; Bob uses Zephyr; world Gaia\n= to_act [Ann]\n= state.field []")


def test_pa_11_a_covered_fighter_does_nothing_and_is_not_named():
    table = play("""
        world Gaia
        ! PA-11 Ann reveals Ares
        ! PA-11 Ann uses Deception
        Ann plays Ares with Deception; Bob uses Worlds Away; world Oceanus
    """)
    assert "Ares" not in str(table.state)
    play("world Gaia; Ann plays Cassandra with Deception; Bob plays ? with Deception\n= state.players.Ann.tyche 4")


def test_pa_12_cassandra_takes_earlier_and_later_deceptions():
    play(
        """
        world Gaia; Ann plays ? with Deception; Bob plays Cassandra
        ! PA-12 Cy plays Fox
        Ann reveals Zeus; Cy plays ? with Deception
        = to_act [Cy]
        Cy reveals Hera
        = state.players.Bob.tyche 6
        = to_act [Dee]
        """,
        FOUR,
    )


def test_pa_13_oracle():
    play(
        """
        world Gaia; Ann uses Oracle
        ! PA-13 Ann plays Zeus
        Cy plays Fox; Bob plays Boar
        ! PA-13 Ann plays Zeus with Ambrosia
        Ann plays Zeus; Bob plays Hera
        ! PA-13 Cy uses Oracle
        """,
        THREE,
    )


def test_pa_14_chaos():
    play("""
        world Gaia; Ann plays Zeus; Bob plays Sphinx; Bob plays Boar; Ann plays Nyx; Ann plays Perseus
        ! PA-14 Bob uses Chaos
        Bob uses Zephyr; world Oceanus; Ann uses Chaos
        = to_act [Ann, Bob]
        ! PA-14 Bob plays Fox with Ambrosia
        ! PA-14 Ann plays Perseus with Sphinx
        Bob plays Fox; Ann plays Perseus
    """)


def test_pa_15_a_beast_is_burned_on_a_win_and_captured_on_a_loss():
    opening = "world Gaia; Ann plays Zeus; Bob plays Sphinx; Bob plays Harpy; Ann plays Nyx\n"
    play(f"""{opening}
        ! PA-15 Ann plays Perseus with Sphinx, Harpy
        ! PA-15 Ann plays Perseus with Zeus
        ! PA-15 Ann plays Perseus with Pegasus
        ~ Ann has Sphinx and Harpy
        Ann plays Perseus with Sphinx; Bob plays Boar
        = state.burned [Sphinx]
    """)
    play(f"{opening}Ann plays Perseus with Sphinx; Bob plays Ares\n= state.players.Bob.bank [Perseus, Sphinx, Ares]")


def test_pa_15_a_bound_beast_gives_seven_whatever_its_suit(tmp_path):
    play(
        "world Gaia; Ann plays Zeus; Bob plays Pegasus; Bob plays Fox; Ann plays Jason with Pegasus\n"
        "= state.last_round.powers {Bob: 2, Ann: 15}",
        cards=starter_with(tmp_path, "name: Jason,", "name: Jason, abilities: [{bound_to: Pegasus}],"),
    )


def test_pa_16_the_winner_banks_every_fighter():
    play("""
        world Gaia; Ann plays Zeus with Ambrosia; Bob plays Jason
        ~ Ann wins Round 1 and banks 6 points (4 + 2)
        = state.players.Ann.bank [Zeus, Jason]
        = state.burned [Ambrosia]
    """)


def test_pa_17_a_thief_needs_the_named_card_to_win_and_steals_once(tmp_path):
    play("world Gaia; Ann plays Zeus; Bob plays Athena; Cy plays Hades\n= state.last_round.winner Cy", THREE)
    play("world Gaia; Ann plays Zeus; Bob plays Athena\n= state.last_round.winner Bob\n= state.world Erebos")
    cards = starter_with(tmp_path, "name: Zeus,", "name: Zeus, abilities: [{steals_victory_from: Athena}],")
    play("world Gaia; Ann plays Zeus; Bob plays Athena\n= state.last_round.winner Ann", cards=cards)


@pytest.mark.parametrize(("fighters", "power"), [(3, 7), (2, 12), (1, 12)])
def test_pa_18_ajax(fighters, power):
    play(f"world Erebos; Ann plays Ajax; Bob plays Boar\n= state.last_round.powers.Ann {power}", fighters=fighters)


@pytest.mark.parametrize(("fighters", "after"), [(27, 27), (28, 27)])
def test_pa_19_hades_deals_only_if_enough_are_undealt(fighters, after):
    play(f"world Gaia; Ann plays Hades; Bob plays Fox\n= state.players.Bob.fighters {after}", fighters=fighters)


def test_pa_19_a_robbed_hades_deals_nothing():
    script = "world Gaia; Ann plays Hades; Bob plays Orpheus\n= winners [Bob]"
    scripts.play("panomachea", script, options={"fighters": 1, "tyche": 0})


@pytest.mark.parametrize(("world", "power"), [("Erebos", 15), ("Ouranos", 15), ("Gaia", 12)])
def test_pa_20_helios(world, power):
    play(f"world {world}; Ann plays Helios; Bob plays Siren\n= state.last_round.powers.Ann {power}")


def test_pa_21_nike_cancels_the_boost_in_sudden_death_too():
    play("""
        world Gaia; Ann plays Nike; Bob plays Heracles
        ~ cancels the boost of Gaia
        Ann plays Nyx; Bob plays Theseus
        = state.last_round {winner: Ann, powers: {Ann: 11, Bob: 11}}
    """)


def test_pa_22_sudden_death_repeats_and_its_cards_are_replaced():
    play(
        """
        world Gaia; Ann plays Zeus; Bob plays Ares; Cy plays Poseidon
        Cy plays Fox; Ann plays Hera; Bob plays Aphrodite
        = to_act [Ann, Bob]
        ! PA-22 Cy plays Nyx
        ! PA-22 Ann uses Zephyr
        Ann plays Siren; Bob plays Satyr
        = scores {Ann: 0, Bob: 12, Cy: 0}
        = state.world Erebos
        = state.players.Bob.fighters 8
        = state.undealt 24
        ! R-2 Bob plays Hera
        """,
        THREE,
    )


def test_pa_22_an_empty_hand_and_an_empty_pile():
    script = "world Gaia; Ann plays Zeus; Bob plays Ares; Ann plays Fox; Bob plays Nyx\n= winners [Bob]"
    play(script, fighters=1, tyche=0)
    script = "world Gaia; Ann plays Fox; Bob plays Nyx; Bob plays Zeus; Ann plays Poseidon"
    play(f"{script}\n~ Bob is nearest the Vanguard\n= state.last_round.winner Bob", fighters=28)


def test_pa_22_the_first_fighter_can_be_robbed():
    script = "world Gaia; Ann plays Zeus; Bob plays Ares; Cy plays Athena; Ann plays Hera; Bob plays Fox"
    play(f"{script}\n= state.last_round.winner Cy", THREE)


def test_pa_23_battles_add_up_and_a_tie_is_shared():
    table = play(
        """
        world Gaia; Ann plays Zeus with Ambrosia; Bob plays Nyx
        = scores {Ann: 7, Bob: -2}
        world Gaia; Bob plays Zeus with Ambrosia; Ann plays Nyx
        = winners [Ann, Bob]
        """,
        fighters=1,
        tyche=1,
        battles=2,
    )
    assert table.scores["Ann"] == (5, 5, "Battle 1 (1 Basileus × 4 + 1 Immortal × 3) + Battle 2 (0 - 1 Tyche × 2)")


def test_pa_24_odysseus_escapes_poseidon_alone():
    play("world Gaia; Ann plays Poseidon; Bob plays Odysseus\n= scores {Ann: 4, Bob: 2}")
    play("world Gaia; Ann plays Zeus; Bob plays Odysseus\n= scores {Ann: 6, Bob: 0}")


def test_pa_25_power_by_hand_and_unknown_abilities():
    script = (
        "world Gaia; Ann plays Hera with -2; Bob plays Helios with +1\n= state.last_round.powers {Ann: 12, Bob: 13}"
    )
    assert "do not know" not in str(play(script).history)
    assert "Abilities that we do not know: Hera." in str(play(script, deck="retail").history)


def test_pa_26_a_fighter_shown_early_is_face_up():
    play("world Gaia; Ann plays ? with Deception; Ann reveals Ares\n! PA-8 Bob uses Worlds Away")
    play("world Gaia; Ann plays ?; Bob plays Fox\n= to_act [Ann]\nAnn reveals Zeus\n= scores.Ann 5")
    script = "world Gaia; Ann plays ? with Deception; Bob plays Zeus; Ann reveals Cassandra"
    play(f"{script}\n= state.players.Ann.tyche 4")
