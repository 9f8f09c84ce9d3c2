import json

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from referee.cli.prompt import MoveCompleter
from referee.cli.shell import say
from referee.core.record.file import RecordFile
from referee.games import find_game
from tests.support.commands import referee_command as run


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "tonight.game"
    run("new", "panomachea", "--players", "Ann,Bob", "-o", path, "--option", "fighters=2", "--option", "tyche=0")
    return path


def moves_in(path):
    return path.read_text().split("---\n")[1].splitlines()


def test_a_battle_at_the_prompt_takes_a_few_letters_a_turn(record):
    output = run("play", record, stdin="ereb\nheph\nach\nzeu\nF2\n").stdout
    assert "Hephaestus  13 + 3 Erebos = 16" in output
    assert "The game is over. Ann and Bob share the win: Ann 5, Bob 5." in output
    assert moves_in(record) == [
        "world Erebos",
        "Ann plays Hephaestus",
        "Bob plays Achilles",
        "Bob plays Zeus",
        "Ann plays Fox",
    ]


def test_the_prompt_goes_on_after_a_refusal_and_answers_questions(record):
    lines = "zeus\ngaia\nhelp\nmoves\nask zeus\nrule pa-4\nscore\nboard\nquit\nhera\n"
    output = run("play", record, stdin=lines, status=1).stdout
    for words in (
        "Illegal (PA-1)",
        "adjust winner Bob",
        "Ann plays Boar | Giant",
        "Legal (not recorded)",
        "World boost",
    ):
        assert words in output
    assert moves_in(record) == ["world Gaia"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_piped_lines_may_come_from_windows(record, encoding):
    run("play", record, stdin="gaia\r\nzeus\r\n".encode(encoding))
    assert moves_in(record) == ["world Gaia", "Ann plays Zeus"]


def test_completion_offers_legal_names_first(record):
    run("play", record, stdin="gaia\nheracles\n")
    completer = MoveCompleter(RecordFile(record, find_game).read().now, ["help"])
    offered = [found.text for found in completer.get_completions(Document("Bob plays her"), CompleteEvent())]
    assert offered == ["Hermes", "Hera", "Heracles"]


@pytest.mark.parametrize(
    ("move", "status", "kind"),
    [("Ann plays Zeus", 1, "illegal"), ("her", 2, "ambiguous"), ("Ann sings", 2, "unreadable")],
)
def test_each_kind_of_refusal_has_its_status_and_changes_nothing(record, move, status, kind):
    before = record.read_bytes()
    assert json.loads(run("move", record, move, "--json", status=status).stdout)["error"]["kind"] == kind
    assert record.read_bytes() == before


def test_a_dry_run_writes_nothing_and_a_move_needs_no_quotes(record):
    assert "not recorded" in run("move", record, "world Gaia", "--dry-run").stdout
    run("move", record, "adjust", "Ann", "points", "-2")
    assert moves_in(record) == ["adjust Ann points -2"]


def test_moves_lists_what_may_be_done(record):
    listed = json.loads(run("moves", record, "--json").stdout)["moves"]
    assert listed == ["world Gaia", "world Erebos", "world Oceanus", "world Ouranos"]
    assert run("moves", record, "--all").stdout.splitlines() == listed


def test_replay_stops_at_the_first_illegal_move(tmp_path):
    path = tmp_path / "hand.game"
    path.write_text("game: panomachea\nplayers: [Ann, Bob]\n---\nworld Gaia\n\n# hmm\nBob plays Zeus\nAnn plays Fox")
    result = json.loads(run("replay", path, "--json", status=1).stdout)
    assert (result["error"]["line"], result["error"]["rule"], result["to_act"]) == (7, "PA-2", ["Ann"])
    assert "Line 7: Illegal (PA-2)" in run("replay", path, status=1).stdout
    assert "hand.game:7" in run("move", path, "Zeus", status=2).stderr


def test_json_stays_one_object_when_the_input_is_unusable(tmp_path):
    result = run("replay", tmp_path / "none.game", "--json", status=2)
    assert "no such file" in json.loads(result.stdout)["error"]["message"]


def test_amend_keeps_the_original_and_judges_the_rest_again(record):
    run("play", record, stdin="gaia\nzeus\nfox\n")
    line = len(record.read_text().splitlines()) - 1
    assert f"Line {line + 1}: Illegal (R-2)" in run("amend", record, line, "Ann plays Fox", status=1).stdout
    assert moves_in(record) == ["world Gaia", "Ann plays Zeus", "Bob plays Fox"]
    assert "Score: Ann 4" in run("amend", record, line, "hera").stdout
    assert moves_in(record) == ["world Gaia", "# was: Ann plays Zeus", "Ann plays Hera", "Bob plays Fox"]
    run("amend", record, 1, "hera", status=2)


def test_amend_can_fix_two_lines_in_turn_or_strike_one(record):
    run("play", record, stdin="gaia\nzeus\nfox\n")
    line = len(record.read_text().splitlines()) - 1
    run("amend", record, line, "fox", "--force", status=1)
    assert "Bob 5" in run("amend", record, line + 2, "zeus").stdout
    assert "To act: Bob" in run("amend", record, line + 3, "").stdout


def test_new_cards_count_from_their_line_on(record, tmp_path):
    source = tmp_path / "mine.yaml"
    source.write_text("cards:\n  - {name: Fox, type: fighter, suit: fire, class: beast, power: 20}\n")
    run("play", record, stdin="gaia\nzeus\nhera\nfox\n")
    assert "New definitions: Fox" in run("cards", record, source).stdout
    source.unlink()
    run("move", record, "ares")
    assert json.loads(run("replay", record, "--json").stdout)["scores"] == {"Ann": 7, "Bob": 5}


def test_a_card_cannot_change_its_type_in_a_game(record, tmp_path):
    (tmp_path / "mine.yaml").write_text("cards:\n  - {name: Fox, type: world, suit: fire}\n")
    assert "cannot change its type" in run("cards", record, tmp_path / "mine.yaml", status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["panomakea", "--players", "Ann,Bob"], 'Did you mean "panomachea"'),
        (["panomachea", "--players", "Ann"], "2 to 5 players"),
        (["panomachea", "--players", "Ann,ann"], "Two players"),
        (["panomachea", "--players", "Ann,,Bob"], "blank"),
        (["panomachea", "--players", "Ann,Bob", "--option", "battle=2"], 'Did you mean "battles"'),
        (["panomachea", "--players", "Ann,Bob", "--option", "deck=shop"], "printed or retail"),
        (["panomachea", "--players", "Ann,Bob", "--option", "battles"], "battles=3"),
        (["panomachea", "--players", "Ann,Bob", "--deck", "Ann=x.txt"], "takes no deck lists"),
    ],
)
def test_new_refuses_a_bad_setup_and_writes_nothing(tmp_path, arguments, words):
    assert words in run("new", *arguments, "-o", tmp_path / "x.game", status=2).stderr
    assert not (tmp_path / "x.game").exists()


def test_new_overwrites_only_when_forced_and_never_an_input(record, tmp_path):
    arguments = ["new", "panomachea", "--players", "Cy,Dee"]
    assert "--force" in run(*arguments, "-o", record, status=2).stderr
    run(*arguments, "-o", record, "--force")
    cards = tmp_path / "cards.yaml"
    cards.write_bytes(original := (find_game("panomachea").data_folder / "cards.yaml").read_bytes())
    run(*arguments, "--cards", cards, "-o", cards, "--force", status=2)
    assert cards.read_bytes() == original


@pytest.mark.parametrize(
    ("sides", "winner", "powers"),
    [
        (["Hephaestus", "Perseus + Sphinx + Ambrosia"], "Perseus", [16, 17]),
        (["Hera + 2", "Ajax + last-stand", "Hermes+Harpy -1", "Nyx - 1"], "Hera", [16, 12, 13, 12]),
        (["Zeus", "Poseidon"], None, [15, 15]),
        (["Zeus + 3", "Athena"], "Athena", [18, 17]),
        (["Nike", "Nyx"], "Nike", [11, 10]),
    ],
)
def test_round(sides, winner, powers):
    result = json.loads(run("round", "--world", "Erebos", *sides, "--json").stdout)
    assert (result["winner"], result["powers"]) == (winner, powers)


@pytest.mark.parametrize(
    ("side", "rule"),
    [("Achilles + Sphinx", "PA-15"), ("Zeus", "R-2"), ("Hera + Ambrosia + Ambrosia + Ambrosia", "PA-6")],
)
def test_round_refuses_what_a_game_would(side, rule):
    assert rule in run("round", "--world", "fire", "Zeus", side, status=1).stdout


def test_score():
    piles = ["Ann: Zeus, 3 heroes, 2 tyche", "Bob: 1 Immortal, 4 beasts, Ambrosia", "Cy:"]
    assert json.loads(run("score", *piles, "--json").stdout)["scores"] == {"Ann": 6, "Bob": 5, "Cy": 0}
    assert "1 Basileus × 4 + 3 Heroes × 2 - 2 Tyche × 2 = 6" in run("score", *piles).stdout
    assert 'Did you mean "Zeus"' in run("score", "Ann: Zues", status=2).stderr
    run("score", "Ann: Zeus", "Bob: Zeus", status=1)


@pytest.mark.parametrize("query", ["PA-10", "pa10", "zephyr"])
def test_rule(query):
    output = run("rule", query).stdout
    assert output.startswith("PA-10 Zephyr\n")
    assert "(ours)" in output


def test_an_unknown_ruling_or_command_gets_a_suggestion():
    assert 'Did you mean "Cassandra"' in run("rule", "kasandra", status=2).stderr
    assert 'Did you mean "replay"' in run("replya", status=2).stderr


def test_a_file_cannot_steer_the_terminal(record, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        'cards:\n  - {name: Fox, type: fighter, suit: fire, class: beast, power: 2, text: "\\e]0;hello\\a"}\n'
    )
    run("cards", record, tmp_path / "mine.yaml")
    output = run("play", record, stdin="gaia\nfox\nzeus\n").stdout
    assert "hello" in output
    assert "\x1b" not in output


def test_a_question_mark_asks_for_help_and_plays_nothing(record):
    assert "adjust winner Bob" in run("play", record, stdin="gaia\n?\n").stdout
    assert moves_in(record) == ["world Gaia"]


def test_the_prompt_looks_up_rulings_of_its_own_game(record):
    output = run("play", record, stdin="rule\n").stdout
    assert "R-1 " in output and "PA-10" in output and "PT-1" not in output


def test_a_piped_line_that_is_refused_is_repeated_with_its_refusal(record):
    result = run("play", record, stdin="zeus\nxyzzy\n", status=2)
    assert "> zeus\nIllegal (PA-1)" in result.stdout
    assert "> xyzzy\nUnreadable" in result.stderr


def test_a_mistyped_option_is_no_part_of_the_move(record):
    assert 'Did you mean "--dry-run"' in run("move", record, "gaia # first", "--dryrun", status=2).stderr
    assert moves_in(record) == []


def test_a_usage_error_is_json_too(record):
    assert "MOVE" in json.loads(run("move", record, "--json", status=2).stdout)["error"]["message"]


def test_players_may_end_in_a_comma_and_are_told_to_use_commas(tmp_path):
    assert "commas" in run("new", "panomachea", "--players", "Ann Bob", "-o", tmp_path / "a.game", status=2).stderr
    assert "for Ann, Bob (" in run("new", "panomachea", "--players", "Ann,Bob,", "-o", tmp_path / "a.game").stdout


def test_a_terminal_gets_long_lines_broken_between_words(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "20")
    say("Keep Theft until an opponent has won")
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    say("Keep Theft until an opponent has won")
    assert capsys.readouterr().out == "Keep Theft until an opponent has won\nKeep Theft until an\n  opponent has won\n"
