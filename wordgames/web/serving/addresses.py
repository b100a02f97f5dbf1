"""This machine's address, as a phone on the same network would reach it."""

from ipaddress import IPv4Address

import ifaddr

# Adapters of containers, virtual machines and VPNs, which a phone in the room can't reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "bridge")


def lan_addresses() -> list[str]:
    """Every address that another device might use, the likeliest first."""
    found = [
        (_is_virtual(adapter.nice_name), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda one: (one[0], one[1].is_link_local, not one[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def lan_address() -> str | None:
    """The likeliest address, or None on no network."""
    return next(iter(lan_addresses()), None)


def _is_virtual(adapter: str) -> bool:
    name = adapter.lower()
    return name.startswith(_VIRTUAL) or "virtual" in name or "vpn" in name
