"""`referee deck`: is this deck legal?"""

import click

from referee.cards.problems import InputError
from referee.cli.shell import FINE, REFUSED, json_option, say, say_json, say_problems
from referee.core.deckreport import report_deck
from referee.core.record.header import find_deck
from referee.games import find_game, game_names, load_cards


@click.command()
@click.argument("deck_list", metavar="LIST")
@click.option("--game", "game_name", metavar="GAME", help="Default: the game that has deck-building rules.")
@click.option("--cards", "source", metavar="SOURCE", help="A card file. Default: the starter set.")
@click.option("--strict", is_flag=True, help="Fail a list that a ruling only notes, such as one with no leaders.")
@json_option
@click.pass_context
def deck(
    context: click.Context, deck_list: str, game_name: str | None, source: str | None, strict: bool, as_json: bool
) -> None:
    """Check a deck against the deck-building rules.

    LIST is a text, YAML, CSV or XLSX file, the name of a ready deck, or - for standard input.
    """
    game = find_game(game_name or next(name for name in game_names() if find_game(name).takes_decks))
    if not game.takes_decks:
        raise InputError(f"{game.title} has no deck-building rules.")
    cards = load_cards(source or game.name, game.name)
    say_problems(cards.warnings)
    report = report_deck(game, find_deck(game, deck_list, cards), cards, strict)
    if as_json:
        say_json(report.as_json())
    else:
        say(report.verdict, fg="green" if report.valid else "red", bold=True)
        say("\n".join(report.details()))
    context.exit(FINE if report.valid else REFUSED)
