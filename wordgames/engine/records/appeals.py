"""A group's appeals: links that its players say should count."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.text.words import Word
from wordgames.engine.records.disk.damage import well_formed
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.players import Player
from wordgames.engine.records.store import Store, malformed_as_damaged, table_of

OPEN, ALLOWED, DECLINED = "open", "allowed", "declined"
MOST_DECIDED = 500  # that are kept


class Appeal(NamedTuple):
    id: str
    game: str
    a: Word  # on the board
    b: Word  # refused
    at: Moment
    players: list[str]  # ids
    status: str = OPEN
    kind: str | None = None


def load_appeals(store: Store, group_id: str) -> list[Appeal]:
    """Oldest first."""
    path = _path(store, group_id)
    documents = store.read(path).table("appeals").all()
    with malformed_as_damaged(path):
        return [
            well_formed(Appeal._make(document[name] for name in Appeal._fields))
            for document in documents
        ]


def save_appeals(store: Store, group_id: str, appeals: Iterable[Appeal]) -> None:
    """The caller holds the group's lock."""
    ordered = sorted(appeals, key=lambda appeal: appeal.at)
    dropped = {a.id for a in [a for a in ordered if a.status != OPEN][:-MOST_DECIDED]}
    table = table_of(appeal._asdict() for appeal in ordered if appeal.id not in dropped)
    store.write(_path(store, group_id), {"appeals": table})


def forget_appellant(store: Store, player: Player) -> None:
    """Erase a player's part in appeals. The caller holds the group's lock."""
    appeals = load_appeals(store, player.group)
    if any(player.id in appeal.players for appeal in appeals):
        rest = (a._replace(players=[p for p in a.players if p != player.id]) for a in appeals)
        save_appeals(store, player.group, (appeal for appeal in rest if appeal.players))


def _path(store: Store, group_id: str) -> Path:
    return group_folder(store, group_id) / "appeals.json"
