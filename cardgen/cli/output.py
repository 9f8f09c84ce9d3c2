"""The end of every printing command: report the problems, and write the PDF whole or not at all."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import click

from cardgen.cli.flags import CARD, Paper
from cardgen.drawing.marks import Piece
from cardgen.drawing.pictures import PICTURE_SUFFIXES
from cardgen.export.folder import Folder, FolderChanges
from cardgen.export.names import file_stem
from cardgen.layout.checks import check_columns
from cardgen.layout.design import Design
from cardgen.layout.kit import Progress, Section
from cardgen.sheets.document import document, sheets_of
from cardgen.sheets.paper import Sheet
from referee.cards.files import write_atomically
from referee.cards.problems import InputError, Place, Problem
from referee.cards.words import counted, listed
from referee.cli.shell import REFUSED, UNUSABLE, say, say_problems

MAX_REPEATS = 3  # Of one warning.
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
    _check_replaceable(path, inputs)
    write_atomically(path, data)


def _check_replaceable(path: Path, inputs: Iterable[Path]) -> None:
    if path.is_file():
        if any(source.exists() and path.samefile(source) for source in inputs):
            raise InputError("This is one of the input files. Choose another name with -o.", Place(str(path)))
        if path.suffix.lower() != ".pdf" and not _is_pdf_or_empty(path):
            raise InputError("This file exists and is not a PDF. Choose another name with -o.", Place(str(path)))
    if path.suffix.lower() in PICTURE_SUFFIXES:
        raise InputError("This command writes a PDF. For pictures, use cardgen export.", Place(str(path)))


def _is_pdf_or_empty(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(5) in (b"%PDF-", b"")
    except OSError:
        return False


def stop_at_errors(design: Design, is_draft: bool) -> None:
    for note in design.notes:
        say(f"note: {note}", err=True)
    say_problems(_each_warning_once(design.problems))
    errors = sum(not problem.is_warning for problem in design.problems)
    if errors and not is_draft:
        say(f"Nothing was written: {counted(errors, 'error')}. To see the result as it is, add --draft.", err=True)
        raise click.exceptions.Exit(REFUSED if design.is_usable else UNUSABLE)


def _each_warning_once(problems: Sequence[Problem]) -> list[Problem]:
    """One icon's fault, repeated for every card that shows it, would bury the errors."""
    places = Counter((problem.place.field, problem.message) for problem in problems if problem.is_warning)
    shown = []
    for problem in problems:
        warning = (problem.place.field, problem.message)
        if not problem.is_warning or 0 < places[warning] <= MAX_REPEATS:
            shown.append(problem)
        elif count := places.pop(warning, 0):
            more = f"The same in {count - 1:,} more places, which cardgen check lists."
            shown.append(replace(problem, message=f"{problem.message} {more}"))
    return shown


def say_kept(folder: Path, changes: FolderChanges) -> None:
    for name in changes.edited:
        say(f"warning: {folder / name} was edited after cardgen wrote it, and was kept. --force replaces it.", err=True)
    for name in changes.stale:
        say(f"warning: {folder / name} is no longer exported. It was kept, because it is edited or in use.", err=True)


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
    contents = _contents(sections)
    sections = [_with_backs_for(paper.cutter, section) for section in sections]
    is_duplex = paper.backs == "duplex" or any(section.backs == "duplex" for section in sections)
    is_duplex = is_duplex and paper.paper != CARD and paper.cutter != "cricut"
    if not is_duplex and (paper.offset or paper.flip != "long" or paper.back_guides):
        say("warning: --flip, --offset and --back-guides do nothing without --backs duplex on sheets.", err=True)
    printing, inputs = paper.printing(is_duplex), [*design.inputs, *more_inputs]
    sheets = sheets_of(sections, printing)
    _check_replaceable(path, inputs)
    advice = _write_cut_files(sheets, paper, path, inputs) if paper.cutter else []
    result = document(sheets, printing, design.title, is_duplex, design.template.assets.fonts, progress("Sheet"))
    write_atomically(path, result.data)
    say(f"Wrote {path}: {contents}{counted(result.pages, 'page')}. {_how_to_print(paper, is_duplex)}")
    for line in advice:
        say(line)


def _with_backs_for(cutter: str | None, section: Section) -> Section:
    """A machine cannot cut a folded sheet, and a Cricut's software prints one side only."""
    if cutter is None or section.backs == "none":
        return section
    if cutter != "cricut":
        return replace(section, backs="duplex")
    backs = [Piece(piece.name, piece.back) for piece in section.pieces if piece.back]
    return replace(section, pieces=[*section.pieces, *backs], backs="none")


def _write_cut_files(sheets: Sequence[Sheet], paper: Paper, path: Path, inputs: Iterable[Path]) -> list[str]:
    """Returns what the machine's software must be told about each file."""
    from cardgen.export.cut_files import cricut_files, silhouette_files

    stem = file_stem(path.stem)
    if paper.cutter == "cricut":
        files, advice = cricut_files(sheets, stem, paper.lossless)
    else:
        files, advice = silhouette_files(sheets, stem)
    say_kept(path.parent, Folder(path.parent, f"cutter {stem}", inputs, paper.force).write(files))
    return advice


def _contents(sections: Sequence[Section]) -> str:
    nouns = {"cards": "card", "tokens": "token", "mat": "mat"}
    counts = Counter(nouns[section.kind] for section in sections if section.kind in nouns for _ in section.pieces)
    return listed(counted(count, noun) for noun, count in counts.items()) + ", " if counts else ""


def _how_to_print(paper: Paper, is_duplex: bool) -> str:
    if paper.paper == CARD:
        return f"Each card's page has {paper.bleed:g} mm of bleed around its TrimBox."
    if paper.cutter == "cricut":
        return "Its sheets to cut are proofs: upload each picture below to Design Space as Print Then Cut."
    return f"Print on both sides, flipping on the {paper.flip} edge, at 100%." if is_duplex else "Print at 100%."
