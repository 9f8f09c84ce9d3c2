"""`cardgen export`."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.cli.decks import copies_to_print, legal_decks
from cardgen.cli.flags import BLEED, RADIUS, format_flag, illegal_flag, output_flag
from cardgen.cli.output import progress, say_kept, stop_at_errors
from cardgen.cli.sheets import only_flag
from cardgen.cli.source import Source, source_flags
from cardgen.drawing.fingerprints import Fingerprints
from cardgen.export.folder import Folder
from cardgen.export.images import INDEX, Drawn, image_files, is_sideways, with_round_corners
from cardgen.export.names import distinct_stems, file_stem
from cardgen.export.overdraw import check_overdraw
from cardgen.export.raster import pixel_size
from cardgen.export.shops import SHOP_DPI, SHOPS
from cardgen.export.tabletop import CARD_WIDTH, Tabletop
from cardgen.layout.checks import check_columns
from cardgen.layout.design import Design
from cardgen.layout.kit import Kit, Section
from cardgen.sheets.paper import Printing
from cardgen.template.sandbox import printed
from referee.cards.files import real_path
from referee.cards.problems import InputError, Place
from referee.cards.words import counted, listed
from referee.cli.shell import say

_FLAG_TARGETS = {
    "dpi": ("png",),
    "bleed": ("png",),
    "corners": ("png",),
    "lossless": ("png", *SHOPS),
    "each_copy": ("png", *SHOPS),
    "card_width": ("tts",),
    "base_url": ("tts",),
    "players": ("tts",),
    "cards_only": ("tts",),
}


@click.command()
@click.option("--to", type=click.Choice(["png", "tts", *SHOPS], case_sensitive=False), default="png", show_default=True)
@output_flag
@click.option("--deck", metavar="LIST", help="Export exactly this deck: a deck list, or a ready deck's name.")
@format_flag
@illegal_flag
@only_flag
@click.option("--dpi", type=click.IntRange(10, 1200), help="png: pixels to the inch. [default: 300]")
@click.option("--bleed", type=BLEED, help="png: extra picture around each card, such as 3mm.")
@click.option("--corners", type=RADIUS, help="png: round the corners to this radius, and make them transparent.")
@click.option("--lossless", is_flag=True, help="png and shops: draw from every pixel of each picture. Slower.")
@click.option("--each-copy", is_flag=True, help="png and shops: a numbered front and back for every copy.")
@click.option("--card-width", type=click.IntRange(min=50), help=f"tts: pixels across a card. [default: {CARD_WIDTH}]")
@click.option("--base-url", metavar="URL", help="tts: the web folder that the images will be uploaded to.")
@click.option("--players", type=int, metavar="N", help="tts: how many players the tokens and mats are for.")
@click.option("--cards-only", is_flag=True, help="tts: leave out the tokens, mats and pages.")
@click.option("--draft", is_flag=True, help="Write the files even if text overflows or a picture is missing.")
@click.option("--force", is_flag=True, help="Replace files that were edited, or that cardgen did not write.")
@source_flags
def export(
    source: Source,
    to: str,
    output: Path | None,
    deck: str | None,
    format: str,
    allow_illegal: bool,
    only: tuple[str, ...],
    dpi: int | None,
    bleed: float | None,
    corners: float | None,
    lossless: bool,
    each_copy: bool,
    card_width: int | None,
    base_url: str | None,
    players: int | None,
    cards_only: bool,
    draft: bool,
    force: bool,
) -> None:
    """Write images: PNG files, a Tabletop Simulator game, or files for a print shop."""
    _check_flags(to, base_url)
    design, shop = source.open(), SHOPS.get(to)
    decks = legal_decks(design, [deck] if deck else [], allow_illegal, format)
    cards, prints = [], Fingerprints()
    wanted = [each for each in copies_to_print(design.cards, decks[0] if decks else None, only) if each[1]]
    design.forecast([card for card, _ in wanted])
    for card, count in wanted:
        piece = shop.draw(design, card, source.size) if shop else design.card(card, bleed or 0)
        piece = with_round_corners(piece, corners) if corners else piece
        check_overdraw(piece, card.place())
        cards.append(Drawn(card, count, piece._replace(back=piece.back and prints.first_like(piece.back))))
    others = _other_pieces(design, players) if to == "tts" and not (cards_only or only or deck) else []
    check_columns(design)
    stop_at_errors(design, draft)
    if not cards:
        raise InputError("There is nothing to export: every count is 0.")
    stem = file_stem(Path(deck).stem if deck and deck != "-" else source.stem)
    path = output or Path("output", f"{stem}-{to}")
    folder = Folder(path, to, [*design.inputs, *([Path(deck)] if deck else [])], force)
    if to == "tts":
        url = base_url or _file_url(path)
        tabletop = Tabletop(stem, decks[0].name if decks else design.title, url, card_width)
        texts = {name: printed(record.get("text")) for name, record in design.records.items()}
        files = tabletop.files(cards, texts, others, progress("Card"))
        advice = f"Copy {stem}.json and {stem}.png into Tabletop Simulator's Saves/Saved Objects folder."
    else:
        dpi, stems = dpi or SHOP_DPI, distinct_stems(card.name for card in design.cards)
        files = image_files(cards, stems, dpi, bool(shop), each_copy, lossless or dpi > SHOP_DPI, progress("Image"))
        advice = f"The images are {_measure(cards, dpi, bool(shop))}, and {INDEX} gives each card's count and back."
        if shop and shop.products:
            products = dict.fromkeys(shop.product(design, each.card, source.size).name for each in cards)
            advice += f" Order {listed(f'a {name} Deck' for name in products)}."
    changes = folder.write(files, is_partial=bool(only))
    say_kept(path, changes)
    if to == "tts" and not base_url:
        message = "These image paths work on this computer only. To play online, use Upload All in the Cloud Manager"
        say(f"warning: {message}, or --base-url.", err=True)
    removed = f" Removed {counted(changes.removed, 'stale file')}." if changes.removed else ""
    contents = counted(sum(each.copies for each in cards), "card")
    if others:
        contents += f", {counted(sum(len(section.pieces) for section in others), 'other piece')}"
    say(f"Wrote {path}: {contents}, {counted(changes.written, 'file')}.{removed} {advice}")


def _other_pieces(design: Design, players: int | None) -> list[Section]:
    """The kit without its cards."""
    template = design.template
    if not (template.tokens or template.mats or template.pages):
        return []
    kit = Kit(design, Printing().page_size, backs="duplex", only=set())
    kit.seat(players)
    sections = kit.parts()
    for piece in dict.fromkeys(piece for section in sections for piece in section.pieces):
        check_overdraw(piece, Place(str(template.path), card=piece.name))
    return sections


def _file_url(folder: Path) -> str:
    url = "file:///" + real_path(folder).as_posix().lstrip("/")
    if url.encode(errors="replace").decode() != url:
        raise InputError(
            "The game cannot open this folder, whose name is not UTF-8. Choose another.", Place(str(folder))
        )
    return url


def _measure(cards: Sequence[Drawn], dpi: int, for_shop: bool) -> str:
    sizes = set()
    for face in (each.piece.front for each in cards):
        size = pixel_size(face, dpi)
        sizes.add(size[::-1] if for_shop and is_sideways(face) else size)
    return "{} × {} pixels".format(*sizes.pop()) if len(sizes) == 1 else "of several sizes"


def _check_flags(to: str, base_url: str | None) -> None:
    given = click.get_current_context().params
    for name, targets in _FLAG_TARGETS.items():
        if given[name] and to not in targets:
            raise click.UsageError(f"--{name.replace('_', '-')} is for --to {' or '.join(targets)}, not for {to}.")
    if given["corners"] and given["bleed"]:
        raise click.UsageError("Give --corners or --bleed, not both: a bleed fills the corners.")
    if base_url and not base_url.startswith(("https://", "http://", "file:")):
        raise click.BadParameter("expected an address such as https://example.com/cards/", param_hint="--base-url")
