from tests.hosting.conftest import _quick_passwords, host, oak, room

__all__ = ["_quick_passwords", "host", "oak", "room"]
