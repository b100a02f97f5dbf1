"""Players. Each is an opaque id, so a name is only a line in the group's roster."""

from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import NotFound
from wordgames.engine.records.disk.caching import inside
from wordgames.engine.records.groups import HOME, group_folder
from wordgames.engine.records.store import Store, names_in


class Player(NamedTuple):
    """Says whose rounds are meant. It is not stored: a roster stores each `Member`."""

    group: str
    id: str
    name: str = ""  # a guest on the web has none, and is in no roster
    band: Band | None = None  # None: their group's


def new_guest() -> Player:
    return Player(HOME, token())


def player_folder(store: Store, player: Player) -> Path:
    if not (player.id.isascii() and player.id.isalnum()):
        raise NotFound("There is no such player.")
    return inside(group_folder(store, player.group), "players", player.id)


def guests(store: Store) -> list[Player]:
    """Return everyone who has played outside a group, without their names."""
    folder = group_folder(store, HOME) / "players"
    return [Player(HOME, name) for name in names_in(folder) if name.isalnum()]
