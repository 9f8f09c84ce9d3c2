"""Any move, put together word by word."""

import re

from starlette.datastructures import QueryParams
from starlette.responses import Response

from referee.core.notation.grammar import Grammar
from referee.core.verdicts import MoveError
from referee.web.past.earlier import opened
from referee.web.playing.acting import Answer, try_move
from referee.web.site import Site

MAX_SUGGESTIONS = 150
_AMOUNTS = (("+1", "+2", "+3", "+5", "-1", "-2", "-3", "-5"), ("=0",), tuple(map(str, range(10))))
_LAST_NUMBER = re.compile(r" ([-+=]?[1-9][0-9]?) $")
"""One that another digit may make longer."""


def words(site: Site, fields: QueryParams, name: str, past: str = "") -> Response:
    """For a move that is being put together word by word: its verdict so far, and what may come next."""
    open_game, text = opened(site, name, past), fields.get("text", "")
    with open_game.lock:
        replay, _ = open_game.look()
        grammar, answer = replay.now.rules.grammar, Answer(move=text.strip())
        if answer.move:
            try_move(site, open_game, answer)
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
