"""Lists as other programs and sites write them."""

import pytest

from referee.cards.cardfile import read_cards
from referee.cards.decks.lists import parse_deck, read_deck
from referee.cards.model import CardSet
from referee.cards.problems import NOWHERE, InputError, Problems
from referee.cards.yamlfile import flow, parse_yaml
from referee.core.deckreport import report_deck
from referee.games import load_cards
from tests.support.decks import CARDS, DECK_RULES, XML_FORMS

STANDARD = load_cards(DECK_RULES / "magic-standard/cards.yaml")
COMMANDER = load_cards(DECK_RULES / "magic-commander/cards.yaml")


def read(text, cards=CARDS):
    return parse_deck(text, cards).as_data()


def named(*names):
    return CardSet(read_cards(parse_yaml(flow([{"name": name} for name in names])), NOWHERE, Problems()))


@pytest.mark.parametrize(
    "line",
    [
        *("2x Pikeman (The Long March)", "2 Pikeman (Set3 #21)", "2 Pikeman [M10:146]", "2 Pikeman (abc) 12a *F*"),
        *("2 [M10] Pikeman", "2x (3) Pikeman", "2 Pikeman|M10|1", "2 Pikeman SVI 57", "2x Pikeman (Core Set) ●●"),
    ],
)
def test_the_printing_is_not_part_of_the_name(line):
    assert read(line) == {"main": {"Pikeman": 2}}


@pytest.mark.parametrize("line", ["Pikeman (3 copies)", "Pikeman (two)", "Pikeman (or Ogre)", "Pikeman (side, later)"])
def test_brackets_that_may_mean_more_are_not_dropped(line):
    assert read(line) == {"main": {line: 1}}


def test_brackets_that_tell_cards_apart_are_not_dropped():
    assert read("2 Wolf (Alpah)", named("Wolf", "Wolf (Alpha)")) == {"main": {"Wolf (Alpah)": 2}}


@pytest.mark.parametrize(
    ("written", "name"),
    [
        *((form, "Ebb // Flow") for form in ("Ebb // Flow (ABC) 12", "Ebb/Flow", "Ebb / Flow", "Ebb /// Flow")),
        ("Elan Guard", "Élan Guard"),
        ("Aether Well", "Æther Well"),
        ("Moth", "Moth: Night Courier"),
        ("Ore Corp", "Ore Corp."),
        ("Ebb // cheap", "Ebb"),
        ("Rose", "Rose"),
    ],
)
def test_a_name_may_be_spelt_loosely_if_only_one_card_fits(written, name):
    cards = named("Ebb // Flow", "Ebb", "Élan Guard", "Æther Well", "Moth: Night Courier", "Ore Corp.", "Rosé", "Rosè")
    assert read(f"2 {written}", cards) == {"main": {name: 2}}


@pytest.mark.parametrize(
    "line", ["Ogre (on a budget)", "My Deck (v2)", "Name: Ogre (v2)", "Tokens", "; Ogre (cut)", "# Tokens"]
)
def test_a_title_or_a_comment_is_still_no_card_and_no_heading(line):
    assert read(f"{line}\n\n3 Bolt") == {"main": {"Bolt": 3}}


def test_a_heading_may_begin_with_its_count():
    assert read("3 Units\n3 Pikeman\n\n2 Sideboard\n2 Ogre") == {"main": {"Pikeman": 3}, "side": {"Ogre": 2}}
    assert read("2 Unit\n3 Bolt") == {"main": {"Unit": 2, "Bolt": 3}}


def test_a_list_from_arena():
    deck = parse_deck("About\nName Ash\n\nCompanion\n1 Mossback Ox\n\nDeck\n60 Crag (VEY) 7\n\n4 Rust Away", STANDARD)
    assert (deck.name, deck.as_data()) == ("Ash", {"main": {"Crag": 60}, "side": {"Rust Away": 4}})


@pytest.mark.parametrize(("main", "last", "side"), [(60, 15, 15), (59, 15, 15), (36, 24, 0), (56, 4, 0)])
def test_a_blank_line_starts_the_side_deck_if_the_main_deck_is_about_full(main, last, side):
    deck = parse_deck(f"{main} Crag\n\n{last} Thicket", STANDARD)
    assert (deck.counts("side").total(), len(deck.notes)) == (side, 1)


@pytest.mark.parametrize("form", ["99 Crag\n\n1 {}", "1 {}\n\n99 Crag", "99 Crag\nSB: 1 {}", "1x {} *CMDR*\n99 Crag"])
def test_a_commander_is_found_where_programs_put_it(form):
    assert read(form.format("Orla, Last Ember"), COMMANDER) == {
        "commander": {"Orla, Last Ember": 1},
        "main": {"Crag": 99},
    }


@pytest.mark.parametrize("zone", ["main", "side"])
def test_a_cod_that_does_not_show_its_commander_is_told_what_to_do(zone):
    cards = '<card number="1" name="Orla, Last Ember"/><card number="2" name="Crag"/>'
    text = f'<cockatrice_deck><zone name="{zone}">{cards}</zone></cockatrice_deck>'
    fixes = {each.rule: each.fix for each in report_deck(None, parse_deck(text, COMMANDER), COMMANDER).violations}
    assert "Put it alone in the sideboard" in fixes["MC-4"]
    assert fixes.get("unknown-part", fixes["MC-4"]) == fixes["MC-4"]


def test_pips_that_may_be_a_level_are_not_dropped():
    assert read("2x Ward ••\n2x Axe ••", named("Ward", "Ward (2)", "Axe")) == {"main": {"Ward ••": 2, "Axe": 2}}


@pytest.mark.parametrize("line", ["2 Orla - Last Ember", "2 | Orla | Last Ember", "2x Orla: Last Ember"])
def test_any_mark_may_part_a_name_from_its_subtitle(line):
    assert read(line, STANDARD) == {"main": {"Orla, Last Ember": 2}}


def test_a_card_type_ends_the_tokens():
    assert read("Tokens\n2 Brass Compass\nLands\n9 Crag", COMMANDER) == {"main": {"Crag": 9}}


@pytest.mark.parametrize(("heading", "cell"), [("Sideboard", "2"), ("Where", "side")])
def test_a_column_about_parts_is_not_ignored_silently(heading, cell):
    [note] = parse_deck(f"Count,Name,{heading}\n4,Crag,{cell}", STANDARD).notes
    assert f'the column "{heading}" was not read' in note
    assert read("Count,Name,Part\n4,Crag,side", STANDARD) == {"side": {"Crag": 4}}


def test_a_file_that_is_no_deck_list_is_given_up_early():
    with pytest.raises(InputError, match="Is it a deck list") as caught:
        read(("lorem ipsum " * 40 + "\n") * 2000)
    assert caught.value.problems[0].place.line < 110


def test_a_large_set_still_suggests_the_name_that_was_meant():
    cards = named(*(f"{a} {b} {c}" for a in ("Red", "Old") for b in ("Marsh", "Tower") for c in range(100)), "Pikeman")
    assert cards.spellings.suggest("Pikman") == ' Did you mean "Pikeman"?'
    assert cards.spellings.suggest("Old Towr 57") == ' Did you mean "Old Tower 57"?'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", XML_FORMS)
def test_xml_decks_keep_their_lines(form, encoding, tmp_path):
    (tmp_path / "deck").write_bytes(("\n" + XML_FORMS[form]).replace("\n", "\r\n").encode(encoding))
    deck = read_deck(tmp_path / "deck", STANDARD)
    assert deck.as_data() == {"main": {"Root // Branch": 5, "Orla, Last Ember": 2}, "side": {"Rust Away": 1}}
    assert (deck.line_numbers("Root // Branch"), deck.notes) == ((6,), ())


def test_a_cod_has_no_place_for_leaders_and_its_tokens_are_left_out():
    zones = {"main": ["Marshal", "Ogre"], "side": ["Seer", "Spirit"], "tokens": ["Bolt"]}
    cards = {zone: "".join(f'<card number="1" name="{name}"/>' for name in names) for zone, names in zones.items()}
    text = "".join(f'<zone name="{zone}">{each}</zone>' for zone, each in cards.items())
    expected = {"leaders": {"Marshal": 1, "Seer": 1}, "main": {"Ogre": 1}, "side": {"Spirit": 1}}
    assert read(f"<cockatrice_deck>{text}</cockatrice_deck>") == expected


def test_a_heading_in_angle_brackets_is_not_xml():
    assert read("<Deck>\n3 Ogre") == {"main": {"Ogre": 3}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE deck [<!ENTITY a "Ogre">]><deck><card qty="1">&a;</card></deck>', "declares a document type"),
        ('<deck>\n<card qty="1">A & B</card></deck>', "line 2: This is not valid XML"),
        ('<deck>\n<card qty="1">Ogre</card>', "not valid XML"),
        ('<deck>\n\n<card qty="x">Ogre</card></deck>', "line 3: Expected a count"),
        ('<deck><card qty="1">Ogre</card><card>Bolt</card></deck>', 'Expected a count .* for "Bolt"'),
        ('<Deck><Cards CatID="7" Quantity="1"/></Deck>', "has no name"),
        ('<Deck><Cards Quantity="1" Sideboard="maybe" Name="Ogre"/></Deck>', "Expected true or false"),
        ('<?xml version="1.0"?><svg/>', "begins with <svg>"),
        ("<cockatrice_deck/>", "holds no cards"),
        ("<cockatrice_deck>" + "<a>" * 30, "20 deep"),
        ("<cockatrice_deck>" + "<a/>" * 20_000, "20,000 XML elements"),
    ],
    ids=lambda value: value[:20],
)
def test_unusable_xml_says_why(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text, CARDS)
