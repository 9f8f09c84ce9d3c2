"""A record's moves as players count them, and the record with one of them corrected.

What a correction takes out stays in the record as a comment, so it needs no word that an earlier release lacks.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from referee.core.defining.line import is_definition
from referee.core.record.replay import Replay, is_move_line
from referee.core.steps import Step, is_undo, judge_line


@dataclass
class Entry:
    """One line of a record. Only a move has a `number`: an `undo` and a card's values have none."""

    line: int
    text: str
    step: Step | None
    """None from the line at which the record stops."""
    number: int = 0
    is_undo: bool = False
    partner: "Entry | None" = None
    """For a move, the `undo` that took it back, and the other way about."""

    @property
    def stands(self) -> bool:
        """Whether it is a move that was judged, and not undone."""
        return bool(self.number and self.step and not self.partner)


class Correction(NamedTuple):
    """Strike out the line if `strikes`, and put `text` in its place, or else put `text` before it."""

    line: int
    text: str = ""
    strikes: bool = True
    strikes_rest: bool = False
    """Every later move goes too."""


def entries(replay: Replay) -> list[Entry]:
    steps = {step.verdict.line: step for step in replay.steps}
    found: list[Entry] = []
    standing: list[Entry] = []
    moves = 0
    for line, text in enumerate(replay.lines[replay.first_move_line - 1 :], replay.first_move_line):
        if not is_move_line(text):
            continue
        step = steps.get(line)
        entry = Entry(line, step.verdict.move if step else text.strip(), step, is_undo=is_undo(text))
        found.append(entry)
        if entry.is_undo:
            if standing:
                entry.partner = standing.pop()
                entry.partner.partner = entry
        elif not is_definition(text, replay.now.rules.players) and not _gives_cards(text):
            entry.number = moves = moves + 1
            standing.append(entry)
    return found


def _gives_cards(text: str) -> bool:
    word, _, rest = text.strip().partition(" ")
    return word.casefold() == "cards" and rest.lstrip().startswith("[")


def stop_of(replay: Replay) -> Entry | None:
    """The line at which the record stops."""
    return next((entry for entry in entries(replay) if not entry.step), None)


def step_before(replay: Replay, line: int) -> Step:
    return next(step for step in reversed(replay.steps) if step.verdict.line < line)


def corrected(old: Replay, correction: Correction, judge: Callable[[str], Replay]) -> tuple[Replay, Step | None]:
    """The record as `judge` finds it after the correction, and the step of the new text. Raises that text's refusal.

    The result's `error` is the first later line that does not hold.
    """
    line, text = correction.line, correction.text.strip()
    step = judge_line(step_before(old, line), text, line + correction.strikes) if text else None
    later = [entry for entry in entries(old) if entry.line >= line]
    struck = {line} if correction.strikes else set()
    if correction.strikes_rest:
        struck |= {entry.line for entry in later if entry.number or entry.is_undo}
    elif struck and not step and later[0].number and later[0].partner:
        struck.add(later[0].partner.line)  # Left alone, its `undo` would take back some other move.

    def without(lines_out: Iterable[int]) -> Replay:
        lines = old.lines.copy()
        for each in lines_out:
            lines[each - 1] = f"# was: {lines[each - 1].strip()}"
        if step:
            lines.insert(line - 1 + correction.strikes, step.written)
        return judge("\n".join(lines))

    new = without(struck)
    # A move that was undone counts for nothing, so it must not stand in the way.
    undone = {
        each.line
        for entry in later[correction.strikes :]
        if entry.number and entry.partner
        for each in (entry, entry.partner)
    }
    if new.error and old_line(old, new) in undone:
        new = without(struck | undone)
    return new, step


def old_line(old: Replay, new: Replay) -> int:
    """Where the line at which a corrected record stops stood before the correction."""
    assert new.error and new.error.line
    return new.error.line - (len(new.lines) - len(old.lines))
