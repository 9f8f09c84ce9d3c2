"""R-7: two records that differ only in their face-down cards give the same answers, on every route."""

import os
import re
from html import unescape
from random import Random

import pytest
from starlette.routing import Route

import referee
from referee.core.record.replay import replay_text
from referee.core.record.shared import SharedRecord
from referee.games import find_game, game_names
from tests.support.twins import PLAYERS, now, probes, random_twins, table

NAME = "a.game"
ARMIES = "adjust Military HQ to Ann a1; Ann enlists {}; Ann discards ?; Bob enlists {}; Bob discards ?"
TSF_TABLE = {"turn": "Ann", "phase": "main1", "Ann": {"resources": 9, "hand": 5, "deck": 9}, "Bob": {"hand": 5}}

# Each has a game, its moves, the names that fill the blanks in one record and in the other, and how it was set up.
CASES = {
    "Deception": ("panomachea", "world Erebos; Ann plays {} with Deception", "Zeus", "Hera", {}),
    "Deception, in short": ("panomachea", "Erebos; {} + decep", "Zeus", "Hera", {}),
    "blown back unseen": (
        "panomachea",
        "world Erebos; Ann plays {} with Deception; Bob uses Zephyr; world Gaia",
        "Hermes",
        "Hera",
        {},
    ),
    "a Round undone": (
        "panomachea",
        "world Gaia; Ann plays {} with Deception; Bob plays Ares; undo",
        "Zeus",
        "Fox",
        {},
    ),
    "dealt by name": ("panomachea", "world Erebos; adjust {} to Ann hand", "Zeus", "Hera", {}),
    "covered in a position": (
        "panomachea",
        "",
        "Zeus",
        "Hera",
        {"position": {"world": "Gaia", "Ann": {"played": "{} with Deception"}}},
    ),
    "Enlist": ("from-nothing", ARMIES, "Tank, Guard", "Scout, Militia", {}),
    "an attack undone": (
        "from-nothing",
        ARMIES.replace("Ann enlists {}", "Ann enlists Tank") + "; Ann attacks Bob with Tank; Ann kills {}; undo; undo",
        "Scout, Scout",
        "Rifleman, Rifleman",
        {},
    ),
    "swapped out": ("from-nothing", ARMIES + "; Ann swaps 1 for {}", "Tank, Guard, Scout", "Scout, Tank, Guard", {}),
    "comments": ("from-nothing", "# was: Ann enlists {}; # She took the {}", "Tank, Guard", "Scout, Militia", {}),
    "made known for the purpose": (
        "from-nothing",
        "define {0}: type unit; Ann enlists {0}",
        "Ogre",
        "Centurion",
        {"cards": "none"},
    ),
    "after a line that stops the record": ("from-nothing", "Bob ends; Ann enlists {}", "Tank", "Militia", {}),
    "Set": ("tsf", "Ann sets {}", "Volley", "Countermand", {"position": TSF_TABLE}),
    "set by adjust": ("tsf", "adjust {} to Ann set", "Volley", "Frenzy", {"position": TSF_TABLE}),
    "set in a gap": ("tsf", "now Bob's turn, {} in Ann set", "Volley", "Frenzy", {"position": TSF_TABLE}),
    "set in a position": ("tsf", "", "Volley", "Countermand", {"position": {**TSF_TABLE, "Bob": {"set": ["{}"]}}}),
    "the first leader": ("pixel-tactics", "Ann leads {}", "Knight", "Wizard", {}),
    "searched for": (
        "pixel-tactics",
        "Ann leads Archer; Bob leads Archer; adjust {} from deck to Ann hand",
        "Knight",
        "Wizard",
        {},
    ),
}


def write_case(case, paths):
    game, moves, *fillings, setup = CASES[case]
    for path, filling in zip(paths, fillings, strict=True):
        names = filling.split(", ")
        referee.Record.create(path, game, PLAYERS, **_filled(setup, names[0]))
        lines = moves.format(*names).split("; ") if moves else []
        path.write_text(path.read_text() + "".join(f"{line}\n" for line in lines))
    return game, sorted({name for filling in fillings for name in filling.split(", ")})


def _filled(value, name):
    if isinstance(value, dict):
        return {key: _filled(item, name) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, name) for item in value]
    return value.format(name) if isinstance(value, str) else value


def routes_of(app):
    while not hasattr(app, "routes"):
        app = app.app
    assert all(isinstance(route, Route) for route in app.routes)
    return [
        (method, route.path) for route in app.routes for method in sorted(route.methods or ["GET"]) if method != "HEAD"
    ]


class Twins:
    """Two servers, each with one of the records, which are sent the same requests."""

    def __init__(self, tmp_path, guest_of):
        self.paths = [tmp_path / side / NAME for side in ("one", "other")]
        for path in self.paths:
            path.parent.mkdir()
        self.guests = [guest_of(path.parent) for path in self.paths]

    def send(self, method, path, fields):
        answers = []
        for guest, record in zip(self.guests, self.paths, strict=True):
            os.utime(record, (1e9, 1e9))
            where = {"data" if method == "POST" else "params": fields}
            answer = guest.request(method, path.lstrip("/"), follow_redirects=False, **where)
            # A ticket is drawn at random for each form.
            body = re.sub(rb'(name="ticket" value=")[^"]*', rb"\1", answer.content)
            answers.append((answer.status_code, sorted(answer.headers.items()), body))
        return answers

    def same(self, method, path, fields=None):
        one, other = self.send(method, path, fields or {})
        assert one[0] < 500
        assert one[2].decode(errors="replace") == other[2].decode(errors="replace"), (method, path, fields)
        assert one == other
        return one[2].decode(errors="replace")

    def public(self):
        return SharedRecord(self.paths[0], find_game).read()

    def version(self):
        return re.search('name="version" value="([^"]*)"', self.same("GET", f"games/{NAME}"))[1]

    def visit_every_route(self, game, card, move):
        """Each route gets every field that any of them reads."""
        fields = {"text": move, "q": card, "card": card, "from": NAME, "record": NAME, "game": game, "at": 2}
        fields |= {"do": "ask", "value": move, "move": move, "version": self.version()}
        blanks = {"name": NAME, "game": game, "past": "change-1", "file": "app.css", "key": "0"}
        for method, path in routes_of(self.guests[0].app):
            self.same(method, path.format_map(blanks), fields)

    def act(self, path=f"games/{NAME}", **fields):
        """The answers may differ only if the move has turned up a card. Then it is undone, and they may not."""
        fields["version"] = self.version()
        one, other = self.send("POST", path, fields)
        if one != other:
            assert fields["do"] in ("tap", "play", "redo") and "asking" not in fields, fields
            assert not fields.get("value", "").startswith("adjust"), fields
            assert table(now(self.paths[0])) != table(now(self.paths[1])), fields
            assert table(self.public().now) == table(now(self.paths[0])), fields
            for guest in self.guests:
                guest.act(NAME, "undo")
        return one[2].decode()

    def check_download(self):
        """It is the same for both, and the command line reads from it the table that the page shows."""
        copy = replay_text(self.same("GET", f"games/{NAME}/record"), self.paths[0], find_game)
        public = self.public()
        assert table(copy.now) == table(public.now) and bool(copy.error) == bool(public.error)

    def try_everything(self, game, names, seed, rounds):
        random, entered = Random(seed), [path.read_text().splitlines() for path in self.paths]
        card = random.choice(names or ["?"])
        self.visit_every_route(game, card, probes(random, self.public().now, names)[0])
        for _ in range(rounds):
            moves = probes(random, self.public().now, names)
            for move in moves:
                self.act(do="ask", value=move)
            self.same("GET", f"games/{NAME}/words", {"text": random.choice(moves).rpartition(" ")[0] + " "})
            self.tap_about(random)
            self.act(do="play", value=random.choice(probes(random, self.public().now, names)))
            for action in random.choice([(), ("undo",), ("undo", "redo")]):
                self.act(do=action)
            self.check_download()
            for path in ("", f"games/{NAME}/history", f"games/{NAME}/cards", f"games/{NAME}/changes"):
                self.same("GET", path)
        for path, lines in zip(self.paths, entered, strict=True):
            kept = path.read_text()
            assert all(line in kept for line in lines)
            assert self.public().error or now(path)

    def tap_about(self, random):
        page, picks = self.same("GET", f"games/{NAME}"), []
        mode = random.choice([{}, {"asking": "1"}])
        for _ in range(3):
            if taps := re.findall(r'data-do="tap"[^>]*?value="([^"]*)"', page):
                page = self.act(do="tap", value=unescape(random.choice(taps)), pick=picks, **mode)
                picks = [unescape(pick) for pick in re.findall('name="pick" value="([^"]*)"', page)]


@pytest.fixture
def twins(tmp_path, guest_of):
    return Twins(tmp_path, guest_of)


@pytest.mark.parametrize("case", CASES)
def test_r_7_no_route_depends_on_a_face_down_card(twins, case):
    game, names = write_case(case, twins.paths)
    assert twins.paths[0].read_text() != twins.paths[1].read_text()
    twins.try_everything(game, names, seed=1, rounds=1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", game_names())
def test_r_7_holds_in_random_games(twins, game, seed):
    names = random_twins(game, seed, twins.paths, length=(8, 25, 50)[seed])
    twins.try_everything(game, names, seed, rounds=3)
