"""The Panomachea kit, read back from the PDF."""

from pathlib import Path

import pytest
import yaml
from PIL import Image, ImageChops

from referee.games.panomachea import GAME

CARDS = yaml.safe_load((GAME.data_folder / "cards.yaml").read_text(encoding="utf-8"))["cards"]


def crop(pdf, face, box, page=0, sheet=None):
    """Part of an upright face, by its corners in millimetres."""
    corners = (*face.point(*box[:2]), *face.point(*box[2:]))
    return (sheet or pdf.image(page)).crop([round(side * 4) for side in corners])


def silhouette(picture):
    """Which pixels differ from the corner, whatever the colours."""
    grey = picture.convert("L").resize((24, 24))
    ground = grey.getpixel((0, 0))
    return grey.point(lambda value: 255 * (abs(value - ground) > 50))


def unlikeness(first, second):
    return ImageChops.difference(first, second).histogram()[255] / (24 * 24)


def one(cardgen, name, *flags, source="panomachea"):
    return cardgen("sheets", source, "--only", name, "-o", "out.pdf", *flags).pdf


@pytest.mark.parametrize("size", ["standard", "mini"])
def test_the_set_passes_the_strict_check(cardgen, size):
    assert cardgen("check", "panomachea", "--strict", "--size", size)[::2] == (0, "")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_has_all_that_is_needed_on_fifteen_sheets(cardgen, paper):
    pdf = cardgen("kit", "panomachea", "--paper", paper, "-o", "out.pdf").pdf
    assert [len(pdf.faces(page)) for page in range(len(pdf))] == [9] * 9 + [3, 6, 1, 1, 1, 1]
    first, second, _, below = pdf.faces()[:4]
    assert (second.origin[0] - first.origin[0], below.origin[1] - first.origin[1]) == pytest.approx((63, 88), abs=0.01)
    cards = " ".join(pdf.text(page) for page in range(10))
    for card in CARDS:
        assert card["name"].upper() in cards
        assert cards.split().count(card["id"]) == card.get("count", 1)
    assert "VANGUARD" in pdf.text(10)
    assert "OTHER WORLDS" in pdf.text(11)
    assert "SCORE SHEET" in pdf.text(13)
    for words in ("Jordan Holt", "unofficial", "Ours:", "Fighters 10 9 8 5", "Tyche cards 5 4 4 2"):
        assert words in pdf.text(14)


def test_no_two_cards_share_an_emblem(cardgen):
    pdf = cardgen("sheets", "panomachea", "-o", "out.pdf").pdf
    names = [card["name"] for card in CARDS for _ in range(card.get("count", 1))]
    sheets = [pdf.image(page) for page in range(len(pdf))]
    faces = [(sheet, face) for page, sheet in enumerate(sheets) for face in pdf.faces(page)]
    emblems = {
        name: silhouette(crop(pdf, face, (20, 24, 43, 47), sheet=sheet))
        for name, (sheet, face) in zip(names, faces, strict=True)
    }
    alike = [(a, b) for a in emblems for b in emblems if a < b and unlikeness(emblems[a], emblems[b]) < 0.08]
    assert not alike


def test_power_shows_in_a_fanned_hand(cardgen):
    pdf = one(cardgen, "Hephaestus")
    x, y = pdf.faces()[0].origin
    left, top, right, bottom = pdf.find("13")
    assert x + 3 < left < right < x + 15
    assert y + 3 < top < top + 5 < bottom < y + 15


def test_suits_differ_by_shape_in_the_corner(cardgen):
    pdf = cardgen("sheets", "panomachea", *(f"--only={suit}2" for suit in "EFSK"), "-o", "out.pdf").pdf
    signs = [silhouette(crop(pdf, face, (4.5, 12.6, 13, 20.6))) for face in pdf.faces()]
    assert len(signs) == 4
    assert min(unlikeness(a, b) for index, a in enumerate(signs) for b in signs[:index]) > 0.1


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Athena", "If Zeus wins, this Fighter wins instead."),
        ("Zeus", "Basileus · 4 points"),
        ("Boar", "Beast · 1 point Earth · E2"),
        ("Ambrosia", "−2 if unplayed"),
        ("Erebos", "Fire Fighters get +3 power."),
    ],
)
def test_a_card_says_what_it_does(cardgen, name, words):
    assert words in one(cardgen, name).text()


def test_a_back_gives_away_the_type_and_nothing_else(cardgen):
    def back(name):
        pdf = one(cardgen, name, "--backs", "duplex")
        return crop(pdf, pdf.faces(1)[0], (0, 0, 63, 88), page=1).convert("L").resize((21, 29)).tobytes()

    assert back("Boar") == back("Zeus")
    assert back("Gaia") == back("Erebos")
    assert back("Oracle") == back("Chaos")
    assert len({back("Boar"), back("Gaia"), back("Oracle")}) == 3


def test_the_summary_is_not_on_the_back_of_the_mat(cardgen):
    parts = ("--part", "mat", "--part", "summary")
    pdf = cardgen("kit", "panomachea", *parts, "--backs", "duplex", "-o", "out.pdf").pdf
    assert [len(pdf.faces(page)) for page in range(5)] == [1, 0, 1, 0, 1]
    assert "HOW TO PLAY" in pdf.text(4)


def test_each_player_gets_a_reminder_card(cardgen):
    pdf = cardgen("kit", "panomachea", "--part", "coin", "--players", 3, "-o", "out.pdf").pdf
    assert pdf.text().count("YOUR TURN") == 3


def test_a_users_own_text_flavor_and_art_are_printed(cardgen):
    Image.new("RGB", (600, 600), "magenta").save("art.png")
    text = "Each opponent shows a card, and you may *swap* one. " * 4
    card = {"name": "Медея", "type": "fighter", "suit": "sea", "class": "hero", "power": 100, "art": "art.png"}
    card |= {"text": text, "flavor": "She left by air.", "abilities": ["extra_round"]}
    Path("mine.yaml").write_text(yaml.safe_dump({"game": "panomachea", "cards": [card]}), encoding="utf-8")
    pdf = one(cardgen, "Медея", source="mine.yaml")
    for words in ("МЕДЕЯ", "100", "one more Fighter", text.strip(), "She left by air."):
        assert words in pdf.text()
    assert pdf.color(31.5, 27) == (255, 0, 255)


def test_the_ink_saver_keeps_an_emblem_made_of_brush_strokes(cardgen):
    plain, saving = one(cardgen, "Dionysus"), one(cardgen, "Dionysus", "--ink-saver")
    assert saving.ink() < plain.ink() / 2
    grape, ground = saving.color(31.5, 36.2), saving.color(21, 42)
    assert ground == (255, 255, 255)
    assert max(grape) < 225
