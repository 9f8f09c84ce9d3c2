"""The moves that are worth checking. With a hand they name the player's real cards; without, whatever is possible."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, islice
from typing import TypeVar

from referee.core.notation.moves import UNSEEN, Move
from referee.games.from_nothing import moves
from referee.games.from_nothing.cards import BUILDING, UNIT, WORKER
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.play.army import MAX_UNITS, padded
from referee.games.from_nothing.play.battle import has_army, may_attack
from referee.games.from_nothing.play.plays import can_pay, may_build_more, may_enlist_more
from referee.games.from_nothing.state import BUILD, SEALED, WORKERS, FromNothingState, OpenBattle, Seat

MAX_GROUPS = 2_000
"""Of each kind of move that takes a comma list, the shortest lists are offered, up to this many."""
MAX_GUESSED_WORKERS = 4
"""The longest list of Worker cards that is offered from a hand of unknown size."""

T = TypeVar("T")


def _groups(fixed: Sequence[T], free: Sequence[T], most_free: int, sizes: Iterable[int]) -> list[tuple[T, ...]]:
    """Each way to take some of `fixed` and up to `most_free` of `free`, which may repeat. Order is ignored."""
    found = (
        tuple(sorted(known + guessed, key=_order))
        for size in sizes
        for guesses in range(min(size, most_free) + 1)
        for known in combinations(fixed, size - guesses)
        for guessed in combinations_with_replacement(free, guesses)
    )
    return list(islice(dict.fromkeys(islice(found, 10 * MAX_GROUPS)), MAX_GROUPS))


def _order(token: object) -> tuple[bool, str]:
    return token == UNSEEN, str(token)


def _work_moves(catalog: Catalog, state: FromNothingState, seat: Seat, hand: Collection[str] | None) -> Sequence[Move]:
    if hand is not None:
        return _held_crews(seat.player, tuple(sorted([name for name in hand if catalog.cards[name].type == WORKER])))
    most = seat.hand[WORKER] if state.knows(WORKER, seat.player) else max(seat.hand[WORKER], MAX_GUESSED_WORKERS)
    return [moves.Work(seat.player, crew) for crew in _groups((), catalog.of_type[WORKER], most, range(1, most + 1))]


@lru_cache(maxsize=2048)
def _held_crews(player: str, held: tuple[str, ...]) -> tuple[Move, ...]:
    """Each way to play some of these Worker cards. Cached, as bots hold the same few hands again and again."""
    crews: list[tuple[str, ...]] = [()]
    for name in dict.fromkeys(held):
        crews = [crew + (name,) * copies for crew in crews for copies in range(held.count(name) + 1)]
        crews = sorted(crews, key=len)[: MAX_GROUPS + 1]
    return tuple(moves.Work(player, crew) for crew in crews[1:])


def turn_moves(
    catalog: Catalog, state: FromNothingState, player: str, hand: Collection[str] | None, worker: str
) -> Iterator[Move]:
    """`worker` is the word for an unseen Worker card."""
    seat, cards = state.seats[player], catalog.cards
    names = [name for name, card in cards.items() if card.count] if hand is None else sorted(set(hand))
    if state.phase <= WORKERS:
        yield from _work_moves(catalog, state, seat, hand)
    if state.phase <= BUILD and can_pay(state, 0) and may_build_more(catalog, state, seat):
        buildings = [name for name in names if cards[name].type == BUILDING and can_pay(state, cards[name].cost)]
        empty = [square for square in catalog.squares if square not in seat.city]
        yield from [moves.Build(player, name, square) for name in buildings for square in empty]
    if may_enlist_more(catalog, state, seat):
        recruits = [name for name in names if cards[name].type == UNIT]
        olds: list[int | str] = list(range(1, len(padded(state, seat, MAX_UNITS)) + 1))
        if hand is None:
            recruits.insert(0, UNSEEN)
            olds += dict.fromkeys(unit.name for unit in seat.army if unit.is_face_up)
        yield from [moves.Enlist(player, name) for name in recruits]
        yield from [moves.Swap(player, old, name) for old in olds for name in recruits]
    if has_army(state, seat) and may_attack(catalog, state, seat):
        rivals = [rival for rival in catalog.players if rival != player and has_army(state, state.seats[rival])]
        parties = _parties(catalog, state, seat, hand is not None) if rivals else ()
        yield from [moves.Attack(player, rival, party) for rival in rivals for party in parties]
    unseen = [UNSEEN, *filter(None, [worker])] if hand is None else []
    yield from [moves.Discard(player, name) for name in unseen + names]
    if not hand:
        yield moves.End(player)


def _known_and_unnamed(state: FromNothingState, seat: Seat) -> tuple[list[str], int]:
    names = [unit.name for unit in padded(state, seat, MAX_UNITS)]
    return [name for name in names if name not in (UNSEEN, SEALED)], names.count(UNSEEN)


def _parties(catalog: Catalog, state: FromNothingState, seat: Seat, is_own_view: bool) -> list[tuple[str, ...]]:
    known, unnamed = _known_and_unnamed(state, seat)
    most = min(len(padded(state, seat, MAX_UNITS)), MAX_UNITS)
    if is_own_view:
        return _groups(known, (), 0, range(1, most + 1))
    named = _groups(known, catalog.of_type[UNIT], unnamed, range(most + 1))
    parties = (party + (UNSEEN,) * hidden for party in named for hidden in range(most - len(party) + 1))
    return [party for party in parties if party]


def battle_moves(
    catalog: Catalog, state: FromNothingState, battle: OpenBattle, player: str, is_own_view: bool
) -> Iterator[Move]:
    """In a player's own view, what the referee already knows is not said again."""
    seat = state.seats[player]
    known, unnamed = _known_and_unnamed(state, seat)
    if player == battle.attacker and not battle.is_revealed and (battle.hidden or not is_own_view):
        numbers = [number for number, unit in enumerate(seat.army, 1) if unit.name == SEALED]
        sizes = dict.fromkeys(filter(None, [battle.hidden, battle.hidden + len(battle.shown)]))
        fixed: list[int | str] = [*known, *numbers]
        yield from [moves.Reveal(player, units) for units in _groups(fixed, catalog.of_type[UNIT], unnamed, sizes)]
    if player == battle.defender and not battle.is_defended and (battle.is_won is None or not is_own_view):
        counts = range(1, MAX_UNITS + 1) if not state.knows("army", seat.player) else filter(None, [len(seat.army)])
        yield from [moves.Defend(player, units) for units in _groups(known, catalog.of_type[UNIT], unnamed, counts)]
    if battle.is_won is None or player != battle.awaited:
        return
    if not battle.is_won:
        yield from [moves.Kill(player, name) for name in dict.fromkeys(battle.shown)]
        return
    rival = state.seats[battle.defender]
    squares = [square for square in catalog.squares if square in rival.city or not state.knows("city", rival.player)]
    defenders = dict.fromkeys(unit.name for unit in rival.army if unit.is_face_up)
    yield from [moves.Destroy(player, square) for square in squares]
    yield from [moves.Kill(player, name) for name in defenders]
    yield from [moves.Capture(player, name) for name in defenders]
    if any(name in catalog.having["arson"] for name in battle.shown):
        yield from [moves.Burn(player, square) for square in squares]
    yield from [moves.Claim(player, name) for name in dict.fromkeys(battle.shown)]
