"""The real decks and hands of a game between bots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from referee.cards.model import Deck, DeckLine
from referee.cards.problems import InputError
from referee.core.dealer import Dealer
from referee.core.notation.moves import UNSEEN, Move
from referee.games.tsf.book import Book
from referee.games.tsf.decks import LARGEST_SIDE_DECK
from referee.games.tsf.moves import Activate, Deploy, Lead, Redraw, Respond, SetEffect, Walk
from referee.games.tsf.rules import TsfRules
from referee.games.tsf.state import ASSUMED_DECK, LEADERS, OPENING_HAND, TsfState, without


class Piles(NamedTuple):
    """One player's hidden cards. The deck's top is its first card."""

    deck: tuple[str, ...]
    hand: tuple[str, ...]
    aside: tuple[str, ...]
    """The Side Deck, and the leaders until they are placed."""
    discarded: tuple[str, ...] = ()


class TsfDealer(Dealer[TsfState]):
    def __init__(self, rules: TsfRules, ready_decks: Sequence[Deck], random: Random) -> None:
        if rules.setup.position is not None:
            raise InputError("Bots play whole games, and cannot be dealt into a position.")
        self.rules, self.book, self.random = rules, rules.book, random
        ready = random.sample(ready_decks, len(ready_decks))
        self.decks = [
            rules.setup.decks.get(player) or (ready[seat % len(ready)] if ready else _random_deck(self.book, random))
            for seat, player in enumerate(rules.players)
        ]
        self.piles = [self._deal(deck) for deck in self.decks]
        self._dealt = [Counter(card for pile in piles for card in pile) for piles in self.piles]
        self._before_chain = self.piles.copy()
        self._declined: set[str] = set()
        self._asked = ""

    def _deal(self, deck: Deck) -> Piles:
        cards = list(deck.counts("main").elements())
        self.random.shuffle(cards)
        leaders = list(deck.counts("leaders")) or _random_leaders(self.book, self.random)
        aside = (*leaders, *deck.counts("side").elements())
        return Piles(tuple(cards[OPENING_HAND:]), tuple(cards[:OPENING_HAND]), aside)

    def hand(self, player: str) -> Sequence[str]:
        piles = self.piles[self.book.seats[player]]
        return piles.hand + piles.aside

    def choices(self, state: TsfState) -> tuple[str, Sequence[Move | None]]:
        """The player who is waiting gets the first word, for a strike or a response. After the end, both do.

        Nobody is asked after a walk or a card played: whatever could answer those can as well answer what follows.
        """
        active, waiting = self.rules.players[state.seat], self.rules.players[1 - state.seat]
        is_quiet = state.chain and isinstance(state.chain.links[-1].move, (Walk, Deploy, SetEffect))
        for player in (waiting, active) if state.over else () if is_quiet else (waiting,):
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
        if isinstance(move, Walk) and not self.book.a_walk_can_kill:
            self._before_chain = self.piles.copy()
            return
        seat = self.book.seats[move.player]
        match move:
            case Respond():
                self.piles = self._before_chain.copy()
            case Redraw():
                self._redraw(seat, move.count)
            case Lead():
                for card, _ in move.leaders:
                    self._play(seat, card, is_aside=True)
            case Deploy() | SetEffect():
                self._play(seat, move.card, move.from_side)
        if after.chain and (not before.chain or after.chain.links is not before.chain.links):
            self._before_chain = self.piles.copy()
        for seat, side in enumerate(after.sides):
            if len(self.piles[seat].deck) != side.deck or len(self.piles[seat].hand) != side.hand:
                self._draw_and_discard(seat, side.deck, side.graveyard.count(UNSEEN))

    def _play(self, seat: int, card: str, is_aside: bool) -> None:
        deck, hand, aside, discarded = self.piles[seat]
        hand, aside = (hand, without(aside, card)) if is_aside else (without(hand, card), aside)
        self.piles[seat] = Piles(deck, hand, aside, discarded)

    def _draw_and_discard(self, seat: int, deck_size: int, discards: int) -> None:
        deck, hand, aside, discarded = self.piles[seat]
        drawn = len(deck) - deck_size
        hand += deck[:drawn]
        while len(discarded) < discards:
            discarded += (self.random.choice(hand),)
            hand = without(hand, discarded[-1])
        self.piles[seat] = Piles(deck[drawn:], hand, aside, discarded)

    def _redraw(self, seat: int, count: int) -> None:
        """A redraw names no cards, so the dearest ones go back."""
        piles = self.piles[seat]
        hand = sorted(piles.hand, key=lambda card: -self.book.cards[card].cost)
        deck = [*piles.deck, *hand[:count]]
        self.random.shuffle(deck)
        self.piles[seat] = piles._replace(deck=tuple(deck[count:]), hand=(*hand[count:], *deck[:count]))

    def hidden(self, move: Move) -> Move:
        return self.rules.public(move)

    def cards_played(self, move: Move) -> Iterable[str]:
        match move:
            case Lead():
                return [card for card, _ in move.leaders]
            case Deploy() | Activate():
                return [move.card]
            case Respond() if move.source in self.book.cards and self.book.cards[move.source].subtype == "fast":
                return [move.source]
        return ()

    def audit(self, state: TsfState) -> list[str]:
        faults = []
        for seat, (side, piles) in enumerate(zip(state.sides, self.piles, strict=True)):
            player = self.rules.players[seat]
            if (counts := (side.hand, side.deck)) != (real := (len(piles.hand), len(piles.deck))):
                faults.append(f"{player}'s hand and deck are counted as {counts}, and are {real}.")
            shown = Counter([*side.permanents, *side.graveyard, *(each.card for each in side.face_down)])
            for unit in state.units.values():
                shown.update(card for card, owner in ((unit.card, unit.seat), *unit.attached) if owner == seat)
            del shown[UNSEEN]
            if shown != Counter(side.shown):
                faults.append(f"{player} has {dict(shown)} on the table, and the referee counts {side.shown}.")
            if (found := shown + Counter(card for pile in piles for card in pile)) != (dealt := self._dealt[seat]):
                faults.append(f"{player} lost {list(dealt - found)} and gained {list(found - dealt)}.")
        return faults


def _random_leaders(book: Book, random: Random) -> list[str]:
    leaders = [card.name for card in book.cards.values() if card.is_leader and card.is_in_set]
    if len(leaders) < LEADERS:
        raise InputError(f"A game needs {LEADERS} different leaders, and this set has {len(leaders)}.")
    return random.sample(leaders, LEADERS)


def _random_deck(book: Book, random: Random) -> Deck:
    cards = [card for card in book.cards.values() if card.is_in_set and not card.is_leader]
    main, side = (
        [card.name for card in cards if card.is_side == is_side for _ in range(card.most_copies)]
        for is_side in (False, True)
    )
    if len(main) < ASSUMED_DECK:
        raise InputError(f"A Main Deck needs {ASSUMED_DECK} cards, and at three of each this set makes {len(main)}.")
    sections = {
        "main": random.sample(main, ASSUMED_DECK),
        "side": random.sample(side, min(len(side), LARGEST_SIDE_DECK)),
    }
    return Deck(tuple(DeckLine(card, 1, section) for section, names in sections.items() for card in names))
