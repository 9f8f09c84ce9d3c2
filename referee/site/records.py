"""The pages that a phone needs when there is no folder to look in: to share, import and delete its games."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from jinja2 import ChoiceLoader, FileSystemLoader
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from referee.cards.files import decode, read_bytes, write_atomically
from referee.cards.problems import InputError, quoted
from referee.core.record.outside import outside_files
from referee.web.folder import MAX_RECORDS, NoSuchPage
from referee.web.open_game import OpenGame, read_header
from referee.web.site import Site

MAX_IMPORT_BYTES = 2_000_000
LONGEST_NAME = 50


def routes(site: Site) -> list[Route]:
    templates = site.templates
    assert templates.loader
    templates.loader = ChoiceLoader([templates.loader, FileSystemLoader(Path(__file__).with_name("templates"))])
    templates.globals["is_static"] = True

    async def upload(request: Request) -> Response:
        name = _record_name(request.query_params.get("name", ""))
        try:
            return RedirectResponse(site.game_url(_add(site, name, await request.body())), 303)
        except InputError as error:
            return listing(site, QueryParams(), ["That file was not imported.", *str(error).split("\n")[:10]])

    return [
        Route("/records", site.endpoint(listing)),
        Route("/records", upload, methods=["POST"]),
        Route("/records/{name}/delete", site.endpoint(confirm)),
        Route("/records/{name}/delete", site.endpoint(delete), methods=["POST"]),
    ]


def listing(site: Site, fields: QueryParams, problems: Sequence[str] = ()) -> Response:
    entries = site.folder.entries()
    status = 422 if problems else 200
    return site.render("records.html", status, entries=entries, problems=problems, most_bytes=MAX_IMPORT_BYTES)


def confirm(site: Site, fields: QueryParams, name: str) -> Response:
    for entry in site.folder.entries():
        if entry.name == name:
            return site.render("delete.html", entry=entry)
    raise NoSuchPage(f"There is no game {quoted(name)} on this phone.")


def delete(site: Site, fields: QueryParams, name: str) -> Response:
    for path in list(site.folder.path.iterdir()):
        if path.name == name or path.stem == f".{name}":
            path.unlink()
    site.folder.forget(name)
    return RedirectResponse(f"{site.root}/records", 303)


def _record_name(given: str) -> str:
    """A shared record ends in .game.txt, since phones share only some kinds of file."""
    stem = re.sub(r"(\.game|\.txt)+$", "", given, flags=re.IGNORECASE)
    return re.sub(r"\W+", "-", stem)[:LONGEST_NAME].strip("-") or "imported"


def _add(site: Site, stem: str, data: bytes) -> str:
    """The name that the record gets. One that is here already is not added again, and no other is replaced."""
    if len(data) > MAX_IMPORT_BYTES:
        raise InputError(f"A record to import has at most {MAX_IMPORT_BYTES / 1e6:g} MB.")
    names = [entry.name for entry in site.folder.entries()]
    if same := next((name for name in names if read_bytes(site.folder.path / name) == data), None):
        return same
    if len(names) >= MAX_RECORDS:
        raise InputError(f"This phone has reached the limit of {MAX_RECORDS:,} games. Delete some.")
    _check(data)
    choices = (f"{stem}{f'-{number}' if number > 1 else ''}.game" for number in range(1, MAX_RECORDS + 2))
    taken = {name.lower() for name in names}
    name = next(name for name in choices if name.lower() not in taken)
    write_atomically(site.folder.path / name, data)
    return name


def _check(data: bytes) -> None:
    """It is replayed alone in an empty folder, so it can lean on no other file."""
    text = decode(data)
    if not re.search(r"""\bgame["']? *:""", text, re.IGNORECASE):
        raise InputError("This is not a game record. Choose a file whose name ends in .game or .game.txt.")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "imported.game")
        path.write_bytes(data)
        try:
            if not outside_files(read_header(text, path), path.parent):
                OpenGame(path).look()
                return
        except InputError as error:
            if all(problem.place.file in ("", str(path)) for problem in error.problems):
                raise InputError(str(error).replace(f"{path}: ", "").replace(f"{path}:", "Line ")) from None
    raise InputError("This record names another file, for its cards, decks or board. Only a whole one can be imported.")
