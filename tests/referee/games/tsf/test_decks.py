import re

import pytest

import referee
from referee.cards.cardfile import read_cards
from referee.cards.decks.lists import deck_from_data, parse_deck
from referee.cards.model import CardSet
from referee.cards.problems import NOWHERE, Problems
from referee.cards.yamlfile import flow, parse_yaml
from referee.core.deckreport import deck_rules
from referee.games import find_game, load_cards
from referee.games.tsf.cards import definitions
from referee.games.tsf.state import OPENING_HAND
from tests.referee.games.tsf.support import starter
from tests.support.commands import referee_command
from tests.support.decks import CARD_FILE, CARDS, FROZEN_LIST, LEGAL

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


def test_the_findings_have_the_words_and_the_order_of_the_first_release():
    text = (
        "Leaders\n2 Marshal\nOgre\nSeer\nMain Deck\n2 Bolt\n2 King's Champion\nSpirit\nGunner\n3 Pikman\n2 Bolt\n"
        "Side Deck\n2 Avatar\n20 Spirit\nKnight\nGunner\n"
    )
    assert [(each.rule, each.lines[0], each.message) for each in deck_findings(parse_deck(text, CARDS), CARDS)] == [
        ("unknown-card", 10, '"Pikman" is not a card in this set.'),
        ("TSF-1", 6, "The Main Deck has 11 cards, and needs 40 to 60."),
        ("TSF-2", 6, "The Main Deck has 2 + 2 = 4 copies of Bolt, and the limit is 3."),
        ("TSF-3", 7, "The Main Deck has 2 copies of King's Champion, and a UNIQUE card may have only 1."),
        ("TSF-2", 14, "The Side Deck has 20 copies of Spirit, and the limit is 3."),
        ("TSF-3", 13, "The Side Deck has 2 copies of Avatar, and a UNIQUE card may have only 1."),
        ("TSF-4", 13, "The Side Deck has 24 cards, and the limit is 20."),
        ("TSF-5", 8, "Spirit is a SIDE-DECK card, and cannot be in the Main Deck."),
        ("TSF-5", 15, "Knight is not a SIDE-DECK card, and cannot be in the Side Deck."),
        ("TSF-6", 2, "The two leaders must be different, and Marshal is listed 2 times."),
        ("TSF-6", 3, "Ogre is not a LEADER card."),
        ("TSF-6", 9, "Gunner is a LEADER card, and cannot be in the Main Deck."),
        ("TSF-6", 16, "Gunner is a LEADER card, and cannot be in the Side Deck."),
        ("TSF-6", 2, "A deck has 2 leaders, and this names 3: Marshal, Ogre and Seer."),
    ]


def test_the_deck_rules_agree_with_what_the_referee_assumes_in_play():
    rules, cards = deck_rules(find_game("tsf"), starter()), definitions(starter())
    assert rules.hand == OPENING_HAND
    assert [rules.most_copies(card) for card in starter()] == [card.max_copies for card in cards.values()]


def test_a_set_that_gives_only_formats_keeps_the_games_rules(tmp_path):
    cards = tmp_path / "cards.yaml"
    cards.write_text(CARD_FILE.read_text("utf-8") + "deck_rules: {formats: {league: {banned: [Bolt]}}}", "utf-8")
    output = referee_command("deck", "-", "--cards", cards, "--format", "league", stdin="4 Bolt", status=1).stdout
    assert re.findall(r"(?m)^  (\S+) \(", output) == ["TSF-1", "TSF-2", "banned"]


def test_a_sets_own_rules_hold_when_a_game_starts_and_cannot_add_a_part(tmp_path):
    cards, rules = tmp_path / "cards.yaml", "deck_rules: {parts: [leaders, main, %s], rules: [{id: X-1, copies: 2}]}"
    cards.write_text(CARD_FILE.read_text("utf-8") + rules % "side", "utf-8")
    with pytest.raises(referee.InputError, match="Ann's deck breaks X-1"):
        referee.new_game("tsf", ["Ann", "Bob"], cards=cards, decks={"Ann": FROZEN_LIST})
    cards.write_text(CARD_FILE.read_text("utf-8") + rules % "extra", "utf-8")
    with pytest.raises(referee.InputError, match='A TSF deck has no part "extra"'):
        load_cards(cards)


@pytest.mark.parametrize(
    ("parts", "text", "fault"),
    [
        ("[leaders, main]", "Leaders: Marshal, Bolt\nMain\n20 Pikeman", "Bolt is not a LEADER"),
        ("[main]", "Marshal\nSeer\n18 Pikeman", "Marshal is a LEADER card"),
        ("[main]", "Leaders: Marshal, Seer\nMain\n20 Pikeman", r"parts: \[leaders, main, side\]"),
    ],
)
def test_no_rules_of_a_sets_own_start_a_game_that_cannot_be_played(tmp_path, parts, text, fault):
    cards, rules = tmp_path / "cards.yaml", f"deck_rules: {{parts: {parts}, rules: [{{id: X, in: main, count: 20}}]}}"
    cards.write_text(CARD_FILE.read_text("utf-8") + rules, "utf-8")
    (tmp_path / "deck.txt").write_text(text, "utf-8")
    with pytest.raises(referee.InputError, match=fault):
        referee.new_game("tsf", ["Ann", "Bob"], cards=cards, decks={"Ann": tmp_path / "deck.txt"})


def test_a_spreadsheet_with_no_game_and_no_rules_gets_those_of_tsf(tmp_path):
    (tmp_path / "cards.csv").write_text("name,type,subtype,cost\nZap,effect,fast,1\n")
    assert "TSF-2" in referee_command("deck", "-", "--cards", tmp_path / "cards.csv", stdin="4 Zap", status=1).stdout
    (tmp_path / "cards.csv").write_text("name,ink\nZap,ruby\n")
    result = referee_command("deck", "-", "--cards", tmp_path / "cards.csv", stdin="4 Zap", status=2)
    assert "have no `deck_rules`, so they were read as cards of TSF" in result.stderr


def test_tsf_6_strict_fails_a_list_with_no_leaders():
    main = "".join(
        f"{n} {name}\n" for name, n in find_game("tsf").ready_decks(starter())["bastion"].counts("main").items()
    )
    assert "TSF-6" in referee_command("deck", "-", stdin=main).output
    assert "not legal: 1 problem" in referee_command("deck", "-", "--strict", stdin=main, status=1).output
    assert "is legal" in referee_command("deck", "bastion", "--strict").output
    guessed = referee_command("deck", "-", "--strict", stdin=f"Marshal\nSiegewright\n{main}", status=1)
    assert "reading: There is no" in guessed.output
