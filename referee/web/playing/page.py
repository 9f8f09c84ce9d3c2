"""The page of a game in progress. Every tap is sent here, and answered with the parts of the page."""

import time
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from referee.cards.problems import InputError
from referee.cards.words import listed
from referee.core.notation.grammar import Grammar
from referee.core.notation.moves import Concede
from referee.core.steps import Step
from referee.core.taps import Picks, Tap
from referee.core.verdicts import Illegal, who_won
from referee.core.view import Cell
from referee.web.clock import TURN_MINUTES
from referee.web.open_game import OpenGame
from referee.web.past.earlier import Earlier, opened
from referee.web.picking import Menu, token
from referee.web.playing.acting import Answer, answer_to
from referee.web.site import Site

LONGEST_WAIT_SECONDS = 20
FILE_CHECK_SECONDS = 0.5
"""How soon the phones learn of a move that another program wrote."""


def standing(step: Step) -> dict[str, Any]:
    """What a page needs for the scores and the turn."""
    rules, state = step.rules, step.state
    winners, to_act = rules.winners(state), rules.to_act(state)
    return {
        "players": rules.players,
        "scores": rules.scores(state),
        "to_act": to_act,
        "winners": winners,
        "conceded": state.conceded,
        "ending": ""
        if not state.over
        else f"The winner is open until {listed(to_act)} names a card"
        if to_act
        else who_won(winners),
    }


def show(site: Site, fields: QueryParams, name: str, past: str = "") -> Response:
    """With `past`, it is the page on which an earlier move is corrected."""
    open_game = opened(site, name, past)
    with open_game.lock:
        return _render(site, "game.html", open_game, fields, Answer())


def act(site: Site, fields: QueryParams, name: str, past: str = "") -> Response:
    open_game = opened(site, name, past)
    with open_game.lock:
        return _render(site, "game_parts.html", open_game, fields, answer_to(site, open_game, fields))


def _render(site: Site, template: str, open_game: OpenGame, fields: QueryParams, answer: Answer) -> Response:
    replay, mark = open_game.look()
    offer, step = open_game.offer(replay), replay.now
    menu = offer.menu(answer.picks)
    marks = [[(token(tap), _state_of(tap, menu, answer.picks)) for tap in taps] for taps in offer.cell_taps]
    earlier = open_game if isinstance(open_game, Earlier) else None
    is_whole_page = template == "game.html"
    return site.render(
        template,
        **standing(step),
        name=open_game.name,
        address=site.game_url(open_game.name) + (f"/past/{earlier.past}" if earlier else ""),
        earlier=earlier,
        takes_taps=earlier.takes_taps and not earlier.proposal if earlier else not replay.error,
        game=replay.game,
        replay=replay,
        step=step,
        view=offer.view,
        marks=marks,
        menu=menu,
        answer=answer,
        can_override=isinstance(answer.refusal, Illegal) and bool(answer.move) and answer.refusal.rule != "R-3",
        adjustment=_adjustment(step.rules.grammar, answer.cell),
        concessions={p: step.rules.grammar.write(Concede(p)) for p in step.rules.players} if is_whole_page else {},
        asking="asking" in fields,
        version=open_game.version,
        mark=_with_pictures(site, mark),
        clock=open_game.clock,
        now=time.time(),
        turn_minutes=TURN_MINUTES,
    )


def _with_pictures(site: Site, mark: str) -> str:
    """A page is out of date, too, once more of the cards have been drawn."""
    return f"{mark}.{drawn}" if (drawn := site.sets_drawn()) else mark


def _state_of(tap: Tap, menu: Menu, picks: Picks) -> str:
    if tap in picks and (menu.is_confirming or tap not in menu.lit):
        return "picked"
    return "lit" if tap in menu.lit else ""


def _adjustment(grammar: Grammar, cell: Cell | None) -> str:
    """The first words of an `adjust` of this cell, if the game has any."""
    if cell is None or not cell.title:
        return ""
    starts = (f"adjust {cell.owner} {cell.key} ", f"adjust {cell.key} ")
    return next((start for start in starts if cell.key and grammar.complete(start)), "")


def download(site: Site, fields: QueryParams, name: str) -> Response:
    open_game = site.folder.open_game(name)
    with open_game.lock:
        data = open_game.text()
    return PlainTextResponse(data, headers={"content-disposition": f"attachment; filename*=utf-8''{quote(name)}"})


async def changes(site: Site, request: Request) -> Response:
    """Answers with the game's mark, as soon as that is no longer the one that the page has."""
    name, known = request.path_params["name"], request.query_params.get("mark")
    try:
        open_game = site.folder.opened(name) or await run_in_threadpool(site.folder.open_game, name)
    except InputError as error:
        return PlainTextResponse(str(error), 404)
    deadline = time.monotonic() + LONGEST_WAIT_SECONDS
    while (mark := _with_pictures(site, await run_in_threadpool(open_game.mark))) == known:
        if time.monotonic() >= deadline or site.is_closing:
            break
        await site.wait_for_post(name, FILE_CHECK_SECONDS)
    return PlainTextResponse(mark)
