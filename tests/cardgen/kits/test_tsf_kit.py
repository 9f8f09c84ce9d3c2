"""The TSF kit, read back from the PDF."""

import re
from collections import Counter
from math import dist, sqrt
from pathlib import Path

import pytest
import yaml

from referee.games.tsf import GAME

CARDS = yaml.safe_load((GAME.data_folder / "cards.yaml").read_text(encoding="utf-8"))["cards"]
TYPES = {card["name"]: card["type"] for card in CARDS}
BETWEEN_HEXES = 48 * sqrt(3) / 2


def listed(deck):
    lines = re.findall(r"^(\d+) (.+)$", (GAME.data_folder / "decks" / f"{deck}.txt").read_text(), re.MULTILINE)
    return Counter({name: int(count) for count, name in lines})


def units(deck):
    return Counter({name: count for name, count in listed(deck).items() if TYPES[name] != "effect"})


def words_of(pdf):
    """The text without the icons, which are private-use characters."""
    return " ".join(re.sub("[\ue000-\uf8ff]", " ", pdf.text()).split())


def tokens(pdf, owner):
    """A token reads: owner, range, name, stats."""
    names = {name.upper(): name for name in TYPES}
    return Counter(names[name] for name in re.findall(rf"\b{owner} [\d–]+ ([A-Z][A-Z ]+[A-Z])", words_of(pdf)))


def part(cardgen, name, *flags, source="tsf"):
    return cardgen("kit", source, "--part", name, "-o", "out.pdf", *flags).pdf


def label(pdf, name):
    left, top, right, _ = pdf.find(name)
    return (left + right) / 2, top


def ring_color(pdf, name):
    """The colour just inside a hex's top edge, where a token leaves it uncovered."""
    x, y = label(pdf, name)
    return pdf.image().getpixel((round(x * 4), round((y - 4) * 4)))


@pytest.mark.parametrize("size", ["standard", "mini"])
def test_the_set_passes_the_strict_check(cardgen, size):
    assert cardgen("check", "tsf", "--strict", "--size", size)[::2] == (0, "")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_has_both_decks_and_all_that_is_needed(cardgen, paper):
    pdf = cardgen("kit", "tsf", "--paper", paper, "-o", "out.pdf").pdf
    pages = [pdf.text(page) for page in range(len(pdf))]

    def sheets(title):
        return [page for page, text in enumerate(pages) if f"· {title}" in text]

    fronts_and_backs = sum(len(pdf.faces(page)) for page in sheets("Cards"))
    assert fronts_and_backs == 2 * (listed("bastion") + listed("wildwood")).total()
    titles = ("Unit tokens", "Markers", "Board", "Player A's areas", "Player B's areas", "Rules summary")
    assert [len(sheets(title)) for title in titles] == [2, 1, 4, 1, 1, 1]
    for area in ("EFFECT AREA", "DECK", "SIDE DECK", "GRAVEYARD", "RESOURCE POOL"):
        assert area in pages[-3]
    for words in (
        "twoshallfall.com",
        "unofficial",
        "are ours",
        "Poisoned.",
        "redraw",
        "Answering.",
        "Attach.",
        "Fetch.",
        "Push.",
    ):
        assert words in pages[-1]


def test_the_deck_lists_give_every_card_with_its_copies(cardgen):
    first, second = words_of(part(cardgen, "lists")).split("B · WILDWOOD")
    for text, deck in ((first, "bastion"), (second, "wildwood")):
        assert "MAIN DECK · 40" in text
        assert [name for name, copies in listed(deck).items() if f"{copies} {name} " not in text] == []


def test_a_long_deck_list_goes_on_in_the_next_column(cardgen):
    Path("all.txt").write_text("Main Deck\n" + "".join(f"1 {name}\n" for name in TYPES))
    text = words_of(part(cardgen, "lists", "--deck", "all.txt", "--allow-illegal"))
    assert [name for name in TYPES if f"1 {name} " not in text] == []


def test_each_unit_copy_has_a_token_marked_with_its_owner(cardgen):
    pdf = part(cardgen, "tokens")
    assert (tokens(pdf, "A"), tokens(pdf, "B")) == (units("bastion"), units("wildwood"))


def test_tokens_follow_the_deck_given(cardgen):
    pdf = part(cardgen, "tokens", "--deck", GAME.data_folder / "decks" / "wildwood.txt")
    assert (tokens(pdf, "A"), tokens(pdf, "B")) == (units("wildwood"), {})


def test_a_token_matches_its_card_and_both_players_get_one_when_there_is_no_deck(cardgen):
    card = {"name": "Mortar", "type": "unit", "subtype": "artillery", "cost": 4, "attack": 7, "health": 9, "speed": 5}
    card["text"] = "Hits for 2*3*4."
    Path("mine.yaml").write_text(yaml.safe_dump({"game": "tsf", "cards": [card]}))
    face = words_of(part(cardgen, "decks", source="mine.yaml"))
    for words in ("MORTAR 4", "ARTILLERY UNIT MOR", "Hits for 2*3*4.", "ATK 7", "HP 9", "SPD 5", "RNG 2–3"):
        assert words in face
    assert "A 2–3 MORTAR 7 9 5 MOR B 2–3 MORTAR 7 9 5 MOR" in words_of(part(cardgen, "tokens", source="mine.yaml"))


def test_a_token_is_smaller_than_a_hex(cardgen):
    pdf = part(cardgen, "tokens")
    first, second = pdf.faces()[:2]
    assert 42 <= dist(first.origin, second.origin) < 48


def test_the_markers_cover_every_field_and_status(cardgen):
    words = Counter(words_of(part(cardgen, "markers")).split())
    assert (words["DAMAGE"], words["RESOURCE"], words["A"], words["B"], words["+2"]) == (36, 18, 7, 7, 1)
    for status in ("POISONED", "BURNING", "STUNNED", "ROOTED", "SHIELDED", "ENRAGED"):
        assert words[status] == 4


def test_the_board_is_the_referees_and_fits_a_kitchen_table(cardgen):
    pdf = part(cardgen, "board", "--paper", "poster")
    assert pdf.size()[0] < 400 and pdf.size()[1] < 480
    assert len(set(re.findall(r"\b[a-i]\d\b", pdf.text()))) == 61
    for neighbour in ("e4", "e6", "d4", "d5", "f4", "f5"):
        assert dist(label(pdf, "e5"), label(pdf, neighbour)) == pytest.approx(BETWEEN_HEXES, abs=0.8)
    assert label(pdf, "e1")[1] > label(pdf, "e9")[1]
    assert ring_color(pdf, "e2") == ring_color(pdf, "e8") == (0xCF, 0x3F, 0x35)
    assert len({ring_color(pdf, name) for name in ("e2", "e5", "b2", "a1")}) == 4


def test_a_replaced_board_prints_its_own_hexes_fields_and_markers(cardgen):
    Path("board.yaml").write_text("columns: [4, 5, 4, 5, 4, 5, 4]\nholes: [d3]\nfields: {a2: red, g3: red, d1: 7}\n")
    pdf = part(cardgen, "board", "--board", "board.yaml", "--paper", "poster")
    names = set(re.findall(r"\b[a-i]\d\b", pdf.text()))
    assert (len(names), "d3" in names) == (30, False)
    assert ring_color(pdf, "a2") == ring_color(pdf, "g3") == (0xCF, 0x3F, 0x35)
    assert "7 d1" in pdf.text()
    assert part(cardgen, "markers", "--board", "board.yaml").text().count("CONTROL") == 6


def test_a_face_down_effect_looks_like_any_other_card(cardgen):
    def back(name):
        return cardgen("sheets", "tsf", "--only", name, "--backs", "duplex", "-o", "out.pdf").pdf.image(1).tobytes()

    assert back("War Banner") == back("Bombard") == back("Wyvern") != back("Marshal")
