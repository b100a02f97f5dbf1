"""This machine's address, as a phone on the same network would reach it."""

from contextlib import suppress
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

# Names on Linux and macOS begin with these...
_VIRTUAL_STARTS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "podman", "lx")
_TUNNEL_STARTS = ("tun", "utun", "tap", "wg", "ppp", "ipsec", "zt")
# ...and Windows' descriptions have one of these in them.
_TUNNEL_WORDS = (
    *("vpn", "tunnel", "wireguard", "wintun", "tailscale", "zerotier", "hamachi", "nordlynx"),
    *("anyconnect", "pangp", "fortinet", "juniper", "sonicwall", "zscaler", "warp"),
)
_SHARED_SPACE = IPv4Network("100.64.0.0/10")  # which Tailscale and its like use
_LINUX_ADAPTERS = Path("/sys/class/net")
_NO_HARDWARE = "65534"  # Linux's type for WireGuard and other tunnels, whatever they are named


class _Kind(IntEnum):
    """What an address belongs to, the likeliest to be reached first."""

    REAL = 0
    VIRTUAL = 1  # a container's or virtual machine's, or this computer's own hotspot
    TUNNEL = 2
    UNPLUGGED = 3


def lan_addresses() -> list[str]:
    """Return every address that another device might use, the likeliest first."""
    found = sorted(
        (
            (_kind(adapter.nice_name, IPv4Address(ip.ip), ip.network_prefix), IPv4Address(ip.ip))
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
        ),
        key=lambda one: (one[0], one[1] in _SHARED_SPACE, not one[1].is_private),
    )
    worst = _Kind.VIRTUAL if found and found[0][0] is _Kind.REAL else _Kind.UNPLUGGED
    return [str(address) for kind, address in found if kind <= worst]


def lan_address() -> str | None:
    """Return the likeliest address, or None on no network."""
    return next(iter(lan_addresses()), None)


def _kind(adapter: str, address: IPv4Address, prefix: int) -> _Kind:
    name = adapter.lower()
    if address.is_link_local or address.is_unspecified or _linux_says(adapter, "carrier") == "0":
        return _Kind.UNPLUGGED
    named = name.startswith(_TUNNEL_STARTS) or any(word in name for word in _TUNNEL_WORDS)
    # A network of one or two addresses has no room for a class.
    if named or prefix > 30 or _linux_says(adapter, "type") == _NO_HARDWARE:
        return _Kind.TUNNEL
    return _Kind.VIRTUAL if name.startswith(_VIRTUAL_STARTS) or "virtual" in name else _Kind.REAL


def _linux_says(adapter: str, about: str) -> str:
    with suppress(OSError):
        return (_LINUX_ADAPTERS / adapter / about).read_text().strip()
    return ""
