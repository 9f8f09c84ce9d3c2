"""`cardgen box`."""

from dataclasses import replace
from math import ceil
from pathlib import Path

import click

from cardgen.cli.decks import copies_to_print, legal_decks
from cardgen.cli.flags import FILE, POSTER, Paper, format_flag, illegal_flag, one_sided_flags, output_flag, parsed
from cardgen.cli.output import output_path, stop_at_errors, write_pdf
from cardgen.cli.source import Source, source_flags
from cardgen.drawing import units
from cardgen.export.boxart import BoxArt, with_commonest_back
from cardgen.layout.design import open_design
from cardgen.sheets import tuckbox
from cardgen.sheets.document import document
from cardgen.sheets.tuckbox import TuckBox
from referee.cards.problems import InputError
from referee.cards.words import counted
from referee.cli.shell import say

BARE_CARD, SLEEVED_CARD = 0.32, 0.65  # Thickness in millimetres.
SLEEVE = 4.0  # What a sleeve adds to a card's width and height.
MAX_BOXES = 50


def _measure(text: str) -> float:
    length = units.length(text)
    if length < 0.02:
        raise units.BadValue("expected a length above zero, such as 0.3mm or 20mm.")
    return length


@click.command()
@output_flag
@click.option("--deck", metavar="LIST", help="A box for this deck: a deck list, or a ready deck's name.")
@format_flag
@illegal_flag
@click.option("--count", type=click.IntRange(1, 50_000), metavar="N", help="A box for this many cards.")
@click.option("--sleeved", is_flag=True, help="The cards are in sleeves.")
@click.option("--thickness", type=parsed("length", _measure), help=f"Of one card. [default: {BARE_CARD}mm]")
@click.option("--depth", type=parsed("length", _measure), help="The whole stack, as you measured it.")
@click.option("--panels", type=FILE, help="A template whose mats restyle the box: front, back, side, lid, bottom.")
@one_sided_flags
@source_flags
def box(
    source: Source,
    paper: Paper,
    output: Path | None,
    deck: str | None,
    format: str,
    allow_illegal: bool,
    count: int | None,
    sleeved: bool,
    thickness: float | None,
    depth: float | None,
    panels: Path | None,
) -> None:
    """Print a tuck box that fits the cards. A deck too thick for one sheet gets several."""
    if depth and thickness:
        raise click.UsageError("Give --depth or --thickness, not both.")
    design = source.open()
    decks = legal_decks(design, [deck] if deck else [], allow_illegal, format)
    copies = [(card, each) for card, each in copies_to_print(design.cards, decks[0] if decks else None, ()) if each]
    if not copies:
        raise InputError("There is nothing to put in a box: every count is 0.")
    count = count or sum(each for _, each in copies)
    sizes = [design.size_of(card) for card, _ in copies]
    size = (max(map(min, sizes)) + SLEEVE * sleeved, max(map(max, sizes)) + SLEEVE * sleeved)
    thickness = depth / count if depth else thickness or (SLEEVED_CARD if sleeved else BARE_CARD)
    printing = paper.printing()
    if paper.paper == POSTER:
        flat = TuckBox.around(size, count * thickness).size
        printing = replace(printing, paper=(flat[0] + 30, flat[1] + 30))
    boxes = ceil(count / tuckbox.most_cards(size, thickness, count, printing.upright))
    if boxes > MAX_BOXES:
        raise InputError(f"These cards need {boxes} boxes, and the limit is {MAX_BOXES}. Use --count or --deck.")
    shape = TuckBox.around(size, ceil(count / boxes) * thickness)
    blank = tuckbox.blank_for(shape, printing.upright)
    assert blank is not None

    title = decks[0].name if decks and decks[0].name else design.title
    designs = [open_design(design.cards, panels, source.allow_outside, fonts=source.font)] if panels else []
    art = BoxArt(design, with_commonest_back(source.open(), copies), shape, title, designs, source.font)
    shares = [len(range(first, count, boxes)) for first in range(boxes)]  # As if the cards were dealt.
    nets = [art.net(share, paper.ink_saver) for share in shares]
    for each in art.designs:
        each.notes.clear()  # They read the same cards.
    for each in (design, *art.designs):
        stop_at_errors(each, paper.draft)
    path = output_path(output, f"{Path(deck).stem if deck and deck != '-' else source.stem}-box.pdf")
    result = document(
        [tuckbox.on_sheet(net, blank) for net in nets], printing, title, fonts=design.template.assets.fonts
    )
    write_pdf(
        path,
        result.data,
        [*design.inputs, *(file for each in designs for file in each.inputs), *([Path(deck)] if deck else [])],
    )
    if boxes > 1:
        say(f"note: One box for {count} cards does not fit on this paper. A larger --paper needs fewer.", err=True)
    inside = f"{shape.width:.1f} × {shape.height:.1f} × {shape.depth:.1f} mm inside"
    what = f"{counted(boxes, 'box', 'boxes')} for {counted(count, 'card')} of {thickness:.2g} mm"
    say(f"Wrote {path}: {what}, {inside}. Print on card at 100%.")
