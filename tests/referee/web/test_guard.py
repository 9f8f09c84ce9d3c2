import re

import pytest

import referee
from referee.games import find_game
from referee.web import guard
from referee.web.app import PAGES
from referee.web.folder import SECRET_FILE, Folder

ORIGIN = "http://localhost:8750"
ROUTES = [(method, path) for method, path, _ in PAGES] + [("GET", "/games/{name}/changes"), ("GET", "/static/app.js")]


@pytest.mark.parametrize("prefix", ["", "/" + "t" * 22, "/" + "s" * 21, "/" + "s" * 23, "/é"])
def test_nothing_is_read_or_changed_without_the_secret(guest, record, prefix):
    fields = {"do": "play", "value": "Ann plays Zeus", "version": guest.version("a.game")}
    names = {"name": "a.game", "game": "tsf", "past": "1"}
    for method, path in ROUTES:
        response = guest.request(method, ORIGIN + prefix + path.format(**names), data=fields)
        assert response.status_code == 403
        assert "Ann" not in response.text and "s" * 22 not in response.text
    assert len(record.table().history) == 1


@pytest.mark.parametrize("host", ["example.test", "localhost.example.test", "192.168.1.9:8750", "localhost:1@x", ""])
def test_a_foreign_host_is_refused(guest, host):
    assert guest.get("", headers={"host": host}).status_code == 400


def test_the_lan_address_is_a_host_only_when_given(guest_of, folder):
    guest = guest_of(folder, hosts=["192.168.1.9"], address="http://192.168.1.9:8750")
    page = guest.get("invite", headers={"host": "192.168.1.9:8750"})
    assert "<svg" in page.text and f"http://192.168.1.9:8750/{'s' * 22}/" in page.text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://example.test"}, 403),
        ({"origin": "http://localhost:9999"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"sec-fetch-site": "same-site"}, 403),
        ({"origin": ORIGIN, "sec-fetch-site": "same-origin"}, 200),
    ],
)
def test_only_our_own_pages_may_post(guest, record, headers, status):
    fields = {"do": "play", "value": "Ann plays Zeus", "version": guest.version("a.game")}
    assert guest.post("games/a.game", data=fields, headers=headers).status_code == status
    assert len(record.table().history) == (2 if status == 200 else 1)


def test_size_limits(guest):
    assert guest.post("deck/tsf", content=b"x" * guard.MAX_BODY_BYTES).status_code == 200
    assert guest.post("deck/tsf", content=b"x" * (guard.MAX_BODY_BYTES + 1)).status_code == 413
    assert guest.post("deck/tsf", content=iter([b"list=x"])).status_code == 411
    assert guest.get("rulings?q=" + "x" * guard.MAX_ADDRESS_BYTES).status_code == 414


def test_the_rate_limit_is_for_one_address_and_recovers(guest_of, folder):
    now = [0.0]
    rates = guard.Rates(lambda: now[0])
    assert all(rates.allows("testclient") for _ in range(guard.BURST))
    guest = guest_of(folder, rates=rates)
    assert guest.get("").status_code == 429
    assert rates.allows("another phone")
    now[0] = 1
    assert guest.get("").status_code == 200


def test_pages_keep_the_secret_and_load_nothing_from_elsewhere(guest, record):
    assert guest.get(f"{ORIGIN}/{'s' * 22}").status_code == 200
    for path in ("", "games/a.game", "games/a.game/history", "rulings", "round", "score", "new/tsf", "nowhere"):
        page = guest.get(path)
        assert page.headers["referrer-policy"] == "same-origin"
        assert page.headers["cache-control"] == "no-store"
        assert "default-src 'none'" in page.headers["content-security-policy"]
        assert not re.search(r'(src|href|action)="(\w+:)?//| style=| on\w+="', page.text)


def test_names_and_card_text_stay_text(guest, folder):
    markup = '<img src=x onerror="alert(1)">{{ 7*7 }}'
    text = (find_game("pixel-tactics").data_folder / "cards.yaml").read_text("utf-8")
    (cards := folder.with_name("own.yaml")).write_text(
        text.replace("name: Knight", "text: <script>\n    name: <b>K", 1)
        if "- name: Knight" in text
        else text.replace("name: Knight", "text: <script>, name: <b>K", 1)
    )
    made = referee.Record.create(folder / "<i>.game", "pixel-tactics", [markup, "Bob"], cards=cards)
    made.play("Bob leads <b>K")
    made.play("leads Archer")  # Until then, Bob's leader is face down.
    name = "%3Ci%3E.game"
    pages = [
        guest.get(path) for path in ("", "new/tsf", f"games/{name}", f"games/{name}/history", f"games/{name}/words")
    ]
    pages.append(guest.act(name, "tap", "place:F2:Bob", cell="0.4"))
    assert "&lt;script&gt;" in pages[-1].text and "&lt;b&gt;K" in pages[-1].text
    for page in pages:
        assert "&lt;img src=x" in page.text and "{{ 7*7 }}" in page.text
        assert not re.search("<img src=x|<b>K|<script>|<i>.game", page.text)


@pytest.mark.parametrize(
    "name", ["..%2Foutside.game", "..%5Coutside.game", SECRET_FILE, "link.game", "notes.txt", "%00"]
)
def test_only_records_in_the_folder_are_served(guest, folder, name):
    referee.Record.create(folder.with_name("outside.game"), "panomachea", ["Eve", "Bob"])
    (folder / "link.game").symlink_to(folder.with_name("outside.game"))
    (folder / "notes.txt").write_text("Eve's notes")
    Folder(folder).secret()
    for page in ("", "/record", "/history", "/words", "/changes"):
        assert guest.get(f"games/{name}{page}").status_code == 404
    assert "Eve" not in guest.get("").text


@pytest.mark.parametrize(
    "line",
    [
        "cards: ../x.yaml",
        "position: ../x.yaml",
        "decks: {Ann: ../x.yaml}",
        "board: ../x.yaml",
        "Cards: link.yaml",
        "position: {path}",
    ],
)
def test_a_record_cannot_name_a_file_outside_the_folder(guest, folder, line):
    (outside := folder.with_name("x.yaml")).write_text("private_words: 1")
    (folder / "link.yaml").symlink_to(outside)
    (folder / "a.game").write_text(f"game: tsf\nplayers: [Ann, Bob]\n{line.replace('{path}', str(outside))}\n---\n")
    page = guest.get("games/a.game")
    assert "names a file outside the folder" in page.text
    assert "private_words" not in page.text and str(folder) not in page.text


def test_a_form_cannot_name_a_file(guest, folder):
    (deck := folder.with_name("deck.txt")).write_text("3 private_words")
    page = guest.post("new/tsf", data={"player": ["Ann", "Bob"], "deck-0": str(deck)})
    assert page.status_code == 422 and "private_words" not in page.text


def test_the_secret_is_kept_privately_until_it_is_renewed(folder):
    secret = Folder(folder).secret()
    assert Folder(folder).secret() == secret
    assert (folder / SECRET_FILE).stat().st_mode & 0o077 == 0
    assert Folder(folder).secret(renew=True) not in (secret, "")
    (folder / SECRET_FILE).write_text("short")
    assert len(Folder(folder).secret()) == 22
