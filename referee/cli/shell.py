"""What every command shares: loading on demand, printing, and errors with their exit status."""

import atexit
import gc
import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any

import click

from referee.cards.files import cause_of
from referee.cards.problems import IllegalDeck, InputError, Place, Problem, suggest
from referee.cli import console
from referee.core.verdicts import Illegal, MoveError

FINE, REFUSED, UNUSABLE = 0, 1, 2
SAFE_PATH = "PYTHONSAFEPATH"

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _remember_json(context: click.Context, _: click.Parameter, wanted: bool) -> bool:
    context.meta["json"] = wanted
    return wanted


json_option = click.option("--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON object.")


def _load_rules(context: click.Context, _: click.Parameter, paths: Sequence[str]) -> None:
    if paths and not context.resilient_parsing:
        from referee.games import load_rules

        context.meta["rules"] = {load_rules(path).name: path for path in paths}


rules_option = click.option(
    "--rules",
    metavar="PATH",
    multiple=True,
    is_eager=True,
    expose_value=False,
    callback=_load_rules,
    help="Run a designer's own game, from this Python file or folder.",
)


def given_game(name: str | None = None) -> str | None:
    """`name`, or else the game of the command's one --rules."""
    given = click.get_current_context().meta.get("rules", {})
    return name or (next(iter(given)) if len(given) == 1 else None)


def needed_game(name: str | None) -> str:
    if game := given_game(name):
        return game
    raise click.UsageError("Missing argument 'GAME'. Name a game, or give your own with --rules PATH.")


def rules_flag(game: str) -> str:
    """What another command needs, to know this game as this command does."""
    path = click.get_current_context().meta.get("rules", {}).get(game)
    return f" --rules {console.quoted_argument(path)}" if path else ""


def wrapped(text: str, indent: str = "") -> str:
    import textwrap

    width = min(shutil.get_terminal_size().columns, 110)
    hanging = indent + " " * (len(text) - len(text.lstrip()) + 2)
    return textwrap.fill(
        text, width, initial_indent=indent, subsequent_indent=hanging, break_long_words=False, break_on_hyphens=False
    )


def say(text: str = "", err: bool = False, **style: Any) -> None:
    """Print text that may come from a user's file, which must not be able to steer the terminal."""
    text = _CONTROL.sub("\ufffd", text)
    if (sys.stderr if err else sys.stdout).isatty():
        # A terminal would break a long line in the middle of a word.
        width = shutil.get_terminal_size().columns
        text = "\n".join(wrapped(line) if len(line) > width else line for line in text.split("\n"))
    _write(click.style(text, **style) if style else text, err)


def _write(text: str, err: bool = False) -> None:
    """If the output cannot be printed, say so and go on, so that the exit status can tell what the command did."""
    failure = console.write(text, err)
    if failure and not err:
        context = click.get_current_context()
        context.meta["output lost"] = True
        saved = " The record was saved." if context.meta.get("saved") else ""
        console.write(f"error: Cannot print: {cause_of(failure)}.{saved}", err=True)


def say_json(value: Mapping[str, object]) -> None:
    _write(json.dumps(value))


def say_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        say(f"{'warning' if problem.is_warning else 'error'}: {problem}", err=True)


def note_saved() -> None:
    """The command has changed a record, so it succeeds even if it cannot print. Running it again would do harm."""
    click.get_current_context().meta["saved"] = True


def status_of(error: MoveError) -> int:
    return REFUSED if isinstance(error, Illegal) else UNUSABLE


def say_refusal(error: MoveError) -> None:
    """An illegal move is a result; words that cannot be used are an error."""
    where = f"Line {error.line}: " if error.line else ""
    if isinstance(error, Illegal):
        say(f"{where}Illegal ({error.rule}). {error.message}", fg="red")
    else:
        say(f"{where}{error.kind.replace('_', ' ').capitalize()}. {error.message}", err=True, fg="yellow")


class Commands(click.Group):
    """`modules` maps each command to the module that has a function of that name."""

    def __init__(self, *arguments: Any, modules: Mapping[str, str], **settings: Any) -> None:
        settings["context_settings"] = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
        super().__init__(*arguments, **settings)
        self.modules = modules
        # A command builds many small objects that live until it exits, so collecting them only costs time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.modules:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f'There is no command "{cmd_name}".{suggest(cmd_name, self.list_commands(ctx))}')
        command: click.Command = getattr(import_module(self.modules[cmd_name]), cmd_name)
        return command

    def main(self, args: Sequence[str] | None = None, *others: Any, **settings: Any) -> Any:
        console.set_up_streams()
        # A worker starts as `python -c`, which would import a stranger's signal.py, say, from the current folder.
        was_safe = os.environ.get(SAFE_PATH, "")
        os.environ[SAFE_PATH] = "1"
        try:
            return super().main(console.arguments() if args is None else args, *others, **settings)
        except OSError as error:  # Click could not print its help, or a usage error.
            say(f"error: Cannot print: {cause_of(error)}.", err=True)
            sys.exit(UNUSABLE)
        finally:
            os.environ[SAFE_PATH] = was_safe
            console.flush()

    def invoke(self, ctx: click.Context) -> Any:
        status = self._run(ctx)
        if status == FINE and ctx.meta.get("output lost") and not ctx.meta.get("saved"):
            status = UNUSABLE
        ctx.exit(status)

    def _run(self, ctx: click.Context) -> int:
        """Run the command, report its error if it has one, and return the exit status."""
        asks_for_json = ctx.meta["json"] = "--json" in ctx.args  # --rules may fail before --json is read.
        try:
            super().invoke(ctx)
        except click.exceptions.Exit as end:
            return end.exit_code
        except click.UsageError as error:
            if asks_for_json:
                say_json({"error": {"line": None, "rule": None, "message": error.format_message(), "kind": "input"}})
            raise
        except MoveError as error:
            if ctx.meta.get("json"):
                say_json({"error": error.as_json()})
            else:
                say_refusal(error)
            return status_of(error)
        except InputError as error:
            return _report(error, ctx)
        except BrokenPipeError:
            raise  # Click ends quietly.
        except (OSError, RuntimeError) as error:
            # Any look at a path can fail. Before Python 3.13, `Path.resolve` wraps a loop of links in a RuntimeError.
            failure = error if isinstance(error, OSError) else error.__context__
            if not isinstance(failure, OSError):
                raise
            return _report(InputError(f"{cause_of(failure)}.", Place(str(failure.filename or ""))), ctx)
        return FINE


def _report(error: InputError, context: click.Context) -> int:
    if context.meta.get("json"):
        first = next(problem for problem in error.problems if not problem.is_warning)
        summary = {"line": first.place.line, "rule": None, "message": str(error), "kind": "input"}
        say_json({"error": summary, "problems": [problem.as_json() for problem in error.problems]})
    say_problems(error.problems)
    return REFUSED if isinstance(error, IllegalDeck) else UNUSABLE
