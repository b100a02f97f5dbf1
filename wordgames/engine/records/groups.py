"""Groups. Each has its own calendar, players and settings; guests belong to the group `home`."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from wordgames.engine.core.bands import Band, Spelling
from wordgames.engine.core.dates import Moment, day_at, zone_named
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.records.disk.caching import inside, remembered
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.disk.layout import GUESTS_GROUP
from wordgames.engine.records.disk.tables import Stored, Table, editing_records, read_records
from wordgames.engine.records.store import Store, names_in

HOME = GUESTS_GROUP
PUBLIC_SEED = ""


class Group(Stored, frozen=True):
    """A household or class, with its settings."""

    id: str
    name: str = ""
    seed: str = PUBLIC_SEED
    zone: str | None = None  # None: each player's own
    levels_off: tuple[str, ...] = ()  # the levels that it has no daily for
    weekdays_off: tuple[int, ...] = ()  # Monday is 0
    dates_off: tuple[str, ...] = ()
    hide_rankings: bool = False
    hold_solutions: bool = False
    require_pins: bool = False
    dailies_only: bool = False  # for home: guests on the web get no Endless and no Archive
    code: str = ""  # what a pupil types to join
    joining: bool = True
    nicknames: bool = True
    live_run: str | None = None  # the lesson in play, whose solutions are held
    last_run: str | None = None
    band: Band = Band.ADULT  # for the players who have none of their own
    spelling: Spelling = Spelling.EITHER

    def today(self, now: Moment) -> date:
        return day_at(now, zone_named(self.zone))


_GROUP = Table("group", Group)


def group_folder(store: Store, group_id: str) -> Path:
    if not (group_id.isascii() and group_id.isalnum() and len(group_id) <= 32):
        raise NotFound("There is no such group.")
    return inside(store.root, "groups", group_id)


def load_group(store: Store, group_id: str) -> Group:
    """Return the group with this id. Raises NotFound."""
    group = _read(store, _settings(store, group_id))
    if group is None and group_id != HOME:
        raise NotFound("There is no such group.")
    return group or Group(HOME)


@remembered(256)
def _read(store: Store, path: Path) -> Group | None:
    return read_records(store, path).get(_GROUP)


def save_group(store: Store, group: Group) -> None:
    """Save a group. The caller holds its lock, or has just made up its id."""
    with editing_records(store, _settings(store, group.id)) as file:
        file.put(_GROUP, group)


def change_group(store: Store, group_id: str, change: Callable[[Group], Group]) -> Group:
    load_group(store, group_id)  # so that a wrong id makes no folder
    with store.lock(group_folder(store, group_id)):
        group = change(load_group(store, group_id))
        save_group(store, group)
    return group


def group_ids(store: Store) -> list[str]:
    """Return the id of every group but home."""
    names = (name for name in names_in(store.root / "groups") if name.isalnum() and name != HOME)
    return [name for name in names if _settings(store, name).exists()]


def every_group(store: Store) -> list[Group]:
    """Return the groups that can be read, in order of name."""
    sound, _ = sift(lambda group_id: load_group(store, group_id), group_ids(store))
    return sorted(sound, key=lambda group: name_key(group.name))


def group_named(store: Store, name: str) -> Group:
    """Return the group with this name. Raises a Mistake if there is none."""
    sound, warnings = sift(lambda group_id: load_group(store, group_id), group_ids(store))
    for group in sound:
        if name_key(group.name) == name_key(read_name(name)):
            return group
    missing = "There is no group of that name. `wordgames group list` shows them."
    raise Mistake(" ".join([missing, *warnings]))


def _settings(store: Store, group_id: str) -> Path:
    return inside(group_folder(store, group_id), "group.json")
