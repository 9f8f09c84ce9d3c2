"""`referee deck`: are these decks legal?"""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from referee.cards.cardfile import SPREADSHEET_SUFFIXES
from referee.cards.decks.lists import read_deck
from referee.cards.decks.parts import Parts
from referee.cards.model import CardSet, Deck
from referee.cards.problems import InputError, Place, Problem, quoted
from referee.cards.words import counted, listed
from referee.cli.confirming import Review, labelled, photo_options
from referee.cli.shell import (
    FINE,
    REFUSED,
    UNUSABLE,
    given_game,
    json_option,
    rules_option,
    say,
    say_json,
    say_problems,
)
from referee.core.deckreport import DeckReport, deck_rules, has_deck_rules, report_deck
from referee.core.game import Game
from referee.core.photographed import deck_of
from referee.core.record.header import find_deck
from referee.games import built_in_names, find_game, load_cards

MAX_LISTS = 2_000

game_option = click.option("--game", "game_name", metavar="GAME", help="The game of a card file that names none.")
cards_option = click.option("--cards", "source", metavar="SOURCE", help="A card file. Default: the starter set.")
format_option = click.option("--format", metavar="NAME", default="", help="One of the deck rules' named formats.")


@dataclass(frozen=True)
class Collection:
    """The cards that lists are made of."""

    game: Game | None
    cards: CardSet

    def deck(self, source: str) -> Deck:
        return find_deck(self.game, source, self.cards) if self.game else read_deck(source, self.cards)


def open_cards(source: str | None, game_name: str | None, needs_rules: bool = False) -> Collection:
    """With `needs_rules`, cards that have neither a game nor deck rules are those of the game that has rules."""
    name = given_game(game_name)
    # A spreadsheet can hold neither, so there is no need to read it once to find out.
    sheet = source if needs_rules and source and not name and source.lower().endswith(SPREADSHEET_SUFFIXES) else ""
    try:
        cards = _as_usual_game(sheet) if sheet else load_cards(source or name or _usual_game().name, name)
    except InputError as error:
        if needs_rules and name and not (game := find_game(name)).takes_decks:
            raise InputError([*error.problems, Problem(Place(), _no_rules(game))]) from None
        raise
    if needs_rules and source and not cards.game and not cards.deck_rules:
        cards = _as_usual_game(source)
    found = Collection(find_game(cards.game) if cards.game else None, cards)
    if needs_rules and found.game and not has_deck_rules(found.game, cards):
        raise InputError(f"{_no_rules(found.game)} A card file can give some, as `deck_rules`.")
    say_problems(cards.warnings)
    return found


def _no_rules(game: Game) -> str:
    return f"{game.title} has no deck-building rules."


def _as_usual_game(source: str) -> CardSet:
    game = _usual_game()
    try:
        return load_cards(source, game.name)
    except InputError as error:
        hint = f"These cards name no game and have no `deck_rules`, so they were read as cards of {game.title}."
        raise InputError([*error.problems, Problem(Place(source), hint)]) from None


def _usual_game() -> Game:
    return next(game for name in built_in_names() if (game := find_game(name)).takes_decks)


@click.command()
@click.argument("lists", metavar="LIST...", nargs=-1)
@cards_option
@format_option
@click.option("--strict", is_flag=True, help="Fail a list that would only get a note, such as one with no leaders.")
@game_option
@rules_option
@photo_options("[PART=]FILE", "A photo of the deck, or of a part such as side or leaders. May repeat.")
@json_option
@click.pass_context
def deck(
    context: click.Context,
    lists: tuple[str, ...],
    source: str | None,
    format: str,
    strict: bool,
    game_name: str | None,
    photos: tuple[str, ...],
    faces: Path | None,
    yes: bool,
    as_json: bool,
) -> None:
    """Check decks against the deck-building rules.

    LIST is a text, YAML, CSV, XLSX, .cod, .o8d or .dek file, a folder of them, the name of a ready deck, or - for
    standard input.
    """
    if bool(lists) == bool(photos):
        raise click.UsageError("Give either a LIST or --photo.")
    pool = open_cards(source, game_name, needs_rules=True)
    pool.cards.require_unique_names()
    rules = deck_rules(pool.game, pool.cards, format)
    if photos:
        piles = [_part(text, rules.parts) for text in photos]
        found = Review(pool.cards, faces).confirm(piles, lambda seen: deck_of(rules, pool.cards, seen), yes)
        status = _say_one(report_deck(pool.game, found, pool.cards, strict, format), as_json)
    elif (files := _files(lists, pool)) == list(lists) and len(files) == 1:
        status = _say_one(report_deck(pool.game, pool.deck(files[0]), pool.cards, strict, format), as_json)
    else:
        status = _say_many([(file, _outcome(file, pool, strict, format)) for file in files], as_json)
    if rules.formats and not format and not as_json:
        say(f"\nNo format's own rules were checked. To add them, give --format {listed(rules.formats, 'or')}.")
    context.exit(status)


def _part(text: str, parts: Parts) -> tuple[str, Path]:
    label, path = labelled(text, parts.main)
    if (part := parts.named(label)) not in parts.titles or not part:
        raise InputError(f"{quoted(label)} is not {listed(parts.main_first, 'or')}.", Place("--photo"))
    return part, path


def _files(lists: Sequence[str], pool: Collection) -> list[str]:
    """A folder stands for the files in it, other than hidden ones and the cards' own."""
    own = {file.resolve() for file in pool.cards.files}
    files = []
    for name in lists:
        if not os.path.isdir(name) or (pool.game and name in pool.game.ready_decks(pool.cards)):  # noqa: PTH112
            files.append(name)
            continue
        inside = [file for file in sorted(Path(name).iterdir()) if not file.name.startswith((".", "~$"))]
        found = [str(file) for file in inside if not file.is_dir() and file.resolve() not in own]
        if not found:
            raise InputError("There are no lists in this folder.", Place(name))
        files += found
    if len(files) > MAX_LISTS:
        raise InputError(f"One run checks at most {MAX_LISTS:,} lists, and this names {len(files):,}.")
    return files


def _outcome(file: str, pool: Collection, strict: bool, format: str) -> DeckReport | InputError:
    try:
        return report_deck(pool.game, pool.deck(file), pool.cards, strict, format)
    except InputError as error:
        return error


def _say_one(report: DeckReport, as_json: bool) -> int:
    if as_json:
        say_json(report.as_json())
    else:
        say(report.verdict, fg="green" if report.valid else "red", bold=True)
        say("\n".join(report.details()))
    return FINE if report.valid else REFUSED


def _say_many(outcomes: Sequence[tuple[str, DeckReport | InputError]], as_json: bool) -> int:
    reports = [each for _, each in outcomes if isinstance(each, DeckReport)]
    legal, unreadable = sum(report.valid for report in reports), len(outcomes) - len(reports)
    summary = {"lists": len(outcomes), "legal": legal, "illegal": len(reports) - legal, "unreadable": unreadable}
    broken = Counter(rule for report in reports for rule in dict.fromkeys(each.rule for each in report.violations))
    if as_json:
        decks = [{"file": file, **_as_json(each)} for file, each in outcomes]
        say_json({"valid": legal == len(outcomes), "decks": decks, "summary": summary | {"rules": broken}})
    else:
        for file, each in outcomes:
            if isinstance(each, InputError):
                say(f"{file}: This list cannot be read.", fg="yellow", bold=True)
                lines = [f"  {line}" for line in str(each).split("\n")]
            else:
                say(f"{file}: {each.verdict}", fg="green" if each.valid else "red", bold=True)
                lines = [*each.faults(), *(f"  Note: {note}" for note in each.notes)]
            for line in lines:
                say(line)
        tally = f"{legal} legal, {summary['illegal']} not legal" + (f", {unreadable} unreadable" if unreadable else "")
        say(f"\n{counted(len(outcomes), 'list')}: {tally}.", bold=True)
        for rule, count in broken.most_common():
            say(f"  {rule}: {counted(count, 'list')}")
    return UNUSABLE if unreadable else FINE if legal == len(outcomes) else REFUSED


def _as_json(outcome: DeckReport | InputError) -> dict[str, object]:
    if isinstance(outcome, DeckReport):
        return outcome.as_json()
    return {"valid": False, "error": str(outcome), "problems": [problem.as_json() for problem in outcome.problems]}
