import pytest
from jsonschema import Draft7Validator

from cardgen.schemas import card_file_schema
from referee.cards.decks import rulefile
from referee.cards.yamlfile import read_yaml
from referee.games import find_game
from tests.support.decks import DECK_RULES

SCHEMA = card_file_schema()["properties"]["deck_rules"]


def test_only_a_legal_deck_of_a_spreadsheets_cards_is_printed(cardgen):
    sheets = ["sheets", DECK_RULES / "lorcana/cards.yaml", "-o", "out.pdf", "--only", "Warm Loaf", "--deck"]
    refused = cardgen(*sheets, DECK_RULES / "lorcana/illegal/LO-2.txt")
    assert (refused.status, "LO-2.txt:9: LO-2:" in refused.err) == (1, True)
    assert cardgen(*sheets, DECK_RULES / "lorcana/legal.txt").status == 0


def test_the_schema_has_the_keys_that_the_reader_has():
    keys = SCHEMA["properties"]
    assert set(keys) == set(rulefile.KEYS)
    assert set(keys["rules"]["items"]["properties"]) == set(rulefile.RULE_KEYS)
    assert set(keys["formats"]["additionalProperties"]["properties"]) == set(rulefile.FORMAT_KEYS)


def test_the_examples_fit_the_schema():
    examples = [read_yaml(path)["deck_rules"] for path in DECK_RULES.glob("*/cards.yaml")]
    assert len(examples) == 6
    for rules in [*examples, read_yaml(find_game("tsf").data_folder / "deck-rules.yaml")]:
        Draft7Validator(SCHEMA).validate(rules)


@pytest.mark.parametrize("rule", [{"copies": 3}, {"id": "X", "copys": 3}, {"id": "X", "sum": {"max": 3}}])
def test_a_mistake_does_not_fit_the_schema(rule):
    assert not Draft7Validator(SCHEMA).is_valid({"rules": [rule]})


@pytest.mark.parametrize("command", ["sheets", "kit", "box"])
def test_a_deck_that_is_legal_only_in_a_format_is_printed_under_it(cardgen, tmp_path, command):
    rules = "{rules: [{id: A, count: 40}], formats: {quick: {rules: [{id: A, count: 30}]}}}"
    (tmp_path / "cards.yaml").write_text(f"deck_rules: {rules}\ncards: [{{name: Scout}}]", "utf-8")
    (tmp_path / "deck.txt").write_text("30 Scout", "utf-8")
    words = [command, tmp_path / "cards.yaml", "--deck", tmp_path / "deck.txt", "-o", "out.pdf"]
    refused = cardgen(*words)
    assert (refused.status, "--format quick" in refused.err) == (1, True)
    assert cardgen(*words, "--format", "quick").status == 0
