"""The zones that the table can move a card between (R-3)."""

from collections.abc import Sequence
from typing import Any

from referee.core.notation.moves import AdjustCounter, AdjustZone, Change, Move
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.play import tracking
from referee.games.panomachea.state import PanomacheaState
from referee.toolkit.state import Location
from referee.toolkit.zone import Pile, Zone
from referee.toolkit.zones import Zones

_ANY_HAND, _DECK = Location("", "hand"), Location("", "deck")


class Bank(Pile[PanomacheaState]):
    def __init__(self, catalog: Catalog) -> None:
        super().__init__("bank", label="Bank", key=None)
        self.catalog = catalog

    def take(self, state: PanomacheaState, at: Location, card: str, notes: Notes) -> None:
        tracking.take_from_bank(state, at.owner, card, state.battle)

    def put(self, state: PanomacheaState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        if card not in self.catalog.fighters:
            raise Illegal("R-3", f"A Bank holds only Fighters. Move {card} to a hand, or to burn.")
        super().put(state, at, card, taken, notes)


class Hand(Zone[PanomacheaState]):
    """Fighters and Tyche cards, which are counted apart. With no owner, it is whichever hand has the card."""

    is_hidden = True

    def __init__(self, catalog: Catalog) -> None:
        super().__init__("hand", key=None)
        self.catalog = catalog

    def cards(self, state: PanomacheaState, at: Location) -> Sequence[str]:
        return state.seats[at.owner].known + state.seats[at.owner].known_tyche

    def size(self, state: PanomacheaState, at: Location) -> int:
        return state.seats[at.owner].fighters + state.seats[at.owner].tyche

    def describe(self, at: Location) -> str:
        return super().describe(at) if at.owner else "a hand"

    def take(self, state: PanomacheaState, at: Location, card: str, notes: Notes) -> None:
        if at.owner:
            state.seats[at.owner].lose_known(card)
        elif card in state.stolen:
            tracking.unmark_stolen(state, card)
        else:
            _take_unseen(state, card, notes)

    def put(self, state: PanomacheaState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        if card in self.catalog.fighters:
            state.seats[at.owner].gain_fighter(card)
        else:
            state.seats[at.owner].gain_tyche(card)

    def unnamed(self, move: AdjustZone) -> Move:
        """`adjust` takes no `?` here, but a card that is dealt can be counted instead."""
        counter = "fighters" if move.card in self.catalog.fighters else "tyche"
        return AdjustCounter("", move.owner, counter, Change("+", 1)) if move.source == "deck" else move


class Deck(Zone[PanomacheaState]):
    """The Dealer's undealt cards."""

    is_hidden = True

    def __init__(self, catalog: Catalog) -> None:
        super().__init__("deck", is_shared=True, key=None)
        self.catalog = catalog

    def cards(self, state: PanomacheaState, at: Location) -> Sequence[str]:
        return ()

    def size(self, state: PanomacheaState, at: Location) -> None:
        """The undealt Tyche cards are not counted."""

    def take(self, state: PanomacheaState, at: Location, card: str, notes: Notes) -> None:
        _take_unseen(state, card, notes)
        if card in self.catalog.fighters:
            state.dealt += 1

    def put(self, state: PanomacheaState, at: Location, card: str, taken: Any, notes: Notes) -> None:
        state.shown[card] -= 1
        if card in self.catalog.fighters:
            state.dealt -= 1

    def unnamed(self, move: AdjustZone) -> Move:
        return move


def _take_unseen(state: PanomacheaState, card: str, notes: Notes) -> None:
    tracking.show(state, card)
    notes.append(f"No hand is known to have held {card}. If it left one, adjust that player's counter too.")


class PanomacheaZones(Zones[PanomacheaState]):
    def __init__(self, setup: Setup, catalog: Catalog) -> None:
        burn: Pile[PanomacheaState] = Pile("burn", is_shared=True, field="burned", label="Burn Pile", key=None)
        super().__init__(setup, [Bank(catalog), burn, Hand(catalog), Deck(catalog)])
        self.catalog = catalog

    def seen(self, state: PanomacheaState, card: str, owner: str) -> int:
        return state.shown.get(card, 0)

    def route(self, state: PanomacheaState, move: AdjustZone) -> tuple[Location, Location]:
        """Cards change hands in this game, so the player named says nothing about where the card comes from."""
        source = self._source(state, move.card, move.source)
        owner = move.owner or source.owner
        if not owner and not self.named[move.zone].is_shared:
            raise self.whose(move)
        return source, self.at(owner, move.zone)

    def _source(self, state: PanomacheaState, card: str, zone: str) -> Location:
        for at in self.find(state, card):
            if zone in ("", at.name):
                return at
        # A thief has either kept a stolen card or burned it.
        if zone == "hand" or (card in state.stolen and zone in ("", "burn")):
            return _ANY_HAND
        if zone == "deck" or tracking.is_unseen(self.catalog, state, card):
            return _DECK
        raise tracking.cannot_take(self.catalog, state, card)
