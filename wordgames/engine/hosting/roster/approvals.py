"""Asking the host to let a second device play under a name that is in use."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import Json
from wordgames.engine.hosting.roster.members import (
    Member,
    editing_members,
    member_named,
    member_of,
    members_of,
)
from wordgames.engine.records.disk.damage import well_formed
from wordgames.engine.records.groups import group_folder, load_group
from wordgames.engine.records.store import Store, malformed_as_damaged, table_of

LASTS = 15 * 60
MOST_FOR_A_NAME = 3


class Asking(NamedTuple):
    id: str
    player: str
    mark: str  # on both screens, so that the host can tell two devices apart
    at: Moment
    approved: bool = False


def ask(store: Store, group_id: str, name: str, now: Moment, instead_of: str = "") -> Asking:
    member = member_named(members_of(store, group_id), name)
    if member is None or not member.taken:
        raise Mistake("Nobody is using that name, so there is nothing to ask for.")
    with _editing(store, group_id) as askings:
        askings[:] = [a for a in askings if _is_fresh(a, now) and a.id != instead_of]
        rivals = [asking for asking in askings if asking.player == member.id]
        if len(rivals) >= MOST_FOR_A_NAME:
            raise Mistake("Other devices are already asking for that name. Speak to your host.")
        marks = sorted({str(mark) for mark in range(10, 100)} - {a.mark for a in rivals})
        asking = Asking(token(), member.id, Dice(token()).choice(marks), now)
        askings.append(asking)
    return asking


def waiting(store: Store, group_id: str, now: Moment) -> list[Json]:
    members = members_of(store, group_id)
    return [
        {"id": asking.id, "player": member.id, "name": member.name, "mark": asking.mark}
        for asking in _read(store, group_id)
        if _is_fresh(asking, now) and not asking.approved
        if (member := members.get(asking.player)) and not member.removed
    ]


def decide(store: Store, group_id: str, ids: Collection[str], *, approve: bool) -> None:
    with _editing(store, group_id) as askings:
        askings[:] = [
            asking._replace(approved=True) if asking.id in ids else asking
            for asking in askings
            if approve or asking.id not in ids
        ]


def answer(store: Store, group_id: str, asking_id: str, now: Moment) -> Member | Asking | None:
    """The member once approved, which works once; the request while it waits; otherwise None."""
    asking = next((a for a in _read(store, group_id) if a.id == asking_id), None)
    if asking is None or not _is_fresh(asking, now):
        return None
    if not asking.approved:
        return asking
    with _editing(store, group_id) as askings:
        if asking not in askings:
            return None
        askings.remove(asking)
    with editing_members(store, group_id) as members:
        member = members[asking.player] = member_of(members, asking.player).admitted()
    return member


def drop_requests(store: Store, group_id: str, player_id: str | None = None) -> None:
    """One player's, or everyone's."""
    with _editing(store, group_id) as askings:
        askings[:] = [asking for asking in askings if player_id not in (None, asking.player)]


def _is_fresh(asking: Asking, now: Moment) -> bool:
    return abs(now - asking.at) < LASTS


def _path(store: Store, group_id: str) -> Path:
    return group_folder(store, group_id) / "requests.json"


def _read(store: Store, group_id: str) -> list[Asking]:
    path = _path(store, group_id)
    documents = store.read(path).table("requests").all()
    with malformed_as_damaged(path):
        return [well_formed(Asking(**document)) for document in documents]


@contextmanager
def _editing(store: Store, group_id: str) -> Iterator[list[Asking]]:
    load_group(store, group_id)  # so that a wrong id makes no folder
    with store.lock(group_folder(store, group_id)):
        before = _read(store, group_id)
        askings = list(before)
        yield askings
        if askings != before:
            table = table_of(asking._asdict() for asking in askings)
            store.write(_path(store, group_id), {"requests": table})
