"""Cards made known at the table."""

import pytest

import referee
from referee.api import prepare
from referee.cards.yamlfile import Map, flow
from referee.core.defining.columns import value_at, with_values
from referee.core.defining.line import read_definition, write_definition
from referee.games import find_game, game_names, load_cards
from referee.simulate.playout import Playout
from tests.support.scripts import run

PLAYERS = ["Ann", "Bob"]


def retail(game, script=""):
    return run(referee.new_game(game, PLAYERS, cards="none"), script)


def asked(table, move):
    before = table.as_json(), table.history
    with pytest.raises(referee.NeedsValues) as need:
        table.play(move)
    assert (table.as_json(), table.history) == before
    return need.value


def unreadable(table, line):
    with pytest.raises(referee.Unreadable) as error:
        table.play(line)
    return error.value.message


@pytest.mark.parametrize(
    ("game", "script", "move", "definition"),
    [
        ("pixel-tactics", "", "Ann leads Knight", "define Knight: leader attack N, leader health N"),
        ("pixel-tactics", "", "Ann recruits Man at Arms at V1", "define Man at Arms: attack N, health N"),
        ("pixel-tactics", "", "rec Dragon Mage V1.", "define Dragon Mage: attack N, health N"),
        ("pixel-tactics", "", "Ann orders Healer on Bob V1", "define Healer:"),
        ("pixel-tactics", "", 'Ann orders "Unit: 7, the Lost"', 'define "Unit: 7, the Lost":'),
        ("pixel-tactics", "define Witch Hunter:", "Ann leads Witch", "define Witch: leader attack N, leader health N"),
        ("from-nothing", "define Inn: cost 1", "adjust Inn to Ann a1", "define Inn: gold N"),
        ("from-nothing", "", "Ann works Big Crew", "define Big Crew: type worker, workers N"),
        ("from-nothing", "define Crew: workers 1", "works Big Crew", "define Big Crew: type worker, workers N"),
        ("from-nothing", "", "Ann builds Fire Station at a1", "define Fire Station: cost N, gold N"),
        ("from-nothing", "", "Ann enlists Tank", "define Tank: type unit"),
        ("from-nothing", "", "Ann plays Tank", "define Tank: type worker|building|unit"),
        ("from-nothing", "", "Ann discards Pond", "define Pond: type worker|building|unit"),
        ("tsf", "", "Ann sets Volley", "define Volley: type effect, cost N"),
        (
            "panomachea",
            "world Erebos",
            "Ann plays Zeus with Ambrosia",
            "define Zeus: type fighter, suit earth|fire|sea|sky, class basileus|immortal|hero|beast, power N",
        ),
    ],
)
def test_r_6_a_move_asks_only_for_what_it_needs(game, script, move, definition):
    need = asked(retail(game, script), move)
    assert need.definition == definition
    assert f'Enter "{definition}"' in need.message


def test_r_6_a_value_is_asked_for_when_it_first_matters():
    table = retail(
        "from-nothing",
        """
        define Crew: workers 3; define Military HQ: cost 1, gold 1; define Tank: type unit
        Ann works Crew; Ann builds Military HQ at a1; Ann enlists Tank; Ann discards ?
        Bob enlists ?; Bob discards ?
        Ann attacks Bob with ?
        """,
    )
    need = asked(table, "Ann reveals 1")
    assert (need.card, need.fields) == ("Tank", ("attack", "health"))
    run(table, "define Tank: attack 4, health 2; Ann reveals 1")


def test_r_6_one_message_covers_every_new_card_of_a_move():
    need = asked(retail("tsf"), "Ann leads Iron King at e3, Seer at d2")
    assert need.as_json()["fields"] == ("subtype", "attack", "health", "speed")
    assert '"define Iron King: type leader' in need.message
    assert '"define Seer: type leader' in need.message


@pytest.mark.parametrize("game", game_names())
def test_every_game_starts_with_no_cards(game):
    table = retail(game)
    assert not table.over
    assert all(table.ask(move) for move in table.legal_moves() if "Military" not in move)


def test_the_retail_decks_are_not_counted_from_the_cards_that_are_known():
    assert retail("panomachea").state["undealt"] == 56 - 2 * 10
    table = retail("from-nothing", "define Crew: workers 1; Ann works Crew, Crew")
    assert set(table.state["decks"].values()) == {None}
    run(retail("from-nothing", "define Crew: workers 1, count 1"), "! R-2 Ann works Crew, Crew")


def test_an_effect_that_nobody_has_typed_in_is_left_to_the_players():
    retail(
        "tsf",
        """
        define King: type leader, subtype melee, attack 3, health 9, speed 1
        define Seer: type leader, subtype ranged, attack 1, health 9, speed 1
        Ann leads King at e3, Seer at d2; Bob leads King at e7, Seer at f7
        ~ This leans on our layout of the board
        Ann sets ? for 1; define Rally: type effect, cost 1, subtype slow; Ann activates Rally on e3
        ~ The referee has not been told Rally's abilities
        ! TSF-20 Ann uses e3
        ~ has not been told all the abilities of King
        define King: abilities [{action: [{draw: 1}]}]; Ann uses e3
        """,
    )


def test_r_6_a_verdict_says_when_it_leans_on_our_guess():
    script = "world Erebos; Ann plays Zeus; Bob plays Perseus"
    printed = run(referee.new_game("panomachea", PLAYERS), script)
    assert "guess" not in " ".join(printed.history[-1].notes)
    run(
        referee.new_game("panomachea", PLAYERS, options={"deck": "retail"}),
        f"""
        {script}
        ~ This leans on our guess at Zeus's class (basileus). To correct
        = scores.Ann 6
        define Zeus: class immortal
        ~ Zeus's class was basileus
        = scores.Ann 5
        """,
    )
    confirmed = referee.new_game("panomachea", PLAYERS, options={"deck": "retail"})
    run(confirmed, f"define Zeus: class basileus; {script}")
    assert "guess" not in " ".join(confirmed.history[-1].notes)


def test_an_owner_adds_an_ability_to_a_starter_card():
    run(
        referee.new_game("panomachea", PLAYERS),
        """
        world Erebos; Ann plays Zeus; define Daphne: abilities steals_victory_from: Zeus; Bob plays Daphne
        ~ Bob wins
        """,
    )


def test_a_whole_set_takes_a_new_card_only_when_told():
    table = referee.new_game("pixel-tactics", PLAYERS)
    assert 'enter "define Oracle of Zed: …"' in unreadable(table, "Ann leads Oracle of Zed")
    assert "define" not in unreadable(table, "Ann leads Knigth")
    run(table, 'define Knigth: attack 1\n~ Did you mean "Knight"?')
    run(table, "define Zed: leader attack 2, leader health 20; Ann leads Zed\n~ 2 attack and 20 health")


def test_undo_passes_over_a_definition():
    table = retail("panomachea", "world Erebos; define Zeus: suit sky, class hero, power 3; undo")
    run(table, "world Gaia; Ann plays Zeus")


def test_a_type_can_be_corrected_until_the_card_is_in_the_game():
    table = retail("from-nothing", "define Tank: type worker; define Tank: type unit; Ann enlists Tank")
    assert "cannot change its type" in unreadable(table, "define Tank: type worker")
    run(table, "define Tank: attack 1")
    assert "cannot become unknown" in unreadable(table, "define Tank: attack ?")
    run(table, "undo; define Tank: type worker, workers 2; Ann works Tank")


@pytest.mark.parametrize(
    ("game", "line", "message"),
    [
        ("pixel-tactics", "define", "Name the card"),
        ("pixel-tactics", "define ?: attack 1", "cannot be blank"),
        ("pixel-tactics", "define Healer attack 1, health 4", "Put a colon"),
        ("pixel-tactics", "define Healer: helth 4", 'Did you mean "health"?'),
        ("pixel-tactics", "define Healer: attack", "Give a value"),
        ("pixel-tactics", "define Healer: attack 1 health 4", "attack: Expected a whole number"),
        ("pixel-tactics", "define Healer: leader health 0", "leader health: Expected a whole number from 1"),
        ("pixel-tactics", "define Healer: attack 1, attack 2", "twice"),
        ("pixel-tactics", "define Healer: text Heal 2, then draw", "Put text in double quotes"),
        ("pixel-tactics", "define Healer: flank [ranged", "Cannot read the flank"),
        ("pixel-tactics", "define Healer: flank rangd", '"rangd" is not an ability'),
        ("pixel-tactics", "define Healer: text " + "a" * 2000, "at most 2,000 characters"),
        ("tsf", "define King: attack 3", "unit or leader"),
        ("tsf", "define King: type hero", "Expected unit, leader or effect"),
        ("from-nothing", "define Tank: type unit, gold 3", "has no gold"),
    ],
)
def test_a_bad_definition_is_explained_and_changes_nothing(game, line, message):
    table = retail(game)
    assert message in unreadable(table, line)
    assert not table.history


@pytest.mark.parametrize("text", ["Heal 2, then # draw", 'Say "hi" \\ [', "7", "null", "two words", "Élan: “x”", "?"])
def test_text_survives_the_line(text):
    definition = text, {"text": text, "leader.attack": 3, "flank": ["ranged", {"attack": 1}], "order": None}
    assert read_definition(write_definition(*definition) + "  # why", definition[1]) == definition


def test_a_player_may_be_called_define():
    table = referee.new_game("panomachea", ["Define", "Bob"])
    run(table, "world Erebos; Define plays Zeus; define Zeus: class hero; Bob plays Fox\n= scores.Define 3")


def test_unknown_values_are_for_the_table_alone(tmp_path):
    path = tmp_path / "box.csv"
    path.write_text(
        "name,attack,health,leader attack,leader health\nHealer,1,4,?,?\n"
        + "".join(f"C{n},1,1,1,1\n" for n in range(9))
    )
    assert asked(referee.new_game("pixel-tactics", PLAYERS, cards=path), "Ann leads Healer").fields == (
        "leader attack",
        "leader health",
    )
    with pytest.raises(referee.InputError, match=r'leader\.attack: Expected a whole number .* found "\?"'):
        load_cards(path, "pixel-tactics")


def test_a_position_cannot_hold_a_card_of_unknown_values():
    with pytest.raises(referee.InputError, match="needs Fire Station's cost and gold"):
        referee.new_game("from-nothing", PLAYERS, cards="none", position={"Ann": {"city": {"a1": "Fire Station"}}})


def numbers_only(game, path):
    """The starter set without the abilities that a retail game does not know, as a card file."""
    box, starter = game.box, game.starter_cards()
    published = {entry["name"] for entry in box.published(starter)}
    entries = [
        card.fields
        if card.name in published
        else with_values(
            Map(),
            {
                key: value_at(card.fields, key)
                for key in ("name", "type", "count", *box.values[card.fields.get("type", "")])
                if value_at(card.fields, key) is not None
            },
        )
        for card in starter
    ]
    path.write_text(flow(entries))
    return path


@pytest.mark.parametrize("name", game_names())
def test_r_6_answering_every_question_gives_the_game_that_a_card_file_gives(name, tmp_path):
    """So no stand-in ever reaches a score or the picture of the table."""
    game, setup = prepare(name, PLAYERS, numbers_only(find_game(name), tmp_path / "all.yaml"), None, None, None)
    rules = game.rules(setup)
    playout = Playout(game, rules, 1, dict.fromkeys(PLAYERS, game.strategy(rules)))
    playout.run(120)
    whole, table = referee.new_game(name, PLAYERS, cards=setup.cards), retail(name)
    for line in map(rules.grammar.write, playout.seen_moves):
        expected = whole.play(line)
        while True:
            try:
                verdict = table.play(line)
                break
            except referee.NeedsValues as need:
                fields = setup.cards.find(need.card).fields
                values = {column.path: value_at(fields, column.path) or 0 for column in need.columns}
                table.play(write_definition(need.card, {"type": need.card_type} | values if need.card_type else values))
        assert (verdict.move, table.scores, table.to_act) == (expected.move, whole.scores, whole.to_act)
        assert {note for note in expected.notes if "deck" not in note} <= set(verdict.notes)
    assert sum(verdict.move.startswith("define") for verdict in table.history) > 8


def test_a_retail_knight_is_not_judged_by_ours():
    table = retail(
        "pixel-tactics",
        """
        define Knight: leader attack 1, leader health 9; Ann leads Knight
        ~ 1 attack and 9 health
        = state.players.Ann.deck 20
        Bob leads Knight; now round 2, turn Ann; define Healer:; Ann orders Healer on Bob F2
        ~ has not been told Healer's order
        """,
    )
    assert asked(table, "now Healer at Bob V1").fields == ("attack", "health")
