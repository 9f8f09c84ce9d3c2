"""A game in progress, as a program sees it."""

from typing import Any

from referee.core.steps import Step, judge_line
from referee.core.verdicts import Score, Verdict


class Table:
    """A game in memory. Get one from `new_game` or `Record.table`. Moves are text, in the words of the prompt."""

    def __init__(self, steps: list[Step]) -> None:
        self._steps = steps

    @property
    def _now(self) -> Step:
        return self._steps[-1]

    def play(self, move: str) -> Verdict:
        """Judge a move and make it. Raises Illegal, Ambiguous or Unreadable, and then nothing has changed."""
        self._steps.append(judge_line(self._now, move, self._now.verdict.line + 1))
        return self._now.verdict

    def ask(self, move: str) -> Verdict:
        """Judge a move without making it."""
        return judge_line(self._now, move, self._now.verdict.line + 1, is_trial=True).verdict

    def legal_moves(self) -> list[str]:
        """Every legal move but `undo`, `override`, `adjust`, `concedes` and manual modifiers."""
        rules = self._now.rules
        return [rules.grammar.write(move) for move in rules.legal_moves(self._now.state)]

    @property
    def players(self) -> tuple[str, ...]:
        return self._now.rules.players

    @property
    def history(self) -> list[Verdict]:
        return [step.verdict for step in self._steps[1:]]

    @property
    def over(self) -> bool:
        return bool(self._now.state.over)

    @property
    def winners(self) -> list[str]:
        return self._now.rules.winners(self._now.state)

    @property
    def to_act(self) -> list[str]:
        return self._now.rules.to_act(self._now.state)

    @property
    def scores(self) -> dict[str, Score]:
        return self._now.rules.scores(self._now.state)

    @property
    def state(self) -> dict[str, Any]:
        """What is on the table, as `referee replay --json` gives it."""
        return self._now.rules.summary(self._now.state)

    def as_json(self) -> dict[str, Any]:
        return {
            "over": self.over,
            "winners": self.winners,
            "to_act": self.to_act,
            "scores": {player: score.as_json() for player, score in self.scores.items()},
            "state": self.state,
        }
