"""`referee serve`: the table companion."""

import gc
import socket
from contextlib import suppress
from pathlib import Path

import click

from referee.cards.model import CardSet
from referee.cards.problems import InputError, Place
from referee.cli.shell import say, say_problems
from referee.games import load_cards


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8750, or the next that is free]")
@click.option("--lan", is_flag=True, help="Let phones on this network in, and print a QR code for them.")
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
def serve(
    port: int | None,
    lan: bool,
    folder: Path,
    sources: tuple[str, ...],
    game: str | None,
    faces: Path | None,
    new_secret: bool,
) -> None:
    """Referee from a phone or a browser. Prints the link to open."""
    from referee.web.folder import Folder
    from referee.web.server import Server, lan_addresses, listen
    from referee.web.site import Site

    own_sets = [_own_set(source, game) for source in sources]
    addresses = lan_addresses() if lan else []
    if lan and not addresses:
        raise InputError("This computer is on no network. Join the phones' Wi-Fi, and try again.", Place("--lan"))
    with listen(port, lan) as listener:
        records = Folder(folder)
        origins = [f"http://{address}:{listener.getsockname()[1]}" for address in addresses or ["127.0.0.1"]]
        site = Site(records, records.secret(new_secret), own_sets, origins[0] if lan else "")
        name = socket.gethostname()
        server = Server(site, [*addresses, name, f"{name}.local"] if lan else [], faces)
        _announce([f"{origin}{site.root}/" for origin in origins], lan)
        say(f"Games are saved in {records.path}. Ctrl+C stops the server.", err=True)
        site.prepare()
        # Nearly all that a game allocates is kept or freed at once, and frequent collections would only hold up moves.
        gc.freeze()
        gc.set_threshold(20_000)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _own_set(source: str, game: str | None) -> CardSet:
    cards = load_cards(source, game, at_table=True)
    if not cards.game:
        raise InputError("These cards name no game. Add `game:` to the file, or pass --game.", Place(source))
    say_problems(cards.warnings)
    return cards


def _announce(links: list[str], on_lan: bool) -> None:
    say(links[0], bold=True)
    if not on_lan:
        say("Open this link in a browser. For phones, start again with --lan.", err=True)
        return
    import segno

    segno.make(links[0], micro=False).terminal(compact=True, border=2)
    say("Scan the code with each phone. Anyone on this network who has the link can play.", err=True)
    for link in links[1:]:
        say(f"If a phone cannot reach it, try {link}", err=True)
