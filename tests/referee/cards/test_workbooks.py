import zipfile

import pytest

from referee.cards.problems import InputError
from referee.cards.reading import Choices
from referee.cards.tables.number_formats import NumberFormat
from referee.cards.tables.shown import Run
from tests.support.workbooks import SAMPLE_ODS, SAMPLE_XLSX, cell, ods, row, strict_xlsx, zipped


def test_an_ods_sheet_reads_as_it_is_shown(load):
    imp, ogre, elf = load(zipped(SAMPLE_ODS), "cards.ods")
    assert imp.fields == {"name": "Imp", "count": 2, "text": "Wading.  Draw.\nRest.", "type": "demon"}
    assert imp.fields["text"].runs == (Run("Wading.", True, True), Run("  Draw.\nRest.", False, True))
    assert ogre.fields == {"name": "Ogre", "count": 3, "text": "3", "type": "demon"}
    assert (elf.name, elf.place().line) == ("Elf", 9)


def test_a_hidden_sheet_is_read_when_it_is_named(load):
    cards = load(zipped(SAMPLE_ODS), "cards.ods", choices=Choices(sheets=("old", "Cards")))
    assert [card.name for card in cards] == ["Orc", "Imp", "Ogre", "Elf"]


@pytest.mark.parametrize(
    ("markup", "book", "text", "runs"),
    [
        ('<c t="s"><v>2</v></c>', "", "Wading. Draw.", (Run("Wading.", True), Run(" Draw."))),
        ('<c t="s" s="1"><v>2</v></c>', "", "Wading. Draw.", (Run("Wading.", True), Run(" Draw.", False, True))),
        ('<c s="2"><v>1234.5</v></c>', "", "$1,234.50", ()),
        ('<c s="3" t="d"><v>2026-01-02</v></c>', "", "2026-01-02", ()),
        ('<c s="3"><v>366</v></c>', '<workbookPr date1904="1"/>', "1905-01-01", ()),
        ("<c><f>1-1</f><v>0</v></c>", "", "0", ()),
    ],
)
def test_a_strict_workbook_reads_as_it_is_shown(load, markup, book, text, runs):
    value = load(zipped(strict_xlsx(markup, book)), "cards.xlsx").cards[0].fields["text"]
    assert (value, getattr(value, "runs", ())) == (text, runs)


def test_a_game_gets_the_number_behind_a_format(load):
    rows = row("name", "attack", "health"), row("Imp", cell("3 atk", 'o:value-type="float" o:value="3"'), "2")
    assert load(zipped(ods(*rows)), "cards.ods").cards[0].fields["attack"] == "3 atk"
    leader = (
        row("name", "attack", "health", "leader attack", "leader health"),
        rows[1].replace(cell("2"), cell("2") * 3),
    )
    assert load(zipped(ods(*leader)), "cards.ods", game="pixel-tactics").cards[0].fields["attack"] == 3


@pytest.mark.parametrize(
    ("code", "number", "shown"),
    [
        *[("0%", 1 / 3, "33%"), ("0.0", 10 / 3, "3.3"), ("0.00", 0.995, "1.00"), ("0", -0.004, "0")],
        *[("# ?/?", 0.5, "1/2"), ("# ?/?", 2.5, "2 1/2"), ("# ?/?", 3, "3"), ("?/8", 1.5, "12/8")],
        *[('"$"#,##0', -1500, "-$1,500"), ("[$€-407]0.00", 5, "€5.00"), ('0" gold"', 5, "5 gold")],
        *[("+0;-0;0", 0, "0"), ("+#;-#;0", 3, "+3"), ("0_);[Red](0)", -3, "(3)"), ("0;;", 0, "")],
        *[('0.0,,"M"', 1_500_000, "1.5M"), ("00-00", 512, "05-12"), ("0.00E+00", 1234.5, "1.23E+03")],
        *[('[=1]0" coin";0" coins"', 1, "1 coin"), ('General" VP"', 2.5, "2.5 VP"), ("General", 1e-5, "0.00001")],
        *[("d mmmm yyyy", 46024, "2 January 2026"), ("m/d", 46024, "1/2"), ("h:mm AM/PM", 0.5625, "1:30 PM")],
        *[("mm:ss", 90 / 86400, "01:30"), ("[h]:mm", 25 / 24, "25:00"), ("yyyy", -1, "-1")],
    ],
)
def test_number_formats(code, number, shown):
    assert NumberFormat(code).text(float(number)) == shown


def named(*cells, attributes=""):
    return zipped(ods(row("name", "text"), row("Imp", *cells, attributes=attributes)))


LIBREOFFICE_ERROR = (
    'xmlns:c="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0" c:value-type="error"'
)
UNUSABLE = {
    "B2 holds a formula with no saved": lambda: zipped(
        strict_xlsx("<c><f>A1</f><v>0</v></c>", '<calcPr fullCalcOnLoad="1"/>')
    ),
    "B2 holds a formula with no": lambda: named(cell("", 't:formula="of:=1+1"')),
    'B2 shows the error "Virhe:502"': lambda: named(cell("Virhe:502", LIBREOFFICE_ERROR)),
    "100,000 rows": lambda: named(attributes='t:number-rows-repeated="999999999999"'),
    "16,384 cells": lambda: named(cell("x", 't:number-columns-repeated="999999999"')),
    "100,000,000 characters": lambda: named(cell("x" * 99_999, 't:number-columns-repeated="9999"')),
    "entities": lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'.encode("utf-16")}),
    "limit of 500,000 XML": lambda: zipped(SAMPLE_XLSX | {"xl/styles.xml": "<xf/>" * 500_001}),
    "1,000,000 XML elements": lambda: zipped({"content.xml": "<" * 1_000_001}),
    "4,000,000 XML elements": lambda: zipped(SAMPLE_XLSX | {"xl/one.xml": "<" * 3_999_999}),
    "damaged": lambda: named(cell("<x:span>" * 5000 + "</x:span>" * 5000)),
    "is damaged": lambda: zipped(SAMPLE_ODS, zipfile.ZIP_BZIP2),
    "password": lambda: zipped(SAMPLE_ODS | {"META-INF/manifest.xml": "<m:encryption-data/>"}),
    "not a spreadsheet": lambda: zipped({"content.xml": "<text/>"}),
    r"not an \.xlsx or \.ods": lambda: zipped({"word/document.xml": "<a/>"}),
}


@pytest.mark.parametrize("message", UNUSABLE)
def test_a_damaged_or_hostile_workbook_says_why(load, message):
    with pytest.raises(InputError, match=message):
        load(UNUSABLE[message](), "cards.ods")
