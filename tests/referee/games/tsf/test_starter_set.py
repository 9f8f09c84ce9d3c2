import json
from importlib.resources import files

import pytest

from referee.games import find_game
from referee.games.tsf.cards import definitions
from tests.referee.games.tsf.support import at_table, starter

GAME = find_game("tsf")
HIT = "Ann attacks e5 with e4\n"
SHOT = "Ann attacks e5 with e3\n"
ROUND = "Ann ends; Bob ends\n"
TREE = "e5: Oak Warden"

# Ann's units, Bob's units, and a script. A unit's own numbers show in what it does to, or takes from, another.
CASES = {
    "Marshal": ("e3: Marshal, e4: Pikeman", TREE, HIT + "~ Pikeman's 2 ATK + 1 Marshal\n= state.units.e3.attack 3"),
    "Siegewright": ("e3: Siegewright", "", "Ann uses e3\n= state.players.Ann.fetched [Turret]\n! TSF-12 Ann uses e3"),
    "Pikeman": ("e4: Pikeman", TREE, HIT + "= state.units.e5.damage 2"),
    "Outrider": ("e2: Outrider", "", "Ann moves e2 to e5; Ann captures e5\n= state.players.Ann.hand 6"),
    "Crossbowman": ("e3: Crossbowman", TREE, SHOT + "= state.units.e5.damage 2"),
    "Shieldbearer": (
        "e4: Shieldbearer",
        TREE,
        HIT + "Bob strikes; Bob activates Gust on e4\n= state.units.e4.damage 3",
    ),
    "Field Medic": (
        "e2: Field Medic, e4: {card: Lancer, damage: 3, status: poisoned}, e5: Pikeman",
        "",
        "! TSF-20 Ann uses e2 on e5\nAnn uses e2 on e4; Ann ends\n= state.units.e4.damage 1",
    ),
    "Sapper": ("e4: Sapper", TREE, HIT + "Bob strikes\n= state.units.e5.damage 4"),
    "Catapult": ("e2: Catapult", TREE, "Ann attacks e5 with e2\n= state.units.e5.damage 3"),
    "Lancer": ("e4: Lancer", TREE, HIT + "= state.units.e6.damage 3\n! TSF-17 Bob strikes"),
    "Quartermaster": ("e4: Quartermaster", "", ROUND + "= state.players.Ann.resources 2"),
    "Iron Colossus": ("e4: Iron Colossus", TREE, HIT + "Bob strikes\n= state.units.e4.damage 2"),
    "Volley": ("", TREE, "Ann activates Volley on e5\n= state.units.e5.damage 2"),
    "Raise Shields": (
        "e4: Pikeman",
        TREE,
        "Ann activates Raise Shields on e4\n"
        + HIT
        + "Bob strikes\n= state.units.e4.damage 0\n= state.units.e4.status []",
    ),
    "Countermand": (
        "e4: Pikeman",
        "",
        "Bob activates Lightning on e4\n! TSF-19 Ann activates Countermand\n"
        "Ann responds with Countermand\n= state.units.e4.damage 0",
    ),
    "Firepot": ("", TREE, "Ann activates Firepot on e5; Ann ends\n= state.units.e5.damage 4"),
    "Supply Wagon": ("", "", "Ann activates Supply Wagon\n= state.players.Ann.hand 7\n= state.players.Ann.deck 7"),
    "Rally": (
        "e4: {card: Lancer, damage: 3, status: stunned}",
        "",
        "Ann activates Rally; Ann moves e4 to e5\n= state.units.e5.damage 1",
    ),
    "Tempered Blade": ("e4: Pikeman", TREE, "Ann activates Tempered Blade on e4\n" + HIT + "= state.units.e5.damage 4"),
    "Plate Mail": ("e4: Pikeman", TREE, "Ann activates Plate Mail on e4\n" + HIT + "Bob strikes\n~ 2 of 4 HP"),
    "War Banner": (
        "e4: Marshal, a1: Pikeman",
        TREE,
        "Ann activates War Banner\n= state.units.e4.attack 4\n= state.units.a1.attack 2",
    ),
    "Foundry": ("", "", "Ann activates Foundry\n~ fetches Bombard\n" + ROUND + "~ fetches Turret"),
    "Turret": ("e3: Turret", TREE, "! TSF-13 Ann moves e3 to e4\n" + SHOT + "= state.units.e5.damage 2"),
    "Bombard": ("e3: Bombard", TREE, SHOT + "Ann ends\n= state.units.e5.damage 4"),
    "Huntress": ("e2: Huntress", TREE, "Ann uses e2 on e5; Ann ends\n! TSF-22 Bob moves e5 to e6"),
    "Elder Druid": (
        "e4: {card: Elder Druid, damage: 3}",
        "",
        "Ann uses e4\n~ fetches Spirit Fox\nAnn ends\n= state.units.e4.damage 2",
    ),
    "Wolf": ("e1: Wolf", TREE, "Ann moves e1 to e4\n" + HIT + "= state.units.e5.damage 2"),
    "Raven": ("e2: Raven, e3: Wolf", "", "Ann moves e2 to e5; Ann captures e5\n= state.players.Ann.resources 6"),
    "Viper": ("e4: Viper", "e5: Marshal", HIT + ROUND * 2 + "= state.units.e5.damage 3"),
    "Thorn Archer": ("e3: Thorn Archer", TREE, SHOT + "= state.units.e5.damage 3"),
    "Lynx": ("", TREE, "Ann plays Lynx at e2; Ann moves e2 to e4\n" + HIT + "= state.units.e5.damage 3"),
    "Bramble Guard": ("e4: Pikeman", "e5: Bramble Guard", HIT + "= state.units.e4.damage 1"),
    "Giant Spider": ("e3: Giant Spider", TREE, SHOT + "Ann ends\n! TSF-22 Bob moves e5 to e4"),
    "Spore Hurler": ("e4: Lancer", "e5: Spore Hurler", HIT + "= state.units.e4.status [poisoned]"),
    "Oak Warden": (
        "e4: Oak Warden",
        "e5: Viper, e3: Viper",
        "Ann uses e4\n= state.units.e3.damage 2\n= state.units.e5.damage 2\n= state.players.Ann.resources 4",
    ),
    "Wyvern": (
        "",
        "e4: Wolf, e5: Wolf",
        "Ann plays Wyvern at e2\n= state.units.e4.damage 1\n= state.units.e5.damage 0",
    ),
    "Lightning": ("", TREE, "Ann activates Lightning on e5\n= state.units.e5.damage 3"),
    "Gust": ("", TREE, "Ann activates Gust on e5\n= state.units.e7.damage 1"),
    "Entangle": ("e4: Pikeman", TREE, "Ann activates Entangle on e5\n~ draws 1\n" + HIT + "! TSF-22 Bob strikes"),
    "Frenzy": (
        "e4: Wolf",
        TREE,
        "Ann activates Frenzy on e4\n" + HIT + "~ 4 of 6\nAnn ends\n= state.units.e4.attack 2",
    ),
    "Locusts": ("", "e5: Marshal", "Ann activates Locusts\n= state.units.e5.damage 1\n= state.players.Bob.hand 4"),
    "Quicksand": ("", TREE, "Ann activates Quicksand on e5\n= state.players.Bob.graveyard [Oak Warden]"),
    "Wild Hunt": ("", "", "Ann activates Wild Hunt\n= state.players.Ann.fetched [Ghost Stag]\n~ draws 1"),
    "Barkskin": (
        "e4: {card: Wolf, damage: 1}",
        "",
        "Ann activates Barkskin on e4; Ann ends\n= state.units.e4.health 4\n= state.units.e4.damage 0",
    ),
    "Strangling Ivy": (
        "",
        "e5: Viper",
        "Ann activates Strangling Ivy on e5\n" + ROUND + "= state.units.e5.speed 1\n= state.units.e5.damage 1",
    ),
    "Sacred Spring": (
        "e4: {card: Oak Warden, damage: 4}",
        "",
        "Ann activates Sacred Spring; Ann uses Sacred Spring on e4\n= state.units.e4.damage 1\n"
        "= state.players.Ann.resources 4",
    ),
    "Spirit Fox": ("a1: Spirit Fox", "a2: Wolf, b1: Viper, b2: Viper", "Ann moves a1 to a4\n= state.units.a4.moves 1"),
    "Ghost Stag": (
        "",
        TREE,
        "Ann plays Ghost Stag from side at e3; Ann moves e3 to e4\n" + HIT + "Ann ends\n"
        "= state.players.Ann.graveyard [Ghost Stag]\n= state.units.e5.damage 4",
    ),
}


@pytest.mark.parametrize("name", [card.name for card in starter()])
def test_starter_card(name):
    assert name in "".join(CASES[name])
    at_table(*CASES[name])


def test_the_set_is_big_enough_and_all_of_it_runs():
    cards = definitions(starter()).values()
    assert sum(card.is_leader for card in cards) == 4
    assert sum(not card.is_leader for card in cards) >= 40
    assert not [card.name for card in cards if card.manual_text]
    assert not starter().warnings


def test_the_two_ready_decks_are_legal_and_make_up_the_set():
    decks = GAME.ready_decks(starter())
    assert list(decks) == ["bastion", "wildwood"]
    assert decks["bastion"].counts() + decks["wildwood"].counts() == {card.name: card.count for card in starter()}


def test_each_card_has_its_own_icon():
    icons = [card.fields["icon"] for card in starter()]
    known = json.loads((files("tkinter_icons_rpga") / "glyphmap.json").read_text("utf-8"))
    assert len(set(icons) & set(known)) == len(icons)


def test_face_values_hold_the_generated_text():
    faces = GAME.face_values(starter())
    assert faces["Oak Warden"]["rules_text"] == "**Action (1):** Deal 2 damage to each adjacent enemy."
    assert faces["Tempered Blade"]["rules_text"] == "**Attach** to an ally.\n**Passive:** That unit has +2 ATK."
    assert (faces["Catapult"]["range"], faces["Catapult"]["code"]) == ("2–3", "CAT")
    assert [reminder["name"] for reminder in faces["Viper"]["reminders"]] == ["Poisoned"]


def test_the_kit_has_a_token_for_each_unit_copy():
    tokens = GAME.kit_values(starter(), 2, [])["tokens"]
    units = {card.name: card.count for card in starter() if card.fields["type"] != "effect"}
    assert len(tokens) == sum(units.values())
    assert [(each["owner"], each["copy"]) for each in tokens if each["name"] == "Wolf"] == [(2, 1), (2, 2), (2, 3)]
