"""Claiming a guest's records. The rounds keep their calendar, so stay off the group's boards."""

from contextlib import suppress

from wordgames.engine.records.disk.files import delete_tree
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.results import months_played
from wordgames.engine.records.rounds import copy_rounds
from wordgames.engine.records.saved_words import copy_saved_words, saved_words
from wordgames.engine.records.store import Store, stems_in


def has_rounds(store: Store, player: Player) -> bool:
    return bool(months_played(store, player) or saved_words(store, player))


def claim_rounds(store: Store, guest: Player, member: Player) -> None:
    """Move a guest's rounds to a member. It copies first, so a claim cut short loses nothing."""
    if not has_rounds(store, guest):
        return
    source, target = player_folder(store, guest), player_folder(store, member)
    with store.lock(target), store.lock(source):
        copy_saved_words(store, guest, member)
        for month in months_played(store, guest):
            for name in (f"{stem}.json" for stem in stems_in(source / month)):
                copy_rounds(store, source / month / name, target / month / name)
                (source / month / name).unlink()
    with suppress(OSError):  # all that is left has been copied, or is a summary
        delete_tree(source)
