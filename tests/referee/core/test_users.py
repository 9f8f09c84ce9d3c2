"""Two users of one computer, for real. Only root can act as them."""

import os
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

import referee
from referee.cards.files import hold
from tests.support.commands import referee_command as run

pytestmark = pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")

ANN, BOB, CLUB = 60_001, 60_002, 60_003


@contextmanager
def user(number, umask=0o022):
    groups, old_umask = os.getgroups(), os.umask(umask)
    os.setgroups([CLUB])
    os.setresgid(number, number, 0)
    os.setresuid(number, number, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)
        os.setresgid(0, 0, 0)
        os.setgroups(groups)
        os.umask(old_umask)


@pytest.fixture
def path():
    """A record with no lock file, which the club's members can write."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.game")
        referee.Record.create(path, "panomachea", ["Ann", "Bob"])
        run("move", path, "adjust Ann points +1")  # This imports what the users could not read.
        path.with_name(".a.game.lock").unlink(missing_ok=True)
        for shared, mode in ((path.parent, 0o770), (path, 0o660)):
            os.chown(shared, 0, CLUB)
            shared.chmod(mode)
        yield path


def test_two_users_take_turns_even_if_their_own_files_are_private(path):
    for number in (ANN, BOB, ANN):
        with user(number, umask=0o077):
            referee.Record(path).play("adjust Ann points +1")
    assert len(referee.Record(path).table().history) == 4


def test_a_lock_file_that_only_its_owner_can_write_is_still_taken_and_respected(path):
    lock = path.with_name(".a.game.lock")
    with user(ANN):
        lock.touch(0o644)
    with lock.open("rb") as anns, user(BOB):
        hold(anns)
        threading.Timer(0.3, anns.close).start()
        referee.Record(path).play("adjust Ann points +1")
        assert anns.closed
    assert len(referee.Record(path).table().history) == 2


@pytest.mark.parametrize("command", ["move {} gaia", "replay {}", "new panomachea --players A,B -o {}"])
def test_a_closed_folder_is_one_line(path, command):
    run(*command.format(path.with_name("b.game" if "new" in command else "a.game")).split())
    path.parent.chmod(0o700)
    with user(BOB):
        [line] = run(*command.format(path).split(), status=2).stderr.splitlines()
    assert "Permission denied" in line
