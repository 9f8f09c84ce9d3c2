import re
from html import unescape
from itertools import count

import pytest
from starlette.testclient import TestClient

import referee
from referee.web.app import create_app
from referee.web.folder import Folder
from referee.web.guard import Rates
from referee.web.site import Site
from tests.support.browser import browser  # noqa: F401
from tests.support.companion import phone_at  # noqa: F401

SECRET = "s" * 22


class Guest(TestClient):
    """A client that has the link. Paths are given without the secret."""

    def __init__(self, folder, own_sets=(), address="", hosts=(), rates=None):
        site = Site(Folder(folder), SECRET, own_sets, address)
        app = create_app(site, hosts, rates or Rates(count().__next__))
        super().__init__(app, base_url=f"http://localhost:8750/{SECRET}/")

    def version(self, name):
        return self.field(self.get(f"games/{name}"), "version")[0]

    def act(self, name, do, value="", **fields):
        fields = {"do": do, "value": value, "version": fields.get("version") or self.version(name), **fields}
        return self.post(f"games/{name}", data=fields)

    @staticmethod
    def field(response, name):
        return [unescape(value) for value in re.findall(f'name="{name}" value="([^"]*)"', response.text)]

    @staticmethod
    def words(response):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


@pytest.fixture
def guest_of():
    return Guest


@pytest.fixture
def guest(folder):
    with Guest(folder) as client:
        yield client


@pytest.fixture
def record(folder):
    """A game of Panomachea, a.game, in which Ann is to play."""
    made = referee.Record.create(folder / "a.game", "panomachea", ["Ann", "Bob"])
    made.play("world Erebos")
    return made


@pytest.fixture
def tactics(folder):
    """A game of Pixel Tactics, t.game, in which Ann may draw twice."""
    made = referee.Record.create(folder / "t.game", "pixel-tactics", ["Ann", "Bob"])
    made.play("Ann leads Knight")
    made.play("Bob leads Archer")
    return made
