"""Puzzles for a class without devices: what goes on the pupils' sheet, and what in the key."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Damaged
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import SOLVERS_SALT
from wordgames.engine.core.views import Details
from wordgames.engine.hosting.lessons.planning import Lesson
from wordgames.engine.hosting.lessons.runs import RunView, recent_runs
from wordgames.engine.hosting.lessons.steps import NumberedStep, Step
from wordgames.engine.play.blocks import masked
from wordgames.engine.play.profile import GroupName
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.groups import every_group
from wordgames.engine.records.store import Store


class SheetView(NumberedStep):
    par: float | None
    hard: bool
    seconds: int | None
    sheet: Details
    key: Details


class Sheets(TypedDict):
    title: str
    sheets: list[SheetView]


class OtherWords(TypedDict):
    """A group's latest run of a lesson, whose puzzles are not the saved ones."""

    group: GroupName
    run: RunView


class LessonSheets(Sheets):
    other_words: list[OtherWords]  # live runs first, and then the newest
    blocked_by: list[GroupName]  # the groups that must not be handed the saved ones


def lesson_sheets(store: Store, lesson: Lesson, now: Moment) -> LessonSheets:
    saved = sheets(lesson.title, lesson.steps)
    others: list[OtherWords] = []
    blocked_by: list[GroupName] = []
    for group in every_group(store):
        named: GroupName = {"id": group.id, "name": group.name}
        # One group's damaged rules must not stop the printing for the rest.
        with suppress(Damaged):
            if masked(saved, judge_for(store, group, now)) != saved:
                blocked_by.append(named)
        run = next((run for run in recent_runs(store, group.id) if run.lesson == lesson.id), None)
        if run and run.steps != lesson.steps:
            others.append({"group": named, "run": run.listed(group)})
    others.sort(key=lambda other: (not other["run"]["live"], -other["run"]["began"]))
    return {**saved, "other_words": others, "blocked_by": blocked_by}


def sheets(title: str, steps: Iterable[Step]) -> Sheets:
    return {"title": title, "sheets": [_sheet(n, step) for n, step in enumerate(steps, 1)]}


def _sheet(number: int, step: Step) -> SheetView:
    opening = step.game.begin(step.puzzle, step.modes, SOLVERS_SALT)
    sheet, key = step.game.classroom().printed(opening)
    return {
        "number": number,
        **step.named(),
        "par": step.puzzle.par,
        "hard": step.modes.hard,
        "seconds": step.modes.seconds,
        "sheet": sheet,
        "key": key,
    }


def group_sheets(title: str, steps: Iterable[Step], judge: Judge) -> Sheets:
    """Return the sheets as a group may see them, with no word that its host has blocked."""
    return masked(sheets(title, (step.rerouted(judge) for step in steps)), judge)
