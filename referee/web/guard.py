"""What every request must pass: our own Host, a sane rate and size, the secret, and our own origin.

The secret is the first part of every path. Unlike a cookie, it is never sent to another port of the same machine,
and a browser never adds it to another site's request.
"""

import time
from collections.abc import Callable, Collection
from hmac import compare_digest

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.photos import MAX_PHOTO_BYTES

MAX_BODY_BYTES = 256_000
MAX_ADDRESS_BYTES = 16_000
REQUESTS_A_SECOND = 300
BURST = 600
MAX_ADDRESSES_KEPT = 4096
LOOPBACK_NAMES = ("localhost", "127.0.0.1")

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'"
)
_HEADERS = [
    (b"content-security-policy", f"{PAGE_POLICY}; frame-ancestors 'none'".encode()),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Rates:
    """A bucket of requests for each address, refilled at a steady rate."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, address: str) -> bool:
        now = self._now()
        left, since = self._buckets.pop(address, (BURST, now))
        left = min(BURST, left + (now - since) * REQUESTS_A_SECOND)
        is_allowed = left >= 1
        self._buckets[address] = (left - 1 if is_allowed else left, now)
        if len(self._buckets) > MAX_ADDRESSES_KEPT:
            del self._buckets[next(iter(self._buckets))]
        return is_allowed


class Guard:
    def __init__(self, app: ASGIApp, secret: str, hosts: Collection[str] = (), rates: Rates | None = None) -> None:
        self.app, self.root, self.rates = app, f"/{secret}", rates or Rates()
        self.hosts = {host.lower() for host in (*LOOPBACK_NAMES, *hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = headers = [*message["headers"], *_HEADERS]
                if not any(name == b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif scope["type"] != "http":
            return
        elif refusal := self._refusal(scope):
            status, text = refusal
            headers = {"retry-after": "1"} if status == 429 else {}
            await PlainTextResponse(text, status, headers)(scope, receive, send_with_headers)
        else:
            await self.app({**scope, "root_path": self.root}, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name, _, port = host.partition(":")
        if name not in self.hosts or (port and not port.isdecimal()):
            return 400, "This server does not answer to that name. Open the link that the host's computer shows."
        if not self.rates.allows((scope.get("client") or [""])[0]):
            return 429, f"Too many requests: the limit is {REQUESTS_A_SECOND} a second. Wait a moment."
        given = "/".join(scope["path"].split("/")[:2])
        if not compare_digest(given.encode(errors="replace"), self.root.encode()):
            return (
                403,
                "This link has no valid secret. Open the whole link, or scan the code, that the host's computer shows.",
            )
        if len(scope["path"]) + len(scope["query_string"]) > MAX_ADDRESS_BYTES:
            return 414, f"An address has at most {MAX_ADDRESS_BYTES:,} characters."
        if scope["method"] in ("GET", "HEAD"):
            return None
        is_own_origin = headers.get("origin", f"http://{host}").lower() == f"http://{host}"
        if not is_own_origin or headers.get("sec-fetch-site", "same-origin") != "same-origin":
            return 403, "Another site cannot send this."
        length = headers.get("content-length", "")
        if "transfer-encoding" in headers or not length.isdecimal():
            return 411, "Give the request's length."
        limit = MAX_PHOTO_BYTES if scope["path"] == f"{self.root}/photo" else MAX_BODY_BYTES
        if len(length) > 9 or int(length) > limit:
            return 413, f"A request has at most {limit // 1000:,} kB."
        return None
