"""Panomachea: the highest Fighter captures the others, and Tyche cards bend the odds."""

from collections.abc import Sequence
from typing import Any

from referee.cards.model import CardSet, Deck
from referee.cards.problems import Problems
from referee.core.setup import Option
from referee.games.panomachea.cards import CLASS_POINTS, TYCHE_PENALTY
from referee.games.panomachea.catalog import face_values, read_catalog
from referee.toolkit.game import StandardGame

DEAL = {2: (10, 5), 3: (9, 4), 4: (8, 4), 5: (5, 2)}
"""PA-1: Fighters and Tyche cards each, by the number of players."""


class Panomachea(StandardGame):
    name = "panomachea"
    title = "Panomachea"
    credit = "Panomachea is by Jordan Holt."
    player_counts = range(2, 6)
    score_unit = "points"
    revision = 2
    options = (
        Option("fighters", lambda players: DEAL[players][0], "Fighters dealt to each player", low=1, high=100),
        Option("tyche", lambda players: DEAL[players][1], "Tyche cards dealt to each player", high=100),
        Option("battles", 1, "Battles in the game", low=1, high=100),
        Option("world_after_round", "winner", "How the World changes after a Round", ("winner", "random")),
        Option("deck", "printed", "With retail, no move is refused on a guess of ours (PA-25)", ("printed", "retail")),
    )

    def check_cards(self, cards: CardSet, problems: Problems) -> None:
        read_catalog(cards, problems)

    def face_values(self, cards: CardSet) -> dict[str, dict[str, Any]]:
        return face_values(read_catalog(cards, Problems()))

    def kit_values(self, cards: CardSet, players: int, decks: Sequence[Deck]) -> dict[str, Any]:
        catalog = read_catalog(cards, Problems())
        return {
            "deal": [{"players": count, "fighters": hand[0], "tyche": hand[1]} for count, hand in DEAL.items()],
            "classes": [{"name": name, "points": points} for name, points in CLASS_POINTS.items()],
            "tyche_penalty": TYCHE_PENALTY,
            "tyche_cards": [
                {"name": c.name, "effect": c.effect, "rules_text": c.rules} for c in catalog.tyche.values()
            ],
            "worlds": [{"name": name, "suit": suit} for name, suit in catalog.worlds.items()],
        }


GAME = Panomachea()
