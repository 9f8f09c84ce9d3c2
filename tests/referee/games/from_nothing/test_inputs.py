"""Card files and positions."""

import pytest

import referee
from referee.games import find_game
from referee.toolkit.digest import digest
from tests.support.from_nothing import armed, at, play, seat, with_cards
from tests.support.scripts import ROOT


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("type: bulding", 'Did you mean "building"'),
        ("type: building", "field cost: This is missing"),
        ("type: unit, attack: lots, health: 1", "field attack: Expected a whole number"),
        ("type: building, cost: 1, abilities: [millitary_hq]", 'Did you mean "military_hq"'),
        ("type: building, cost: 1, abilities: [arson]", "arson does nothing on a building"),
        ("type: building, cost: 1, abilities: [{gain: 1}]", "cannot be used here"),
        ("type: building, cost: 1, abilities: [{on_enter: [{plunder: 1}]}]", "plunder needs a defender"),
        ("type: unit, attack: 1, health: 1, abilities: [{extra_draw: 1}]", "extra_draw does nothing on a unit"),
        ("type: worker, workers: 1, abilities: [{reward: [{gain: 1}]}]", "reward does nothing on a worker"),
    ],
)
def test_a_card_that_would_not_run_is_refused(tmp_path, card, words):
    with pytest.raises(referee.InputError, match=words) as refused:
        with_cards(tmp_path, f"{{name: Odd, {card}}}")
    assert 'cards.yaml:17: card "Odd"' in str(refused.value)


def test_only_a_field_that_looks_mistaken_is_warned_of(tmp_path):
    cards = with_cards(tmp_path, "{name: Odd, type: building, cost: 1, glod: 2, attack: 3, artist: Me, rarity: rare}")
    assert sorted(warning.place.field for warning in cards.warnings) == ["attack", "glod"]


def test_card_text_comes_from_the_ability(tmp_path):
    cards = with_cards(tmp_path, "{name: Odd, type: building, cost: 1, abilities: [{extra_draw: 2}]}")
    assert (
        find_game("from-nothing").face_values(cards)["Odd"]["ability_text"] == "Draw **2 more Normal cards** each turn."
    )


def test_a_card_may_be_named_worker(tmp_path):
    cards = with_cards(tmp_path, "{name: Worker, type: worker, workers: 1}")
    at("Ann discards worker\n= state.discards.worker [Worker]", cards=cards)


def test_short_forms_get_their_full_form():
    table = play("w cr; b sta b2; enl ?; d ?")
    assert [verdict.move for verdict in table.history] == [
        *("Ann works Crew", "Ann builds Stall at b2", "Ann enlists ?", "Ann discards ?")
    ]


def test_what_a_position_leaves_out_is_assumed():
    script = """
        = to_act [Ann, Bob]
        = scores.Ann [0, 99]
        Bob builds Bank at a1
        ~ Assumed: it is Bob's turn
        ~ Assumed: Bob played at least 4 workers
        Bob swaps 2 for ?
        ~ Assumed: Bob has a unit 2
        Bob attacks Ann with ?, ?, ?
        ~ Assumed: Bob has a Military HQ
        ~ Assumed: Ann has an army
        Bob reveals Tank, Tank, Scout; Ann defends with Guard, Guard; Bob destroys c3
        ~ Assumed: Ann has a building on c3
        = scores.Bob [10, 109]
    """
    play(script, position={"round": 3})
    play("Ann ends\n~ Assumed: Ann's hand is empty", position={"round": 3})


def test_a_position_file_is_read_as_people_write_it(tmp_path):
    path = tmp_path / "table.yaml"
    path.write_text(
        "Turn: bob\nplayers:\n  BOB: {Gold: 7, city: {A1: market}, fires: a1, army: [tank, ?]}\n  ann: {army: '2'}\n"
    )
    players = play("= to_act [Bob]", position=path).state["players"]
    assert [players["Bob"][key] for key in ("gold", "city", "fires", "army")] == [
        7,
        {"a1": "Market"},
        ["a1"],
        ["Tank", "?"],
    ]
    assert players["Ann"]["army"] == ["?", "?"]


def test_a_bad_position_gives_every_problem_with_its_line(tmp_path):
    path = tmp_path / "table.yaml"
    path.write_text(
        "turn: Anne\nplayers:\n  Ann:\n    city: {a1: Markit, z9: Stall}\n    fires: [b2]\n"
        "    army: [General, General, General]\n  Bobb: {}\n"
    )
    with pytest.raises(referee.InputError) as refused:
        play("", position=path)
    assert [problem.place.line for problem in refused.value.problems] == [1, 4, 4, 5, 6, 7]
    assert 'Did you mean "Market"' in str(refused.value)


def test_the_move_list_folds_into_a_line_for_each_verb():
    step = at("Ann works Crew", armed("?", "?"), seat(army="?"))._now
    lines = digest(step.rules.grammar, step.rules.legal_moves(step.state))
    assert [line.split()[1] for line in lines] == ["works", "builds", "enlists", "swaps", "attacks", "discards"]
    assert lines[1].startswith("Ann builds Stall | Road | Military HQ | Fire Station at b1 | c1")
    assert lines[4].startswith("Ann attacks Bob with 1 to 2 of: ? | ")


def test_the_manuals_position_and_transcript_are_real(tmp_path):
    manual = (ROOT / "docs" / "from-nothing.md").read_text("utf-8")
    (tmp_path / "table.yaml").write_text(manual.split("# table.yaml")[1].split("```")[0], "utf-8")
    table = referee.new_game("from-nothing", ["Ann", "Bob"], position=tmp_path / "table.yaml")
    assert "Ann builds Market at c1" in table.legal_moves()
    table = referee.new_game("from-nothing", ["Ann", "Bob"])
    for exchange in manual.split("```\n\n```")[1].split("```")[0].split("\n> ")[1:]:
        typed, *answer = exchange.splitlines()
        try:
            verdict = table.play(typed)
        except referee.Illegal as refusal:
            assert answer == [f"Illegal ({refusal.rule}). {refusal.message}"]
        else:
            assert answer == [f"OK: {verdict.move}", *verdict.notes]


def test_an_empty_position_file_is_not_taken_for_a_new_game(tmp_path):
    (tmp_path / "table.yaml").write_text("")
    with pytest.raises(referee.InputError, match="empty"):
        play("", position=tmp_path / "table.yaml")
