import subprocess
import sys

import pytest

from referee.cards.decks.lists import parse_deck, read_deck
from referee.cards.problems import InputError
from referee.core.deckreport import deck_rules, report_deck
from referee.games import load_cards
from tests.support.decks import DECK_RULES

CARDS = """cards:
  - {name: Queen, type: leader, ink: [red, blue], size: 3}
  - {name: Hermit, type: leader, ink: green}
  - {name: Plains, type: Land}
  - {name: Bolt, type: spell, ink: red, points: 10}
  - {name: Crown, type: item, keywords: [UNIQUE, gold], ink: Blue, points: 60}
  - {name: Spirit, type: unit, keywords: Side Deck, ink: green, points: 0.1}
  - {name: "Ysolde, the Grey", type: unit, ink: "red, green", points: 0.2, legal: {Open: yes}}
"""
EXAMPLE = """
  parts: [leaders, main, side]
  rules:
    - {id: D-1, in: main, count: {min: 40, max: 60}}
    - {id: D-2, in: [main, side], copies: 3, unless: {type: land}}
    - {id: D-3, where: {keywords: unique}, copies: 1}
    - {id: D-4, in: side, only: {keywords: side-deck}}
    - {id: D-5, in: main, distinct: {of: ink, max: 2}}
    - {id: D-6, in: main, sum: {of: points, max: 100}}
    - {id: D-7, banned: [Bolt]}
"""


@pytest.fixture
def load(tmp_path):
    def run(rules):
        (tmp_path / "cards.yaml").write_text(f"deck_rules: {rules}\n{CARDS}", "utf-8")
        return load_cards(tmp_path / "cards.yaml")

    return run


@pytest.fixture
def check(load):
    def run(rules, text, **settings):
        cards = load(rules if "rules" in rules else f"{{parts: [leaders, main, side], rules: [{rules}]}}")
        return report_deck(None, parse_deck(text, cards), cards, **settings)

    return run


@pytest.mark.parametrize("folder", sorted(DECK_RULES.glob("*/")), ids=lambda folder: folder.name)
def test_each_rule_of_a_real_game_has_a_deck_that_breaks_only_it(folder):
    cards = load_cards(folder / "cards.yaml")
    format = next(iter(deck_rules(None, cards).formats), "")
    legal = report_deck(None, read_deck(folder / "legal.txt", cards), cards, True, format)
    assert (legal.violations, cards.warnings) == ((), ())
    for id in {rule.id for rule in legal.rules.rules}:
        [broken] = report_deck(None, read_deck(folder / f"illegal/{id}.txt", cards), cards, format=format).violations
        assert broken.rule == id
        assert broken.fix
        assert broken.lines or "0 cards" in broken.message


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("40 Plains", []),
        ("39 Plains", [("D-1", None, (1,))]),
        ("40 Plains\n2 Spirit\nSide\n2 Spirit", [("D-2", "Spirit", (2, 4))]),
        ("Leaders\nCrown\nMain\n40 Plains\nCrown", [("D-3", "Crown", (2, 5))]),
        ("40 Plains\nSide\nPlains", [("D-4", "Plains", (3,))]),
        ("40 Plains\nCrown\nYsolde, the Grey", [("D-5", None, (2, 3))]),
        ("40 Plains\n2 Crown", [("D-3", "Crown", (2,)), ("D-6", None, (2,))]),
        ("40 Plains\nbolt", [("D-7", "Bolt", (2,))]),
    ],
)
def test_the_first_vocabulary(check, text, broken):
    assert [(each.rule, each.card, each.lines) for each in check(EXAMPLE, text).violations] == broken


@pytest.mark.parametrize(
    ("filter", "matched"),
    [
        ("{type: [LAND, spell]}", "Plains, Bolt"),
        ("{type: unit, ink: red}", "Ysolde, the Grey"),
        ("[{type: land}, {keywords: gold}]", "Plains, Crown"),
        ("{points: {min: 0.2, max: 10}}", "Bolt, Ysolde, the Grey"),
        ("{points: {min: leaders.size * 4}}", "Crown"),
        ("{ink: leaders.ink}", "Bolt, Crown, Ysolde, the Grey"),
        ("{ink: {within: leaders.ink}}", "Plains, Bolt, Crown"),
        ("{ink: {within: [red, green]}}", "Plains, Bolt, Spirit, Ysolde, the Grey"),
        ("{legal.open: true}", "Ysolde, the Grey"),
        ("{legal.open: false}", "Plains, Bolt, Crown, Spirit"),
        ('{name: "ysolde, the grey"}', "Ysolde, the Grey"),
    ],
)
def test_filters(check, filter, matched):
    text = "Leaders\nQueen\nMain\nPlains\nBolt\nCrown\nSpirit\nYsolde, the Grey"
    report = check(f"{{id: X, in: main, never: {filter}}}", text)
    assert ", ".join(each.card for each in report.violations) == matched


@pytest.mark.parametrize(
    ("formula", "limit"),
    [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("9 - 2 - 3", 4),
        ("main / 3", 3),
        ("main // 4 * 4", 8),
        ("leaders.size", 3),
    ],
)
def test_formulas(check, formula, limit):
    [found] = check(f"{{id: X, in: main, count: {{max: {formula}}}}}", "Leaders: Queen\n11 Plains").violations
    assert found.message == f"The Main Deck has 11 cards, and the limit is {limit}."


def test_sums_are_exact(check):
    assert check("{id: X, sum: {of: points, min: 0.3, max: 0.3}}", "Spirit\nYsolde, the Grey").valid


@pytest.mark.parametrize(("text", "reason"), [("3 Plains", "names no leaders"), ("Hermit", "Hermit has no number")])
def test_no_deck_is_legal_under_a_rule_that_cannot_be_checked(check, text, reason):
    [found] = check("{id: X, in: main, count: leaders.size}", text).violations
    assert reason in found.message


def test_a_rule_may_hold_only_for_some_decks_or_only_make_a_note(check):
    rule = "{id: X, when: {in: leaders, where: {ink: red}}, in: main, copies: 1, note: true}"
    assert check(rule, "Leaders: Hermit\n2 Bolt", strict=True).valid
    assert check(rule, "Leaders: Queen\n2 Bolt").notes[0].startswith("X: The Main Deck has 2 copies")
    assert not check(rule, "Leaders: Queen\n2 Bolt", strict=True).valid


def test_strict_fails_a_list_that_had_to_be_guessed_at(check):
    [found] = check(EXAMPLE, "40 Plains\n\nSpirit", strict=True).violations
    assert (found.rule, found.lines) == ("reading", (2,))


def test_a_designers_own_words(check):
    rule = '{id: X, in: main, copies: 2, message: "{found} {card}s crowd the {part} {0.x}.", fix: "Drop {by}."}'
    [found] = check(rule, "5 Bolt").violations
    assert (found.message, found.fix) == ("5 Bolts crowd the Main Deck {0.x}.", "Drop 3.")


def test_a_format_adds_its_lists_and_replaces_rules_by_id(check):
    rules = """
  rules: [{id: A, copies: 2}, {id: B, count: {max: 5}}]
  formats:
    Open:
    Big Night: {banned: Crown, limited: [Spirit], rules: [{id: A, copies: 1}]}"""
    text = "2 Bolt\nCrown\n2 Spirit\n2 Plains"
    assert [each.rule for each in check(rules, text, format="open").violations] == ["B"]
    assert [each.rule for each in check(rules, text, format="big-night").violations] == [*"BAAA", "banned", "limited"]
    with pytest.raises(InputError, match=r'no format "opn"\. Did you mean "Open"'):
        check(rules, text, format="opn")


def test_parts_have_any_names_and_titles(check):
    rules = "{parts: {hero: Champion, library: , sideboard: }, rules: [{id: X, in: library, count: 2}]}"
    report = check(rules, "2 Bolt\nChampion:\nQueen\nSB: Spirit")
    assert (report.valid, report.counts) == (True, {"library": 2, "sideboard": 1, "hero": 1})


def test_a_part_that_the_rules_lack_is_not_taken_for_more_of_the_deck(check):
    [found] = check("{rules: [{id: X, count: 2}]}", "2 Bolt\nSideboard\nSpirit").violations
    assert (found.rule, found.lines) == ("unknown-part", (3,))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{id: X, copys: 3}", 'field copys: This key means nothing here. Did you mean "copies"'),
        ("{id: X, in: main}", "checks nothing"),
        ("{copies: 3}", "field id: This is missing"),
        ("{id: X, in: side, copies: 3}", '"side" is not one of the parts'),
        ("{id: X, where: {tpye: land}, copies: 3}", 'No card has the field "tpye". Did you mean "type"'),
        ("{id: X, where: {type: lands}, copies: 3}", 'No card has "lands" for type. Did you mean "Land"'),
        ('{id: X, where: {points: ">3"}, copies: 3}', "For a range, write"),
        ("{id: X, where: {type: {not: land}}, copies: 3}", "under unless or never"),
        ("{id: X, banned: {type: land}}", "use never"),
        ("{id: X, where: land, copies: 3}", "Expected fields with their values"),
        ("{id: X, where: , copies: 3}", "Expected fields with their values"),
        ("{id: X, only: {ink: leader.ink}}", '"leader" is not one of the parts'),
        ("{id: X, never: {keywords: leader.ink}}", '"leader" is not one of the parts'),
        ("{id: X, banned: [Blot]}", '"Blot" is not a card in this set. Did you mean "Bolt"'),
        ("{id: X, limited: {Bolt: some}}", "Expected a number of copies"),
        ("{id: X, count: {min: 60, max: 40}}", "min is 60, and max only 40"),
        ("{id: X, count: {minimum: 60}}", "field count.minimum: This key means nothing"),
        ("{id: X, count: {}}", "Give min, max or both"),
        ("{id: X, copies: -1}", "Expected 0 or more"),
        ("{id: X, copies: {of: type}}", "Expected a number or a formula"),
        ("{id: X, copies: {of: tpye, max: 1}}", 'Did you mean "type"'),
        ("{id: X, copies: main.size}", "This adds up size over the whole of main"),
        ("{id: X, count: 40-60}", "For a range, write"),
        ("{id: X, count: 2 ** 9}", 'found "*"'),
        ("{id: X, count: (main}", "found the end"),
        ("{id: X, count: main / 0}", "divides by 0"),
        ("{id: X, count: main.sise}", 'Did you mean "size"'),
        ("{id: X, sum: {of: ink, max: 3}}", "This needs numbers"),
        ("{id: X, distinct: {max: 3}}", "field distinct.of: This is missing"),
        ('{id: X, count: 3, message: "{card} is bad."}', "{card} means nothing with count"),
        ("at most 3", "Expected a rule"),
    ],
)
def test_a_mistake_is_reported_on_its_line_when_the_file_is_read(load, rule, message):
    with pytest.raises(InputError) as caught:
        load(f"\n  rules:\n    - {{id: A, copies: 9}}\n    - {rule}")
    [problem] = caught.value.problems
    assert problem.place.line == 4
    assert message in str(problem)


def test_a_value_that_is_like_no_cards_gets_a_warning(load):
    [warning] = load("\n  rules:\n    - {id: X, never: {type: trap}}").warnings
    assert (warning.place.line, warning.message[:28]) == (3, 'No card has "trap" for type.')


@pytest.fixture
def sheet(tmp_path):
    """Cards A, B, C and so on, each with one of these cells."""

    def run(rule, *cells):
        rows = [f'{name},"{cell}"' for name, cell in zip("ABCDEFGH", cells, strict=False)]
        (tmp_path / "cards.csv").write_text("\n".join(["Name,Kind", *rows]), "utf-8")
        (tmp_path / "cards.yaml").write_text(f"deck_rules: {{rules: [{{id: X, {rule}}}]}}\ncards: cards.csv", "utf-8")
        cards = load_cards(tmp_path / "cards.yaml")
        report = report_deck(None, parse_deck("\n".join(f"1 {card.name}" for card in cards), cards), cards)
        return "".join(each.card or "?" for each in report.violations), [each.message for each in cards.warnings]

    return run


@pytest.mark.parametrize(
    ("rule", "cells", "refused"),
    [
        ("never: {kind: red}", ["Blue/Red", "Red / Blue", "Blue - Red", "Blue — Red", "Blue. Red.", "Blue"], "ABCDE"),
        ("only: {kind: {within: [red, n/a, St. Ives, 1/2]}}", ["Red/Blue", "N/A", "St. Ives", "1/2", "Red"], "A"),
        ("only: {kind: {within: [red/blue]}}", ["Red/Blue", "Red"], "B"),
        ("never: {kind: true}", ["x", "Y", "1", "✓", "yes", "0", "no", ""], "ABCDE"),
        ("never: {kind: false}", ["x", "N", "0", "FALSE", ""], "BCDE"),
        ("never: {kind: x}", ["X", "1", "yes"], "A"),
        ("copies: {of: kind, max: 1}", ["Ward", "ward", "", "", "Ward - Old"], "Ward"),
    ],
)
def test_cells_as_people_fill_them_in(sheet, rule, cells, refused):
    assert sheet(rule, *cells) == (refused, [])


@pytest.mark.parametrize("cell", ["Red & Blue", "Blue+Red", "Red and Blue", "Blue Red"])
def test_a_cell_that_may_be_two_values_gets_a_warning_unless_the_rule_names_it(sheet, cell):
    [warning] = sheet("never: {kind: red}", "Red", "Blue", "Dark Red", cell)[1]
    assert warning.startswith(f'"{cell}" is read as one value')
    assert sheet(f"never: {{kind: [red, {cell}]}}", "Red", "Blue", "Dark Red", cell) == ("AD", [])


@pytest.mark.parametrize(
    ("cell", "refused", "warned"),
    [
        ("-", "", 'B has "X" and C has "-"'),
        ("10+", "?", 'B has "X" and C has "10+"'),
        ("1,200", "?", 'B has "X" and C has "1,200"'),
        ("1.200", "", 'C has "1.200" for kind, which is read as a decimal'),
    ],
)
def test_a_sum_does_not_pass_over_a_cell_that_it_cannot_read(sheet, cell, refused, warned):
    found, warnings = sheet("sum: {of: kind, max: 9}", "1", "X", cell)
    assert (found, warnings[0][: len(warned)]) == (refused, warned)


def test_a_formats_ban_list_does_not_replace_a_rule_called_banned(check):
    rules = "{rules: [{id: banned, banned: [Bolt]}], formats: {cup: {banned: [Crown]}}}"
    assert [each.card for each in check(rules, "Bolt\nCrown", format="cup").violations] == ["Bolt", "Crown"]


def test_with_no_rules_the_report_says_so(check):
    assert "only the names were checked" in check("{parts: [main], rules: }", "9 Crown").notes[0]


def test_the_only_card_that_can_lead_is_the_leader(check):
    rules = "{parts: [hero, main, side], rules: [{id: X, in: hero, count: 1, only: {type: leader}}]}"
    report = check(rules, "2 Bolt\nQueen")
    assert (report.valid, report.counts["hero"], len(report.notes)) == (True, 1, 1)
    assert not check(rules, "2 Bolt\nQueen\nHermit").valid


@pytest.mark.parametrize(
    "other",
    [
        *("Forty cards.", "40", "[40 cards, 3 copies]", "{min: 40, copies: 3}", "{rules: Forty cards.}"),
        *("{formats: {quick: {size: 20}}}", "{parts: [{name: main, count: 40}]}", "[{id: 1, text: Forty cards.}]"),
    ],
)
def test_a_key_of_that_name_that_holds_no_rules_is_only_warned_of_as_in_format_1(load, other):
    cards = load(other)
    assert (cards.deck_rules, len(cards.cards), len(cards.warnings)) == (None, 7, 1)


@pytest.mark.parametrize("slip", ["[{id: X, copies: 3}]", "{rule: [{id: X, copies: 3}]}", "{rules: [{copies: 3}]}"])
def test_misplaced_rules_are_an_error(load, slip):
    with pytest.raises(InputError):
        load(slip)


def test_the_rules_of_a_second_file_are_not_dropped_silently(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text(f"deck_rules: {{hand: 5}}\ncards: [{{name: {name}}}]", "utf-8")
    [warning] = load_cards([tmp_path / "a.yaml", tmp_path / "b.yaml"]).warnings
    assert (warning.place.file[-6:], warning.message[:18]) == ("b.yaml", "These are not used")


def test_too_many_rules_are_refused(load):
    with pytest.raises(InputError, match="limit of 500 rules"):
        load(f"{{rules: [&a {{id: X, copies: 1}}{', *a' * 500}]}}")


def test_cards_with_no_deck_rules_import_none_of_this():
    code = "import sys; from referee.games import load_cards; load_cards('tsf'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "referee.cards.cardfile" in modules
    assert "referee.cards.decks" not in modules
