"""Other systems and browsers. `make test-platforms` runs these in a network of their own."""

import socket

import pytest

from tests.browser.support import Server


@pytest.fixture(autouse=True, scope="session")
def _offline():
    """Firefox and LibreOffice call home, and `--lan` would listen on the real network."""
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "Run `make test-platforms`."


@pytest.fixture
def server(tmp_path):
    started = Server(tmp_path).start()
    yield started
    started.kill()
