"""Seeded games: the ordinary ones of a run, and those that are dealt to try one card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from referee.cards.model import Deck
from referee.core.dealer import Strategy
from referee.core.record.header import write_header
from referee.core.rules import Rules
from referee.core.setup import Setup
from referee.games import find_game
from referee.simulate.playout import Playout, Use, random_bot

BOTS = ("smart", "random")
MAX_SHUFFLES = 2000
"""In search of a deal that gives one player a card."""

T = TypeVar("T")


class GameResult(NamedTuple):
    """One game. Each tuple has an item for each seat."""

    moves: int
    is_capped: bool
    wins: tuple[float, ...]
    """Each seat's share of the win. A draw is shared by all."""
    bots: tuple[str, ...]
    decks: tuple[str, ...]
    first_hands: tuple[frozenset[str], ...]
    uses: tuple[tuple[Use, ...], ...]
    turned_up: frozenset[str]
    """Cards that came into play by nobody's choice."""

    @property
    def played(self) -> list[frozenset[str]]:
        return [frozenset(use.card for use in uses) for uses in self.uses]


class TrialGame(NamedTuple):
    """A game in which one player starts with a card, or goes without it. No other player starts with it."""

    card: str
    deck: str
    """That player's, if the game has deck lists."""
    number: int
    has_card: bool


@dataclass(frozen=True)
class Experiment:
    """Game number N depends only on this and on N. Decks and bots change seats from game to game."""

    game: str
    setup: Setup
    seed: int
    bots: tuple[str, ...]
    decks: tuple[Deck, ...]
    move_cap: int

    def outcome(self, number: int) -> GameResult:
        playout, bots, decks = self._dealt(number)
        first_hands, players = playout.first_hands(self.move_cap), self.setup.players
        playout.run(self.move_cap)
        return GameResult(
            moves=len(playout.true_moves),
            is_capped=not playout.truth.over,
            wins=_wins(playout),
            bots=bots,
            decks=tuple(deck.name for deck in decks),
            first_hands=first_hands,
            uses=tuple(tuple(use for use in playout.cards_played if use.player == player) for player in players),
            turned_up=frozenset(use.card for use in playout.cards_played if not use.player),
        )

    def record(self, number: int) -> str:
        """The game as a spectator would have written it down."""
        playout, _, _ = self._dealt(number)
        playout.run(self.move_cap)
        moves = "".join(playout.rules.grammar.write(move) + "\n" for move in playout.seen_moves)
        header = write_header(find_game(self.game), playout.rules.setup)
        return f"# Game {number} of seed {self.seed}, played by bots.\n{header}{moves}"

    def trial(self, game: TrialGame) -> float | None:
        """That player's share of the win. None if the game cannot be dealt, or does not end."""
        players = self.setup.players
        lap, seat = divmod(game.number, len(players))
        shift = [deck.name for deck in self.decks].index(game.deck) - seat if self.decks else 0
        holder = seat if game.has_card else None
        decks = [
            deck if at == holder else self._without(deck, game.card, lap)
            for at, deck in enumerate(_turned(self.decks, shift, len(players)))
        ]
        if None in decks:
            return None
        table = self._table(tuple(filter(None, decks)))
        for shuffle in range(MAX_SHUFFLES):
            seed = f"{self.seed}/{game.card}/{game.number}/{shuffle}"
            playout = self._playout(table, seed, _turned(self.bots, 0, len(players)))
            playout.dealer.reserve(game.card, players[seat] if game.has_card else "")
            if all((game.card in hand) == (at == holder) for at, hand in enumerate(playout.first_hands(self.move_cap))):
                return _wins(playout)[seat] if playout.run(self.move_cap) else None
        return None

    @cached_property
    def _versions(self) -> dict[tuple[str, str], list[Deck]]:
        return {}

    def _without(self, deck: Deck, card: str, lap: int) -> Deck | None:
        """A deck cannot go a leader short, so those that may legally take that one's place do so in turn."""
        if card not in deck.counts("leaders"):
            return replace(deck, lines=tuple(line for line in deck.lines if line.name != card))
        if (deck.name, card) not in self._versions:
            game, cards = find_game(self.game), self.setup.cards
            swapped = (_swapped(deck, card, other.name) for other in cards if other.count and other.name != card)
            legal = [each for each in swapped if all(found.is_note for found in game.deck_findings(each, cards))]
            self._versions[deck.name, card] = legal
        versions = self._versions[deck.name, card]
        return versions[lap % len(versions)] if versions else None

    def _dealt(self, number: int) -> tuple[Playout, tuple[str, ...], tuple[Deck, ...]]:
        seats = len(self.setup.players)
        lap, shift = divmod(number - 1, len(self.decks) or 1)
        decks, bots = _turned(self.decks, shift, seats), _turned(self.bots, lap, seats)
        return self._playout(self._table(decks), f"{self.seed}/{number}", bots), bots, decks

    def _playout(self, table: tuple[Rules[Any], Strategy], seed: str, bots: Sequence[str]) -> Playout:
        rules, smart = table
        strategies = [smart if bot == "smart" else random_bot for bot in bots]
        return Playout(find_game(self.game), rules, seed, dict(zip(rules.players, strategies, strict=True)))

    @cached_property
    def _tables(self) -> dict[tuple[Deck, ...], tuple[Rules[Any], Strategy]]:
        return {}

    def _table(self, decks: tuple[Deck, ...]) -> tuple[Rules[Any], Strategy]:
        if decks not in self._tables:
            game = find_game(self.game)
            rules = game.rules(replace(self.setup, decks=dict(zip(self.setup.players, decks, strict=False))))
            self._tables[decks] = rules, game.strategy(rules)
        return self._tables[decks]


def _swapped(deck: Deck, old: str, new: str) -> Deck:
    return replace(deck, lines=tuple(replace(line, name=new) if line.name == old else line for line in deck.lines))


def _wins(playout: Playout) -> tuple[float, ...]:
    players = playout.rules.players
    winners = playout.rules.winners(playout.truth) or players
    return tuple((player in winners) / len(winners) for player in players)


def _turned(items: Sequence[T], shift: int, seats: int) -> tuple[T, ...]:
    return tuple(items[(seat + shift) % len(items)] for seat in range(seats)) if items else ()
