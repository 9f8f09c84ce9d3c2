import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from cardgen.schemas import card_file_schema, template_schema
from cardgen.template.loading import built_in_folder
from referee.cards.cardfile import COMMON_FIELDS, FILE_KEYS
from referee.cards.yamlfile import parse_yaml, read_yaml
from referee.games import find_game, game_names, load_cards
from tests.support.decks import FIXTURES

TEMPLATE_FILES = [path for path in built_in_folder().rglob("*.yaml") if path.stem not in ("sprites",)]


def faults(schema, data):
    return [f"{error.json_path}: {error.message[:200]}" for error in Draft7Validator(schema).iter_errors(data)]


@pytest.mark.parametrize("game", [None, *game_names()])
def test_a_new_set_checks_clean_and_fits_the_schemas_beside_it(cardgen, game):
    assert cardgen("new", "my game", *(["--game", game] if game else [])).status == 0
    assert cardgen("check", "my game/cards.yaml").err == (cardgen("check", game).err if game else "")
    assert load_cards("my game/cards.yaml").template == "template.yaml"
    for name in ("cards.yaml", "template.yaml"):
        text = Path("my game", name).read_text(encoding="utf-8")
        schema = json.loads(Path("my game", re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]).read_text())
        Draft7Validator.check_schema(schema)
        assert faults(schema, parse_yaml(text)) == []


@pytest.mark.parametrize("game", game_names())
def test_the_example_in_a_games_template_works(cardgen, game):
    cardgen("new", ".", "--game", game)
    template = Path("template.yaml")
    template.write_text(re.sub(r"(?m)^# (?=cards:|  )", "", template.read_text()))
    name = load_cards(game).cards[0].name
    assert cardgen("sheets", "cards.yaml", "--only", name, "-o", "out.pdf").pdf.faces()


def test_an_existing_set_is_replaced_only_with_force(cardgen):
    cardgen("new", "night-market")
    cards = Path("night-market/cards.yaml")
    assert load_cards(cards).title == "Night Market"
    cards.write_text("mine")
    Path("night-market/notes.txt").write_text("mine too")
    assert (cardgen("new", "night-market").status, cardgen("new", cards, "--force").status) == (2, 2)
    assert cards.read_text() == "mine"
    assert cardgen("new", "night-market", "--force").status == 0
    assert (len(load_cards(cards).cards), Path("night-market/notes.txt").read_text()) == (4, "mine too")


def test_the_card_schema_has_the_keys_that_the_reader_has(cardgen):
    schema = json.loads(cardgen("schema", "cards").out)
    assert set(schema["properties"]) == set(FILE_KEYS)
    assert set(schema["properties"]["cards"]["items"]["properties"]) >= set(COMMON_FIELDS)


@pytest.mark.parametrize("game", game_names())
def test_the_scenario_cards_fit_their_games_schema(game):
    assert faults(card_file_schema(find_game(game)), read_yaml(FIXTURES / f"scenarios/cards/{game}.yaml")) == []


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        ("tsf", "type: untit"),
        ("tsf", "attack: strong"),
        ("tsf", "abilities: [{damgae: 2}]"),
        ("tsf", "abilities: [{action: [{damage: 2, to: nobody}]}]"),
        ("panomachea", "suit: water"),
        ("pixel-tactics", "leader: {health: 0}"),
        ("pixel-tactics", "order: [ranged]"),
        ("from-nothing", "count: -1"),
    ],
)
def test_a_games_schema_finds_mistakes(game, fields):
    schema = card_file_schema(find_game(game))
    assert faults(schema, parse_yaml("cards: [{name: Imp}]")) == []
    assert faults(schema, parse_yaml(f"cards: [{{name: Imp, {fields}}}]"))


def test_the_template_schema_passes_every_built_in_file_and_finds_mistakes():
    schema = template_schema()
    for path in TEMPLATE_FILES:
        data = read_yaml(path)
        assert isinstance(data.get("cards"), list) or faults(schema, data) == [], path
    for box in ("{colour: red}", "{align: sideways}", "{group: [{box: 4}]}"):
        assert faults(schema, parse_yaml(f"cards: {{default: {{front: [{box}]}}}}"))
