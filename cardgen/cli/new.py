"""`cardgen new`."""

import json
import re
import shlex
from pathlib import Path

import click

from cardgen.schemas import card_file_schema, template_schema
from cardgen.template.loading import built_in_folder, built_in_templates
from referee.cards.files import read_text, write_atomically
from referee.cards.problems import InputError, Place
from referee.cards.words import listed
from referee.cards.yamlfile import flow
from referee.cli.shell import given_game, rules_flag, rules_option, say
from referee.core.defining.cards import card_lines
from referee.core.game import Game
from referee.games import built_in_names, find_game


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--game", "game_name", metavar="GAME", help="Start from this game's starter set.")
@rules_option
@click.option("--force", is_flag=True, help="Write into a folder that is not empty, replacing files of the same names.")
def new(folder: Path, game_name: str | None, force: bool) -> None:
    """Start a card set and a template to edit."""
    game_name = given_game(game_name)
    game = find_game(game_name) if game_name else None
    _check_target(folder, force)
    files = _game_files(game) if game else _own_files(folder)
    shown = listed(dict.fromkeys(re.sub("/.*", "/", name) for name in files))
    for kind, schema in (("cards", card_file_schema(game)), ("template", template_schema())):
        files[f".schemas/{kind}.json"] = json.dumps(schema, indent=1) + "\n"
        files[f"{kind}.yaml"] = f"# yaml-language-server: $schema=.schemas/{kind}.json\n" + files[f"{kind}.yaml"]
    for name, text in files.items():
        write_atomically(folder / name, text.encode())
    cards = shlex.quote((folder / "cards.yaml").as_posix()) + (rules_flag(game.name) if game else "")
    say(f"Wrote {shown} in {folder}. Next:")
    say(f"  cardgen preview {cards}    see the cards while you edit them")
    say(f"  cardgen {'kit    ' if game else 'sheets '} {cards}    make the PDF")


def _check_target(folder: Path, force: bool) -> None:
    place = Place(str(folder))
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError("This is a file. Name a new folder.", place)
        if folder.is_dir() and any(folder.iterdir()) and not force:
            raise InputError("This folder already holds files. Name a new one, or add --force to write into it.", place)
    except OSError as error:
        raise InputError(f"Cannot use this folder: {error.strerror}.", place) from None


def _own_files(folder: Path) -> dict[str, str]:
    starter = built_in_folder() / "generic" / "starter"
    title = " ".join(word[:1].upper() + word[1:] for word in re.split(r"[\s_-]+", folder.resolve().name)).strip()
    cards = read_text(starter / "cards.yaml").replace("title: My Game", f"title: {flow(title[:60] or 'My Game')}")
    return {"cards.yaml": cards, "template.yaml": read_text(starter / "template.yaml")}


def _game_files(game: Game) -> dict[str, str]:
    """A copy of the game's data, and a template that starts from the game's own."""
    if game.name in built_in_names():
        sources = sorted(path for path in game.data_folder.rglob("*") if path.suffix in (".yaml", ".txt"))
        files = {path.relative_to(game.data_folder).as_posix(): read_text(path) for path in sources}
    else:  # A designer's folder may hold anything, and the cards may be in a spreadsheet or in the rules.
        files = {"cards.yaml": "\n".join([f"game: {game.name}", *card_lines(game.starter_cards()), ""])}
    keys = "template: template.yaml\n"
    if "board.yaml" in files:
        keys += "board: board.yaml\n"
    cards = re.sub(r"^(template|board): .*\n", "", files["cards.yaml"], flags=re.MULTILINE)
    files["cards.yaml"] = cards.replace("\ncards:\n", f"\n{keys}cards:\n", 1)
    base = game.name if game.name in built_in_templates() else "generic"
    files["template.yaml"] = read_text(built_in_folder() / "generic/starter/extending.yaml").replace("generic", base)
    return files
