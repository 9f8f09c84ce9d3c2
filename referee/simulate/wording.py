"""A report in words, for the terminal and the page alike."""

from collections.abc import Sequence

from referee.cards.words import counted, listed
from referee.simulate.report import STRONG_MARGIN, Difference, Report
from referee.simulate.statistics import Estimate


def figure(estimate: Estimate | None, is_rate: bool = True, sign: str = "") -> str:
    """Such as `52.1% (49.0 to 55.2)`."""
    if estimate is None:
        return "-"
    value, low, high = (number * (100 if is_rate else 1) for number in estimate[:3])
    return f"{value:{sign}.1f}{'%' if is_rate else ''} ({low:{sign}.1f} to {high:{sign}.1f})"


def heading(report: Report) -> str:
    options = ", ".join(f"{name} {value}" for name, value in report.options.items())
    return f"{report.games:,} {'game' if report.games == 1 else 'games'}, seed {report.seed} ({options})"


def findings(report: Report) -> list[str]:
    rule = f"win rate surely over {STRONG_MARGIN * 100:.0f} points above the average card's"
    verdict = "none" if report.average_card is not None else "not judged, for want of games between equal bots"
    return [
        f"Too strong ({rule}): {listed(report.too_strong) or verdict}.",
        f"Never played: {listed(report.never_played) or 'none'}.",
        *([f"In no deck, so not tested: {listed(report.in_no_deck)}."] if report.in_no_deck else []),
        f"Stopped at the cap of {report.move_cap:,} moves: {counted(report.capped, 'game')}.",
    ]


def report_lines(report: Report) -> list[str]:
    rows = [("Moves a game", figure(report.length, is_rate=False))]
    rows += [(f"{name} wins", figure(rate)) for name, rate in (*report.seats.items(), *report.decks.items())]
    rows += [(f"The {name} bot wins", figure(rate)) for name, rate in report.bots.items()]
    cards = [("Card", "Games played in", "Win rate when played")]
    cards += [(card.name, figure(card.play_rate), figure(card.win_rate)) for card in report.cards]
    if report.average_card is not None:
        cards.append(("(the average card)", "", f"{report.average_card:.1%}"))
    title = f"{report.label}: {heading(report)}. Brackets hold 95% confidence intervals."
    return [title, "", *_columns(cards), "", *_columns(rows), "", *findings(report)]


def change_row(change: Difference) -> tuple[str, str, str, str]:
    scale, unit = (100, "%") if change.is_rate else (1, "")
    before, after = (f"{each.value * scale:.1f}{unit}" for each in (change.before, change.after))
    verdict = "" if change.is_clear else ", may be chance"
    return change.what, before, after, figure(change.change, change.is_rate, "+").replace("%", "") + verdict


def comparison_lines(before: Report, after: Report, changes: Sequence[Difference]) -> list[str]:
    rows = [("", "A", "B", "Change"), *map(change_row, changes)]
    return [f"A is {before.label}. B is {after.label}.", *_columns(rows)]


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
