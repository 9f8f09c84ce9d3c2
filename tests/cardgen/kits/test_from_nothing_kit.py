import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from referee.games import find_game, load_cards
from tests.cardgen.printed import Printed

CARDS = load_cards("from-nothing")
CARD_WIDTH, CARD_HEIGHT = 41, 63


@pytest.fixture(scope="module", params=["a4", "letter"])
def kit(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("kit") / "kit.pdf"
    result = CliRunner().invoke(main, ["kit", "from-nothing", "--paper", request.param, "-o", str(path)])
    assert result.exit_code == 0, result.output
    return Printed(path)


def pages(kit, caption):
    return [page for page in range(len(kit)) if f"· {caption}" in kit.text(page)]


def text(kit, caption):
    return " ".join(kit.text(page) for page in pages(kit, caption))


def centre(kit, words, page):
    left, top, right, bottom = kit.find(words, page)
    return (left + right) / 2, (top + bottom) / 2


def test_every_copy_is_printed_with_its_own_decks_back(kit):
    for deck, is_worker in (("Normal", False), ("Worker", True)):
        printed = text(kit, f"{deck} deck")
        cards = [card for card in CARDS if (card.fields["type"] == "worker") == is_worker]
        assert {card.name: len(re.findall(rf"{card.name}\b", printed)) for card in cards} == {
            card.name: card.count for card in cards
        }
        assert printed.count(deck.upper()) == printed.count("TO PIXELS") == sum(card.count for card in cards)


def test_each_card_says_what_the_referee_runs(kit):
    printed = kit.text()
    for values in find_game("from-nothing").face_values(CARDS).values():
        assert " ".join(values["ability_text"].replace("**", "").split()) in printed


def test_each_city_is_one_sheet_whose_squares_hold_a_card(kit):
    cities = pages(kit, "City of player")
    assert len(cities) == 4
    assert all(f"{column}{row}" in kit.text(cities[0]) for column in "abcd" for row in "1234")
    (left, top), (right, bottom) = centre(kit, "b2", cities[0]), centre(kit, "d4", cities[0])
    assert (right - left) / 2 >= CARD_WIDTH + 0.5
    assert (bottom - top) / 2 >= CARD_HEIGHT + 0.5


def test_the_gold_track_has_its_markers_and_there_are_fire_tokens(kit):
    assert set(map(str, range(100))) <= set(text(kit, "Gold track").split())
    tokens = text(kit, "Armies")
    assert [tokens.count(words) for words in ("ARMY OF PLAYER", "P4", "+100", "FIRE")] == [4, 2, 4, 24]


def test_the_summary_is_one_page_with_credit_and_real_rulings(kit):
    [page] = pages(kit, "How to play")
    assert "belongs to its author" in kit.text(page)
    cited = set(re.findall(r"FN-\d+", kit.text(page)))
    assert {f"FN-{number}" for number in range(1, 14)} <= cited
    assert cited <= {ruling.id for ruling in find_game("from-nothing").rulings()}


def test_each_card_has_a_large_sprite_of_its_own(cardgen):
    sprites = set()
    for card in CARDS:
        pdf = cardgen("sheets", "from-nothing", "--only", card.name, "-o", "out.pdf").pdf
        largest = max(pdf.pictures(), key=lambda picture: picture.get_matrix().a)
        assert largest.get_matrix().a > 28  # A face is drawn in millimetres.
        sprites.add(largest.get_bitmap().to_pil().tobytes())
    assert len(sprites) == len(CARDS.cards)


def test_a_users_own_cards_print_for_two_players(cardgen):
    Path("cards.yaml").write_text(
        """
        game: from-nothing
        cards:
          - {name: Grand Municipal Opera House, type: building, cost: 12, gold: 10, text: Roll a die for gold.}
          - {name: Żołnierz, type: unit, attack: 10, health: 12, abilities: [arson, fourth_unit], flavor: Onward.}
          - {name: Crew, type: worker, workers: 2}
        """,
        "utf-8",
    )
    printed = cardgen("kit", "cards.yaml", "--players", 2, "-o", "out.pdf").pdf.text()
    assert all(
        words in printed for words in ("Opera House", "Roll a die", "Żołnierz", "four units", "CITY OF PLAYER 2")
    )
    assert "PLAYER 3" not in printed


def test_the_starter_set_passes_a_strict_check(cardgen):
    assert cardgen("check", "from-nothing", "--strict").status == 0
