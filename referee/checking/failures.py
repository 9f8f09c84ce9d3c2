"""A property that does not hold, with a short record that shows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from referee.cards.problems import InputError
from referee.cards.yamlfile import flow
from referee.core.game import Game
from referee.core.record.header import write_header
from referee.core.setup import Setup
from referee.core.steps import Step, first_step, judge_line
from referee.core.verdicts import MoveError

MAX_LINES_JUDGED = 20_000
"""In shortening one record."""

Probe = Callable[[Step], object]
"""Raises Broken, or whatever the rules raise, if something is wrong with the game as it stands."""


class Broken(Exception):
    """Says what does not hold."""


@dataclass
class Failure(Exception):
    message: str
    record: str

    def __str__(self) -> str:
        return f"{self.message}\n{self.record}"


def fault_of(probe: Probe, step: Step) -> str:
    try:
        probe(step)
    except (Broken, InputError, MoveError) as error:
        return str(error)
    return ""


def failure(game: Game, setup: Setup, message: str, lines: Sequence[str]) -> Failure:
    """The record names the starter set and does not repeat it, so that it follows the designer's edits."""
    header = [f"game: {game.name}", f"players: {flow(setup.players)}"]
    header += [f"options: {flow(setup.options)}"] if setup.options else []
    start = write_header(game, setup) if setup.decks else "\n".join([*header, "---", ""])
    return Failure(message, start + "".join(f"{line}\n" for line in lines))


def shortened(game: Game, setup: Setup, lines: Sequence[str], probe: Probe, fault: str) -> list[str]:
    """`lines` without those stretches that the fault does not need. Each line that is left is still accepted."""
    kept, budget = list(lines), MAX_LINES_JUDGED

    def after(step: Step, rest: Sequence[str]) -> Step | None:
        nonlocal budget
        try:
            for line in rest:
                budget -= 1
                step = judge_line(step, line, step.verdict.line + 1, as_written=True)
        except (InputError, MoveError):
            return None
        return step

    # Play comes round again after a whole number of turns, so those lengths are tried as well as the halves.
    turns = len(setup.players)
    sizes = {len(kept) >> halves for halves in range(len(kept).bit_length())} | {1, 2, turns, 2 * turns}
    for size in sorted(sizes, reverse=True):
        at, step = 0, first_step(game, setup)
        while at + size <= len(kept) and budget > 0:
            end = after(step, kept[at + size :])
            if end and fault_of(probe, end) == fault:
                del kept[at : at + size]
            elif onward := after(step, kept[at : at + 1]):
                at, step = at + 1, onward
            else:
                break
    return kept
