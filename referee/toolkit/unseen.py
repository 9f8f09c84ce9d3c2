"""Rules that depend on a hidden hand, such as following suit (R-1).

Such a move is checked against the cards known to be in the hand, and stays pending. Each card that is later shown from
that hand was in it then, so the move is checked again.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal, Mistake
from referee.toolkit.state import GameState, Location, Pending
from referee.toolkit.zones import Zones

CheckHand = Callable[[Any, Move, Sequence[str]], None]


def known_cards(zones: Zones[Any], state: GameState, player: str) -> tuple[str, ...]:
    return tuple(zones.named["hand"].cards(state, Location(player, "hand")))


def newly_shown(zones: Zones[Any], state: GameState, player: str, cards: Sequence[str]) -> tuple[str, ...]:
    shown = Counter(card for card in cards if card != UNSEEN) - Counter(known_cards(zones, state, player))
    return tuple(shown.elements())


def check_pending(
    state: GameState, player: str, shown: tuple[str, ...], check_hand: CheckHand, write: Callable[[Move], str]
) -> None:
    for move, before, line, held in state.pending:
        if move.player == player and shown:
            try:
                check_hand(before, move, held + shown)
            except Illegal as refusal:
                words = write(move).removeprefix(f"{player} ")
                message = f"This shows that {player}'s move on line {line} ({words}) was illegal. {refusal.message}"
                raise Illegal(refusal.rule or "R-1", f"{message} Correct that line, or use override.") from None


def note_shown(state: GameState, player: str, shown: tuple[str, ...], check_hand: CheckHand) -> None:
    """A move that is now known to be illegal was overridden by the table, and is not brought up again."""
    pending = [each._replace(held=each.held + shown) if each.move.player == player else each for each in state.pending]
    state.pending = tuple(each for each in pending if each.move.player != player or stands(each, check_hand))


def stands(pending: Pending, check_hand: CheckHand) -> bool:
    try:
        check_hand(pending.before, pending.move, pending.held)
    except (Illegal, Mistake):
        return False
    return True


def unseen_counts(zones: Zones[Any], state: GameState) -> dict[str, int | None]:
    """For each player with a pending move, how many cards in hand nobody else has seen."""
    counts: dict[str, int | None] = {}
    for player in {each.move.player for each in state.pending}:
        size = zones.named["hand"].size(state, Location(player, "hand")) if state.knows("hand", player) else None
        counts[player] = None if size is None else size - len(known_cards(zones, state, player))
    return counts


def drop_settled(zones: Zones[Any], state: GameState, counts_before: dict[str, int | None]) -> None:
    """Nothing more can be proved once a hand is all known, or has gained a card that nobody saw."""
    counts = unseen_counts(zones, state)
    still_open = {player for player, count in counts.items() if count and count <= (counts_before.get(player) or 0)}
    state.pending = tuple(each for each in state.pending if each.move.player in still_open)
