import pytest

from tests.hosting.room import Room


@pytest.fixture
def room(store, clock):
    return Room(store, clock)


@pytest.fixture
def host(room):
    return room.host


@pytest.fixture
def oak(room):
    return room.group()
