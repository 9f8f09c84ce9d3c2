"""The moves on offer. Bots spend much of their time here, so it skips checks whose answer is plain.

The tests hold these lists equal to every well-formed move that passes the checks.
"""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from itertools import combinations
from typing import Any

from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.panomachea.cards import MAX_TYCHE_PER_ROUND
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.play import checks
from referee.games.panomachea.state import PanomacheaState

Hand = Collection[str] | None


class _PlaysByFighter(dict[str, Play]):
    """The same moves are listed turn after turn, and finding one is quicker than making it."""

    def __init__(self, player: str, extras: tuple[str, ...]) -> None:
        self.player, self.extras = player, extras

    def __missing__(self, fighter: str) -> Play:
        self[fighter] = Play(self.player, fighter, self.extras)
        return self[fighter]


_plays = lru_cache(maxsize=2048)(_PlaysByFighter)


def legal_plays(catalog: Catalog, state: PanomacheaState, player: str, hand: Hand) -> list[Move]:
    """For a player whose turn it is. Each part of a play is checked once, and not in every combination."""
    fighters = _playable_fighters(catalog, state, player, hand)
    tyche_choices = _tyche_choices(catalog, state, player, hand)
    plays: list[Move] = []
    for tyche in tyche_choices:
        plays += map(_plays(player, tyche).__getitem__, fighters)
    for beast in sorted(catalog.beasts.intersection(_bank_of(catalog, state, player))):
        partners = sorted(catalog.partners[beast].intersection(fighters))
        if beast in partners and not _passes(checks.check_second_copy, catalog, state, player, beast):
            partners.remove(beast)
        if partners and _passes(checks.check_beasts, catalog, state, player, (beast,)):
            for tyche in tyche_choices:
                plays += map(_plays(player, (beast, *tyche)).__getitem__, partners)
    return plays


def _playable_fighters(catalog: Catalog, state: PanomacheaState, player: str, hand: Hand) -> list[str]:
    if hand is None:
        return [*(n for n in catalog.fighters if _passes(checks.check_fighter, catalog, state, player, n)), UNSEEN]
    names = list(dict.fromkeys(filter(catalog.fighters.__contains__, hand)))
    # A card in a real hand is in doubt only if something is known of the hand, or a copy has been seen.
    if state.seats[player].known or not state.shown.keys().isdisjoint(names):
        return [name for name in names if _passes(checks.check_fighter, catalog, state, player, name)]
    return names


def _tyche_choices(catalog: Catalog, state: PanomacheaState, player: str, hand: Hand) -> list[tuple[str, ...]]:
    """What may go with a Fighter, starting with nothing."""
    choices: list[tuple[str, ...]] = [()]
    if hand is None:
        cards = (*catalog.with_fighter, *catalog.used_with_fighter) * MAX_TYCHE_PER_ROUND
        check = checks.check_tyche_with_fighter
    elif catalog.with_fighter.isdisjoint(hand):
        return choices
    else:
        # A bot uses Worlds Away as a move of its own, which does the same and shows it the World first.
        cards, check = tuple(filter(catalog.with_fighter.__contains__, hand)), checks.check_tyche
    for handful in _handfuls(cards, _room_for_tyche(state, player)):
        if _passes(check, catalog, state, player, handful):
            choices.append(handful)
    return choices


@lru_cache(maxsize=1024)
def _handfuls(cards: tuple[str, ...], most: int) -> tuple[tuple[str, ...], ...]:
    return tuple(dict.fromkeys(some for size in range(1, most + 1) for some in combinations(sorted(cards), size)))


def _passes(check: Callable[..., None], catalog: Catalog, state: PanomacheaState, player: str, part: Any) -> bool:
    try:
        check(catalog, state, player, part)
    except Illegal:
        return False
    return True


def _room_for_tyche(state: PanomacheaState, player: str) -> int:
    return 0 if state.vanguard_tyche or state.tied else MAX_TYCHE_PER_ROUND - state.seats[player].tyche_used


def _bank_of(catalog: Catalog, state: PanomacheaState, player: str) -> Collection[str]:
    """The cards that may be in the player's Bank."""
    return state.seats[player].bank if state.knows("bank", player) else catalog.fighters


def other_candidates(catalog: Catalog, state: PanomacheaState, player: str, hand: Hand) -> list[Move]:
    """Every move but a play. The caller checks them."""
    if not player:
        leaving = "" if state.world_due == "PA-5" else state.world
        return [World("", name) for name in catalog.worlds if name != leaving]
    found: list[Move] = []
    tyche = catalog.used_alone if hand is None else catalog.used_alone.intersection(hand)
    if tyche and player in state.to_play and _room_for_tyche(state, player) > 0:
        for name in sorted(tyche):
            effect = catalog.tyche[name].effect
            if effect != "theft" and (player == state.vanguard or effect not in checks.VANGUARD_RULINGS):
                found.append(Use(player, name))
        if not tyche.isdisjoint(catalog.thefts):
            found += _thefts(catalog, state, player, hand)
    if hand is None:
        if state.played_by(player):
            found += [Reveal(player, name) for name in catalog.fighters]
        suspects = (name for loss in state.losses if loss.victim == player for name in loss.suspects)
        found += [Lost(player, name) for name in dict.fromkeys(suspects)]
    return found


def _thefts(catalog: Catalog, state: PanomacheaState, player: str, hand: Hand) -> Iterable[Move]:
    for victim in state.seats:
        if victim != player and (bank := _bank_of(catalog, state, victim)):
            yield Steal(player, UNSEEN, victim)
            # Theft is blind, so a player with a real hand chooses only the victim.
            if hand is None:
                yield from (Steal(player, name, victim) for name in dict.fromkeys(bank))
