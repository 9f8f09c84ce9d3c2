"""The companion as a player meets it: the real command, and a phone that enters moves by tapping."""

import subprocess
import sys
import time
from contextlib import contextmanager
from math import dist

import pytest

from referee.api import prepare
from referee.core.taps import CARD
from referee.simulate.playout import Playout
from referee.web.picking import token

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.37, 30


@contextmanager
def served(folder, *flags, port=0):
    """The link that `referee serve` prints. Whatever else it says goes to serve.log, beside the folder."""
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
        self._last = (0.0, (0, 0))

    def touch(self, target):
        """One deliberate tap: never so soon after another at the same spot as to be a double tap."""
        spot = target.evaluate(
            """element => {
                element.scrollIntoView({block: "nearest"});
                const box = element.getBoundingClientRect();
                const spot = [box.x + box.width / 2, box.y + box.height / 2];
                return element.contains(document.elementFromPoint(...spot)) ? spot : null;
            }"""
        )
        assert spot, f"{target} is hidden or covered"
        if dist(spot, self._last[1]) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, self._last[0] + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.touchscreen.tap(*spot)
        self._last, self.taps = (time.monotonic(), spot), self.taps + 1
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => !document.body.hasAttribute('data-busy')", polling=5)

    def press(self, name, role="button"):
        sheet = self.page.locator("dialog[open]")
        self.touch((sheet if sheet.count() else self.page).get_by_role(role, name=name).first)

    def tap(self, tap):
        found = self.page.locator(f'[data-do=tap][value="{token(tap)}"]')
        if tap.kind == CARD and not found.locator("visible=true").count():
            group = found.first.evaluate("card => card.parentNode.dataset.group")
            self.touch(self.page.locator(f'[data-tab="{group}"]'))
        self.touch(found.locator("visible=true").last)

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
