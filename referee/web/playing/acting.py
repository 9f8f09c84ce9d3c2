"""What a request does to a game, and what its phone is told."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from starlette.datastructures import QueryParams

from referee.cards.problems import InputError
from referee.core.record.file import Stale
from referee.core.taps import CARD, PLACE, Picks
from referee.core.verdicts import MoveError, NeedsValues, Verdict
from referee.core.view import Cell
from referee.web import defining
from referee.web.open_game import OpenGame
from referee.web.picking import Offer, from_token, token
from referee.web.site import ONLY_ASKING, Site

MAX_RECEIPTS = 64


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


def answer_to(site: Site, open_game: OpenGame, fields: QueryParams) -> Answer:
    """`do` is `tap`, `play`, `ask`, `undo`, `redo`, `clock`, `new-card`, `define` or `look`, and `value` goes with it.

    With `asking`, nothing is written. With `confirm`, a move that ends on the table waits for a `play`.
    A request that is sent again with its `ticket` is not carried out again.
    """
    ticket = fields.get("ticket", "")[:64]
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
    return answer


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
        try_move(site, open_game, answer)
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
        (try_move if action == "ask" else _play)(site, open_game, answer)
    if isinstance(answer.refusal, NeedsValues):
        return Answer(answer.picks, question=defining.question_for(answer.refusal, answer.move))
    return answer


def _tap(offer: Offer, picks: Picks, fields: QueryParams) -> Answer:
    tap, is_asking = from_token(fields.get("value", "")), "asking" in fields
    is_on_table = tap.kind == PLACE or "cell" in fields
    outcome = offer.tap(picks, tap, is_on_table and "confirm" in fields and not is_asking)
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


def try_move(site: Site, open_game: OpenGame, answer: Answer) -> None:
    with _judging(site, answer):
        answer.trial = open_game.ask(answer.move).verdict


def _play(site: Site, open_game: OpenGame, answer: Answer) -> None:
    with _judging(site, answer):
        open_game.move(answer.move, open_game.version)
