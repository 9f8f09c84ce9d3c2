"""What stands in for the server in a browser. worker.js hands it each request, and stores the files that it writes."""

import gc
import pkgutil
import random
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from starlette.types import Message

from referee import games
from referee.questions import ask
from referee.site import records
from referee.web.app import pages_app
from referee.web.faces import Gallery
from referee.web.folder import Folder
from referee.web.guard import PAGE_POLICY
from referee.web.site import Site

CARDS, RULES, FACES = "own/cards", "own/rules", "own/faces"
MAIN = ".main"
"""In a designer's game's folder, the file that names the one with its rules."""


async def _without_a_thread(function: Callable[..., Any], *arguments: Any, **_: Any) -> Any:
    return function(*arguments)


def do_without_threads() -> None:
    """Pyodide has none, and this is where Starlette asks for one."""
    import anyio.to_thread

    anyio.to_thread.run_sync = _without_a_thread  # type: ignore[assignment]


class Host:
    def __init__(self, root: str, bundle: str, folder: str) -> None:
        """`root` is the path, as an address has it, that all pages lie under. `folder` holds the records."""
        own = Path(bundle)
        for game in sorted((own / RULES).glob("*")):
            sys.path.append(str(game))
            games.load_rules(game / (game / MAIN).read_text("utf-8"))
        sets = [games.load_cards(path, at_table=True) for path in sorted((own / CARDS).glob("*/*"))]
        self.site = Site(Folder(Path(folder)), root.removeprefix("/"), sets)
        self.app = pages_app(self.site, records.routes(self.site), Gallery(own / FACES))

    def warm_up(self) -> None:
        """Memory is saved after this, and every later start begins from there. So all that can be done, is."""
        for module in pkgutil.walk_packages(games.__path__, f"{games.__name__}."):
            if not module.name.endswith((".bot", ".dealer")):
                import_module(module.name)
        self.site.prepare()
        for game in self.site.games.values():
            ask(game, "who starts", self.site.card_sets(game)[-1][1])
        gc.collect()
        gc.freeze()
        gc.set_threshold(20_000)

    def wake(self) -> None:
        random.seed()

    def forget(self, file: str) -> None:
        """A record, or a file such as `.RECORD.clock`, was replaced from outside Python."""
        self.site.folder.forget(file[1:].rpartition(".")[0] if file.startswith(".") else file)

    async def answer(self, method: str, path: str, query: str, body: bytes) -> tuple[int, list[list[str]], bytes]:
        """The status, the headers and the body."""
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": bytes(body)}

        async def send(message: Message) -> None:
            sent.append(message)

        scope = {"type": "http", "method": method, "path": unquote(path), "query_string": query.encode(), "headers": []}
        try:
            await self.app(scope | {"root_path": unquote(self.site.root)}, receive, send)
        except Exception:
            traceback.print_exc()  # Starlette has already answered with status 500.
        start, *rest = sent
        headers = [[name.decode(), value.decode("latin-1")] for name, value in start["headers"]]
        headers += [["content-security-policy", PAGE_POLICY], ["x-content-type-options", "nosniff"]]
        return start["status"], headers, b"".join(message["body"] for message in rest)
