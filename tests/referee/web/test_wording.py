"""A page speaks of moves and buttons, and the terminal of lines and commands."""

import ast
import re
from random import Random

import pytest

import referee
from referee.checking.sampling import sample_move
from referee.core.record.file import RecordFile
from referee.core.rulings import Ruling
from referee.core.verdicts import MoveError
from referee.games import built_in_names, find_game
from referee.web import wording
from tests.support.commands import referee_command
from tests.support.companion import bot_game
from tests.support.scripts import ROOT

JARGON = re.compile(
    r"\b[Ll]ines? \d|\b(that|the|this|This|one|A) line\b|\bamend\b|`|\s--[a-z]|\bfield [\w.]+:|9999"
    r'|"define |\bdefine it\b|\b([Uu]se|with|or) (adjust|undo|override)\b'
)
TYPING = re.compile(r'\b([Ss]ay|[Ee]nter) "(?!on )|"(Ann|Bob|adjust|override|world) [^"]*"(?! is not fin)')


def said(guest, page):
    """The words of the verdict and of any notice, less the player's own words where they are quoted back."""
    parts = re.findall(r'<p class="(?:note|about)[^>]*>.*?</p>|<div class="notice.*?</div>', page.text, re.DOTALL)
    page._text = " ".join(parts)
    return re.sub(r'Cannot read ".*?":', "", guest.words(page))


def shape(message):
    """The message without its names, numbers and quotations."""
    return re.sub(r'"[^"]*"|\b[A-Z]\w*|\w*\d+|, |and |or ', "", message).replace(" ", "")[:70]


def scan(guest, folder, name, seed, most_moves, tries, cards=None):
    """Plays a seeded game, and sends the page each wrong move whose refusal, and each move whose notes, are new."""
    _, rules, playout = bot_game(name, seed, is_random=seed % 2 == 0, most_moves=most_moves)
    path, random, shapes = folder / f"{seed}.game", Random(seed), set()
    referee.Record.create(path, name, rules.players, cards=cards)
    record = RecordFile(path, find_game)
    for move in playout.seen_moves:
        text = rules.grammar.write(move)
        wrong = [rules.grammar.write(sample_move(rules, random, like)) for like in [move, None] * tries]
        for each in [*wrong, f"override {wrong[-1]}", text.rpartition(" ")[0] + " Nobody", text]:
            try:
                message = " ".join(record.ask(each).verdict.notes)
            except MoveError as refusal:
                message = refusal.message
            if (JARGON.search(message) or TYPING.search(message) or each == text) and shape(message) not in shapes:
                shapes.add(shape(message))
                page = guest.post(f"games/{path.name}", data={"do": "ask", "value": each, "version": "?"})
                yield message, said(guest, page)
        try:
            record.move(text)
        except MoveError:
            return
    yield "", said(guest, guest.get(f"games/{path.name}/history"))


def check(found, least):
    assert [page for _, page in found if JARGON.search(page) or TYPING.search(page)] == []
    reworded = [page for message, page in found if page and (JARGON.search(message) or TYPING.search(message))]
    assert len(reworded) >= least


@pytest.mark.parametrize("name", built_in_names())
def test_no_page_of_a_seeded_game_speaks_of_lines_or_commands(guest, folder, name):
    check(list(scan(guest, folder, name, 2, most_moves=12, tries=3)), least=3)


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_names())
def test_nor_does_any_page_of_longer_games(guest, folder, name):
    found = [pair for seed in (3, 4) for pair in scan(guest, folder, name, seed, most_moves=150, tries=8)]
    check([*found, *scan(guest, folder, name, 5, most_moves=3, tries=20, cards="none")], least=10)


def test_no_message_in_the_rules_is_left_speaking_of_commands():
    """Seeded games miss the rare ones, so every sentence in the source is reworded too, with a 7 in each gap."""
    folders = ["games/*/play", "toolkit", "core/notation", "core/defining"]
    patterns = [f"{folder}/*.py" for folder in folders] + [f"games/*/{file}.py" for file in ("rules", "zones", "taps")]
    left, count = [], 0
    for path in (
        path for each in [*patterns, "core/rules.py", "core/steps.py"] for path in ROOT.glob(f"referee/{each}")
    ):
        for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
            for value in call.args:
                parts = value.values if isinstance(value, ast.JoinedStr) else [value]
                text = "".join(str(part.value) if isinstance(part, ast.Constant) else "7" for part in parts)
                if text.endswith(".") and JARGON.search(text) and '"define Healer' not in text:
                    count += 1
                    plain = "".join(wording.pieces(re.sub(r"([Ll]ines?) 7", r"\1", text).replace("on line", ""), None))
                    left += [plain] if JARGON.search(plain) else []
    assert left == [] and count > 30


def test_no_ruling_on_a_page_speaks_of_commands(guest):
    page = guest.words(guest.get("rulings"))
    assert "Override forces a refused move" in page and "the option Fire station (always or when built)" in page
    assert re.findall(r"option:|\w_\w| \| |--|command|\b(?:adjust|undo|override|define)\b", page) == []
    assert wording.ruling(Ruling("X-1", "Moon", "Then adjust your score.")) == "Then adjust your score."


def test_a_line_is_a_move_on_the_page_and_a_line_in_the_terminal(guest, folder, record):
    for move in ("Ann plays Hera", "undo", "Ann plays ? with Deception", "Bob plays Zeus"):
        record.play(move)
    line = record.table().history[3].line
    assert f"on line {line} " in " ".join(
        referee_command("move", folder / "a.game", "Ann reveals Zeus", status=1).output.split()
    )
    page = guest.act("a.game", "play", "Ann reveals Zeus")
    assert "The card played in move 3 cannot be Zeus" in guest.words(page) and "history?at=4" in page.text


def test_a_move_to_type_is_a_button_that_starts_it(guest, tactics):
    page = guest.act("t.game", "play", "Bob draws")
    assert 'Tap <button type="button" class="inline" data-say="Ann passes ">Ann passes</button>' in page.text


def test_it_is_a_button_before_any_card_is_known(guest, folder):
    referee.Record.create(folder / "a.game", "pixel-tactics", ["Ann", "Bob"], cards="none")
    assert 'data-say="Ann leads ">Ann leads …</button>' in guest.act("a.game", "play", "Ann draws").text


def test_what_a_card_says_is_never_reworded():
    text = 'Say "Ann passes" in one line, or undo or amend it.'
    assert text in "".join(wording.pieces(f'Bard says: "{text}" If that applies, enter it with adjust (R-4).', None))


def test_a_form_or_a_file_names_no_field_and_no_command(guest, folder):
    (folder / "b.game").write_text("game: panomachea\nplayers: [Ann, Bob]\ncards: ../elsewhere.yaml\n---\n")
    pages = [
        guest.post("new/panomachea", data={"player": ["Ann", "ann"], "option-fighters": "x"}),
        guest.get("games/b.game"),
    ]
    form, outside = (said(guest, page) for page in pages)
    assert form.startswith("Two players are named") and "Fighters: " in form
    assert "Move that file in." in outside and not JARGON.search(form + outside)
