"""`referee init` and `referee check`, for someone who writes a game of their own."""

import os
import re
import unicodedata
from pathlib import Path

import click

from referee.cards.files import read_text, write_atomically
from referee.cards.problems import InputError, Place
from referee.cards.words import counted, field_key, listed
from referee.cli import console
from referee.cli.new import pairs
from referee.cli.shell import REFUSED, json_option, needed_game, rules_flag, rules_option, say, say_json
from referee.games import find_game, outside

STARTER = Path(__file__).parents[1] / "toolkit" / "outside" / "starter"
STARTER_FILES = (outside.MAIN_FILE, "cards.yaml", "rulings.md")
GAMES_FOR_EACH_SLOW_ONE = 5


@click.command()
@click.argument("folder", metavar="DIR", type=Path)
def init(folder: Path) -> None:
    """Write a small working game, to make into your own."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise InputError("This is a file. Name a new folder.", Place(str(folder)))
    if there := [name for name in STARTER_FILES if os.path.lexists(folder / name)]:
        raise InputError(f"This folder has {listed(there)} already. Name another.", Place(str(folder)))
    words = _title_words(folder.resolve().name)
    for name in STARTER_FILES:
        text = read_text(STARTER / name).replace("MyGame", "".join(words)).replace("My Game", " ".join(words))
        write_atomically(folder / name, text.encode())
    rules = f"--rules {console.quoted_argument(str(folder))}"
    say(f"Wrote {listed(STARTER_FILES)} in {folder}. Next:")
    say(f"  referee new {rules} --players Ann,Bob    start a game")
    say(f"  referee check {rules}    try it with bots, after each edit")
    say(f"  cardgen sheets {rules}    print the cards")


def _title_words(folder_name: str) -> list[str]:
    """Joined, they are a name for a class that Python, the rulebook and the referee all leave free."""
    from referee import rulebook

    words = [word.capitalize() for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", folder_name))]
    name, taken = "".join(words), [*outside.taken_names(), *rulebook.__all__, "True", "False"]
    if not name.isidentifier():
        return ["My", "Game"]
    return ["My", *words] if field_key(" ".join(words)) in map(field_key, taken) else words


@click.command()
@click.argument("game", required=False)
@rules_option
@click.option("--games", type=click.IntRange(1, 100_000), default=10, show_default=True, help="How many to play.")
@click.option("--seed", type=click.IntRange(0), default=0, help="Play other games.")
@click.option("--moves", type=click.IntRange(1, 20_000), default=2_000, show_default=True, help="The most in a game.")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="A setting of the game. May repeat.")
@json_option
def check(game: str | None, games: int, seed: int, moves: int, options: tuple[str, ...], as_json: bool) -> None:
    """Test a game's rules on random games. A failure comes with a short record that shows it."""
    from referee.checking.failures import Failure
    from referee.checking.properties import PROPERTIES
    from referee.checking.trial import Trial

    found, settings = find_game(needed_game(game)), pairs("--option", "target=50", options)
    held, failed, ended = {}, None, 0
    for each in PROPERTIES:
        count = max(games // GAMES_FOR_EACH_SLOW_ONE, 1) if each.is_slow else games
        trial = Trial(found, range(seed * games, seed * games + count), moves, settings)
        try:
            held[each.claim] = each.run(trial)
        except Failure as failure:
            failed = {"property": each.claim, "message": failure.message, "record": failure.record}
            break
        ended = max(ended, trial.ended)
        if not as_json:
            say(f"ok      {each.claim} ({held[each.claim]:,} {each.cases} in {counted(count, 'game')})")
    if as_json:
        say_json({"game": found.name, "held": held, "failure": failed, "ended": ended, "error": None})
    elif failed:
        say(f"FAILED  {failed['property']}", fg="red")
        say(f"{failed['message']}\n\n{failed['record']}")
        say(f"Save those lines as failure.game, and run: referee replay failure.game{rules_flag(found.name)}")
    elif not ended:
        say(f"warning: No game ended within {moves:,} moves. Can this game end?", err=True)
    if failed:
        raise click.exceptions.Exit(REFUSED)
