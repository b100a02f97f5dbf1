"""A group's appeals: links that its players say should count."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.games import REGISTRY, game_named
from wordgames.engine.lexicon.house import ADD
from wordgames.engine.records.disk.caching import inside, remembered
from wordgames.engine.records.disk.tables import Stored, Table, read_records, replace_records
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.house_rules import Ruling, load_rulings
from wordgames.engine.records.players import Player
from wordgames.engine.records.store import Store

OPEN, ALLOWED, DECLINED, WITHDRAWN = "open", "allowed", "declined", "withdrawn"
MOST_DECIDED = 500  # that are kept


class Appeal(Stored, frozen=True):
    id: str
    game: str
    a: Word  # on the board
    b: Word  # refused
    at: Moment
    players: list[str]  # ids
    status: str = OPEN
    kind: str | None = None  # that it was allowed as
    level: str = ""
    counting: tuple[Kind, ...] = ()  # the kinds that count at that level, if they were recorded
    decided: Moment | None = None

    @property
    def choices(self) -> tuple[Kind, ...]:
        """The kinds that it may be allowed as, because they count where it was made."""
        if self.counting or self.game not in REGISTRY:
            return self.counting or tuple(Kind)
        return tuple(kind for kind in Kind if kind in game_named(self.game).link_kinds)

    def is_met_by(self, ruling: Ruling) -> bool:
        """Return whether the ruling makes this link count."""
        added = ruling.action == ADD and ruling.kind in self.choices
        return added and set(ruling.words) == {self.a, self.b}


_APPEALS = Table("appeals", Appeal, key="id")


def load_appeals(store: Store, group_id: str) -> list[Appeal]:
    """Return a group's appeals, oldest first, each as the house rules now leave it."""
    appeals = _stored(store, _path(store, group_id))
    links: dict[frozenset[Word], list[Ruling]] = {}
    for ruling in load_rulings(store, group_id) if appeals else ():
        links.setdefault(frozenset(ruling.words), []).append(ruling)
    return [_under(appeal, links.get(frozenset((appeal.a, appeal.b)), [])) for appeal in appeals]


def _under(appeal: Appeal, rulings: list[Ruling]) -> Appeal:
    """Return the appeal as the rulings on its link leave it. They come oldest first."""
    met = [ruling for ruling in rulings if appeal.is_met_by(ruling)]
    if met and met[-1].until is None:
        return replace(appeal, status=ALLOWED, kind=met[-1].kind, decided=met[-1].since)
    if appeal.status == ALLOWED:
        return replace(appeal, status=WITHDRAWN, decided=met[-1].until if met else appeal.decided)
    return appeal


@remembered(256)
def _stored(store: Store, path: Path) -> list[Appeal]:
    return read_records(store, path).all(_APPEALS)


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
    return inside(group_folder(store, group_id), "appeals.json")
