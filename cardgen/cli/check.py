"""`cardgen check`."""

import click

from cardgen.cli.output import progress
from cardgen.cli.source import Source, source_flags
from cardgen.layout.checks import check_design
from cardgen.sheets.paper import Printing
from referee.cards.words import counted
from referee.cli.shell import REFUSED, json_option, say, say_json, say_problems


@click.command()
@json_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@source_flags
def check(source: Source, as_json: bool, strict: bool) -> None:
    """Find every problem in the cards and their layout. Nothing is written."""
    design = source.open()
    check_design(design, Printing().page_size, progress("Card"))
    problems, count = design.problems, len(design.cards.cards)
    warnings = sum(problem.is_warning for problem in problems)
    errors = len(problems) - warnings
    is_fine = not errors and not (strict and warnings)
    if as_json:
        counts = {"cards": count, "errors": errors, "warnings": warnings, "notes": design.notes}
        say_json({"ok": is_fine, **counts, "problems": [problem.as_json() for problem in problems], "error": None})
    else:
        for note in design.notes:
            say(f"note: {note}", err=True)
        say_problems(problems)
        found = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}" if problems else "no problems"
        say(f"Checked {counted(count, 'card')}: {found}.")
    if not is_fine:
        raise click.exceptions.Exit(REFUSED)
