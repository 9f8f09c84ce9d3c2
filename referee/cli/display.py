"""A game in words, for a terminal."""

from collections.abc import Iterable

from referee.cards.words import listed
from referee.cli.shell import say, wrapped
from referee.core.steps import Step
from referee.core.verdicts import Verdict, who_won
from referee.toolkit.digest import digest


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
        say(f"  {player:<{width}}  {score}{working}{' (conceded)' if player in step.state.conceded else ''}")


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
    lines = map(rules.grammar.write, moves) if in_full else digest(rules.grammar, moves)
    for line in lines:
        say(line if in_full else wrapped(line))
    if not in_full and rules.setup.cards.is_partial:
        say("Only known cards are listed. To use a new one, just name it in the move.")
    if not in_full:
        say("Always possible: undo, override MOVE, adjust …" + ("" if step.state.over else ", PLAYER concedes"))
