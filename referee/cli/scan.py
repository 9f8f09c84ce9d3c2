"""`referee scan`: the cards in a photo."""

from pathlib import Path

import click

from referee.cards.files import read_bytes, write_atomically
from referee.cards.problems import InputError, Place
from referee.cards.words import counted
from referee.cli.confirming import described, faces_option
from referee.cli.shell import given_game, json_option, rules_option, say, say_json, say_problems
from referee.games import load_cards
from referee.photos import MAX_PHOTO_BYTES, check_installed


@click.command()
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--cards", "source", metavar="SOURCE", help="A card file, or a game's name for its starter set.")
@faces_option
@click.option("--marked", metavar="DIR", type=click.Path(path_type=Path), help="Save the photos here, cards outlined.")
@rules_option
@json_option
def scan(photos: tuple[Path, ...], source: str | None, faces: Path | None, marked: Path | None, as_json: bool) -> None:
    """Name the cards in photos.

    \b
      referee scan bank.jpg --cards panomachea
      referee scan hand.heic --faces scans/
    """
    source = given_game(source)
    if source is None and faces is None:
        raise click.UsageError("Say which cards to look for, with --cards or --faces.")
    check_installed()
    from referee.photos.finding import PHOTO_PIXELS, find_cards
    from referee.photos.marking import marked_jpeg
    from referee.photos.pictures import read_picture
    from referee.photos.sources import open_index

    cards = None if source is None else load_cards(source)
    say_problems(cards.warnings if cards else ())
    index, results = open_index(cards, faces), []
    for photo in photos:
        picture = read_picture(read_bytes(photo, MAX_PHOTO_BYTES), str(photo), PHOTO_PIXELS)
        seen = find_cards(index, picture)
        sure, unsure = ([each.as_json() for each in seen if bool(each.name) == is_sure] for is_sure in (True, False))
        results.append({"file": str(photo), "cards": sure, "unsure": unsure})
        if marked:
            _save(marked / f"{photo.stem}-marked.jpg", marked_jpeg(picture, seen))
        if not as_json:
            say(f"{photo}: {counted(len(sure), 'card')}" + (f", and {len(unsure)} unsure" if unsure else ""), bold=True)
            for number, each in enumerate(seen, 1):
                say(f"{number:>4}  {described(each)}")
    if as_json:
        say_json({"photos": results, "error": None})


def _save(path: Path, data: bytes) -> None:
    if path.exists():
        raise InputError("This file exists. Move it, or choose another folder with --marked.", Place(str(path)))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)
