"""The page of a game in progress. Every tap is sent here, and answered with the parts of the page."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote
from weakref import WeakKeyDictionary

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from referee.cards.problems import InputError
from referee.cards.words import listed
from referee.core.notation.grammar import Grammar
from referee.core.notation.moves import Concede
from referee.core.record.file import Stale
from referee.core.steps import Step
from referee.core.taps import CARD, PLACE, Picks, Tap
from referee.core.verdicts import Illegal, MoveError, NeedsValues, Verdict, who_won
from referee.core.view import Cell
from referee.web import defining
from referee.web.clock import TURN_MINUTES
from referee.web.open_game import OpenGame
from referee.web.past.earlier import Earlier, opened
from referee.web.picking import Menu, Offer, from_token, token
from referee.web.site import ONLY_ASKING, Site

LONGEST_WAIT_SECONDS = 20
FILE_CHECK_SECONDS = 0.5
"""How soon the phones learn of a move that another program wrote."""
MAX_SUGGESTIONS = 150
MAX_RECEIPTS = 64
_AMOUNTS = (("+1", "+2", "+3", "+5", "-1", "-2", "-3", "-5"), ("=0",), tuple(map(str, range(10))))
_LAST_NUMBER = re.compile(r" ([-+=]?[1-9][0-9]?) $")
"""One that another digit may make longer."""


@dataclass
class Answer:
    """What one phone is told, beyond the state of the game."""

    picks: Picks = ()
    move: str = ""
    refusal: MoveError | None = None
    trial: Verdict | None = None
    cell: Cell | None = None
    question: defining.Question | None = None
    is_reading: bool = False
    """The tap was on the table, where it may have been meant only to read a card. Its refusal is no rebuke."""
    is_recorded: bool = False


_receipts: WeakKeyDictionary[OpenGame, dict[str, tuple[str, Answer]]] = WeakKeyDictionary()
"""By its ticket, the version that each recent recorded tap led to, and its answer. A phone may never have got that."""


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
    """`do` is `tap`, `play`, `ask`, `undo`, `redo`, `clock`, `new-card`, `define` or `look`, and `value` goes with it.

    With `asking`, nothing is written. A request that is sent again with its `ticket` is not carried out again.
    """
    open_game, ticket = opened(site, name, past), fields.get("ticket", "")[:64]
    with open_game.lock:
        offer, version = open_game.offer(open_game.look()[0]), open_game.version
        receipts = _receipts.setdefault(open_game, {})
        if ticket in receipts:
            led_to, answer = receipts[ticket]
            answer = answer if led_to == version else Answer()
        elif "asking" in fields:
            answer = _only_ask(site, open_game, offer, fields)
        else:
            answer = _carry_out(site, open_game, offer, fields)
            answer.is_recorded = open_game.version != version and not answer.refusal
            if ticket and answer.is_recorded:
                receipts[ticket] = open_game.version, answer
                if len(receipts) > MAX_RECEIPTS:
                    del receipts[next(iter(receipts))]
        return _render(site, "game_parts.html", open_game, fields, answer)


def _picks(open_game: OpenGame, offer: Offer, fields: QueryParams) -> Picks:
    """The move that was half made, unless the game has moved on."""
    return offer.read(fields.getlist("pick")) if fields.get("version") == open_game.version else ()


def _stale(fields: QueryParams) -> Answer:
    if "resent" in fields:
        return Answer(refusal=Stale("The game has moved on, so nothing more was played. Is the last move yours?"))
    return Answer(refusal=Stale("The game has moved on since you looked, so that tap was not played."))


def _only_ask(site: Site, open_game: OpenGame, offer: Offer, fields: QueryParams) -> Answer:
    action, picks = fields.get("do"), _picks(open_game, offer, fields)
    if action in ("look", "cancel"):
        return Answer(picks if action == "look" else ())
    if action not in ("tap", "play", "ask"):
        return Answer(picks, refusal=MoveError(ONLY_ASKING))
    if action == "tap" and fields.get("version") != open_game.version:
        return _stale(fields)
    answer = _tap(offer, picks, fields) if action == "tap" else Answer(move=fields.get("value", ""))
    if answer.move and not answer.refusal:
        _try(site, open_game, answer)
    if isinstance(answer.refusal, NeedsValues):
        answer.refusal = MoveError(f"{answer.refusal.reason} Tap Play on to describe the card.")
    return answer


def _carry_out(site: Site, open_game: OpenGame, offer: Offer, fields: QueryParams) -> Answer:
    action, value, picks = fields.get("do"), fields.get("value", ""), _picks(open_game, offer, fields)
    if action in ("tap", "play", "undo", "redo", "define") and fields.get("version") != open_game.version:
        return _stale(fields)
    answer = Answer(picks if action in ("look", "clock", "new-card") else ())
    match action:
        case "clock":
            open_game.set_clock(value)
        case "new-card":
            answer.question = defining.new_card_question(offer.step.game)
        case "tap":
            answer = _tap(offer, picks, fields)
        case "define":
            answer = _define(site, open_game, picks, fields)
        case "play" | "ask":
            answer.move = value
        case "undo":
            with _judging(site, answer):
                open_game.move("undo", open_game.version)
        case "redo":
            with _judging(site, answer):
                open_game.redo(open_game.version)
    if answer.move and not answer.refusal:
        (_try if action == "ask" else _play)(site, open_game, answer)
    if isinstance(answer.refusal, NeedsValues):
        return Answer(answer.picks, question=defining.question_for(answer.refusal, answer.move))
    return answer


def _tap(offer: Offer, picks: Picks, fields: QueryParams) -> Answer:
    tap, is_asking = from_token(fields.get("value", "")), "asking" in fields
    is_on_table = tap.kind == PLACE or "cell" in fields
    outcome = offer.tap(picks, tap, is_on_table and not is_asking)
    # Whoever only asks, and has tapped two things, wants the verdict.
    answer = Answer(outcome.picks, outcome.move, outcome.refusal, is_reading=is_on_table and not (is_asking and picks))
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
    _play(site, open_game, definition)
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


@contextmanager
def _judging(site: Site, answer: Answer) -> Iterator[None]:
    try:
        yield
    except MoveError as refusal:
        answer.refusal = refusal
    except InputError as error:
        answer.refusal = MoveError(" ".join(site.problems(error)))


def _try(site: Site, open_game: OpenGame, answer: Answer) -> None:
    with _judging(site, answer):
        answer.trial = open_game.ask(answer.move).verdict


def _play(site: Site, open_game: OpenGame, answer: Answer) -> None:
    with _judging(site, answer):
        open_game.move(answer.move, open_game.version)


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
        mark=mark,
        clock=open_game.clock,
        now=time.time(),
        turn_minutes=TURN_MINUTES,
    )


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


def words(site: Site, fields: QueryParams, name: str, past: str = "") -> Response:
    """For a move that is being put together word by word: its verdict so far, and what may come next."""
    open_game, text = opened(site, name, past), fields.get("text", "")
    with open_game.lock:
        replay, _ = open_game.look()
        grammar, answer = replay.now.rules.grammar, Answer(move=text.strip())
        if answer.move:
            _try(site, open_game, answer)
        version = open_game.version
    first, space, rest = text.partition(" ")
    start, typed = (first + space, rest) if space and first.casefold() == "override" else ("", text)
    suggestions = {word: start + whole for word, whole in _next_words(grammar, typed).items()}
    values = {"version": version, "is_forced": bool(start), "asking": "asking" in fields}
    return site.render("words.html", name=name, replay=replay, answer=answer, suggestions=suggestions, **values)


def _next_words(grammar: Grammar, typed: str) -> dict[str, str]:
    """Each word that may come next, and the text with it."""
    found = [(at, word) for at, word in grammar.complete(typed) if typed[at:].strip() != word]
    if typed.endswith(" "):
        found[:0] = [(len(typed), each) for group in _AMOUNTS if _goes_on(grammar, typed + group[0]) for each in group]
    if number := _LAST_NUMBER.search(typed):
        found += [(number.start(1), f"{number[1]}{digit}") for digit in range(10)]
    following = {word: f"{typed[:at]}{word} " for at, word in found[:MAX_SUGGESTIONS]}
    more = f"{typed.rstrip()}, "
    return {"And…": more, **following} if _goes_on(grammar, typed) and grammar.complete(more) else following


def _goes_on(grammar: Grammar, text: str) -> bool:
    try:
        return bool(grammar.read(text))
    except MoveError:
        return bool(text[-2:] == " 0" and grammar.complete(text + " "))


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
    while (mark := await run_in_threadpool(open_game.mark)) == known:
        if time.monotonic() >= deadline or site.is_closing:
            break
        await site.wait_for_post(name, FILE_CHECK_SECONDS)
    return PlainTextResponse(mark)
