from tests.hosting.conftest import _quick_passwords, host, oak, room  # noqa: F401
