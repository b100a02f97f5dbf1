"""Players. Each is an opaque id, so a name is only a line in the group's roster."""

from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import NotFound
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.records.disk.caching import inside, remembered
from wordgames.engine.records.disk.damage import well_formed
from wordgames.engine.records.groups import HOME, group_folder
from wordgames.engine.records.store import Store, malformed_as_damaged, names_in


class Player(NamedTuple):
    group: str
    id: str
    name: str = ""  # a guest on the web has none, and is in no roster


def new_guest() -> Player:
    return Player(HOME, token())


def player_folder(store: Store, player: Player) -> Path:
    if not (player.id.isascii() and player.id.isalnum()):
        raise NotFound("There is no such player.")
    return inside(group_folder(store, player.group), "players", player.id)


def roster_path(store: Store, group_id: str) -> Path:
    return inside(group_folder(store, group_id), "roster.json")


def roster(store: Store, group_id: str) -> list[Player]:
    path = roster_path(store, group_id)
    entries = store.read(path).table("players").all()
    with malformed_as_damaged(path):
        return [well_formed(Player(group_id, entry["id"], entry["name"])) for entry in entries]


def is_on_roster(store: Store, player: Player) -> bool:
    return player.id in _ids(store, roster_path(store, player.group))


@remembered(64)
def _ids(store: Store, path: Path) -> frozenset[str]:
    return frozenset(player.id for player in roster(store, path.parent.name))


def guests(store: Store) -> list[Player]:
    """Everyone who has played outside a group, without their names."""
    folder = group_folder(store, HOME) / "players"
    return [Player(HOME, name) for name in names_in(folder) if name.isalnum()]


def find_player(store: Store, group_id: str, name: str) -> Player | None:
    key = name_key(read_name(name))
    return next((p for p in roster(store, group_id) if name_key(p.name) == key), None)


def local_player(store: Store, name: str) -> Player:
    """The terminal's player of this name, who is added on first sight."""
    if player := find_player(store, HOME, name):
        return player
    with store.lock(group_folder(store, HOME)):
        if player := find_player(store, HOME, name):
            return player
        player = Player(HOME, token(), read_name(name))
        with store.edit(roster_path(store, HOME)) as db:
            db.table("players").insert({"id": player.id, "name": player.name})
    return player
