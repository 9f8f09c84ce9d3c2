"""`cardgen mat`."""

from pathlib import Path

import click

from cardgen.cli.flags import Paper, one_sided_flags, output_flag, players_flag
from cardgen.cli.output import output_path, print_sections
from cardgen.cli.source import Source, source_flags
from cardgen.drawing.pictures import PICTURE_SUFFIXES, open_picture
from cardgen.drawing.units import BadValue
from cardgen.layout.design import Design, open_design
from cardgen.layout.kit import Kit
from cardgen.template.loading import built_in_folder
from referee.cards.model import CardSet
from referee.cards.problems import InputError, Place
from referee.cards.yamlfile import Map, read_yaml

PLAYMAT_WIDTH = 609.6  # 24 inches, as most playmats are.


@click.command()
@output_flag
@click.option("--mat", "names", metavar="NAME", multiple=True, help="Only this mat. May repeat.")
@players_flag
@one_sided_flags
@source_flags
def mat(source: Source, paper: Paper, output: Path | None, names: tuple[str, ...], players: int | None) -> None:
    """Print the playmat or board at true size, tiled over the paper.

    SOURCE may also be a template that has mats, or a picture. With a picture, --size is the mat's size.
    """
    path = Path(source.source)
    if path.suffix.lower() in PICTURE_SUFFIXES:
        design = _picture_design(path, source)
    elif _is_template(path):
        design = open_design(CardSet((), path=path), path, source.allow_outside, fonts=source.font)
    else:
        design = source.open()
    if not design.template.mats:
        message = "This template has no mat. Add one under `mats`, or give a picture: cardgen mat table.png"
        raise InputError(message, Place(str(design.template.path)))
    kit = Kit(design, paper.printing().page_size)
    kit.seat(players)
    print_sections(design, kit.mats(names), paper, output_path(output, f"{source.stem}-mat.pdf"))


def _is_template(path: Path) -> bool:
    data = read_yaml(path) if path.suffix.lower() in (".yaml", ".yml") else None
    return isinstance(data, Map) and not isinstance(data.get("cards"), list) and bool({"mats", "extends"} & set(data))


def _picture_design(path: Path, source: Source) -> Design:
    try:
        picture = open_picture(path)
    except (BadValue, OSError) as error:
        raise InputError(f"Cannot print this: {getattr(error, 'strerror', error)}", Place(str(path))) from None
    scale = PLAYMAT_WIDTH / max(picture.width, picture.height)
    size = source.size or (picture.width * scale, picture.height * scale)
    cards = CardSet((), title=path.stem, path=path)
    design = open_design(cards, built_in_folder() / "generic" / "picture-mat.yaml", allow_outside=True)
    design.values |= {"picture": path.name, "mat_size": list(size)}
    return design
