"""What a host does to a roster: adding, renaming, resetting and removing players."""

from collections.abc import Iterable

from msgspec.structs import replace

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import read_name
from wordgames.engine.hosting.roster import approvals
from wordgames.engine.hosting.roster.members import member_of, present, with_pin
from wordgames.engine.hosting.roster.namesakes import Seating, seat_names
from wordgames.engine.records.roster import (
    MOST_MEMBERS,
    Member,
    Members,
    editing_members,
    member_named,
)
from wordgames.engine.records.store import Store


def read_names(texts: Iterable[str]) -> list[str]:
    """Return names as they will be shown, without blanks. Raises a Mistake."""
    names = [read_name(text) for text in texts if text.strip()]
    if len(names) > MOST_MEMBERS:
        raise Mistake(f"A group has at most {MOST_MEMBERS} players.")
    return names


def add_members(store: Store, group_id: str, texts: Iterable[str]) -> Seating:
    """Give a seat to each name that has none, and return who is new and who was there."""
    names = read_names(texts)
    with editing_members(store, group_id) as members:
        seating = seat_names(names, (member.name for member in present(members)))
        added = [Member(group_id, token(), name) for name in seating.new]
        members.update((member.id, member) for member in added)
    return seating


def founding_notes(texts: Iterable[str]) -> list[str]:
    """Return what the host is told when a new group has these names."""
    return seat_names(read_names(texts)).notes


def change_member(
    store: Store,
    group_id: str,
    player_id: str,
    *,
    name: str | None = None,
    removed: bool | None = None,
) -> Member:
    """Rename a player, remove them, or bring them back. Their records stay as they are."""
    with editing_members(store, group_id) as members:
        member = member_of(members, player_id, removed=True)
        if name is not None:
            member = replace(member, name=read_name(name))
        if removed is not None:
            member = replace(member, removed=removed)
        if member.removed:
            member = replace(member, seal="", key="")
        elif (other := member_named(members, member.name)) and other.id != member.id:
            raise Mistake("Another player in the group has that name.")
        members[player_id] = member
    return member


def set_band(store: Store, group_id: str, player_id: str, band: Band | None) -> None:
    """Give a player a band of their own, or their group's if it is None. Their records stay."""
    with editing_members(store, group_id) as members:
        members[player_id] = replace(member_of(members, player_id), band=band)


def reset_member(store: Store, group_id: str, player_id: str, pin: str | None) -> None:
    """Sign a player out everywhere. With no new PIN, their name is free to be picked again."""
    with editing_members(store, group_id) as members:
        member = with_pin(member_of(members, player_id), pin)
        members[player_id] = replace(member, taken=pin is not None, seal="", key="", reset=True)
    approvals.drop_requests(store, group_id, player_id)


def sign_out_devices(store: Store, group_id: str, *, free_names: bool = False) -> None:
    """Sign every device out. With `free_names`, a name with no PIN can be picked again."""
    with editing_members(store, group_id) as members:
        for member in present(members):
            taken = member.taken and not (free_names and member.pin is None)
            members[member.id] = replace(member, seal="", taken=taken, reset=False)
    approvals.drop_requests(store, group_id)


def rejoin_key(store: Store, group_id: str, player_id: str) -> str:
    """Return the key of a player's personal link. It lasts until they are reset or removed."""
    with editing_members(store, group_id) as members:
        return _key_of(members, member_of(members, player_id))


def rejoin_keys(store: Store, group_id: str) -> list[tuple[Member, str]]:
    """Return each player, in order of name, with the key of their personal link."""
    with editing_members(store, group_id) as members:
        return [(member, _key_of(members, member)) for member in present(members)]


def _key_of(members: Members, member: Member) -> str:
    member = members[member.id] = replace(member, key=member.key or token(12))
    return f"{member.group}.{member.id}.{member.key}"
