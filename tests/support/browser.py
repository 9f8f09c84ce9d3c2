"""A real browser for tests. Import the `browser` and `page` fixtures into a test module or a conftest."""

import shutil

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser():
    """One for each module, since Playwright allows only one running instance in a thread."""
    program = next(filter(None, map(shutil.which, NAMES)), None)
    if program is None:
        pytest.skip("browser tests need Chromium or Chrome on PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="browser tests need: pip install playwright")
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
