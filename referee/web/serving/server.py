"""The listening socket, and the server on it."""

import socket
from pathlib import Path
from types import FrameType

import uvicorn

from referee.cards.files import cause_of
from referee.cards.problems import InputError, Place
from referee.core.faces import cache_folder
from referee.web.app import create_app
from referee.web.faces import Gallery
from referee.web.site import Site

PORTS = range(8750, 8770)
"""The first that is free is used. After a restart that is, as a rule, the same one."""
MAX_CONNECTIONS = 900

_WINDOWS_REASONS = {10048: "Address already in use", 10013: "Permission denied"}


def listen(port: int | None, on_lan: bool) -> socket.socket:
    for candidate in PORTS if port is None else [port]:
        try:
            listener = socket.create_server(("0.0.0.0" if on_lan else "127.0.0.1", candidate), backlog=256)
        except OSError as error:
            reason = _reason(error)
        else:
            # Connections inherit this. Without it, the body of an answer waits 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(f"Cannot listen on port {candidate}: {reason}. Choose another.", Place("--port"))


def _reason(error: OSError) -> str:
    """`os.strerror` does not know Windows' socket errors, and the error's own text ends with a Python tuple."""
    return _WINDOWS_REASONS.get(error.errno or 0) or cause_of(error).partition(" (while attempting")[0].rstrip(".")


class Server(uvicorn.Server):
    def __init__(self, site: Site, hosts: list[str], faces: Path | None = None) -> None:
        self.site = site
        config = uvicorn.Config(
            create_app(site, hosts, faces=faces, gallery=Gallery(cache_folder() / "screens", draws=True)),
            access_log=False,  # Every path holds the secret.
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=MAX_CONNECTIONS,
            timeout_keep_alive=60,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.site.is_closing = True
        super().handle_exit(sig, frame)
