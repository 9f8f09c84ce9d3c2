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

DECK_RULES = Path(__file__).parents[2] / "examples/deck-rules"
XML_FORMS = {
    "cod": """<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1">
  <deckname>Ash &amp; Oak</deckname><comments>Try 4 Crag.</comments>
  <zone name="main">
    <card number="5" name="Root // Branch"/>
    <card number="2" name="Orla, Last Ember"/>
  </zone>
  <zone name="side"><card number="1" name="Rust Away"/></zone>
</cockatrice_deck>
""",
    "o8d": """<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<deck game="00000000-0000-0000-0000-000000000001">
  <notes><![CDATA[<card qty="4">Crag</card>]]></notes>
  <section name="Library" shared="False">
    <card qty="5" id="00000000-0000-0000-0000-000000000002">Root</card>
    <card qty="2" id="00000000-0000-0000-0000-000000000003">Orla, Last Ember</card>
  </section>
  <section name="Sideboard"><card qty="1" id="00000000-0000-0000-0000-000000000004">Rust Away</card></section>
</deck>
""",
    "dek": """<?xml version="1.0" encoding="utf-8"?>
<Deck xmlns:xsd="http://www.w3.org/2001/XMLSchema">
  <NetDeckID>0</NetDeckID>
  <Cards CatID="1" Quantity="1" Sideboard="false" Name="Orla, Last Ember"/>
  <Cards CatID="2" Quantity="5" Sideboard="false" Name="Root/Branch"/>
  <Cards CatID="3" Quantity="1" Sideboard="false" Name="Orla, Last Ember"/>
  <Cards CatID="4" Quantity="1" Sideboard="true" Name="Rust Away"/>
</Deck>
""",
}
"""One deck of the cards in magic-standard, with five copies of a card on line 5."""
