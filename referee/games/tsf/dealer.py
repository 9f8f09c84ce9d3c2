"""The real decks and hands of a game between bots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from referee.cards.model import Deck, DeckLine
from referee.cards.problems import InputError
from referee.core.notation.moves import UNSEEN, Move
from referee.games.tsf.cards import LEADERS
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import Activate, Deploy, Lead, React, Redraw, Respond, SetEffect, Walk
from referee.games.tsf.rules import TsfRules
from referee.games.tsf.state import ASSUMED_DECK, OPENING_HAND, TsfState
from referee.toolkit.defaults.dealer import StandardDealer
from referee.toolkit.state import without

MAX_SIDE_DECK = 20
"""TSF-4, for a deck that is made up at random."""


class Piles(NamedTuple):
    """One player's hidden cards. The deck's top is its first card."""

    deck: tuple[str, ...]
    hand: tuple[str, ...]
    aside: tuple[str, ...]
    """The Side Deck, and the leaders until they are placed."""
    discarded: tuple[str, ...] = ()

    def counts(self) -> Counter[str]:
        return Counter(self.deck + self.hand + self.aside + self.discarded)


class TsfDealer(StandardDealer[TsfState]):
    """It keeps each deck in order, because a response takes back whatever the chain had drawn (TSF-19)."""

    rules: TsfRules

    def __init__(self, rules: TsfRules, ready_decks: Sequence[Deck], random: Random) -> None:
        self.catalog, self._ready_decks = rules.catalog, ready_decks
        super().__init__(rules, random)

    def deal(self) -> None:
        rules, random = self.rules, self.random
        ready = random.sample(self._ready_decks, len(self._ready_decks))
        self.decks = {
            player: rules.setup.decks.get(player)
            or (ready[index % len(ready)] if ready else _random_deck(self.catalog, random))
            for index, player in enumerate(rules.players)
        }
        self.piles = {player: self._shuffled(deck) for player, deck in self.decks.items()}
        self._dealt = {player: piles.counts() for player, piles in self.piles.items()}
        self._before_chain = self.piles.copy()
        self._declined: set[str] = set()
        self._asked = ""

    def _shuffled(self, deck: Deck) -> Piles:
        cards = list(deck.counts("main").elements())
        self.random.shuffle(cards)
        leaders = list(deck.counts("leaders")) or _random_leaders(self.catalog, self.random)
        aside = (*leaders, *deck.counts("side").elements())
        return Piles(tuple(cards[OPENING_HAND:]), tuple(cards[:OPENING_HAND]), aside)

    def hand(self, player: str) -> Sequence[str]:
        piles = self.piles[player]
        return piles.hand + piles.aside

    def choices(self, state: TsfState) -> tuple[str, Sequence[Move | None]]:
        """The player who is waiting gets the first word, for a strike or a response. After the end, both do.

        Nobody is asked after a walk or a card played: whatever could answer those can as well answer what follows.
        """
        active, waiting = state.turn, self.catalog.opponent[state.turn]
        if state.over:
            asked = [waiting, active]
        elif state.chain and isinstance(state.chain.links[-1].move, (Walk, Deploy, SetEffect)):
            asked = []
        else:
            asked = [waiting]
        for player in asked:
            if player not in self._declined and (moves := self.rules.legal_moves(state, player, self.hand(player))):
                self._asked = player
                return player, [*moves, None]
        return active, [None] if state.over else self.rules.legal_moves(state, active, self.hand(active))

    def is_finished(self, state: TsfState) -> bool:
        return state.over and self.choices(state)[1] == [None]

    def follow(self, before: TsfState, move: Move | None, after: TsfState) -> None:
        if move is None:
            self._declined.add(self._asked)
            return
        self._declined.clear()
        if isinstance(move, Walk) and "health" not in self.catalog.auras:
            # The commonest move by far. It kills nobody, so it makes nobody draw or discard.
            self._before_chain = self.piles.copy()
            return
        player = move.player
        match move:
            case Respond() | React():
                self.piles = self._before_chain.copy()
            case Redraw():
                self._redraw(player, move.count)
            case Lead():
                for card, _ in move.leaders:
                    self._play(player, card, is_aside=True)
            case Deploy() | SetEffect():
                self._play(player, move.card, move.from_side)
        if after.chain and (not before.chain or after.chain.links is not before.chain.links):
            self._before_chain = self.piles.copy()
        for player, seat in after.seats.items():
            if len(self.piles[player].deck) != seat.deck or len(self.piles[player].hand) != seat.hand:
                self._draw_and_discard(player, seat.deck, seat.graveyard.count(UNSEEN))

    def _play(self, player: str, card: str, is_aside: bool) -> None:
        deck, hand, aside, discarded = self.piles[player]
        hand, aside = (hand, without(aside, card)) if is_aside else (without(hand, card), aside)
        self.piles[player] = Piles(deck, hand, aside, discarded)

    def _draw_and_discard(self, player: str, deck_size: int, discards: int) -> None:
        deck, hand, aside, discarded = self.piles[player]
        drawn = len(deck) - deck_size
        hand += deck[:drawn]
        while len(discarded) < discards:
            discarded += (self.random.choice(hand),)
            hand = without(hand, discarded[-1])
        self.piles[player] = Piles(deck[drawn:], hand, aside, discarded)

    def _redraw(self, player: str, count: int) -> None:
        """A redraw names no cards, so the dearest ones go back, but for a card on trial."""
        piles = self.piles[player]
        hand = sorted(piles.hand, key=lambda card: (card == self.on_trial, -self.catalog.cards[card].cost))
        deck = [*piles.deck, *hand[:count]]
        self.random.shuffle(deck)
        self.piles[player] = piles._replace(deck=tuple(deck[count:]), hand=(*hand[count:], *deck[:count]))

    def cards_played(self, move: Move) -> Iterable[str]:
        match move:
            case Lead():
                return [card for card, _ in move.leaders]
            case Deploy() | Activate():
                return [move.card]
            case Respond() if move.source in self.catalog.cards and self.catalog.cards[move.source].subtype == "fast":
                return [move.source]
        return ()

    def audit(self, state: TsfState) -> list[str]:
        faults = []
        for player, seat in state.seats.items():
            piles = self.piles[player]
            if (counts := (seat.hand, seat.deck)) != (real := (len(piles.hand), len(piles.deck))):
                faults.append(f"{player}'s hand and deck are counted as {counts}, and are {real}.")
            shown = Counter(self.rules.zones.shown(state, player))
            if shown != Counter(seat.shown):
                faults.append(f"{player} has {dict(shown)} on the table, and the referee counts {seat.shown}.")
            if (found := shown + piles.counts()) != (dealt := self._dealt[player]):
                faults.append(f"{player} lost {list(dealt - found)} and gained {list(found - dealt)}.")
        return faults


def _random_leaders(catalog: Catalog, random: Random) -> list[str]:
    leaders = [card.name for card in catalog.cards.values() if card.is_leader and card.is_in_set]
    if len(leaders) < LEADERS:
        raise InputError(f"A game needs {LEADERS} different leaders, and this set has {len(leaders)}.")
    return random.sample(leaders, LEADERS)


def _random_deck(catalog: Catalog, random: Random) -> Deck:
    cards = [card for card in catalog.cards.values() if card.is_in_set and not card.is_leader]
    main, side = (
        [card.name for card in cards if card.is_side == is_side for _ in range(card.max_copies)]
        for is_side in (False, True)
    )
    if len(main) < ASSUMED_DECK:
        raise InputError(f"A Main Deck needs {ASSUMED_DECK} cards, and at three of each this set makes {len(main)}.")
    sections = {
        "main": random.sample(main, ASSUMED_DECK),
        "side": random.sample(side, min(len(side), MAX_SIDE_DECK)),
    }
    return Deck(tuple(DeckLine(card, 1, section) for section, names in sections.items() for card in names))
