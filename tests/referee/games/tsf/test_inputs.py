"""Card files, boards and positions."""

from math import dist, isclose, sqrt

import pytest

import referee
from referee.cards.problems import InputError, Problems
from referee.cards.yamlfile import parse_yaml
from referee.games import find_game, load_cards
from referee.games.tsf.board import read_board
from referee.games.tsf.cards import definitions
from tests.referee.games.tsf.support import starter, with_cards
from tests.support.scripts import play, scenario_cards

UNIT = "type: unit, subtype: melee, cost: 1, attack: 1, health: 1, speed: 1"
SLOW, PERMANENT = (f"type: effect, subtype: {subtype}, cost: 1" for subtype in ("slow", "permanent"))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("type: unit, subtype: mele, cost: 1, attack: 1, health: 1, speed: 1", 'Did you mean "melee"'),
        ("type: unit, subtype: melee, cost: 1, attack: 1, health: 0, speed: 1", "health: Expected a whole number"),
        ("type: effect, subtype: fast", "cost: This is missing"),
        (f"{UNIT}, abilites: [cancel]", 'Did you mean "abilities"'),
        (f"{UNIT}, traits: [flyng]", 'Did you mean "flying"'),
        (f"{UNIT}, traits: [unique]", "is a keyword"),
        (f"{UNIT}, code: MED", "same code"),
        (f"{UNIT}, attach: ally", "Only a Permanent"),
        (f"{UNIT}, abilities: [{{damage: 1}}]", "needs a trigger"),
        (f"{UNIT}, abilities: [{{action: [cancel]}}]", "only in a response"),
        (f"{UNIT}, abilities: [{{action: [{{fetch: Wolf}}]}}]", "keyword SIDE-DECK"),
        (f"{UNIT}, abilities: [{{on_death: [{{heal: 1, to: self}}]}}]", "gone by then"),
        (f"{UNIT}, abilities: [{{on_enter: [{{damage: 1, to: attacker}}]}}]", "only under on_attacked"),
        (f"{UNIT}, abilities: [{{attack: 1, within: 2}}]", "cannot narrow"),
        (f"{UNIT}, abilities: [{{action: [{{heal: 1}}, {{damage: 1, within: 2}}]}}]", "first of them"),
        (f"{SLOW}, abilities: [{{damge: 1}}]", 'Did you mean "damage"'),
        (f"{SLOW}, abilities: [{{attack: 1, to: allies}}]", "Make it permanent"),
        (f"{SLOW}, abilities: [{{damage: 1, within: 2}}]", "stands on no hex"),
        (f"{SLOW}, traits: [flying]", "Only a unit"),
        (f"{PERMANENT}, abilities: [{{attack: 1}}]", '"self" is nobody'),
        (f"{PERMANENT}, abilities: [{{action: [{{draw: 1}}]}}]", "needs a unit"),
        (f"{PERMANENT}, abilities: [{{on_enter: [{{draw: 1}}]}}]", "happen on activation"),
        (f"{PERMANENT}, attach: enemy, abilities: [{{any_time: [{{draw: 1}}]}}]", "attach: ally"),
        (f"{PERMANENT}, attach: ally, abilities: [{{heal: 1}}]", "to: self"),
    ],
)
def test_a_bad_card_is_refused_with_its_line(fields, message):
    with pytest.raises(InputError) as refused:
        with_cards(f"\n- {{name: Imp, {fields}}}")
    assert str(refused.value).startswith('more.yaml:2: card "Imp"')
    assert message in str(refused.value)


def test_a_card_reads_the_same_in_any_case_and_an_unknown_trait_is_left_to_the_players():
    cards = with_cards("""
        - {Name: Imp, Type: Unit, Subtype: MELEE, Cost: 1, Attack: 1, Health: 1, Speed: 1, colour: red,
           Traits: "Flying, Undead", Keywords: "side deck; Unique"}
    """)
    imp = definitions(cards)["Imp"]
    assert (imp.traits, imp.is_side, imp.max_copies, imp.manual_text) == (("flying", "undead"), True, 1, "Undead.")
    assert [warning.place.field for warning in cards.warnings] == ["traits"]


def test_units_with_like_names_get_different_codes():
    cards = with_cards("".join(f"- {{name: Wolf {number}, {UNIT}}}\n" for number in range(150)))
    codes = [card.code for card in definitions(cards).values() if not card.is_effect]
    assert len(set(codes)) == len(codes)
    assert max(map(len, codes)) == 3


def test_tsf_7_the_default_board():
    board = read_board(starter().board, Problems())
    assert len(board.hexes) == 61
    assert board.neighbours["e5"] == ("d4", "d5", "e4", "e6", "f4", "f5")
    assert (board.red_fields, sorted(board.fields)) == (["e2", "e8"], ["b2", "b5", "e2", "e5", "e8", "h2", "h5"])
    for start in board.hexes:
        assert {start: 0, **board.walks(start, 8)} == board.distances[start]


@pytest.mark.parametrize("columns", ["[5, 6, 7, 8, 9, 8, 7, 6, 5]", "[9, 9, 9, 9, 9, 9]", "[4, 8, 9, 7, 10, 3]"])
def test_tsf_7_printed_hexes_touch_exactly_where_the_referee_has_neighbours(tmp_path, columns):
    (tmp_path / "board.yaml").write_text(f"columns: {columns}\nholes: [c3]\nfields: {{e2: red, e8: red, b2: 3}}")
    cards = load_cards("tsf", board=tmp_path / "board.yaml")
    printed = {
        each["name"]: (each["x"], each["y"]) for each in find_game("tsf").kit_values(cards, 2, [])["board"]["hexes"]
    }
    for at, neighbours in read_board(cards.board, Problems()).neighbours.items():
        assert {to for to in printed if isclose(dist(printed[at], printed[to]), sqrt(3) / 2)} == set(neighbours)
    assert "c3" not in printed


def test_tsf_7_a_game_is_played_on_a_users_board(tmp_path):
    (tmp_path / "board.yaml").write_text("columns: [3, 4, 3, 4, 3]\nfields: {a2: red, e2: red, c2: 4}")
    script = """
        Ann leads Marshal at b2, Siegewright at a1; Bob leads Huntress at e1, Elder Druid at e3
        Ann moves b2 to c2; Ann captures c2; Ann ends; Bob ends
        = state.players.Ann.resources 5
    """
    play("tsf", script, cards=load_cards("tsf", board=tmp_path / "board.yaml"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fields: {}", ":1: field columns: Give the number"),
        ("columns:\n- 5\n- many", ":3: field columns: A column has 1 to 20"),
        ("columns: [9, 9]\nfields:\n  a1: red\n  z9: red", ':4: field fields.z9: "z9" is not a hex'),
        ("columns: [9, 9]\nfields:\n  a1: green", ":3: field fields.a1: Expected red"),
        ("columns: [9, 9]\nfields: {a2: red}", "needs two red fields"),
        ("columns: [3]\nfields: {a1: red, a3: red}", "needs two hexes beside it"),
        ("columns: [9]\nholes: [a5]\nfields: {a2: red, a8: red}", ":2: field holes: No path"),
        ("columns: [9]\nfeilds: {}", 'Did you mean "fields"'),
    ],
)
def test_a_bad_board_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "board.yaml").write_text(text)
    with pytest.raises(InputError) as refused:
        load_cards("tsf", board=tmp_path / "board.yaml")
    assert message in str(refused.value)


def from_position(text, script="", cards=None):
    return play("tsf", script, cards=cards or starter(), position=parse_yaml(text, "table.yaml"))


def test_a_verdict_names_what_it_assumed():
    table = from_position("Ann: {units: {e4: Pikeman}}\nBob: {units: {e5: Wolf}}")
    assert table.to_act == ["Ann", "Bob"]
    assert table.state["players"]["Bob"]["resources"] is None
    assert [note for note in table.ask("Bob attacks e4 with e5").notes if note.startswith("Assumed")] == [
        "Assumed: it is Bob's turn.",
        "Assumed: Main II has not begun.",
        "Assumed: Wolf on e5 was not deployed this turn, had not acted, had no status and has nothing attached.",
        "Assumed: Pikeman on e4 had no damage before the position, had no status and has nothing attached.",
        "Assumed: no Permanent effect that the position leaves out changes these numbers.",
    ]


@pytest.mark.parametrize(
    ("move", "assumed"),
    [
        ("Ann plays Lancer at h3", ["Ann had 3 resources", "Ann had Lancer in hand", "Ann controls h2", "is on h3"]),
        ("Ann plays Turret from side at e2", ["an ability had fetched Turret"]),
        ("Ann activates Supply Wagon", ["it is Ann's turn", "Ann had set Supply Wagon face down for 1"]),
        ("Bob spends token", ["still had the token"]),
        ("Bob ends", ["Ann's deck was not empty"]),
    ],
)
def test_what_a_position_leaves_out_is_no_ground_for_refusal(move, assumed):
    said = " ".join(note for note in from_position("{}").ask(move).notes if note.startswith("Assumed"))
    assert [fact for fact in assumed if fact not in said] == []


def test_what_a_position_gives_is_enforced_and_not_assumed():
    known = "damage: 0, moved: no, acted: no, new: no, status: [], attached: []"
    text = f"""
        turn: ann
        phase: Action Phase
        players:
          Ann:
            units: {{E4: {{card: pikeman, {known}}}, e2: {{card: Sapper, new: yes}}, a1: {{card: Wolf, moved: 2}}}}
            resources: 1
            fields: [e2]
            effects: []
            set: [2]
          Bob: {{units: {{e5: {{card: Viper, {known}}}}}, effects: [], token: no}}
    """
    script = """
        ! TSF-9 Bob ends
        ! TSF-12 Ann moves e2 to e1
        ! TSF-12 Ann moves a1 to a2
        ! TSF-10 Ann plays Lancer at e1
        ! TSF-11 Ann plays Pikeman at h2
        ! TSF-18 Ann activates Volley on e5
        ! TSF-8 Bob spends token
    """
    assert "Assumed" not in str(from_position(text, script).ask("Ann attacks e5 with e4").notes)


def test_a_leader_that_is_left_out_leaves_the_score_open():
    text = "Ann: {units: {e4: Ogre}}\nBob: {units: {e5: Seer}%s}"
    script = "= scores.Ann [0, 1]\nAnn attacks e5 with e4\n~ other leader still stands\n= over false"
    from_position(text % "", script, scenario_cards("tsf"))
    from_position(text % ", graveyard: Gunner", "Ann attacks e5 with e4\n= winners [Ann]", scenario_cards("tsf"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Anne: {}", 'Did you mean "ann"'),
        ("turn: Cy", "Expected Ann or Bob"),
        ("phase: lunch", "Expected main1"),
        ("Ann: {units: {e4: Pikman}}", 'Did you mean "Pikeman"'),
        ("Ann: {units: {e4: Volley}}", "is not a unit"),
        ("Ann: {units: {z1: Wolf}}", "is not a hex"),
        ("Ann: {units: {e4: }}", "This is missing"),
        ("Ann: {units: {e4: {card: Wolf, damage: 2}}}", "would be dead"),
        ("Ann: {units: {e4: {card: Wolf, status: stuned}}}", 'Did you mean "stunned"'),
        ("{Ann: {units: {e4: Wolf}}, Bob: {units: {e4: Wolf}}}", "holds Wolf already"),
        ("{Ann: {fields: e5}, Bob: {fields: e5}}", "Both players control e5"),
        ("Ann: {fields: [e4]}", "is not a resource field"),
        ("Ann: {units: {e4: Wyvern}, graveyard: Wyvern}", "Wyvern is here 2 times, and Ann has 1 copy"),
        ("Ann: {units: {e4: Marshal, e5: Huntress}, fallen: 1}", "has 2 leaders"),
    ],
)
def test_a_bad_position_is_refused_with_its_line(text, message):
    with pytest.raises(InputError) as refused:
        from_position(f"\n{text}")
    assert str(refused.value).startswith("table.yaml:2:")
    assert message in str(refused.value)


def test_r_1_no_picture_or_verdict_names_a_face_down_card():
    table = from_position("Ann: {set: [Firepot]}", "Ann sets Volley for 1")
    step = table._now
    shown = str([table.as_json(), table.history[-1].move, step.rules.view(step.state), step.rules.draw(step.state)])
    assert "Firepot" not in shown
    assert "Volley" not in shown
    assert table.state["players"]["Ann"]["set"] == [2, 1]


def test_short_forms_are_written_in_full():
    table = referee.new_game("tsf", ["Ann", "Bob"])
    typed = ["lead mar at e3 sie at d2", "lead hun at e7, eld at d7", "e3 e4", "play pik e2", "end", "e7 e6", "e6 x e4"]
    assert [table.play(line).move for line in typed][2:] == [
        "Ann moves e3 to e4",
        "Ann plays Pikeman at e2",
        "Ann ends",
        "Bob moves e7 to e6",
        "Bob attacks e4 with e6",
    ]
