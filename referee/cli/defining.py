"""Asking for a card's values at the prompt, and saving the cards that a game knows (R-6)."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from referee.cards.fields import whole_number
from referee.cards.files import write_atomically
from referee.cards.problems import InputError, Place
from referee.cards.words import counted
from referee.cli import console, display
from referee.cli.shell import note_saved, rules_flag, say
from referee.core.defining.cards import card_file
from referee.core.defining.columns import Column
from referee.core.defining.line import write_definition
from referee.core.record.file import RecordFile
from referee.core.steps import Step
from referee.core.verdicts import NeedsValues

Ask = Callable[[str], str]
"""Shows a question and returns the answer, which is empty if the player gives up."""


def move_asking(record: RecordFile, line: str, ask: Ask) -> Step | None:
    """Make a move, after recording whatever it needs to be told. None if a question gets no answer."""
    while True:
        try:
            return record.move(line)
        except NeedsValues as need:
            say(f"{need.reason} An empty answer cancels.", fg="yellow")
            if (values := _answers(need, ask)) is None:
                say("Cancelled. The move was not made.")
                return None
            step = record.move(write_definition(need.card, values))
            note_saved()
            display.say_verdict(step.verdict)


def _answers(need: NeedsValues, ask: Ask) -> dict[str, Any] | None:
    values: dict[str, Any] = {"type": need.card_type} if need.card_type else {}
    if not need.columns:
        return values if ask(f"  Add {need.card}? (yes or no): ").strip().casefold().startswith("y") else None
    ahead: list[str] = []  # "1 4" answers two questions.
    for column in need.columns:
        while column.path not in values:
            ahead = ahead or ask(f"  {column.name} ({column.expected}): ").replace(",", " ").replace("/", " ").split()
            if not ahead:
                return None
            if (value := _value(column, ahead.pop(0))) is None:
                say(f"  Give {column.expected}.")
                ahead = []
            else:
                values[column.path] = value
    return values


def _value(column: Column, word: str) -> int | str | None:
    if column.choices:
        fitting = [choice for choice in column.choices if choice.startswith(word.casefold())]
        return fitting[0] if len(fitting) == 1 else None
    number = whole_number(word)
    return number if number is not None and column.low <= number <= column.high else None


def save_cards(now: Step, path: Path, force: bool = False) -> None:
    place, cards = Place(str(path)), now.rules.setup.cards
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError("The cards are saved as YAML. Choose a name that ends in .yaml.", place)
    if path.exists() and not force:
        raise InputError("This file exists. Choose another name, or use `referee cards` with --force.", place)
    write_atomically(path, card_file(now.game, cards).encode())
    note_saved()
    say(f"Saved {counted(len(cards.cards), 'card')} in {path}.")
    game = now.game.name + rules_flag(now.game.name)
    say(f"Next time: referee new {game} --cards {console.quoted_argument(str(path))} --players …")
