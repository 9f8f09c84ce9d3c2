"""`referee serve`: the table companion."""

import gc
import socket
from contextlib import suppress
from io import StringIO
from pathlib import Path

import click

from referee.cards.model import CardSet
from referee.cards.problems import InputError, Place
from referee.cli import console
from referee.cli.shell import rules_option, say, say_problems
from referee.games import load_cards


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8750, or the next that is free]")
@click.option("--lan", is_flag=True, help="Let phones on this network in, and print a QR code for them.")
@click.option("--adapter", metavar="NAME", help="--lan, with the code for this network adapter or address.")
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    help="Where the records are.  [default: here]",
)
@click.option("--cards", "sources", multiple=True, metavar="SOURCE", help="A card file of your own. May repeat.")
@click.option("--game", metavar="GAME", help="The game of a card file that does not name one.")
@click.option(
    "--faces",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="For photos of a retail deck: a picture of each card, named after it.",
)
@click.option("--new-secret", is_flag=True, help="Make every earlier link useless.")
@rules_option
def serve(
    port: int | None,
    lan: bool,
    adapter: str | None,
    folder: Path,
    sources: tuple[str, ...],
    game: str | None,
    faces: Path | None,
    new_secret: bool,
) -> None:
    """Referee from a phone or a browser. Prints the link to open."""
    from referee.games.outside import load_all_installed
    from referee.web.folder import Folder
    from referee.web.serving.network import lan_addresses
    from referee.web.serving.server import Server, listen
    from referee.web.site import Site

    say_problems(load_all_installed())
    own_sets = [own_set(source, game) for source in sources]
    lan = lan or adapter is not None
    adapters = {each.ip: each.adapter for each in lan_addresses(adapter)} if lan else {}
    with listen(port, lan) as listener:
        records = Folder(folder)
        origins = {ip: f"http://{ip}:{listener.getsockname()[1]}" for ip in adapters or ["127.0.0.1"]}
        first = next(iter(origins.values()))
        site = Site(records, records.secret(new_secret), own_sets, first if lan else "")
        name = socket.gethostname()
        server = Server(site, [*adapters, name, f"{name}.local"] if lan else [], faces)
        _announce({ip: f"{origin}{site.root}/" for ip, origin in origins.items()}, adapters)
        say(f"Games are saved in {records.path}. Ctrl+C stops the server.", err=True)
        site.prepare()
        # Nearly all that a game allocates is kept or freed at once, and frequent collections would only hold up moves.
        gc.freeze()
        gc.set_threshold(20_000)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def own_set(source: str, game: str | None) -> CardSet:
    cards = load_cards(source, game, at_table=True)
    if not cards.game and not cards.deck_rules:
        raise InputError(
            "These cards name no game. Add `game:` or `deck_rules:` to the file, or pass --game.", Place(source)
        )
    say_problems(cards.warnings)
    return cards


def _announce(links: dict[str, str], adapters: dict[str, str]) -> None:
    """Both are by address. There are no `adapters` unless phones are let in."""
    first, *others = links
    say(links[first], bold=True)
    if not adapters:
        say("Open this link in a browser. For phones, start again with --lan.", err=True)
        return
    import segno

    code = StringIO()
    segno.make(links[first], micro=False).terminal(code, compact=True)
    for row in code.getvalue().splitlines():
        # The blocks are the code's light parts. In a white terminal's own colours they would be dark.
        console.write(click.style(row, fg="bright_white", bg="black"))
    say(
        f"Scan the code with each phone. Anyone on this network ({adapters[first]}) who has the link can play.",
        err=True,
    )
    for ip in others:
        say(f"If a phone cannot reach it, try {links[ip]} ({adapters[ip]}), or --adapter {ip} for its code.", err=True)
