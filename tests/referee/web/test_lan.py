"""`--lan` for real: a laptop, a phone and a virtual machine, each a network namespace that only this test can reach."""

import os
import re
import secrets
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

pytestmark = pytest.mark.slow

WIFI, DECOY, VPN = "172.20.10", "192.168.56", "10.8.0"
"""The laptop is .2 on each. By its address alone, the Wi-Fi would be the last guess."""
OPEN = """
import sys, urllib.request
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
print(opener.open(sys.argv[1], sys.argv[2].encode() or None, timeout=30).read().decode())
"""


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True, text=True)


@pytest.fixture(scope="module")
def machines():
    give_up = pytest.fail if os.environ.get("REQUIRE_NAMESPACES") else pytest.skip
    if not shutil.which("ip"):
        give_up("network namespaces need Linux and iproute2")
    names = {role: f"referee-{role}-{secrets.token_hex(4)}" for role in ("laptop", "phone", "guest", "office")}
    laptop = names["laptop"]
    with ExitStack() as made:
        try:
            for name in names.values():
                ip(f"netns add {name}")
                made.callback(ip, f"netns delete {name}")
                ip(f"-n {name} link set lo up")
            for adapter, net, role in (("vboxnet0", DECOY, "guest"), ("tun0", VPN, "office"), ("wlan0", WIFI, "phone")):
                ip(f"-n {laptop} link add {adapter} type veth peer name eth0 netns {names[role]}")
                for name, device, host in ((laptop, adapter, 2), (names[role], "eth0", 1)):
                    ip(f"-n {name} address add {net}.{host}/24 dev {device}")
                    ip(f"-n {name} link set {device} up")
        except subprocess.CalledProcessError as error:
            give_up(f"making network namespaces is not permitted here: {error.stderr.strip()}")
        ip(f"-n {laptop} route add default via {WIFI}.1 metric 600")
        ip(f"-n {laptop} route add default via {VPN}.1 metric 50")
        yield names


@contextmanager
def serving(machines, folder, *flags):
    command = ["ip", "netns", "exec", machines["laptop"], sys.executable, "-m", "referee", "serve", *flags]
    with subprocess.Popen([*command, "--folder", folder], stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def visit(machine, link, form=""):
    command = ["ip", "netns", "exec", machine, sys.executable, "-X", "utf8", "-c", OPEN, link, form]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return result.stdout + result.stderr


def test_a_phone_reaches_the_printed_link_beside_a_virtual_machine_and_a_vpn(machines, folder, record):
    with serving(machines, folder, "--lan") as link:
        assert link.startswith(f"http://{WIFI}.2:")
        assert "Ann and Bob" in visit(machines["phone"], link)
        assert f"{link}games/a.game" in visit(machines["phone"], f"{link}invite?game=a.game")
        game = f"{link}games/a.game"
        version = re.search('name="version" value="([^"]*)"', visit(machines["phone"], game))[1]
        visit(machines["phone"], game, f"do=play&value=Zeus&version={version}")
        assert record.table().history[-1].move == "Ann plays Zeus"
        assert "unreachable" in visit(machines["phone"], link.replace(WIFI, DECOY))


def test_the_flag_chooses_another_adapter(machines, folder):
    with serving(machines, folder, "--adapter", "vboxnet0") as link:
        assert link.startswith(f"http://{DECOY}.2:") and "Start a game" in visit(machines["guest"], link)


def test_without_lan_no_phone_gets_in(machines, folder):
    with serving(machines, folder) as link:
        assert "Start a game" in visit(machines["laptop"], link)
        assert "refused" in visit(machines["phone"], link.replace("127.0.0.1", f"{WIFI}.2"))
