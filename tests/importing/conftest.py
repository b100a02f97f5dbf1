from tests.hosting.conftest import host, oak, room

__all__ = ["host", "oak", "room"]
