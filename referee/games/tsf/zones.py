"""Where cards lie, and where `adjust` takes one from (R-3)."""

from collections.abc import Sequence
from typing import Any

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, AdjustPlace, AdjustZone
from referee.core.verdicts import Illegal, Notes
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import hex_names
from referee.games.tsf.play.scene import Resolver
from referee.games.tsf.state import FaceDown, TsfState
from referee.toolkit.state import Location, without
from referee.toolkit.zone import Board, Counted, Pile, Zone
from referee.toolkit.zones import Zones

_UNSHOWN = ("hand", "deck", "side", "fetched")
"""Zones whose cards `Seat.shown` does not count."""


class _SideDeck(Zone[TsfState]):
    """It is not counted. The leaders wait there too."""

    is_hidden = True

    def cards(self, state: TsfState, at: Location) -> Sequence[str]:
        return ()

    def take(self, state: TsfState, at: Location, card: str, notes: Notes) -> None:
        pass

    def put(self, state: TsfState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        pass


class _FaceDown(Zone[TsfState]):
    hides_cards = True

    def cards(self, state: TsfState, at: Location) -> Sequence[str]:
        return [each.card for each in state.seats[at.owner].face_down]

    def take(self, state: TsfState, at: Location, card: str, notes: Notes) -> str:
        seat = state.seats[at.owner]
        found = [each for name in (card, UNSEEN) for each in seat.face_down if each.card == name]
        if not found:
            raise self.lacks(at, card)
        seat.face_down = without(seat.face_down, found[0])
        return found[0].card

    def put(self, state: TsfState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        state.seats[at.owner].face_down += (FaceDown(card, None, state.line),)


class _Graveyard(Pile[TsfState]):
    """A leader that lies there has fallen."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__("graveyard")
        self.catalog = catalog

    def take(self, state: TsfState, at: Location, card: str, notes: Notes) -> Any:
        taken, seat = super().take(state, at, card, notes), state.seats[at.owner]
        if taken in self.catalog.leaders:
            seat.fallen = max(seat.fallen - 1, 0)
        return taken

    def put(self, state: TsfState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        Resolver(self.catalog, state, notes).discard(card, at.owner)


class _Hexes(Board[TsfState]):
    """A player's cards on a hex are their unit, and the effects of theirs that are attached to whoever is there."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__("a hex", list(catalog.board.hexes))
        self.catalog, self.slot = catalog, hex_names(catalog)

    def describe(self, at: Location) -> str:
        return at.name

    def cards(self, state: TsfState, at: Location) -> Sequence[str]:
        unit = state.units.get(at.name)
        return [card for card, owner in ((unit.card, unit.owner), *unit.attached) if owner == at.owner] if unit else []

    def take(self, state: TsfState, at: Location, card: str, notes: Notes) -> str:
        unit = state.units[at.name]
        if unit.card == card:
            Resolver(self.catalog, state, notes).lift(at.name)
        else:
            state.units[at.name] = unit.but(attached=without(unit.attached, (card, at.owner)))
        return card

    def put(self, state: TsfState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        if self.catalog.cards[card].is_effect:
            unit = state.require_unit(at.name)
            state.units[at.name] = unit.but(attached=(*unit.attached, (card, at.owner)))
        else:
            state.place(card, at.owner, at.name)


class TsfZones(Zones[TsfState]):
    def __init__(self, catalog: Catalog) -> None:
        zones: list[Zone[TsfState]] = [
            Counted("hand"),
            Counted("deck"),
            _SideDeck("side", label="Side Deck", key=None),
            Pile("fetched", label="fetched cards", key=None),
            _FaceDown("set", label="face-down effects", key=None),
            Pile("effects", field="permanents", label="Permanent effects", key=None),
            _Graveyard(catalog),
            _Hexes(catalog),
        ]
        super().__init__(catalog.setup, zones, own_decks=True)
        self.catalog, self.hexes = catalog, catalog.board.hexes

    def copies(self, card: str, owner: str) -> int:
        return self.catalog.copies(owner, card)

    def seen(self, state: TsfState, card: str, owner: str) -> int:
        return state.seats[owner].accounted_for(card)

    def shown(self, state: TsfState, owner: str) -> list[str]:
        """The cards that `Seat.shown` is a tally of."""
        places = (at for at in self.locations(owner) if at.name not in _UNSHOWN)
        return [card for at in places for card in self.named[at.name].cards(state, at) if card != UNSEEN]

    def place_of(self, state: TsfState, move: AdjustPlace) -> Location:
        at = move.place
        if move.counter == "control":
            self.catalog.require_field(at)
            return Location(move.owner or state.control.get(at, ""), at)
        owner = state.require_unit(at).owner
        if move.owner not in ("", owner):
            raise Illegal("R-3", f"{state.name(at)} is {owner}'s, not {move.owner}'s.")
        return Location(owner, at)

    def label(self, state: TsfState, at: Location) -> str:
        return state.name(at.name) if at.name in state.units else at.name

    def route(self, state: TsfState, move: AdjustZone) -> tuple[Location, Location]:
        """A card that is taken from a hex may change hands. Any other is looked for among the named player's."""
        card = move.card
        if card == UNSEEN and (move.zone in self.hexes or move.zone in ("effects", "fetched")):
            raise Illegal("R-3", "A card there is face up, so name it.")
        if card != UNSEEN and move.zone in ("effects", "set") and not self.catalog.cards[card].is_effect:
            raise Illegal("R-3", f"{card} is not an effect, so it cannot lie in the Effect Area.")
        if move.source in self.hexes:
            there = self.catalog.sources_on(state, move.source, [card]) if move.source in state.units else []
            if not there:
                raise Illegal("R-3", f"{card} is not on {move.source}.")
            source = Location(there[0].owner, move.source)
        else:
            source = self._in_sight(state, move) or self._out_of_sight(state, move)
        return source, Location(move.owner or source.owner, move.zone)

    def _in_sight(self, state: TsfState, move: AdjustZone) -> Location | None:
        """Where the card can be seen: in play, or else among the fetched cards or in a graveyard."""
        if not move.source and (move.card == UNSEEN or move.zone == "fetched"):
            return None
        found = [
            at
            for at in self.locations(move.owner)
            if (at.name == move.source if move.source else at.name != move.zone)
            and move.card in self.named[at.name].cards(state, at)
        ]
        found = [at for at in found if at.name not in ("fetched", "graveyard")] or found
        if len(found) > 1:
            places = listed(f"{owner} {name}" for owner, name in found)
            example = f"adjust {move.card} from PLACE to PLAYER {move.zone}"
            raise Illegal("R-3", f'{move.card} is at {places}. Say which: "{example}".')
        return found[0] if found else None

    def _out_of_sight(self, state: TsfState, move: AdjustZone) -> Location:
        if not move.owner:
            raise self.whose(move)
        if move.source:
            return Location(move.owner, move.source)
        if move.card != UNSEEN and (move.card in self.catalog.leaders or self.catalog.cards[move.card].is_side):
            return Location(move.owner, "side")
        return self.hidden_source(state, move, move.owner)

    def move(self, state: TsfState, card: str, source: Location, target: Location, notes: Notes) -> None:
        unit, taken = state.units.get(source.name), card
        if unit and unit.card == card and target.name in self.hexes:
            # From hex to hex, a unit keeps its damage and all else that is on it.
            del state.units[source.name]
            state.require_empty(target.name)
            state.units[target.name] = unit.but(owner=target.owner)
        else:
            taken = self.named[source.name].take(state, source, card, notes)
            self.named[target.name].put(state, target, card, taken, notes)
        if source.name not in _UNSHOWN:
            state.seats[source.owner].show(taken, -1)
        if target.name not in _UNSHOWN:
            state.seats[target.owner].show(card)
