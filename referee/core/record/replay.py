"""The text of a record, judged from its first move to its last."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from referee.cards.cardfile import read_cards
from referee.cards.fields import Fields
from referee.cards.model import CardSet
from referee.cards.problems import InputError, Place, Problem, Problems
from referee.cards.yamlfile import Map, flow, parse_yaml
from referee.core.defining.columns import as_written
from referee.core.defining.line import is_definition
from referee.core.game import Game
from referee.core.record.header import read_setup
from referee.core.record.outside import outside_files, without_quotes
from referee.core.steps import Step, change_cards, first_step, judge_line
from referee.core.verdicts import Illegal, MoveError

MAX_LINES = 100_000
MAX_CARDS_LINES = 1_000
MAX_DEFINE_LINES = 300
"""Each `cards` or `define` line checks the whole set and builds the rules again."""

GameFinder = Callable[[str, Place], Game]

_DIVIDER = re.compile(r"-{3,}\s*(#.*)?")
_CARDS_LINE = re.compile(r"cards\s+(\[.*)", re.IGNORECASE)


@dataclass
class Replay:
    """`steps` starts with the game before any move, and stops short of the line that `error` names."""

    game: Game
    steps: list[Step]
    lines: list[str]
    first_move_line: int
    warnings: list[Problem] = field(default_factory=list)
    error: MoveError | None = None

    @property
    def now(self) -> Step:
        return self.steps[-1]


def is_move_line(text: str) -> bool:
    return bool(text.strip()) and not text.lstrip().startswith("#")


def is_cards_line(text: str) -> bool:
    return bool(_CARDS_LINE.match(text.lstrip()))


def cards_line(cards: CardSet) -> str:
    return "cards " + flow([as_written(card) for card in cards])


def check_cards_lines(moves: Iterable[str], path: Path) -> None:
    if sum(map(is_cards_line, moves)) > MAX_CARDS_LINES:
        raise InputError(f"A record has at most {MAX_CARDS_LINES:,} `cards` lines.", Place(str(path)))


def check_define_lines(moves: Iterable[str], players: Sequence[str], path: Path) -> None:
    if sum(is_definition(line, players) for line in moves) > MAX_DEFINE_LINES:
        advice = "Save the cards as a card file, edit that, and load it with `referee cards`."
        raise InputError(f"A record has at most {MAX_DEFINE_LINES} `define` lines. {advice}", Place(str(path)))


def replay_text(text: str, path: Path, find_game: GameFinder) -> Replay:
    """A bad header raises InputError; a bad move is the result's `error`."""
    lines = text.removesuffix("\n").split("\n")
    if len(lines) > MAX_LINES:
        raise InputError(f"A record has at most {MAX_LINES:,} lines.", Place(str(path)))
    divider = _divider(lines, path)
    check_cards_lines(lines[divider + 1 :], path)
    problems = Problems()
    data = parse_yaml("\n".join(lines[:divider]), str(path), problems)
    if not isinstance(data, Map):
        raise InputError('This is not a game record, which starts with "game:" and "players:".', Place(str(path), 1))
    header = Fields(data, problems)
    header.check_format()
    if "game" not in header:
        header.missing("game", "the game's name")
        problems.raise_errors()
    game = find_game(header.text("game"), header.place("game"))
    revision = header.integer("rules", game.revision)
    if revision > game.revision:
        problems.warn(header.place("rules"), "A later release wrote this record. Upgrade if a move is refused.")
    outside = outside_files(header, path.parent)
    try:
        setup = read_setup(game, header, path.parent)
        start = first_step(game, setup)
    except InputError as error:
        raise type(error)(without_quotes(error.problems, path, outside)) from None
    check_define_lines(lines[divider + 1 :], start.rules.players, path)
    warnings = without_quotes(problems.warnings, path, outside)
    replay = _judged(Replay(game, [start], lines, divider + 2, list(warnings)), path, revision < game.revision)
    if replay.error and "rules" not in header and game.revision > 1:
        # It may have been written by hand under the first release, which needed no `rules` key.
        message = "Only the first revision of the rules accepts all these moves, so the game goes on under that."
        warnings = [*warnings, Problem(Place(str(path), replay.error.line), message, is_warning=True)]
        start = first_step(game, replace(setup, revision=1))
        earlier = _judged(Replay(game, [start], lines, divider + 2, warnings), path, is_from_earlier_rules=False)
        return replay if earlier.error else earlier
    return replay


def _judged(replay: Replay, path: Path, is_from_earlier_rules: bool) -> Replay:
    for number, line in enumerate(replay.lines[replay.first_move_line - 1 :], replay.first_move_line):
        if is_move_line(line):
            try:
                step, warnings = replay_line(replay.now, line, Place(str(path), number), is_from_earlier_rules)
            except MoveError as error:
                error.line, replay.error = number, error
                break
            replay.steps.append(step)
            replay.warnings += warnings
    return replay


def header_lines(text: str, path: Path) -> list[str]:
    lines = text.split("\n")
    return lines[: _divider(lines, path)]


def _divider(lines: list[str], path: Path) -> int:
    """The index of the `---` after the header, which is added if a record with no moves lacks it."""
    has_header = False
    for index, line in enumerate(lines):
        if not _DIVIDER.fullmatch(line.rstrip()):
            has_header = has_header or is_move_line(line)
        elif has_header:
            return index
    for number, line in enumerate(lines, 1):
        if line[:1].isalpha() and ":" not in line:
            raise InputError("Put a line of --- between the header and the moves.", Place(str(path), number))
    lines.append("---")
    return len(lines) - 1


def replay_line(now: Step, text: str, place: Place, is_from_earlier_rules: bool) -> tuple[Step, list[Problem]]:
    """The step, and any warning about it."""
    number = place.line or 0
    if found := _CARDS_LINE.fullmatch(text.strip()):
        problems = Problems()
        cards = read_cards(parse_yaml(found[1], place.file, problems, number), place, problems)
        return change_cards(now, CardSet(cards), number, problems), []
    try:
        return judge_line(now, text, number, as_written=True), []
    except Illegal as refusal:
        if not is_from_earlier_rules:
            raise
        try:
            step = judge_line(now, f"override {text}", number, as_written=True)
        except MoveError:
            raise refusal from None
        message = f"Earlier rules accepted this move, so it stands as an override. Today it breaks {refusal}"
        return step, [Problem(place, message, is_warning=True)]
