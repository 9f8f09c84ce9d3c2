"""Which of this computer's addresses a phone is likeliest to reach. Only the system's tables are read."""

import re
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

import ifaddr

from referee.cards.problems import InputError, Place, quoted
from referee.cards.words import listed

_LINUX_ROUTES = Path("/proc/net/route")
_TUNNEL = re.compile(r"^(tun|tap|utun|wg|ppp|ipsec|zt)\d|vpn|tailscale|wireguard|wintun|tap-windows|nordlynx", re.I)


class Address(NamedTuple):
    ip: str
    adapter: str
    description: str = ""

    @property
    def is_tunnel(self) -> bool:
        return any(map(_TUNNEL.search, (self.adapter, self.description)))


def lan_addresses(chosen: str | None = None) -> list[Address]:
    """The `chosen` adapter's first, and then the default route's. A VPN often takes that route, but has no phones."""
    found = [
        Address(ip.ip, ip.nice_name, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    if not found:
        raise InputError("This computer is on no network. Join the phones' Wi-Fi, and try again.", Place("--lan"))
    wanted = [each for each in found if chosen and chosen.casefold() in (each.ip, each.adapter.casefold())]
    if chosen and not wanted:
        known = listed([f"{each.adapter} ({each.ip})" for each in found], "or")
        raise InputError(f"{quoted(chosen)} is none of this computer's adapters. Give {known}.", Place("--adapter"))
    routes = default_routes()

    def rank(each: Address) -> tuple[object, ...]:
        route = next((at for at, way in enumerate(routes) if way in (each.ip, each.adapter)), len(routes))
        return each not in wanted, each.is_tunnel, route, not each.ip.startswith("192.168."), each.ip[:3] != "10."

    return sorted(dict.fromkeys(found), key=rank)


def default_routes() -> list[str]:
    """The adapter of each default route, by name or by address, the preferred one first. None, if that is not told."""
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return linux_routes(_LINUX_ROUTES.read_text("utf-8"))
        if sys.platform == "win32":
            return windows_routes(_output("route", "print", "-4"))
        return bsd_routes(_output("netstat", "-rn", "-f", "inet"))
    return []


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, timeout=5, check=False).stdout.decode("ascii", "replace")


def linux_routes(table: str) -> list[str]:
    """Its columns: adapter, destination, gateway, flags, references, use, metric, mask."""
    rows = [row for row in map(str.split, table.splitlines()) if len(row) > 7 and row[1] == row[7] == "00000000"]
    return [row[0] for row in sorted(rows, key=lambda row: int(row[6]))]


def windows_routes(table: str) -> list[str]:
    """Destination, mask, gateway, the adapter's address, metric. The headings and "On-link" are translated."""
    rows = re.findall(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.* ((?:\d+\.){3}\d+) +(\d+)\s*$", table, re.MULTILINE)
    return [address for address, _ in sorted(rows, key=lambda row: int(row[1]))]


def bsd_routes(table: str) -> list[str]:
    """Destination, gateway, flags, on some systems several counts, and the adapter. The preferred route is first."""
    return re.findall(r"^default +\S+ +\S+ +(?:[\d-]+ +)*([a-z]\S*)", table, re.MULTILINE)
