import pytest

import referee
from referee.games import load_cards
from tests.support.scripts import play

GAME = "pixel-tactics"
NUMBERS = "attack: 2, health: 3"
LEADER = "leader: {attack: 1, health: 9}"


def load(tmp_path, *cards):
    path = tmp_path / "cards.yaml"
    path.write_text("game: pixel-tactics\ncards:\n" + "".join(f"  - {{{card}}}\n" for card in cards), "utf-8")
    return load_cards(path)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("vanguard: [intercpt]", 'Did you mean "intercept"'),
        ("vangard: [intercept]", 'Did you mean "vanguard"'),
        ("vanguard: [{damage: 1}]", "cannot be used here"),
        ("order: [ranged]", "cannot be used here"),
        ("order: [{heal: 1, to: self}]", "stands in no slot"),
        ("order: [{revive: true, to: ally}]", "works on corpses"),
        ("order: [{damage: 1, to: corpse}]", "does nothing to a corpse"),
        ("order: [{defeat: true, to: enemy_leader}]", "never a leader"),
        ("order: [{damage: 1, to: enemy, within: 2}]", "means nothing here"),
        ("vanguard: [{attack: 1, to: forerunner}]", "has no forerunner"),
        ("rear: [{attack: 1, to: supporter}]", "has no supporter"),
        ("rear: [{attack: 1, to: attacker}]", "cannot be given to"),
        ("rear: [{on_attack: [{damage: 1, to: attacker}]}]", "no attacker here"),
        ("rear: [{on_attacked: [{gain: 1}]}]", "only in your own turn"),
        ("rear: [{on_death: [{revive: true, to: corpses}]}]", "has died"),
        ("rear: [{attack_power: [{draw: 1}]}, {attack_power: [{gain: 1}]}]", "one attack power"),
        ("rear: [{grant: flying}]", "Expected intercept or ranged"),
    ],
)
def test_what_the_rules_would_not_run_is_an_error(tmp_path, fields, message):
    with pytest.raises(referee.InputError, match=message) as raised:
        load(tmp_path, f"name: Scout, {NUMBERS}, {LEADER}, {fields}")
    assert 'cards.yaml:3: card "Scout"' in str(raised.value)


def test_every_problem_is_reported_at_once(tmp_path):
    leader = "leader: {attack: 1, health: 1, abilities: [{on_death: [{draw: 1}]}]}"
    with pytest.raises(referee.InputError) as raised:
        load(tmp_path, "name: A, attack: lots, health: 0", f"name: B, {NUMBERS}, {leader}")
    fields = [problem.place.field for problem in raised.value.problems]
    assert fields == ["attack", "health", "leader.attack", "leader.health", "leader.abilities.on_death"]


def test_own_fields_are_kept_and_misspellings_warn(tmp_path):
    cards = load(tmp_path, f"name: Scout, {NUMBERS}, {LEADER}, artist: Me, flavour: Hm")
    assert [warning.place.field for warning in cards.warnings] == ["flavour"]


def test_a_spreadsheet_gives_the_leader_side_as_columns(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text('Name,Count,Attack,Health,Leader attack,Leader health,Rear\nScout,5,2,3,4,15,"ranged, armor: 1"\n')
    play(GAME, "Ann leads Scout\n= state.players.Ann.slots.F2.health 15", cards=load_cards(path, GAME))


def test_r_4_text_is_shown_when_it_matters(tmp_path):
    texts = 'vanguard_text: "Attack: Swap two heroes.", rear_text: Immune., order_text: Rain falls.'
    cards = load(tmp_path, f"name: Sage, count: 9, {NUMBERS}, {LEADER}, {texts}")
    script = """
        Ann leads Sage; Bob leads Sage; Ann recruits Sage at V1
        ~ Swap two heroes
        adjust Ann round =2; adjust Ann V1 acted =0; Ann uses V1 on Bob F2
        ~ Swap two heroes
        Bob orders Sage
        ~ Rain falls
        adjust Sage from deck to Bob R1; Bob passes; Ann passes; Bob passes; Ann passes
        ~ Immune
        ! PT-10 Bob uses R1
    """
    play(GAME, script, cards=cards)
