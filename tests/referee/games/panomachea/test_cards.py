from collections import Counter

import pytest

import referee
from referee.games import find_game, load_cards
from tests.support import scripts

GAME = find_game("panomachea")


def test_the_starter_set_is_the_published_deck():
    cards = GAME.starter_cards()
    kinds = Counter()
    for card in cards:
        kinds[card.fields["type"]] += card.count
    assert kinds == {"fighter": 56, "tyche": 24, "world": 4}
    fighters = [card.fields for card in cards if card.fields["type"] == "fighter"]
    assert {(card["suit"], card["power"]) for card in fighters} == {
        (suit, power) for suit in ("earth", "fire", "sea", "sky") for power in range(2, 16)
    }
    assert sum("abilities" in card for card in fighters) == 11


def test_ability_text_comes_from_the_ability():
    values = GAME.face_values(scripts.scenario_cards("panomachea"))
    assert values["Orpheus"]["rules_text"] == "If **Hades** wins, this Fighter wins instead."
    assert values["Ajax"]["rules_text"] == "**+5** power as one of your last two Fighters."
    assert values["Zeus"]["rules_text"] == ""


def test_every_problem_is_reported_at_once_with_its_place(tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text("""game: panomachea
cards:
  - {name: Zeus, type: fighter, suit: skye, class: basileus, power: lots}
  - name: Hera
    type: fighter
    suit: sky
    class: immortal
    power: 14
    abilities: [extra_rond, {steals_victory_from: Zues}, {bound_to: Zeus}]
  - {name: Ambrossia, type: tyche}
  - {name: hera, type: world, suit: sky}
""")
    with pytest.raises(referee.InputError) as raised:
        load_cards(path)
    found = [(problem.place.line, problem.place.card, problem.place.field) for problem in raised.value.problems]
    assert sorted(found) == [
        (3, "Zeus", "power"),
        (3, "Zeus", "suit"),
        (9, "Hera", "abilities"),
        (9, "Hera", "abilities"),
        (9, "Hera", "abilities.steals_victory_from"),
        (10, "Ambrossia", "name"),
        (11, "hera", "name"),
    ]
    for suggestion in ("sky", "extra_round", "Ambrosia"):
        assert f'Did you mean "{suggestion}"?' in str(raised.value)


def test_a_position_lists_what_it_knows_and_the_verdict_names_the_rest():
    position = {"world": "erebos", "vanguard": "Bob", "players": {"Bob": {"played": "Hephaestus", "bank": ["Fox"]}}}
    table = referee.new_game("panomachea", ["Ann", "Bob"], position=position)
    scripts.run(
        table,
        """
        = to_act [Ann]
        ! PA-15 Ann plays Achilles with Fox
        Ann plays Perseus with Sphinx, Ambrosia
        ~ Assumed: Sphinx was in Ann's Bank
        ~ Ann began with 5 Tyche cards
        = state.last_round.powers {Bob: 16, Ann: 17}
        """,
    )


def test_a_bad_position_names_each_line(tmp_path):
    path = tmp_path / "table.yaml"
    path.write_text("world: Erebus\nplayers:\n  Ann: {bank: [Zues]}\n  Rob: {}\n")
    with pytest.raises(referee.InputError) as raised:
        referee.new_game("panomachea", ["Ann", "Bob"], position=path)
    assert [problem.place.line for problem in raised.value.problems] == [1, 3, 4]
