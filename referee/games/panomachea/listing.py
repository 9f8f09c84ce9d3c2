"""The moves on offer, and a long list of them in a few lines."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import combinations

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.panomachea import checks
from referee.games.panomachea.cards import TYCHE_PER_ROUND, Catalog
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.state import Battle, Names


class _Plays(dict[str, Play]):
    """By Fighter. The same moves are listed turn after turn, and finding one is quicker than making it."""

    def __init__(self, player: str, extras: Names) -> None:
        self.player, self.extras = player, extras

    def __missing__(self, fighter: str) -> Play:
        self[fighter] = Play(self.player, fighter, self.extras)
        return self[fighter]


_plays = lru_cache(maxsize=2048)(_Plays)


def legal_plays(state: Battle, player: str, hand: Collection[str] | None, catalog: Catalog) -> list[Move]:
    """Every Fighter with every addition, for a player whose turn it is. The parts pass the checks of `check_play`."""
    seat, fighters = state.seats[player], catalog.fighters
    offered = [*fighters, *[*catalog.tyche] * TYCHE_PER_ROUND] if hand is None else hand
    names = [*dict.fromkeys(filter(fighters.__contains__, offered))]
    # A card in a real hand can be in doubt only if something is known of the hand, or a copy has been seen.
    if hand is None or seat.known or not state.shown.keys().isdisjoint(names):
        names = [name for name in names if _may_play(state, player, name, catalog)] + [UNSEEN] * (hand is None)
    has_joiners = not catalog.with_fighter.isdisjoint(offered)
    joining = tuple(filter(catalog.with_fighter.__contains__, offered)) if has_joiners else ()
    additions: list[Names] = [()]
    for cards in _handfuls(joining, _room_for_tyche(state, player)) if joining else ():
        try:
            checks.check_tyche(state, player, cards, catalog)
        except Illegal:
            continue
        additions.append(cards)
    plays: list[Move] = []
    for cards in additions:
        plays += map(_plays(player, cards).__getitem__, names)
    for beast in sorted(catalog.beasts.intersection(seat.bank if seat.is_bank_listed else fighters)):
        if partners := sorted(catalog.partners[beast].intersection(names)):
            try:
                checks.check_beasts(state, player, (beast,), catalog)
            except Illegal:
                continue
            for cards in additions:
                plays += map(_plays(player, (beast, *cards)).__getitem__, partners)
    return plays


def _may_play(state: Battle, player: str, name: str, catalog: Catalog) -> bool:
    try:
        checks.check_fighter(state, player, name, catalog)
    except Illegal:
        return False
    return True


def _room_for_tyche(state: Battle, player: str) -> int:
    return 0 if state.hijack or state.tied else TYCHE_PER_ROUND - state.seats[player].tyche_used


@lru_cache(maxsize=1024)
def _handfuls(cards: Names, most: int) -> tuple[Names, ...]:
    return tuple(dict.fromkeys(some for size in range(1, most + 1) for some in combinations(sorted(cards), size)))


def other_candidates(state: Battle, player: str, hand: Collection[str] | None, catalog: Catalog) -> list[Move]:
    if not player:
        leaving = state.world if state.world_due != "PA-5" else ""
        return [World("", name) for name in catalog.worlds if name != leaving] if state.world_due else []
    found: list[Move] = []
    if state.seats[player].tyche and player in state.to_play and _room_for_tyche(state, player) > 0:
        has_theft = False
        for name in sorted(catalog.used_alone if hand is None else catalog.used_alone.intersection(hand)):
            if (effect := catalog.tyche[name].effect) == "theft":
                has_theft = True
            elif player == state.vanguard or effect not in ("oracle", "chaos"):
                found.append(Use(player, name))
        if has_theft:
            found += _thefts(state, player, hand is None, catalog)
    if hand is None:
        if state.entry_of(player):
            found += [Reveal(player, name) for name in catalog.fighters]
        suspects = (name for loss in state.losses if loss.victim == player for name in loss.suspects)
        found += [Lost(player, name) for name in dict.fromkeys(suspects)]
    return found


def _thefts(state: Battle, player: str, by_name_too: bool, catalog: Catalog) -> list[Move]:
    """Theft is blind, so a player with a real hand chooses only the victim."""
    found: list[Move] = []
    for victim, seat in state.seats.items():
        if victim != player and (seat.bank or not seat.is_bank_listed):
            named = dict.fromkeys(seat.bank if seat.is_bank_listed else catalog.fighters) if by_name_too else ()
            found += [Steal(player, name, victim) for name in (UNSEEN, *named)]
    return found


def digest(moves: Sequence[Move], catalog: Catalog, write: Callable[[Move], str]) -> list[str]:
    groups: dict[str, dict[str, None]] = {}
    for move in moves:
        if isinstance(move, Play):
            names = [extra for extra in move.extras if isinstance(extra, str)]
            if not names:
                head, choice = f"{move.player} plays", move.fighter
            elif names[0] in catalog.fighters:
                head, choice = f"{move.player} may add {names[0]} to", move.fighter
            else:
                head, choice = f"{move.player} may play any of them with", " + ".join(names)
        elif isinstance(move, Steal):
            head, choice = f"{move.player} steals from {move.victim}", move.card
        elif isinstance(move, Reveal | Lost):
            head, choice = (
                (f"{move.player} lost", move.card)
                if isinstance(move, Lost)
                else (f"{move.player} reveals", move.fighter)
            )
        else:
            head, choice = ("world", move.world) if isinstance(move, World) else (write(move), "")
        groups.setdefault(head, {})[choice] = None
    return [f"{head}: {listed(choices, 'or')}" if any(choices) else head for head, choices in groups.items()]
