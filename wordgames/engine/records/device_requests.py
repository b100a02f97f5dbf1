"""Requests from second devices to play under a name that is in use."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordgames.engine.core.dates import Moment
from wordgames.engine.records.disk.tables import Stored, Table, read_records, replace_records
from wordgames.engine.records.groups import group_folder, load_group
from wordgames.engine.records.store import Store


class DeviceRequest(Stored, frozen=True):
    id: str
    player: str
    mark: str  # shown on both screens, so that the host can tell two devices apart
    at: Moment
    approved: bool = False


_REQUESTS = Table("requests", DeviceRequest, key="id")


def load_requests(store: Store, group_id: str) -> list[DeviceRequest]:
    return read_records(store, _path(store, group_id)).all(_REQUESTS)


@contextmanager
def editing_requests(store: Store, group_id: str) -> Iterator[list[DeviceRequest]]:
    """Yield the requests under the group's lock, and save any change when the block ends."""
    load_group(store, group_id)  # so that a wrong id makes no folder
    with store.lock(group_folder(store, group_id)):
        before = load_requests(store, group_id)
        requests = list(before)
        yield requests
        if requests != before:
            replace_records(store, _path(store, group_id), _REQUESTS, requests)


def _path(store: Store, group_id: str) -> Path:
    return group_folder(store, group_id) / "requests.json"
