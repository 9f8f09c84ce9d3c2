"""`referee simulate`"""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import click

from referee.api import check_decks, prepare
from referee.cards.files import read_bytes, real_path, write_atomically
from referee.cards.model import Deck
from referee.cards.problems import InputError, Place, quoted
from referee.cards.words import listed
from referee.cli.new import pairs, refuse_inputs
from referee.cli.shell import given_game, json_option, rules_option, say, say_json, say_problems
from referee.core.record.header import find_deck
from referee.core.setup import Setup
from referee.games import find_game, load_cards
from referee.simulate import wording
from referee.simulate.experiment import BOTS, Experiment, TrialGame
from referee.simulate.report import Report, as_json, compare, make_report
from referee.simulate.workers import Workers

SEATS = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
DEFAULT_GAMES = 200
MAX_GAMES = 1_000_000
MAX_JOBS = 61
"""Windows cannot wait for more processes than this."""

T = TypeVar("T")

_PAGE = re.compile(rb"\W*<(!doctype html|html)", re.IGNORECASE)
_REPORT_TITLE = b": balance report</title>"


@click.command()
@click.argument("game", required=False)
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=DEFAULT_GAMES, show_default=True, metavar="N")
@click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same report.")
@click.option("--players", type=click.IntRange(1, len(SEATS)), metavar="N", help="[default: the fewest]")
@click.option("--cards", metavar="SOURCE", help="A card file.  [default: the starter set]")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="A setting of the game. May repeat.")
@click.option("--deck", "decks", multiple=True, metavar="LIST", help="May repeat.  [default: the ready decks]")
@click.option("--board", type=Path, metavar="FILE", help="A board file, for a game that has a board.")
@click.option("--bots", default="smart", show_default=True, help="smart, random, or both: smart,random")
@click.option("--versus-cards", metavar="SOURCE", help="Run again with this card file, and compare.")
@click.option("--versus-option", multiple=True, metavar="KEY=VALUE", help="Run again with this setting, and compare.")
@click.option("--move-cap", type=click.IntRange(1, 50_000), default=2000, show_default=True, metavar="N")
@click.option("--jobs", type=click.IntRange(1, MAX_JOBS), metavar="N", help="Processes to use.  [default: every core]")
@click.option("--html", type=Path, metavar="FILE", help="Also write the report as a page with charts.")
@click.option("--save", type=(int, Path), multiple=True, metavar="N FILE", help="Write game number N as a record.")
@click.option("--allow-outside", is_flag=True, help="Let the card file name files outside its folder.")
@click.option("--force", is_flag=True, help="Let --save replace a file, and --html a page of your own.")
@rules_option
@json_option
def simulate(
    game: str | None,
    games: int,
    seed: int,
    players: int | None,
    cards: str | None,
    options: tuple[str, ...],
    decks: tuple[str, ...],
    board: Path | None,
    bots: str,
    versus_cards: str | None,
    versus_option: tuple[str, ...],
    move_cap: int,
    jobs: int | None,
    html: Path | None,
    save: tuple[tuple[int, Path], ...],
    allow_outside: bool,
    force: bool,
    as_json: bool,
) -> None:
    """Let bots play, and report on the balance of seats, decks and cards."""
    if not (game := given_game(game)):
        raise click.UsageError("Name a GAME, or give its --rules.")
    found = find_game(game)
    seats = SEATS[: players or found.player_counts[0]]
    settings, changed = pairs("--option", "battles=3", options), pairs("--versus-option", "battles=3", versus_option)

    def experiment(source: str | None, settings: Mapping[str, str]) -> Experiment:
        card_set = load_cards(source or found.name, found.name, allow_outside, board)
        say_problems(card_set.warnings)
        _, setup = prepare(found.name, seats, card_set, settings, None, None)
        return Experiment(found.name, setup, seed, _bots(bots), _decks(found.name, setup, decks), move_cap)

    runs = [(experiment(cards, settings), _label(cards, {}))]
    if versus_cards or changed:
        first, second = runs[0][0], experiment(versus_cards or cards, settings | changed)
        differing = [key for key, value in second.setup.options.items() if value != first.setup.options[key]]
        runs = [
            (run, _label(source, {key: run.setup.options[key] for key in differing}))
            for run, source in ((first, cards), (second, versus_cards or cards))
        ]
    _check_outputs(html, save, [*(run.setup.cards.path for run, _ in runs), board, *decks], games, force)
    for number, path in save:
        write_atomically(path, runs[0][0].record(number).encode())
        say(f"Wrote game {number} to {path}", err=True)
    _publish(found.title, [_run(run, label, games, jobs or _cores()) for run, label in runs], html, as_json)


def _cores() -> int:
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, MAX_JOBS)


def _label(source: str | None, settings: Mapping[str, object]) -> str:
    return ", ".join([source or "the starter set", *(f"{key} {value}" for key, value in settings.items())])


def _bots(written: str) -> tuple[str, ...]:
    names = tuple(name.strip().casefold() for name in written.split(","))
    for name in names:
        if name not in BOTS:
            raise InputError(f"Expected {listed(BOTS, 'or')}, found {quoted(name)}.", Place("--bots"))
    return names


def _decks(name: str, setup: Setup, sources: Sequence[str]) -> tuple[Deck, ...]:
    game = find_game(name)
    if not sources:
        return tuple(replace(deck, name=title) for title, deck in game.ready_decks(setup.cards).items())
    if not game.takes_decks:
        raise InputError(f"{game.title} takes no deck lists.", Place("--deck"))
    decks = {source: replace(find_deck(game, source, setup.cards), name=source) for source in sources}
    check_decks(game, decks, setup.cards)
    return tuple(decks.values())


def _check_outputs(
    html: Path | None, save: Sequence[tuple[int, Path]], inputs: Sequence[str | Path | None], games: int, force: bool
) -> None:
    """Before any game is played or any file written."""
    taken = set()
    for path in filter(None, (html, *(path for _, path in save))):
        refuse_inputs(path, inputs)
        if real_path(path) in taken:
            raise InputError("Two outputs have this name. Give each its own.", Place(str(path)))
        taken.add(real_path(path))
    for number, path in save:
        if not 1 <= number <= games:
            raise InputError(f"The games are numbered 1 to {games}, and this asks for {number}.", Place("--save"))
        if path.exists() and not force:
            raise InputError("This file exists. Choose another name, or pass --force.", Place(str(path)))
    if html and html.exists():
        _check_old_page(html, force)


def _check_old_page(path: Path, force: bool) -> None:
    """An earlier report is replaced, another page only when forced, and any other file never."""
    old = read_bytes(path)
    if old and not _PAGE.match(old):
        raise InputError("This file exists and is not a web page. Choose another name for --html.", Place(str(path)))
    if old and _REPORT_TITLE not in old and not force:
        raise InputError("This page is not a balance report. Choose another name, or pass --force.", Place(str(path)))


def _run(experiment: Experiment, label: str, games: int, jobs: int) -> Report:
    def shown(results: Iterable[T], count: int, doing: str) -> Iterator[T]:
        with click.progressbar(results, count, doing, hidden=not sys.stderr.isatty(), file=sys.stderr) as progress:
            yield from progress

    def trials(batch: Sequence[TrialGame]) -> list[float | None]:
        return list(shown(workers.trials(batch), len(batch), f"Trying {quoted(batch[0].card)}"))

    with closing(Workers(experiment, jobs)) as workers:
        return make_report(experiment, shown(workers.outcomes(games), games, "Playing"), trials, label)


def _publish(title: str, reports: Sequence[Report], html: Path | None, wants_json: bool) -> None:
    changes = compare(*reports) if len(reports) > 1 else []
    if wants_json:
        versus = {"versus": as_json(reports[1]), "changes": as_json(changes)} if changes else {}
        say_json({**as_json(reports[0]), **versus, "error": None})
    else:
        blocks = [[f"{title}, " + lines[0], *lines[1:]] for lines in map(wording.report_lines, reports)]
        blocks += [wording.comparison_lines(reports[0], reports[1], changes)] if changes else []
        say("\n\n".join("\n".join(block) for block in blocks))
    if html:
        from referee.simulate.page import render_page

        write_atomically(html, render_page(title, reports, changes).encode(errors="replace"))
        say(f"Wrote {html}", err=True)
