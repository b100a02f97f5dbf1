"""A group's roster. The terminal's players are on the roster of the group `home`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.records.disk.caching import inside, remembered
from wordgames.engine.records.disk.tables import Stored, Table, editing_records, read_records
from wordgames.engine.records.groups import HOME, group_folder, load_group
from wordgames.engine.records.players import Player
from wordgames.engine.records.store import Store

MOST_MEMBERS = 500


class Member(Stored, frozen=True):
    """A player on a roster, with what proves that a device may play as them."""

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
    address: str = ""  # the server's own, by which their device last came in
    band: Band | None = None  # None: their group's
    reset: bool = False  # whether it was a reset that last signed their devices out
    came_on: str = ""  # the last date on which a device of theirs was open
    came_to: str | None = None  # the run that was live then
    days_off: tuple[str, ...] = ()  # those of the groups that they have moved from

    @property
    def player(self) -> Player:
        return Player(self.group, self.id, self.name, self.band)


Members = dict[str, Member]  # by id

_PRESENT = Table("players", Member, key="id", implied=("group", "removed"))
_REMOVED = Table("removed", Member, key="id", implied=("group", "removed"))


def roster_path(store: Store, group_id: str) -> Path:
    return inside(group_folder(store, group_id), "roster.json")


def members_of(store: Store, group_id: str) -> Mapping[str, Member]:
    """Return every member by id, including the removed. It is cached, since every move asks."""
    return _remembered(store, roster_path(store, group_id))


def member_named(members: Mapping[str, Member], name: str) -> Member | None:
    """Return the member with this name, unless they have been removed."""
    key = name_key(read_name(name))
    return next((m for m in members.values() if not m.removed and name_key(m.name) == key), None)


@contextmanager
def editing_members(store: Store, group_id: str) -> Iterator[Members]:
    """Yield the members under the group's lock, and save any change when the block ends."""
    load_group(store, group_id)  # so that a wrong id makes no folder
    path = roster_path(store, group_id)
    with store.lock(group_folder(store, group_id)):
        before = _read(store, path)
        members = dict(before)
        yield members
        if members != before:
            if sum(not member.removed for member in members.values()) > MOST_MEMBERS:
                raise Mistake(f"A group has at most {MOST_MEMBERS} players.")
            with editing_records(store, path, blank=True) as file:
                file.add(_PRESENT, (m for m in members.values() if not m.removed))
                file.add(_REMOVED, (m for m in members.values() if m.removed))


def roster(store: Store, group_id: str) -> list[Player]:
    """Return the players who have not been removed, in the order that they were added."""
    return [m.player for m in members_of(store, group_id).values() if not m.removed]


def is_on_roster(store: Store, player: Player) -> bool:
    member = members_of(store, player.group).get(player.id)
    return member is not None and not member.removed


def find_player(store: Store, group_id: str, name: str) -> Player | None:
    member = member_named(members_of(store, group_id), name)
    return member.player if member else None


def local_player(store: Store, name: str) -> Player:
    """Return the terminal's player of this name, adding them if they are new."""
    if player := find_player(store, HOME, name):
        return player
    with store.lock(group_folder(store, HOME)):
        if player := find_player(store, HOME, name):
            return player
        member = Member(HOME, token(), read_name(name))
        with editing_records(store, roster_path(store, HOME)) as file:
            file.add(_PRESENT, [member])
    return member.player


@remembered(64)
def _remembered(store: Store, path: Path) -> Members:
    return _read(store, path)


def _read(store: Store, path: Path) -> Members:
    file, group_id = read_records(store, path), path.parent.name
    present = file.all(_PRESENT, group=group_id, removed=False)
    removed = file.all(_REMOVED, group=group_id, removed=True)
    return {member.id: member for member in (*present, *removed)}
