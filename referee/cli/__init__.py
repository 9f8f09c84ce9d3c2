"""The `referee` command."""

import click

from referee.cli.calculators import CommandsWithCalculators

COMMANDS = {
    "new": "referee.cli.new",
    "play": "referee.cli.play",
    "move": "referee.cli.records",
    "moves": "referee.cli.records",
    "replay": "referee.cli.records",
    "amend": "referee.cli.records",
    "cards": "referee.cli.records",
    "deck": "referee.cli.deck",
    "search": "referee.cli.building",
    "odds": "referee.cli.building",
    "hand": "referee.cli.building",
    "diff": "referee.cli.building",
    "scan": "referee.cli.scan",
    "rule": "referee.cli.rule",
    "init": "referee.cli.designing",
    "check": "referee.cli.designing",
    "serve": "referee.cli.serve",
    "simulate": "referee.cli.simulate",
    "site": "referee.cli.site",
}


@click.group(cls=CommandsWithCalculators, modules=COMMANDS)
@click.version_option(package_name="cardgen-referee")
def main() -> None:
    """Follow a card game at the table: is this move legal, why, and what is the score?

    \b
      referee new panomachea --players Ann,Bob -o tonight.game
      referee play tonight.game

    Exit status: 0 fine, 1 the rules say no, 2 the input cannot be used.
    """
