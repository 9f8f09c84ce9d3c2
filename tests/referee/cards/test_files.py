from pathlib import Path

import pytest

from referee.cards.files import decode, inside, read_bytes, replacing, write_atomically
from referee.cards.problems import NOWHERE, InputError


def test_reading_names_the_cause(tmp_path):
    (tmp_path / "cards.yaml").write_text("12345")
    for name, message in [("crads.yaml", 'Did you mean "cards.yaml"'), (".", "folder"), ("cards.yaml", "larger")]:
        with pytest.raises(InputError, match=message):
            read_bytes(tmp_path / name, limit=4)


@pytest.mark.parametrize(
    ("data", "message"),
    [("é\n".encode() + b"\xff", "line 2: These letters"), (b"GIF89a and so on\0", "not a text file")],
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


def test_a_file_locked_by_a_viewer_gets_advice(tmp_path, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(InputError, match="open in another program"):
        write_atomically(tmp_path / "cards.pdf", b"new")
    assert list(tmp_path.iterdir()) == []


def test_writing_keeps_links_and_permissions_and_makes_folders(tmp_path):
    real, link = tmp_path / "new/real", tmp_path / "link"
    write_atomically(real, b"old")
    real.chmod(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (real.read_bytes(), link.is_symlink(), real.stat().st_mode & 0o777) == (b"new", True, 0o600)
