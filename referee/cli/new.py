"""`referee new`"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from referee.api import check_decks, prepare
from referee.cards.problems import InputError, Place, quoted
from referee.cli import console
from referee.cli.shell import note_saved, say, say_problems
from referee.core.record.file import RecordFile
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


@click.command()
@click.argument("game")
@click.option("--players", required=True, metavar="Ann,Bob", help="In turn order.")
@click.option("-o", "--output", type=Path, metavar="FILE", help="The record to write.  [default: GAME.game]")
@click.option("--cards", metavar="SOURCE", help="A card file.  [default: the starter set]")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="A setting of the game. May repeat.")
@click.option("--deck", "decks", multiple=True, metavar="Ann=LIST", help="A player's deck list. May repeat.")
@click.option("--board", type=Path, metavar="FILE", help="A board file, for a game that has a board.")
@click.option("--position", type=Path, metavar="FILE", help="Start from this description of the table.")
@click.option("--allow-outside", is_flag=True, help="Let the card file name files outside its folder.")
@click.option("--force", is_flag=True, help="Replace an existing record.")
def new(
    game: str,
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
    game = find_game(game).name
    output = output or Path(f"{game}.game")
    lists = pairs("--deck", "Ann=deck.txt", decks)
    card_set = load_cards(cards or game, game, allow_outside, board)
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
    say(f"{found.title} for {', '.join(setup.players)} ({settings}).")
    say(f"Next: referee play {console.quoted_argument(str(output))}")
