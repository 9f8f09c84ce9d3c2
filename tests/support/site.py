"""The static site as a player meets it: on a plain file server, in a browser that is closed and opened again."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.companion import PHONE

START_SECONDS = 180


def build(folder, *flags):
    command = [sys.executable, "-m", "referee", "site", "-o", str(folder), *map(str, flags)]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "warning" not in run.stderr


class _PlainFiles(SimpleHTTPRequestHandler):
    """The worst of several hosts: it knows few types, has no folder's index, and hides names that begin with _ or ."""

    def guess_type(self, path):
        known = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
        return known.get(Path(path).suffix, "application/octet-stream")

    def send_head(self):
        self.server.asked.append(self.path)
        if self.path.endswith("/") or "/_" in self.path or "/." in self.path:
            return self.send_error(404)
        return super().send_head()

    def log_message(self, *_):
        pass


@contextmanager
def file_server(folder, port=0):
    """It has `server_port`, and `asked`, the paths that were asked for."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_PlainFiles, directory=folder)) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def phone_browser(chromium, program, profile, **settings):
    """A browser that keeps its storage in `profile`. Fails on a script's error, or a request to another computer."""
    context = chromium.launch_persistent_context(profile, executable_path=program, **PHONE | settings)
    context.set_default_timeout(60_000)
    faults, near = [], ("http://127.0.0.1:", "http://localhost:", "blob:")
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on(
        "console", lambda said: any(w in said.text for w in ("Policy", "Traceback")) and faults.append(said.text)
    )
    context.on("request", lambda request: request.url.startswith(near) or faults.append(request.url))
    try:
        yield context
    finally:
        context.close()
    assert faults == []


class Tab:
    """Stands for the page in the site's frame, so that a `Phone` can tap it. `outer` is the site around it."""

    def __init__(self, page, outer=None):
        self.page, self.outer, self.touchscreen = page, outer or page.main_frame, page.touchscreen

    @classmethod
    def at(cls, context, address):
        page = context.new_page()
        page.goto(address)
        return cls(page).started()

    def started(self):
        self.outer.wait_for_selector(
            "#starting[hidden], #starting.failed", state="attached", timeout=START_SECONDS * 1000
        )
        assert self.outer.locator("#starting").is_hidden(), self.outer.inner_text("#starting")
        return self

    def follow(self, target):
        """Tap what leads to another page."""
        with self.expect_navigation():
            target.tap()

    def __getattr__(self, name):
        return getattr(self.outer.child_frames[-1], name)
