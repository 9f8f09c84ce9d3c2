"""The legal moves in a few lines: every attack in full, and the rest gathered where they differ in one word."""

from collections.abc import Callable, Sequence

from referee.cards.words import listed
from referee.core.notation.moves import Move
from referee.games.pixel_tactics.moves import Lead, Order, Recruit, Restructure, Use


def digest(moves: Sequence[Move], write: Callable[[Move], str]) -> list[str]:
    endings: dict[tuple[str, str, str], list[str]] = {}
    for move in moves:
        start, subject, joint, ending = _pieces(move, write)
        endings.setdefault((start, subject, joint), []).append(ending)
    subjects: dict[tuple[str, str], list[str]] = {}
    for (start, subject, joint), found in endings.items():
        subjects.setdefault((start, f"{joint} {listed(found, 'or')}".strip()), []).append(subject)
    return [f"{start} {listed(found, 'or')} {ending}".strip() for (start, ending), found in subjects.items()]


def _pieces(move: Move, write: Callable[[Move], str]) -> tuple[str, str, str, str]:
    match move:
        case Lead():
            return f"{move.player} leads", move.card, "", ""
        case Recruit():
            return f"{move.player} recruits", move.card, "at", move.slot
        case Restructure():
            return f"{move.player} moves", move.slot, "to", move.target
        case Order() | Use():
            verb, subject = ("orders", move.card) if isinstance(move, Order) else ("uses", move.slot)
            return f"{move.player} {verb}", subject, f"on {move.owner}" * bool(move.target), move.target
    return write(move), "", "", ""
