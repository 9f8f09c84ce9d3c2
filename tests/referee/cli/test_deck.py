import json

from click.testing import CliRunner

from referee.cli import main
from tests.support.commands import referee_command
from tests.support.decks import CARD_FILE, DECK_RULES, FROZEN_LIST


def deck(*arguments, input=None):
    return CliRunner().invoke(main, ["deck", *map(str, arguments), "--cards", str(CARD_FILE)], input=input)


def test_a_legal_deck_shows_its_counts_and_cost_curve():
    result = deck(FROZEN_LIST)
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "Border Watch is legal.",
        "",
        "Leaders     2  Marshal & Seer",
        "Main Deck  40  unit 37, effect 3",
        "Side Deck   3",
        "",
        "Cost curve (average 2.15)",
        "  1 | ############ 12",
        "  2 | ################## 18",
        "  3 | ### 3",
        "  4 | ###### 6",
        "  5 | # 1",
    ]


def test_every_violation_comes_at_once_with_its_lines_and_fix():
    result = deck("-", input="2 Bolt\n3 Pikman\n2 Bolt\nSpirit\n")
    assert result.exit_code == 1
    assert "not legal: 4 problems" in result.stdout
    assert "TSF-2 (lines 1 and 3)" in result.stdout
    assert 'Did you mean "Pikeman"?' in result.stdout


def test_json_is_one_object():
    result = deck("-", "--json", input=FROZEN_LIST.read_bytes() + b"Main Deck\nPikeman\n")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["valid"], report["counts"]) == (1, False, {"main": 41, "side": 3, "leaders": 2})
    assert [(each["rule"], each["card"], each["lines"]) for each in report["violations"]] == [
        ("TSF-2", "Pikeman", [9, 30])
    ]


def test_unusable_input_exits_with_2(tmp_path):
    for result, message in [
        (deck(tmp_path / "none.txt"), "no such file"),
        (deck(FROZEN_LIST, "--game", "pixel-tactics"), "no deck-building rules"),
    ]:
        assert (result.exit_code, result.stdout) == (2, "")
        assert message in result.stderr


def test_many_lists_get_a_summary_and_an_unreadable_one_hides_no_other(tmp_path):
    (tmp_path / "a.txt").write_text("9999 Bolt")
    (tmp_path / "b.txt").write_text("4 Bolt\n4 Ogre")
    (tmp_path / ".hidden").write_text("")
    result = deck(tmp_path, FROZEN_LIST)
    assert result.exit_code == 2
    assert result.stdout.endswith("3 lists: 1 legal, 1 not legal, 1 unreadable.\n  TSF-1: 1 list\n  TSF-2: 1 list\n")
    report = json.loads(deck(tmp_path, FROZEN_LIST, "--json").stdout)
    assert [(each["valid"], "error" in each) for each in report["decks"]] == [
        (False, True),
        (False, False),
        (True, False),
    ]
    assert report["decks"][2] == {"file": str(FROZEN_LIST), **json.loads(deck(FROZEN_LIST, "--json").stdout)}
    assert (deck(tmp_path / "b.txt", FROZEN_LIST).exit_code, deck(FROZEN_LIST, FROZEN_LIST).exit_code) == (1, 0)


def test_a_card_file_needs_no_game_and_a_format_is_chosen():
    arguments = ["deck", DECK_RULES / "yu-gi-oh/illegal/banned.txt", "--cards", DECK_RULES / "yu-gi-oh/cards.yaml"]
    assert "give --format advanced or traditional" in referee_command(*arguments).stdout
    assert "is legal in traditional" in referee_command(*arguments, "--format", "traditional").stdout
    report = json.loads(referee_command(*arguments, "--format", "advanced", "--json", status=1).stdout)
    assert (report["format"], report["counts"]) == ("advanced", {"main": 40, "side": 2, "extra": 3})
