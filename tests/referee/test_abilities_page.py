"""docs/abilities.md has a working example of every word."""

import re
from importlib import import_module

import pytest

from referee.cards.fields import Fields
from referee.cards.problems import InputError, Problems
from referee.cards.words import field_key
from referee.cards.yamlfile import parse_yaml
from referee.games import game_names, load_cards
from tests.support.scripts import ROOT

PAGE = (ROOT / "docs" / "abilities.md").read_text("utf-8")


def vocabulary_of(game):
    return import_module(f"referee.games.{field_key(game)}.cards").VOCABULARY


def read(game, example, cards):
    problems = Problems()
    abilities = vocabulary_of(game).read(Fields(parse_yaml(f"abilities: [{example}]"), problems), "abilities", cards)
    problems.raise_errors()
    return abilities


@pytest.mark.parametrize("game", game_names())
def test_every_word_and_target_has_an_example_that_parses(game):
    vocabulary, cards, shown = vocabulary_of(game), load_cards(game), []
    for example in re.findall("`([^`\n]+)`", PAGE):
        try:
            shown += [each for ability in read(game, example, cards) for each in (ability, *ability.effects)]
        except InputError:
            continue
    assert set(vocabulary.words) - {ability.word for ability in shown} == set()
    assert set(vocabulary.targets) - {ability.target for ability in shown} == set()


@pytest.mark.parametrize(
    ("heading", "game"),
    [
        ("Shared words", "tsf"),
        ("TSF", "tsf"),
        ("Panomachea", "panomachea"),
        ("Pixel Tactics", "pixel-tactics"),
        ("From Nothing to Pixels", "from-nothing"),
    ],
)
def test_each_example_writes_the_text_beside_it(heading, game):
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows, cards = re.findall(r"^\| `\w+` \|[^|]*\| `(.+)` \| (.+) \|$", section, re.MULTILINE), load_cards(game)
    assert len(rows) >= 8
    for example, text in rows:
        assert vocabulary_of(game).text(read(game, example, cards)) == text
