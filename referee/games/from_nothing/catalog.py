"""What stays the same through a game, laid out for quick look-up."""

from collections.abc import Iterable

from referee.cards.problems import Problems
from referee.core.setup import Setup
from referee.games.from_nothing.cards import BUILDING, UNIT, VOCABULARY, WORKER, read_definitions
from referee.games.from_nothing.state import Seat
from referee.games.from_nothing.zones import FromNothingZones, square_name
from referee.toolkit.reminders import reminder
from referee.toolkit.turns import TurnOrder


class Catalog:
    def __init__(self, setup: Setup) -> None:
        self.players = setup.players
        self.cards = read_definitions(setup.cards, Problems())
        self.is_partial = setup.cards.is_partial
        self.target_gold = int(setup.options["target_gold"])
        self.columns, self.rows = map(int, str(setup.options["city"]).split("x"))
        self.squares = {square_name(x, y): (x, y) for y in range(self.rows) for x in range(self.columns)}
        self.neighbours = {
            square: tuple(other for other, (u, v) in self.squares.items() if abs(x - u) + abs(y - v) == 1)
            for square, (x, y) in self.squares.items()
        }
        self.of_type = {
            card_type: tuple(name for name, card in self.cards.items() if card.type == card_type and card.count)
            for card_type in (WORKER, BUILDING, UNIT)
        }
        self.having = {
            word: {name: card.perks[word] for name, card in self.cards.items() if card.perks[word]}
            for word in VOCABULARY.words
        }
        """By ability, the cards that have it, each with its amount."""
        self.allow_four = frozenset(self.having["fourth_unit"])
        self.turns = TurnOrder(setup.players)
        self.zones = FromNothingZones(setup, self.cards, tuple(self.squares), self.allow_four)

    def deck_size(self, deck: str) -> int | None:
        return None if self.is_partial else sum(card.count for card in self.cards.values() if card.deck == deck)

    def perk(self, seat: Seat, word: str) -> int:
        """How much of an ability the buildings of a city give."""
        amounts, total = self.having[word], 0
        for name in seat.city.values():
            if name in amounts:
                total += amounts[name]
        return total

    def building_with(self, seat: Seat, word: str) -> str:
        """The name of a building in this city that has the ability, or nothing."""
        return next((name for name in seat.city.values() if name in self.having[word]), "")

    def reminders(self, names: Iterable[str], advice: str = "If that applies, enter it with adjust") -> list[str]:
        """The text that the players have to apply themselves (R-4)."""
        cards = (self.cards[name] for name in dict.fromkeys(names))
        return [reminder(card.name, card.text, advice) for card in cards if card.text]

    def card_with(self, word: str, otherwise: str) -> str:
        """The name of a card in this set that has the ability, for a message."""
        return next(iter(self.having[word]), otherwise)
