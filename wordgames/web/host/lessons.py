"""Previewing puzzles, and saving them as lessons."""

from typing import TypedDict

from flask import Response
from msgspec import Struct, field

from wordgames.engine.core.bands import Band
from wordgames.engine.hosting.lessons import paper, planning
from wordgames.engine.hosting.lessons.list_steps import parts_left
from wordgames.engine.hosting.lessons.paper import LessonSheets
from wordgames.engine.hosting.lessons.planning import LessonView
from wordgames.engine.hosting.lessons.steps import PuzzleRequest, StepView, make_step
from wordgames.engine.hosting.sharing.files import import_lesson, lesson_bundle
from wordgames.engine.hosting.wordlists.finding import find_list
from wordgames.web.host import host
from wordgames.web.host.arguments import judge_of
from wordgames.web.host.uploads import uploaded
from wordgames.web.http.answers import Done, download
from wordgames.web.http.bodies import ModesBody, read_body
from wordgames.web.http.errors import discreet
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site


class PuzzleBody(ModesBody, frozen=True):
    game: str
    level: str = ""
    words: tuple[str, ...] = ()
    list_name: str = field(default="", name="list")

    def wanted(self) -> PuzzleRequest:
        return PuzzleRequest(
            self.game, self.level, self.words, self.list_name or None, self.choices()
        )


class _PreviewBody(PuzzleBody, frozen=True):
    avoid: tuple[str, ...] = ()
    group: str | None = None
    band: Band | None = None  # by default, the group's


class LessonBody(Struct, frozen=True):
    title: str
    puzzles: list[PuzzleBody]
    group: str | None = None
    band: Band | None = None  # by default, the group's


class LessonList(TypedDict):
    lessons: list[LessonView]
    warnings: list[str]


class PartView(StepView):
    more: bool  # whether its list has other parts still to add


@host.post("/puzzles")
@heavy
def preview_puzzle() -> StepView:
    body = read_body(_PreviewBody)
    store, judge = site().store, judge_of(body.group, body.band)
    step = make_step(store, body.wanted(), body.avoid, judge)
    if not (step.game.on_lists and step.list_name):
        return step.shown()
    source = find_list(store, step.game, step.list_name)
    left = parts_left(step.game, source, (*body.avoid, step.key), judge)
    return PartView(**step.shown(), more=bool(left))


@host.get("/lessons")
def list_lessons() -> LessonList:
    sound, warnings = planning.every_lesson(site().store)
    return discreet(LessonList(lessons=[lesson.shown() for lesson in sound], warnings=warnings))


@host.post("/lessons")
@heavy
def add_lesson() -> LessonView:
    lesson = _planned(read_body(LessonBody))
    planning.save_lesson(site().store, lesson)
    return lesson.shown()


class NotedLessonView(planning.LessonView):
    notes: list[str]  # a sentence for each puzzle that is not as the host asked


class QuickLessonView(NotedLessonView):
    whose_words: str


@host.post("/quick-lessons")
@heavy
def add_quick_lesson() -> QuickLessonView:
    body = read_body(LessonBody)
    requests, judge = [puzzle.wanted() for puzzle in body.puzzles], judge_of(body.group, body.band)
    lesson, notes = planning.plan_quick_lesson(
        site().store, body.title, requests, judge, site().clock()
    )
    planning.save_lesson(site().store, lesson)
    whose_words = planning.whose_words(site().store, lesson, judge)
    return {**lesson.shown(), "notes": notes, "whose_words": whose_words}


@host.get("/lessons/<lesson_id>")
def show_lesson(lesson_id: str) -> LessonView:
    return planning.load_lesson(site().store, lesson_id).shown()


@host.put("/lessons/<lesson_id>")
@heavy
def replace_lesson(lesson_id: str) -> LessonView:
    old = planning.load_lesson(site().store, lesson_id)
    lesson = _planned(read_body(LessonBody))._replace(id=old.id)
    planning.save_lesson(site().store, lesson)
    return lesson.shown()


@host.delete("/lessons/<lesson_id>")
def delete_lesson(lesson_id: str) -> Done:
    planning.delete_lesson(site().store, lesson_id)
    return {"ok": True}


@host.get("/lessons/<lesson_id>/sheets")
@heavy
def lesson_sheets(lesson_id: str) -> LessonSheets:
    lesson = planning.load_lesson(site().store, lesson_id)
    return paper.lesson_sheets(site().store, lesson, site().clock())


@host.get("/lessons/<lesson_id>/file")
def lesson_file(lesson_id: str) -> Response:
    bundle = lesson_bundle(site().store, planning.load_lesson(site().store, lesson_id))
    return download(bundle.encoded(), "application/json", bundle.file_name)


@host.post("/lessons/import")
@heavy
def import_lesson_file() -> NotedLessonView:
    lesson, notes = import_lesson(site().store, uploaded().data, judge_of(None), site().clock())
    return {**lesson.shown(), "notes": notes}


def _planned(body: LessonBody) -> planning.Lesson:
    requests, judge = [puzzle.wanted() for puzzle in body.puzzles], judge_of(body.group, body.band)
    return planning.plan_lesson(site().store, body.title, requests, judge, site().clock())
