from tests.hosting.conftest import host, oak, room  # noqa: F401
