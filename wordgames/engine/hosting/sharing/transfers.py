"""Moving a player to another group, with their records.

The records are copied first, and the write of the new group's roster decides it. A mark stands
meanwhile, so that `finish_transfer` can erase whichever copy a crash left over.
"""

from contextlib import ExitStack, suppress

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Mistake, StoreError
from wordgames.engine.hosting.roster.erasing import finish_erasures, finish_transfer
from wordgames.engine.hosting.roster.members import member_of
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.standings.streaks import days_off_so_far
from wordgames.engine.records.disk.files import (
    delete_tree,
    make_folder,
    read_file,
    replace_file,
    sync_folder,
)
from wordgames.engine.records.disk.layout import is_record
from wordgames.engine.records.disk.unfinished import erasure_mark
from wordgames.engine.records.groups import Group, load_group
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.results import months_played
from wordgames.engine.records.roster import Member, editing_members, member_named, members_of
from wordgames.engine.records.store import Store


def transfer_member(
    store: Store, source: Group, player_id: str, target: Group, now: Moment
) -> Member:
    """Move a player, and return them as a member of their new group. Raises a Mistake."""
    if source.id == target.id:
        raise Mistake("They are already in that group.")
    finish_erasures(store)
    member = member_of(members_of(store, source.id), player_id)
    days_off = days_off_so_far(Seat(store, source, member.player, lambda: now))
    try:
        _transfer(store, member, target, days_off)
    except StoreError:
        # Once the new roster has them, finishing the move is all that is left.
        if player_id not in members_of(store, target.id):
            with suppress(Mistake):
                finish_transfer(store, source.id, player_id, target.id)
            raise
    finish_transfer(store, source.id, player_id, target.id)
    return members_of(store, target.id)[player_id]


def _transfer(store: Store, member: Member, target: Group, days_off: tuple[str, ...]) -> None:
    # The innermost roster is written first, and the player's lock is held until both are.
    with store.lock(store.root), ExitStack() as held:
        with (
            editing_members(store, member.group) as leaving,
            editing_members(store, target.id) as joining,
        ):
            member = member_of(leaving, member.id)
            if load_group(store, member.group).live_run:
                raise Mistake("Their group has a lesson running. End it first.")
            if member.id in joining or member_named(joining, member.name):
                raise Mistake(f"{target.name} has a player of that name. Rename one of them first.")
            folder = player_folder(store, member.player)
            held.enter_context(store.lock(folder))
            erasure_mark(store.root, member.group, member.id, target.id).touch(mode=0o600)
            sync_folder(store.root)
            joining[member.id] = _arriving(member, target, days_off)
            _copy_records(store, member.player, joining[member.id].player)
            del leaving[member.id]
        # A move that is waiting for the lock must find no round here to write to.
        for month in months_played(store, member.player):
            delete_tree(folder / month)


def _arriving(member: Member, target: Group, days_off: tuple[str, ...]) -> Member:
    """Return the member with their PIN and band, and with no device signed in."""
    taken = member.pin is not None
    return Member(
        target.id,
        member.id,
        member.name,
        member.nickname,
        taken,
        member.pin,
        band=member.band,
        days_off=days_off,
    )


def _copy_records(store: Store, source: Player, target: Player) -> None:
    """Copy the files as they are, so that even a damaged one goes with its player."""
    old, new = player_folder(store, source), player_folder(store, target)
    for path in sorted(old.rglob("*.json")):
        if is_record(path.relative_to(store.root).as_posix()):
            copy = new / path.relative_to(old)
            make_folder(copy.parent)
            replace_file(copy, read_file(path))
