"""A report in words, for the terminal and the page alike."""

from collections.abc import Sequence

from referee.cards.words import counted, listed, some
from referee.simulate.report import Difference, Report
from referee.simulate.statistics import Estimate
from referee.simulate.trials import TOO_STRONG, Trial

MOST_NAMES = 12


def figure(estimate: Estimate | None, is_rate: bool = True, sign: str = "") -> str:
    """Such as `52.1% (49.0 to 55.2)`."""
    if estimate is None:
        return "-"
    value, low, high = (number * (100 if is_rate else 1) for number in estimate[:3])
    return f"{value:{sign}z.1f}{'%' if is_rate else ''} ({low:{sign}z.1f} to {high:{sign}z.1f})"


def heading(report: Report) -> str:
    options = ", ".join(f"{name} {value}" for name, value in report.options.items())
    games = f"{report.games:,} {'game' if report.games == 1 else 'games'}, seed {report.seed}"
    return f"{games} ({options})" if options else games


def gain(estimate: Estimate | None) -> str:
    """A difference of two win rates, in points, such as `+12.0 (+3.1 to +20.9)`."""
    return figure(estimate, sign="+").replace("%", "")


def findings(report: Report) -> list[str]:
    """What wants mending, in order: a lopsided matchup, the cards that cause one, and cards that are no use."""
    found = []
    for each in report.lopsided:
        against = f" against {listed(each.against)}" if each.against else ""
        found.append(f"Lopsided: {each.winner} wins {figure(each.win_rate)}{against}.")
    for trial in (trial for trial in report.trials if trial.is_too_strong):
        rates = f"{trial.wins_with.value:.0%} of games with it, and {trial.wins_without.value:.0%} without"
        holder = f"The {trial.deck} deck" if trial.deck else "A player"
        found.append(f"Too strong: {trial.card}. {holder} wins {rates}.")
    if report.never_played:
        found.append(f"Never played: {_some(report.never_played)}.")
    return found


def remarks(report: Report) -> list[str]:
    """What was not found, and what the games cannot tell."""
    said = []
    undecided = [trial.card for trial in report.trials if trial.verdict == "undecided"]
    rare = [card for card in report.not_judged if card not in undecided]
    if report.bots:
        said.append("Cards are not judged between unequal bots.")
    elif len(rare) == len(report.cards):
        said.append("Too few games to tell whether any card is too strong.")
    else:
        if not report.too_strong:
            cause = " The cause may be several cards together, or a rule." if report.lopsided else ""
            said.append(f"No card was found to add over {TOO_STRONG * 100:.0f} points to its player's chance.{cause}")
        if undecided:
            said.append(f"Near the limit, with too few games to tell on which side: {listed(undecided)}.")
        if rare:
            said.append(f"Too few games with and without the card to tell: {_some(rare)}.")
    if report.in_no_deck:
        said.append(f"In no deck, so not tested: {_some(report.in_no_deck)}.")
    if report.capped:
        said.append(f"Stopped at the cap of {report.move_cap:,} moves: {counted(report.capped, 'game')}.")
    return said


def _some(names: Sequence[str]) -> str:
    return some(names, all_up_to=MOST_NAMES, first=MOST_NAMES)


def trial_row(trial: Trial) -> tuple[str, ...]:
    card = f"{trial.card} in {trial.deck}" if trial.deck else trial.card
    rates = (f"{each.value:.0%}" for each in (trial.wins_with, trial.wins_without))
    return card, f"{trial.gain.samples:,}", *rates, gain(trial.gain), trial.verdict


def report_lines(report: Report) -> list[str]:
    """The findings come last, where a terminal leaves them in view."""
    cards = [("Card", "Games played in", "Win rate when played", "Gain from a first hand")]
    cards += [
        (card.name, figure(card.play_rate), figure(card.win_rate), gain(card.first_hand_gain)) for card in report.cards
    ]
    if report.average_card is not None:
        cards.append(("(the average card)", "", f"{report.average_card:.1%}", ""))
    rows = [("Moves a game", figure(report.length, is_rate=False))]
    rows += [(f"{name} wins", figure(rate)) for name, rate in (*report.seats.items(), *report.decks.items())]
    rows += [(f"The {name} bot wins", figure(rate)) for name, rate in report.bots.items()]
    lines = [f"{report.label}: {heading(report)}. Brackets hold 95% confidence intervals."]
    lines += ["", *_columns(cards), "", *_columns(rows), ""]
    if report.trials:
        headings = ("Suspect", "More games", "Wins with", "Without", "Gain", "Verdict")
        lines += [*_columns([headings, *map(trial_row, report.trials)]), ""]
    return [*lines, *(f"{rank}. {finding}" for rank, finding in enumerate(findings(report), 1)), *remarks(report)]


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
