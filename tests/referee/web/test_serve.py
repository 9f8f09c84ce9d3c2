"""The command. Here the server never listens beyond this computer: test_lan.py gives it a network of its own."""

import socket
from types import SimpleNamespace
from unittest.mock import Mock

import httpx2
import pytest
from click import unstyle
from click.testing import CliRunner

from referee.cli.serve import serve
from referee.web.serving import network, server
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
def adapters(monkeypatch):
    """This computer's addresses by adapter, for a server that does not run. The default route is eth0's."""
    addresses, listen = {}, server.listen

    def found():
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, nice_name=name)])
            for name, ip in addresses.items()
        ]

    monkeypatch.setattr(network.ifaddr, "get_adapters", found)
    monkeypatch.setattr(network, "default_routes", lambda: ["utun3", "eth0"])
    monkeypatch.setattr(server, "listen", lambda port, on_lan: listen(0, False))
    monkeypatch.setattr(server.Server, "run", lambda self, sockets: None)
    monkeypatch.setattr("referee.cli.serve.gc", Mock())
    return addresses


def test_lan_prints_the_default_routes_link_unless_another_is_chosen(folder, adapters):
    adapters |= {"lo": "127.0.0.1", "vboxnet0": "192.168.56.1", "utun3": "10.8.0.2", "eth0": "172.20.10.2"}
    result = referee_command("serve", "--lan", "--folder", folder)
    assert result.stdout.startswith("http://172.20.10.2:") and "try http://192.168.56.1:" in result.stderr
    for chosen in ("VBoxNet0", "192.168.56.1"):
        assert "//192.168.56.1:" in referee_command("serve", "--adapter", chosen, "--folder", folder).stdout
    assert "eth0 (172.20.10.2)" in referee_command("serve", "--adapter", "lo", "--folder", folder, status=2).stderr


def test_lan_with_no_network_says_so(folder, adapters):
    assert "on no network" in referee_command("serve", "--lan", "--folder", folder, status=2).stderr


@pytest.mark.parametrize(("ink", "paper"), [(0, 255), (255, 0)], ids=["white", "black"])
def test_the_code_scans_on_any_terminal(folder, adapters, ink, paper):
    cv2, numpy = pytest.importorskip("cv2"), pytest.importorskip("numpy")
    adapters["eth0"] = "192.168.1.9"
    link, *rows = CliRunner().invoke(serve, ["--lan", "--folder", folder], color=True).stdout.splitlines()
    screen = []
    for row in rows:
        shades = {True: 255 if "\x1b[97m" in row else ink, False: 0 if "\x1b[40m" in row else paper}
        screen += [[shades[sign in inked] for sign in unstyle(row)] for inked in ("█▀", "█▄")]
    picture = numpy.pad(numpy.array(screen, "uint8"), 6, constant_values=paper).repeat(6, 0).repeat(6, 1)
    assert screen[0][0] == 255 and cv2.QRCodeDetector().detectAndDecode(picture)[0] == unstyle(link)


def test_default_routes_are_read_from_each_systems_table():
    """The tables are written in each system's layout, and were not captured from one."""
    linux = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        wlan0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
        tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
        eth0 00000000 0100000A 0003 0 0 100 00000000 0 0 0
        vboxnet0 0038A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0"""
    assert network.linux_routes(linux) == ["eth0", "wlan0"]
    windows = """Aktive Routen:\r
          0.0.0.0          0.0.0.0      192.168.0.1    192.168.0.23    281\r
          0.0.0.0          0.0.0.0   Auf Verbindung        10.2.0.2     35\r
          0.0.0.0        128.0.0.0         10.8.0.1        10.8.0.6      3\r
          0.0.0.0          0.0.0.0      192.168.0.1  Standard\r"""
    assert network.windows_routes(windows) == ["10.2.0.2", "192.168.0.23"]
    mac = """Destination Gateway Flags Netif Expire
0/1      10.8.0.1     UGScg   utun4
default  192.168.1.1  UGScg   en0
default  link#19      UCSIg   bridge100  !
default  10.0.0.1     UGSc    28   0   en5"""
    assert network.bsd_routes(mac) == ["en0", "bridge100", "en5"]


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
