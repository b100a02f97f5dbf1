"""A group's members: its roster, with what proves that a device may play as each of them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import blake2b
from hmac import compare_digest
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.game import Json
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.core.text.words import fold
from wordgames.engine.records.disk.caching import remembered
from wordgames.engine.records.disk.damage import well_formed
from wordgames.engine.records.groups import group_folder, load_group
from wordgames.engine.records.players import Player, roster_path
from wordgames.engine.records.store import Store, malformed_as_damaged, table_of

MOST_MEMBERS = 500


class Member(NamedTuple):
    group: str
    id: str
    name: str
    nickname: bool = False  # typed by the player, not given by the host
    taken: bool = False  # a second device must now prove itself
    pin: str | None = None  # SALT$HASH
    strikes: tuple[int, Moment] = (0, 0)  # wrong PINs
    seal: str = ""  # held by each device that is signed in; empty if none is
    key: str = ""  # the secret of the rejoin link, once the host has asked for one
    removed: bool = False

    @property
    def player(self) -> Player:
        return Player(self.group, self.id, self.name)

    def shown(self) -> Json:
        """What the host is told."""
        fields = {"id": self.id, "name": self.name, "taken": self.taken, "nickname": self.nickname}
        return fields | {"pin": self.pin is not None}

    def admitted(self) -> "Member":
        return self._replace(taken=True, seal=self.seal or token(6))

    def with_pin(self, pin: str | None) -> "Member":
        if pin is not None and not re.fullmatch(r"[0-9]{4,8}", fold(pin)):
            raise Mistake("A PIN is from 4 to 8 digits.")
        return self._replace(pin=None if pin is None else _hashed(pin, token()), strikes=(0, 0))

    def has_pin(self, pin: str) -> bool:
        return self.pin is not None and compare_digest(_hashed(pin, self.pin[:16]), self.pin)


Members = dict[str, Member]  # by id


def members_of(store: Store, group_id: str) -> Mapping[str, Member]:
    """Everyone, the removed included. From memory while the roster stands: every move asks."""
    return _remembered(store, roster_path(store, group_id))


def present(members: Mapping[str, Member]) -> list[Member]:
    """Those who have not been removed, by name."""
    return sorted((m for m in members.values() if not m.removed), key=lambda m: name_key(m.name))


def member_of(members: Mapping[str, Member], player_id: str, *, removed: bool = False) -> Member:
    """The member with this id, who with `removed` may be one that has been."""
    member = members.get(player_id)
    if member is None or (member.removed and not removed):
        raise NotFound("There is no such player.")
    return member


def member_named(members: Mapping[str, Member], name: str) -> Member | None:
    key = name_key(read_name(name))
    return next((m for m in members.values() if not m.removed and name_key(m.name) == key), None)


@contextmanager
def editing_members(store: Store, group_id: str) -> Iterator[Members]:
    """The members, under the group's lock. Changes are on disk when the block ends."""
    load_group(store, group_id)  # so that a wrong id makes no folder
    path = roster_path(store, group_id)
    with store.lock(group_folder(store, group_id)):
        before = _read(store, path)
        members = dict(before)
        yield members
        if members != before:
            if sum(not member.removed for member in members.values()) > MOST_MEMBERS:
                raise Mistake(f"A group has at most {MOST_MEMBERS} players.")
            tables = {
                "players": _table(m for m in members.values() if not m.removed),
                "removed": _table(m for m in members.values() if m.removed),
            }
            store.write(path, tables)


def _hashed(pin: str, salt: str) -> str:
    # No hash could hide so few digits from a search. This only keeps them from the eye.
    return f"{salt}${blake2b(f'{salt}{fold(pin)}'.encode(), digest_size=12).hexdigest()}"


def _table(members: Iterable[Member]) -> dict[str, Json]:
    return table_of(dict(zip(_STORED, member[1:-1], strict=True)) for member in members)


# The folder says which group, and the table whether removed.
_STORED = Member._fields[1:-1]


@remembered(64)
def _remembered(store: Store, path: Path) -> Members:
    return _read(store, path)


def _read(store: Store, path: Path) -> Members:
    db, group_id = store.read(path), path.parent.name
    with malformed_as_damaged(path):
        return {
            entry["id"]: well_formed(Member(group_id, **entry, removed=table == "removed"))
            for table in ("players", "removed")
            for entry in db.table(table)
        }
