"""From a command's options to the store, group and player that it works on."""

import getpass
import os
import sys
import time
from collections.abc import Iterator
from datetime import date
from pathlib import Path

import click

from wordgames.cli.options import DATA_DIR
from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import date_range
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import LONGEST_NAME
from wordgames.engine.play.dailies.calendar import Calendar
from wordgames.engine.play.seat import Seat, calendar_for
from wordgames.engine.records.disk.location import default_folder
from wordgames.engine.records.disk.unfinished import ERASING, marks
from wordgames.engine.records.groups import HOME, Group, group_named, load_group
from wordgames.engine.records.roster import find_player, local_player
from wordgames.engine.records.store import Store


def data_folder() -> Path:
    chosen = click.get_current_context().meta.get(DATA_DIR) or os.environ.get("WORDGAMES_DATA")
    try:
        return Path(chosen).expanduser().absolute() if chosen else default_folder()
    except RuntimeError:
        raise Mistake("There is no such home folder. Give --data-dir a full path.") from None


def open_store() -> Store:
    store = Store(data_folder())
    if marks(store.root, ERASING):
        from wordgames.engine.hosting.roster.erasing import finish_erasures

        finish_erasures(store)
    return store


def open_group(store: Store, name: str | None) -> Group:
    return load_group(store, HOME) if name is None else group_named(store, name)


def open_calendar(group: str | None, band: Band | None = None) -> Calendar:
    store = open_store()
    return calendar_for(store, open_group(store, group), time.time(), band)


def take_seat(player: str | None, group: str | None) -> Seat:
    store = open_store()
    if group is None:
        name = _user_name() if player is None else player
        return Seat(store, open_group(store, None), local_player(store, name), time.time)
    if player is None:
        raise Mistake("--group needs --player, to say which member is playing.")
    found = open_group(store, group)
    member = find_player(store, found.id, player)
    if member is None:
        raise Mistake("That group has no member of that name.")
    return Seat(store, found, member, time.time)


def today_in(group: Group) -> date:
    return group.today(time.time())


def each_day(group: Group, first: date | None, count: int, *, printing: bool) -> Iterator[date]:
    """Yield a range of days, with a progress bar unless it is short or results are printing."""
    days = date_range(first or today_in(group), count)
    hidden = count < 7 or not sys.stderr.isatty() or (printing and sys.stdout.isatty())
    with click.progressbar(days, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        yield from bar


def _user_name() -> str:
    try:
        return getpass.getuser()[:LONGEST_NAME]
    except (KeyError, OSError):
        return "player"
