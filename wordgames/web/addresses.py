"""This machine's address, as a phone on the same network would reach it."""

import socket


def lan_address() -> str | None:
    """The address that the default route leaves by, or None with no network."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Sends nothing: connecting a datagram socket only asks the system for a route.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return _own_address()


def _own_address() -> str | None:
    """For a network with no way out, such as a classroom's own hotspot."""
    try:
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
    except OSError:
        return None
    return next((address for address in addresses if not address.startswith("127.")), None)
