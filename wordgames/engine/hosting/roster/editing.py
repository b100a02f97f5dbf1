"""What a host does to a roster: adding, renaming, resetting, removing and erasing players."""

from collections.abc import Iterable

from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.hosting.roster import approvals
from wordgames.engine.hosting.roster.members import (
    MOST_MEMBERS,
    Member,
    editing_members,
    member_named,
    member_of,
    present,
)
from wordgames.engine.records.appeals import forget_appellant
from wordgames.engine.records.disk.erasing import erase_drafts, erase_folder
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.players import player_folder
from wordgames.engine.records.store import Store


def read_names(texts: Iterable[str]) -> list[str]:
    """Names as they will be shown, less blanks and repeats."""
    names: dict[str, str] = {}
    for name in (read_name(text) for text in texts if text.strip()):
        names.setdefault(name_key(name), name)
    if len(names) > MOST_MEMBERS:
        raise Mistake(f"A group has at most {MOST_MEMBERS} players.")
    return list(names.values())


def add_members(store: Store, group_id: str, texts: Iterable[str]) -> list[Member]:
    """Those who were new to the roster."""
    names = read_names(texts)
    with editing_members(store, group_id) as members:
        known = {name_key(member.name) for member in present(members)}
        added = [Member(group_id, token(), name) for name in names if name_key(name) not in known]
        members.update((member.id, member) for member in added)
    return added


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
            member = member._replace(name=read_name(name))
        if removed is not None:
            member = member._replace(removed=removed)
        if member.removed:
            member = member._replace(seal="", key="")
        elif (other := member_named(members, member.name)) and other.id != member.id:
            raise Mistake("Another player in the group has that name.")
        members[player_id] = member
    return member


def reset_member(store: Store, group_id: str, player_id: str, pin: str | None) -> None:
    """Sign a player out everywhere. With no new PIN, their name is free to be picked again."""
    with editing_members(store, group_id) as members:
        member = member_of(members, player_id).with_pin(pin)
        members[player_id] = member._replace(taken=pin is not None, seal="", key="")
    approvals.drop_requests(store, group_id, player_id)


def sign_out_devices(store: Store, group_id: str, *, free_names: bool = False) -> None:
    """With `free_names`, whoever has no PIN can pick their name again without asking."""
    with editing_members(store, group_id) as members:
        for member in present(members):
            taken = member.taken and not (free_names and member.pin is None)
            members[member.id] = member._replace(seal="", taken=taken)
    approvals.drop_requests(store, group_id)


def rejoin_key(store: Store, group_id: str, player_id: str) -> str:
    """What a player's personal link carries. It lasts until they are reset or removed."""
    with editing_members(store, group_id) as members:
        member = member_of(members, player_id)
        member = members[player_id] = member._replace(key=member.key or token(12))
    return f"{group_id}.{player_id}.{member.key}"


def erase_member(store: Store, group_id: str, player_id: str) -> None:
    """For good. The name goes last, so that an erasure cut short can be seen and done again."""
    player = change_member(store, group_id, player_id, removed=True).player
    approvals.drop_requests(store, group_id, player_id)
    erase_folder(store, player_folder(store, player))
    with editing_members(store, group_id) as members:
        forget_appellant(store, player)
        erase_drafts(group_folder(store, group_id))
        members.pop(player_id, None)
