"""A real browser for tests. Import the `browser` and `page` fixtures into a test module or a conftest."""

import os
import shutil
from importlib.util import find_spec

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")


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

    playwright.expect.set_options(timeout=30_000)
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
