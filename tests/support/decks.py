"""The scenario cards, and a legal deck of them."""

from pathlib import Path

from referee.cards.cardfile import read_card_file
from referee.cards.problems import Problems

FIXTURES = Path(__file__).parents[1] / "fixtures"
CARD_FILE = FIXTURES / "scenarios/cards/tsf.yaml"
CARDS = read_card_file(CARD_FILE, Problems())
FROZEN_LIST = FIXTURES / "format-1/deck.txt"
THREE_OF_EACH = (
    *("Pikeman", "Sniper", "Archer", "Catapult", "Knight", "Lancer", "Militia", "Ranger", "Bolt", "Éclaireur"),
    *("7th Legion", "300 Spears", "Ysolde, the Grey"),
)
LEGAL = {
    "leaders": {"Marshal": 1, "Seer": 1},
    "main": {**dict.fromkeys(THREE_OF_EACH, 3), "King's Champion": 1},
    "side": {"Spirit": 2, "Avatar": 1},
}
