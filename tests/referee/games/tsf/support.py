"""Tables for TSF's tests."""

from functools import cache

from referee.cards.cardfile import read_cards
from referee.cards.model import CardSet
from referee.cards.problems import NOWHERE, Problems
from referee.cards.yamlfile import flow, parse_yaml
from referee.games import find_game, load_cards
from tests.support.scripts import play

OPENING = "Ann leads Marshal at e3, Seer at d2; Bob leads Marshal at e7, Seer at d7\n"
UNIT = "type: unit, subtype: melee, cost: 1, attack: 2, health: 3, speed: 2"
ODD_CARDS = f"""
- {{name: Mole, {UNIT}, text: Digs., abilities: [{{any_time: [cancel]}}, {{action: [{{push: 1, within: 2}}]}}]}}
- {{name: Bomb, {UNIT}, abilities: [{{on_death: [{{defeat: true, to: adjacent_allies}}, {{opponent_discards: 3}}]}}]}}
- {{name: Drum, {UNIT}, abilities: [{{speed: 1, to: allies, within: 2}}, {{grant: swift, to: allies}},
                                    {{health: 1, to: adjacent_allies}}, {{on_turn_end: [{{draw: 1}}]}},
                                    {{on_turn_end: [{{draw: 1}}], cost: 1}}]}}
- {{name: Omen, type: effect, subtype: fast, cost: 0, text: Something happens.}}
- {{name: Curse, type: effect, subtype: permanent, cost: 0, text: It lingers.}}
- {{name: Wand, type: effect, subtype: permanent, cost: 0, attach: ally,
   abilities: [{{any_time: [{{damage: 1, within: 1}}]}}, {{on_death: [{{fetch: Spark}}]}}, {{fetch: Spark}}]}}
- {{name: Spark, type: effect, subtype: fast, cost: 0, keywords: SIDE-DECK, abilities: [{{push: 1}}, {{draw: 1}}]}}
"""


@cache
def starter():
    return load_cards("tsf")


def with_cards(text):
    """The starter set and some more cards, given as a YAML list."""
    problems = Problems()
    more = read_cards(parse_yaml(text, "more.yaml"), NOWHERE, problems)
    return find_game("tsf").checked(CardSet(starter().cards + more), problems)


def opened(script, **setup):
    """A game with the scenario cards, from its first turn."""
    return play("tsf", OPENING + script, **setup)


def at_table(ann, bob, script, cards=None, **more):
    """Ann's turn in a position. Each player's units are given as `e4: Pikeman, e5: …`."""
    position = {
        "turn": "Ann",
        "Ann": {"units": parse_yaml(f"{{{ann}}}"), "fields": ["e2"], "resources": 5, "hand": 5, "deck": 9, **more},
        "Bob": {"units": parse_yaml(f"{{{bob}}}"), "fields": ["e8"], "resources": 0, "hand": 5, "deck": 9},
    }
    return play("tsf", script, cards=cards or starter(), position=parse_yaml(flow(position)))
