"""A real browser for tests. Import the `browser` and `page` fixtures into a test module or a conftest."""

import os
import shutil
import time
from importlib.util import find_spec

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
PATIENCE_SECONDS = 30

_WHY_UNSEEN = """elements => {
    const whyUnseen = (element) => {
        const box = element.getBoundingClientRect();
        const isShown = element.checkVisibility({opacityProperty: true, visibilityProperty: true});
        if (!isShown || box.width < 2 || box.height < 2) return "it is not drawn";
        // A line's middle and its two ends, just inside any rounded corners.
        const lines = getComputedStyle(element).display === "inline" ? [...element.getClientRects()] : [box];
        for (const {left, right, top, bottom} of lines) {
            const [x, y] = [(left + right) / 2, (top + bottom) / 2];
            for (const spot of [[x, y], [x, top + 3], [x, bottom - 3], [left + 3, y], [right - 3, y]]) {
                const over = document.elementFromPoint(...spot);
                if (!over) return `(${spot}) is off the screen`;
                if (!element.contains(over)) return `at (${spot}) one sees ${over.cloneNode().outerHTML}`;
            }
        }
        return "";
    };
    const reasons = elements.map(whyUnseen);
    return reasons.includes("") ? "" : reasons[0] ?? "there is no such element";
}"""


def why_unseen(locator):
    """Nothing, if one of the locator's elements is wholly on the screen now, with nothing over it."""
    from playwright.sync_api import Error

    try:
        return locator.evaluate_all(_WHY_UNSEEN)
    except Error as error:
        if "context was destroyed" not in error.message:
            raise
        return "another page is loading"


def seen(locator, text=None, seconds=PATIENCE_SECONDS):
    """Wait until a person could see all of an element without scrolling: with `text`, the part that says that."""
    if text is not None:
        locator = locator.get_by_text(text)
    deadline = time.monotonic() + seconds
    while reason := why_unseen(locator):
        assert time.monotonic() < deadline, f"{locator} cannot be seen: {reason}"
        locator.page.wait_for_timeout(25)
    return locator


@pytest.fixture(scope="module")
def browser():
    """One for each module, since Playwright allows only one running instance in a thread."""
    names = [os.environ["TEST_BROWSER"]] if os.environ.get("TEST_BROWSER") else NAMES
    program = next(filter(None, map(shutil.which, names)), None)
    give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
    if program is None:
        give_up("browser tests need Chromium or Chrome on PATH, or its path in TEST_BROWSER")
    if not find_spec("playwright"):
        give_up("browser tests need: pip install playwright")
    from playwright import sync_api as playwright

    playwright.expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with playwright.sync_playwright() as driver:
        running = driver.chromium.launch(executable_path=program)
        yield running
        running.close()


@pytest.fixture
def page(browser):
    """Fails the test if the page throws an error or asks another computer for anything."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    faults = []
    tab = context.new_page()
    tab.on("pageerror", lambda error: faults.append(str(error)))
    tab.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
    yield tab
    context.close()
    assert faults == []
