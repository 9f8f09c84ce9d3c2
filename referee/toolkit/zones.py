"""A game's zones together: where a card is or may be (R-1, R-2), and moving one with `adjust` (R-3)."""

from collections.abc import Sequence
from typing import Generic

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN, AdjustPlace, AdjustZone
from referee.core.setup import Setup
from referee.core.verdicts import Illegal, Notes
from referee.toolkit.state import G, Location
from referee.toolkit.zone import Board, Counted, Zone


class Zones(Generic[G]):
    """A card is looked for in the order of `zones`. With `own_decks`, each player has a whole set of the cards."""

    def __init__(self, setup: Setup, zones: Sequence[Zone[G]], own_decks: bool = False) -> None:
        self.players, self.all, self.own_decks = setup.players, tuple(zones), own_decks
        self.named = {name: zone for zone in zones for name in zone.names}
        self.board = next((zone for zone in zones if isinstance(zone, Board)), None)
        self.counts = {card.name: card.count for card in setup.cards}
        self._locations: dict[tuple[str, ...], tuple[Location, ...]] = {}

    def counted(self, name: str) -> Counted[G] | None:
        zone = self.named.get(name)
        return zone if isinstance(zone, Counted) else None

    def at(self, owner: str, name: str) -> Location:
        return Location("" if self.named[name].is_shared else owner, name)

    def describe(self, at: Location) -> str:
        return self.named[at.name].describe(at)

    def locations(self, owner: str = "") -> Sequence[Location]:
        """Every zone and place; or, for an owner who has a deck of their own, only those of that deck's cards."""
        owners = (owner,) if owner and self.own_decks else self.players
        if owners not in self._locations:
            found = (self.at(player, name) for name in self.named for player in owners)
            self._locations[owners] = tuple(dict.fromkeys(found))
        return self._locations[owners]

    def find(self, state: G, card: str, owner: str = "") -> list[Location]:
        """Where each copy is that a spectator knows of."""
        if card == UNSEEN:
            return []
        return [at for at in self.locations(owner) for name in self.named[at.name].cards(state, at) if name == card]

    def copies(self, card: str, owner: str) -> int:
        return self.counts[card]

    def seen(self, state: G, card: str, owner: str) -> int:
        """How many of the `copies` are accounted for. A game that keeps a tally may give that."""
        return len(self.find(state, card, owner))

    def check_copies(self, state: G, card: str, owner: str, more: int = 1, advice: str = "Name another card.") -> None:
        """R-2: that many more copies of the card can still come into sight."""
        if self.seen(state, card, owner) + more > (copies := self.copies(card, owner)):
            places = listed(dict.fromkeys(map(self.describe, self.find(state, card, owner))))
            has = f"{owner if self.own_decks else 'The set'} has {counted(copies, 'copy', 'copies')} of {card}"
            raise Illegal("R-2", f"{has}, already in {places}. {advice}" if places else f"{has}. {advice}")

    def check_holds(self, state: G, player: str, cards: Sequence[str], rule: str = "R-2", advice: str = "") -> None:
        """R-2: all these cards can be in the player's hand. `rule` and `advice` are for a hand that is too small."""
        hand, at = self.named["hand"], Location(player, "hand")
        size, known = hand.size(state, at) if state.knows("hand", player) else None, hand.cards(state, at)
        if size is not None and size < len(cards):
            held = counted(size, "card") if size else "no cards"
            raise Illegal(rule, f"{player} has {held} in hand. {advice}".strip())
        unseen = 0
        for card in dict.fromkeys(cards):
            if card != UNSEEN and (more := cards.count(card) - known.count(card)) > 0:
                self.check_copies(state, card, player, more)
                unseen += more
        if size is not None and len(known) + unseen > size:
            raise Illegal("R-2", f"{player}'s hand is known to hold {listed(known)}. Play from those.")

    def check_source(self, state: G, at: Location, cards: Sequence[str]) -> None:
        """R-2: all these cards can be in a zone other than the hand."""
        zone = self.named[at.name]
        known, size = zone.cards(state, at), zone.size(state, at) or 0
        is_counted = state.knows(at.name, at.owner)
        if zone.is_hidden and is_counted and size < len(cards):
            raise Illegal("R-2", f"{zone.describe(at)[0].upper()}{zone.describe(at)[1:]} has {counted(size, 'card')}.")
        for card in dict.fromkeys(cards):
            if card != UNSEEN and (more := cards.count(card) - known.count(card)) > 0:
                if is_counted and len(known) + more > size:
                    raise Illegal("R-2", f"{card} is not in {zone.describe(at)}.")
                self.check_copies(state, card, at.owner, more)

    def adjust(self, state: G, move: AdjustZone, notes: Notes) -> None:
        card, (source, target) = move.card, self.route(state, move)
        owner, was_there = target.owner or source.owner, self.named[target.name].cards(state, target)
        seen = self.seen(state, card, owner) if card != UNSEEN else 0
        self.move(state, card, source, target, notes)
        if source == target and card != UNSEEN and UNSEEN in was_there and card not in was_there:
            notes.append(f"The unseen card in {self.describe(target)} is {card}.")
        else:
            name = "An unseen card" if card == UNSEEN else card
            notes.append(f"{name} goes from {self.describe(source)} to {self.describe(target)}.")
        if card != UNSEEN and self.seen(state, card, owner) > max(seen, self.copies(card, owner)):
            notes.append(f"That makes more copies of {card} than there should be (R-2).")

    def move(self, state: G, card: str, source: Location, target: Location, notes: Notes) -> None:
        taken = self.named[source.name].take(state, source, card, notes)
        self.named[target.name].put(state, target, card, taken, notes)

    def route(self, state: G, move: AdjustZone) -> tuple[Location, Location]:
        """Where the card comes from and goes to, as far as the move leaves that out."""
        card, owner = move.card, self.owner_meant(state, move)
        found, target = self.find(state, card, owner), self.at(owner, move.zone)
        if move.source:
            there = [at for at in found if at.name == move.source]
            source = self.at(owner, move.source)
            source = there[0] if there and source not in there else source
        elif elsewhere := [at for at in found if at != target]:
            source = elsewhere[0]
        elif card != UNSEEN and 0 < self.copies(card, owner) <= len(found):
            raise Illegal("R-3", f"{card} is there already, and there is no other copy.")
        elif card != UNSEEN and UNSEEN in self.named[move.zone].cards(state, target):
            source = target
        else:
            source = self.hidden_source(state, move, owner)
        if not source.owner and not self.named[source.name].is_shared:
            raise self.whose(move)
        return source, target

    def owner_meant(self, state: G, move: AdjustZone) -> str:
        """The player who is named, or the only one known to have the card. A shared zone needs none."""
        if move.owner:
            return move.owner
        found = [at for at in self.find(state, move.card) if at.owner]
        owners = {at.owner for at in found if at.name == move.source} or {at.owner for at in found}
        if len(owners) == 1:
            return owners.pop()
        if not self.named[move.zone].is_shared:
            raise self.whose(move)
        return ""

    def hidden_source(self, state: G, move: AdjustZone, owner: str) -> Location:
        """A card that nobody has seen comes from the hand if it can, and otherwise from the deck."""
        hand, deck = self.counted("hand"), self.counted("deck")
        has_cards = hand and owner and not hand.is_empty(state, Location(owner, "hand"))
        if hand and move.zone != "hand" and (has_cards or not deck):
            return self.at(owner, "hand")
        if not deck:
            raise Illegal("R-3", f'Say where it comes from, as in "adjust {move.card} from ZONE to {move.zone}".')
        return self.at(owner, "deck")

    def whose(self, move: AdjustZone) -> Illegal:
        return Illegal("R-3", f'Say whose card it is, as in "adjust {move.card} to {self.players[0]} {move.zone}".')

    def place_of(self, state: G, move: AdjustPlace) -> Location:
        """The place whose counter is meant. It has to hold a card."""
        board, owners = self.named[move.place], [move.owner] if move.owner else self.players
        places = dict.fromkeys(self.at(owner, move.place) for owner in owners)
        found = [at for at in places if board.cards(state, at)]
        if not found:
            raise Illegal("R-3", f"There is no card at {listed(map(self.describe, places), 'or')}.")
        if len(found) > 1:
            example = f"adjust {found[0].owner} {move.place} {move.counter} {move.change}"
            raise Illegal("R-3", f'Say whose {move.place} is meant, as in "{example}".')
        return found[0]

    def label(self, state: G, at: Location) -> str:
        """A place with the card that is on it."""
        names = [name for name in self.named[at.name].cards(state, at) if name != UNSEEN]
        return f"{names[0]} at {self.describe(at)}" if names else self.describe(at)
