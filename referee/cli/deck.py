"""`referee deck`: is this deck legal?"""

from pathlib import Path

import click

from referee.cards.problems import InputError, Place, quoted
from referee.cards.words import listed
from referee.cli.confirming import Review, labelled, photo_options
from referee.cli.shell import FINE, REFUSED, json_option, say, say_json, say_problems
from referee.core.deckreport import report_deck
from referee.core.photographed import DECK_PARTS, deck_of
from referee.core.record.header import find_deck
from referee.games import find_game, game_names, load_cards


@click.command()
@click.argument("deck_list", metavar="LIST", required=False)
@click.option("--game", "game_name", metavar="GAME", help="Default: the game that has deck-building rules.")
@click.option("--cards", "source", metavar="SOURCE", help="A card file. Default: the starter set.")
@click.option("--strict", is_flag=True, help="Fail a list that a ruling only notes, such as one with no leaders.")
@photo_options("[PART=]FILE", "A photo of the deck, or of its part main, side or leaders. May repeat.")
@json_option
@click.pass_context
def deck(
    context: click.Context,
    deck_list: str | None,
    game_name: str | None,
    source: str | None,
    strict: bool,
    photos: tuple[str, ...],
    faces: Path | None,
    yes: bool,
    as_json: bool,
) -> None:
    """Check a deck against the deck-building rules.

    LIST is a text, YAML, CSV or XLSX file, the name of a ready deck, or - for standard input.
    """
    if (deck_list is None) == (not photos):
        raise click.UsageError("Give either a LIST or --photo.")
    game = find_game(game_name or next(name for name in game_names() if find_game(name).takes_decks))
    if not game.takes_decks:
        raise InputError(f"{game.title} has no deck-building rules.")
    cards = load_cards(source or game.name, game.name)
    say_problems(cards.warnings)
    if deck_list is None:
        found = Review(cards, faces).confirm([*map(_part, photos)], lambda piles: deck_of(game, cards, piles), yes)
    else:
        found = find_deck(game, deck_list, cards)
    report = report_deck(game, found, cards, strict)
    if as_json:
        say_json(report.as_json())
    else:
        say(report.verdict, fg="green" if report.valid else "red", bold=True)
        say("\n".join(report.details()))
    context.exit(FINE if report.valid else REFUSED)


def _part(text: str) -> tuple[str, Path]:
    part, path = labelled(text, "main")
    if part.lower() not in DECK_PARTS:
        raise InputError(f"{quoted(part)} is not {listed(DECK_PARTS, 'or')}.", Place("--photo"))
    return part.lower(), path
