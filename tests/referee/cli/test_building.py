import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from referee.cards.decks.numbers import chance, sample_hand
from tests.support.commands import referee_command
from tests.support.decks import DECK_RULES

DUEL = DECK_RULES / "yu-gi-oh"


def ask(*arguments, game="yu-gi-oh", **settings):
    cards = DECK_RULES / game / "cards.yaml"
    return json.loads(referee_command(*arguments, "--cards", cards, "--json", **settings).stdout)


@pytest.mark.parametrize(
    ("terms", "names"),
    [
        (["ink=ruby"], ["Fox - Uninvited"]),
        (["wren", "cost>=4"], ["Wren - Keeper of the Dawn", "Wren and Pell - Night Watch"]),
        (["type=item,location", "ink!=amber", "cost<3"], ["Tin Shield"]),
        (["OLD", "baker"], ["Old Tobit - Baker"]),
    ],
)
def test_a_search_finds_the_cards_that_match_every_term(terms, names):
    assert [card["name"] for card in ask("search", *terms, game="lorcana")["cards"]] == names


def test_a_card_is_shown_whole_with_what_each_format_allows():
    lines = referee_command("search", "bottomless", "purse", "--cards", DUEL / "cards.yaml").stdout.splitlines()
    assert lines[-2:] == ["  in advanced     none", "  in traditional  up to 1, Main Deck"]
    assert ask("search", "purse", "--format", "advanced", status=1) == {"count": 0, "cards": []}


def test_a_search_reads_the_text_that_a_game_writes_for_its_abilities():
    assert "Siegewright" in referee_command("search", "from your side deck").stdout


def test_a_search_that_finds_nothing_says_what_is_near():
    assert 'Did you mean "Pikeman"' in referee_command("search", "Pikman", status=1).stdout
    assert 'Did you mean "cost"' in referee_command("search", "cots=1", status=2).stderr


@pytest.mark.parametrize(
    ("copies", "drawn", "at_least"), [(3, 4, 1), (3, 4, 2), (3, 2, 3), (0, 4, 1), (7, 5, 2), (9, 9, 9)]
)
def test_the_odds_are_those_of_counting_every_hand(copies, drawn, at_least):
    hands = [sum(card < copies for card in hand) >= at_least for hand in combinations(range(9), drawn)]
    assert chance(9, copies, drawn, at_least) == Fraction(sum(hands), len(hands))


def test_odds_are_of_the_main_deck_and_an_opening_hand():
    assert ask("odds", DUEL / "legal.txt", "second", "sunrise")["odds"][0]["fraction"] == "1/8"
    [traps] = ask("odds", DUEL / "legal.txt", "type=trap", "Mirror Moat", "Clean Slate", "--draw", 1)["odds"]
    assert (traps["copies"], traps["chance"]) == (12, 0.3)
    assert len(ask("odds", DUEL / "legal.txt")["odds"]) == 15


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        (["odds", "-"], "3 Dune Eel\nGear Sqire", 'Did you mean "Gear Squire"'),
        (["odds", "-", "Dune Ell"], "3 Dune Eel", 'Did you mean "Dune Eel"'),
        (["hand", "-", "--draw", 4], "3 Dune Eel", "4 cannot be drawn"),
        (["hand", "-"], "SB: 3 Dune Eel", "has 0 cards"),
    ],
)
def test_no_answer_is_given_that_would_be_wrong(arguments, text, message):
    assert message in ask(*arguments, stdin=text, status=2)["error"]["message"]


def test_a_seed_deals_the_same_hand_and_every_card_has_its_chance():
    dealt = ask("hand", DUEL / "legal.txt")
    assert ask("hand", DUEL / "legal.txt", "--seed", dealt["seed"], "--draw", 8)["hand"][:5] == dealt["hand"]
    hits = sum("a" in sample_hand(Counter(a=3, b=37), 5, seed) for seed in range(2000))
    assert hits / 2000 == pytest.approx(chance(40, 3, 5), abs=0.03)


def test_the_difference_between_two_lists(tmp_path):
    (tmp_path / "old").write_text("3 Dune Eel\n2 Toll Bridge\n1 Gear Abbot")
    (tmp_path / "new").write_text("gear abbot\nDune Eel x1\n2 Lantern Owl\nSB: 1 Dune Eel")
    found = ask("diff", tmp_path / "old", tmp_path / "new")
    assert [tuple(each.values()) for each in found.pop("changes")] == [
        ("main", "Dune Eel", 3, 1),
        ("main", "Lantern Owl", 0, 2),
        ("main", "Toll Bridge", 2, 0),
        ("side", "Dune Eel", 0, 1),
    ]
    assert found == {"added": 2, "removed": 3, "moved": 1}
    assert "the same cards" in referee_command("diff", "bastion", "bastion").stdout
