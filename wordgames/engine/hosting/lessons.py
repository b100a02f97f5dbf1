"""Saved lessons. They are the host's, and any group can be set one."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.dice import token
from wordgames.engine.errors import Damaged, Mistake, NotFound
from wordgames.engine.game import Json, Moment
from wordgames.engine.hosting.steps import Step, Wish, make_step
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.records.players import read_name
from wordgames.engine.records.store import Store, names_in, understanding

MOST_PUZZLES = 12


class Lesson(NamedTuple):
    id: str
    title: str
    saved: Moment
    steps: tuple[Step, ...]

    def shown(self) -> Json:
        puzzles = [step.shown() for step in self.steps]
        return {"id": self.id, "title": self.title, "saved": self.saved, "puzzles": puzzles}


def plan_lesson(
    store: Store, title: str, wishes: Sequence[Wish], judge: Judge, now: Moment
) -> Lesson:
    """A new lesson, not yet saved."""
    title = read_name(title)
    if not 1 <= len(wishes) <= MOST_PUZZLES:
        raise Mistake(f"A lesson has from 1 to {MOST_PUZZLES} puzzles.")
    steps: dict[int, Step] = {}
    # The host's own words go first, so that no drawn puzzle repeats one. Then the choosiest game.
    for index, wish in sorted(enumerate(wishes), key=lambda each: _precedence(each[1])):
        try:
            steps[index] = make_step(store, wish, [step.key for step in steps.values()], judge)
        except Mistake as mistake:
            raise Mistake(f"Puzzle {index + 1}: {mistake}") from None
    return Lesson(token(6), title, round(now, 3), tuple(steps[i] for i in sorted(steps)))


def _precedence(wish: Wish) -> tuple[bool, bool]:
    return not wish.words, wish.game == "polyphonia"


def save_lesson(store: Store, lesson: Lesson) -> None:
    stored = lesson._asdict() | {"steps": [step.stored() for step in lesson.steps]}
    store.write(lesson_file(_folder(store), lesson.id), {"lesson": {"1": stored}})


def load_lesson(store: Store, lesson_id: str) -> Lesson:
    path = lesson_file(_folder(store), lesson_id)
    for stored in store.read(path).table("lesson"):
        with understanding(path):
            return Lesson(**{**stored, "steps": tuple(map(Step.load, stored["steps"]))})
    raise NotFound("There is no such lesson.")


def delete_lesson(store: Store, lesson_id: str) -> None:
    """Its runs keep their own copies of the puzzles."""
    path = lesson_file(_folder(store), lesson_id)
    if not path.exists():
        raise NotFound("There is no such lesson.")
    with store.lock(path.parent):
        path.unlink(missing_ok=True)


def every_lesson(store: Store) -> list[Lesson]:
    """Newest first."""
    lessons = []
    for name in names_in(_folder(store)):
        with suppress(Damaged, NotFound):
            lessons.append(load_lesson(store, name.removesuffix(".json")))
    return sorted(lessons, key=lambda lesson: -lesson.saved)


def lesson_titles(store: Store, group_id: str) -> dict[str, str]:
    """The title of each of a group's runs, by id. A round's `lesson` is `ID/INDEX`, from 0."""
    from wordgames.engine.hosting.runs import every_run

    return {run.id: run.title for run in every_run(store, group_id)}


def lesson_file(folder: Path, lesson_id: str) -> Path:
    if not (lesson_id.isascii() and lesson_id.isalnum() and len(lesson_id) <= 32):
        raise NotFound("There is no such lesson.")
    return folder / f"{lesson_id}.json"


def _folder(store: Store) -> Path:
    return store.root / "lessons"
