import pytest

from referee.cards.fields import Fields, gather, whole_number
from referee.cards.problems import Problems
from referee.cards.words import lines_named
from referee.cards.yamlfile import parse_yaml


def fields_of(text):
    return Fields(parse_yaml(text), Problems())


def test_whole_numbers():
    assert [whole_number(each) for each in (3, "+3", "03", 3.0, "3,00", "３")] == [3] * 6
    assert [whole_number(each) for each in (True, 2.5, "1,000", "1.000", "", "3x", None)] == [None] * 7


def test_values_are_read_in_any_case_and_from_cells():
    fields = fields_of("Card Type: SIDE deck\nrare: Yes\nwords: 'a, b: 2'\nleader: 'attack: 3, health: 6'")
    assert fields.choice("card_type", ["side-deck"]) == "side-deck"
    assert fields.flag("rare") is True
    assert fields.items("words") == ["a", {"b": 2}]
    assert fields.section("leader").integer("health") == 6
    assert fields.problems.all == ()


def test_a_bad_value_is_reported_and_reading_goes_on():
    fields = fields_of("type: untit\nrare: maybe\nleader: {atack: 3}")
    assert (fields.choice("type", ["unit"]), fields.flag("rare"), fields.section("leader").integer("attack")) == (
        "",
        0,
        0,
    )
    assert [str(each) for each in fields.problems.all] == [
        'line 1: field type: Expected unit, found "untit". Did you mean "unit"?',
        'line 2: field rare: Expected true or false, found "maybe".',
        'line 3: field leader.attack: This is missing. Give a whole number from 0 to 999. Is "atack" meant to be it?',
    ]


@pytest.mark.parametrize(
    ("text", "expected", "errors"),
    [
        ("{leader_attack: 3, leader: Queen}", {"attack": 3, "name": "Queen"}, 0),
        ("{leader_attack: 3, leader: {health: 6}}", {"attack": 3, "health": 6}, 0),
        ("{leader_attack: 3, leader: {attack: 6}}", {"attack": 3}, 1),
    ],
)
def test_gather(text, expected, errors):
    data, problems = parse_yaml(text), Problems()
    gather(data, "leader", "_", problems)
    assert (data, len(problems.errors)) == ({"leader": expected}, errors)


def test_lines_are_named_in_runs():
    assert [lines_named(each) for each in ([4], [5, 4], [4, 5, 6, 9])] == ["line 4", "lines 4 and 5", "lines 4-6 and 9"]
