"""Importing and deleting, through the host as the browser's worker calls it."""

import asyncio
from html import unescape
from urllib.parse import urlencode

import pytest

from referee.site.host import Host
from referee.site.records import MAX_IMPORT_BYTES
from tests.support.scripts import ROOT

RECORD = (ROOT / "examples" / "panomachea.game").read_bytes()
HEADER = b"game: panomachea\nplayers: [Ann, Bob]\n"


@pytest.fixture
def games(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


@pytest.fixture
def post(tmp_path, games):
    host = Host("/app", str(tmp_path), str(games))

    def post(path, body=b"", **query):
        status, headers, page = asyncio.run(host.answer("POST", f"/app{path}", urlencode(query), body))
        return dict(headers)["location"] if status == 303 else unescape(page.decode())

    return post


def test_an_import_keeps_its_bytes_and_replaces_nothing(post, games):
    assert post("/records", RECORD, name="Friday.game.txt") == "/app/games/Friday.game"
    assert post("/records", RECORD, name="again.game") == "/app/games/Friday.game"
    assert post("/records", HEADER, name="friday.game") == "/app/games/friday-2.game"
    assert {path.name: path.read_bytes() for path in games.iterdir()} == {
        "Friday.game": RECORD,
        "friday-2.game": HEADER,
    }


@pytest.mark.parametrize(
    ("given", "name"), [("../../up.game", "up"), ("", "imported"), (".a.clock", "a-clock"), ("𠀀" * 300, "𠀀" * 50)]
)
def test_any_name_becomes_a_plain_one(post, games, given, name):
    post("/records", RECORD, name=given)
    assert [path.name for path in games.iterdir()] == [f"{name}.game"]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"# Notes\nBuy more dice\n", "not a game record"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 250)), "UTF-8"),
        (b"game: panomachea\nplayers: [Ann]\n", "Line 2"),
        (b"game: rules.py\nplayers: [Ann, Bob]\n", "is not a game"),
        (HEADER + b"cards: mine.yaml\n", "names another file"),
        (HEADER + b"cards: ../games/mine.yaml\n", "names another file"),
        (HEADER + b"#" * MAX_IMPORT_BYTES, "at most 2 MB"),
    ],
    ids=["notes", "picture", "one player", "code", "card file", "outside", "large"],
)
def test_what_is_no_whole_record_is_refused(post, games, data, said):
    page = post("/records", data, name="a.game")
    assert "was not imported" in page and said in page and "/tmp" not in page and not list(games.iterdir())


def test_deleting_takes_the_clock_too_and_nothing_else(post, games):
    for name, data in (("a", HEADER), ("b", RECORD)):
        post("/records", data, name=name)
        post(f"/games/{name}.game", b"do=clock&value=2")
    assert post("/records/a.game/delete") == "/app/records"
    assert {path.name for path in games.iterdir()} == {"b.game", ".b.game.clock"}
    assert "There is no game" in post("/games/a.game", b"do=look")
