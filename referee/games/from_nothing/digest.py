"""The legal moves in a few lines, since every building fits every square and units combine in hundreds of ways."""

from collections.abc import Iterable, Sequence
from dataclasses import fields

from referee.core.notation.moves import UNSEEN, Move
from referee.games.from_nothing import moves
from referee.games.from_nothing.cards import WORKER

_PATTERNS = {
    moves.Work: "works {}",
    moves.Build: "builds {} at {}",
    moves.Enlist: "enlists {}",
    moves.Swap: "swaps {} for {}",
    moves.Discard: "discards {}",
    moves.End: "ends",
    moves.Attack: "attacks {} with {}",
    moves.Reveal: "reveals {}",
    moves.Defend: "defends with {}",
    moves.Destroy: "destroys {}",
    moves.Burn: "burns {}",
    moves.Kill: "kills {}",
    moves.Capture: "captures {}",
    moves.Claim: "claims {}",
}


def digest(legal: Sequence[Move]) -> list[str]:
    groups: dict[tuple[str, type[Move], str], list[Move]] = {}
    for move in legal:
        rival = move.defender if isinstance(move, moves.Attack) else ""
        groups.setdefault((move.player, type(move), rival), []).append(move)
    return [f"{player} {_line(kind, group)}" for (player, kind, _), group in groups.items()]


def _line(kind: type[Move], group: list[Move]) -> str:
    parts = [_choices([getattr(move, field.name) for move in group]) for field in fields(kind)[1:]]
    return _PATTERNS[kind].format(*parts)


def _choices(values: list[object]) -> str:
    lists = [value for value in values if isinstance(value, tuple)]
    if unseen := [word for word in (UNSEEN, WORKER) if word in values and len(set(values)) > 2]:
        return _either([*unseen, "its name"])
    if not lists:
        return _either(values)
    if len(lists) <= 6:
        return _either(", ".join(map(str, items)) for items in lists)
    fewest, most = min(map(len, lists)), max(map(len, lists))
    number = "" if most == 1 else f"{most} of: " if fewest == most else f"{fewest} to {most} of: "
    return number + _either(item for items in lists for item in items)


def _either(values: Iterable[object]) -> str:
    return " | ".join(map(str, dict.fromkeys(values)))
