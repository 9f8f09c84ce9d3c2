"""What every command shares: loading on demand, printing, and errors with their exit status."""

import atexit
import gc
import io
import json
import re
import shutil
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any

import click

from referee.cards.problems import IllegalDeck, InputError, Problem, suggest
from referee.core.verdicts import Illegal, MoveError

FINE, REFUSED, UNUSABLE = 0, 1, 2

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _remember_json(context: click.Context, _: click.Parameter, wanted: bool) -> bool:
    context.meta["json"] = wanted
    return wanted


json_option = click.option("--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON object.")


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
    click.echo(click.style(text, **style) if style else text, err=err)


def say_json(value: Mapping[str, object]) -> None:
    click.echo(json.dumps(value))


def say_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        say(f"{'warning' if problem.is_warning else 'error'}: {problem}", err=True)


def status_of(error: MoveError) -> int:
    return REFUSED if isinstance(error, Illegal) else UNUSABLE


def say_refusal(error: MoveError) -> None:
    """An illegal move is a result; words that cannot be used are an error."""
    where = f"Line {error.line}: " if error.line else ""
    if isinstance(error, Illegal):
        say(f"{where}Illegal ({error.rule}). {error.message}", fg="red")
    else:
        say(f"{where}{error.kind.capitalize()}. {error.message}", err=True, fg="yellow")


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
            ctx.fail(f'There is no command "{cmd_name}".{suggest(cmd_name, self.modules)}')
        command: click.Command = getattr(import_module(self.modules[cmd_name]), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            # A console with a narrow code page must not turn a Greek name into a traceback.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        asks_for_json = "--json" in ctx.args
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if asks_for_json:
                say_json({"error": {"line": None, "rule": None, "message": error.format_message(), "kind": "input"}})
            raise
        except InputError as error:
            if ctx.meta.get("json"):
                first = next(problem for problem in error.problems if not problem.is_warning)
                summary = {"line": first.place.line, "rule": None, "message": str(error), "kind": "input"}
                say_json({"error": summary, "problems": [problem.as_json() for problem in error.problems]})
            say_problems(error.problems)
            ctx.exit(REFUSED if isinstance(error, IllegalDeck) else UNUSABLE)
        except MoveError as error:
            if ctx.meta.get("json"):
                say_json({"error": error.as_json()})
            else:
                say_refusal(error)
            ctx.exit(status_of(error))
