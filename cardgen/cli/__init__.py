"""The `cardgen` command. A command is a function in the module of the same name, imported only when it runs."""

import click

from referee.cli.shell import Commands

COMMANDS = ("new", "preview", "kit", "sheets", "mat", "box", "export", "check", "calibrate", "schema")


@click.group(cls=Commands, modules={name: f"{__name__}.{name}" for name in COMMANDS})
@click.version_option(package_name="cardgen-referee")
def main() -> None:
    """Print card games at home: card sheets, playmats and whole kits, from one card file.

    SOURCE is a card file, or a built-in game's name for its starter set.

    \b
      cardgen kit panomachea
      cardgen sheets my-cards.yaml --backs duplex

    Exit status: 0 fine, 1 the checks say no, 2 the input cannot be used.
    """
