"""`referee site`: the table companion as a static web app."""

import re
from pathlib import Path

import click

from referee.cards.problems import InputError, Place
from referee.cli.serve import own_set
from referee.cli.shell import rules_option, say, say_problems


@click.command()
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where to write it."
)
@click.option("--cards", "sources", multiple=True, metavar="SOURCE", help="A card file of your own. May repeat.")
@click.option("--game", metavar="GAME", help="The game of a card file that does not name one.")
@rules_option
@click.option(
    "--runtime",
    type=click.Path(exists=True, path_type=Path),
    metavar="DIR",
    help="The npm package pyodide, as a folder or a .tgz file.  [default: fetched with npm]",
)
@click.option(
    "--id",
    "site_id",
    default="",
    metavar="NAME",
    help="Keep players' games under this name, for a host that moves the site at each upload, as itch.io does.",
)
def site(output: Path, sources: tuple[str, ...], game: str | None, runtime: Path | None, site_id: str) -> None:
    """Write the companion as a web app that works offline, with no laptop."""
    from referee.site.building import check_output, site_files, write_site
    from referee.site.bundle import bundle, licences
    from referee.site.runtime import runtime_files

    if not re.fullmatch(r"[a-z0-9._-]{0,80}", site_id):
        raise InputError("Use up to 80 small letters, digits, dots and dashes, such as ann.my-game.", Place("--id"))
    check_output(output)
    own_sets = [own_set(source, game) for source in sources]
    pyodide = runtime_files(runtime)
    python, warnings = bundle(own_sets)
    say_problems(warnings)
    files = site_files(pyodide, python, licences(), site_id)
    write_site(files, output)
    say(f"Wrote {output}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.")
    say("Publish the folder at any https:// address. To try it here, run `python3 -m http.server` in it.", err=True)
