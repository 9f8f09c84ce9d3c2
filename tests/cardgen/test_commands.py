"""What `sheets`, `kit` and `check` select, report and write."""

import json
import sys
from pathlib import Path

import pytest
from PIL import Image

from cardgen.cli import output
from cardgen.template.loading import built_in_templates
from referee.games import game_names, load_cards

CARDS = [{"name": "Scout", "count": 2, "id": "S1"}, {"name": "Ogre", "type": "boss"}, {"name": "Spare", "count": 0}]
KIT = """
vars: {player: 0}
cards:
  default: {front: [{text: "{{ name }}", inset: 5}], back: [{text: "team{{ player }}", inset: 5}]}
tokens:
  figure: {size: 20, shape: hexagon, for: unit in cards, count: "{{ unit.count }}", front: [{text: "{{ unit.name }}"}]}
mats:
  field: {size: [100, 80], draw: [{text: "field{{ player }}"}]}
pages:
  summary: {draw: [{text: Summary}]}
kit:
  parts:
    decks: {cards: all, where: type != 'boss', for: player in players, backs: fold}
    boss: {cards: {Ogre: 3}}
    figures: {tokens: figure}
    mats: {mat: field, for: player in players}
    summary: {page: summary}
"""
GAMES = [name for name in game_names() if name in built_in_templates()]


def counts(pdf, *words):
    return [pdf.text().count(word) for word in words]


def test_output_defaults_to_the_output_folder(build, cardgen):
    build()
    assert "output/cards-kit.pdf: 1 card, 1 page" in cardgen("kit", "cards.yaml").out
    assert Path("output/cards-kit.pdf").read_bytes().startswith(b"%PDF")
    assert cardgen("sheets", "cards.yaml", "-o", "new/").status == 0 and Path("new/cards-sheets.pdf").is_file()


def test_counts_only_and_deck_choose_the_cards(build):
    names = ("Scout", "Ogre", "Spare")
    assert counts(build(cards=CARDS).pdf, *names) == [2, 1, 0]
    assert counts(build("--only", "s1", "--only", "spare", cards=CARDS).pdf, *names) == [2, 0, 1]
    assert '"Scout"?' in build("--only", "Scuot", cards=CARDS).err
    Path("mine.txt").write_text("3x Ogre\nSpare\n1 ogre\n")
    for command in ("sheets", "kit"):
        assert counts(build("--deck", "mine.txt", cards=CARDS, command=command).pdf, *names) == [0, 4, 1]
    Path("mine.txt").write_text("3 Orge\n")
    assert '"Ogre"?' in build("--deck", "mine.txt", cards=CARDS).err


@pytest.mark.parametrize("command", ["sheets", "kit"])
def test_an_illegal_deck_is_refused_unless_allowed(cardgen, command):
    name = next(card.name for card in load_cards("tsf") if card.fields["type"] == "unit")
    Path("mine.txt").write_text(f"9 {name}\n", encoding="utf-8")
    outcome = cardgen(command, "tsf", "--deck", "mine.txt", "-o", "out.pdf")
    assert outcome.status == 1 and "TSF-2" in outcome.err and not Path("out.pdf").exists()
    outcome = cardgen(command, "tsf", "--deck", "mine.txt", "--allow-illegal", "--only", name, "-o", "out.pdf")
    assert outcome.status == 0 and "TSF-2" in outcome.err and ": 9 cards" in outcome.out


def test_a_kit_has_its_parts_in_order(build):
    pdf = build("--players", 3, cards=CARDS, template=KIT, command="kit").pdf
    assert counts(pdf, "team1", "team2", "team3", "team0") == [2, 2, 2, 0]
    assert [pdf.text(page).split()[0] for page in range(2, len(pdf))] == [
        *("Ogre", "Scout", "field1", "field2", "field3", "Summary")
    ]
    assert [len(pdf.faces(page)) for page in range(4)] == [8, 4, 3, 3]
    assert len(build("--part", "Summary", cards=CARDS, template=KIT, command="kit").pdf) == 1
    assert '"summary"?' in build("--part", "sumary", cards=CARDS, template=KIT, command="kit").err
    assert len(build(cards=CARDS, template=KIT, command="mat").pdf) == 2


def test_under_duplex_one_sided_pages_have_blank_reverses(build):
    pdf = build("--backs", "duplex", cards=CARDS, template=KIT, command="kit").pdf
    assert [bool(pdf.text(page)) for page in range(1, len(pdf), 2)] == [True, True, False, False, False, False]


def test_a_failed_build_leaves_the_previous_pdf(build):
    before = build().pdf.data
    assert build(cards=[{"name": "Scout", "text": "word " * 1500}]).status == 1
    assert build(cards=[{"name": "Scout", "count": 1_000_000}]).status == 2
    assert Path("out.pdf").read_bytes() == before


def test_a_pdf_locked_by_a_viewer_gets_a_clear_error(build, monkeypatch):
    before = build().pdf.data

    def locked(self, target):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", locked)
    outcome = build(cards=CARDS)
    assert outcome.status == 2 and "open in another program" in outcome.err
    assert Path("out.pdf").read_bytes() == before and len(list(Path().iterdir())) == 2


@pytest.mark.parametrize("name", ["cards.yaml", "template.yaml", "art.png", "link.pdf", "notes.txt"])
def test_no_output_overwrites_an_input(build, cardgen, name):
    Image.new("RGB", (700, 700)).save("art.png")
    Path("notes.txt").write_text("ideas")
    build(cards=[{"name": "Scout", "art": "art.png"}], template="extends: generic")
    Path("link.pdf").symlink_to("cards.yaml")
    before = Path(name).read_bytes()
    assert cardgen("sheets", "cards.yaml", "-o", name).status == 2
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("flags", ["--paper a44", "--paper poster", "--bleed -1", "--offset 3", "--size big"])
def test_a_bad_flag_is_named(build, flags):
    outcome = build(*flags.split())
    assert outcome.status == 2 and flags.split()[0] in outcome.err


def test_check_reports_as_json_and_writes_nothing(build):
    front = (
        '{name: {text: "{{ name }}", box: [1, 9, 50, 9]}, rules: {text: "{{ text }}{{ atack }}", box: [5, 30, 9, 9]}}'
    )
    cards = [{"name": "Scout", "text": "word " * 99, "attack": 1, "speed": 2}]
    outcome = build("--json", cards=cards, front=front, command="check")
    report = json.loads(outcome.out)
    found = [(problem["severity"], problem["field"], problem["message"]) for problem in report["problems"]]
    assert (outcome.status, report["ok"], report["errors"]) == (1, False, 1)
    for severity, field, words in [
        ("error", "text", "does not fit"),
        ("warning", "name", "1.0 mm from the edge, outside the 3 mm safe zone"),
        ("warning", "speed", "never shows"),
        ("warning", "text", 'No card or variable has "atack". Did you mean "attack"?'),
    ]:
        assert any(problem[:2] == (severity, field) and words in problem[2] for problem in found), words
    assert sorted(path.name for path in Path().iterdir()) == ["cards.yaml", "template.yaml"]


@pytest.mark.parametrize("shape", ["round", "hexagon"])
def test_the_safe_zone_follows_the_cut(build, shape):
    def check(box):
        template = f"cards: {{default: {{size: [52, 60], shape: {shape}, front: [{{text: Hi, box: {box}}}]}}}}"
        return build("--strict", template=template, command="check").status

    assert (check([4, 5, 9, 5]), check([20, 25, 9, 5])) == (1, 0)


def test_progress_shows_only_on_a_terminal(capsys, monkeypatch):
    assert output.progress("Card") is None
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(output, "_QUIET_SECONDS", 0)
    show = output.progress("Card")
    show(1200, 5400)
    show(5400, 5400)
    err = capsys.readouterr().err
    assert err.startswith("\rCard 1,200 of 5,400") and err.endswith(" \r")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_ink_saver_uses_under_a_third_on_each_built_in_game(cardgen, game):
    full = cardgen("kit", game, "-o", "out.pdf").pdf.ink(every=4)
    assert cardgen("kit", game, "--ink-saver", "-o", "out.pdf").pdf.ink(every=4) < full / 3


def test_a_warning_that_many_cards_share_is_printed_once_and_checked_in_full(build):
    Image.new("RGB", (9, 9)).save("tiny.png")
    cards = [{"name": f"Imp {number}", "art": "tiny.png"} for number in range(5)]
    assert build(cards=cards[:3]).err.count("blurred") == 3
    (line,) = build(cards=cards).err.splitlines()
    assert "blurred" in line and "The same in 4 more places" in line
    assert build(cards=cards, command="check").err.count("blurred") == 5


def test_a_picture_that_is_not_there_says_how_to_get_it(build):
    cards = [{"name": "Imp", "art": "imp.png"}]
    assert "--art-folder" in build(cards=cards).err
    Path("imp.png").write_text("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n")
    assert "Run git lfs pull" in build(cards=cards).err
