import pytest

from tests.hosting.room import Room
from wordgames.engine.hosting.accounts import account


@pytest.fixture(autouse=True)
def _quick_passwords(monkeypatch):
    monkeypatch.setattr(account, "_COST", 16)


@pytest.fixture
def room(store, clock):
    return Room(store, clock)


@pytest.fixture
def host(room):
    return room.host


@pytest.fixture
def oak(room):
    return room.group()
