"""What stays the same through a game, laid out for quick look-up."""

from collections.abc import Iterable

from referee.cards.problems import Problems
from referee.core.setup import Setup
from referee.core.verdicts import Notes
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
        self.stations_keep_watch = setup.options["fire_station"] == "always"
        self.has_first_rules = setup.revision == 1
        """The game began under revision 1, and keeps its outcomes."""
        self.with_text = frozenset(name for name, card in self.cards.items() if card.text)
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

    def station_on_watch(self, seat: Seat) -> str:
        """FN-10: the building that will put out this city's fires when the round ends, or nothing."""
        return self.building_with(seat, "fire_station") if self.stations_keep_watch else ""

    def remind(self, notes: Notes, names: Iterable[str], advice: str = "If that applies, enter it with adjust") -> None:
        """The text that the players have to apply themselves, each once in a verdict (R-4)."""
        for name in filter(self.with_text.__contains__, names):
            if (line := reminder(name, self.cards[name].text, advice)) not in notes:
                notes.append(line)

    def card_with(self, word: str, otherwise: str) -> str:
        """The name of a card in this set that has the ability, for a message."""
        return next(iter(self.having[word]), otherwise)
