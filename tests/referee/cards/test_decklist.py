import csv
import io
import json

import pytest
import yaml
from openpyxl import Workbook

from referee.cards.cardfile import read_cards
from referee.cards.decks.lists import deck_from_data, parse_deck, read_deck
from referee.cards.model import CardSet
from referee.cards.problems import NOWHERE, InputError, Problems
from referee.cards.yamlfile import flow, parse_yaml
from tests.support.decks import CARDS, FROZEN_LIST, LEGAL

ROWS = [(count, name, section) for section, counts in LEGAL.items() for name, count in counts.items()]


def read(text, cards=CARDS):
    return parse_deck(text, cards).as_data()


def card_set(text):
    return CardSet(read_cards(parse_yaml(text), NOWHERE, Problems()))


def test_the_frozen_list_reads_as_it_always_did():
    deck = read_deck(FROZEN_LIST, CARDS)
    assert (deck.as_data(), deck.name, deck.notes) == (LEGAL, "Border Watch", ())


@pytest.mark.parametrize("name", ["Pikeman", "7th Legion", "300 Spears", "Ysolde, the Grey", "King's Champion"])
@pytest.mark.parametrize(
    "form",
    [
        *("2 {}", "2x {}", "2 x {}", "2X {}", "x2 {}", "2× {}", "2x{}", "2\t{}", "2\u00a0{}", "02 {}", "2 - {}"),
        *("{} x2", "{} x 2", "{} 2x", "{} (2)", "{} (x2)", "{}: 2", "{} 2", "{} - 2", "{}\t2", "{} ×2"),
        *("- 2 {}", "• {} x2", "1. 2x {}", "  2   {}  ", "2 {} # why", "2 {} // why", "2 {} (TSF) 12", "2 {},"),
        *('2,"{}"', '"{}";2', '"2","{}",,', "2,{}", "| 2 | {} |", '2 "{}"', "2 copies of {}"),
    ],
)
def test_a_count_is_read_wherever_people_put_it(form, name):
    assert read(form.format(name)) == read(form.format(name.upper())) == {"main": {name: 2}}


def test_known_names_are_matched_before_counts_headings_and_comments():
    names = ["Spears", "300 Spears", "Imp x2", "Imp", "1984", "Leaders", "#1 Fan", "Xerxes", "Area 51", "Side Step"]
    cards = card_set(flow([{"name": name} for name in names]))
    assert read("\n".join(names), cards) == {"main": dict.fromkeys(names, 1)}
    assert read("\n".join(f"3 {name}" for name in names), cards) == {"main": dict.fromkeys(names, 3)}
    assert read("\n".join(f"{name} x3" for name in names), cards) == {"main": dict.fromkeys(names, 3)}


def test_a_printed_id_names_a_card():
    assert read("2 A-07", card_set("[{name: Imp, id: a-07}]")) == {"main": {"Imp": 2}}


@pytest.mark.parametrize(
    "heading", ["Side Deck", "SIDEBOARD:", "side-deck (2)", "// Sideboard", "## Side", "[Side Deck]", "Side: 2 cards"]
)
def test_side_deck_headings(heading):
    deck = parse_deck(f"3 Pikeman\n{heading}\n2 Ogre", CARDS)
    assert (deck.as_data(), deck.notes) == ({"main": {"Pikeman": 3}, "side": {"Ogre": 2}}, ())


def test_a_prefix_holds_for_its_own_line():
    expected = {"leaders": {"Marshal": 1, "Seer": 1}, "main": {"Bolt": 1}, "side": {"Spirit": 2}}
    assert read("Leaders: Marshal, Seer\nSB: 2 Spirit\nBolt") == expected
    assert read("Leaders: Marshal and Seer\n2 Spirit (Side Deck)\nBolt [Effect]\nSide Deck: none") == expected
    assert read("Main: 2 Ysolde, the Grey, Bolt x3") == {"main": {"Ysolde, the Grey": 2, "Bolt": 3}}


def test_comments_hide_cards_and_types_sort_them():
    text = "Leaders\nSeer\nUnits (3)\n3 Ogre\n# 2 Knight\n// Archer x2\n-----\nEffects:\nBolt"
    assert read(text) == {"leaders": {"Seer": 1}, "main": {"Ogre": 3, "Bolt": 1}}


@pytest.mark.parametrize(
    "text",
    ["#\n2 Bolt\nOgre\n2 bolt", "main:\n  Bolt: 2\n  Ogre: 1\n  Bolt: 2", "qty,name\n2,Bolt\n1,Ogre\n2,Bolt"],
)
def test_repeated_lines_are_summed_and_keep_their_numbers(text):
    deck = parse_deck(text, CARDS)
    assert (deck.counts()["Bolt"], deck.line_numbers("Bolt")) == (4, (2, 4))


def test_an_unknown_name_stays_as_written():
    lines = "3 Pikman\n300 Speers\n2 300 Speers\nDragon x2\nwhat is this"
    assert read(lines) == {"main": {"Pikman": 3, "300 Speers": 3, "Dragon": 2, "what is this": 1}}


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("3 Ogre\n\n2 Spirit", {"main": {"Ogre": 3}, "side": {"Spirit": 2}}, "Line 2: this blank line was read as the"),
        ("3 Ogre\n\n2 Bolt", {"main": {"Ogre": 3, "Bolt": 2}}, "Line 2: this blank line was read as spacing"),
        ("Leaders\nSeer\n\n3 Ogre", {"leaders": {"Seer": 1}, "main": {"Ogre": 3}}, "start of the Main Deck"),
        ("Seer\n3 Ogre", {"leaders": {"Seer": 1}, "main": {"Ogre": 3}}, "set apart: Seer"),
        ("My Rush\n\n3 Ogre", {"main": {"Ogre": 3}}, "read as the deck's name"),
        ("3 Ogre\nTotal: 3", {"main": {"Ogre": 3}}, "read as a remark"),
        ("3 cards\n3 Ogre", {"main": {"Ogre": 3}}, "read as a remark"),
        ("3 Ogre\n0 Bolt", {"main": {"Ogre": 3}}, "count of 0"),
        ("3 Ogre\nMaybeboard\n2 Bolt", {"main": {"Ogre": 3}}, "line 3 are listed as maybes"),
        ("Name,Count\nOgre,3\nTotal,3", {"main": {"Ogre": 3}}, "read as a total"),
        ("id,name\n174430,Ogre", {"main": {"Ogre": 1}}, "no count on line 2"),
    ],
)
def test_whatever_was_interpreted_gets_a_note(text, expected, note):
    deck = parse_deck(text, CARDS)
    assert deck.as_data() == expected
    assert [note in each for each in deck.notes] == [True]


def test_a_misspelt_first_card_is_not_taken_for_a_title():
    assert read("Pikman\n\n3 Ogre")["main"] == {"Pikman": 1, "Ogre": 3}


def test_a_heading_is_never_overruled():
    assert read("Main Deck\nSeer\n\nSpirit\nSide Deck\nOgre") == {"main": {"Seer": 1, "Spirit": 1}, "side": {"Ogre": 1}}


def table(separator, header=("Qty", "Card Name", "Section"), above=""):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([header, *ROWS] if header else ROWS)
    return above + text.getvalue()


FORMS = {
    "yaml": yaml.safe_dump(LEGAL, allow_unicode=True),
    "yaml lines": yaml.safe_dump({key: [f"{n} {name}" for name, n in counts.items()] for key, counts in LEGAL.items()}),
    "yaml cards": yaml.safe_dump({"cards": [{"name": name, "qty": n, "section": key} for n, name, key in ROWS]}),
    "indented": "".join(f"{key}:\n" + "".join(f"  {n} {name}\n" for name, n in LEGAL[key].items()) for key in LEGAL),
    "fenced": f"```yaml\n{flow(LEGAL)}\n```\n",
    "record": flow(LEGAL),
    "json": json.dumps(LEGAL, indent=2),
    "csv": table(","),
    "semicolons under a title": table(";", above="My deck, v2;;\n;;\n"),
    "tsv": table("\t"),
    "no header": table(",", header=None),
    "text": FROZEN_LIST.read_text(encoding="utf-8"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("form", FORMS)
def test_a_deck_is_the_same_however_it_was_saved(form, encoding, tmp_path):
    path = tmp_path / "deck"
    path.write_bytes(FORMS[form].replace("\r\n", "\n").replace("\n", "\r\n").encode(encoding))
    assert read_deck(path, CARDS).as_data() == LEGAL


@pytest.mark.parametrize("header", [[("Copies", "Name", "Deck")], []])
def test_a_workbook_is_the_same_deck(header, tmp_path):
    book = Workbook()
    for row in [*header, *ROWS]:
        book.active.append(row)
    book.save(tmp_path / "deck.xlsx")
    assert read_deck(tmp_path / "deck.xlsx", CARDS).as_data() == LEGAL


def test_a_table_may_have_heading_rows_or_a_column_for_each_section():
    expected = {"main": {"Ysolde, the Grey": 2}, "side": {"Spirit": 1}}
    assert read("name,count\nYsolde, the Grey,2\nSide Deck,\nSpirit,1") == expected
    assert read('name,main,side\n"Ysolde, the Grey",2,0\nSpirit,,1') == expected


def test_a_stored_deck_comes_back_even_if_its_cards_are_named_like_keys():
    cards = card_set("[{name: name}, {name: count}, {name: main}, {name: '1984'}]")
    data = {"main": {"name": 1, "count": 2, "main": 3, "1984": 1}}
    assert deck_from_data(parse_yaml(flow(data)), cards).as_data() == deck_from_data(data, cards).as_data() == data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ogre\n1000000 Bolt", 'line 2: Expected a count from 0 to 1,000 for "Bolt"'),
        ("name,count\nOgre,lots", 'found "lots"'),
        ("name,count\nOgre,-1", 'found "-1"'),
        ("17,Ogre,3", "More than one cell could be the count"),
        ("name,count,section\nOgre,3,sied", 'Did you mean "side"'),
        ("name,count,name,count\nOgre,3,Spirit,1", "more than one column"),
        ("mian:\n  Ogre: 3", 'Did you mean "main"'),
        ("format: 2\nmain: {Ogre: 3}", "Upgrade"),
        ("# nothing\n", "holds no cards"),
        ("Ogre\n" * 5001, "limit of 5,000 entries"),
        ("#\n" * 20_001, "limit of 20,000 lines"),
        ("x" * 501, "limit of 500 characters"),
        (" " * 1_000_001, "limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unusable_list_says_why(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text, CARDS)
