"""What every game keeps secret without saying so (R-7): a card named into a hand, a deck or a face-down zone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from referee.cards.fields import Fields
from referee.cards.problems import Problems
from referee.cards.words import field_key
from referee.cards.yamlfile import Map, as_text
from referee.core.notation.moves import UNSEEN, AdjustZone, Move
from referee.core.setup import Setup
from referee.core.verdicts import Illegal
from referee.toolkit.catching_up import CatchUp
from referee.toolkit.state import G
from referee.toolkit.zone import Counted
from referee.toolkit.zones import Zones


def concealed_adjustment(zones: Zones[G], state: G, move: Move) -> Move:
    """An `adjust`, or each one in a `now`, without the name of a card that is out of sight before and after it."""
    if isinstance(move, CatchUp):
        return replace(move, facts=tuple(concealed_adjustment(zones, state, fact) for fact in move.facts))
    if not isinstance(move, AdjustZone) or move.card == UNSEEN:
        return move
    try:
        source, target = zones.route(state, move)
    except Illegal:
        return move
    # `?` can say only that a card stayed with its owner, or came from a zone that is nobody's.
    owners = {source.owner, target.owner} - {""}
    if len(owners) > 1 or not zones.named[source.name].is_hidden or not zones.named[target.name].hides_cards:
        return move
    return zones.named[target.name].unnamed(replace(move, owner=target.owner or source.owner, source=source.name))


def concealed_hands(setup: Setup, zones: Zones[Any], hides: Callable[[str], bool]) -> Map | None:
    """The position, with `?` for the cards that it lists in a hand."""
    position = setup.position
    for zone in zones.all:
        if isinstance(zone, Counted) and zone.known and zone.key and not zone.is_shared:
            position = with_stand_ins(setup, position, zone.key, lambda card: UNSEEN if hides(card) else card)
    return position


def with_stand_ins(setup: Setup, position: Map | None, key: str, stand_in: Callable[[str], object]) -> Map | None:
    """The position, with each card that a player lists under `key` replaced by its `stand_in`."""

    def change(_: str, seat: Fields) -> object:
        if isinstance(seat.get(key), int):
            return seat.get(key)
        entries = [UNSEEN if entry == {"": None} else entry for entry in seat.items(key)]
        cards = [None if isinstance(entry, int) else setup.cards.find(as_text(entry)) for entry in entries]
        return [stand_in(card.name) if card else entry for entry, card in zip(entries, cards, strict=True)]

    return with_seats(position, setup.players, key, change)


def with_seats(
    position: Map | None, players: Sequence[str], key: str, change: Callable[[str, Fields], object]
) -> Map | None:
    """The position, with a new value for each player who states `key`."""
    if position is None:
        return None
    table = Fields(position, Problems())
    listing = table.section("players") if "players" in table else table
    for player in players:
        if key in (seat := listing.section(field_key(player))):
            listing.data[field_key(player)] = Map({**seat.data, key: change(player, seat)})
    return table.data if listing is table else Map({**table.data, "players": listing.data})
