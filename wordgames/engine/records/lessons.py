"""Saved lessons, each group's runs of them, and its homework."""

from datetime import date
from pathlib import Path

from msgspec import field

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import NotFound
from wordgames.engine.core.game import Json
from wordgames.engine.records.disk.tables import Stored, Table
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.rounds import StoredModes
from wordgames.engine.records.store import Store


class StoredStep(Stored, frozen=True):
    """One of a lesson's puzzles as it is written. Its game checks the puzzle."""

    game: str
    puzzle: Json
    modes: StoredModes
    list_name: str | None = field(name="list")


class StoredLesson(Stored, frozen=True):
    id: str
    title: str
    saved: Moment
    steps: tuple[StoredStep, ...]


class StoredRun(Stored, frozen=True):
    id: str
    lesson: str
    title: str
    date: str
    began: Moment
    ended: Moment | None
    steps: tuple[StoredStep, ...]


class StoredHomework(Stored, frozen=True):
    run: StoredRun
    due: date
    players: tuple[str, ...] | None


LESSON = Table("lesson", StoredLesson)
RUN = Table("run", StoredRun)
HOMEWORK = Table("homework", StoredHomework)


def lessons_folder(store: Store) -> Path:
    return store.root / "lessons"


def runs_folder(store: Store, group_id: str) -> Path:
    return group_folder(store, group_id) / "runs"


def homework_folder(store: Store, group_id: str) -> Path:
    return group_folder(store, group_id) / "homework"


def lesson_file(folder: Path, lesson_id: str) -> Path:
    """Return the path of a lesson or a run. Raises NotFound for an id that none could have."""
    if not (lesson_id.isascii() and lesson_id.isalnum() and len(lesson_id) <= 32):
        raise NotFound("There is no such lesson.")
    return folder / f"{lesson_id}.json"
