"""R-7: two records that differ only in their face-down cards give the same answers, on every route."""

import json
import os
import re
from html import unescape
from itertools import count
from random import Random

import pytest
from starlette.testclient import TestClient

import referee
from referee.core.record import public
from referee.core.record.corrections import entries, step_before
from referee.core.record.file import RecordFile
from referee.core.record.replay import replay_text
from referee.core.record.shared import SharedRecord
from referee.games import built_in_names, find_game
from referee.site import records
from referee.web.app import create_app, pages_app
from referee.web.folder import Folder
from referee.web.guard import Rates
from referee.web.open_game import OpenGame
from referee.web.site import Site
from referee.web.starting import EARLIER
from tests.support.games import FOUR, HEARTS
from tests.support.twins import PLAYERS, now, probes, random_twins, table

NAME, PAGE = "a.game", "games/a.game"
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
    "a designer's own game": (
        "hearts",
        "Ann passes {}, {}, {}; Bob passes; Cy passes; Dee passes",
        "Two of Clubs, Ace of Spades, Ten of Hearts",
        "Six of Clubs, Ace of Clubs, Five of Hearts",
        {},
    ),
}
QUICK = ("Deception", "an attack undone", "Set", "the first leader", "a designer's own game")


def write_case(case, paths):
    game, moves, *fillings, setup = CASES[case]
    for path, filling in zip(paths, fillings, strict=True):
        names = filling.split(", ")
        referee.Record.create(path, game, FOUR if game == "hearts" else PLAYERS, **_filled(setup, names[0]))
        lines = moves.format(*names).split("; ") if moves else []
        path.write_text(path.read_text() + "".join(f"{line}\n" for line in lines))
        assert "stops" in case or now(path)
    assert paths[0].read_text() != paths[1].read_text()
    return game, sorted({name for filling in fillings for name in filling.split(", ")})


def _filled(value, name):
    if isinstance(value, dict):
        return {key: _filled(item, name) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, name) for item in value]
    return value.format(name) if isinstance(value, str) else value


def values_of(name, page):
    return [unescape(value) for value in re.findall(f'name="{name}" value="([^"]*)"', page)]


class Differ(AssertionError):
    pass


class Twins:
    """Two servers, each with one of the records, which are sent the same requests."""

    def __init__(self, folder, is_static=False):
        self.paths, self.sites, self.clients = [folder / side / NAME for side in ("one", "other")], [], []
        self._times = count(1_000_000_000)
        for path in self.paths:
            path.parent.mkdir()
            self.sites.append(site := Site(Folder(path.parent), "s" * 22))
            if is_static:
                app = pages_app(site, records.routes(site), None)
            else:
                app = create_app(site, (), Rates(count().__next__))
            root = "" if is_static else site.root
            self.clients.append(TestClient(app, f"http://localhost{root}/", follow_redirects=False))

    def clear(self):
        for path, site in zip(self.paths, self.sites, strict=True):
            for each in path.parent.iterdir():
                each.unlink()
            site.folder.forget(NAME)

    def routes(self):
        app = self.clients[0].app
        routes = getattr(app, "app", app).routes
        return [(method, route.path) for route in routes for method in sorted((route.methods or {"GET"}) - {"HEAD"})]

    def send(self, method, address, fields):
        answers, time = [], next(self._times)
        for client, path in zip(self.clients, self.paths, strict=True):
            os.utime(path, (time, time))
            answer = client.request(method, address.lstrip("/"), **{"data" if method == "POST" else "params": fields})
            assert answer.status_code < 500
            # A ticket is drawn at random for each form.
            body = re.sub(rb'(name="ticket" value=")[^"]*', rb"\1", answer.content)
            answers.append(f"{answer.status_code} {sorted(answer.headers.items())}\n" + body.decode("latin-1"))
        return answers

    def same(self, method, address, **fields):
        one, other = self.send(method, address, fields)
        if one != other:
            lines = next(pair for pair in zip(one.split("\n")[::-1], other.split("\n")[::-1]) if pair[0] != pair[1])  # noqa: B905
            raise Differ(method, address, fields, *lines)
        return one.partition("\n")[2].encode("latin-1").decode(errors="replace")

    def public(self):
        return self.sites[0].folder.open_game(NAME).look()[0]

    def version(self):
        return self.same("GET", f"{PAGE}/changes").rpartition("-")[0]

    def change(self, address=PAGE, **fields):
        """The answers may differ only if the move has turned up a card. Then it is undone, and they may not."""
        one, other = self.send("POST", address, {**fields, "version": self.version()})
        if one == other:
            return one
        tables = [table(now(path)) for path in self.paths]
        has_moved = address == PAGE and fields["do"] in ("tap", "play", "redo") and "asking" not in fields
        is_turned_up = tables[0] != tables[1] and tables[0] == table(self.public().now)
        if not (has_moved and is_turned_up) or fields.get("value", "").startswith("adjust"):
            raise Differ(address, fields)
        for site in self.sites:
            site.folder.open_game(NAME).move("undo")
        return self.same("GET", PAGE)

    def visit_every_route(self, game, card, move):
        """Each route gets every field that any of them reads."""
        seen = {"name": card, "owner": "Bob", "corners": [[0, 0], [60, 0], [60, 90], [0, 90]]}
        fields = {"text": move, "q": card, "card": card, "from": NAME, "record": NAME, "game": game, "at": 2}
        fields |= {"do": "ask", "value": move, "version": self.version(), "cards": f"{EARLIER}{NAME}"}
        fields["photos"] = json.dumps([{"label": "", "size": [800, 600], "cards": [seen]}])
        blanks = {"name": NAME, "game": game, "past": "change-1", "file": "app.css", "key": "0"}
        for method, address in self.routes():
            if (method, address) == ("POST", "/photo"):
                continue  # It starts a process to read a picture, and takes from the record only what /cards shows.
            kept = [path.read_bytes() for path in self.paths]
            self.same(method, address.format_map(blanks), **fields)
            for path, data in zip(self.paths, kept, strict=True):
                if not path.exists():
                    path.write_bytes(data)

    def tap_about(self, random):
        page, mode = self.same("GET", PAGE), random.choice([{"confirm": "1"}, {"asking": "1"}])
        for _ in range(3):
            if taps := re.findall(r'data-do="tap"[^>]*?value="([^"]*)"', page):
                page = self.change(do="tap", value=unescape(random.choice(taps)), pick=values_of("pick", page), **mode)

    def correct_a_move(self, random, names):
        """Propose a correction, and save it unless it is one that could turn up a card."""
        if standing := [entry for entry in entries(self.public()) if entry.stands]:
            entry, how = random.choice(standing[-3:]), random.choice(["change", "insert"])
            moves = probes(random, step_before(self.public(), entry.line), names)
            for move in moves[0], moves[-1]:
                self.change(f"{PAGE}/past/{how}-{entry.number}", do="play", value=move)
            self.same("GET", f"{PAGE}/past/strike-{entry.number}")
            self.change(f"{PAGE}/correct", past=f"insert-{entry.number}", move=moves[-1])

    def check_download(self):
        """It is the same for both, and the command line reads from it the table that the page shows."""
        copy, shown = replay_text(self.same("GET", f"{PAGE}/record"), self.paths[0], find_game), self.public()
        assert table(copy.now) == table(shown.now) and bool(copy.error) == bool(shown.error)
        assert SharedRecord(self.paths[0], find_game).read().lines == shown.lines, "A restart changes the game."

    def try_everything(self, game, names, seed, rounds):
        random, entered = Random(seed), [path.read_text().splitlines() for path in self.paths]
        self.visit_every_route(game, random.choice(names or ["?"]), probes(random, self.public().now, names)[0])
        for _ in range(rounds):
            moves = probes(random, self.public().now, names)
            for move in moves:
                self.change(do="ask", value=move)
            self.same("GET", f"{PAGE}/words", text=random.choice(moves).rpartition(" ")[0] + " ")
            for action in ("play", "undo", "redo", "undo"):
                self.change(do=action, value=moves[0])
            self.change(do="play", value=random.choice(moves))
            self.tap_about(random)
            self.correct_a_move(random, names)
            self.check_download()
            for address in ("", f"new/{game}", f"{PAGE}/history", f"{PAGE}/cards"):
                self.same("GET", address)
        for path, lines in zip(self.paths, entered, strict=True):
            kept = path.read_text()
            assert all(line in kept for line in lines)
            assert self.public().error or now(path)


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    return Twins(tmp_path_factory.mktemp("twins"))


@pytest.fixture
def twins(servers):
    servers.clear()
    return servers


@pytest.mark.parametrize(
    "case", [pytest.param(each, marks=() if each in QUICK else pytest.mark.slow) for each in CASES]
)
def test_r_7_no_route_depends_on_a_face_down_card(twins, case, tmp_path):
    if CASES[case][0] == "hearts":
        referee.load_rules(HEARTS)
        twins = Twins(tmp_path)
    twins.try_everything(*write_case(case, twins.paths), seed=1, rounds=1)


@pytest.mark.slow
def test_r_7_holds_on_the_static_site(tmp_path):
    twins = Twins(tmp_path, is_static=True)
    twins.try_everything(*write_case("Enlist", twins.paths), seed=1, rounds=1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("TWIN_GAMES", "2"))))
@pytest.mark.parametrize("game", built_in_names())
def test_r_7_holds_in_random_games(twins, game, seed):
    names = random_twins(game, seed, twins.paths, length=(12, 40)[seed % 2])
    twins.try_everything(game, names, seed, rounds=2)


BREAKS = {
    "no name is hidden": ("Deception", public, "_concealed", lambda before, text, move=None: (text, frozenset())),
    "comments are kept": ("comments", public.PublicRecord, "_comment", lambda self, text: text),
    "an undo hides nothing": ("a Round undone", public.PublicRecord, "_match_undos", lambda self, first: first),
    "the version is the file's": ("Enlist", SharedRecord, "version", RecordFile.version),
    "the download is the file": ("Set", OpenGame, "text", lambda self: self.record.path.read_text()),
    "the file's game is asked": (
        "Deception",
        OpenGame,
        "ask",
        lambda self, text: RecordFile(self.record.path, find_game).ask(text),
    ),
    "no name is withdrawn": ("Deception", public.PublicRecord, "suspects", lambda self, move: ()),
}


@pytest.mark.parametrize(
    "fault", [pytest.param(each, marks=pytest.mark.slow if at else ()) for at, each in enumerate(BREAKS)]
)
def test_the_twins_differ_if_the_mechanism_is_broken(twins, monkeypatch, fault):
    case, *patch = BREAKS[fault]
    game, names = write_case(case, twins.paths)
    monkeypatch.setattr(*patch)
    with pytest.raises(Differ):
        twins.try_everything(game, names, seed=1, rounds=1)
