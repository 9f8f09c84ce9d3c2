import pytest

from referee.cards.problems import InputError


def test_values_that_yaml_would_change_stay_as_typed(load):
    cards = load("- {name: No, text: +3, id: 007, on: 1.10}\n- {name: 1984, text: true, time: 1:30, day: 2026-01-02}")
    assert [dict(card.fields) for card in cards] == [
        {"name": "No", "text": "+3", "id": "007", "on": "1.10"},
        {"name": "1984", "text": "true", "time": "1:30", "day": "2026-01-02"},
    ]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_cards_are_the_same_however_the_file_was_saved(load, encoding, ending):
    text = "Cards:\n  - Name: Poção\n    Qty: 2\n    text: |\n      It’s\n      good\n".replace("\n", ending)
    [card] = load(text, encoding=encoding)
    assert (card.name, card.count, card.text, card.place("count").line) == ("Poção", 2, "It’s\ngood\n", 3)


def test_names_match_in_any_case_spacing_apostrophe_or_accent_encoding(load):
    assert load('- name: "E\u0301lan\'s  Mark"').find("ÉLAN’S mark").name == "Élan's Mark"


def test_every_problem_is_reported_at_once_with_its_place(load):
    text = """\
cards:
  - {name: Imp, count: many}
  - {name: imp}
  - {nmae: Ogre}
  - name: Elf
    text: a
    text: b
  - {name: Orc, id: 1, text: [a]}
  - {name: Rat, id: 1, Cost: 1, cost: 2}
  - just words
"""
    with pytest.raises(InputError) as raised:
        load(text + "game: none")
    assert [(each.place.line, each.place.field) for each in raised.value.problems[1:]] == [
        *[(2, "count"), (3, "name"), (4, "name"), (7, "text"), (8, "text"), (9, "cost"), (9, "id"), (10, None)]
    ]
    assert 'cards.yaml:2: card "Imp", field count: Expected a whole number' in str(raised.value)
    assert 'Is "nmae" meant to be it?' in str(raised.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", 'Expected "cards:"'),
        ("crads: [{name: Imp}]", 'Is "crads" meant to be it'),
        ("cards: []", "Expected a list of cards"),
        ("format: 2\ncards: [{name: Imp}]", "Upgrade"),
        ("game: tfs\ncards: [{name: Imp}]", 'Did you mean "tsf"'),
        ("- {name: '?'}", "unseen card"),
        ('- {name: "a\\eb"}', "control character"),
        ("- {name: Imp, count: 1000000}", "from 0 to 1,000"),
        ("- {name: Imp, count: 2.5}", "whole number"),
        ("- {name: " + "a" * 201 + "}", "at most 200 characters"),
        ("- {name: Imp, text: " + "a" * 10_001 + "}", "limit is 10,000"),
        ("".join(f"- {{name: c{n}, count: 1000}}\n" for n in range(51)), "limit is 50,000"),
        ("- {}\n" * 20_001, "limit is 20,000"),
        ("- {count: x}\n" * 300, "Stopped after 200 errors"),
        ("board: ../board.yaml\ncards: [{name: Imp}]", "outside this file's folder"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unusable_card_file_says_why(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_likely_slips_get_warnings(load):
    cards = load("tempalte: a.yaml\ncards:\n  - {name: Imp, text: Draw, then discard}")
    assert ['Did you mean "template"' in cards.warnings[0].message, "quote that" in cards.warnings[1].message] == [1, 1]
