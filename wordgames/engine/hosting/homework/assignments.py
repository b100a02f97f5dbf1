"""A homework is a run with a due date, for a whole group or for some of its players.

It is kept apart from the group's lessons, so any number can be open beside the one that is live.
"""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.dates import Moment, day_at, zone_named
from wordgames.engine.core.errors import NotFound
from wordgames.engine.hosting.lessons.runs import Run
from wordgames.engine.records.disk.caching import remembered
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.disk.tables import read_records, replace_records
from wordgames.engine.records.groups import Group
from wordgames.engine.records.lessons import HOMEWORK, StoredHomework, homework_folder, lesson_file
from wordgames.engine.records.players import Player
from wordgames.engine.records.results import Result
from wordgames.engine.records.store import Store, stems_in


class Homework(NamedTuple):
    run: Run  # its date is the day that it opens, and it has ended once the host closes it
    due: date
    players: tuple[str, ...] | None  # None: everyone, including those who join later

    @property
    def opens(self) -> date:
        return date.fromisoformat(self.run.date)

    def is_for(self, player_id: str) -> bool:
        return self.players is None or player_id in self.players

    def is_late(self, results: Iterable[Result], group: Group) -> bool:
        """Return whether any of these rounds was played after the due date, in the group's zone."""
        zone = zone_named(group.zone)
        return any(day_at(result.moved, zone) > self.due for result in results)

    def closed(self, now: Moment) -> "Homework":
        return self._replace(run=self.run._replace(ended=self.run.ended or round(now, 3)))


def load_homework(store: Store, group_id: str, homework_id: str) -> Homework:
    """Return one of a group's homeworks. Raises NotFound or Damaged."""
    try:
        return _read(store, homework_file(store, group_id, homework_id))
    except NotFound:
        raise NotFound("There is no such homework.") from None


def every_homework(store: Store, group_id: str) -> tuple[list[Homework], list[str]]:
    """Return a group's homeworks by due date, and a sentence for each that is damaged."""
    names = stems_in(homework_folder(store, group_id))
    sound, warnings = sift(lambda name: load_homework(store, group_id, name), names)
    return sorted(sound, key=lambda each: (each.due, each.run.began)), warnings


def save_homework(store: Store, group_id: str, homework: Homework) -> None:
    """Save a homework. The caller holds the group's lock."""
    stored = StoredHomework(homework.run.stored(), homework.due, homework.players)
    replace_records(store, homework_file(store, group_id, homework.run.id), HOMEWORK, [stored])


def forget_player(store: Store, player: Player) -> None:
    """Take an erased player off every homework that names them. The caller holds the lock."""
    for homework in every_homework(store, player.group)[0]:
        if homework.players and player.id in homework.players:
            others = tuple(each for each in homework.players if each != player.id)
            if others:
                save_homework(store, player.group, homework._replace(players=others))
            else:  # Work that was set for one child may well have their name in its title.
                homework_file(store, player.group, homework.run.id).unlink(missing_ok=True)


def homework_file(store: Store, group_id: str, homework_id: str) -> Path:
    return lesson_file(homework_folder(store, group_id), homework_id)


@remembered(512)
def _read(store: Store, path: Path) -> Homework:
    stored = read_records(store, path).get(HOMEWORK)
    if stored is None:
        raise NotFound("There is no such homework.")
    return Homework(Run.load(stored.run, path), stored.due, stored.players)
