"""A report as one HTML page, with its charts drawn in SVG and nothing to fetch."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from jinja2 import Environment, PackageLoader, StrictUndefined

from referee.simulate import wording
from referee.simulate.report import Difference, Report

MAX_BARS = 24


def histogram(lengths: Mapping[int, int]) -> list[tuple[int, int, int]]:
    """Bars of equal width: the first and last length in each, and its games."""
    if not lengths:
        return []
    shortest = min(lengths)
    width = ceil((max(lengths) - shortest + 1) / MAX_BARS)
    bars: Counter[int] = Counter()
    for length, games in lengths.items():
        bars[(length - shortest) // width] += games
    return [(shortest + bar * width, shortest + (bar + 1) * width - 1, bars[bar]) for bar in range(max(bars) + 1)]


def render_page(title: str, reports: Sequence[Report], changes: Sequence[Difference]) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html")
    return page.render(title=title, reports=reports, changes=changes, wording=wording, histogram=histogram)
