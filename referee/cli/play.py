"""`referee play`: the prompt."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from referee.cards.files import MAX_BYTES, decode
from referee.cards.problems import InputError, Place
from referee.cli import display
from referee.cli.defining import move_asking, save_cards
from referee.cli.records import open_record, record_argument
from referee.cli.shell import FINE, UNUSABLE, note_saved, say, say_problems, say_refusal, status_of
from referee.core.record.file import RecordFile
from referee.core.record.replay import MAX_LINES, is_move_line
from referee.core.steps import Step
from referee.core.verdicts import Illegal, MoveError

HELP = {
    "moves": "what may be done now",
    "board": "the table",
    "score": "the scores, with their sums",
    "ask": "ask MOVE judges a move without making it",
    "rule": "rule QUESTION answers it; an id or a card's name will do too",
    "photo": "photo FILE enters the plays on the Field, in Panomachea",
    "undo": "take back the last move",
    "override": "override MOVE forces a refused move",
    "define": "define CARD: FIELD VALUE, … adds a card, or corrects one",
    "save": "save FILE.yaml keeps the cards for the next game",
    "help": "this list",
    "quit": "leave; every move is already saved",
}


@click.command()
@record_argument
def play(file: Path) -> None:
    """Referee a game at a prompt, or from lines piped in."""
    record, replay = open_record(file)
    record.sound()
    at_terminal = sys.stdin.isatty()
    say(f"{replay.game.title}. First letters will do for a name. Try help, moves, undo or quit.", dim=True)
    display.say_table(replay.now)
    display.say_standing(replay.now)
    if at_terminal:
        from referee.cli.prompt import typed_lines

        lines = typed_lines(record, list(HELP))
    else:
        lines = _piped_lines()
    status = FINE
    for line in filter(is_move_line, lines):
        if line.strip().casefold() in ("quit", "exit"):
            break
        try:
            _answer(record, line.strip(), at_terminal)
        except MoveError as error:
            if not at_terminal:
                say(f"> {line.strip()[:200]}", err=not isinstance(error, Illegal))
            say_refusal(error)
            status = max(status, status_of(error))
        except InputError as error:
            say_problems(error.problems)
            status = UNUSABLE
    raise click.exceptions.Exit(FINE if at_terminal else status)


def _piped_lines() -> Iterator[str]:
    """Each line as it arrives, so that a program can wait for one verdict before it sends the next move."""
    stream, place = sys.stdin.buffer, Place("standard input")
    size = count = 0
    while data := stream.readline(MAX_BYTES + 1):
        if b"\0" in data:
            # UTF-16, as PowerShell pipes it, cannot be split into lines before it is decoded.
            data += stream.read(MAX_BYTES)
        size += len(data)
        count += max(data.count(b"\n"), data.count(b"\r"))
        if size > MAX_BYTES or count > MAX_LINES:
            raise InputError(f"This passes the limit of {MAX_LINES:,} lines or {MAX_BYTES / 1e6:g} MB.", place)
        yield from decode(data, place.file).split("\n")


def _move(record: RecordFile, line: str, at_terminal: bool) -> Step | None:
    """Piped lines are moves, and never answers, so a missing value is refused as `referee move` refuses it."""
    if not at_terminal:
        return record.move(line)
    from referee.cli.prompt import typed_answer

    return move_asking(record, line, typed_answer)


def _answer(record: RecordFile, line: str, at_terminal: bool) -> None:
    replay = record.sound()
    now = replay.now
    word, _, rest = line.partition(" ")
    word = word.casefold()
    is_a_player = any(word == player.casefold().split()[0] for player in now.rules.players)
    if rest and is_a_player:
        word = ""  # "Rule plays Zeus" is a move if a player is named Rule.
    match word, rest:
        # Alone, "?" is far more likely a question than a Fighter played unseen.
        case ("help", _) | ("?", ""):
            say("Moves (the name may be left out when it is clear whose move it is):", bold=True)
            display.say_notes(now.rules.grammar.examples, "  ")
            say("Also:", bold=True)
            display.say_notes((f"{name:<9} {about}" for name, about in HELP.items()), "  ")
        case "moves", "":
            display.say_moves(now)
        case "board", "":
            display.say_table(now)
        case "score" | "scores", "":
            display.say_scores(now)
        case "rule", _:
            from referee.cli.rule import say_answer

            say_answer(replay.game, rest, now.rules.setup.cards)
        case "photo", _:
            from referee.cli.confirming import enter_photo

            enter_photo(record, rest)
        case "ask", _:
            display.say_verdict(record.ask(rest).verdict, "Legal (not recorded)")
        case "save", _ if rest:
            save_cards(now, Path(rest.strip().strip('"')).expanduser())
        case _:
            step = _move(record, line, at_terminal)
            if step is None:
                return
            note_saved()
            display.say_verdict(step.verdict)
            if at_terminal and not step.state.over:
                display.say_table(step)
            if at_terminal or step.state.over:
                display.say_standing(step)
