"""The page of a game in progress. Every tap is sent here, and answered with the parts of the page."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from referee.cards.files import read_bytes
from referee.cards.problems import InputError
from referee.cards.words import listed
from referee.core.notation.grammar import Grammar
from referee.core.notation.moves import Concede
from referee.core.record.file import Stale
from referee.core.steps import Step
from referee.core.taps import CARD, Picks
from referee.core.verdicts import Illegal, MoveError, NeedsValues, Verdict, who_won
from referee.core.view import Cell
from referee.web import defining
from referee.web.clock import TURN_MINUTES
from referee.web.open_game import OpenGame
from referee.web.picking import Offer, from_token, token
from referee.web.site import Site

LONGEST_WAIT_SECONDS = 20
FILE_CHECK_SECONDS = 0.5
"""How soon the phones learn of a move that another program wrote."""
MAX_SUGGESTIONS = 150
_AMOUNTS = (("+1", "+2", "+3", "+5", "-1", "-2", "-3", "-5"), ("=0",), tuple(map(str, range(10))))


@dataclass
class Answer:
    """What one phone is told, beyond the state of the game."""

    picks: Picks = ()
    move: str = ""
    refusal: MoveError | None = None
    trial: Verdict | None = None
    cell: Cell | None = None
    question: defining.Question | None = None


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


def show(site: Site, fields: QueryParams, name: str) -> Response:
    open_game = site.folder.open_game(name)
    with open_game.lock:
        return _render(site, "game.html", open_game, fields, Answer())


def act(site: Site, fields: QueryParams, name: str) -> Response:
    """`do` is `tap`, `play`, `ask`, `clock`, `new-card`, `define` or `look`, and `value` is what goes with it."""
    open_game = site.folder.open_game(name)
    action, value, version = fields.get("do"), fields.get("value", ""), fields.get("version", "")
    with open_game.lock:
        replay, _ = open_game.look()
        answer, is_current = Answer(), version == open_game.record.version
        if is_current and action in ("tap", "look", "clock", "new-card", "define"):
            answer.picks = open_game.offer(replay).read(fields.getlist("pick"))
        if action == "clock":
            open_game.set_clock(value)
        elif action in ("tap", "play", "define") and not is_current:
            answer.refusal = Stale("The game has moved on since you looked, so that tap was not played.")
        elif action == "tap":
            answer = _tap(open_game.offer(replay), answer.picks, fields)
        elif action in ("play", "ask"):
            answer.move = value
        elif action == "new-card":
            answer.question = defining.new_card_question(replay.game)
        elif action == "define":
            answer = _define(site, open_game, answer.picks, fields)
            version = open_game.record.version
        if answer.move and not answer.refusal:
            _judge(site, open_game, answer, version, action == "ask" or (action != "play" and "asking" in fields))
        if isinstance(answer.refusal, NeedsValues):
            answer = Answer(answer.picks, question=defining.question_for(answer.refusal, answer.move))
        return _render(site, "game_parts.html", open_game, fields, answer)


def _tap(offer: Offer, picks: Picks, fields: QueryParams) -> Answer:
    tap = from_token(fields.get("value", ""))
    outcome = offer.tap(picks, tap)
    answer = Answer(outcome.picks, outcome.move, outcome.refusal)
    if outcome.refusal or tap in outcome.picks:
        # Several cells may stand for the same tap, so the page says which it was.
        with suppress(ValueError, IndexError):
            area, cell = map(int, fields.get("cell", "").split("."))
            answer.cell = offer.view.areas[area].cells[cell]
    return answer


def _define(site: Site, open_game: OpenGame, picks: Picks, fields: QueryParams) -> Answer:
    """Record a card's values, and go on with the move that needed them, or that was being tapped."""
    if question := defining.next_question(open_game.look()[0].game, fields):
        return Answer(picks, question=question)
    definition = Answer(move=defining.definition_in(fields))
    _judge(site, open_game, definition, fields.get("version", ""), is_trial=False)
    if definition.refusal:
        return Answer(picks, refusal=definition.refusal)
    if move := fields.get("value"):
        return Answer(move=move)
    replay = open_game.look()[0]
    offer, card = open_game.offer(replay), replay.now.rules.setup.cards.find(fields.get("card", ""))
    picks = offer.read(map(token, picks))
    fitting = [tap for tap in offer.fork(picks).onward if card and (tap.kind, tap.key) == (CARD, card.name)]
    if not picks or len(fitting) != 1:
        return Answer(picks)
    outcome = offer.tap(picks, fitting[0])
    return Answer(outcome.picks, outcome.move, outcome.refusal)


def _judge(site: Site, open_game: OpenGame, answer: Answer, version: str, is_trial: bool) -> None:
    try:
        if is_trial:
            answer.trial = open_game.record.ask(answer.move).verdict
        else:
            open_game.record.move(answer.move, version)
    except MoveError as refusal:
        answer.refusal = refusal
    except InputError as error:
        answer.refusal = MoveError(" ".join(site.problems(error)))


def _render(site: Site, template: str, open_game: OpenGame, fields: QueryParams, answer: Answer) -> Response:
    replay, mark = open_game.look()
    offer, step = open_game.offer(replay), replay.now
    menu = offer.menu(answer.picks)
    marks = [
        [(token(tap), "lit" if tap in menu.lit else "picked" if tap in answer.picks else "") for tap in taps]
        for taps in offer.cell_taps
    ]
    is_whole_page = template == "game.html"
    return site.render(
        template,
        **standing(step),
        name=open_game.name,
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
        version=open_game.record.version,
        mark=mark,
        clock=open_game.clock,
        now=time.time(),
        turn_minutes=TURN_MINUTES,
    )


def _adjustment(grammar: Grammar, cell: Cell | None) -> str:
    """The first words of an `adjust` of this cell, if the game has any."""
    if cell is None or not cell.title:
        return ""
    starts = (f"adjust {cell.owner} {cell.key} ", f"adjust {cell.key} ")
    return next((start for start in starts if cell.key and grammar.complete(start)), "")


def words(site: Site, fields: QueryParams, name: str) -> Response:
    """For a move that is being put together word by word: its verdict so far, and what may come next."""
    open_game, text = site.folder.open_game(name), fields.get("text", "")
    with open_game.lock:
        grammar, answer = open_game.look()[0].now.rules.grammar, Answer(move=text.strip())
        if answer.move:
            _judge(site, open_game, answer, "", is_trial=True)
        version = open_game.record.version
    first, space, rest = text.partition(" ")
    start, typed = (first + space, rest) if space and first.casefold() == "override" else ("", text)
    found = [(at, word) for at, word in grammar.complete(typed) if typed[at:].strip() != word]
    if typed.endswith(" "):
        found[:0] = [(len(typed), each) for group in _AMOUNTS if _goes_on(grammar, typed + group[0]) for each in group]
    suggestions = {word: f"{start}{typed[:at]}{word} " for at, word in found[:MAX_SUGGESTIONS]}
    return site.render("words.html", answer=answer, suggestions=suggestions, version=version, is_forced=bool(start))


def _goes_on(grammar: Grammar, text: str) -> bool:
    try:
        return bool(grammar.read(text))
    except MoveError:
        return bool(text[-2:] == " 0" and grammar.complete(text + " "))


def download(site: Site, fields: QueryParams, name: str) -> Response:
    open_game = site.folder.open_game(name)
    with open_game.lock:
        open_game.look()
        data = read_bytes(open_game.record.path)
    return PlainTextResponse(data, headers={"content-disposition": f"attachment; filename*=utf-8''{quote(name)}"})


async def changes(site: Site, request: Request) -> Response:
    """Answers with the game's mark, as soon as that is no longer the one that the page has."""
    name, known = request.path_params["name"], request.query_params.get("mark")
    try:
        open_game = site.folder.opened(name) or await run_in_threadpool(site.folder.open_game, name)
    except InputError as error:
        return PlainTextResponse(str(error), 404)
    deadline = time.monotonic() + LONGEST_WAIT_SECONDS
    while (mark := open_game.mark()) == known and time.monotonic() < deadline and not site.is_closing:
        await site.wait_for_post(name, FILE_CHECK_SECONDS)
    return PlainTextResponse(mark)
