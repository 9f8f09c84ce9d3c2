"""What is guessed about a table is right, and is said."""

import json

import pytest

from referee.cards.decks.lists import parse_deck
from referee.cards.problems import InputError
from referee.cards.reading import Choices
from tests.support.workbooks import ods, row, zipped


def fields(cards):
    return [dict(card.fields) for card in cards]


def said(cards):
    return "\n".join([*cards.notes, *map(str, cards.warnings)])


@pytest.mark.parametrize("heading", ["Card Count", "@count", "Duplication", "No. of copies", "Anzahl"])
def test_a_plain_heading_for_copies_is_read_and_noted(load, heading):
    cards = load(f"Name,{heading}\nHeron,4\nOwl,", "c.csv")
    assert [card.count for card in cards] == [4, 1] and f'"{heading}" was read as the number of copies' in said(cards)


@pytest.mark.parametrize("heading", ["Amount", "Number", "#"])
def test_a_doubtful_heading_for_copies_gets_a_warning_until_it_is_settled(load, heading):
    text = f"{heading},Name\n4,Heron"
    cards = load(text, "c.csv")
    assert cards.cards[0].count == 1 and f"count={heading}" in cards.warnings[0].message
    for choice, count in [(heading, 4), ("A", 4), ("", 1)]:
        cards = load(text, "c.csv", choices=Choices(columns={"count": choice}))
        assert (cards.cards[0].count, said(cards)) == (count, "")


def test_serial_numbers_are_not_doubted(load):
    assert not said(load("#,Name\n" + "".join(f"{n},c{n}\n" for n in range(1, 9)), "c.csv"))


def test_a_column_of_backs_is_the_field_back(load):
    cards = load("Nom,Card Back\nHeron,red.png", "c.csv")
    assert fields(cards) == [{"name": "Heron", "back": "red.png"}] and len(cards.notes) == 2


def test_a_chosen_column_displaces_the_one_of_that_name(load):
    cards = load(
        "Name,Qty,Label,Print Run\nx,9,Heron,2",
        "c.csv",
        choices=Choices(columns={"name": "label", "count": "Print Run"}),
    )
    assert fields(cards) == [{"name": "Heron", "count": 2}] and '"Qty" was not read' in said(cards)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My deck\n\nSuit;Rank\nCups, red;1\nCups, red;2", [("Cups, red", 1), ("Cups, red", 2)]),
        ("Left,Right\n0,0\n0,1", [(0, 0), (0, 1)]),
        ("Kind,Rank\ncard,1\ntoken,2", [("card", 1), ("token", 2)]),
        ("Rank,Copies\n1,1\n2,1", [(1, 1), (2, 1)]),
        ("Question\nWhy?\nWho?", [("Why?",), ("Who?",)]),
    ],
)
def test_rows_need_no_name(load, text, expected):
    cards = load(text, "c.csv")
    assert [tuple(card.fields.values()) for card in cards] == expected and "was read as the header" in said(cards)
    assert len({card.id for card in cards}) == len({card.name for card in cards}) == 2


def test_a_table_with_no_header_loses_no_row(load):
    text = "3,Imp,Hit|Run\n2,Ogre,Big"
    with pytest.raises(InputError, match="name the columns by letter"):
        load(text, "c.csv")
    cards = load(text, "c.csv", choices=Choices(columns={"count": "A", "name": "B"}))
    assert fields(cards) == [{"count": 3, "name": "Imp", "c": "Hit|Run"}, {"count": 2, "name": "Ogre", "c": "Big"}]


@pytest.mark.parametrize(
    ("text", "names", "note"),
    [
        ("Imp,red,small\nOgre,green,big", ["Imp", "Ogre"], "no row was read as the header"),
        ("Imp,x\nImp,x\nOgre,3\nElf,4\nOrc,5", ["Imp", "Imp", "Ogre", "Elf", "Orc"], "no row was read"),
        ("Wesen,Stufe\nImp,1\nOgre,2", ["Imp", "Ogre"], "row 1 was read as the header"),
        ("Wesen,Regel\nImp,Zieh eine Karte.", ["Imp"], "row 1 was read as the header"),
        (",Farbe,Volk\nImp,red,small", ["Imp"], "row 1 was read as the header"),
    ],
)
def test_columns_chosen_by_letter_mean_no_header_unless_there_plainly_is_one(load, text, names, note):
    cards = load(text, "c.csv", choices=Choices(columns={"name": "A"}))
    assert [card.fields["name"] for card in cards] == names and note in said(cards)


def test_a_row_much_like_the_next_is_no_header(load):
    with pytest.raises(InputError, match="name the columns by letter"):
        load("Quest,Truck,town\nQuest,Truck,farm\nQuest,Car,town", "c.csv")


def test_headings_of_groups_are_not_dropped_in_silence(load):
    assert '"Gives, Needs", was not read' in said(load(",Gives,Needs\nName,Wood,Iron\nMill,1,2", "c.csv"))


def test_columns_with_no_heading_share_one_warning(load):
    [warning] = load("Name,Text" + "," * 20 + "\nImp,Hit" + ",x" * 20, "c.csv").warnings
    assert warning.message == "Columns C, D, E, F, G, H and 14 more have no heading, and were not read."


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "c.xlsx", "git lfs pull"),
        ("\n\n<!DOCTYPE html>\n<html>\n<head>\n", "c.csv", "web page"),
    ],
)
def test_a_failed_download_is_not_a_table(load, text, name, message):
    with pytest.raises(InputError, match=message):
        load(text, name)


def test_json_may_write_an_emoji_as_two_escapes(load):
    written = [{"name": "Imp 🔥", "text": "\\ud83d\\udd25 \\🔥"}]
    assert fields(load(json.dumps(written), "c.json")) == written


def test_names_and_ids_may_repeat_but_not_for_a_game_or_a_deck_list(load):
    text = "Name,ID\nGold,7\nGold,7\nGold (2),8"
    cards = load(text, "c.csv")
    assert [(card.name, card.fields["name"]) for card in cards.named("gold")] == [
        ("Gold", "Gold"),
        ("Gold (3)", "Gold"),
    ]
    with pytest.raises(InputError, match="a deck list needs a name for each"):
        parse_deck("2 Gold", cards)
    with pytest.raises(InputError, match="has the same name"):
        load(text, "c.csv", game="tsf")


def test_a_heading_above_tells_repeated_ones_apart(load):
    assert fields(load(",Gives,,Needs\nName,Wood,Ore,Wood\nHut,1,2,3", "c.csv")) == [
        {"name": "Hut", "gives_wood": 1, "ore": 2, "needs_wood": 3}
    ]


@pytest.mark.parametrize(
    ("title", "rows", "names"),
    [
        ("Balance", [("Name", "Wins"), ("Heron", "7")], []),
        ("Testers", [("Name", "Games"), ("Ann", "7")], []),
        ("Sheet2", [("Name", "Type", "Wins"), ("Heron", "bird", "7")], []),
        ("Kinds", [("Name", "Type", "Icon"), ("bird", "a", "b")], []),
        ("People", [("Name", "Phone"), ("Ann", "7")], []),
        ("Curve", [("Cost", "Count"), ("2", "7")], []),
        ("Notes", [("Name", "Type", "Cost"), ("Memo", "paper", "1")], ["Memo"]),
        ("Tokens", [("Name", "Qty"), ("Coin", "7")], ["Coin"]),
        ("Places", [("Name", "Type", "Size"), ("Marsh", "land", "7")], ["Marsh"]),
    ],
)
def test_only_sheets_of_cards_are_read(load, title, rows, names):
    other = f'<t:table t:name="{title}">{"".join(row(*cells) for cells in rows)}</t:table>'
    data = zipped(ods(row("Name", "Type", "Cost"), row("Heron", "bird", "2"), more=other))
    cards = load(data, "c.ods")
    assert [card.name for card in cards] == ["Heron", *names]
    assert f'"Cards"{" and" if names else ", and not"} "{title}"' in cards.notes[0]
    assert len(load(data, "c.ods", choices=Choices(sheets=("Cards", title))).cards) == 2


@pytest.mark.parametrize(("title", "warns"), [("Removed Cards", True), ("unused", True), ("Old Gods", False)])
def test_a_sheet_of_retired_cards_gets_a_warning(load, title, warns):
    other = f'<t:table t:name="{title}">{row("Name", "Cost")}{row("Dodo", "1")}</t:table>'
    cards = load(zipped(ods(row("Name", "Cost"), row("Heron", "2"), more=other)), "c.ods")
    assert len(cards.cards) == 2 and ("may be out of the game" in said(cards)) == warns


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *[("cp1250", "Łucznik zadaje obrażenia"), ("cp1251", "Дракон дышит огнём"), ("mac_roman", "Épée élevée")],
        *[("cp1253", "Δράκος και φωτιά"), ("cp932", "ドラゴンは炎を吐く"), ("gb18030", "巨龙造成三点伤害")],
    ],
)
def test_an_old_encoding_is_guessed_with_a_warning_or_named(load, encoding, text):
    cards = load(f"name,text\nImp,{text}\n", "c.csv", encoding)
    assert cards.cards[0].text == text and "--encoding" in cards.warnings[0].message
    cards = load(f"- {{name: Imp, text: {text}}}".encode(encoding), choices=Choices(encoding=encoding))
    assert (cards.cards[0].text, said(cards)) == (text, "")


def test_western_text_stays_western_and_doubt_is_a_warning(load):
    for text, warnings in [("¿Poção? 5£ It’s “bom”", 0), ("crème smørrebrød", 1)]:
        cards = load(f"name\n{text}", "c.csv", "cp1252")
        assert (cards.cards[0].name, len(cards.warnings)) == (text, warnings) and "--encoding" in said(cards)
    assert load("name\nPříliš ďábelský", "c.csv", "cp1250").warnings


def test_a_shifted_row_is_named(load):
    header = "name,count,text,flavor\n"
    with pytest.raises(InputError, match=":2: This row has more cells"):
        load(header + "Bridge,1,Pay 1, then pass,\nOwl,1,Look,Hoo", "c.csv")
    assert ':2: "Pay 1, then pass" was read as two' in said(load(header + "Bridge,1,Pay 1, then pass", "c.csv"))
    assert ":2: This row has more cells" in said(load(header + "Bridge,1,Pay,pass,\nOwl,1,Look,Hoo", "c.csv"))
    assert not said(load(header + "Bridge, 1, Pay 1, so dear\nOwl,1,Look,Hoo", "c.csv"))


@pytest.mark.parametrize("cell", ["#SPILL!", "#WERT!", "#NV", "Err:502", "#ЗНАЧ!"])
def test_a_formulas_error_is_refused_in_any_language(load, cell):
    with pytest.raises(InputError, match="shows the error"):
        load(f"name,text\nImp,{cell}", "c.csv")


@pytest.mark.parametrize(
    ("table", "text", "remark"),
    [
        ("name,text\nImp,Say \\qhi\\q\\c run.\\nRest.", 'Say "hi", run.\nRest.', "escapes"),
        ("name,text\nImp,<b>Hit</b> &amp; run<br/>Rest", "Hit & run\nRest", "HTML"),
        ("@count,name,text\n1,Imp,{{ name }} _fears_ {{ name #3 }}\n1,Elf,", "Imp *fears* Elf", "cards.py"),
        ("name,text\nImp,Earn @[Coin]", "Earn @[Coin]", "printed as typed"),
        ("name,text\nImp,=SQRT(A1)", "=SQRT(A1)", "is read as text"),
        ("name,text\nImp,{{ name }} pays <gold> _now_", "{{ name }} pays <gold> _now_", ""),
        ("name,text\nImp,my art\\night.png", "my art\\night.png", ""),
    ],
)
def test_other_tools_marks_are_read_only_where_they_are_plainly_meant(load, table, text, remark):
    cards = load(table, "c.csv")
    assert cards.cards[0].text == text and (remark in said(cards) if remark else not said(cards))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("- name: Élan\n  text: Attack é slot #2 twice", '"#2 twice" is read as a comment'),
        ("- name: Owl\n  text: Attack slot # 2 twice", '"# 2 twice" is read as a comment'),
        ("- name: Owl\n  text: Draw the # of cards shown", '"# of cards shown" is read as a comment'),
        ("- name: Room # 12", '"# 12" is read as a comment'),
        ("- name: Owl # 2 of these\n  text: Draw a card. # 2 was too many\n  cost: 1 # 2\n  mood: very sly  # 3", ""),
        ("- name: Old Owl # often too strong", ""),
        ("- name: Owl\n  color: #c0392b", '"#c0392b" is read as a comment'),
        ("- {name: Owl, text: Draw, discard}", "field discard: This has no value"),
        ("- {nmae: Owl}", 'meant to be "name"'),
        ('- name: Owl # a bird\n  text: "slot #2"\n  cost: 2 #cheap\n  mood:', ""),
    ],
)
def test_yaml_that_cuts_text_gets_a_warning(load, text, warning):
    assert warning in said(load(text)) if warning else not said(load(text))
