"""The preview's web server. It answers this computer only, and serves no file of the user's."""

import json
import re
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.preview.studio import PIXELS_PER_MM, Studio

_SECONDS_OF_WORK = 0.1  # For one request, so that a save or a scroll never waits long.
_STATIC = Path(__file__).with_name("static")
_PAGES = {
    "/": ("index.html", "text/html"),
    "/preview.css": ("preview.css", "text/css"),
    "/preview.js": ("preview.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]{1,6}", text)]


def preview_app(studio: Studio) -> Starlette:
    def page(request: Request) -> Response:
        name, media_type = _PAGES[request.url.path]
        return Response((_STATIC / name).read_bytes(), headers=_HEADERS, media_type=media_type)

    def state(request: Request) -> Response:
        asked = request.query_params
        if "on_screen" in asked:
            # While the page waits for pictures, it asks for no work on cards that nobody is looking at.
            seconds = 0.0 if "loading" in asked else _SECONDS_OF_WORK
            current = studio.state(_numbers(asked["on_screen"]), seconds)
        else:
            current = studio.state()
        if asked.get("since") == current["version"]:
            return Response(status_code=204, headers=_HEADERS)
        # Escaped, since a file's name need not be UTF-8.
        return Response(json.dumps(current), headers=_HEADERS, media_type="application/json")

    def image(request: Request) -> Response:
        (scale, *_) = _numbers(request.query_params.get("scale", "")) or [PIXELS_PER_MM]
        data = studio.image(request.path_params["key"], max(1, min(scale, PIXELS_PER_MM)))
        if data is None:
            return Response(status_code=404, headers=_HEADERS)
        # The key is the drawing's fingerprint, so a card that has not changed is never fetched again.
        return Response(data, headers=_HEADERS | {"Cache-Control": "private, max-age=3600"}, media_type="image/png")

    routes = [*(Route(path, page) for path in _PAGES), Route("/state", state), Route("/faces/{key}.png", image)]
    # A page elsewhere can point its own name at this computer, and then only the Host header gives it away.
    only_local = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[only_local])
