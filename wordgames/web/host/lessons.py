"""Previewing puzzles, and saving them as lessons."""

from wordgames.engine.game import Json
from wordgames.engine.hosting import lessons
from wordgames.engine.hosting.paper import sheets
from wordgames.engine.hosting.steps import Wish, make_step
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.modes import Wishes
from wordgames.engine.service.seat import judge_for
from wordgames.web.bodies import Body
from wordgames.web.host import host, hosted_group
from wordgames.web.host.asking import texts
from wordgames.web.site import site


@host.post("/puzzles")
def preview_puzzle() -> Json:
    body = Body.read()
    return make_step(site().store, _wish(body), texts(body, "avoid"), _judge(body)).shown()


@host.get("/lessons")
def list_lessons() -> Json:
    return {"lessons": [lesson.shown() for lesson in lessons.every_lesson(site().store)]}


@host.post("/lessons")
def add_lesson() -> Json:
    lesson = _planned(Body.read())
    lessons.save_lesson(site().store, lesson)
    return lesson.shown()


@host.get("/lessons/<lesson_id>")
def show_lesson(lesson_id: str) -> Json:
    return lessons.load_lesson(site().store, lesson_id).shown()


@host.put("/lessons/<lesson_id>")
def replace_lesson(lesson_id: str) -> Json:
    old = lessons.load_lesson(site().store, lesson_id)
    lesson = _planned(Body.read())._replace(id=old.id)
    lessons.save_lesson(site().store, lesson)
    return lesson.shown()


@host.delete("/lessons/<lesson_id>")
def delete_lesson(lesson_id: str) -> Json:
    lessons.delete_lesson(site().store, lesson_id)
    return {"ok": True}


@host.get("/lessons/<lesson_id>/sheets")
def lesson_sheets(lesson_id: str) -> Json:
    lesson = lessons.load_lesson(site().store, lesson_id)
    return sheets(lesson.title, lesson.steps)


def _planned(body: Body) -> lessons.Lesson:
    title, wishes = body.need("title", str), [_wish(Body(p)) for p in body.need("puzzles", list)]
    return lessons.plan_lesson(site().store, title, wishes, _judge(body), site().clock())


def _wish(body: Body) -> Wish:
    return Wish(
        body.need("game", str),
        body.get("level", str) or "",
        tuple(texts(body, "words")),
        body.get("list", str) or None,
        Wishes(body.get("hard", bool), body.get("blitz", bool), body.get("seconds", int)),
    )


def _judge(body: Body) -> Judge:
    group_id = body.get("group", str)
    if group_id is None:
        return open_lexicon()
    return judge_for(site().store, hosted_group(group_id), site().clock())
