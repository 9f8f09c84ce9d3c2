"""Every ability of every starter card, as the exact difference that it makes to one busy table."""

import pytest

import referee
from referee.games import find_game, load_cards

GAME = "pixel-tactics"
STARTERS = load_cards(GAME)

# A line for each of Vanguard, Flank, Rear, Order and Leader: `event [its target] -> changes`.
# The card stands in column 1, or on F2. "me" is the card; `a` is Ann's side and `b` is Bob's.
EXPECTED = {
    "Trapper": """stands -> me intercept | stands -> aV1 intercept, aR1 ranged | uses -> b hand-1
        | orders Bob V1 -> bV1 damage+3, b hand-1 | attacked -> attacker damage+2""",
    "Knight": """stands -> me intercept, me armor+1 | stands -> aF2 armor+1 | stands -> aF1 health+3
        | orders -> bV1 bV2 damage+2 | stands -> allies armor+1""",
    "Archer": """attacked -> attacker damage+2 | stands -> me ranged | stands -> me ranged, me attack+1
        | orders Bob F2 -> bF2 damage+4 | stands -> me allies ranged""",
    "Cleric": """dies -> aF2 damage-5 | uses -> aV1 aF2 aR1 damage-2 | uses Ann V1 -> aV1 damage-4
        | orders -> allies damage-3 | uses -> allies damage-3""",
    "Wizard": """uses -> bV1 bV2 damage+2 | uses -> bF1 bF2 damage+2 | uses Bob R1 -> bR1 damage+3
        | orders Bob R1 -> bR1 damage+5 | uses -> enemies damage+1""",
    "Berserker": """stands -> me attack+2; attacks -> me damage+1
        | stands -> me ranged; attacks -> me damage+2
        | recruited -> bV1 bV2 damage+1 | orders -> a actions+3, aF2 damage+1 | stands -> aV2 attack+2""",
    "Paladin": """stands -> me intercept; attacks -> aF2 damage-1 | stands -> aV1 aF2 aR1 armor+1
        | stands -> allies health+1 | orders Ann F2 -> aF2 damage-6 | stands -> allies health+2""",
    "Assassin": """attacks -> bF2 damage+1 | uses Bob R1 -> bR1 corpse | uses -> bF2 damage+2
        | orders Bob V2 -> bV2 corpse | uses Bob F1 -> bF1 corpse""",
    "Bard": """stands -> aV2 aF1 attack+1 | uses -> a hand+2 | stands -> allies attack+1
        | orders -> a hand+3 | stands -> allies attack+1""",
    "Necromancer": """dies -> bF2 damage+3 | uses Ann V3 -> aV3 empty, bF2 damage+3 | uses Ann V3 -> aV3 alive
        | orders -> aV3 aR3 alive, aF2 damage+4 | uses Ann R3 -> aR3 alive, me damage+1""",
    "Pirate": """attacks -> a hand+1 | recruited -> b hand-1 | uses -> bR1 damage+2
        | orders -> b hand-1, a hand+2 | stands -> me ranged; attacks -> a hand+1""",
    "Monk": """attacks -> a actions+1 | stands -> me intercept; attacked -> me damage-1
        | uses -> aF1 damage-3, a actions+1 | orders Ann V1 -> aV1 damage-3, a actions+1
        | stands -> me ranged; attacks -> a actions+1""",
    "Druid": """stands -> me attack+2, me health+2 | stands -> aV1 aF2 aR1 health+2 | uses -> allies damage-1, a hand+1
        | orders -> allies damage-2, a hand+1 | stands -> aV2 aF1 health+3""",
    "Gunner": """stands -> me ranged | uses Bob R1 -> bR1 damage+4 | stands -> me ranged; recruited -> bF2 damage+1
        | orders -> bF1 bF2 damage+2 | stands -> me ranged""",
    "Witch": """stands -> bV1 bV2 attack-1 | stands -> bF2 attack-2 | stands -> enemies health-1
        | orders -> bF2 damage+2, b hand-1 | stands -> enemies attack-1""",
    "Lancer": """attacks -> bF1 bF2 damage+1 | stands -> me ranged | stands -> aF1 attack+2
        | orders Bob F1 -> bF1 damage+3, a actions+1 | uses -> bV1 bV2 damage+3""",
    "Alchemist": """dies -> bV1 bV2 damage+2 | uses Bob F2 -> bF2 damage+2, a hand+1
        | uses -> enemies damage+1, me damage+2 | orders -> enemies damage+1 | uses Bob R1 -> bR1 damage+2, a hand+1""",
    "Golem": """stands -> me intercept | stands -> aV1 armor+2 | stands -> aF2 health+4
        | orders -> bV1 bV2 damage+3, aF2 damage+2 | stands -> me intercept, me armor+1""",
    "Vampire": """attacks -> me damage-2 | stands -> me ranged; attacks -> aF2 damage-1
        | uses Bob V1 -> bV1 damage+2, me damage-2 | orders -> bF2 damage+2, aF2 damage-2
        | stands -> me ranged; attacks -> me damage-2""",
    "Jester": """attacked -> a hand+1 | recruited -> a hand+1, a actions+1 | uses -> a actions+2
        | orders -> b hand-2 | attacked -> a hand+1""",
    "Blacksmith": """stands -> me armor+1 | stands -> aV1 attack+1, aV1 armor+1 | stands -> aF2 attack+2
        | orders Bob F2 -> bF2 damage+2, a hand+1 | stands -> aV2 aF1 attack+2""",
    "Valkyrie": """dies -> a hand+2 | stands -> me intercept, aV1 ranged | stands -> me ranged
        | orders Ann V3 -> aV3 alive | stands -> aV2 aF1 ranged""",
    "Ninja": """stands -> me ranged, me armor+1 | stands -> me ranged; recruited -> a actions+1
        | stands -> me ranged; attacks -> b hand-1 | orders Bob V1 -> bV1 corpse, a hand+1
        | stands -> me ranged, me armor+1""",
    "Cook": """recruited -> allies damage-2 | stands -> aV1 attack+1, aV1 health+2 | uses -> allies damage-2
        | orders -> aF2 damage-4, a hand+1 | stands -> allies health+1; uses -> a hand+2""",
    "Gravedigger": """recruited -> aV3 aR3 empty | uses Ann R3 -> aR3 empty, a hand+2
        | uses -> aV3 aR3 empty, a actions+1 | orders -> aV3 aR3 empty, a hand+1 | uses -> aV3 aR3 empty, a hand+1""",
    "Drummer": """stands -> a actions+1 | stands -> aV1 aF2 aR1 attack+1 | stands -> a actions+1
        | orders -> a actions+2, a hand+1 | stands -> a actions+1""",
}
SLOTS = {"vanguard": "V1", "flank": "F1", "rear": "R1", "order": "", "leader": "F2"}
WAVES = {"V": "vanguard", "F": "flank", "R": "rear", "": "vanguard"}
UNITS = ("V1", "V2", "F1", "F2", "R1")
CASES = [
    pytest.param(name, SLOTS[band], *" ".join(case.split()).split(" -> "), id=f"{name} {band} {case.split()[0]}")
    for name, lines in EXPECTED.items()
    for band, line in zip(SLOTS, lines.split("|"), strict=True)
    for case in line.split(";")
]


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    """The starter set, a sturdy Dummy, and a twin of each card with its numbers and no abilities."""
    lines = ["  - {name: Dummy, count: 9, attack: 3, health: 30, leader: {attack: 3, health: 30}}"]
    for card in STARTERS:
        hero, leader = (
            f"attack: {side['attack']}, health: {side['health']}" for side in (card.fields, card.fields["leader"])
        )
        lines.append(f"  - {{name: Plain {card.name}, {hero}, leader: {{{leader}}}}}")
    path = tmp_path_factory.mktemp("cards") / "cards.yaml"
    path.write_text(STARTERS.path.read_text("utf-8") + "\n".join(lines), "utf-8")
    return load_cards(path)


def outcome(cards, name, slot, event, target):
    """The table after the event. It is overridden, so that a plain twin can go through the same motions."""
    ann, bob = ({at: {"card": "Dummy", "damage": 8} for at in UNITS} | {"hand": 5, "deck": 5} for _ in range(2))
    ann |= {at: {"card": "Dummy", "corpse": True} for at in ("V3", "R3")}
    if slot:
        ann[slot] = {"card": name, "damage": 20 if event == "dies" else 2}
    if event == "recruited":
        del ann[slot]
    position = {"round": 2, "wave": WAVES[slot[:1]], "turn": "Ann", "players": {"Ann": ann, "Bob": bob}}
    table = referee.new_game(GAME, ["Ann", "Bob"], cards=cards, position=position)
    on = f" on {target}" if target else ""
    moves = {
        "stands": ["override Bob passes"],  # Costs nothing, and has Ann's actions counted.
        "dies": ["Ann passes", "Bob passes"],
        "recruited": [f"Ann recruits {name} at {slot}"],
        "attacks": [f"override Ann attacks V1 with {slot}"],
        "attacked": [f"override Bob attacks {slot} with V1"],
        "uses": [f"Ann uses {slot}{on}"],
        "orders": [f"Ann orders {name}{on}"],
    }[event]
    for move in moves:
        table.play(f"override {move}" if name.startswith("Plain") and "override" not in move else move)
    return table.state


def differences(plain, real, event):
    found = {f"a actions{real['actions'] - plain['actions']:+}"}
    for letter, player in (("a", "Ann"), ("b", "Bob")):
        old, new = plain["players"][player], real["players"][player]
        found.add(f"{letter} hand{new['hand'] - old['hand']:+}")
        for slot, was in old["slots"].items():
            now, where = new["slots"][slot], letter + slot
            if was and (not now or now["corpse"] != was["corpse"]):
                found.add(f"{where} {'empty' if not now else 'corpse' if now['corpse'] else 'alive'}")
            elif was and not was["corpse"]:
                figures = ("attack", "health", "armor") if event == "stands" else ("damage",)
                found |= {f"{where} {key}{now[key] - was[key]:+}" for key in figures}
                found |= {f"{where} {key}" for key in ("ranged", "intercept") if now[key] and event == "stands"}
    return {change for change in found if not change.endswith("+0")}


@pytest.mark.parametrize(("name", "slot", "event", "changes"), CASES)
def test_starter_ability(cards, name, slot, event, changes):
    event, _, target = event.partition(" ")
    groups = {
        "me": [f"a{slot}"],
        "attacker": ["bV1"],
        "allies": [f"a{at}" for at in UNITS if at != slot],
        "enemies": [f"b{at}" for at in UNITS],
    }
    expected = set()
    for *subjects, change in map(str.split, changes.split(",")):
        expected |= {f"{each} {change}" for subject in subjects for each in groups.get(subject, [subject])}
    if (name, slot, event) == ("Berserker", "V1", "attacks"):
        expected.add("bV1 damage+2")  # Its own +2 attack.
    plain, real = (outcome(cards, each, slot, event, target) for each in (f"Plain {name}", name))
    assert differences(plain, real, event) == expected


def test_every_starter_card_is_tested():
    assert list(EXPECTED) == [card.name for card in STARTERS]
    assert len(EXPECTED) == 26


def test_every_band_writes_its_own_text():
    faces = find_game(GAME).face_values(STARTERS)
    assert all(face[f"{band}_rules"] for face in faces.values() for band in SLOTS)
    assert faces["Trapper"]["flank_rules"] == "The forerunner has **Intercept**. The supporter has **Ranged**."
    assert faces["Druid"]["vanguard_rules"] == "This unit has +2 attack and +2 health."
    assert faces["Blacksmith"]["flank_rules"] == "The forerunner has +1 attack and takes 1 less damage from attacks."
    assert faces["Cleric"]["order_rules"] == "Heal 3 damage from each ally."
