"""Mangled input gets an answer or a clear error, never a traceback or a hang. `pytest --fuzz 5000` is the long run."""

import re
import shutil
from html import escape
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

import referee
from cardgen.cli import main as cardgen_command
from referee.cards.decks.lists import parse_deck
from referee.core.deckreport import deck_rules, report_deck
from referee.core.record.replay import replay_text
from referee.games import find_game, game_names, load_cards
from tests.support.decks import DECK_RULES, XML_FORMS
from tests.support.scripts import FIXTURES, ROOT
from tests.support.workbooks import SAMPLE_ODS, SAMPLE_XLSX, zipped

FROZEN = FIXTURES / "format-1"
SCRAPS = [
    *"\"'[]{},:-?#&*!|>%@=+\t\n\0\\/.x0é“\u202e\U0001f0a1²٣",
    *[
        "{{",
        "}}",
        "{% ",
        "<<",
        "---",
        "null",
        "true",
        "[]",
        "{}",
        "-1",
        "1e999",
        "0.5",
        "9" * 30,
        "9" * 5000,
        "a" * 300,
    ],
    *["{a: 1}", "[[1]]", "''", "../x", "{{ 1/0 }}", "{{ x.y }}", "{{ [1] }}", "-3mm", "0mm", "nan", "undo", " and "],
]


def mangled(text, random):
    pieces = re.findall(r"\w+|\W", text)
    words = [at for at, piece in enumerate(pieces) if piece.isalnum()] or [0]
    for _ in range(random.choice([1, 1, 1, 2, 3, 8])):
        at = random.choice(words) if random.random() < 0.7 else random.randrange(len(pieces))
        other = random.choice([random.choice(SCRAPS), pieces[random.choice(words)]])
        pieces[at] = random.choice(["", other, other, other + pieces[at], f"{pieces[at]} {other}"])
    lines = "".join(pieces).split("\n")
    if random.random() < 0.2:
        lines[random.randrange(len(lines))] = random.choice(["", random.choice(lines)])
    return "\n".join(lines)


def survives(inputs, read):
    """Both outcomes must occur, or the mangling proves nothing."""
    outcomes = set()
    for text in inputs:
        try:
            read(text)
            outcomes.add("read")
        except (referee.InputError, referee.MoveError) as error:
            assert str(error)
            outcomes.add("refused")
        except BaseException as error:
            error.add_note(f"The input was:\n{text}")
            raise
    assert outcomes == {"read", "refused"}


def manglings(text, count):
    random = Random(1)
    return [text, *(mangled(text, random) for _ in range(count))]


@pytest.mark.parametrize("game", game_names())
def test_moves(game, fuzz_count):
    replay = replay_text((FROZEN / f"{game}.game").read_text("utf-8"), Path("a.game"), find_game)
    random, cases = Random(1), {}
    for _ in range(fuzz_count * 4):
        at = random.randrange(1, len(replay.steps))
        cases[mangled(replay.steps[at].verdict.move, random)] = replay.steps[at - 1]

    def read(line):
        cases[line].rules.grammar.complete(line)
        referee.Table([cases[line]]).play(line)

    survives(cases, read)


@pytest.mark.parametrize("game", game_names())
def test_records(game, fuzz_count):
    header, moves = (FROZEN / f"{game}.game").read_text("utf-8").split("\n---\n")
    text = "\n".join([header, "---", *moves.split("\n")[:20]])

    def read(text):
        replay = replay_text(text, Path("a.game"), find_game)
        referee.Table([replay.now]).as_json()

    survives(manglings(text, fuzz_count // 2), read)


@pytest.mark.parametrize("game", game_names())
def test_card_files(game, fuzz_count, tmp_path):
    def read(text):
        (tmp_path / "cards.yaml").write_text(text, "utf-8")
        find_game(game).face_values(load_cards(tmp_path / "cards.yaml", game))

    shutil.copytree(FROZEN, tmp_path, dirs_exist_ok=True)
    survives(manglings((FROZEN / f"{game}.yaml").read_text("utf-8"), fuzz_count // 2), read)


def test_spreadsheets(fuzz_count, tmp_path):
    def read(text):
        (tmp_path / "cards.csv").write_text(text, "utf-8")
        load_cards(tmp_path / "cards.csv")

    survives(manglings('Name,Qty,Cost,Text\nScout,2,1,"Draw, then discard."\nOgre,1,4,Big.\n', fuzz_count), read)


@pytest.mark.parametrize("parts", [SAMPLE_ODS, SAMPLE_XLSX], ids=["ods", "xlsx"])
def test_workbooks(parts, fuzz_count, tmp_path):
    """Values inside the XML are mangled, since broken XML stops at the parser; and so are the archive's bytes."""
    random, whole = Random(1), zipped(parts)
    cases = [whole]
    for _ in range(fuzz_count):
        name, at = random.choice(list(parts)), random.randrange(len(whole))
        value = random.choice(list(re.finditer(r'(?<==")[^"]+|(?<=>)[^<]+', parts[name])))
        text = parts[name][: value.start()] + escape(mangled(value[0], random)) + parts[name][value.end() :]
        cases += [zipped(parts | {name: text}), whole[:at] + random.randbytes(2) + whole[at + 2 :]]

    def read(data):
        (tmp_path / "cards.ods").write_bytes(data)
        load_cards(tmp_path / "cards.ods")

    survives(cases, read)


def test_card_files_that_name_tables(fuzz_count, tmp_path):
    (tmp_path / "a.ods").write_bytes(zipped(SAMPLE_ODS))
    (tmp_path / "b.csv").write_bytes("Suit;Amount\nŁuk;2\n".encode("cp1250"))
    text = "art_folders: [.]\nsheets: [Cards]\ncards:\n- a.ods\n- {from: b.csv, encoding: cp1250, columns: {count: B}}"

    def read(text):
        (tmp_path / "cards.yaml").write_text(text, "utf-8")
        load_cards(tmp_path / "cards.yaml")

    survives(manglings(text, fuzz_count), read)


@pytest.mark.parametrize("form", ["Leaders\n1 {0}\nMain Deck\n3x {1}\n\nSB: {1} x2\n", "main:\n  {0}: 3\n  {1}: 1\n"])
def test_deck_lists(form, fuzz_count):
    game = find_game("tsf")
    cards = game.starter_cards()
    text = form.format(cards.cards[0].name, cards.cards[9].name)
    survives(manglings(text, fuzz_count), lambda text: game.deck_findings(parse_deck(text, cards), cards))


@pytest.mark.parametrize("form", XML_FORMS)
def test_deck_files_of_other_programs(form, fuzz_count):
    cards = load_cards(DECK_RULES / "magic-standard/cards.yaml")
    survives(manglings(XML_FORMS[form], fuzz_count), lambda text: report_deck(None, parse_deck(text, cards), cards))


@pytest.mark.parametrize("game", ["netrunner", "yu-gi-oh", "magic-commander"])
def test_deck_rules(game, fuzz_count, tmp_path):
    shutil.copytree(DECK_RULES / game, tmp_path, dirs_exist_ok=True)
    rules, _, pool = (tmp_path / "cards.yaml").read_text("utf-8").partition("deck_rules:")[2].partition("\ncards:")

    def read(text):
        (tmp_path / "cards.yaml").write_text(f"deck_rules:{text}\ncards:{pool}", "utf-8")
        cards = load_cards(tmp_path / "cards.yaml")
        for path in sorted(tmp_path.rglob("*.txt"))[::3]:
            for format in ["", *list(deck_rules(None, cards).formats)[:1]]:
                report_deck(None, parse_deck(path.read_text("utf-8"), cards), cards, True, format).details()

    survives(manglings(rules, fuzz_count // 2), read)


def test_templates(fuzz_count, tmp_path):
    (tmp_path / "cards.yaml").write_text("template: look.yaml\ncards:\n  - {name: Scout, cost: 1, text: Look ahead.}\n")

    def read(text):
        (tmp_path / "look.yaml").write_text(text, "utf-8")
        arguments = ["sheets", str(tmp_path / "cards.yaml"), "-o", str(tmp_path / "cards.pdf"), "--backs", "duplex"]
        result = CliRunner().invoke(cardgen_command, arguments, catch_exceptions=False)
        if result.exit_code:
            raise referee.InputError(result.output)

    survives(manglings((ROOT / "templates" / "generic" / "template.yaml").read_text("utf-8"), fuzz_count // 2), read)
