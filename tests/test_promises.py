"""What a release promises: its Python names, and that stored files keep opening. Add to these; never change them."""

import json

import pytest

import referee
from referee.games import game_names, load_cards
from tests.support.scripts import FIXTURES

FROZEN = FIXTURES / "format-1"
RESULTS = json.loads((FROZEN / "results.json").read_text("utf-8"))


@pytest.mark.parametrize("game", game_names())
def test_a_format_1_record_replays_to_the_same_end(game):
    table = referee.Record(FROZEN / f"{game}.game").table()
    found = {"moves": len(table.history), "winners": table.winners, "scores": table.as_json()["scores"]}
    assert table.over
    assert found == RESULTS[game]["record"]


@pytest.mark.parametrize("game", game_names())
def test_a_format_1_card_file_opens_whole(game):
    cards = load_cards(FROZEN / f"{game}.yaml")
    assert (cards.game, cards.warnings) == (game, ())
    assert {"cards": len(cards.cards), "copies": sum(card.count for card in cards)} == RESULTS[game]["card_file"]


def test_the_public_names():
    promised = [
        "Ambiguous",
        "Illegal",
        "InputError",
        "MoveError",
        "NeedsValues",
        "Record",
        "Score",
        "Table",
        "Unreadable",
        "Verdict",
        "load_rules",
        "new_game",
    ]
    assert sorted(referee.__all__) == promised
    assert [getattr(referee, name).__name__ for name in promised] == promised
