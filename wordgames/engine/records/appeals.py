"""A group's appeals: links that its players say should count."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.text.words import Word
from wordgames.engine.records.disk.tables import Stored, Table, read_records, replace_records
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.players import Player
from wordgames.engine.records.store import Store

OPEN, ALLOWED, DECLINED = "open", "allowed", "declined"
MOST_DECIDED = 500  # that are kept


class Appeal(Stored, frozen=True):
    id: str
    game: str
    a: Word  # on the board
    b: Word  # refused
    at: Moment
    players: list[str]  # ids
    status: str = OPEN
    kind: str | None = None


_APPEALS = Table("appeals", Appeal, key="id")


def load_appeals(store: Store, group_id: str) -> list[Appeal]:
    """Return a group's appeals, oldest first."""
    return read_records(store, _path(store, group_id)).all(_APPEALS)


def save_appeals(store: Store, group_id: str, appeals: Iterable[Appeal]) -> None:
    """Replace a group's appeals, dropping the oldest decided ones. The caller holds its lock."""
    ordered = sorted(appeals, key=lambda appeal: appeal.at)
    dropped = {a.id for a in [a for a in ordered if a.status != OPEN][:-MOST_DECIDED]}
    kept = (appeal for appeal in ordered if appeal.id not in dropped)
    replace_records(store, _path(store, group_id), _APPEALS, kept)


def forget_appellant(store: Store, player: Player) -> None:
    """Erase a player's part in appeals. The caller holds the group's lock."""
    appeals = load_appeals(store, player.group)
    if any(player.id in appeal.players for appeal in appeals):
        rest = (replace(a, players=[p for p in a.players if p != player.id]) for a in appeals)
        save_appeals(store, player.group, (appeal for appeal in rest if appeal.players))


def _path(store: Store, group_id: str) -> Path:
    return group_folder(store, group_id) / "appeals.json"
