"""`cardgen export`."""

from pathlib import Path

import click

from cardgen.cli.decks import copies_to_print, legal_decks
from cardgen.cli.flags import BLEED, illegal_flag, output_flag
from cardgen.cli.output import progress, stop_at_errors
from cardgen.cli.sheets import only_flag
from cardgen.cli.source import Source, source_flags
from cardgen.drawing.fingerprints import Fingerprints
from cardgen.export.folder import Folder, distinct_stems, file_stem
from cardgen.export.images import INDEX, SHOP_DPI, SHOPS, Drawn, image_files
from cardgen.export.raster import pixel_size
from cardgen.export.tabletop import CARD_WIDTH, Tabletop
from cardgen.layout.checks import check_columns
from referee.cards.problems import InputError
from referee.cards.words import counted
from referee.cli.shell import say

_FLAG_TARGETS = {
    "dpi": ("png",),
    "bleed": ("png",),
    "each_copy": ("png", *SHOPS),
    "card_width": ("tts",),
    "base_url": ("tts",),
}


@click.command()
@click.option("--to", type=click.Choice(["png", "tts", *SHOPS], case_sensitive=False), default="png", show_default=True)
@output_flag
@click.option("--deck", metavar="LIST", help="Export exactly this deck: a deck list, or a ready deck's name.")
@illegal_flag
@only_flag
@click.option("--dpi", type=click.IntRange(10, 1200), help="png: pixels to the inch. [default: 300]")
@click.option("--bleed", type=BLEED, help="png: extra picture around each card, such as 3mm.")
@click.option("--each-copy", is_flag=True, help="png and shops: a numbered front and back for every copy.")
@click.option("--card-width", type=click.IntRange(min=50), help=f"tts: pixels across a card. [default: {CARD_WIDTH}]")
@click.option("--base-url", metavar="URL", help="tts: the web folder that the images will be uploaded to.")
@click.option("--draft", is_flag=True, help="Write the files even if text overflows or a picture is missing.")
@click.option("--force", is_flag=True, help="Replace files that cardgen did not write.")
@source_flags
def export(
    source: Source,
    to: str,
    output: Path | None,
    deck: str | None,
    allow_illegal: bool,
    only: tuple[str, ...],
    dpi: int | None,
    bleed: float | None,
    each_copy: bool,
    card_width: int | None,
    base_url: str | None,
    draft: bool,
    force: bool,
) -> None:
    """Write images: PNG files, a Tabletop Simulator deck, or files for a print shop."""
    _check_flags(to, base_url)
    design, shop = source.open(), SHOPS.get(to)
    decks = legal_decks(design, [deck] if deck else [], allow_illegal)
    cards, prints = [], Fingerprints()
    for card, count in copies_to_print(design.cards, decks[0] if decks else None, only):
        if count:
            piece = shop.draw(design, card, source.size) if shop else design.card(card, bleed or 0)
            cards.append(Drawn(card, count, piece._replace(back=piece.back and prints.first_like(piece.back))))
    check_columns(design)
    stop_at_errors(design, draft)
    if not cards:
        raise InputError("There is nothing to export: every count is 0.")
    stem = file_stem(Path(deck).stem if deck and deck != "-" else source.stem)
    path = output or Path("output", f"{stem}-{to}")
    folder = Folder(path, to, [*design.inputs, *([Path(deck)] if deck else [])], force)
    if to == "tts":
        url = base_url or "file:///" + path.resolve().as_posix().lstrip("/")
        files = Tabletop(stem, decks[0].name if decks else design.title, url, card_width).files(cards, progress("Card"))
        advice = f"Copy {stem}.json into Tabletop Simulator's Saves/Saved Objects folder."
    else:
        dpi, stems = dpi or SHOP_DPI, distinct_stems(card.name for card in design.cards)
        sizes = {
            tuple(sorted(size) if shop else size) for size in (pixel_size(each.piece.front, dpi) for each in cards)
        }
        files = image_files(cards, stems, dpi, bool(shop), each_copy, progress("Image"))
        measure = "{} × {} pixels".format(*sizes.pop()) if len(sizes) == 1 else "of several sizes"
        advice = f"The images are {measure}, and {INDEX} gives each card's count and back."
    outcome = folder.write(files, is_partial=bool(only))
    for name in outcome.kept:
        say(
            f"warning: {path / name} is no longer exported. It was kept, because it has been edited or is in use.",
            err=True,
        )
    if to == "tts" and not base_url:
        say("warning: These image paths work on this computer only. To play online, see --base-url.", err=True)
    removed = f" Removed {counted(outcome.removed, 'stale file')}." if outcome.removed else ""
    copies = counted(sum(each.copies for each in cards), "card")
    say(f"Wrote {path}: {copies}, {counted(outcome.written, 'file')}.{removed} {advice}")


def _check_flags(to: str, base_url: str | None) -> None:
    given = click.get_current_context().params
    for name, targets in _FLAG_TARGETS.items():
        if given[name] and to not in targets:
            raise click.UsageError(f"--{name.replace('_', '-')} is for --to {' or '.join(targets)}, not for {to}.")
    if base_url and not base_url.startswith(("https://", "http://", "file:")):
        raise click.BadParameter("expected an address such as https://example.com/cards/", param_hint="--base-url")
