"""`cardgen preview`."""

import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click
import uvicorn

from cardgen.cli.source import Source, source_flags
from cardgen.preview.server import preview_app
from cardgen.preview.studio import Studio
from referee.cards.problems import InputError, Place
from referee.cards.words import listed
from referee.cli.shell import say

USUAL_PORT = 8630


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help=f"[default: {USUAL_PORT}, or any that is free]")
@click.option("--open/--no-open", "opens", default=None, help="Open a browser. [default: from a terminal]")
@source_flags
def preview(source: Source, port: int | None, opens: bool | None) -> None:
    """Show the cards in a browser, redrawn whenever you save them, their template or their art."""
    if not all(Path(name).exists() for name in source.sources):
        source.open()  # Mistakes in a file belong on the page. A wrong name for it does not.
    files = [Path(name) for name in (*source.sources, source.template, source.board) if name]
    studio = Studio(source.open, files)
    app = preview_app(studio)
    with _listen(port) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        say(f"Previewing {listed(source.sources)} at {url} (Ctrl-C stops)")
        Thread(target=studio.state, args=[(), 0], daemon=True).start()  # The files are read while the browser starts.
        if sys.stdout.isatty() if opens is None else opens:
            # A text browser would not return until it is closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none")).run([listener])


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return _listen(0)
        raise InputError(f"Port {port} is in use or not allowed. Choose another.", Place("--port")) from None
