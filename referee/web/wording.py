"""Messages, reworded for a page.

The rules write each message once, for the terminal. Here `line 12` becomes the move that it is, a quoted move or
`adjust` becomes a button that starts it, and advice to run a command is left out. A designer's game gets the same by
using the same phrases.
"""

import os
import re
from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from referee.cards.problems import Problem
from referee.cards.words import listed
from referee.core.notation.grammar import Grammar
from referee.core.record.corrections import entries
from referee.core.record.replay import Replay
from referee.core.rulings import Ruling, common_rulings
from referee.core.verdicts import MoveError
from referee.games import built_in_names, find_game


class Subject(NamedTuple):
    """The game that a page is about, and its address. Only a page that `takes_moves` has buttons for them."""

    replay: Replay
    url: str
    takes_moves: bool


SUBJECT: ContextVar[Subject | None] = ContextVar("subject", default=None)

_COMMAND = r"(?:`referee [^`]*`|--[a-z]{2,})"
_PHRASES = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r": give their Python file or folder with --rules.*": ", and the host has not started the referee with them.",
        rf", or [^.,]*{_COMMAND}[^.]*": "",
        rf"(?<=\.) [^.]*{_COMMAND}[^.]*\.": "",
        r"^The record stops here\. .*": "An earlier move does not hold, and has to be mended first.",
        r" breaks unknown-card\.": ":",
        r"`(cards|define)` lines": "changes to its cards",
        r"\bmove on (line \d)": r"\1",
        r"\bUndo or amend (?:that line|it)\b": "Correct that move in History",
        r"\bUse undo or amend\b": "Correct the move in History",
        r"\b(?:use )?undo or amend\b": "correct the move in History",
        r"\bamend the line\b": "correct that move in History",
        r"\bCorrect that line\b": "Correct that move in History",
        r"\bStart the line with\b": "Start it with",
        r"\bThere is no move on this line\b": "That is not a move",
        r"\bone move at a time, on one line\b": "one move at a time",
        r"\bin one line\b": "in one move",
        r"\b(A|This) line (has at most [\d,]+ characters|can be read)": r"\1 move \2",
        r' Enter "define .*", and then the move again\.': "",
        r'\benter "define [^…]*…"': "add it with New card",
        r'\bconfirm one: "define [^…]*…"': "confirm one, open Cards",
        r"\bdefine it, or\b": "open Cards and add it, or",
    }.items()
]
_RULING_PHRASES = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"\b(undo|override|adjust)\b(?: <move>| …)?": lambda found: found[1].capitalize(),
        r"\bnow …(.*) \(now [^)]*\)": lambda found: f"Catch up{found[1]}",
        r"\bwith define\b": lambda _: "with New card",
        r"\bunder referee deck --strict": lambda _: "with Fail on notes",
        r", and the command line, keep\b": lambda _: " keeps",
        r", and you enter it with world\b": lambda _: ", and you tap it",
        r"\boption: fighters, tyche": lambda _: "The options Fighters and Tyche",
        r"(\. )?\boption: (\w+)": lambda found: f"{'. The' if found[1] else 'the'} option {found[2].capitalize()}",
        r" (\w+(?: \| \w+)+)": lambda found: f" ({found[1].replace(' | ', ' or ')})",
        r"(?<=[a-z])_(?=[a-z])": lambda _: " ",
    }.items()
]
_CARD_TEXT = re.compile(r'((?<= says: )".*?"(?= [A-Z(]|$)|(?<=It reads: ).*)', re.DOTALL)
_CONTROL = re.compile(
    r"""(?P<on>\bon\ )?\b(?P<capital>[Ll])ines?\ (?P<lines>\d+(?:,\ \d+)*)\b
      | (?P<cue>\b[Ss]ay\ |\b[Ee]nter\ |\bwith\ |\bas\ in:?\ |\bor\ |:\ |^)"(?P<move>[^"]+)"
      | (?P<before>\b(?:[Uu]se|with|or|and)\ |,\ )(?P<word>adjust|override|undo)\b
      | (?P<menu>(?<=with\ )New\ card|(?<=open\ )Cards|(?<=move\ in\ )History)""",
    re.VERBOSE,
)
_BLANK = re.compile(r"\s*(?:…|\b(?:CARD|FIGHTER|HEX|LEADER|PLACE|PLAYER|ZONE)\b).*")
_SAY = Markup('<button type="button" class="inline" data-say="{}">{}</button>')
_LINK = Markup('<a class="inline" href="{}">{}</a>')
_NAME = Markup("<b>{}</b>")


def heading(move: str) -> str:
    """A line of the record that is no move, in a player's words."""
    if move.startswith("define ") and ":" in move:
        return f"Card described. {move.removeprefix('define ')}"
    return {"undo": "Undone", "cards": "The cards were changed"}.get(move, move)


@cache
def _our_rulings() -> set[Ruling]:
    return {*common_rulings(), *(each for name in built_in_names() for each in find_game(name).rulings())}


def ruling(found: Ruling) -> str:
    """Its text, with the names that buttons and the Start form's options have. A designer's stays as it is."""
    text = found.text
    for pattern, plain in _RULING_PHRASES if found in _our_rulings() else ():
        text = pattern.sub(plain, text)
    return text


def problem(found: Problem, folder: Path) -> str:
    """Guests are not told where the folder is. A line is named only in what a person typed or has to edit."""
    place, message = found.place, _rephrased(found.message.replace(f"{folder}{os.sep}", ""))
    file = place.file.replace(f"{folder}{os.sep}", "")
    if file.endswith(".py"):  # A designer's rules may lie anywhere.
        file = Path(file).name
    if message.startswith(file) or found.message.startswith("The record stops"):
        file = ""
    line = f"line {place.line}" if place.line and (file or not place.file) else ""
    field = (place.field or "").removeprefix("options.").replace("_", " ").replace(".", " ")
    where = ", ".join(filter(None, [file, line, place.card, "" if field in message.lower() else field]))
    return f"{where if file else where[:1].upper() + where[1:]}: {message}" if where else message


def pieces(message: str, subject: Subject | None) -> Iterator[str]:
    """The message, as plain text and as Markup. What it quotes from a card stays as it is."""
    for at, part in enumerate(_CARD_TEXT.split(message)):
        if at % 2:
            yield part
            continue
        part, done = _rephrased(part), 0
        for found in _CONTROL.finditer(part):
            if control := _control(found, subject):
                yield part[done : found.start()]
                yield control
                done = found.end()
        yield part[done:]


def _rephrased(text: str) -> str:
    for pattern, plain in _PHRASES:
        text = pattern.sub(plain, text)
    return text


def _control(found: re.Match[str], subject: Subject | None) -> Markup | None:
    takes_moves = subject and subject.takes_moves
    if word := found["word"]:
        label = word.capitalize()
        return found["before"] + (
            _SAY.format("adjust ", label) if takes_moves and word == "adjust" else _NAME.format(label)
        )
    if not subject:
        return None
    if found["lines"]:
        return _moves(found, subject)
    if (label := found["menu"]) == "New card":
        button = Markup('<button type="button" class="inline" data-do="new-card">{}</button>')
        return (button if takes_moves else _NAME).format(label)
    if label:
        return _LINK.format(f"{subject.url}/{label.lower()}", label)
    start = _BLANK.sub("", found["move"])
    if not _starts_a_move(subject.replay.now.rules.grammar, start.removeprefix("override ")):
        return None
    label = start if start == found["move"] else f"{start} …"
    cue = found["cue"]
    if cue.lower() in ("say ", "enter "):
        verb = "tap " if takes_moves else "record "
        cue = verb if cue.islower() else verb.capitalize()
    return cue + (_SAY.format(f"{start} ", label) if takes_moves else _NAME.format(label))


def _moves(found: re.Match[str], subject: Subject) -> Markup | None:
    """Each is a link to its place in History."""
    replay = subject.replay
    by_line = {str(entry.line): (at, entry.number) for at, entry in enumerate(entries(replay), 1) if entry.number}
    places = [by_line[line] for line in found["lines"].split(", ") if line in by_line]
    if not places:
        return None
    word = ("Move" if found["capital"] == "L" else "move") + ("s" if places[1:] else "")
    link = _LINK.format(f"{subject.url}/history?at={places[0][0]}", f"{word} {listed(str(n) for _, n in places)}")
    return ("in " if found["on"] else "") + link


def _starts_a_move(grammar: Grammar, text: str) -> bool:
    if text.startswith(tuple(f"{player} " for player in grammar.players.names)):
        return True  # Where no card is known yet, nothing could complete it.
    try:
        return bool(grammar.read(text))
    except MoveError:
        return any(at > len(text) for at, _ in grammar.complete(f"{text} "))
