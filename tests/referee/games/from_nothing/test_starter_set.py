from collections import Counter

import pytest

from referee.cards.problems import Problems
from referee.games import load_cards
from referee.games.from_nothing.cards import VOCABULARY, read_definitions
from tests.support.from_nothing import ROUND, armed, at, seat

STARTER = load_cards("from-nothing")
CARDS = read_definitions(STARTER, Problems())

WORKERS = {"Apprentice": 1, "Builders": 2, "Work Gang": 3, "Crane Crew": 3}
COST_AND_GOLD = {"Cottage": (1, 2), "Windmill": (2, 3), "Bank": (5, 6), "Skyscraper": (6, 7)}
ATTACK_AND_HEALTH = {"Militia": (2, 4), "Guard": (1, 6), "Rifleman": (3, 3), "Cannon": (5, 2), "Tank": (3, 5)}

# Ann has a Cottage on a1 and three Militia. She has just built the card on b1.
BUILT = {
    "Road": f"{ROUND}\n= scores.Ann 3",
    "Park": f"{ROUND}\n= scores.Ann 4",
    "Market": f"{ROUND}\n~ b1 Market 2 + 1 for 1 adjacent = 3",
    "Factory": f"{ROUND}\n~ a1 Cottage 2 − 1 Factory = 1",
    "Gold Mine": f"= scores.Ann 6\n{ROUND}\n= scores.Ann 11",
    "Farm": f"{ROUND}\n~ Ann draws 2 Worker cards (1 + 1 Farm) and 1 Normal card",
    "Library": f"{ROUND}\n~ Ann draws 1 Worker card and 2 Normal cards (1 + 1 Library)",
    "Workshop": "Ann builds Cottage at c1\n! FN-4 Ann builds Cottage at d1",
    "Barracks": "= state.players.Ann.hand.normal 6\nAnn swaps 1 for ?; Ann swaps 2 for ?\n! FN-5 Ann swaps 3 for ?",
    "Watchtower": "Ann discards ?\n! FN-8 Bob attacks Ann with ?\nBob attacks Ann with Tank",
    "Military HQ": "Ann attacks Bob with Militia\n= to_act [Bob]",
    "Fire Station": f"adjust Ann a1 fire +1; {ROUND}\n~ puts out the fire at a1\n= scores.Ann 4",
}
# Ann has the card and two Militia. Bob has 20 gold, a Cottage on a1 and a Cannon.
ENLISTED = {
    "Scout": "Ann attacks Bob with Scout; Ann claims Scout\n= state.players.Ann.hand.normal 9",
    "Bandit": "Ann attacks Bob with Bandit; Ann claims Bandit\n= scores {Ann: 6, Bob: 14}",
    "Arsonist": "Ann attacks Bob with Arsonist; Ann burns a1; Bob discards ?\n= state.players.Bob.city {}",
    "General": "Ann enlists Tank; Ann attacks Bob with General, Militia, Militia, Tank\n= state.battle.won true",
}


def test_every_card_has_a_test_and_one_with_an_ability_has_a_script():
    assert {*WORKERS, *COST_AND_GOLD, *ATTACK_AND_HEALTH, *BUILT, *ENLISTED} == set(CARDS)
    assert {name for name, card in CARDS.items() if card.abilities} == {*BUILT, *ENLISTED, "Crane Crew"}


@pytest.mark.parametrize(("name", "workers"), WORKERS.items())
def test_worker(name, workers):
    at(f"Ann works {name}\n= state.workers {workers}", cards=STARTER)


def test_crane_crew_builds_twice_for_one_turn():
    twice = "Ann works Crane Crew; Ann builds Windmill at a1; Ann builds Cottage at a2"
    at(f"{twice}; {ROUND}\n= state.builds_left 1", cards=STARTER)


@pytest.mark.parametrize("name", COST_AND_GOLD)
def test_plain_building(name):
    cost, gold = COST_AND_GOLD[name]
    script = f"adjust Ann crew ={cost - 1}\n! FN-4 Ann builds {name} at a1\nAnn works Apprentice"
    at(f"{script}; Ann builds {name} at a1; {ROUND}\n= scores.Ann {gold}", cards=STARTER)


@pytest.mark.parametrize("name", BUILT)
def test_building(name):
    script = f"Ann works Work Gang, Work Gang; Ann builds {name} at b1\n{BUILT[name]}"
    at(script, seat({"a1": "Cottage"}, ["Militia"] * 3), armed("?"), cards=STARTER)


@pytest.mark.parametrize("name", ATTACK_AND_HEALTH)
def test_plain_unit(name):
    attack, health = ATTACK_AND_HEALTH[name]
    script = f"Ann attacks Bob with {name}\n~ attack {attack} {name} = {attack} health {health} {name} = {health}"
    at(script, armed(name), seat(army=[name]), cards=STARTER)


@pytest.mark.parametrize("name", ENLISTED)
def test_unit(name):
    at(ENLISTED[name], armed(name, "Militia", "Militia"), seat({"a1": "Cottage"}, ["Cannon"], 20), cards=STARTER)


def test_every_word_is_on_a_card():
    abilities = [ability for card in CARDS.values() for ability in card.abilities]
    assert {each.word for ability in abilities for each in (ability, *ability.effects)} == set(VOCABULARY.words)


def test_four_players_can_fill_their_cities_and_armies():
    copies = Counter()
    for card in CARDS.values():
        copies[card.type] += card.count
    assert copies["building"] >= 4 * 16
    assert copies["unit"] >= 4 * 4
    assert copies["worker"] >= 4 * 8
    assert not STARTER.warnings
