"""`cardgen kit`."""

from pathlib import Path

import click

from cardgen.cli.changes import Changes, changed_flag
from cardgen.cli.decks import copies_to_print, legal_decks
from cardgen.cli.flags import Paper, format_flag, illegal_flag, output_flag, paper_flags, players_flag
from cardgen.cli.output import output_path, print_sections, progress
from cardgen.cli.sheets import only_flag
from cardgen.cli.source import Source, source_flags
from cardgen.layout.kit import Kit
from cardgen.layout.referee_link import check_address, with_referee_link


@click.command()
@output_flag
@players_flag
@click.option("--part", metavar="NAME", multiple=True, help="Only this part of the kit. May repeat.")
@click.option("--deck", metavar="LIST", multiple=True, help="A player's deck. Repeat it for each player.")
@click.option("--referee-url", metavar="URL", help="Print a QR code for your `referee site`, on the summary.")
@format_flag
@illegal_flag
@only_flag
@changed_flag
@paper_flags
@source_flags
def kit(
    source: Source,
    paper: Paper,
    output: Path | None,
    players: int | None,
    part: tuple[str, ...],
    deck: tuple[str, ...],
    referee_url: str | None,
    only: tuple[str, ...],
    format: str,
    allow_illegal: bool,
    changed_since: str | None,
) -> None:
    """Print all that is needed to play: cards, mats, tokens and a summary."""
    if referee_url is not None:
        check_address(referee_url)
    design = source.open()
    whole = Kit(design, paper.printing().page_size, paper.bleed, paper.backs, progress("Card"))
    whole.seat(players, legal_decks(design, deck, allow_illegal, format))
    if only:
        whole.only = {card.name for card, _ in copies_to_print(design.cards, None, only)}
    changes = Changes(source, changed_since, design, paper.backs != "none", bool(deck)) if changed_since else None
    whole.unprinted = changes.copies if changes else None
    sections = [section for section in whole.parts(part) if not (only or changes) or section.kind == "cards"]
    if changes:
        changes.report(bool(sections), whole.only)
    if referee_url and sections:
        sections = with_referee_link(sections, referee_url, whole.page_size)
    print_sections(design, sections, paper, output_path(output, f"{source.stem}-kit.pdf"), map(Path, deck))
