"""R-7: what becomes of a face-down card's name, in the file and in the game that pages are given."""

import pytest

import referee
from referee.core.record import replay
from referee.core.record.corrections import Correction, entries
from referee.core.record.shared import SharedRecord
from referee.core.verdicts import Illegal, NeedsValues
from referee.games import find_game
from tests.support.twins import PLAYERS, moves_in, now, table

DECEPTION = ["world Erebos", "Ann plays Zeus with Deception"]
ARMIES = ["adjust Military HQ to Ann a1", "Ann enlists Tank", "Ann discards ?", "Bob enlists Scout", "Bob discards ?"]


@pytest.fixture
def shared(tmp_path):
    def start(game, lines, **setup):
        path = tmp_path / "a.game"
        referee.Record.create(path, game, PLAYERS, **setup)
        path.write_text(path.read_text() + "".join(f"{line}\n" for line in lines))
        return SharedRecord(path, find_game)

    return start


def downloaded(record):
    return record.public().text().partition("\n---\n")[2].splitlines()


def test_the_file_keeps_a_name_that_the_download_leaves_out(shared):
    record = shared("panomachea", DECEPTION[:1])
    record.move(DECEPTION[1])
    assert moves_in(record.path).splitlines() == DECEPTION
    assert downloaded(record) == ["world Erebos", "Ann plays ? with Deception"]


def test_a_named_card_is_turned_up_when_its_time_comes_and_hidden_again_by_undo(shared):
    record = shared("panomachea", DECEPTION)
    assert "Zeus" not in str(record.ask("Bob plays Boar").verdict)
    assert "Ann wins Round 1" in record.move("Bob plays Boar").verdict.notes[0]
    assert downloaded(record) == [*DECEPTION, "Bob plays Boar"]
    record.move("undo")
    assert "Zeus" not in str(downloaded(record)) + str([step.verdict for step in record.read().steps])
    assert "Ann wins Round 1" in record.redo().verdict.notes[0]


def test_undone_moves_that_rest_on_a_card_come_back_with_it(shared):
    record = shared("from-nothing", [*ARMIES, "Ann attacks Bob with Tank", "Ann kills Scout", "undo", "undo"])
    assert downloaded(record)[-2:] == ["Ann attacks Bob with Tank", "undo"]
    record.redo()
    assert record.redo().verdict.move == "Ann kills Scout"


@pytest.mark.parametrize("move", ["Ann reveals Hera", "Bob plays Zeus", "adjust Zeus to Bob bank"])
def test_a_move_that_contradicts_a_name_stands_and_the_name_is_withdrawn(shared, move):
    record = shared("panomachea", DECEPTION)
    record.move(move)
    kept = ["world Erebos", "# named: Ann plays Zeus with Deception", "Ann plays ? with Deception", move]
    assert moves_in(record.path).splitlines() == kept
    assert table(now(record.path)) == table(record.read().now)


@pytest.mark.parametrize(
    ("game", "lines", "move"),
    [
        ("from-nothing", [*ARMIES, "Ann enlists ?"], "Ann attacks Bob with Cannon"),
        ("panomachea", [*DECEPTION, "adjust Hera to Bob hand", "Bob plays ?"], "adjust Hera to burn"),
    ],
)
def test_a_move_that_both_games_accept_leaves_the_file_with_the_table_that_the_page_shows(shared, game, lines, move):
    record = shared(game, lines)
    record.move(move)
    assert table(now(record.path)) == table(record.read().now)


def test_only_the_name_that_was_contradicted_is_withdrawn(shared):
    record = shared("from-nothing", ARMIES)
    assert "health  3 Scout = 3" in str(record.move("Ann attacks Bob with Cannon").verdict.notes)
    assert moves_in(record.path).count("# named: ") == 1


def test_a_correction_finds_its_line_among_those_that_a_page_is_not_given(shared):
    record = shared("panomachea", DECEPTION)
    record.move("Ann reveals Hera")
    record.correct(Correction(entries(record.read())[-1].line, "Ann reveals Ares"))
    assert moves_in(record.path).splitlines()[-2:] == ["# was: Ann reveals Hera", "Ann reveals Ares"]


def test_a_card_that_was_never_shown_is_still_secret_at_the_end(shared):
    record = shared("from-nothing", [*ARMIES, "Ann concedes"])
    assert record.read().now.state.over and downloaded(record)[1] == "Ann enlists ?"


def test_a_new_card_is_asked_for_again_when_it_is_shown(shared):
    record = shared("from-nothing", ["define Ogre: type unit", "Ann enlists Ogre"], cards="none")
    assert downloaded(record) == ["Ann enlists ?"]
    with pytest.raises(NeedsValues):
        record.move("Ann discards Ogre")
    record.move("define Ogre: type unit, attack 2, health 2")
    assert downloaded(record) == ["Ann enlists ?", "define Ogre: type unit, attack 2, health 2"]


def test_a_line_that_needs_a_secret_stops_the_page_until_the_card_is_shown(shared):
    lines = [*DECEPTION, "adjust Ann power =20"]
    record = shared("panomachea", lines)
    assert record.read().error and "Zeus" not in str(downloaded(record))
    referee.Record(record.path).play("Bob plays Boar")
    assert not record.read().error and downloaded(record) == [*lines, "Bob plays Boar"]


def test_a_game_with_nothing_face_down_is_downloaded_whole(shared):
    record = shared("panomachea", ["# At the library", "erebos", "# was: Ann plays Hera", "zeus"])
    assert record.public().text() == record.path.read_text()
    assert all(one is other for one, other in zip(record.read().steps, record.public().true.steps, strict=True))


def test_pt_1_the_first_leader_lies_face_down_until_both_are_chosen(shared):
    record = shared("pixel-tactics", ["Ann leads Knight"])
    assert downloaded(record) == ["Ann leads ?"]
    with pytest.raises(Illegal, match="lies face down until Bob"):
        record.move("Ann leads Archer")
    with pytest.raises(Illegal, match="Name the card"):
        record.move("Bob leads ?")
    record.move("Bob leads Archer")
    assert downloaded(record) == ["Ann leads Knight", "Bob leads Archer"]


def test_pt_1_a_leader_that_was_entered_unseen_is_named_after_the_other(shared):
    record = shared("pixel-tactics", ["Ann leads ?", "Bob leads Archer"])
    step = record.read().now
    assert step.rules.to_act(step.state) == ["Ann"]
    assert "Game 1 begins" in str(record.move("Ann leads Knight").verdict.notes)


def test_a_move_judges_no_more_lines_in_a_long_game_than_in_a_short_one(shared, monkeypatch):
    judged, judge_line, costs = [], replay.judge_line, []
    monkeypatch.setattr(replay, "judge_line", lambda *line, **how: judged.append(line) or judge_line(*line, **how))
    for length in (0, 200):
        record = shared("from-nothing", [*ARMIES, *["adjust Ann gold +0"] * length])
        record.read()
        judged.clear()
        for move in ("Ann enlists Guard", "Ann discards ?", "undo"):
            record.move(move)
        record.redo()
        costs.append(len(judged))
        record.path.unlink()
    assert 0 < costs[0] == costs[1] < 10
