"""`referee new`"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from referee.api import check_decks, prepare
from referee.cards.problems import InputError, Place, quoted
from referee.cli import console
from referee.cli.shell import needed_game, note_saved, rules_flag, rules_option, say, say_problems
from referee.core.game import Game
from referee.core.record.file import RecordFile
from referee.core.setup import Setup
from referee.games import find_game, load_cards


def pairs(flag: str, example: str, given: Sequence[str]) -> dict[str, str]:
    found = {}
    for pair in given:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals and value):
            raise InputError(f"Expected something like {example}, found {quoted(pair)}.", Place(flag))
        if key in found:
            raise InputError(f"{quoted(key)} is given twice. Keep one of the two.", Place(flag))
        found[key] = value
    return found


def refuse_inputs(output: Path, inputs: Iterable[str | Path | None]) -> None:
    if output.exists() and any(Path(source).exists() and output.samefile(source) for source in filter(None, inputs)):
        raise InputError("This is one of the inputs. Choose another name to write to.", Place(str(output)))


def start_notes(game: Game, setup: Setup, is_by_default: bool) -> list[str]:
    """Whose cards the referee takes to be on the table (R-6)."""
    box = game.box
    if setup.cards.is_partial:
        return ["The referee asks about each card as it first appears.", *filter(None, [box.caveat])]
    if not is_by_default or setup.cards.is_retail or not game.has_retail_box:
        return []
    flags = " ".join(f"--option {key}={value}" for key, value in box.retail_options.items()) or "--cards none"
    return [f"This judges by our starter cards, whose values may not be yours. For a retail box, start with {flags}."]


@click.command()
@click.argument("game", required=False)
@rules_option
@click.option("--players", required=True, metavar="Ann,Bob", help="In turn order.")
@click.option("-o", "--output", type=Path, metavar="FILE", help="The record to write.  [default: GAME.game]")
@click.option("--cards", metavar="SOURCE", help="A card file, or none for a retail box.  [default: starter set]")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="A setting of the game. May repeat.")
@click.option("--deck", "decks", multiple=True, metavar="Ann=LIST", help="A player's deck list. May repeat.")
@click.option("--board", type=Path, metavar="FILE", help="A board file, for a game that has a board.")
@click.option("--position", type=Path, metavar="FILE", help="Start from this description of the table.")
@click.option("--allow-outside", is_flag=True, help="Let the card file name files outside its folder.")
@click.option("--force", is_flag=True, help="Replace an existing record.")
def new(
    game: str | None,
    players: str,
    output: Path | None,
    cards: str | None,
    options: tuple[str, ...],
    decks: tuple[str, ...],
    board: Path | None,
    position: Path | None,
    allow_outside: bool,
    force: bool,
) -> None:
    """Start a game's record."""
    game = find_game(needed_game(game)).name
    output = output or Path(f"{game}.game")
    lists = pairs("--deck", "Ann=deck.txt", decks)
    card_set = load_cards(cards or game, game, allow_outside, board, at_table=True)
    refuse_inputs(output, [card_set.path, board, position, *lists.values()])
    say_problems(card_set.warnings)
    names = players.strip(",; ").split("," if "," in players else ";")
    found, setup = prepare(game, names, card_set, pairs("--option", "battles=3", options), lists, position)
    for player, deck in setup.decks.items():
        for note in deck.notes:
            say(f"note: {player}'s deck: {note}", err=True)
    check_decks(found, setup.decks, setup.cards)
    RecordFile(output, find_game).create(found, setup, force)
    note_saved()
    settings = ", ".join(f"{key} {value}" for key, value in setup.options.items())
    say(f"{found.title} for {', '.join(setup.players)}{f' ({settings})' if settings else ''}.")
    for note in start_notes(found, setup, cards is None):
        say(note)
    say(f"Next: referee play {console.quoted_argument(str(output))}{rules_flag(game)}")
