"""What the pages share: the folder, the host's card sets, the templates, and the way from a request to a page."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response

from referee.cards.model import CardSet
from referee.cards.problems import InputError, quoted
from referee.cards.words import counted, listed
from referee.core.game import Game
from referee.core.record.corrections import stop_of
from referee.core.record.replay import Replay
from referee.games import all_rulings, find_game, game_names
from referee.web import wording
from referee.web.folder import Folder, NoSuchPage
from referee.web.pictures import hex_board, rows_of, short_name

Page = Callable[..., Response]
"""Takes the site, the request's fields, and the parts of its path by name."""

SEAT_SIGNS = "●■▲◆★"
"""Each seat has a shape as well as a colour."""

REMEMBERED_CELLS = 4096
ONLY_ASKING = "You are only asking, so nothing was changed. Tap Play on first."

_RULE_ID = re.compile(r"\b([A-Z]+-\d+)\b")


def whole_number(text: str | None, default: int = 0) -> int:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,9}", text) else default


def _breaks_only_ask(request: Request, fields: QueryParams) -> bool:
    """A phone that only asks may post to nothing of a game but its table, which then gives verdicts alone."""
    if "name" not in request.path_params or not ("asking" in fields or "asking" in request.query_params):
        return False
    return not ("asking" in fields and request.scope["path"].rpartition("/games/")[2] == request.path_params["name"])


@cache
def _starter_cards(game: Game) -> CardSet:
    return game.starter_cards()


class Site:
    def __init__(self, folder: Folder, secret: str, own_sets: Sequence[CardSet] = (), address: str = "") -> None:
        """`address` is where other phones reach the server, if they can."""
        self.folder, self.own_sets, self.address = folder, own_sets, address
        self.root = f"/{secret}"
        self.games = {name: find_game(name) for name in game_names()}
        self.rulings = {ruling.id: ruling for ruling in all_rulings()}
        self.calculators = {each.name: (game, each) for game in self.games.values() for each in game.calculators()}
        self.is_closing = False
        self.sets_drawn: Callable[[], int] = lambda: 0
        """How many sets of cards have got their pictures since the start."""
        self._bells: dict[str, asyncio.Event] = {}
        pages = {name: FileSystemLoader(game.rulings_file.with_name("pages")) for name, game in self.games.items()}
        self.templates = Environment(
            loader=ChoiceLoader([FileSystemLoader(Path(__file__).with_name("templates")), PrefixLoader(pages)]),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.templates.globals.update(root=self.root, signs=SEAT_SIGNS, hex_board=hex_board, rows_of=rows_of)
        self.templates.globals.update(is_static=False, has_photos=False, photo_games=())
        self.templates.filters.update(cited=self._cited, listed=listed, counted=counted, game_url=self.game_url)
        self.templates.filters.update(worded=self._worded, heading=wording.heading, stop_of=stop_of)
        self.templates.filters.update(ruling=wording.ruling, short_name=short_name)
        # A move changes few cells, and drawing them all again would be most of its cost.
        cells = self.templates.get_template("cells.html").module
        for macro in ("plain_cell", "hex_cell", "card_button"):
            self.templates.globals[macro] = lru_cache(REMEMBERED_CELLS)(getattr(cells, macro))

    def prepare(self) -> None:
        """Compile the templates now, so that no player's first tap waits for it."""
        for name in self.templates.list_templates():
            self.templates.get_template(name)

    def game(self, name: str) -> Game:
        if name not in self.games:
            raise NoSuchPage(f"{quoted(name)} is not a game.")
        return self.games[name]

    def game_url(self, name: str) -> str:
        return f"{self.root}/games/{quote(name, safe='')}"

    def card_sets(self, game: Game) -> list[tuple[str, CardSet]]:
        """By title, the host's own first."""
        own = [(cards.path.name if cards.path else cards.title, cards) for cards in self.own_sets]
        return [*(pair for pair in own if pair[1].game == game.name), ("Starter set", _starter_cards(game))]

    def cards(self, game: Game, fields: QueryParams) -> CardSet:
        sets, number = self.card_sets(game), whole_number(fields.get("cards"))
        if not 0 <= number < len(sets):
            raise InputError("That card set is no longer offered. Choose another.")
        return sets[number][1]

    def _cited(self, text: str) -> Markup:
        """Text, with a link on each ruling's id."""
        link = Markup('<a class="rule" href="{0}/rulings?q={1}">{1}</a>')
        parts = _RULE_ID.split(text)
        return Markup().join(link.format(self.root, part) if part in self.rulings else part for part in parts)

    def _worded(self, message: str, replay: Replay | None = None) -> Markup:
        """A refusal or a note. It is about the page's game, or about `replay`."""
        subject = wording.SUBJECT.get()
        pieces = wording.pieces(message, subject._replace(replay=replay) if subject and replay else subject)
        return Markup().join(piece if isinstance(piece, Markup) else self._cited(piece) for piece in pieces)

    def problems(self, error: InputError) -> list[str]:
        return [wording.problem(each, self.folder.path) for each in error.problems if not each.is_warning]

    def render(self, template: str, status: int = 200, /, **values: Any) -> Response:
        replay = values.get("replay")
        wording.SUBJECT.set(replay and wording.Subject(replay, self.game_url(values["name"]), "answer" in values))
        # A file's name need not be UTF-8.
        return HTMLResponse(self.templates.get_template(template).render(values).encode(errors="replace"), status)

    def endpoint(self, page: Page) -> Callable[[Request], Awaitable[Response]]:
        """Pages read and write files, so they run in threads."""

        async def answer(request: Request) -> Response:
            is_post = may_change = request.method == "POST"
            try:
                fields = QueryParams(await request.body()) if is_post else request.query_params
                may_change = is_post and fields.get("do") != "look"
                if is_post and _breaks_only_ask(request, fields):
                    return self.render("error.html", 403, problems=[ONLY_ASKING])
                return await run_in_threadpool(page, self, fields, **request.path_params)
            except ClientDisconnect:
                return Response(status_code=400)
            except InputError as error:
                return self.render(
                    "error.html", 404 if isinstance(error, NoSuchPage) else 422, problems=self.problems(error)
                )
            finally:
                if may_change and (bell := self._bells.pop(request.path_params.get("name", ""), None)):
                    bell.set()

        return answer

    async def wait_for_post(self, name: str, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._bells.setdefault(name, asyncio.Event()).wait()
