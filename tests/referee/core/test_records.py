import errno
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import referee
from referee.core.record.file import RecordFile, Stale
from referee.games import find_game, load_cards

HAND_WRITTEN = "game: panomachea\nplayers: [Zoë, Bob]\n---\nworld Gaia\nZoë plays Heracles"
WRITER = """
import sys, referee
record = referee.Record(sys.argv[1])
for _ in range(int(sys.argv[2])):
    print(record.play("adjust Ann points +1").line, flush=True)
"""


@pytest.fixture
def path(tmp_path):
    referee.Record.create(tmp_path / "a.game", "panomachea", ["Ann", "Bob"])
    return tmp_path / "a.game"


def points(path):
    return referee.Record(path).table().scores["Ann"].low


def writer(path, moves):
    return subprocess.Popen([sys.executable, "-c", WRITER, path, str(moves)], stdout=subprocess.PIPE)


@pytest.mark.parametrize(
    "data",
    [
        HAND_WRITTEN.encode(),
        HAND_WRITTEN.encode("utf-8-sig"),
        HAND_WRITTEN.encode("utf-16"),
        HAND_WRITTEN.encode("cp1252"),
        HAND_WRITTEN.replace("\n", "\r\n\r\n").encode(),
        f"# Friday\n---\n{HAND_WRITTEN}".replace("game: p", "Game: P").replace("[Zoë, Bob]", "Zoë, Bob").encode(),
    ],
)
def test_a_hand_written_record_keeps_its_last_move_however_it_was_saved(tmp_path, data):
    (tmp_path / "a.game").write_bytes(data)
    referee.Record(tmp_path / "a.game").play("fox")
    moves = [verdict.move for verdict in referee.Record(tmp_path / "a.game").table().history]
    assert moves == ["world Gaia", "Zoë plays Heracles", "Bob plays Fox"]


def test_a_header_alone_is_a_record_but_moves_need_the_divider(tmp_path):
    path = tmp_path / "a.game"
    path.write_text("game: panomachea\nplayers: [Ann, Bob]")
    assert referee.Record(path).play("gaia").line == 4
    assert referee.Record(path).table().state["world"] == "Gaia"
    path.write_text("game: panomachea\nplayers: [Ann, Bob]\nworld Gaia\n")
    with pytest.raises(referee.InputError, match=r"a\.game:3: Put a line of ---"):
        referee.Record(path).table()


def test_a_new_record_needs_no_other_file(tmp_path):
    cards = tmp_path / "mine.yaml"
    text = (find_game("panomachea").data_folder / "cards.yaml").read_text()
    cards.write_text(text.replace("name: Fox, id: F2", 'name: No, id: 007, text: "+3\\n---\\nmore"'))
    record = referee.Record.create(tmp_path / "a.game", "panomachea", ["Yes", "1984"], cards=cards)
    cards.unlink()
    assert [record.play(move).move for move in ("gaia", "007")][-1] == "Yes plays No"
    assert "+3\n---\nmore" in "".join(referee.Record(tmp_path / "a.game").play("zeus").notes)


def test_two_processes_and_two_threads_lose_no_move(path):
    writers = [writer(path, 15) for _ in range(2)]
    with ThreadPoolExecutor(2) as pool:
        lines = list(pool.map(lambda _: referee.Record(path).play("adjust Ann points +1").line, range(10)))
    lines += [int(line) for process in writers for line in process.communicate()[0].split()]
    assert len(set(lines)) == points(path) == 40


def test_a_kill_at_any_moment_loses_no_acknowledged_move(path):
    chance = random.Random(1)
    for _ in range(4):
        before = points(path)
        with writer(path, 10_000) as process:
            acknowledged = [process.stdout.readline() for _ in range(chance.randint(1, 8))]
            process.kill()
            acknowledged += process.stdout.readlines()
        assert points(path) - before in (len(acknowledged), len(acknowledged) + 1)


def test_a_full_disk_leaves_the_record_as_it_was(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    record, before = referee.Record(path), path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(referee.InputError, match="No space left"):
            record.play("world Gaia")
    assert path.read_bytes() == before
    assert not list(path.parent.glob("*.tmp"))
    assert record.play("world Erebos").move == "world Erebos"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_write_cut_short_is_never_read_as_a_shorter_name(path):
    import resource

    referee.Record(path).play("world Gaia")
    before = path.read_bytes()
    limit = len(before) + len("Ann plays Hera")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "referee", "move", path, "Ann plays Heracles"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        capture_output=True,
    )
    assert (done.returncode, path.read_bytes()) == (2, before)


def test_a_stale_view_plays_nothing(path):
    file = RecordFile(path, find_game)
    file.read()
    version = file.version
    file.move("adjust Ann points +1", version)
    with pytest.raises(Stale):
        file.move("adjust Ann points +1", version)
    assert points(path) == 1


def test_a_move_that_earlier_rules_accepted_replays_as_an_override(path, monkeypatch):
    path.write_text(path.read_text() + "world Gaia\nBob plays Zeus\n")
    with pytest.raises(referee.Illegal):
        referee.Record(path).table()
    monkeypatch.setattr(find_game("panomachea"), "revision", find_game("panomachea").revision + 1)
    replay = RecordFile(path, find_game).read()
    assert replay.error is None
    assert "stands as an override" in replay.warnings[0].message
    with pytest.raises(referee.Illegal):
        referee.Record(path).play("Ann plays Fox with Ambrosia, Ambrosia, Ambrosia")


def test_a_later_format_is_refused_by_name(path):
    path.write_text(path.read_text().replace("format: 1", "format: 2"))
    with pytest.raises(referee.InputError, match="format 2"):
        referee.Record(path).table()


def test_a_table_from_a_record_changes_no_file(path):
    record = referee.Record(path)
    record.table().play("world Gaia")
    assert record.table().history == []


def test_cards_lines_have_a_stated_limit(path, monkeypatch):
    header, line = path.read_text(), "cards [{name: Fox, type: fighter, suit: fire, class: beast, power: 2}]\n"
    path.write_text(header + line * 20_000)
    with pytest.raises(referee.InputError, match="at most 1,000 `cards` lines"):
        referee.Record(path).table()
    monkeypatch.setattr("referee.core.record.replay.MAX_CARDS_LINES", 2)
    path.write_text(header + line * 2)
    with pytest.raises(referee.InputError, match="at most 2 `cards` lines"):
        RecordFile(path, find_game).change_cards(load_cards("panomachea"))
    assert len(referee.Record(path).table().history) == 2


def test_a_record_may_have_the_longest_name(tmp_path):
    record = referee.Record.create(tmp_path / f"{'n' * 250}.game", "panomachea", ["Ann", "Bob"])
    assert record.play("gaia").move == "world Gaia"
