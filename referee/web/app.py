"""The routes. All of them lie under the secret."""

from collections.abc import Collection, Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from referee.cards.files import cause_of
from referee.web import defining, photos, positions, questions, starting, tools
from referee.web.faces import Gallery, face_routes
from referee.web.guard import Guard, Rates
from referee.web.past import correcting, history
from referee.web.playing import composing, page
from referee.web.site import Page, Site

PAGES: tuple[tuple[str, str, Page], ...] = (
    ("POST", "/games/{name}", page.act),
    ("GET", "/games/{name}", page.show),
    ("GET", "/games/{name}/words", composing.words),
    ("GET", "/games/{name}/history", history.history),
    ("POST", "/games/{name}/correct", correcting.correct),
    ("GET", "/games/{name}/past/{past}", page.show),
    ("POST", "/games/{name}/past/{past}", page.act),
    ("GET", "/games/{name}/past/{past}/words", composing.words),
    ("GET", "/games/{name}/record", page.download),
    ("GET", "/games/{name}/cards", defining.cards_page),
    ("POST", "/games/{name}/cards", defining.correct),
    ("GET", "/games/{name}/cards.yaml", defining.download),
    ("GET", "/", starting.home),
    ("GET", "/new/{game}", starting.form),
    ("POST", "/new/{game}", starting.start),
    ("GET", "/position/{game}", positions.edit),
    ("POST", "/position/{game}", positions.settle),
    ("GET", "/rulings", questions.rulings),
    ("GET", "/deck/{game}", tools.deck),
    ("POST", "/deck/{game}", tools.deck),
    ("GET", "/deck", tools.own_deck),
    ("POST", "/deck", tools.own_deck),
)
_FONTS = Path(str(files("fontpkg_fira_sans"))) / "files"
_STATIC = {path.name: path for path in Path(__file__).with_name("static").iterdir()}
_STATIC |= {name: _FONTS / name for name in ("FiraSans-Regular.ttf", "FiraSans-SemiBold.ttf")}
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def create_app(
    site: Site,
    hosts: Collection[str] = (),
    rates: Rates | None = None,
    faces: Path | None = None,
    gallery: Gallery | None = None,
) -> ASGIApp:
    """`hosts` are the names that the server answers to, besides localhost. `faces` has pictures of the cards."""
    own_routes = [Route("/invite", site.endpoint(starting.invite)), *photos.routes(site, faces)]
    return Guard(pages_app(site, own_routes, gallery), site.root[1:], hosts, rates)


def pages_app(site: Site, own_routes: Sequence[Route], gallery: Gallery | None) -> ASGIApp:
    """What the server and the static site have in common, and the routes that only one of them has."""

    async def not_found(request: Request, error: Exception | None = None) -> Response:
        return site.render("error.html", 404, problems=["There is no such page."])

    async def folder_failed(request: Request, error: Exception) -> Response:
        if isinstance(error, FileNotFoundError | NotADirectoryError):
            message = "The games' folder has been moved, renamed or deleted. Put it back, or start the server again."
        else:
            message = f"The games' folder cannot be used: {cause_of(error)}."
        return site.render("error.html", 503, problems=[message])

    async def static(request: Request) -> Response:
        if (path := _STATIC.get(request.path_params["file"])) is None:
            return await not_found(request)
        headers = {"cache-control": f"private, max-age={86_400 if path.suffix == '.ttf' else 60}"}
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix], headers=headers)

    routes = [
        Route("/games/{name}/changes", partial(page.changes, site)),
        *(Route(path, site.endpoint(each), methods=[method]) for method, path, each in PAGES),
        *(Route(f"/{name}", site.endpoint(partial(tools.calculator, name=name))) for name in site.calculators),
        *face_routes(site, gallery),
        *own_routes,
        Route("/static/{file}", static),
    ]
    return Starlette(routes=routes, exception_handlers={404: not_found, OSError: folder_failed})
