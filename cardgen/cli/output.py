"""The end of every printing command: report the problems, and write the PDF whole or not at all."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from cardgen.cli.flags import Paper
from cardgen.drawing.pictures import PICTURE_SUFFIXES
from cardgen.layout.checks import check_columns
from cardgen.layout.design import Design
from cardgen.layout.kit import Progress, Section
from cardgen.sheets.document import document, sheets_of
from referee.cards.files import write_atomically
from referee.cards.problems import InputError, Place
from referee.cards.words import counted, listed
from referee.cli.shell import REFUSED, UNUSABLE, say, say_problems

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


def progress(label: str) -> Progress | None:
    """A counter on the terminal, which shows only once a job has proved long."""
    if not sys.stderr.isatty():
        return None
    due, is_shown = time.monotonic() + _QUIET_SECONDS, False

    def show(done: int, total: int) -> None:
        nonlocal due, is_shown
        if done == total and is_shown:
            click.echo(f"\r{' ' * (len(label) + 24)}\r", nl=False, err=True)
        elif done < total and time.monotonic() >= due:
            click.echo(f"\r{label} {done:,} of {total:,}", nl=False, err=True)
            due, is_shown = time.monotonic() + _REDRAW_SECONDS, True

    return show


def output_path(given: Path | None, name: str) -> Path:
    if given is None:
        return Path("output", name)
    return given / name if given.is_dir() else given


def write_pdf(path: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    if path.is_file():
        if any(source.exists() and path.samefile(source) for source in inputs):
            raise InputError("This is one of the input files. Choose another name with -o.", Place(str(path)))
        if path.suffix.lower() != ".pdf" and not _is_pdf_or_empty(path):
            raise InputError("This file exists and is not a PDF. Choose another name with -o.", Place(str(path)))
    if path.suffix.lower() in PICTURE_SUFFIXES:
        raise InputError("This command writes a PDF. For pictures, use cardgen export.", Place(str(path)))
    write_atomically(path, data)


def _is_pdf_or_empty(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(5) in (b"%PDF-", b"")
    except OSError:
        return False


def stop_at_errors(design: Design, is_draft: bool) -> None:
    say_problems(design.problems)
    errors = sum(not problem.is_warning for problem in design.problems)
    if errors and not is_draft:
        say(f"Nothing was written: {counted(errors, 'error')}. To see the result as it is, add --draft.", err=True)
        raise click.exceptions.Exit(REFUSED if design.is_usable else UNUSABLE)


def print_sections(
    design: Design, sections: Sequence[Section], paper: Paper, path: Path, more_inputs: Iterable[Path] = ()
) -> None:
    check_columns(design)
    stop_at_errors(design, paper.draft)
    if not any(section.pieces for section in sections):
        raise InputError("There is nothing to print: every count is 0, or nothing was selected.")
    cards = [piece for section in sections if section.kind == "cards" for piece in section.pieces]
    if paper.backs in ("duplex", "fold") and cards and not any(piece.back for piece in cards):
        say("warning: The template gives these cards no back. Add `back` to their layout.", err=True)
    is_duplex = any(section.backs == "duplex" for section in sections) or paper.backs == "duplex"
    if not is_duplex and (paper.offset or paper.flip != "long"):
        say("warning: --flip and --offset do nothing without --backs duplex.", err=True)
    printing = paper.printing(is_duplex)
    fonts = design.template.assets.fonts
    result = document(sheets_of(sections, printing), printing, design.title, is_duplex, fonts, progress("Sheet"))
    write_pdf(path, result.data, [*design.inputs, *more_inputs])
    nouns = {"cards": "card", "tokens": "token", "mat": "mat"}
    counts = Counter(nouns[section.kind] for section in sections if section.kind in nouns for _ in section.pieces)
    contents = listed(counted(count, noun) for noun, count in counts.items())
    sides = f" on both sides, flipping on the {paper.flip} edge," if is_duplex else ""
    say(f"Wrote {path}: {contents + ', ' if contents else ''}{counted(result.pages, 'page')}. Print{sides} at 100%.")
