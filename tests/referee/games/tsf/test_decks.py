import pytest

from referee.cards.cardfile import read_cards
from referee.cards.decks.lists import deck_from_data, parse_deck
from referee.cards.model import CardSet
from referee.cards.problems import NOWHERE, Problems
from referee.cards.yamlfile import flow, parse_yaml
from referee.games import find_game
from tests.referee.games.tsf.support import starter
from tests.support.commands import referee_command
from tests.support.decks import CARDS, LEGAL

deck_findings = find_game("tsf").deck_findings


def findings(cards=CARDS, **changes):
    data = {section: {**counts, **changes.get(section, {})} for section, counts in LEGAL.items()}
    return deck_findings(deck_from_data(data, cards), cards)


def broken(**changes):
    return [(finding.rule, finding.card, finding.fix) for finding in findings(**changes)]


def with_extras(keywords):
    extras = [{"name": f"Extra {number}", "type": "unit", "keywords": keywords} for number in range(21)]
    return CardSet((*CARDS, *read_cards(parse_yaml(flow(extras)), NOWHERE, Problems())))


def extras(count):
    return {f"Extra {number}": 1 for number in range(count)}


def test_tsf_1_the_main_deck_has_40_to_60_cards():
    assert broken() == broken(cards=with_extras([]), main=extras(20)) == []
    assert broken(main={"Bolt": 2}) == [("TSF-1", None, "Add 1 card.")]
    assert broken(cards=with_extras([]), main=extras(21)) == [("TSF-1", None, "Remove 1 card.")]


def test_tsf_2_three_copies_in_either_deck():
    assert broken(side={"Spirit": 3}) == []
    assert broken(main={"Bolt": 4}, side={"Spirit": 5}) == [
        ("TSF-2", "Bolt", "Remove 1 copy."),
        ("TSF-2", "Spirit", "Remove 2 copies."),
    ]


def test_tsf_2_counts_every_line_that_lists_the_card():
    [found] = [each for each in deck_findings(parse_deck("2 Bolt\nOgre\nbolt x2", CARDS), CARDS) if each.card]
    assert (found.rule, found.lines) == ("TSF-2", (1, 3))
    assert "2 + 2 = 4 copies" in found.message


def test_tsf_3_one_copy_of_a_unique_card_in_either_deck():
    assert broken(main={"King's Champion": 4}, side={"Avatar": 2}) == [
        ("TSF-3", "King's Champion", "Remove 3 copies."),
        ("TSF-3", "Avatar", "Remove 1 copy."),
    ]


@pytest.mark.parametrize("keywords", [["SIDE-DECK"], ["side deck"], "Side-Deck, Other"])
def test_tsf_4_the_side_deck_has_up_to_20_cards(keywords):
    cards = with_extras(keywords)
    assert broken(side={"Spirit": 0, "Avatar": 0}) == broken(cards=cards, side=extras(17)) == []
    assert broken(cards=cards, side=extras(18)) == [("TSF-4", None, "Remove 1 card.")]


def test_tsf_5_side_deck_cards_go_there_and_no_others_do():
    assert broken(main={"Spirit": 1}) == [("TSF-5", "Spirit", 'Move it under "Side Deck", or remove it.')]
    assert broken(side={"Ogre": 1}) == [("TSF-5", "Ogre", 'Move it under "Main Deck", or remove it.')]


@pytest.mark.parametrize(
    ("changes", "card"),
    [
        ({"leaders": {"Seer": 0}}, None),
        ({"leaders": {"Gunner": 1}}, None),
        ({"leaders": {"Seer": 0, "Marshal": 2}}, "Marshal"),
        ({"leaders": {"Seer": 0, "Ogre": 1}}, "Ogre"),
        ({"main": {"Gunner": 1}}, "Gunner"),
        ({"side": {"Gunner": 1}}, "Gunner"),
    ],
)
def test_tsf_6_two_different_leaders_outside_both_decks(changes, card):
    assert [(each.rule, each.card, each.is_note) for each in findings(**changes)] == [("TSF-6", card, False)]


def test_tsf_6_a_list_with_no_leaders_gets_only_a_note():
    assert [(each.rule, each.is_note) for each in findings(leaders={"Seer": 0, "Marshal": 0})] == [("TSF-6", True)]


def test_an_unknown_card_gets_a_suggestion_and_still_counts():
    assert broken(main={"Pikeman": 0, "Pikman": 3}) == [("unknown-card", "Pikman", 'Did you mean "Pikeman"?')]


def test_tsf_6_strict_fails_a_list_with_no_leaders():
    main = "".join(
        f"{n} {name}\n" for name, n in find_game("tsf").ready_decks(starter())["bastion"].counts("main").items()
    )
    assert "TSF-6" in referee_command("deck", "-", stdin=main).output
    assert "not legal: 1 problem" in referee_command("deck", "-", "--strict", stdin=main, status=1).output
    assert "is legal" in referee_command("deck", "bastion", "--strict").output
