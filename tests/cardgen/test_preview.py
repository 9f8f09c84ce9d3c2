import http.client
import io
import json
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

from cardgen.layout.design import open_design
from cardgen.preview.studio import Studio
from cardgen.preview.view import View
from referee.games import load_cards
from tests.support.browser import browser, page  # noqa: F401

CARDS = "template: template.yaml\ncards:\n  - {name: Imp, count: 2, art: art/imp.png}\n  - {name: Ogre, text: Big.}\n"
TEMPLATE = """\
cards:
  default:
    front:
      - {fill: blue}
      - {picture: "{{ art }}"}
      - {text: "{{ text }}", box: [5, 5, 30, 8]}
    back: [{fill: black}]
"""


def paint(color, name="art/imp.png"):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (630, 880), color).save(f"{name}.part", "PNG")
    Path(f"{name}.part").replace(name)  # Else the page may show the half-written file first.


@pytest.fixture
def files(cardgen):
    Path("cards.yaml").write_text(CARDS)
    Path("template.yaml").write_text(TEMPLATE)
    paint("red")


@pytest.fixture
def url(files):
    command = [sys.executable, "-m", "cardgen", "preview", "cards.yaml", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def studio(files):
    return Studio(lambda: open_design(load_cards("cards.yaml")), [Path("cards.yaml")])


def middle(data):
    image = Image.open(io.BytesIO(data)).convert("RGB")
    return pytest.approx(image.getpixel((image.width // 2, image.height // 2)), abs=2)  # Pictures go through JPEG.


def test_the_page_follows_saves_of_the_cards_the_art_and_the_template(page, url):  # noqa: F811
    from playwright.sync_api import expect

    def shown_after(change, name):
        image = page.get_by_alt_text(f"{name}, front")
        before = image.get_attribute("src")
        change()
        expect(image).not_to_have_attribute("src", before)
        image.evaluate("image => image.decode()")
        return middle(image.screenshot())

    page.goto(url)
    expect(page.get_by_role("status")).to_have_text("2 cards, 3 to print · no problems")
    assert shown_after(lambda: paint("lime"), "Imp") == (0, 255, 0)
    assert shown_after(lambda: Path("template.yaml").write_text(TEMPLATE.replace("blue", "red")), "Ogre") == (255, 0, 0)

    Path("cards.yaml").write_text(CARDS.replace("Big.", "Far too long. " * 30) + "  - {name: <b>Elf</b>}\n")
    expect(page.locator("figcaption b")).to_have_text(["Imp", "Ogre", "<b>Elf</b>"])
    expect(page.locator("[data-name=Ogre] li.error")).to_contain_text("cards.yaml:4 · text")
    page.get_by_label("Only problems").check()
    expect(page.locator("figure:visible")).to_have_count(1)
    page.get_by_label("Only problems").uncheck()

    Path("cards.yaml").write_text(CARDS + "  - {name: [\n")
    expect(page.locator("#problems")).to_contain_text("not valid YAML")
    expect(page.locator("main.stale figure")).to_have_count(3)
    Path("cards.yaml").write_text(CARDS)
    expect(page.locator("main:not(.stale) figure")).to_have_count(2)


def test_the_overlay_shows_the_trim_and_the_safe_zone_to_scale(page, url):  # noqa: F811
    page.goto(url)
    face = page.locator("[data-name=Imp] .front")
    face.wait_for()
    assert not face.locator(".safe").is_visible()
    assert not page.get_by_alt_text("Imp, back").is_visible()
    page.get_by_label("Trim and safe zone").check()
    page.get_by_label("Backs").check()
    assert face.locator(".safe").is_visible()
    page.get_by_alt_text("Imp, back").wait_for()
    width = "node => node.getBoundingClientRect().width"
    bled, trim, safe = (face.locator(part).evaluate(width) for part in ("img", ".trim", ".safe"))
    assert (trim / bled, safe / bled) == pytest.approx((63 / 69, 57 / 69), abs=0.01)


def test_the_server_answers_only_its_own_name_and_serves_no_files(url):
    def get(path, host=urlsplit(url).netloc):  # noqa: B008
        connection = http.client.HTTPConnection(urlsplit(url).netloc)
        connection.request("GET", path, headers={"Host": host})
        response = connection.getresponse()
        return response.status, response.read()

    version = json.loads(get("/state", "localhost")[1])["version"]
    assert get(f"/state?since={version}")[0] == 204
    assert get("/state", "cards.example")[0] == 400
    assert [get(path)[0] for path in ("/cards.yaml", "/art/imp.png", "/faces/imp.png")] == [404] * 3


def test_a_missing_picture_is_drawn_once_it_is_there(studio):
    Path("cards.yaml").write_text(CARDS.replace("art/imp", "later/imp"))
    assert [problem["card"] for problem in studio.state()["problems"]] == ["Imp"]
    paint("lime", "later/imp.png")
    state = studio.state()
    assert (state["problems"], middle(studio.image(state["items"][0]["front"]["image"]))) == ([], (0, 255, 0))


def test_a_picture_that_is_read_while_it_is_being_saved_is_read_again(studio, monkeypatch):
    art, whole = Path("art/imp.png"), Path("art/imp.png").read_bytes()
    art.write_bytes(whole[:500])
    draw = View.draw

    def draw_then_finish_saving(view, indexes):
        has_drawn = draw(view, indexes)
        time.sleep(0.02)  # A file's time is told by a coarse clock.
        art.write_bytes(whole)
        return has_drawn

    with monkeypatch.context() as patch:
        patch.setattr(View, "draw", draw_then_finish_saving)
        assert "damaged" in studio.state([0], 0)["problems"][0]["message"]
    assert studio.state()["problems"] == []


def test_a_picture_that_is_dated_in_the_future_does_not_start_the_work_again(studio):
    os.utime("art/imp.png", (time.time() + 3600,) * 2)
    time.sleep(0.02)
    assert studio.state()["version"] == studio.state()["version"]


def test_a_template_that_is_broken_from_the_start_is_watched(studio):
    Path("template.yaml").write_text("cards: {default: [")
    assert studio.state()["stale"]
    Path("template.yaml").write_text(TEMPLATE + "tokens: {coin: {size: 20, count: 5, front: [{fill: gold}]}}")
    assert [(item["name"], item["count"]) for item in studio.state()["items"]] == [("Imp", 2), ("Ogre", 1), ("coin", 5)]


def test_only_the_card_that_changed_gets_a_new_image(studio):
    before = [item["front"]["image"] for item in studio.state()["items"]]
    Path("cards.yaml").write_text(CARDS.replace("Big.", "Bigger."))
    assert [item["front"]["image"] in before for item in studio.state()["items"]] == [True, False]


def test_a_wrong_file_name_or_a_busy_port_is_an_error(cardgen, files):
    assert 'Did you mean "cards.yaml"' in cardgen("preview", "crads.yaml").err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cardgen("preview", "cards.yaml", "--port", taken.getsockname()[1])
    assert (outcome.status, "in use" in outcome.err) == (2, True)


def test_the_cards_on_screen_come_first_and_the_rest_keep_their_old_look(studio):
    def images(state):
        return [item["front"]["image"] for item in state["items"]]

    first = studio.state([1], 0)
    assert (first["busy"], [image is not None for image in images(first)]) == (True, [False, True])
    before = images(studio.state())
    Path("template.yaml").write_text(TEMPLATE.replace("blue", "green").replace("text }}", "txet }}"))
    assert [image in before for image in images(studio.state([0], 0))] == [False, True]
    last = studio.state()
    assert not last["busy"] and not set(images(last)) & set(before)
    assert [(problem["file"], problem["line"]) for problem in last["problems"]] == [("template.yaml", 6)]


def test_laying_out_decodes_no_picture(studio, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.ImageFile.load", lambda _: pytest.fail("a picture was decoded"))
    assert studio.state()["items"][0]["front"]["image"]


def test_a_long_page_fetches_what_is_on_screen_and_keeps_errors_in_view(page, url):  # noqa: F811
    from playwright.sync_api import expect

    cards = (
        CARDS + "  - {name: Ogre}\n  - {text: Hi}\n" + "".join(f"  - {{name: C{n}, text: {n}}}\n" for n in range(60))
    )
    Path("cards.yaml").write_text(cards + "  - {name: Élan}\n", encoding="utf-8")
    page.goto(url)
    expect(page.get_by_role("status")).to_have_text("65 cards, 66 to print · no problems")
    assert 4 <= page.locator("img[src]").count() <= 12
    page.get_by_label("Find a card").fill("elan")
    expect(page.locator("figure:visible b")).to_have_text(["Élan"])
    page.get_by_label("Find a card").fill("")

    page.locator("[data-name=C59]").scroll_into_view_if_needed()
    expect(page.locator("[data-name=C59] .front.drawn")).to_be_in_viewport()
    Path("cards.yaml").write_text(cards.replace("imp.png", "gone.png"))
    expect(page.locator("#problems li")).to_be_in_viewport()
    page.get_by_role("button", name="Show").click()
    expect(page.locator("[data-name=Imp] li.error")).to_be_in_viewport()

    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.route("**/state?*", lambda route: None)  # An answer that is slow to come.
    expect(page.get_by_role("status")).to_have_text("Drawing…")
    expect(page.get_by_role("progressbar")).to_be_visible()
