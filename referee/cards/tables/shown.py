"""A workbook's cell: the text that it shows, and what that text alone would lose."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


class Shown(str):
    """It compares and prints as plain text, so only a reader that asks sees the rest."""

    runs: tuple[Run, ...] = ()
    """The same text in pieces, if any of it is bold or italic."""
    number: float | None = None
    """The 5 behind `$5`."""


def shown_text(runs: Iterable[Run]) -> str:
    """The runs as one text, without the space round it."""
    groups = groupby((run for run in runs if run.text), key=lambda run: (run.bold, run.italic))
    joined = [Run("".join(run.text for run in group), *style) for style, group in groups]
    filled = [index for index, run in enumerate(joined) if run.text.strip()]
    if not filled:
        return ""
    joined = joined[filled[0] : filled[-1] + 1]
    joined[0] = joined[0]._replace(text=joined[0].text.lstrip())
    joined[-1] = joined[-1]._replace(text=joined[-1].text.rstrip())
    text = "".join(run.text for run in joined)
    if not any(run.bold or run.italic for run in joined):
        return text
    shown = Shown(text)
    shown.runs = tuple(joined)
    return shown


def shown_number(text: str, number: float) -> Shown:
    shown = Shown(text.strip())
    shown.number = number
    return shown
