"""The order in which a player meets the host's lists, which homework can set for a whole term."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from wordgames.engine.core.dates import day_at
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.disk.caching import remembered
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.disk.tables import read_records
from wordgames.engine.records.lessons import HOMEWORK, StoredHomework, homework_folder, lesson_file
from wordgames.engine.records.store import Store, malformed_as_damaged, stems_in
from wordgames.engine.records.word_lists import WordList


def latest_first(lists: Iterable[WordList], seat: Seat) -> list[WordList]:
    """Sort lists by when they were saved, or last set for the player. Later weeks' are left out."""
    today, opening = seat.today(), _opening_days(seat)

    def recency(each: WordList) -> tuple[date, bool, float]:
        begun = [day for day in opening[each.name] if day <= today]
        return max(begun, default=day_at(each.saved, seat.zone)), bool(begun), each.saved

    reached = (each for each in lists if min(opening[each.name], default=today) <= today)
    return sorted(reached, key=recency, reverse=True)


def _opening_days(seat: Seat) -> defaultdict[str | None, list[date]]:
    """Return the days on which the player's homework on each list opens, by the list's name."""
    folder = homework_folder(seat.store, seat.group.id)
    found, _ = sift(lambda name: _read(seat.store, lesson_file(folder, name)), stems_in(folder))
    days: defaultdict[str | None, list[date]] = defaultdict(list)
    for homework, opens in filter(None, found):
        if homework.players is None or seat.player.id in homework.players:
            for step in homework.run.steps:
                days[step.list_name].append(opens)
    return days


@remembered(512)
def _read(store: Store, path: Path) -> tuple[StoredHomework, date] | None:
    stored = read_records(store, path).get(HOMEWORK)
    with malformed_as_damaged(path):
        return None if stored is None else (stored, date.fromisoformat(stored.run.date))
