"""The moves that are worth checking. With a hand they name the player's real cards; without, whatever is possible."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, islice
from typing import TypeVar

from referee.core.notation.moves import UNSEEN, Move
from referee.games.from_nothing import moves
from referee.games.from_nothing.army import LARGEST_SIZE, padded
from referee.games.from_nothing.battle import has_army, may_attack
from referee.games.from_nothing.book import Book
from referee.games.from_nothing.cards import BUILDING, UNIT, WORKER
from referee.games.from_nothing.plays import builds_left, enlists_left
from referee.games.from_nothing.state import BUILD, SEALED, WORKERS, Battle, Cities, Seat

MAX_GROUPS = 2_000
"""Of each kind of move that takes a comma list, the shortest lists are offered, up to this many."""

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


@lru_cache(maxsize=64)
def _possible_crews(player: str, workers: tuple[str, ...], most: int) -> tuple[Move, ...]:
    return tuple(moves.Work(player, crew) for crew in _groups((), workers, most, range(1, most + 1)))


@lru_cache(maxsize=2048)
def _held_crews(player: str, held: tuple[str, ...]) -> tuple[Move, ...]:
    """`held` is sorted. The same few hands of Worker cards come up again and again."""
    crews: list[tuple[str, ...]] = [()]
    for name in dict.fromkeys(held):
        crews = [crew + (name,) * copies for crew in crews for copies in range(held.count(name) + 1)]
        crews = sorted(crews, key=len)[: MAX_GROUPS + 1]
    return tuple([moves.Work(player, crew) for crew in crews[1:]])


@lru_cache(maxsize=512)
def _sites(player: str, name: str, squares: tuple[str, ...]) -> tuple[moves.Build, ...]:
    return tuple(moves.Build(player, name, square) for square in squares)


def turn_moves(book: Book, state: Cities, player: str, hand: Collection[str] | None, worker: str) -> Iterator[Move]:
    """`worker` is the word for an unseen Worker card."""
    seat, cards = state.seats[player], book.cards
    names = [name for name, card in cards.items() if card.count] if hand is None else sorted(set(hand))
    if state.phase <= WORKERS:
        if hand is None:
            most = max(seat.hand[WORKER], LARGEST_SIZE * (WORKER in seat.unknown))
            yield from _possible_crews(player, book.of_type[WORKER], most)
        else:
            yield from _held_crews(player, tuple(sorted([name for name in hand if cards[name].type == WORKER])))
    may_build = state.phase <= BUILD and (state.has_worked or state.workers is None)
    if may_build and (not state.built or builds_left(book, state, seat) > 0 or "city" in seat.unknown):
        squares = tuple(book.squares)
        for name in names:
            if cards[name].type == BUILDING and (state.workers is None or cards[name].cost <= state.workers):
                yield from [move for move in _sites(player, name, squares) if move.square not in seat.city]
    if not state.enlisted or enlists_left(book, state, seat) > 0 or "city" in seat.unknown:
        recruits = [UNSEEN] * (hand is None) + [name for name in names if cards[name].type == UNIT]
        olds: list[int | str] = list(range(1, len(padded(seat, LARGEST_SIZE)) + 1))
        if hand is None:
            olds += dict.fromkeys(unit.name for unit in seat.army if unit.is_face_up)
        yield from [moves.Enlist(player, name) for name in recruits]
        yield from [moves.Swap(player, old, name) for old in olds for name in recruits]
    if has_army(seat) and may_attack(book, seat):
        rivals = [rival for rival in book.players if rival != player and has_army(state.seats[rival])]
        parties = _parties(book, seat, hand is not None) if rivals else ()
        yield from [moves.Attack(player, rival, party) for rival in rivals for party in parties]
    unseen = [UNSEEN, *filter(None, [worker])] if hand is None else []
    yield from [moves.Discard(player, name) for name in unseen + names]
    if not hand:
        yield moves.End(player)


def _known_and_unnamed(seat: Seat) -> tuple[list[str], int]:
    names = [unit.name for unit in padded(seat, LARGEST_SIZE)]
    return [name for name in names if name not in (UNSEEN, SEALED)], names.count(UNSEEN)


def _parties(book: Book, seat: Seat, is_own_view: bool) -> list[tuple[str, ...]]:
    known, unnamed = _known_and_unnamed(seat)
    most = min(len(padded(seat, LARGEST_SIZE)), LARGEST_SIZE)
    if is_own_view:
        return _groups(known, (), 0, range(1, most + 1))
    named = _groups(known, book.of_type[UNIT], unnamed, range(most + 1))
    parties = (party + (UNSEEN,) * hidden for party in named for hidden in range(most - len(party) + 1))
    return [party for party in parties if party]


def battle_moves(book: Book, state: Cities, battle: Battle, player: str, is_own_view: bool) -> Iterator[Move]:
    """In a player's own view, what the referee already knows is not said again."""
    seat = state.seats[player]
    known, unnamed = _known_and_unnamed(seat)
    if player == battle.attacker and not battle.is_revealed and (battle.hidden or not is_own_view):
        numbers = [number for number, unit in enumerate(seat.army, 1) if unit.name == SEALED]
        sizes = dict.fromkeys(filter(None, [battle.hidden, battle.hidden + len(battle.shown)]))
        fixed: list[int | str] = [*known, *numbers]
        yield from [moves.Reveal(player, units) for units in _groups(fixed, book.of_type[UNIT], unnamed, sizes)]
    if player == battle.defender and not battle.is_defended and (battle.is_won is None or not is_own_view):
        counts = range(1, LARGEST_SIZE + 1) if "army" in seat.unknown else filter(None, [len(seat.army)])
        yield from [moves.Defend(player, units) for units in _groups(known, book.of_type[UNIT], unnamed, counts)]
    if battle.is_won is None or player != battle.awaited:
        return
    if not battle.is_won:
        yield from [moves.Kill(player, name) for name in dict.fromkeys(battle.shown)]
        return
    rival = state.seats[battle.defender]
    squares = [square for square in book.squares if square in rival.city or "city" in rival.unknown]
    defenders = dict.fromkeys(unit.name for unit in rival.army if unit.is_face_up)
    yield from [moves.Destroy(player, square) for square in squares]
    yield from [moves.Kill(player, name) for name in defenders]
    yield from [moves.Capture(player, name) for name in defenders]
    if any(name in book.having["arson"] for name in battle.shown):
        yield from [moves.Burn(player, square) for square in squares]
    yield from [moves.Claim(player, name) for name in dict.fromkeys(battle.shown)]
