"""The pages that answer from photos."""

import json

import pytest

import referee
from tests.support.companion import PHONE, served

pytest.importorskip("cv2")

from PIL import Image

from tests.support.photos import at, photo_of, printed

PATIENCE = 300_000  # Photos are read at a low priority, so a busy machine is slow to answer.


def listed(*cards, label=""):
    seen = [{**card.as_json(), "owner": card.owner} for card in cards]
    return {"label": label, "size": [800, 600], "cards": seen}


def post(guest, path, *photos, do="confirm", **fields):
    return guest.post(path, data={"do": do, "photos": json.dumps(photos), **fields})


def test_a_bank_is_scored_only_once_it_is_all_named_and_confirmed(guest):
    bank = listed(at("Zeus"), at("Ambrosia"), label="Player 2")
    assert "= 2" not in guest.words(post(guest, "photo/score", bank, do="look"))
    assert "Player 2 1 Basileus × 4 - 1 Tyche × 2 = 2" in guest.words(post(guest, "photo/score", bank))
    doubtful = listed(at("Zeus"), at("", maybe=("Hera",)), label="Player 1")
    assert "Name or remove the cards" in guest.words(post(guest, "photo/score", doubtful))


def test_a_round_and_a_deck_are_judged(guest):
    field = listed(at("Hera", 200), at("Perseus", owner="Player 1"), at("Sphinx", 10, 20), at("Ambrosia", 20, 40))
    assert "Player 1 wins with Perseus." in guest.words(post(guest, "photo/round", field))
    deck = listed(at("Pikeman"), label="Main")
    assert "The Main Deck has 1 card," in guest.words(post(guest, "photo/deck/tsf", deck))


def test_plays_are_recorded_once_and_not_over_a_newer_move(guest, record, folder):
    field, version = listed(at("Zeus", owner="Ann"), at("Hera", 200, owner="Bob")), guest.version("a.game")
    assert "Recorded." in guest.words(post(guest, "games/a.game/photo", field, version=version))
    assert "moved on" in guest.words(post(guest, "games/a.game/photo", field, version=version))
    assert (folder / "a.game").read_text().splitlines()[-3:] == ["world Erebos", "Ann plays Zeus", "Bob plays Hera"]


@pytest.mark.parametrize("photos", ["", "7", "[[]]", json.dumps([listed(at("Nobody"))]), json.dumps([listed()] * 2)])
def test_a_list_that_the_page_could_not_have_sent_is_refused(guest, photos):
    assert guest.post("photo/round", data={"photos": photos}).status_code == 422


def test_photos_are_limited_in_size_and_in_number(guest, monkeypatch):
    assert guest.post("photo?game=tsf", content=bytes(25_000_001)).status_code == 413
    assert guest.post("photo/score", content=bytes(300_000)).status_code == 413
    monkeypatch.setattr("referee.web.photos.MAX_WAITING_PHOTOS", 0)
    assert guest.post("photo?game=tsf", content=bytes(300_000)).status_code == 503


def test_without_opencv_no_page_offers_photos(guest, guest_of, folder, record, monkeypatch):
    monkeypatch.setattr("referee.photos.find_spec", lambda _: None)
    without = guest_of(folder)
    for path in ("", "score", "round", "deck/tsf", "games/a.game"):
        assert "/photo" in guest.get(path).text
        assert "/photo" not in without.get(path).text
    assert without.get("photo/score").status_code == 404


def test_a_round_is_photographed_corrected_and_entered_on_a_phone(browser, folder, tmp_path):
    from playwright.sync_api import expect

    referee.Record.create(folder / "a.game", "panomachea", ["Ann", "Bob"])
    names = ("Erebos", "Zeus", "Ambrosia", "Hera")
    faces = [(name, face) for name, (face, _) in printed("panomachea", names).items()]
    (tmp_path / "faces").mkdir()
    for name, face in faces:
        Image.fromarray(face).save(tmp_path / "faces" / f"{name}.png")
    spots = [(0, 0, 0), (1, 0, 5), (1.3, 0.5, -20), (2.3, 0, 170)]
    (tmp_path / "field.jpg").write_bytes(photo_of(faces, 1, (2000, 1000), spots)[0])
    (tmp_path / "notes.jpg").write_text("Not a picture")
    with served(folder, "--faces", tmp_path / "faces") as link, browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{link}games/a.game/photo")
        page.set_input_files("[type=file]", tmp_path / "notes.jpg")
        expect(page.locator("#offline")).to_contain_text("not a JPEG", timeout=PATIENCE)
        with page.expect_response(lambda response: "/photo?" in response.url, timeout=PATIENCE) as read:
            page.set_input_files("[type=file]", tmp_path / "field.jpg")
        assert read.value.json()["size"] == [1800, 900]
        expect(page.locator("polygon.sure")).to_have_count(4)
        page.get_by_role("button", name="Hera").first.tap()
        page.locator("#chooser").get_by_role("button", name="Ajax").tap()
        page.get_by_role("group", name="Whose Zeus is").get_by_text("Ann").tap()
        page.get_by_role("group", name="Whose Ajax is").get_by_text("Bob").tap()
        expect(page.locator(".owners [aria-pressed=true]")).to_have_count(3)
        assert "Ann plays" not in (folder / "a.game").read_text()
        page.get_by_role("button", name="Confirm 4 cards").tap()
        expect(page.locator("#result")).to_contain_text("Recorded.")
    moves = ["world Erebos", "Ann plays Zeus with Ambrosia", "Bob plays Ajax"]
    assert (folder / "a.game").read_text().splitlines()[-3:] == moves
    assert {path.suffix for path in folder.iterdir()}.isdisjoint({".jpg", ".png"})
