"""`referee rule`"""

import click

from referee.cards.problems import InputError, quoted, suggest
from referee.cli.shell import json_option, say, say_json, wrapped
from referee.core.rulings import Ruling, search_rulings
from referee.games import all_rulings

MAX_IN_FULL = 3


def find_rulings(query: str, rulings: list[Ruling]) -> list[Ruling]:
    if found := search_rulings(rulings, query):
        return found
    known = [name for ruling in rulings for name in (ruling.id, ruling.title)]
    raise InputError(f"No ruling matches {quoted(query)}.{suggest(query, known)} `referee rule` lists them all.")


def say_rulings(query: str, rulings: list[Ruling]) -> None:
    found = find_rulings(query, rulings)
    titled = [ruling for ruling in found if query and query.casefold() in ruling.title.casefold()]
    shown = titled or (found if len(found) <= MAX_IN_FULL else [])
    for ruling in shown:
        say(f"{ruling.id} {ruling.title}", bold=True)
        say(wrapped(ruling.text, "  ").replace("\n    ", "\n  "))
    others = [f"{ruling.id} {ruling.title}" for ruling in found if ruling not in shown]
    if shown and others:
        say(wrapped(f"See also: {', '.join(others)}"))
    elif others:
        say("\n".join(others))
    if any("(ours)" in ruling.text for ruling in shown):
        say("(ours) marks a decision that the published rules do not make.", dim=True)


@click.command()
@click.argument("words", metavar="[ID or WORDS]", nargs=-1)
@json_option
def rule(words: tuple[str, ...], as_json: bool) -> None:
    """Show a ruling by its id, such as PA-10, or by a word, such as zephyr."""
    if as_json:
        say_json({"rulings": [vars(ruling) for ruling in find_rulings(" ".join(words), all_rulings())], "error": None})
    else:
        say_rulings(" ".join(words), all_rulings())
