"""A game in words, for a terminal."""

import re
from collections.abc import Iterable

from referee.cards.words import listed
from referee.cli.shell import say, wrapped
from referee.core.steps import Step
from referee.core.verdicts import Verdict, who_won

_LAST_CHOICE = re.compile(r"(.* (?:to|at|on|with|for|plays|leads)) (.+)")


def say_verdict(verdict: Verdict, label: str = "OK") -> None:
    say(f"{label}: {verdict.move}", fg="green")
    say_notes(verdict.notes)


def say_notes(notes: Iterable[str], indent: str = "") -> None:
    for note in notes:
        say(indent + note)


def say_table(step: Step) -> None:
    say(step.rules.view(step.state).status, bold=True)
    for line in step.rules.draw(step.state):
        say(line)


def say_scores(step: Step) -> None:
    """Each score with its sum."""
    scores = step.rules.scores(step.state)
    width = max(map(len, scores))
    for player, score in scores.items():
        working = f" = {score.working}" if score.working not in ("", str(score)) else ""
        say(f"  {player:<{width}}  {score}{working}{' (conceded)' * (player in step.state.conceded)}")


def say_sums(step: Step) -> None:
    """The scores again, if their sums add anything to the standing."""
    if any(score.working not in ("", str(score)) for score in step.rules.scores(step.state).values()):
        say_scores(step)


def standing(step: Step) -> str:
    """The scores and who the game waits for, or how it ended, in one line."""
    rules, state = step.rules, step.state
    scores = ", ".join(f"{player} {score}" for player, score in rules.scores(state).items())
    to_act, winners = rules.to_act(state), rules.winners(state)
    if not state.over:
        return f"Score: {scores}. " + (f"To act: {listed(to_act)}." if to_act else "The Dealer is to act.")
    if to_act:
        return f"The game is over, {scores}. The winner is open until {listed(to_act)} names an unseen card."
    return f"The game is over. {who_won(winners)}: {scores}."


def say_standing(step: Step) -> None:
    say(standing(step), bold=step.state.over)
    if step.state.over:
        say_sums(step)


def say_moves(step: Step, in_full: bool = False) -> None:
    rules = step.rules
    moves = rules.legal_moves(step.state)
    lines = None if in_full else rules.move_digest(step.state, moves)
    if lines is None:
        lines = [rules.grammar.write(move) for move in moves]
        lines = lines if in_full or len(lines) <= 40 else _grouped(lines)
    for line in lines:
        say(line if in_full else wrapped(line))
    if not in_full:
        say("Always possible: undo, override MOVE, adjust …" + ", PLAYER concedes" * (not step.state.over))


def _grouped(moves: Iterable[str]) -> list[str]:
    """Moves that differ only in their last choice share a line."""
    groups: dict[str, list[str]] = {}
    for move in moves:
        found = _LAST_CHOICE.fullmatch(move)
        groups.setdefault(found[1] if found else move, []).append(found[2] if found else "")
    return [f"{head} {' | '.join(choices)}".rstrip() for head, choices in groups.items()]
