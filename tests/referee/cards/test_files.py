import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from referee.cards.files import decode, inside, read_bytes, replacing, write_atomically
from referee.cards.problems import NOWHERE, InputError


@pytest.fixture
def waits(monkeypatch):
    """The pauses between tries, which take no time."""
    seconds = []
    monkeypatch.setattr("referee.cards.files.time", SimpleNamespace(sleep=seconds.append))
    return seconds


def test_reading_names_the_cause(tmp_path):
    (tmp_path / "cards.yaml").write_text("12345")
    for name, message in [("crads.yaml", 'Did you mean "cards.yaml"'), (".", "folder"), ("cards.yaml", "larger")]:
        with pytest.raises(InputError, match=message):
            read_bytes(tmp_path / name, limit=4)


@pytest.mark.parametrize(
    ("data", "message"),
    [("é\n".encode() + b"\xff", "line 2: These characters"), (b"GIF89a and so on\0", "not a text file")],
)
def test_damaged_text_is_refused_not_garbled(data, message):
    with pytest.raises(InputError, match=message):
        decode(data)


def test_inside_allows_only_the_folder_and_what_is_below(tmp_path):
    folder = tmp_path / "set"
    folder.mkdir()
    (folder / "link").symlink_to(tmp_path)
    assert inside(folder, "art\\imp.png", NOWHERE) == folder / "art/imp.png"
    assert inside(folder, "../imp.png", NOWHERE, allow_outside=True) == folder / "../imp.png"
    for name in ["../imp.png", "..\\imp.png", str(tmp_path / "imp.png"), "link/imp.png", "a\0b", "file://imp.png"]:
        with pytest.raises(InputError):
            inside(folder, name, NOWHERE)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "cards.pdf"
    path.write_text("old")
    with pytest.raises(InputError, match=r"No space left\. Nothing was changed"), replacing(path) as scratch:
        scratch.write_text("half")
        raise OSError(28, "No space left")
    with pytest.raises(KeyboardInterrupt), replacing(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_file_locked_by_a_viewer_gets_advice(tmp_path, monkeypatch, waits):
    def locked(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(InputError, match="open in another program"):
        write_atomically(tmp_path / "cards.pdf", b"new")
    assert list(tmp_path.iterdir()) == []
    assert 1 < sum(waits) < 2


def test_writing_keeps_links_and_permissions_and_makes_folders(tmp_path):
    real, link = tmp_path / "new/real", tmp_path / "link"
    write_atomically(real, b"old")
    real.chmod(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (real.read_bytes(), link.is_symlink(), real.stat().st_mode & 0o777) == (b"new", True, 0o600)


def test_a_file_that_a_scanner_holds_for_a_moment_is_written_and_read(tmp_path, monkeypatch, waits):
    """Windows is mocked: there, a file that is open elsewhere gives a PermissionError."""

    def busy_at_first(real):
        refusals = [PermissionError(13, "The process cannot access the file")] * 3

        def act(path, *arguments):
            if refusals:
                raise refusals.pop()
            return real(path, *arguments)

        return act

    path = tmp_path / "a.game"
    path.write_text("old")
    monkeypatch.setattr("referee.cards.files.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "replace", busy_at_first(Path.replace))
    write_atomically(path, b"new")
    monkeypatch.setattr(Path, "open", busy_at_first(Path.open))
    assert (read_bytes(path), len(waits)) == (b"new", 6)


def test_the_next_write_clears_what_a_killed_one_left_and_nothing_else(tmp_path):
    path = tmp_path / "cards.pdf"
    others = {tmp_path / name for name in (".cards.pdf.tmp", "cards.pdf.0123abcd.tmp", ".notes.0123abcd.tmp")}
    for other in others:
        other.write_text("not ours")
    killed = (
        "import os, sys, pathlib, referee.cards.files as files\n"
        "with files.replacing(pathlib.Path(sys.argv[1])): os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", killed, path]).returncode == 9
    assert len(set(tmp_path.iterdir()) - others) == 1
    write_atomically(path, b"new")
    assert set(tmp_path.iterdir()) == {path, *others}


def test_a_write_in_progress_is_not_cleared(tmp_path):
    path = tmp_path / "cards.pdf"
    with replacing(path) as scratch:
        scratch.write_text("slow")
        write_atomically(path, b"quick")
    assert path.read_text() == "slow"


@pytest.mark.parametrize("name", ["n" * 255, "名" * 85], ids=["latin", "chinese"])
def test_the_longest_name_can_be_written(tmp_path, name):
    write_atomically(tmp_path / name, b"new")
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize(("name", "cause"), [("loop", "symbolic links"), ("n" * 300, "too long"), ("a\0", "null")])
def test_a_path_that_cannot_be_used_is_named_with_its_cause(tmp_path, name, cause):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(InputError, match=cause):
        write_atomically(tmp_path / name, b"new")
    with pytest.raises(InputError, match=cause):
        read_bytes(tmp_path / name)
