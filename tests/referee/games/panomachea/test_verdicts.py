"""Rulings that meet each other, and what a verdict tells the players or keeps from them."""

import pytest

import referee
from referee.games import load_cards
from tests.support import scripts
from tests.support.commands import referee_command as run

STARTER = load_cards("panomachea")
THREE = ("Ann", "Bob", "Cy")


def play(script, players=("Ann", "Bob"), cards=STARTER, **options):
    return scripts.play("panomachea", script, players, cards, options=options)


def test_a_vanguard_who_concedes_in_a_round_costs_nobody_their_lead():
    script = """
        world Gaia; Ann plays Zeus; Ann concedes
        ! PA-13 Bob uses Oracle
        Bob plays Fox; Cy plays Boar
        ~ Ann has conceded, so Zeus cannot win
        = to_act [Bob]
    """
    play(script, THREE)
    play("world Gaia; Ann concedes; Bob uses Oracle; Cy plays Fox; Bob plays Zeus\n= to_act [Cy]", THREE)


def test_a_stolen_card_that_is_played_settles_its_own_thiefs_theft():
    # Bob took one of the first three cards. Cy's Zeus says nothing of which, and rules out the later three.
    script = """
        world Gaia; Ann plays Zeus; Bob plays Fox; Cy plays Siren
        Bob steals ? from Ann; Bob plays Jason; Cy plays Circe; Ann plays Hera
        Cy steals ? from Ann; Cy plays Zeus
        = scores.Ann 8
        ! PA-9 Ann lost Hera
        Ann lost Fox
    """
    play(script, THREE)


def test_a_bank_that_has_been_stolen_bare_is_not_said_to_hold_anything(tmp_path):
    record = referee.Record.create(tmp_path / "a.game", "panomachea", ["Ann", "Bob"])
    for move in ("gaia", "zeus", "sphinx", "steals ? from Ann"):
        record.play(move)
    assert not any("range" in note for note in record.play("steals ? from Ann").notes)
    record.play("fox")
    with pytest.raises(referee.Illegal, match="it was stolen from Ann"):
        record.play("Ann plays Sphinx")
    assert "Beasts" not in run("play", tmp_path / "a.game", stdin="").stdout


def test_a_fighter_named_under_deception_is_recorded_and_never_repeated(tmp_path):
    path = tmp_path / "a.game"
    run("new", "panomachea", "--players", "Ann,Bob", "-o", path)
    shown = run("play", path, stdin="gaia\nzeus d\nundo\nzeus d\nboard\n").stdout
    shown += run("replay", path).stdout + run("replay", path, "--json").stdout
    assert "Zeus" not in shown
    assert path.read_text().endswith("Ann plays Zeus with Deception\n")
    assert "Zeus  15" in run("move", path, "fox").stdout


def test_cassandra_shown_early_takes_every_deception_but_her_own():
    script = """
        world Gaia; Ann plays ? with Deception; Bob plays ? with Deception; Ann reveals Cassandra
        = state.players.Ann.tyche 4
        = state.field.0.tyche [Deception]
        = to_act [Bob]
    """
    play(script, THREE, tyche=4)


def test_sudden_death_tells_the_dealer_what_to_do():
    tie = "world Gaia; Ann plays Zeus; Bob plays Ares"
    play(f"{tie}; Ann plays Hera; Bob plays Fox\n~ Burn Hera and Fox, and deal one more Fighter to Ann and Bob")
    script = f"""
        {tie}
        ~ The Dealer turns up an undealt Fighter for Ann and Bob
        Ann plays Hera; Bob plays Fox
        ~ Burn Hera and Fox (PA-22)
    """
    play(script, fighters=1)


def test_the_end_of_a_battle_explains_the_tyche_penalty():
    script = "world Gaia; Ann plays Zeus with Ambrosia; Bob plays Fox\n~ Bob loses 4 points for 2 Tyche cards"
    play(script, fighters=1, tyche=2, battles=2)


def test_the_text_of_a_world_a_beast_and_a_fighter_is_read_out_when_it_is_played(tmp_path):
    text = STARTER.path.read_text()
    for name in ("Gaia", "Sphinx", "Hera"):
        text = text.replace(f"name: {name},", f"name: {name}, text: Words of {name},")
    (tmp_path / "mine.yaml").write_text(text)
    script = """
        world Gaia
        ~ Words of Gaia
        Ann plays Zeus; Bob plays Sphinx; Bob plays Hera
        ~ Words of Hera
        Ann plays ? with Sphinx, Deception
        ~ Words of Sphinx
        Ann reveals Perseus
        ~ Words of Hera
    """
    play(script, cards=load_cards(tmp_path / "mine.yaml"))


def test_a_correction_says_what_it_changed():
    script = """
        world Gaia; adjust Ann points +3
        ~ Ann's score is now 3
        Ann plays Zeus; adjust Ann power -2
        ~ from 15 to 13
    """
    play(script)


def test_a_round_can_be_decided_again_for_a_stated_number_of_moves_and_no_more_are_kept():
    table = play("world Gaia; Ann plays Zeus; Bob plays Fox" + "; adjust Ann points +1" * 200)
    assert table.ask("adjust winner Bob").notes[0].startswith("Bob wins Round 1")
    script = f"""
        adjust Ann points +1
        ! R-3 adjust winner Bob
        ~ for 200 moves
        ! R-3 adjust Bob power +20
        {"adjust Ann points +1; " * 50} Bob plays Hera
    """
    assert len(scripts.run(table, script)._now.state.moves_since) == 201
    scripts.run(table, "Ann plays Boar; adjust winner Ann\n= state.last_round.winner Ann")


def test_a_card_moves_from_where_it_is_known_to_be():
    script = """
        world Gaia; Ann plays Zeus; Bob plays Fox; adjust Fox to Bob bank
        ~ Fox goes from Ann's Bank to Bob's Bank
        adjust Fox to hand
        = state.players.Bob.fighters 10
        ! R-3 adjust Hera to bank
        ! R-3 adjust Ambrosia to Ann bank
        ! R-3 adjust Zeus from burn to Bob bank
        adjust Zeus from hand to Bob bank
        ~ more copies of Zeus
        = scores {Ann: 4, Bob: 4}
    """
    play(script)


def test_a_position_with_every_fighter_played_shows_who_won(tmp_path):
    (tmp_path / "table.yaml").write_text("world: fire\nplayers:\n  Ann: {played: Zeus}\n  Bob: {played: Hephaestus}\n")
    run("new", "panomachea", "--players", "Ann,Bob", "--position", tmp_path / "table.yaml", "-o", tmp_path / "a.game")
    shown = run("replay", tmp_path / "a.game").stdout
    assert "Bob won Round 1." in shown
    assert "13 + 3 Erebos = 16" in shown


def test_the_calculator_reads_two_ambrosia_as_two_cards():
    shown = run("round", "Poseidon + 2 Ambrosia", "Hera+2", "Zeus-2").stdout
    assert [line.split()[-1] for line in shown.splitlines()[1:4]] == ["27", "16", "13"]
