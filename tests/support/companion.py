"""The companion as a player meets it: the real command, and a phone that enters moves by tapping."""

import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import cache

import pytest
from playwright.sync_api import Error

from referee.api import prepare
from referee.core.faces import cache_folder
from referee.core.taps import CARD
from referee.games import find_game
from referee.simulate.playout import Playout
from referee.web import faces
from referee.web.picking import token

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
GAMES = {
    "panomachea": {},
    "pixel-tactics": {"options": {"best_of": 1}},
    "from-nothing": {"options": {"target_gold": 40}},
    "tsf": {"decks": {"Ann": "bastion", "Bob": "wildwood"}},
}
"""Settings for a short game of each. The decks are those that the Start form offers first."""

# The page's sense of time is the test's to set, so a pause costs nothing and a busy computer changes nothing.
_PAUSE = "ms => { const now = performance.now() + ms; performance.now = () => now; }"
# Playwright's own waits are slow to notice, and older ones use eval, which the page's policy forbids.
_UNTIL_IDLE = """async () => {
    for (let n = 0; n < 400 && document.body.hasAttribute("data-busy"); n++) await new Promise(r => setTimeout(r, 5));
}"""
# A busy browser may send a touch's click after the test's next step. A touch on a disabled button gives none.
_WATCH_CLICK = """() => {
    window.clicked = new Promise(done => {
        addEventListener("click", () => done(), {once: true, capture: true});
        setTimeout(done, 2000);
    });
}"""


@cache
def _draw_starter_sets(folder):
    """As an earlier run would have, so that no art arrives in the middle of a test."""
    for cards in (find_game(name).starter_cards() for name in GAMES):
        faces._write(cards, folder / faces._set_key(cards), is_cache=True)


@contextmanager
def served(folder, *flags, port=0):
    """The link that `referee serve` prints. Whatever else it says goes to serve.log, beside the folder."""
    if not flags:
        _draw_starter_sets(cache_folder() / "screens")
    command = [sys.executable, "-c", "from referee.cli import main; main()", "serve", "--port", str(port), *flags]
    with (
        folder.with_name("serve.log").open("a") as log,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=log, text=True) as server,
    ):
        try:
            link = server.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:"), folder.with_name("serve.log").read_text()
            yield link
        finally:
            server.terminate()


def bot_game(name, seed, players=("Ann", "Bob"), options=None, decks=None, is_random=False, most_moves=2000):
    """The game, its rules, and a playout between bots."""
    game, setup = prepare(name, players, None, options, decks, None)
    rules = game.rules(setup)
    playout = Playout(game, rules, seed, {} if is_random else dict.fromkeys(players, game.strategy(rules)))
    playout.run(most_moves)
    return game, rules, playout


def taps_of(route):
    return [tap for step in route for tap in (step if isinstance(step, list) else [step])]


class Phone:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def spot(self, target):
        """Where a finger would go, after scrolling if need be."""
        spot = target.evaluate(
            """element => {
                if (!element.isConnected) return "replaced";
                element.scrollIntoView({block: "nearest"});
                const box = element.getBoundingClientRect();
                const spot = [box.x + box.width / 2, box.y + box.height / 2];
                return element.contains(document.elementFromPoint(...spot)) ? spot : null;
            }"""
        )
        if spot == "replaced":  # The cards' art has just arrived.
            return self.spot(target)
        assert spot, f"{target} is hidden or covered"
        return spot

    def pause(self, ms):
        """From now on, time passes for the page only by pauses."""
        self.page.evaluate(_PAUSE, ms)

    def jab(self, spot, after_ms=2000):
        """A tap on whatever is there by now, with no wait for its answer."""
        self.pause(after_ms)
        self.page.evaluate(_WATCH_CLICK)
        self.page.touchscreen.tap(*spot)
        with suppress(Error):  # The tap has led to another page.
            self.page.evaluate("window.clicked")
        self.taps += 1

    def touch(self, target):
        """One deliberate tap, and its answer."""
        self.jab(self.spot(target))
        self.settle()

    def settle(self):
        with suppress(Error):  # Another page has come.
            self.page.evaluate(_UNTIL_IDLE)
        self.page.wait_for_selector("body:not([data-busy])", state="attached")

    def press(self, name, role="button", exact=False):
        sheet = self.page.locator("dialog[open]")
        self.touch((sheet if sheet.count() else self.page).get_by_role(role, name=name, exact=exact).first)

    def find(self, tap):
        """What to touch for a tap, with its tab opened."""
        found = self.page.locator(f'[data-do=tap][value="{token(tap)}"]')
        if tap.kind == CARD and not found.locator("visible=true").count():
            group = found.first.evaluate("card => card.parentNode.dataset.group")
            self.touch(self.page.locator(f'[data-tab="{group}"]'))
        return found.locator("visible=true").last

    def tap(self, tap):
        self.touch(self.find(tap))

    def enter(self, route):
        """Make a move, and return the number of taps that it took."""
        before = self.taps
        for tap in taps_of(route):
            self.tap(tap)
        if (finisher := self.page.locator("[data-finisher]")).count():
            self.touch(finisher)
        return self.taps - before

    @property
    def verdict(self):
        return self.page.locator("#verdict")


def varied_game(name):
    """Of ten games between bots, a short one with many kinds of move."""

    def variety(played):
        moves = played[2].seen_moves
        return len(set(map(type, moves))) - len(moves) / 15

    return max((bot_game(name, seed, **GAMES[name]) for seed in range(10)), key=variety)


def start_by_taps(phone, game):
    """From the first page to a new game between Ann and Bob."""
    page = phone.page
    page.locator(".games").get_by_role("link", name=game.title).tap()
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.get_by_label("Player 2", exact=True).fill("Bob")
    for seat in range(3, game.player_counts.stop):  # The form offers the last game's players.
        page.get_by_label(f"Player {seat}", exact=True).fill("")
    page.get_by_text("Options").tap()
    for key, value in GAMES[game.name].get("options", {}).items():
        field = page.locator(f"[name=option-{key}]")
        (field.select_option if field.evaluate("field => 'options' in field") else field.fill)(str(value))
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url("**/games/*")


def play_by_taps(phone, name):
    """From the first page, play a whole game. Returns its rules, its playout, and each move with its count of taps."""
    game, rules, playout = varied_game(name)
    start_by_taps(phone, game)
    taps, state, moves = game.taps(rules), rules.start(), []
    for move in (piece for whole in playout.seen_moves for piece in taps.pieces(whole)):
        moves.append((move, phone.enter(taps.route(state, move))))
        state = rules.judge(state, move)
    return rules, playout, moves


@pytest.fixture
def phone_at(browser):
    """Fails the test on a script's error, on anything that the CSP blocks, and on a request to elsewhere."""
    contexts, faults = [], []

    def open_at(address, **settings):
        contexts.append(browser.new_context(**{**PHONE, **settings}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
        page.goto(address)
        return Phone(page)

    yield open_at
    for context in contexts:
        context.close()
    assert faults == []
