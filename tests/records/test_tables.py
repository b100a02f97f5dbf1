import json

import pytest

from wordgames.engine.core.errors import Damaged
from wordgames.engine.records.disk.tables import (
    Stored,
    Table,
    editing_records,
    read_records,
    replace_records,
)


class Pet(Stored, frozen=True):
    owner: str
    id: str
    legs: int = 4


PETS = Table("pets", Pet, key="id", implied=("owner",))


@pytest.fixture
def path(store):
    store.root.mkdir()
    return store.root / "host.json"


def test_records_are_tinydb_documents_without_their_implied_fields(store, path):
    replace_records(store, path, PETS, [Pet("Ann", "cat"), Pet("Ann", "hen", 2)])
    documents = {"1": {"id": "cat", "legs": 4}, "2": {"id": "hen", "legs": 2}}
    assert json.loads(path.read_text()) == {"pets": documents}
    assert read_records(store, path).get(PETS, "hen", owner="Bob") == Pet("Bob", "hen", 2)


def test_an_unknown_field_is_ignored_and_outlasts_an_update(store, path):
    path.write_text('{"pets": {"1": {"id": "cat", "purrs": true}}}')
    with editing_records(store, path) as file:
        assert file.all(PETS, owner="Ann") == [Pet("Ann", "cat", 4)]
        file.put(PETS, Pet("Ann", "cat", 3))
    assert json.loads(path.read_text()) == {"pets": {"1": {"id": "cat", "purrs": True, "legs": 3}}}


@pytest.mark.parametrize("document", [{}, {"id": "cat", "legs": "4"}, {"id": "cat", "legs": True}])
def test_a_wrong_shape_is_damage_until_the_file_is_replaced(store, path, document):
    path.write_text(json.dumps({"pets": {"1": document}}))
    with pytest.raises(Damaged):
        read_records(store, path).all(PETS, owner="Ann")
    with pytest.raises(Damaged):
        read_records(store, path).get(PETS, "cat", owner="Ann")
    replace_records(store, path, PETS, [])
    assert read_records(store, path).all(PETS, owner="Ann") == []
