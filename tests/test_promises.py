"""What a release promises: its Python names, and that stored files keep opening. Add to these; never change them."""

import inspect
import json

import pytest

import referee
from referee import rulebook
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


def test_the_names_that_a_designers_game_may_use():
    def public(kind):
        found = {name: getattr(kind, name, None) for name in [*dir(kind), *inspect.get_annotations(kind)]}
        return {
            name: arguments(each)
            for name, each in found.items()
            if name[0] != "_" or name in vars(kind).keys() & {"__init__"}
        }

    def arguments(each):
        return " ".join(inspect.signature(each).parameters).removeprefix("self").strip() if callable(each) else None

    assert rulebook.__all__ == ["Card", "Counter", "Counters", "Illegal", "Option", "Pile", "Piles", "Rulebook", "move"]
    assert rulebook.Illegal is referee.Illegal
    assert arguments(rulebook.Illegal.__init__) == "rule message"
    assert arguments(rulebook.move) == "words source to count check"
    assert public(rulebook.Card) == {"name": None}
    assert public(rulebook.Option) == {"__init__": "default about"}
    assert public(rulebook.Counter) == public(rulebook.Counters) == {"__init__": "start"}
    assert public(rulebook.Pile) == {"__init__": "hidden stacked", "move_to": "target count"}
    assert public(rulebook.Piles) == {"__init__": "hidden stacked"}
    assert public(rulebook.Rulebook) == {
        **dict.fromkeys(["cards", "rulings", "turn_rule", "player_counts", "lowest_wins", "players", "turn"]),
        **{"start": "", "score": "player", "is_over": "", "after": "player seats", "say": "text"},
    }
