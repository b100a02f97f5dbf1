"""Optional work that a server can do ahead of time, so that no player waits for it."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import Moment, day_at, zone_named
from wordgames.engine.core.errors import Mistake
from wordgames.engine.games import daily_games
from wordgames.engine.play.dailies.calendar import Calendar
from wordgames.engine.play.dailies.schedule import played_par
from wordgames.engine.play.seat import calendar_for
from wordgames.engine.records.archive import archive_folder
from wordgames.engine.records.disk.caching import Stamp, is_settled, stamp_of
from wordgames.engine.records.groups import HOME, Group, group_ids, load_group
from wordgames.engine.records.learning.tallies import word_history
from wordgames.engine.records.players import guests
from wordgames.engine.records.results import month_history, months_played
from wordgames.engine.records.roster import roster
from wordgames.engine.records.store import Store
from wordgames.engine.records.tallies import tally

_RECENT_DAYS = 31
_ARCHIVES_SEEN: dict[Path, Stamp] = {}


def warm_up(store: Store, now: Moment) -> None:
    """Load the games and their word lists, by making a day's puzzles without keeping them."""
    calendar = calendar_for(store, Group(HOME), now)
    for slot in calendar.slots():
        calendar.generate(day_at(now, None), slot)


def summarise(store: Store, now: Moment) -> Iterator[None]:
    """Bring every summary up to date, in small steps between which the caller can rest."""
    for group_id in (HOME, *group_ids(store)):
        # Damage is reported to whoever asks for that record.
        with suppress(Mistake):
            calendar = calendar_for(store, load_group(store, group_id), now)
            today = calendar.group.today(now)
            for player in guests(store) if group_id == HOME else roster(store, group_id):
                for month in months_played(store, player):
                    month_history(store, player, month, now)
                    yield
                word_history(store, player, zone_named(calendar.group.zone), now)
                for game in daily_games():
                    tally(store, player, game, today, now)
                    yield
            if group_id != HOME:
                for band in {calendar.band, *(p.band for p in roster(store, group_id) if p.band)}:
                    yield from _recent_pars(calendar_for(store, calendar.group, now, band), today)


def new_pars(store: Store, now: Moment) -> Iterator[None]:
    """Work out the pars of today's puzzles that have been opened since the last call."""
    for group_id in (HOME, *group_ids(store)):
        folder = archive_folder(store, group_id)
        stamp = stamp_of(folder)
        if _ARCHIVES_SEEN.get(folder, ()) == stamp or not is_settled(stamp):
            continue
        _ARCHIVES_SEEN[folder] = stamp
        with suppress(Mistake):
            group = load_group(store, group_id)
            for band in Band:
                yield from _recent_pars(calendar_for(store, group, now, band), group.today(now), 1)


def _recent_pars(calendar: Calendar, today: date, days: int = _RECENT_DAYS) -> Iterator[None]:
    """Work out the pars that a page of the host's results would otherwise wait for."""
    for back in range(days):
        for slot in calendar.slots():
            played_par(calendar, today - timedelta(days=back), slot)
        yield
