"""The order in which a player meets the host's lists, which homework can set for a whole term."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from wordgames.engine.core.dates import day_at
from wordgames.engine.hosting.homework.assignments import every_homework
from wordgames.engine.play.seat import Seat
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
    days: defaultdict[str | None, list[date]] = defaultdict(list)
    for homework in every_homework(seat.store, seat.group.id)[0]:
        if homework.is_for(seat.player.id):
            for step in homework.run.steps:
                days[step.list_name].append(homework.opens)
    return days
