"""`cardgen calibrate`."""

from pathlib import Path

import click

from cardgen.cli.flags import OFFSET, Paper, flip_flag, output_flag, paper_flag
from cardgen.cli.output import output_path, write_pdf
from cardgen.drawing.paths import Point
from cardgen.drawing.units import Size
from cardgen.sheets.calibration import calibration_sheet, offsets_file, save_offset
from cardgen.sheets.document import document
from referee.cli.shell import say


@click.command()
@output_flag
@paper_flag
@flip_flag
@click.option("--offset", type=OFFSET, help="The readings from the page. Saves them for every duplex print.")
def calibrate(output: Path | None, paper: Size | str, flip: str, offset: Point | None) -> None:
    """Print a page that measures the printer's scale and duplex offset.

    With --offset the readings are saved, and the page has them applied: print it again, and both scales read 0.
    """
    printing = Paper(paper, flip=flip, offset=offset).printing()
    path = output_path(output, "calibration.pdf")
    sheet = calibration_sheet(printing)
    if offset:
        sheet.caption += f" · offset {offset[0]:g},{offset[1]:g} applied"
    write_pdf(path, document([sheet], printing, "Calibration", is_duplex=True).data)
    if offset:
        save_offset(flip, offset)
        say(f"Saved the offset {offset[0]:g}mm,{offset[1]:g}mm for {flip}-edge flips in {offsets_file()}.")
    say(f"Wrote {path}: 2 pages. Print on both sides, flipping on the {flip} edge, at 100%.")
