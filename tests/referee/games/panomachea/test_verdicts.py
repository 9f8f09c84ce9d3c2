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


TIE = "world Oceanus; Ann plays Achilles; Bob plays Perseus\n"


def with_cards(tmp_path, *lines):
    path = tmp_path / "cards.yaml"
    base = (scripts.FIXTURES / "scenarios" / "cards" / "panomachea.yaml").read_text("utf-8")
    path.write_text(base + "".join(f"  - {line}\n" for line in lines), "utf-8")
    return load_cards(path)


def test_pa_22_one_sudden_death_card_steals_from_another():
    script = """Ann plays Zeus; Bob plays Athena
        ~ Athena steals the victory from Zeus
        = scores {Ann: 0, Bob: 4}
        = state.world Ouranos
    """
    play(TIE + script, fighters=2, tyche=0)


def test_pa_22_hades_deals_one_more_fighter_for_winning_sudden_death_but_not_for_losing_it():
    play(TIE + "Ann plays Hades; Bob plays Satyr\n= state.players.Bob.fighters 2", fighters=2, tyche=0)
    play(TIE + "Ann plays Hades; Bob plays Poseidon\n= state.players.Bob.fighters 1", fighters=2, tyche=0)


def test_pa_22_two_fighters_that_deal_one_more_deal_once(tmp_path):
    cards = with_cards(
        tmp_path, "{name: Shade, type: fighter, suit: fire, class: hero, power: 15, abilities: [extra_round]}"
    )
    script = "world Gaia; Ann plays Shade; Bob plays Zeus; Ann plays Hades; Bob plays Siren"
    play(script + "\n= state.players.Bob.fighters 2", cards=cards, fighters=2, tyche=0)


def test_pa_3_worlds_away_may_go_down_with_the_fighter():
    script = """
        world Gaia
        ! PA-8 Ann plays Zeus with Worlds Away, Worlds Away
        ! PA-3 Ann plays Zeus with Zephyr
        Ann plays Zeus with Worlds Away, Ambrosia
        ! PA-8 world Gaia
        ! PA-8 Bob plays Siren
        world Ouranos; Bob plays Siren with Worlds Away
        = state.last_round null
        world Oceanus
        = state.last_round.powers {Ann: 18, Bob: 5}
        = state.burned [Worlds Away, Worlds Away, Ambrosia]
        Bob plays Ares with Worlds Away; world Gaia
        ! PA-8 Ann plays Hera with Worlds Away
    """
    play(script)


def test_pa_25_with_retail_cards_no_guess_of_ours_refuses_a_move():
    oracles = "; ".join(["adjust Oracle from deck to burn"] * STARTER.find("Oracle").count)
    start = f"world Gaia; {oracles}; adjust Sphinx to Ann bank; adjust Daphne to Bob bank\n"
    script = """
        Ann uses Oracle
        ~ The table is right (PA-25)
        Bob plays Boar with Daphne
        ~ Assumed: Daphne is a Beast
        ! PA-15 Ann plays Ares with Sphinx
        Ann plays Hephaestus with Sphinx
        ~ Assumed: Hephaestus is bound to Sphinx, for +7
        = state.last_round.powers {Ann: 20, Bob: 13}
    """
    play(start + script, deck="retail")
    play(start + "! R-2 Ann uses Oracle\n! PA-15 Ann plays Hephaestus with Sphinx")


def test_one_copy_cannot_be_both_the_fighter_and_its_beast():
    table = scripts.play(
        "panomachea", "! R-2 Ann plays Chimera with Chimera", cards=STARTER, position={"world": "Gaia"}
    )
    assert "Ann plays Chimera with Chimera" not in table.legal_moves()
    assert "Ann plays Boar with Chimera" in table.legal_moves()


def test_an_override_says_where_it_took_a_card_from():
    script = """
        world Gaia; Ann plays Zeus; Bob plays Fox
        override Bob plays Zeus
        ~ Zeus leaves Ann's Bank, and Ann loses its 4 points
        adjust Hera to Bob hand; adjust Boar to burn
        override Ann plays Hera with Boar
        ~ Hera leaves Bob's hand
        ~ Boar leaves the Burn Pile
    """
    play(script)


def test_pa_23_the_last_battle_announces_the_penalty_once():
    script = "world Gaia; Ann plays Zeus with Ambrosia; Bob plays Fox\n~ Bob loses 2 points for 1 Tyche card still held"
    table = play(script, fighters=1, tyche=1)
    assert "Ann loses" not in " ".join(table.history[-1].notes)
    assert "PA-23" not in " ".join(table.play("adjust Ann points +1").notes)


def test_r_4_text_is_shown_before_the_last_fighter_and_counts_in_its_own_battle(tmp_path):
    cards = with_cards(
        tmp_path,
        "{name: Eris, type: fighter, suit: fire, class: hero, power: 1, text: I go to my owner's Bank.}",
        "{name: Omen, type: tyche, text: Lowest wins.}",
    )
    script = """
        world Gaia; Ann uses Omen; Ann plays Eris; Bob plays Zeus
        ~ I go to my owner's Bank
        ~ Lowest wins
        Cy plays Siren
        ~ Lowest wins
        = state.battle 2
        adjust Eris to Ann bank; adjust Cy tyche -1
        ~ This counts before Battle 1 ends
        = scores {Ann: 2, Bob: 3, Cy: 0}
        = state.players.Ann.bank []
        = state.players.Cy.tyche 1
    """
    play(script, THREE, cards, fighters=1, tyche=1, battles=2)
