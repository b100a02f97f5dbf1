"""Erasing a group, a player or the guests for good.

One write takes a group or a player out of the records, so an erasure is whole or nothing. A mark
stands until their files have gone too, and `finish_erasures` takes up whatever a crash left.
"""

from contextlib import suppress

from wordgames.engine.core.errors import Mistake, NotFound, StoreError
from wordgames.engine.core.text.lengths import is_overlong
from wordgames.engine.core.text.names import name_key
from wordgames.engine.hosting.homework.assignments import forget_player
from wordgames.engine.hosting.roster.approvals import drop_requests
from wordgames.engine.hosting.roster.members import member_of
from wordgames.engine.hosting.wordlists.owners import forget_lists, move_lists
from wordgames.engine.records.appeals import forget_appellant
from wordgames.engine.records.disk.files import delete_tree, rename, sync_folder
from wordgames.engine.records.disk.unfinished import ERASING, erasure_mark, marks, undo_restores
from wordgames.engine.records.groups import HOME, Group, group_folder
from wordgames.engine.records.players import Player, guests, player_folder
from wordgames.engine.records.roster import editing_members, members_of
from wordgames.engine.records.store import Store


def erase_group(store: Store, group: Group, name: str) -> None:
    """Erase a group and its players' records. Raises a Mistake unless `name` is its name."""
    if is_overlong(name) or name_key(name) != name_key(group.name):
        raise Mistake("That is not the group's name, so nothing was erased.")
    _clear_leftovers(store)
    folder = group_folder(store, group.id)
    with store.lock(folder):
        # A rename needs no room, so this works on a full disk.
        rename(folder / "group.json", erasure_mark(store.root, group.id))
        sync_folder(store.root)
    _finish(store, group.id)


def erase_member(store: Store, group_id: str, player_id: str) -> None:
    """Erase a player's name, rounds, appeals, requests, homework and lists. Raises NotFound."""
    _clear_leftovers(store)
    with editing_members(store, group_id) as members:
        del members[member_of(members, player_id, removed=True).id]
        erasure_mark(store.root, group_id, player_id).touch(mode=0o600)
        sync_folder(store.root)
    _finish(store, group_id, player_id)


def erase_guests(store: Store) -> None:
    """Erase the rounds of every guest on the web. The terminal's players keep theirs."""
    named = members_of(store, HOME)
    try:
        for guest in guests(store):
            if guest.id not in named:
                delete_tree(player_folder(store, guest))
    except OSError as error:
        raise StoreError(f"Some guests' rounds can't be deleted: {error.strerror}.") from error
    finally:
        if store.guest_space:
            store.guest_space.measure()


def finish_erasures(store: Store) -> None:
    """Finish any erasure that was cut short. One that still can't be finished keeps its mark."""
    for mark in marks(store.root, ERASING):
        ids = mark.removeprefix(ERASING).split("-")
        with suppress(Mistake):
            if len(ids) == 3:
                finish_transfer(store, *ids)
            else:
                _finish(store, *ids[:2])


def finish_transfer(store: Store, source_id: str, player_id: str, target_id: str) -> None:
    """Erase a moved player from their old group, or from the new one if they never reached it."""
    mark = erasure_mark(store.root, source_id, player_id, target_id)
    with store.lock(store.root):  # which waits for a move that is under way
        if not mark.exists():
            return
        moved = player_id in members_of(store, target_id)
        try:
            if moved:
                with suppress(NotFound), editing_members(store, source_id) as members:
                    members.pop(player_id, None)
                move_lists(store, player_id, target_id)
            _delete_player(store, Player(source_id if moved else target_id, player_id))
            mark.unlink()
        except (OSError, StoreError) as error:
            raise StoreError(
                f"The player is {'' if moved else 'not '}moved, but a copy of their records is "
                "left. It will be erased when wordgames next starts."
            ) from error


def _clear_leftovers(store: Store) -> None:
    """Delete the hidden copies of names that a killed restore or erasure left."""
    with store.lock(store.root):
        undo_restores(store.root)
    finish_erasures(store)


def _finish(store: Store, group_id: str, player_id: str = "") -> None:
    try:
        if player_id:
            _delete_player(store, Player(group_id, player_id))
        else:
            _delete_group(store, group_id)
    except (OSError, StoreError) as error:
        reason = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        raise StoreError(
            f"The {'player' if player_id else 'group'} is erased, but some files are left. "
            f"They will be tried again when wordgames next starts. {reason}"
        ) from error


def _delete_group(store: Store, group_id: str) -> None:
    folder = group_folder(store, group_id)
    # A restore may have brought the group back since it was marked.
    if not (folder / "group.json").exists():
        delete_tree(folder)
        sync_folder(folder.parent)
        forget_lists(store, group_id)
    erasure_mark(store.root, group_id).unlink(missing_ok=True)


def _delete_player(store: Store, player: Player) -> None:
    mark, folder = erasure_mark(store.root, player.group, player.id), player_folder(store, player)
    with suppress(NotFound):  # their whole group has been erased
        with editing_members(store, player.group) as members:
            for draft in group_folder(store, player.group).glob(".*.tmp"):
                draft.unlink()
            if player.id in members:  # the roster was never saved without them
                mark.unlink(missing_ok=True)
                return
        # Their rounds go first, which on a full disk makes room for the rest.
        delete_tree(folder)
        sync_folder(folder.parent)
        drop_requests(store, player.group, player.id)
        with store.lock(group_folder(store, player.group)):
            forget_appellant(store, player)
            forget_player(store, player)
    forget_lists(store, player.group, player.id)
    mark.unlink(missing_ok=True)
