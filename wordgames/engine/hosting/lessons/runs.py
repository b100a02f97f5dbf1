"""A run is one group's playing of a lesson. It keeps its own copy of the puzzles."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import digest
from wordgames.engine.core.errors import Damaged, Mistake, NotFound
from wordgames.engine.hosting.lessons.steps import Step
from wordgames.engine.records.disk.caching import remembered, stamp_of
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.disk.tables import read_records, replace_records
from wordgames.engine.records.groups import Group, change_group, group_folder, load_group
from wordgames.engine.records.lessons import RUN, StoredRun, lesson_file, runs_folder
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.results import Result, file_results
from wordgames.engine.records.roster import members_of
from wordgames.engine.records.rounds import Origin, Record, revising, round_file_of
from wordgames.engine.records.store import Store, malformed_as_damaged, stems_in

_RECENT_RUNS = 40


class RunView(TypedDict):
    id: str
    lesson: str
    title: str
    date: str
    began: Moment
    ended: Moment | None
    live: bool


class Run(NamedTuple):
    id: str
    lesson: str
    title: str
    date: str
    began: Moment
    ended: Moment | None  # from when no round can begin; the group says when all have closed
    steps: tuple[Step, ...]

    def round_id(self, player: Player, index: int) -> str:
        """Worked out and not looked up, so that a class's rounds are found without a search."""
        return _round_id(self.id, self.date, player, index)

    def place(self, index: int) -> str:
        """What a round of this puzzle keeps as its `lesson`."""
        return f"{self.id}/{index}"

    def is_live(self, group: Group) -> bool:
        return group.live_run == self.id

    def listed(self, group: Group) -> RunView:
        return {
            "id": self.id,
            "lesson": self.lesson,
            "title": self.title,
            "date": self.date,
            "began": self.began,
            "ended": self.ended,
            "live": self.is_live(group),
        }

    def stored(self) -> StoredRun:
        steps = tuple(step.stored() for step in self.steps)
        return StoredRun(self.id, self.lesson, self.title, self.date, self.began, self.ended, steps)

    @staticmethod
    def load(run: StoredRun, path: Path) -> "Run":
        """Return the run that was read from this file. Raises Damaged."""
        with malformed_as_damaged(path):
            steps = tuple(map(Step.load, run.steps))
        return Run(run.id, run.lesson, run.title, run.date, run.began, run.ended, steps)


def begin_run(store: Store, group_id: str, run: Run) -> None:
    def begin(group: Group) -> Group:
        if group.live_run and last_run(store, group):
            raise Mistake("This group has a lesson running. End that one first.")
        _save(store, group_id, run)
        return replace(group, live_run=run.id, last_run=run.id)

    change_group(store, group_id, begin)


def end_run(store: Store, group_id: str, run_id: str, now: Moment) -> Group:
    """Solutions are let out last, when no round is open. If cut short, it can be ended again."""

    def end(group: Group) -> Group:
        run = load_run(store, group_id, run_id)
        if not run.is_live(group):
            return group
        _save(store, group_id, run._replace(ended=run.ended or round(now, 3)))
        for member in members_of(store, group_id).values():
            with suppress(Damaged):
                close_rounds(store, run, member.player, now)
        return replace(group, live_run=None)

    return change_group(store, group_id, end)


def change_live_steps(
    store: Store, group_id: str, change: Callable[[tuple[Step, ...]], tuple[Step, ...]]
) -> None:
    """Change the puzzles of the run that is live, if any is. Rounds keep those that they have."""
    with store.lock(group_folder(store, group_id)):
        if run_id := load_group(store, group_id).live_run:
            run = load_run(store, group_id, run_id)
            if (steps := change(run.steps)) != run.steps:
                _save(store, group_id, run._replace(steps=steps))


def load_run(store: Store, group_id: str, run_id: str) -> Run:
    return _read(store, lesson_file(runs_folder(store, group_id), run_id))


def last_run(store: Store, group: Group) -> Run | None:
    try:
        return load_run(store, group.id, group.last_run) if group.last_run else None
    except NotFound:
        return None


def live_run(store: Store, group: Group) -> Run:
    if group.live_run is None:
        raise Mistake("This group has no lesson running.")
    return load_run(store, group.id, group.live_run)


def every_run(store: Store, group_id: str) -> tuple[list[Run], list[str]]:
    """Newest first, and a sentence for each that is damaged."""
    names = stems_in(runs_folder(store, group_id))
    sound, warnings = sift(lambda name: load_run(store, group_id, name), names)
    return sorted(sound, key=lambda run: -run.began), warnings


def recent_runs(store: Store, group_id: str) -> list[Run]:
    """Return the group's last few runs, newest first. Damaged ones are left out."""
    paths = [
        lesson_file(runs_folder(store, group_id), name)
        for name in stems_in(runs_folder(store, group_id))
    ]
    names = [path.stem for path in sorted(paths, key=stamp_of)[-_RECENT_RUNS:]]
    sound, _ = sift(lambda name: load_run(store, group_id, name), names)
    return sorted(sound, key=lambda run: -run.began)


def results_in(store: Store, run: Run, player: Player, now: Moment) -> dict[int, Result]:
    """Return the player's counted result in each puzzle that they have begun, by its index."""
    return {
        index: result
        for index in range(len(run.steps))
        for result in file_results(store, _round_file(store, run.id, run.date, player, index), now)
    }


def replays_in(store: Store, run: Run, player: Player, now: Moment) -> list[Result]:
    """Return the replays granted to the player, oldest first."""
    folder = _round_file(store, run.id, run.date, player, 0).parent
    names = [name for name in stems_in(folder) if name.startswith(f"{run.date}x")]
    files, _ = sift(lambda name: file_results(store, folder / f"{name}.json", now), names)
    places = {run.place(index) for index in range(len(run.steps))}
    replays = (
        r for file in files for r in file if r.origin == Origin.REPLAY and r.lesson in places
    )
    return sorted(replays, key=lambda replay: (not replay.ended, replay.began))


def lesson_round_id(record: Record, player: Player) -> str:
    """Return the id that a lesson's counted round has when it is this player's."""
    run_id, _, index = (record.lesson or "").partition("/")
    return _round_id(run_id, record.day.isoformat(), player, int(index))


def _round_id(run_id: str, date: str, player: Player, index: int) -> str:
    return f"{date}x{digest(run_id, player.id, index) >> 16:012x}"


# Building the paths would be most of the cost of the projector's poll.
@lru_cache(maxsize=8192)
def _round_file(store: Store, run_id: str, date: str, player: Player, index: int) -> Path:
    return round_file_of(store, player, _round_id(run_id, date, player, index))


def close_rounds(store: Store, run: Run, player: Player, now: Moment) -> bool:
    """Close a player's open rounds of a run saved as ended. Return whether they had begun it."""
    # Under the lock, to wait for a round that was being begun as the run ended.
    with store.lock(player_folder(store, player)):
        results = [*results_in(store, run, player, 0).values(), *replays_in(store, run, player, 0)]
    for result in results:
        if not result.ended:
            with revising(store, player, result.id) as revision:
                revision.update(revision.record.round.closed(now))
    return bool(results)


def _save(store: Store, group_id: str, run: Run) -> None:
    replace_records(store, lesson_file(runs_folder(store, group_id), run.id), RUN, [run.stored()])


@remembered(256)
def _read(store: Store, path: Path) -> Run:
    run = read_records(store, path).get(RUN)
    if run is None:
        raise NotFound("There is no such lesson.")
    return Run.load(run, path)
