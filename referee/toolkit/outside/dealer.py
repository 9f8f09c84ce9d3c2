"""The real cards of a designer's game between bots. They go wherever the rules move them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from referee.cards.problems import InputError
from referee.core.dealer import Dealer
from referee.core.notation.moves import UNSEEN, Move
from referee.rulebook import Card
from referee.toolkit.outside.mistakes import Mistake, place_of
from referee.toolkit.outside.rules import BookRules
from referee.toolkit.outside.state import DECK, BookState
from referee.toolkit.state import Location


class BookDealer(Dealer[BookState]):
    def __init__(self, rules: BookRules, random: Random) -> None:
        if rules.setup.position is not None:
            raise InputError("Bots play from the deal, not from a position.")
        self.rules, self.random, zones = rules, random, rules.zones
        self.piles: dict[Location, list[str]] = {at: [] for at in zones.locations() if zones.named[at.name].is_hidden}
        """The top card of each is its last."""
        self.piles[DECK] += Counter(zones.counts).elements()
        random.shuffle(self.piles[DECK])
        self._turns_cards_up = any(kind.source not in ("", "hand") for kind in rules.kinds.values())
        self._move_cards(rules.start())

    def choices(self, state: BookState) -> tuple[str, Sequence[Move | None]]:
        playing = self.rules.contenders(state)
        for player in [state.turn] if state.turn else self.random.sample(playing, len(playing)):
            moves = self.rules.legal_moves(state, player, self.hand(player))
            if self._turns_cards_up:
                moves = list(dict.fromkeys(self._blind(move) for move in moves if self._is_on_top(move)))
            if moves:
                return player, moves
        who = f"{state.turn} has no legal move" if state.turn else "Nobody has a legal move"
        raise Mistake(f"{who}, but the game is not over.", place_of(self.rules.declared.book))

    def _turned_up(self, move: Move) -> dict[str, str]:
        """By blank, the real cards of a move that takes them from a hidden pile other than the hand."""
        kind = self.rules.kinds[type(move)]
        pile = (
            self.piles.get(self.rules.zones.at(move.player, kind.source)) if kind.source not in ("", "hand") else None
        )
        names = (name for name, blank in kind.blanks.items() if blank is Card)
        return dict(zip(names, reversed(pile), strict=False)) if pile else {}

    def _is_on_top(self, move: Move) -> bool:
        return all(getattr(move, name) == card for name, card in self._turned_up(move).items())

    def _blind(self, move: Move) -> Move:
        """A bot chooses such a move before it knows the card."""
        return replace(move, **dict.fromkeys(names, UNSEEN)) if (names := self._turned_up(move)) else move

    def settled(self, move: Move) -> Move:
        return replace(move, **cards) if (cards := self._turned_up(move)) else move

    def follow(self, before: BookState, move: Move | None, after: BookState) -> None:
        self._move_cards(after)

    def _move_cards(self, state: BookState) -> None:
        for source, target, names in state.moved:
            cards = [name for name in names if name != UNSEEN]
            if (pile := self.piles.get(source)) is not None:
                for name in cards:
                    del pile[-1 - pile[::-1].index(name)]
                cards += [pile.pop() for _ in range(names.count(UNSEEN))]
            if (pile := self.piles.get(target)) is not None:
                pile += cards
                self.random.shuffle(pile)

    def hand(self, player: str) -> Sequence[str]:
        return self.piles.get(Location(player, "hand"), ())

    def hidden(self, move: Move) -> Move:
        return self.rules.public(move)

    def cards_played(self, move: Move) -> Iterable[str]:
        kind = self.rules.kinds[type(move)]
        return () if kind.hidden_count else kind.cards(move)

    def audit(self, state: BookState) -> list[str]:
        zones, faults = self.rules.zones, []
        found: Counter[str] = Counter()
        for at in zones.locations():
            zone = zones.named[at.name]
            real = self.piles.get(at, zone.cards(state, at))
            found.update(real)
            if len(real) != zone.size(state, at) or Counter(zone.cards(state, at)) - Counter(real):
                faults.append(f"The referee is wrong about what is in {zone.describe(at)}.")
        return faults + [
            f"{found[card]} of {card} are in play, not {n}." for card, n in zones.counts.items() if found[card] != n
        ]
