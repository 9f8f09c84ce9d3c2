"""The printed cards on the phone."""

import io
import re
import time

import pytest
from PIL import Image
from starlette.testclient import TestClient

import referee
from referee.cards.problems import InputError
from referee.core.taps import card, place
from referee.games import built_in_names, find_game, load_cards
from referee.web.app import create_app
from referee.web.faces import Gallery, write_faces
from referee.web.folder import Folder
from referee.web.site import Site
from tests.support.browser import seen
from tests.support.companion import served

SECRET = "s" * 22
CARDS = """\
format: 1
game: pixel-tactics
template: look.yaml
cards:
  - {name: Ada, attack: 1, health: 5, art: red.png, leader: {title: One, attack: 2, health: 20}}
  - {name: Bo, attack: 2, health: 4, art: blue.png, leader: {title: Two, attack: 2, health: 20}}
  - {name: Cy, attack: 3, health: 3, art: green.png, leader: {title: Three, attack: 2, health: 20}}
"""
# The frame is the largest picture, and the name lies over the art.
LOOK = """\
format: 1
size: standard
cards:
  default:
    front:
      frame: {picture: black.png}
      portrait: {picture: "{{ art }}", box: [30, 50, 28, 28]}
      name: {text: "{{ name }}", box: [30, 50, 28, 28], size: 24, color: white}
"""


@pytest.fixture
def project(tmp_path):
    """A designer's card file, with a template and art of its own."""
    for color in ("red", "blue", "green", "black"):
        Image.new("RGB", (500, 700), color).save(tmp_path / f"{color}.png")
    (tmp_path / "look.yaml").write_text(LOOK)
    (tmp_path / "cards.yaml").write_text(CARDS)
    return tmp_path / "cards.yaml"


def client_of(folder, gallery, *own):
    site = Site(Folder(folder), SECRET, [load_cards(path) for path in own])
    return TestClient(create_app(site, gallery=gallery), base_url=f"http://localhost/{SECRET}/")


def duel(folder, cards, *moves):
    record = referee.Record.create(folder / "a.game", "pixel-tactics", ["Ann", "Bob"], cards=cards)
    for move in moves:
        record.play(move)
    return record


def pictures(client):
    """By name, the addresses of the face and the art of each card on the game's page that has them."""
    pattern = r'data-face="([^"]+)"[^>]*><span class="art"[^>]*><img src="([^"]+)".*?"label[^>]*>([^<]+)'
    return {name: (face, art) for face, art, name in re.findall(pattern, client.get("games/a.game").text)}


def once_drawn(client):
    deadline = time.monotonic() + 120
    while not (found := pictures(client)):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def image(client, address):
    response = client.get(f"http://localhost{address}")
    assert response.headers["content-type"] == "image/webp"
    return Image.open(io.BytesIO(response.content)).convert("RGB")


def is_all(picture, color):
    inner = picture.crop((4, 4, picture.width - 4, picture.height - 4))
    return all(abs(value - want) < 40 for band, want in zip(inner.getextrema(), color, strict=True) for value in band)


def test_a_designers_art_is_found_in_their_template_and_shown_without_its_lettering(folder, project, tmp_path):
    duel(folder, project)
    write_faces(load_cards(project), tmp_path / "faces")
    client = client_of(folder, Gallery(tmp_path / "faces"), project)
    found = pictures(client)
    assert sorted(found) == ["Ada", "Bo", "Cy"]
    assert is_all(image(client, found["Ada"][1]), (255, 0, 0)) and is_all(image(client, found["Bo"][1]), (0, 0, 255))
    face = image(client, found["Ada"][0])
    assert face.size == (401, 560) and is_all(face.crop((0, 0, 401, 280)), (0, 0, 0))
    for path in ("index.json", "0123456789abcdef.webp"):
        assert client.get(f"http://localhost{found['Ada'][0].rpartition('/')[0]}/{path}").status_code == 404


@pytest.mark.slow
def test_pages_never_wait_for_pictures_which_are_kept_until_their_art_changes(folder, project, tmp_path):
    def start():
        return client_of(folder, Gallery(tmp_path / "cache", draws=True), project)

    duel(folder, project)
    client = start()
    assert pictures(client) == {}
    drawn = once_drawn(client)
    assert pictures(start()) == drawn
    Image.new("RGB", (500, 700), "yellow").save(tmp_path / "red.png")
    client = start()
    assert pictures(client) == {}
    assert is_all(image(client, once_drawn(client)["Ada"][1]), (255, 255, 0))


@pytest.mark.slow
def test_a_records_own_cards_are_drawn_but_never_with_files_that_it_names(folder, project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # Where red.png is.
    duel(folder, project)
    client = client_of(folder, Gallery(tmp_path / "cache", draws=True))
    found = once_drawn(client)
    assert sorted(found) == ["Ada", "Bo", "Cy"]
    assert not is_all(image(client, found["Ada"][1]).crop((40, 40, 88, 88)), (255, 0, 0))


def test_a_card_that_is_defined_or_changed_at_the_table_does_not_get_another_cards_face(folder, project, tmp_path):
    duel(folder, project, "define Bo: attack 7", "define Di: attack 1, health 1, leader attack 1, leader health 9")
    write_faces(load_cards(project), tmp_path / "faces")
    client = client_of(folder, Gallery(tmp_path / "faces"), project)
    assert sorted(pictures(client)) == ["Ada", "Cy"]
    assert 'data-initial="D"' in client.get("games/a.game").text


def test_a_broken_template_is_named_and_leaves_nothing(project, tmp_path):
    (tmp_path / "look.yaml").write_text(LOOK.replace("black.png", "gone.png"))
    with pytest.raises(InputError, match=r"look\.yaml:6.*gone\.png"):
        write_faces(load_cards(project), tmp_path / "faces")
    assert not (tmp_path / "faces").exists()


@pytest.fixture(scope="module")
def starter_faces(tmp_path_factory):
    path = tmp_path_factory.mktemp("faces")
    for name in built_in_names():
        write_faces(find_game(name).starter_cards(), path)
    return path


@pytest.mark.slow
def test_the_four_games_pictures_are_small_and_no_two_cards_share_their_art(starter_faces):
    files = list(starter_faces.rglob("*.webp"))
    assert len(files) == 2 * sum(len(find_game(name).starter_cards().cards) for name in built_in_names())
    assert sum(file.stat().st_size for file in files) < 3_000_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "position", "move", "secrets"),
    [
        ("panomachea", {"world": "Gaia"}, "Ann plays {} with Deception", ("Zeus", "Boar")),
        ("from-nothing", {"turn": "Ann", "players": {"Ann": {"army": []}}}, "Ann enlists {}", ("Tank", "Scout")),
        ("pixel-tactics", None, "Ann leads {}", ("Knight", "Archer")),
        ("tsf", {"turn": "Ann"}, "Ann sets {}", ("Countermand", "Entangle")),
    ],
)
def test_a_face_down_card_has_no_picture(tmp_path, starter_faces, name, position, move, secrets):
    addresses = []
    for secret in secrets:
        (folder := tmp_path / secret).mkdir()
        referee.Record.create(folder / "a.game", name, ["Ann", "Bob"], position=position).play(move.format(secret))
        page = client_of(folder, Gallery(starter_faces)).get("games/a.game").text
        backs = re.findall(r'<button class="cell[^"]*face-down.*?</button>', page, re.S)
        assert backs and not [back for back in backs if "data-face" in back or "<img" in back]
        addresses.append(re.findall(r"/faces/[^\"]+", page))
    assert addresses[0] == addresses[1]


BOXES = "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"


@pytest.mark.slow
def test_art_arrives_with_no_tap_and_leaves_the_refusal_in_view(phone_at, folder, project, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "cold"))
    duel(folder, project, "Ann leads Ada")
    with served(folder, "--cards", str(project)) as link:
        phone = phone_at(f"{link}games/a.game")
        assert not phone.page.locator(".pick img").count()
        phone.touch(phone.page.locator("[data-cell]").first)
        said = phone.verdict.inner_text()
        seen(phone.page.locator(".pick:has(img)"), seconds=120)
        assert phone.verdict.inner_text() == said and "PT-1" in said


def test_a_long_press_shows_the_face_and_never_plays_the_card(phone_at, folder, project):
    record = duel(folder, project, "Ann leads Ada")
    with served(folder, "--cards", str(project)) as link:
        phone = phone_at(f"{link}games/a.game")
        page, touches = phone.page, phone.page.context.new_cdp_session(phone.page)
        page.evaluate("document.fonts.ready")
        places = page.locator(".cell, .pick").evaluate_all(BOXES)

        def hold(target, until):
            x, y = phone.spot(target)
            touches.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
            seen(page.locator(until))
            touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            phone.settle()
            seen(page.locator(until))

        assert not page.locator(".pick img").count()
        hold(phone.find(card("Bo", "Bob")), "#face figcaption")
        phone.press("Close")

        while not page.locator(".pick img").count():
            assert "without their pictures" not in folder.with_name("serve.log").read_text()
            page.wait_for_timeout(200)
            page.reload()
        page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
        page.evaluate("document.fonts.ready")
        assert page.locator(".cell, .pick").evaluate_all(BOXES) == places

        def look_at(target):
            hold(target, "#face img")
            assert page.locator("#face img").get_attribute("src") == target.get_attribute("data-face")
            phone.jab((180, 30))
            assert not page.locator("#face").is_visible()

        look_at(phone.find(card("Bo", "Bob")))
        target = phone.find(card("Cy", "Bob"))
        menu = "each => each.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
        assert target.evaluate(menu) is False, "the browser's own menu is kept away"
        page.keyboard.press("Escape")
        target.press("f")
        seen(page.locator("#face img"))
        page.keyboard.press("f")
        assert len(record.table().history) == 1

        phone.tap(card("Cy", "Bob"))
        assert record.table().history[-1].move == "Bob leads Cy"
        look_at(phone.find(place("F2", "Ann")))
        assert not page.locator(".picked").count()
