from pathlib import Path

import pytest

from referee.core.abilities import plain
from referee.games import find_game

GAME = find_game("pixel-tactics")


def kit(cardgen, *flags):
    return cardgen("kit", GAME.name, "-o", "out.pdf", *flags).pdf


def test_the_starter_set_has_no_problem(cardgen):
    assert cardgen("check", GAME.name, "--strict").status == 0


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_has_two_decks_two_mats_tokens_and_a_summary(cardgen, paper):
    pdf = kit(cardgen, "--paper", paper)
    text = pdf.text()
    assert len(pdf) == 20
    assert text.count("RED DECK") == text.count("BLUE DECK") == 26
    assert text.count("TROPHY") == 6
    for words in ("RED SIDE", "BLUE SIDE", "FIRST PLAYER", "WAVE"):
        assert words in text
    assert GAME.credit in pdf.text(len(pdf) - 1)


def test_every_card_prints_the_abilities_that_the_referee_runs(cardgen):
    text = cardgen("sheets", GAME.name, "-o", "out.pdf").pdf.text().replace(" ", "")
    for name, face in GAME.face_values(GAME.starter_cards()).items():
        # Upside-down lines come back from the PDF in another order, so the leader side is matched word by word.
        bands = [face[f"{band}_rules"] for band in ("vanguard", "flank", "rear", "order")]
        for words in (name, *bands, *face["leader_title"].split(), *face["leader_rules"].replace(".", "").split()):
            assert plain(words).replace(" ", "") in text


def test_the_bands_are_labelled_in_four_colours_and_the_leader_is_upside_down(cardgen):
    pdf = cardgen("sheets", GAME.name, "--only", "Trapper", "-o", "out.pdf").pdf
    tops = [pdf.find(label)[1] for label in ("VANGUARD", "FLANK", "REAR", "ORDER")]
    assert tops == sorted(tops)
    colors = [pdf.color(1.5, 35.5 + 9.4 * band) for band in range(4)]
    assert colors == [(0xC2, 0x34, 0x34), (0x2B, 0x7D, 0x3F), (0x2C, 0x62, 0xBD), (0x74, 0x44, 0xAB)]
    assert pdf.find("Snare")[0] > pdf.find("Master")[0]


def test_a_poker_card_fits_a_mat_slot(cardgen):
    pdf = cardgen("mat", GAME.name, "--paper", "poster", "-o", "out.pdf").pdf
    image = pdf.image()
    left, _, _, bottom = (round(4 * side) for side in pdf.find("LEADER"))
    start = (left - 8, bottom + 8)

    def reach(right, down):
        steps = 0
        while image.getpixel((start[0] + steps * right, start[1] + steps * down)) == image.getpixel(start):
            steps += 1
        return steps / 4

    assert reach(-1, 0) + reach(1, 0) > 63.5
    start = (start[0] - 20, start[1])
    assert reach(0, -1) + reach(0, 1) > 88.9


def test_a_card_of_your_own_prints_with_its_text_and_a_stand_in_sprite(cardgen):
    Path("cards.yaml").write_text(
        "game: pixel-tactics\ncards:\n- {name: Captain of the Night Watch, attack: 12, health: 10, text: Never sleeps.,"
        " flavor: Who goes there, rear_text: Sees all., leader: {attack: 10, health: 30}}"
    )
    pdf = cardgen("sheets", "cards.yaml", "-o", "out.pdf").pdf
    assert all(words in pdf.text() for words in ("Never sleeps.", "Sees all.", "Who goes there"))
    assert any(picture.get_px_size()[0] % 26 == 0 for picture in pdf.pictures())  # Heroes are 26 pixels wide.


def test_a_long_name_stays_readable(cardgen):
    name = "Captain the Unconquered, Warden of Dawn"
    card = f'{{name: "{name}", attack: 1, health: 2, leader: {{attack: 3, health: 20}}}}'
    Path("cards.yaml").write_text(f"game: pixel-tactics\ncards: [{card}]")
    text = cardgen("sheets", "cards.yaml", "-o", "out.pdf").pdf.text()
    assert text.count(name) == 2
