"""From Nothing to Pixels: build a city, keep a secret army, and be the first to 100 gold."""

from collections.abc import Sequence
from typing import Any

from referee.cards.model import CardSet, Deck
from referee.cards.problems import Problems
from referee.core.setup import Option
from referee.toolkit.game import StandardGame

SIDES = range(2, 7)
CITY = Option(
    "city",
    "4x4",
    "The columns and rows of each city (FN-1).",
    choices=tuple(f"{columns}x{rows}" for columns in SIDES for rows in SIDES),
)
TARGET_GOLD = Option("target_gold", 100, "The gold that wins the game (FN-12).", low=1, high=9999)
FIRE_STATION = Option(
    "fire_station", "always", "When a Fire Station puts out its city's fires (FN-10).", choices=("always", "when_built")
)


class FromNothing(StandardGame):
    name = "from-nothing"
    title = "From Nothing to Pixels"
    credit = "From Nothing to Pixels belongs to its author, who published its rules. This edition is unofficial."
    player_counts = range(2, 5)
    score_unit = "gold"
    revision = 2
    options = (CITY, TARGET_GOLD, FIRE_STATION)

    def check_cards(self, cards: CardSet, problems: Problems) -> None:
        from referee.games.from_nothing.cards import read_definitions

        read_definitions(cards, problems)

    def face_values(self, cards: CardSet) -> dict[str, dict[str, Any]]:
        from referee.games.from_nothing.cards import read_definitions

        return {name: card.face() for name, card in read_definitions(cards, Problems()).items()}

    def kit_values(self, cards: CardSet, players: int, decks: Sequence[Deck]) -> dict[str, Any]:
        columns, rows = map(int, str(CITY.default).split("x"))
        return {"city_columns": columns, "city_rows": rows, "target_gold": TARGET_GOLD.default}


GAME = FromNothing()
