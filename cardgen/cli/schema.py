"""`cardgen schema`."""

import json

import click

from cardgen.schemas import card_file_schema, template_schema
from referee.cli.shell import given_game, rules_option
from referee.games import find_game


@click.command()
@click.argument("kind", type=click.Choice(["cards", "template"], case_sensitive=False))
@click.option("--game", metavar="GAME", help="cards: include this game's fields and abilities.")
@rules_option
def schema(kind: str, game: str | None) -> None:
    """Print a JSON Schema, which gives an editor completion for card files or templates."""
    game = given_game(game)
    result = card_file_schema(find_game(game) if game else None) if kind == "cards" else template_schema()
    click.echo(json.dumps(result, indent=1))
