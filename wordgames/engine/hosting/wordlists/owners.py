"""A player's own lists follow them to another group, and go when they are erased."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from wordgames.engine.hosting.wordlists.word_lists import every_list
from wordgames.engine.records.store import Store
from wordgames.engine.records.word_lists import (
    ListOwner,
    WordList,
    lists_folder,
    remove_list,
    write_list,
)


def forget_lists(store: Store, group_id: str, player_id: str | None = None) -> None:
    """Delete the lists of an erased player, or by default of all a group's players."""
    with _holding_lists(store) as lists:
        for each in lists:
            owner = each.owner
            if owner and owner.group == group_id and player_id in (None, owner.player):
                remove_list(store, each.id)


def move_lists(store: Store, player_id: str, group_id: str) -> None:
    """Note that a player's lists are now to be erased with another group."""
    with _holding_lists(store) as lists:
        for each in lists:
            if each.owner and each.owner.player == player_id:
                write_list(store, replace(each, owner=ListOwner(group_id, player_id)))


@contextmanager
def _holding_lists(store: Store) -> Iterator[list[WordList]]:
    # A lock would make the folder, and an erasure has to work on a full disk.
    if lists_folder(store).exists():
        with store.lock(lists_folder(store)):
            yield every_list(store)[0]
    else:
        yield []
