import csv
import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

from referee.cards.problems import InputError
from referee.cards.yamlfile import flow
from referee.games import load_cards
from tests.support.decks import FIXTURES

CARDS = [
    {"name": "Poção", "count": 3, "id": "007", "cost": 2, "text": 'Heal 1, then say "ah";\nrest.', "rare": True},
    {"name": "1984", "id": "174430", "cost": "+3", "text": "No", "rare": False},
    {"name": "No", "count": 0, "cost": 1.5, "text": "null"},
]
KEYS = ["id", "name", "count", "cost", "text", "rare"]
ROWS = [[card.get(key) for key in KEYS] for card in CARDS]
HEADER = ["ID", " Name ", "Qty", "COST", "Text", "Rare"]


def fields(cards):
    return [dict(card.fields) for card in cards]


def messages(cards):
    return [f"{warning.place.line}: {warning.message}" for warning in cards.warnings]


def text_of(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def workbook(rows, change=lambda sheet: None, **other_sheets):
    book, data = Workbook(), io.BytesIO()
    for sheet, content in [
        (book.active, rows),
        *((book.create_sheet(key), each) for key, each in other_sheets.items()),
    ]:
        for row in content:
            sheet.append(row)
    change(book.active)
    book.save(data)
    return data.getvalue()


def repacked(data, old, new):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as target:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new) if "sheet1" in name else source.read(name))
    return result.getvalue()


LAYOUTS = {
    "clean": [HEADER, *ROWS],
    "a title above": [["My cards, v2"], ["Name"], [], HEADER, *ROWS],
    "empty rows": [HEADER, [], ROWS[0], [None] * 6, *ROWS[1:], [], [None, None, 0, None, None, False]],
    "empty columns": [[None, *row, None, None] for row in [HEADER, *ROWS]],
    "a repeated header and a comment": [HEADER, ROWS[0], HEADER, ["# rares below"], *ROWS[1:]],
    "other headings": [["id", "Card Name", "Copies", *KEYS[3:]], *ROWS],
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_text_tables_give_the_same_cards_as_yaml(load, layout, separator, encoding):
    cards = load(text_of(LAYOUTS[layout], separator), "cards.csv", encoding)
    assert (fields(cards), cards.warnings) == (fields(load(flow(CARDS))), ())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_workbook_gives_the_same_cards_as_yaml(load, layout):
    cards = load(workbook(LAYOUTS[layout]), "cards.xlsx")
    assert (fields(cards), cards.warnings) == (CARDS, ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sep=;\nname;text\nImp;a, b", "a, b"),
        ('name , text\n"Imp" , "a, b"  \n', "a, b"),
        ('name\ttext\nImp\t"Run," she said.', '"Run," she said.'),
        ('name,text\nImp,"say ""a"" , then b"', 'say "a" , then b'),
        ("name,text\nImp,'+1 attack", "+1 attack"),
        ("Title,text\nImp,=1+1", "=1+1"),
    ],
)
def test_cells_as_people_and_programs_write_them(load, text, expected):
    assert fields(load(text, "cards.csv")) == [{"name": "Imp", "text": expected}]


def test_errors_give_the_row_that_the_spreadsheet_shows(load):
    rows = [["title"], ["name", "count", "text"], ["Imp", 1, "two\nlines"], [], ["Ogre", "many"], [None, 2, "x"]]
    for content, name in [(text_of(rows), "cards.csv"), (workbook(rows), "cards.xlsx")]:
        with pytest.raises(InputError) as raised:
            load(content, name, game="tsf")
        places = [(each.place.line, each.place.card, each.place.field) for each in raised.value.problems]
        assert {(5, "Ogre", "count"), (6, None, "name")} <= set(places)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Expected a header in the first 50 rows"),
        ("name,count\n", "no cards below this header"),
        ("name,text,Text\nImp,a,b", "Columns B and C have the same heading"),
        ("name,text\nImp,Draw, then discard", ":2: This row has more cells than the header"),
        ('name,text\nImp,"Draw\nOgre,Hit', ':2: A cell here starts with "'),
        ("name,count\nImp,1000000", "from 0 to 1,000"),
        ("name,text\nImp,#NAME?", "shows the error #NAME"),
        ("name," + ",".join(f"c{n}" for n in range(200)) + "\nImp", "limit of 200 columns"),
        ("name\n" + "\n" * 100_000, "limit of 100,000 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unusable_table_says_why(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text, "cards.csv")


@pytest.mark.parametrize(
    ("text", "names", "warning"),
    [
        ("name,count\nImp,2\nOgre,3\nTotal,5", ["Imp", "Ogre"], "4: This row was read as a total"),
        ("name,count\nImp,2\nOgre,3\n,5", ["Imp", "Ogre"], "4: This row was read as a total"),
        (",name\n0,Imp\n1,Ogre", ["Imp", "Ogre"], "2: Column A has no heading"),
        ("name,stats\nImp,2-Jan", ["Imp"], "2: A spreadsheet may have made the date"),
        ("name,a,b\nBeasts\nImp,1,2\nOgre,1,2", ["Beasts", "Imp", "Ogre"], "2: This row has only a name"),
    ],
)
def test_a_doubtful_row_gets_a_warning(load, text, names, warning):
    cards = load(text, "cards.csv")
    assert [card.name for card in cards] == names
    assert [message.startswith(warning) for message in messages(cards)] == [True]


def test_dotted_columns_nest(load):
    [card] = load("name,stats.attack,Print Back,No.,leader attack\nImp,2,dark,7,3", "cards.csv")
    assert card.fields == {
        "name": "Imp",
        "stats": {"attack": 2},
        "print": {"back": "dark"},
        "no.": 7,
        "leader_attack": 3,
    }


def test_a_games_nested_fields_come_from_columns(load):
    text = 'Name,Count,Attack,Health,Leader Attack,Leader Health,Order\nSoldier,4,3,6,3,20,"damage: 3"'
    [card] = load(text, "cards.csv", game="pixel-tactics")
    assert (
        card.fields["leader"]
        == load_cards(FIXTURES / "scenarios/cards/pixel-tactics.yaml").find("Soldier").fields["leader"]
    )


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        *[(7, "000", "007"), (3, "+0;-0", "+3"), (-3, "+0;-0", -3), (0.5, "0%", "50%"), (1.5, "0.00", "1.50")],
        *[(0.1 + 0.2, "General", 0.3), (2.5, "0", 3), (3.0, "General", 3), (datetime.time(1, 30), "h:mm", "1:30")],
    ],
)
def test_numbers_read_as_the_cell_shows_them(load, value, number_format, expected):
    data = workbook([["name", "x"], ["Imp", value]], lambda sheet: setattr(sheet["B2"], "number_format", number_format))
    assert load(data, "cards.xlsx").cards[0].fields["x"] == expected


def test_a_date_that_excel_made_of_a_fraction_is_refused_and_a_real_one_is_read(load):
    rows = [["name", "stats"], ["Imp", datetime.date(2026, 1, 2)]]
    with pytest.raises(InputError, match="Cell B2 was turned into a date, perhaps from 1/2"):
        load(workbook(rows, lambda sheet: setattr(sheet["B2"], "number_format", "d-mmm")), "cards.xlsx")
    cards = load(workbook(rows), "cards.xlsx")
    assert (cards.cards[0].fields["stats"], len(cards.warnings)) == ("2026-01-02", 1)


def test_a_formula_gives_its_saved_result_or_an_error(load):
    data = repacked(workbook([["name", "count"], ["Imp", 7]]), b't="n"><v>7</v>', b"><f>1+2</f><v>3</v>")
    assert load(data, "cards.xlsx").cards[0].count == 3
    empty_text = repacked(data, b"><f>1+2</f><v>3</v>", b' t="str"><f>""</f><v></v>')
    assert load(empty_text, "cards.xlsx").cards[0].count == 1
    with pytest.raises(InputError, match="Cell B2 holds a formula with no saved result"):
        load(repacked(data, b"<v>3</v>", b""), "cards.xlsx")


def test_a_merged_cell_belongs_to_each_of_its_rows(load):
    data = workbook([["name", "type"], ["Imp", "demon"], ["Ogre"], ["Elf"]], lambda sheet: sheet.merge_cells("B2:B3"))
    assert [card.fields.get("type") for card in load(data, "cards.xlsx")] == ["demon", "demon", None]


def test_every_visible_sheet_with_names_is_read(load):
    data = workbook(
        [["name"], ["Old"]],
        lambda sheet: (setattr(sheet.parent, "active", 1), setattr(sheet, "sheet_state", "hidden")),
        Notes=[["to do", "=1+1"]],
        Units=[["name", "attack"], ["Imp", 1]],
        Spells=[["cost", "name"], [2, "Bolt"]],
    )
    cards = load(data, "cards.xlsx")
    assert fields(cards) == [{"name": "Imp", "attack": 1}, {"name": "Bolt", "cost": 2}]
    assert cards.cards[1].place().file.endswith("cards.xlsx[Spells]")
    assert 'and not "Notes" (by its title)' in cards.notes[0]


def test_a_wrong_declared_size_loses_no_rows(load):
    assert fields(load(repacked(workbook([HEADER, *ROWS]), b'"A1:F4"', b'"A1"'), "cards.xlsx")) == CARDS


SMALL = workbook([["name"], ["Imp"]])
WIDE_ROWS = b"".join(b'<row r="%d"><c r="XFD%d"><v>1</v></c></row>' % (n, n) for n in range(3, 200))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: repacked(SMALL, b"<sheetData>", b" " * 51_000_000 + b"<sheetData>"), "limit of 50 MB"),
        (lambda: repacked(SMALL, b"</sheetData>", WIDE_ROWS + b"</sheetData>"), "2,000,000 cells"),
        (lambda: repacked(SMALL, b'<row r="2"', b'<row r="999999999"'), "passes the limit"),
        (lambda: repacked(SMALL, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "entities"),
        (lambda: SMALL[:900], "damaged"),
        (lambda: workbook([]), "empty"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(100), "Save it as .xlsx, .ods or CSV"),
    ],
)
def test_an_unusable_workbook_says_why(load, make, message):
    with pytest.raises(InputError, match=message):
        load(make(), "cards.xlsx")
