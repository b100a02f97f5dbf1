"""Claiming a guest's records. The rounds keep their calendar, so stay off the group's boards."""

from wordgames.engine.records.disk.erasing import erase_folder
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.results import months_played
from wordgames.engine.records.rounds import read_round_file
from wordgames.engine.records.store import Store, malformed_as_damaged, stems_in


def has_rounds(store: Store, player: Player) -> bool:
    return bool(months_played(store, player))


def claim_rounds(store: Store, guest: Player, member: Player) -> None:
    """Copy first and delete after, so that a claim cut short loses nothing and can be repeated."""
    if not has_rounds(store, guest):
        return
    source, target = player_folder(store, guest), player_folder(store, member)
    with store.lock(target), store.lock(source):
        for month in months_played(store, guest):
            for name in (f"{stem}.json" for stem in stems_in(source / month)):
                sheet = source / month / name
                held = {record.id for record in read_round_file(store, target / month / name)}
                with malformed_as_damaged(sheet):
                    rounds = [r for r in store.read(sheet).table("rounds") if r["id"] not in held]
                with store.edit(target / month / name) as db:
                    for stored in rounds:
                        db.table("rounds").insert(dict(stored))
                sheet.unlink()
    erase_folder(store, source)
