"""Previewing puzzles, and saving them as lessons."""

from wordgames.engine.core.game import Json
from wordgames.engine.hosting.lessons import planning
from wordgames.engine.hosting.lessons.paper import sheets
from wordgames.engine.hosting.lessons.steps import PuzzleRequest, make_step
from wordgames.web.host import host
from wordgames.web.host.arguments import judge_of
from wordgames.web.http.bodies import Body
from wordgames.web.http.errors import discreet
from wordgames.web.site import site


@host.post("/puzzles")
def preview_puzzle() -> Json:
    body = Body.read()
    return make_step(
        site().store, _wish(body), body.texts("avoid"), judge_of(body.get("group", str))
    ).shown()


@host.get("/lessons")
def list_lessons() -> Json:
    sound, warnings = planning.every_lesson(site().store)
    return discreet({"lessons": [lesson.shown() for lesson in sound], "warnings": warnings})


@host.post("/lessons")
def add_lesson() -> Json:
    lesson = _planned(Body.read())
    planning.save_lesson(site().store, lesson)
    return lesson.shown()


class QuickLessonView(planning.LessonView):
    notes: list[str]  # a sentence for each puzzle that its list had no word for


@host.post("/quick-lessons")
def add_quick_lesson() -> QuickLessonView:
    body = Body.read()
    title, requests = body.need("title", str), [_wish(Body(p)) for p in body.need("puzzles", list)]
    lesson, notes = planning.plan_quick_lesson(
        site().store, title, requests, judge_of(body.get("group", str)), site().clock()
    )
    planning.save_lesson(site().store, lesson)
    return {**lesson.shown(), "notes": notes}


@host.get("/lessons/<lesson_id>")
def show_lesson(lesson_id: str) -> Json:
    return planning.load_lesson(site().store, lesson_id).shown()


@host.put("/lessons/<lesson_id>")
def replace_lesson(lesson_id: str) -> Json:
    old = planning.load_lesson(site().store, lesson_id)
    lesson = _planned(Body.read())._replace(id=old.id)
    planning.save_lesson(site().store, lesson)
    return lesson.shown()


@host.delete("/lessons/<lesson_id>")
def delete_lesson(lesson_id: str) -> Json:
    planning.delete_lesson(site().store, lesson_id)
    return {"ok": True}


@host.get("/lessons/<lesson_id>/sheets")
def lesson_sheets(lesson_id: str) -> Json:
    lesson = planning.load_lesson(site().store, lesson_id)
    return sheets(lesson.title, lesson.steps)


def _planned(body: Body) -> planning.Lesson:
    title, wishes = body.need("title", str), [_wish(Body(p)) for p in body.need("puzzles", list)]
    return planning.plan_lesson(
        site().store, title, wishes, judge_of(body.get("group", str)), site().clock()
    )


def _wish(body: Body) -> PuzzleRequest:
    return PuzzleRequest(
        body.need("game", str),
        body.get("level", str) or "",
        tuple(body.texts("words")),
        body.get("list", str) or None,
        body.choices(),
    )
