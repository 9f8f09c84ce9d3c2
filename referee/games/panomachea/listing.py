"""Moves worth checking, and a long list of legal ones in a few lines."""

from collections.abc import Callable, Collection, Sequence
from itertools import combinations, combinations_with_replacement

from referee.cards.words import listed
from referee.core.moves import UNSEEN, Move
from referee.games.panomachea.cards import TYCHE_PER_ROUND, Catalog
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.state import Battle, Names


def candidates(state: Battle, player: str, hand: Collection[str] | None, catalog: Catalog) -> list[Move]:
    if not player:
        return [World("", name) for name in catalog.worlds] if state.world_due else []
    found = _turn(state, player, hand, catalog) if player in state.to_play else []
    if hand is None:
        if state.entry_of(player):
            found += [Reveal(player, name) for name in catalog.fighters]
        suspects = (name for loss in state.losses if loss.victim == player for name in loss.suspects)
        found += [Lost(player, name) for name in dict.fromkeys(suspects)]
    return found


def _turn(state: Battle, player: str, hand: Collection[str] | None, catalog: Catalog) -> list[Move]:
    seat, fighters = state.seats[player], catalog.fighters
    cards = [*fighters, *catalog.tyche] if hand is None else hand
    names = [name for name in dict.fromkeys(cards) if name in fighters] + [UNSEEN] * (hand is None)
    found: list[Move] = [Play(player, name) for name in names]
    room = 0 if state.hijack or state.tied else min(TYCHE_PER_ROUND - seat.tyche_used, seat.tyche)
    additions: list[Names] = []
    if room > 0:
        tyche = sorted(name for name in cards if name in catalog.tyche)
        joining = [name for name in tyche if catalog.tyche[name].effect in ("ambrosia", "deception")]
        choose = combinations_with_replacement if hand is None else combinations
        additions = list(dict.fromkeys(chosen for size in range(1, room + 1) for chosen in choose(joining, size)))
        found += [Play(player, name, chosen) for chosen in additions for name in names]
        for name in dict.fromkeys(tyche):
            effect = catalog.tyche[name].effect
            if effect == "theft":
                found += _thefts(state, player, hand is None, catalog)
            elif name not in joining:
                found.append(Use(player, name))
    for beast in dict.fromkeys(seat.bank if seat.is_bank_listed else fighters):
        if fighters[beast].rank == "beast":
            suit = fighters[beast].suit
            for name in names:
                if name == UNSEEN or fighters[name].suit == suit or beast in fighters[name].bound_to:
                    found += [Play(player, name, (beast, *chosen)) for chosen in ((), *additions)]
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
