"""A game to step through, and its scores as a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from starlette.datastructures import QueryParams
from starlette.responses import Response

from referee.core.record.corrections import entries
from referee.core.steps import Step
from referee.web.playing.page import standing
from referee.web.site import Site, whole_number

MOVES_LISTED = 100
MAX_POINTS = 150
LEFT, RIGHT, TOP, BOTTOM = 34, 316, 12, 148


@dataclass(frozen=True)
class Chart:
    lines: dict[str, str]
    """Each player's path, in SVG's notation."""
    ends: dict[str, float]
    ticks: dict[int, float]
    cursor: float


def chart(steps: Sequence[Step], at: int) -> Chart:
    """A score that unseen cards leave open is drawn at its lowest."""
    last = len(steps) - 1
    sampled = dict.fromkeys([*range(0, last, max(1, ceil(last / MAX_POINTS))), last])
    scores = {index: steps[index].rules.scores(steps[index].state) for index in sampled}
    values = [0, 1, *(score.low for each in scores.values() for score in each.values())]
    gaps = (base * int(10**power) for power in range(20) for base in (1, 2, 5))
    gap = next(gap for gap in gaps if gap * 4 >= max(values) - min(values))
    low, high = min(values) // gap * gap, ceil(max(values) / gap) * gap

    def x(index: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * index / max(last, 1), 1)

    def y(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low), 1)

    lines = {
        player: f"M{LEFT} {y(first.low)}" + "".join(f"H{x(i)}V{y(each[player].low)}" for i, each in scores.items())
        for player, first in scores[0].items()
    }
    ends = {player: y(score.low) for player, score in scores[last].items()}
    return Chart(lines, ends, {value: y(value) for value in range(low, high + 1, gap)}, x(at))


def history(site: Site, fields: QueryParams, name: str, problems: Sequence[str] = ()) -> Response:
    open_game = site.folder.open_game(name)
    with open_game.lock:
        replay, _ = open_game.look()
    steps, last, lines = replay.steps, len(replay.steps) - 1, entries(replay)
    at = min(max(whole_number(fields.get("at"), last), 0), last)
    first = max(1, min(at - MOVES_LISTED // 2, last - MOVES_LISTED + 1))
    step, counted = steps[at], [steps[0]]
    for entry, each in zip(lines, steps[1:], strict=False):  # An undone move never counted, so the chart is level.
        counted.append(counted[-1] if entry.partner else each)
    return site.render(
        "history.html",
        409 if problems else 200,
        **standing(step),
        name=name,
        game=replay.game,
        replay=replay,
        step=step,
        entry=lines[at - 1] if at else None,
        view=step.rules.view(step.state),
        at=at,
        last=last,
        move_count=max((entry.number for entry in lines[:last]), default=0),
        listed_entries=list(enumerate(lines[first - 1 : first + MOVES_LISTED], first)),
        chart=chart(counted, at),
        final=replay.now.rules.scores(replay.now.state),
        problems=problems,
    )
