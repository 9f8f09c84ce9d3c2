"""A mistake in a designer's code gives its file and line, and `referee check` finds those that need play."""

import json
from dataclasses import astuple

import pytest

import referee
from referee.games import load_rules
from tests.support.commands import referee_command
from tests.support.games import HEARTS, MAGPIE, TRICKS, edited
from tests.support.scripts import run

CHECK = "        led = self.trick[0].color if self.trick else card.color"
EFFECT = "        self.turn = self.after(player)"
SCORE = "        return self.tricks[player]"
MOVE = '@move("plays {card}", source=hand, to=trick, check=check_play)'

AS_IT_LOADS = [
    ("    def start(self) -> None:", "    def start(self) -> None", "SyntaxError: expected ':'"),
    ("from referee.rulebook import", "from referee.rulebooks import", "No module named 'referee.rulebooks'"),
    ("import Card,", "import Cards,", "cannot import name 'Cards'"),
    ("tricks = Counters(0)", "tricks = Counters()", "missing 1 required"),
    ("tricks = Counters(0)", "tricks = Counters('none')", "A counter starts as a whole number"),
    ("tricks = Counters(0)", "players = Counters(0)", 'uses the name "players"'),
    ("tricks = Counters(0)", "raise SystemExit", "SystemExit"),
    ('turn_rule = "T-1"', 'turn_rule = "T-11"', 'There is no ruling "T-11". Did you mean "T-1"?'),
    ("range(2, 4)", "4", "such as player_counts = range(2, 5)"),
    ("range(2, 4)", "range(4, 4)", "range(4, 5)"),
    ("deck = Pile(hidden=True)", "deck = Pile()", "deck = Pile(hidden=True)"),
    ("class Tricks(", "class Tsf(", "The name tsf is a built-in one"),
    ("class Tricks(", "class PixelTactics(", "The name pixel-tactics is a built-in one"),
    (MOVE, MOVE.replace("{card}", "{crad}"), 'Did you mean "card"?'),
    (MOVE, "@move", "Give the words of the move"),
    (MOVE, MOVE.replace("plays", "undo"), 'Every game has "undo"'),
    (MOVE, MOVE.replace(" to=trick,", ""), "source and to go together"),
    (MOVE, MOVE.replace("check_play", "start"), "takes the same arguments as play"),
]
IN_PLAY = [
    (CHECK, "        led = card.colour", 'No card has the field "colour". Did you mean "color"?'),
    (CHECK, "        self.tricks[player] += 1", "must change nothing"),
    (CHECK, "        self.turn = player", "must change nothing"),
    (CHECK, "        self.trick.move_to(self.deck)", "must change nothing"),
    (CHECK, "        card.number = 1", "A card cannot be changed"),
    (CHECK, "        list(self.hand[self.after(player)])", "cannot see the cards in Bob's hand"),
    (CHECK, '        raise Illegal("T-3", "No.")', 'There is no ruling "T-3"'),
    (CHECK, "        self.check_play(player, card)", "RecursionError"),
    (EFFECT, "        self.turn = 1 / 0", "ZeroDivisionError"),
    (EFFECT, "        self.turn = 'Zed'", '"Zed" is not a player'),
    (EFFECT, "        self.last = card", "self.last cannot be set"),
    (EFFECT, "        self.tricks[player] = 0.5", "holds a whole number"),
    (EFFECT, '        raise Illegal("T-2", "No.")', "Only a check may refuse"),
    (EFFECT, "        self.deck.move_to(self.trick, 1)", "comes face up only by a move that names it"),
    (EFFECT, "        self.deck.shuffle()", "The deck is always shuffled"),
    (EFFECT, "        self.trick.move_to(self.deck, [card])", "takes a number of cards"),
    (EFFECT, "        'Red 2' in self.trick", 'Write card.name == "Red 2"'),
    (SCORE, "        return [0][len(self.trick)]", "IndexError"),
]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("old", "new", "said"), AS_IT_LOADS)
def test_a_mistake_that_shows_as_the_rules_load(old, new, said, tmp_path):
    _, line = edited(TRICKS, tmp_path, old, new)
    error = referee_command("new", "--rules", "tricks.py", "--players", "Ann,Bob", status=2).stderr
    assert error.startswith(f"error: tricks.py:{line}: ")
    assert said in error


@pytest.mark.parametrize(("old", "new", "said"), IN_PLAY)
def test_a_mistake_that_shows_in_play_loses_no_move(old, new, said, tmp_path):
    _, line = edited(TRICKS, tmp_path, old, new)
    rules = ["--rules", "tricks.py"]
    referee_command("new", *rules, "--players", "Ann,Bob")
    referee_command("move", *rules, "tricks.game", "adjust Ann tricks +1")
    before = (tmp_path / "tricks.game").read_text()
    result = json.loads(referee_command("move", *rules, "tricks.game", "Red 1", "--json", status=2).stdout)
    assert [(problem["file"], problem["line"]) for problem in result["problems"]] == [("tricks.py", line)]
    assert said in result["error"]["message"]
    assert (tmp_path / "tricks.game").read_text() == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [(CHECK, "        return False", "A check returns nothing"), (SCORE, "        return", "not a NoneType")],
)
def test_a_wrong_result_names_its_method(old, new, said, tmp_path):
    file, line = edited(TRICKS, tmp_path, old, new)
    with pytest.raises(referee.InputError, match=f"tricks.py:{line - 1}: .*{said}"):
        referee.new_game(referee.load_rules(file), ["Ann", "Bob"]).play("Red 1")


def test_a_blank_of_text_is_not_taken_for_a_player(tmp_path):
    file, line = edited(MAGPIE, tmp_path, "amount: Literal[1, 2, 3]", "amount: str")
    with pytest.raises(referee.InputError, match=f"magpie.py:{line - 1}: Give amount a type"):
        referee.load_rules(file)


@pytest.mark.parametrize(
    ("fault", "before"),
    [("card.number != 2", ""), ("self.tricks[player] or len(list(self.hand[player])) < 2", "Red 5; Red 1")],
    ids=["at once", "when an earlier move is checked again"],
)
def test_the_table_can_override_a_check_that_fails(fault, before, tmp_path):
    file, _ = edited(TRICKS, tmp_path, CHECK, f"{CHECK}\n        assert {fault}")
    table = run(referee.new_game(referee.load_rules(file), ["Ann", "Bob"]), before)
    with pytest.raises(referee.InputError, match="AssertionError"):
        table.play("Red 2")
    run(table, "override Red 2\n~ overrides a check that has a mistake\n= state.trick [Red 2]")


def test_the_prompt_goes_on_after_a_mistake(tmp_path):
    _, line = edited(TRICKS, tmp_path, EFFECT, f"{EFFECT}\n        assert card.number != 2")
    referee_command("new", "--rules", "tricks.py", "--players", "Ann,Bob")
    result = referee_command("play", "tricks.game", "--rules", "tricks.py", stdin="Red 1\nRed 2\nRed 3\n", status=2)
    assert result.stderr == f"error: tricks.py:{line}: AssertionError\n"
    assert (tmp_path / "tricks.game").read_text().endswith("Ann plays Red 1\nBob plays Red 3\n")


def test_a_mistake_in_a_second_file_is_told_there(tmp_path):
    file, _ = edited(HEARTS, tmp_path, "HAND_SIZE = 13", "from .sizes import HAND_SIZE")
    (file.parent / "sizes.py").write_text("\nHAND_SIZE = thirteen\n")
    with pytest.raises(referee.InputError, match=r"sizes.py:2: NameError"):
        referee.load_rules(file.parent)
    file.write_text(file.read_text("utf-8").replace("from .sizes", "from sizes"), "utf-8")
    with pytest.raises(referee.InputError, match=r'write "from .sizes import'):
        referee.load_rules(file.parent)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("- **H-10 No stop** Text.", "Write each ruling"),
        ("- H-10 Not bold. Text.", "Write each ruling"),
        ("## H-10 A heading", "Write each ruling"),
        ("- **R-9 Ours.** Text.", "R-"),
        ("- **H-1 Twin.** Text.", "Two"),
    ],
)
def test_a_ruling_that_cannot_be_used_is_not_passed_over(text, said, tmp_path):
    file, _ = edited(HEARTS, tmp_path, "Hearts", "Hearts")
    rulings = file.with_name("rulings.md")
    rulings.write_text(lines := f"{rulings.read_text('utf-8')}{text}\n", "utf-8")
    with pytest.raises(referee.InputError, match=f"rulings.md:{len(lines.splitlines())}: .*{said}"):
        referee.load_rules(file)


@pytest.mark.parametrize("start", ["* **H-10", "  - **H-10", "**H-10", "-\u00a0**H-10"])
def test_a_ruling_may_be_listed_in_other_ways(start, tmp_path):
    file, _ = edited(HEARTS, tmp_path, "Hearts", "Hearts")
    rulings = file.with_name("rulings.md")
    rulings.write_text(f"{rulings.read_text('utf-8')}{start}\u00a0Ties.** See\nH-9.\n# Notes\nMore.", "utf-8")
    assert astuple(load_rules(file).rulings()[-1]) == ("H-10", "Ties", "See H-9.")


def failure_of(tmp_path, old, new):
    """What `referee check` says, and the moves of its record, which is saved as failure.game."""
    _, line = edited(TRICKS, tmp_path, old, new)
    failure = json.loads(referee_command("check", "--rules", "tricks.py", "--json", status=1).stdout)["failure"]
    (tmp_path / "failure.game").write_text(failure["record"])
    return failure["message"], failure["record"].partition("---\n")[2].splitlines(), line


def replayed(status):
    return referee_command("replay", "failure.game", "--rules", "tricks.py", status=status).output


def test_check_cuts_a_failure_down_to_a_record_that_shows_it(tmp_path):
    message, moves, line = failure_of(tmp_path, EFFECT, f"{EFFECT}\n        assert card.name != 'Green 5'")
    assert message == f"tricks.py:{line}: AssertionError"
    assert moves[-1].endswith("plays Green 5") and len(moves) <= 3
    assert message in replayed(2)


def test_check_shows_the_hand_that_a_failure_needs(tmp_path):
    message, moves, _ = failure_of(tmp_path, CHECK, f"{CHECK}\n        assert len(list(self.hand[player])) < 3")
    assert [move.split()[0] for move in moves] == ["adjust", "adjust", "Ann"]
    assert message in replayed(2)


def test_check_finds_a_rule_that_needs_to_see_the_whole_hand(tmp_path):
    rule = "if not any(each.number > 1 for each in self.hand[player]) and len(self.hand[player]) == 4:"
    message, moves, _ = failure_of(tmp_path, CHECK, f'{CHECK}\n        {rule}\n            raise Illegal("T-2", "No.")')
    assert "never for one that it misses" in message
    assert " holds " in moves[-2]
    assert "Illegal (T-2). No." in replayed(1)


def test_check_finds_a_game_that_cannot_go_on(tmp_path):
    message, _, _ = failure_of(tmp_path, "return not any(self.hand[player] for player in self.players)", "return False")
    assert "has no legal move, but the game is not over" in message
    assert json.loads(referee_command("moves", "failure.game", "--rules", "tricks.py", "--json").stdout)["moves"] == []


def test_check_finds_something_kept_outside_the_counters(tmp_path):
    message, _, _ = failure_of(
        tmp_path,
        EFFECT,
        f"{EFFECT}\n        self.rulings[str(len(self.rulings))] = ''\n        self.tricks[player] = len(self.rulings)",
    )
    assert "same result every time" in message


def test_check_finds_a_turn_that_is_left_to_chance(tmp_path):
    dice = '        self.turn = self.after(player, next(globals().setdefault("dice", iter(range(9_999)))))'
    message, _, _ = failure_of(tmp_path, EFFECT, dice)
    assert "accepted once, and then refused" in message


def test_check_finds_an_effect_that_an_override_breaks(tmp_path):
    message, moves, line = failure_of(tmp_path, EFFECT, f"        assert player == self.turn\n{EFFECT}")
    assert message == f"tricks.py:{line - 1}: AssertionError"
    assert len(moves) <= 2 and moves[-1].startswith("override ")
    assert message in replayed(2)
