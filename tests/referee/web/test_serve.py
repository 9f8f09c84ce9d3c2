"""The command. The server itself is never started beyond this computer."""

import socket
from types import SimpleNamespace
from unittest.mock import Mock

import httpx2
import pytest

from referee.web import server
from tests.support.commands import referee_command
from tests.support.companion import served


def test_it_listens_on_localhost_and_logs_no_secret(folder):
    with served(folder) as link:
        assert httpx2.get(link, trust_env=False).status_code == 200
        assert httpx2.get(link + "nowhere", trust_env=False).status_code == 404
    log = folder.with_name("serve.log").read_text()
    assert link.split("/")[-2] not in log and "Traceback" not in log
    with server.listen(0, on_lan=False) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.fixture
def network(monkeypatch):
    """A list of this computer's addresses, for a server that does not run."""
    addresses, listen = [], server.listen

    def adapters():
        return [SimpleNamespace(ips=[SimpleNamespace(ip=address, is_IPv4=True)]) for address in addresses]

    monkeypatch.setattr(server.ifaddr, "get_adapters", adapters)
    monkeypatch.setattr(server, "listen", lambda port, on_lan: listen(0, False))
    monkeypatch.setattr(server.Server, "run", lambda self, sockets: None)
    monkeypatch.setattr("referee.cli.serve.gc", Mock())
    return addresses


def test_lan_prints_the_home_networks_link_and_a_code(folder, network):
    network += ["127.0.0.1", "172.17.0.1", "192.168.1.9"]
    result = referee_command("serve", "--lan", "--folder", folder)
    assert result.stdout.startswith("http://192.168.1.9:") and result.stdout.count("█") > 100
    assert "try http://172.17.0.1:" in result.stderr


def test_lan_with_no_network_says_so(folder, network):
    assert "on no network" in referee_command("serve", "--lan", "--folder", folder, status=2).stderr


def test_a_busy_port_and_cards_of_no_game_are_errors(folder):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert (
            "Cannot listen"
            in referee_command("serve", "--folder", folder, "--port", busy.getsockname()[1], status=2).stderr
        )
    (folder / "own.yaml").write_text("cards: [{name: A}]")
    assert "name no game" in referee_command("serve", "--cards", folder / "own.yaml", status=2).stderr


@pytest.mark.parametrize(
    ("number", "windows_says", "reason"),
    [
        (10048, "Only one usage of each socket address is normally permitted", "Address already in use"),
        (10013, "An attempt was made to access a socket in a way forbidden", "Permission denied"),
        (10050, "A socket operation encountered a dead network", "A socket operation encountered a dead network"),
    ],
)
def test_a_port_that_windows_refuses_has_its_reason(folder, monkeypatch, number, windows_says, reason):
    """Windows is mocked, by the error that `socket.create_server` raises there."""
    error = OSError(number, f"{windows_says} (while attempting to bind on address ('127.0.0.1', 8750))")
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=error))
    assert f"8750: {reason}. Choose" in referee_command("serve", "--folder", folder, "--port", 8750, status=2).stderr


def test_a_folder_that_was_renamed_is_reported_and_not_made_again(folder, record, guest):
    version = guest.version("a.game")
    moved = folder.rename(folder.with_name("moved"))
    answers = [
        guest.get(""),
        guest.get("games/a.game"),
        guest.act("a.game", "say", "zeus", version=version),
        guest.act("a.game", "clock", "off", version=version),
    ]
    for answer in answers:
        assert answer.status_code == 503 and "moved, renamed or deleted" in guest.words(answer)
        assert str(folder) not in answer.text
    assert not folder.exists()
    moved.rename(folder)
    assert guest.get("games/a.game").status_code == 200
