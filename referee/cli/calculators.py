"""`referee round` and `referee score`, which need no record."""

import click

from referee.cli.shell import json_option, say, say_json
from referee.core.verdicts import who_won
from referee.games import load_cards
from referee.games.panomachea import GAME
from referee.games.panomachea.calculator import count_scores, decide_round

cards_option = click.option(
    "--cards", default=GAME.name, metavar="SOURCE", help="A card file.  [default: the starter set]"
)


@click.command()
@click.argument("sides", metavar="FIGHTER...", nargs=-1, required=True)
@click.option("--world", help="The World in play, or its suit.")
@cards_option
@json_option
def round(sides: tuple[str, ...], world: str | None, cards: str, as_json: bool) -> None:
    """Decide one Panomachea Round.

    \b
      referee round --world Erebos "Hephaestus" "Perseus + Sphinx + Ambrosia" "Hera + 2" "Ajax + last-stand"
    """
    result = decide_round(load_cards(cards, GAME.name), world, sides)
    if as_json:
        values = {"winner": result.winner, "powers": result.powers, "fighters": result.fighters, "sums": result.sums}
        say_json({**values, "notes": result.lines, "error": None})
    else:
        say("\n".join(result.lines))


@click.command()
@click.argument("piles", metavar='"NAME: CARDS"...', nargs=-1, required=True)
@cards_option
@json_option
def score(piles: tuple[str, ...], cards: str, as_json: bool) -> None:
    """Count a Panomachea Battle's score, from banked cards and Tyche cards still held.

    \b
      referee score "Ann: Zeus, 3 heroes, 2 tyche" "Bob: 4 immortals, 2 beasts"
    """
    scores, winners = count_scores(load_cards(cards, GAME.name), piles)
    if as_json:
        sums = {player: own.working for player, own in scores.items()}
        say_json({"scores": {p: own.low for p, own in scores.items()}, "winners": winners, "sums": sums, "error": None})
        return
    say(f"{who_won(winners)}.")
    for player, own in scores.items():
        say(f"  {player:<{max(map(len, scores))}}  {own.working} = {own}")
