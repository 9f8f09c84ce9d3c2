import pytest

import referee
from referee.games import load_cards
from tests.support.browser import seen, why_unseen
from tests.support.companion import served
from tests.support.decks import CARD_FILE, DECK_RULES

DUEL = DECK_RULES / "yu-gi-oh"


def test_a_card_file_with_no_game_gets_a_checker_with_its_formats(guest_of, folder):
    guest = guest_of(folder, own_sets=[load_cards(DECK_RULES / "lorcana/cards.yaml"), load_cards(DUEL / "cards.yaml")])
    assert "/deck?cards=1" in guest.get("").text
    assert "advanced traditional" in guest.words(guest.get("deck?cards=1"))
    fields = {"cards": 1, "list": (DUEL / "illegal/banned.txt").read_text("utf-8") + "3 Dune Eel\n<b>"}
    page = guest.post("deck", data=fields | {"format": "advanced"})
    for fault in ("Bottomless Purse is banned", "YG-4", '"<b>" is not a card', "Lines 9 and 26"):
        assert fault in guest.words(page)
    assert "There is no format" in guest.post("deck", data=fields | {"format": "other"}).text
    assert guest.get("deck?cards=2").status_code == 404
    assert guest.get("rulings?q=gear+squire").status_code == 200


def test_a_game_begun_under_a_sets_own_rules_replays_without_them(guest_of, folder, tmp_path):
    cards, rules = tmp_path / "own.yaml", "deck_rules: {parts: [leaders, main], rules: [{id: X, in: main, count: 20}]}"
    cards.write_text(CARD_FILE.read_text("utf-8") + rules, "utf-8")
    guest, deck = guest_of(folder, own_sets=[load_cards(cards)]), "Leaders: Marshal, Seer\n20 Pikeman"
    guest.post("new/tsf", data={"player": ["Ann", "Bob"], "cards": 0, "list-0": deck, "list-1": deck})
    cards.unlink()
    [record] = folder.glob("*.game")
    assert "Pikeman: 20" in record.read_text("utf-8")
    referee.Record(record).play("Ann leads Marshal at d1, Seer at d2")
    assert "Seer at d2" in record.read_text("utf-8")


@pytest.mark.slow
def test_a_phone_never_shows_an_old_verdict_and_keeps_the_list_and_the_format(phone_at, folder):
    with served(folder, "--cards", str(DUEL / "cards.yaml")) as link:
        page = phone_at(link + "deck?cards=0").page
        page.locator("#file").set_input_files(DUEL / "illegal/limited.txt")
        legal = seen(page.locator("#result"), "This deck is legal.")
        held = []
        page.route("**/deck", lambda route: held.append(route))
        page.get_by_label("Format").select_option("advanced")
        assert why_unseen(legal)
        page.unroute("**/deck")
        page.reload()
        seen(page.locator("#result"), "not legal in advanced")
        page.get_by_role("button", name="Lines 12 and 25").click()
        assert page.evaluate("list.value.slice(list.selectionStart, list.selectionEnd)") == "1 Second Sunrise"
