"""The commands that read or change a record once: `move`, `moves`, `replay`, `amend` and `cards`."""

import re
from collections.abc import Callable
from pathlib import Path

import click

from referee.cards.problems import suggest
from referee.cli import display
from referee.cli.shell import json_option, note_saved, rules_option, say, say_json, say_problems, say_refusal, status_of
from referee.core.record.file import RecordFile
from referee.core.record.replay import Replay
from referee.core.table import Table
from referee.core.verdicts import MoveError
from referee.games import find_game, load_cards

# "-2" in a move that is typed without quotes is not an option.
FREE_WORDS = {"ignore_unknown_options": True}


def record_argument(command: Callable[..., None]) -> Callable[..., None]:
    return click.argument("file", type=Path)(rules_option(command))


def _join_words(context: click.Context, _: click.Parameter, words: tuple[str, ...]) -> str:
    """A mistyped --dry-run is reported as that, and not read as part of the move."""
    for word in words:
        if re.fullmatch(r"--[a-z][\w=-]*", word, re.IGNORECASE):
            options = [name for option in context.command.params for name in option.opts if name.startswith("--")]
            raise click.UsageError(f"There is no option {word}.{suggest(word, options)}", context)
    return " ".join(words)


move_argument = click.argument("text", metavar="MOVE", nargs=-1, required=True, callback=_join_words)


def open_record(path: Path) -> tuple[RecordFile, Replay]:
    record = RecordFile(path, find_game)
    replay = record.read()
    say_problems(replay.warnings)
    return record, replay


@click.command(context_settings=FREE_WORDS)
@record_argument
@move_argument
@click.option("--dry-run", is_flag=True, help="Only ask; write nothing.")
@json_option
def move(file: Path, text: str, dry_run: bool, as_json: bool) -> None:
    """Judge one move, and add it to the record if it is accepted."""
    record, _ = open_record(file)
    if dry_run:
        step = record.ask(text)
    else:
        step = record.move(text)
        note_saved()
    if as_json:
        verdict = {"move": step.verdict.move, "line": step.verdict.line, "notes": step.verdict.notes}
        say_json({**verdict, **Table([step]).as_json(), "error": None})
    else:
        display.say_verdict(step.verdict, "Legal (not recorded)" if dry_run else "OK")
        display.say_standing(step)


@click.command()
@record_argument
@click.option("--all", "in_full", is_flag=True, help="One move a line, however many there are.")
@json_option
def moves(file: Path, in_full: bool, as_json: bool) -> None:
    """List what may be done now."""
    _, replay = open_record(file)
    if replay.error:
        raise replay.error
    if as_json:
        table = Table([replay.now])
        say_json({"to_act": table.to_act, "moves": table.legal_moves(), "error": None})
        return
    if not in_full:
        say(display.standing(replay.now), bold=True)
    display.say_moves(replay.now, in_full)


@click.command()
@record_argument
@json_option
def replay(file: Path, as_json: bool) -> None:
    """Judge a whole record, stopping at the first move that is refused."""
    _, game = open_record(file)
    if as_json:
        say_json({**Table([game.now]).as_json(), "error": game.error.as_json() if game.error else None})
    else:
        for step in game.steps[1:]:
            say(f"{step.verdict.line:>4}  {step.verdict.move}", fg="green")
            display.say_notes(step.verdict.notes, "      ")
        display.say_table(game.now)
        say(display.standing(game.now), bold=True)
        display.say_sums(game.now)
        if game.error:
            say_refusal(game.error)
    if game.error:
        raise click.exceptions.Exit(status_of(game.error))


@click.command(context_settings=FREE_WORDS)
@record_argument
@click.argument("line", type=int)
@move_argument
@click.option("--force", is_flag=True, help="Write the correction even if a later line then needs one too.")
def amend(file: Path, line: int, text: str, force: bool) -> None:
    """Correct an earlier line, or strike it with "". The original stays as a comment, and the rest is judged again."""
    record, _ = open_record(file)
    try:
        verdict = record.amend(line, text, force)
    except MoveError as error:
        say_refusal(error)
        later = " To correct that line too, pass --force and then amend it." if error.line else ""
        say(f"Nothing was changed.{later}")
        raise click.exceptions.Exit(status_of(error)) from None
    note_saved()
    if verdict:
        display.say_verdict(verdict, f"Line {verdict.line} is now")
    else:
        say(f"Line {line} is struck out.")
    after = record.read()
    if after.error:
        raise after.error
    display.say_standing(after.now)


@click.command()
@record_argument
@click.argument("source", required=False)
@click.option("-o", "--save", "output", type=Path, metavar="FILE", help="Save the game's cards as a card file.")
@click.option("--force", is_flag=True, help="Let --save replace an existing file.")
@click.option("--allow-outside", is_flag=True, help="Let the card file name files outside its folder.")
def cards(file: Path, source: str | None, output: Path | None, force: bool, allow_outside: bool) -> None:
    """Give a game in progress new card definitions from SOURCE, or save the cards that it knows."""
    if bool(source) == bool(output):
        raise click.UsageError("Give either a SOURCE to read cards from, or --save FILE.")
    record, game = open_record(file)
    if output:
        from referee.cli.defining import save_cards
        from referee.cli.new import refuse_inputs

        refuse_inputs(output, [file])
        save_cards(record.sound().now, output, force)
    elif source:
        card_set = load_cards(source, game.game.name, allow_outside, at_table=True)
        say_problems(card_set.warnings)
        step = record.change_cards(card_set)
        note_saved()
        display.say_notes(step.verdict.notes)
