"""Pages that answer from photos. The phone keeps the pictures and the list; the server keeps nothing."""

import asyncio
import json
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from referee.cards.model import CardSet
from referee.cards.problems import InputError
from referee.cards.words import counted
from referee.core.deckreport import deck_rules, report_deck
from referee.core.game import Game
from referee.core.photographed import FieldReader, deck_of, field_reader
from referee.core.record.file import Stale
from referee.core.sightings import Pile, Sighting
from referee.core.verdicts import MoveError, Unreadable
from referee.photos import MAX_PHOTOS, is_installed
from referee.photos.worker import read_photo, start_worker
from referee.web.folder import NoSuchPage
from referee.web.site import Site

MAX_WAITING_PHOTOS = 4
MAX_CARDS_A_PHOTO = 200
UPLOAD_SECONDS = 60


@dataclass
class Task:
    """What a page asks for, and what it does with the confirmed cards."""

    title: str
    photo_of: str
    cards: CardSet
    source: dict[str, str]
    """The fields that tell `Reader` which cards to look for."""
    confirm: Callable[[list[Pile]], dict[str, Any]]
    labels: Sequence[str] = ()
    """What each photo may be of. With none, there is one photo."""
    field: FieldReader | None = None
    owners: Sequence[str] = ()
    sets: Sequence[str] = ()
    version: str = ""
    back: str = ""


def routes(site: Site, faces: Path | None = None) -> list[Route]:
    """None without OpenCV, and then no page offers photos."""
    has_field = [name for name, game in site.games.items() if field_reader(game)]
    site.templates.globals.update(has_photos=is_installed(), photo_games=has_field if is_installed() else [])
    if not is_installed():
        return []
    return [
        Route("/photo", Reader(site, faces).answer, methods=["POST"]),
        Route("/photo/deck/{game}", site.endpoint(_deck), methods=["GET", "POST"]),
        Route("/games/{name}/photo", site.endpoint(_plays), methods=["GET", "POST"]),
        *(
            Route(f"/photo/{name}", site.endpoint(partial(_calculator, name=name)), methods=["GET", "POST"])
            for name, (_, calculator) in site.calculators.items()
            if calculator.photo_of
        ),
    ]


class Reader:
    """Takes a photo as a request's body, and answers with the cards in it."""

    def __init__(self, site: Site, faces: Path | None) -> None:
        self.site, self.faces = site, faces
        self._worker: Executor | None = None
        self._waiting = 0

    async def answer(self, request: Request) -> Response:
        if self._waiting >= MAX_WAITING_PHOTOS:
            return JSONResponse({"error": "Other photos are being read. Try again in a moment."}, 503)
        self._waiting += 1
        try:
            async with asyncio.timeout(UPLOAD_SECONDS):
                data = await request.body()
            found = await self._read(data, await run_in_threadpool(self._cards, request.query_params))
        except (ClientDisconnect, TimeoutError):
            found = {"error": "The photo did not arrive. Try again."}
        except InputError as error:
            found = {"error": " ".join(self.site.problems(error))}
        finally:
            self._waiting -= 1
        return JSONResponse(found, 422 if "error" in found else 200)

    def _cards(self, fields: QueryParams) -> CardSet:
        if "record" not in fields:
            return self.site.cards(self.site.game(fields.get("game", "")), fields)
        open_game = self.site.folder.open_game(fields["record"])
        with open_game.lock:
            replay = open_game.look()[0]
        # A record holds its cards, but not their template or art. The host's own file of them does.
        cards = replay.now.rules.setup.cards
        return next((own for _, own in self.site.card_sets(replay.game) if _wording(own) == _wording(cards)), cards)

    async def _read(self, data: bytes, cards: CardSet) -> dict[str, Any]:
        self._worker = self._worker or start_worker()
        try:
            return await asyncio.wrap_future(self._worker.submit(read_photo, data, cards, self.faces))
        except BrokenExecutor:
            self._worker = None
            return {"error": "The photo could not be read. Try again, or take another."}


def _wording(cards: CardSet) -> list[tuple[str, ...]]:
    return [(card.name, card.text, card.flavor, card.art) for card in cards]


def _set_task(site: Site, game: Game, fields: QueryParams, title: str, photo_of: str, confirm: Any) -> Task:
    cards, source = site.cards(game, fields), {"game": game.name, "cards": fields.get("cards", "0")}
    return Task(
        title, photo_of, cards, source, partial(confirm, cards), sets=[name for name, _ in site.card_sets(game)]
    )


def _calculator(site: Site, fields: QueryParams, name: str) -> Response:
    game, calculator = site.calculators[name]

    def confirm(cards: CardSet, piles: list[Pile]) -> dict[str, Any]:
        return {"lines": calculator.answer_photos(cards, piles, (), {}).lines}

    task = _set_task(site, game, fields, calculator.title, calculator.photo_of, confirm)
    players = [f"Player {seat + 1}" for seat in range(game.player_counts[-1])]
    if calculator.has_photo_each:
        task.labels = players
    else:
        task.field, task.owners = field_reader(game), players
    return _page(site, fields, task)


def _deck(site: Site, fields: QueryParams, game: str) -> Response:
    chosen = site.game(game)
    if not chosen.takes_decks:
        raise NoSuchPage(f"{chosen.title} has no deck-building rules.")

    def confirm(cards: CardSet, piles: list[Pile]) -> dict[str, Any]:
        parts = [Pile(label.lower(), seen) for label, seen in piles]
        report = report_deck(chosen, deck_of(deck_rules(chosen, cards), cards, parts), cards)
        findings = [f"{each.rule} {each.message} {each.fix}" for each in report.violations]
        return {"lines": [report.verdict, report.sizes, *findings, *report.notes], "is_fine": report.valid}

    photo_of = "the deck, about 20 cards at a time, with each card in one photo only"
    task = _set_task(site, chosen, fields, f"{chosen.title} deck checker", photo_of, confirm)
    parts = deck_rules(chosen, site.cards(chosen, fields)).parts
    return _page(site, fields, replace(task, labels=[part.title() for part in parts.main_first]))


def _plays(site: Site, fields: QueryParams, name: str) -> Response:
    open_game = site.folder.open_game(name)
    with open_game.lock:
        replay, version = open_game.look()[0], open_game.record.version
    if (field := field_reader(replay.game)) is None:
        raise NoSuchPage(f"The plays of {replay.game.title} cannot be read from a photo.")

    def confirm(piles: list[Pile]) -> dict[str, Any]:
        with open_game.lock:
            if fields.get("version") != version:
                raise Stale("The game has moved on since you looked. Check the list, and confirm it again.")
            steps = field.enter(open_game.record, piles[0].cards, version)
        lines = [line for step in steps for line in (step.verdict.move, *step.verdict.notes)]
        return {"lines": ["Recorded.", *lines], "is_recorded": True}

    rules, photo_of = replay.now.rules, "the Field, with what was played on a Fighter lying partly on it"
    task = Task("Photo of the Field", photo_of, rules.setup.cards, {"record": open_game.name}, confirm)
    back = site.game_url(open_game.name)
    return _page(site, fields, replace(task, field=field, owners=rules.players, version=version, back=back))


def _page(site: Site, fields: QueryParams, task: Task) -> Response:
    sizes, piles = _read_list(fields.get("photos", "[]"), task)
    result: dict[str, Any] = {"lines": [], "is_fine": True, "is_recorded": False, "refusal": None}
    unsure = sum(not card.name for pile in piles for card in pile.cards)
    if fields.get("do") == "confirm" and piles:
        try:
            if unsure:
                raise Unreadable("Name or remove the cards that are marked with a question mark.")
            result |= task.confirm(piles)
        except MoveError as refusal:
            result["refusal"] = refusal
        except InputError as error:
            result["refusal"] = MoveError(" ".join(site.problems(error)))
    leaders: list[int | None] = []
    if task.field and piles:
        leaders = task.field.leaders(task.cards, piles[0].cards)
        piles = [Pile("", task.field.owned(task.cards, piles[0].cards))]
    values = {"sizes": sizes, "piles": piles, "leaders": leaders, "unsure": unsure, "max_photos": MAX_PHOTOS}
    return site.render("photo.html", task=task, fields=fields, **values, **result)


def _read_list(text: str, task: Task) -> tuple[list[tuple[int, int]], list[Pile]]:
    """Each photo's size and cards, as the page sends them."""

    def known(name: Any, among: Sequence[str]) -> str:
        return among[among.index(name)]

    names = ["", *(card.name for card in task.cards)]
    sizes, piles = [], []
    try:
        photos = json.loads(text)
        most = MAX_PHOTOS if task.labels else 1
        if len(photos) > most or any(len(photo["cards"]) > MAX_CARDS_A_PHOTO for photo in photos):
            raise InputError(f"This page takes {counted(most, 'photo')}, of at most {MAX_CARDS_A_PHOTO} cards.")
        for photo in photos:
            seen = [
                Sighting(
                    known(card.get("name", ""), names),
                    tuple((_pixels(x), _pixels(y)) for x, y in card.get("corners", ())),
                    tuple(known(name, names) for name in card.get("maybe", ())[:3]),
                    known(card.get("owner", ""), ["", *task.owners]),
                )
                for card in photo["cards"]
            ]
            if any(len(card.corners) not in (0, 4) for card in seen):
                raise ValueError
            sizes.append((_pixels(photo["size"][0]), _pixels(photo["size"][1])))
            piles.append(Pile(known(photo.get("label", ""), task.labels or [""]), seen))
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise InputError("This list of cards does not fit the card set. Load the page again.") from None
    return sizes, piles


def _pixels(value: Any) -> int:
    return max(-1_000_000, min(int(value), 1_000_000))
