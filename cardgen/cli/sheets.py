"""`cardgen sheets`."""

from pathlib import Path

import click

from cardgen.cli.changes import Changes, changed_flag
from cardgen.cli.decks import copies_to_print, legal_decks
from cardgen.cli.flags import POSTER, Paper, format_flag, illegal_flag, output_flag, paper_flags
from cardgen.cli.output import output_path, print_sections, progress
from cardgen.cli.source import Source, source_flags
from cardgen.layout.kit import Kit, Section

only_flag = click.option("--only", metavar="NAME", multiple=True, help="Only this card, by name or id. May repeat.")


@click.command()
@output_flag
@click.option("--deck", metavar="LIST", help="Print exactly this deck: a deck list, or a ready deck's name.")
@format_flag
@illegal_flag
@only_flag
@changed_flag
@paper_flags
@source_flags
def sheets(
    source: Source,
    paper: Paper,
    output: Path | None,
    deck: str | None,
    only: tuple[str, ...],
    format: str,
    allow_illegal: bool,
    changed_since: str | None,
) -> None:
    """Print sheets of cards, to cut by hand, by machine or in a print shop."""
    if paper.paper == POSTER:
        raise click.BadParameter("poster is for mats. Name a paper size, such as a3.", param_hint="--paper")
    design = source.open()
    decks = legal_decks(design, [deck] if deck else [], allow_illegal, format)
    kit = Kit(design, paper.printing().page_size, paper.bleed, progress=progress("Card"))
    backs = paper.backs or "none"
    changes = Changes(source, changed_since, design, backs != "none", bool(decks)) if changed_since else None
    kit.unprinted = changes.copies if changes else None
    copies = copies_to_print(design.cards, decks[0] if decks else None, only)
    pieces = kit.cards(copies, backs)
    if changes:
        changes.report(bool(pieces), {card.name for card, _ in copies} if only else None)
    path = output_path(output, f"{Path(deck).stem if deck and deck != '-' else source.stem}-sheets.pdf")
    title = decks[0].name if decks else ""
    print_sections(design, [Section(title, "cards", pieces, backs)], paper, path, [Path(deck)] if deck else [])
