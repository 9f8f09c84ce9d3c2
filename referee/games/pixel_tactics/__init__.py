"""Pixel Tactics: two leaders, each at the centre of a 3 × 3 formation of heroes."""

from collections.abc import Sequence
from typing import Any

from referee.cards.model import CardSet, Deck
from referee.cards.problems import Problems
from referee.core.setup import Option
from referee.toolkit.game import StandardGame


class PixelTactics(StandardGame):
    name = "pixel-tactics"
    title = "Pixel Tactics"
    credit = "Pixel Tactics is by D. Brad Talton Jr. and is published by Level 99 Games. This edition is unofficial."
    player_counts = range(2, 3)
    revision = 2
    score_unit = "trophies"
    field_groups = ("leader",)
    options = (
        Option("best_of", 3, "Games in the match, which is won with 2, 3 or 1 trophies (PT-16).", (3, 5, 1)),
        Option("lethal", "equal", "Damage kills when it equals health, or only when more (PT-13).", ("equal", "more")),
        Option("corpses_per_clear", 1, "How many corpses one action clears (PT-14).", (1, 2, "all")),
    )

    def check_cards(self, cards: CardSet, problems: Problems) -> None:
        from referee.games.pixel_tactics.cards import read_heroes

        read_heroes(cards, problems)

    def face_values(self, cards: CardSet) -> dict[str, dict[str, Any]]:
        from referee.games.pixel_tactics.cards import face_values, read_heroes

        return {name: face_values(hero) for name, hero in read_heroes(cards, Problems()).items()}

    def kit_values(self, cards: CardSet, players: int, decks: Sequence[Deck]) -> dict[str, Any]:
        return {"credit": self.credit}


GAME = PixelTactics()
