"""The flags that say how to read a source, and the card-file keys that store them."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image

from referee.games import load_cards
from tests.support.workbooks import SAMPLE_ODS, zipped

STORED = """\
art_folders: [pictures]
cards:
  - {from: deck.ods, sheets: [Old]}
  - {from: more/ru.csv, encoding: koi8_r, columns: {count: Amount}}
"""


@pytest.fixture
def project(cardgen):
    for folder in ("more", "pictures", "fronts"):
        Path(folder).mkdir()
    Path("deck.ods").write_bytes(zipped(SAMPLE_ODS))
    Path("more/ru.csv").write_bytes("Name,Amount,Art\nДракон,2,a.png\nOwl,1,b.png\n".encode("koi8_r"))
    for name, color in [("more/a.png", "red"), ("pictures/b.png", "blue"), ("fronts/Ace.png", "green")]:
        Image.new("RGB", (750, 1050), color).save(name)


def test_a_card_file_stores_what_the_flags_say(cardgen, project):
    flags = ["--sheet", "Old", "--encoding", "koi8_r", "--column", "count=Amount", "--art-folder", "pictures"]
    typed = cardgen("sheets", "deck.ods", "more/ru.csv", *flags, "-o", "out.pdf").pdf
    text = typed.text()
    assert (text.count("Дракон"), text.count("Orc"), text.count("Imp")) == (2, 1, 0) and len(typed.pictures()) >= 2
    Path("deck.yaml").write_text(STORED)
    assert cardgen("sheets", "deck.yaml", "-o", "out.pdf").pdf.text() == text
    jsonschema.validate(yaml.safe_load(STORED), json.loads(cardgen("schema", "cards").out))
    assert "Checked 5 cards" in cardgen("check", "deck.yaml", "--sheet", "Cards").out


def test_pictures_and_tables_go_in_one_run(cardgen, project):
    Path("all.yaml").write_text("cards: [fronts/, deck.ods, {name: Joker}]")
    assert "Checked 5 cards" in cardgen("check", "all.yaml").out
    printed = cardgen("sheets", "fronts", "deck.ods", "-o", "out.pdf").pdf
    assert len(printed.pictures()) == 1 and "Ogre" in printed.text()


def test_a_joined_file_keeps_its_folder_and_its_size(project):
    Path("a.yaml").write_text("title: A\ncards: [{name: Imp}]")
    Path("more/b.yaml").write_text("print: {size: mini}\ncards: [{name: Imp}]")
    cards = load_cards(["a.yaml", "more/b.yaml"])
    assert [(card.name, card.folder, card.fields.get("print")) for card in cards] == [
        ("Imp", None, None),
        ("Imp (2)", Path("more"), {"size": "mini"}),
    ]


@pytest.mark.parametrize(
    ("arguments", "stored", "message"),
    [
        (["deck.ods", "--sheet", "Crads"], "", 'There is no sheet "Crads". Did you mean "Cards"?'),
        (["deck.ods", "--column", "count=Qtty"], "", 'There is no column "Qtty". Did you mean "Qty"?'),
        (["deck.ods", "--column", "Qty"], "", "such as count=Amount"),
        (["more/ru.csv", "--encoding", "rot13"], "", '"rot13" is not an encoding'),
        (["more/ru.csv", "--encoding", "ascii"], "", "ru.csv:2: These letters cannot be read as ascii"),
        (["tsf", "--sheet", "Cards"], "", "no workbook was read"),
        (["tsf", "panomachea"], "", "Print them separately"),
        (["c.yaml"], "cards: deck.ods\nsheets: Nope", 'c.yaml:2: field sheets: There is no sheet "Nope"'),
        (["c.yaml"], "cards: ../x.csv", "outside this file's folder"),
        (["c.yaml"], "cards: deck.ods\nart_folders: [..]", "outside this file's folder"),
        (["c.yaml"], "cards: c.yaml", "names itself"),
        (["c.yaml"], f"cards: [{'deck.ods, ' * 101}]", "at most 100 sources"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_choice_that_cannot_be_met_is_an_error(cardgen, project, arguments, stored, message):
    Path("c.yaml").write_text(stored)
    outcome = cardgen("check", *arguments)
    assert outcome.status == 2 and message in outcome.err
