import json

from click.testing import CliRunner

from referee.cli import main
from tests.support.decks import CARD_FILE, FROZEN_LIST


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
