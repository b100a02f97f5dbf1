"""Setting homework, and seeing who has done it."""

from typing import TypedDict

from msgspec import Struct

from wordgames.engine.core.dates import read_date
from wordgames.engine.hosting.homework import report, setting
from wordgames.engine.hosting.homework.report import HomeworkList, HomeworkView
from wordgames.web.host import host, hosted_group
from wordgames.web.http.bodies import read_body
from wordgames.web.http.errors import discreet
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site


class SetHomework(TypedDict):
    homework: list[HomeworkView]
    notes: list[str]  # a sentence for each puzzle that is not what the host asked for


class ClosedHomework(TypedDict):
    kept: bool


class _SetBody(Struct, frozen=True):
    lists: tuple[str, ...] = ()
    lesson: str | None = None
    due: str | None = None
    opens: str | None = None
    players: tuple[str, ...] | None = None


class _DueBody(Struct, frozen=True):
    due: str


@host.get("/groups/<group_id>/homework")
@heavy
def list_homework(group_id: str) -> HomeworkList:
    return discreet(report.homework_list(site().store, hosted_group(group_id), site().clock()))


@host.post("/groups/<group_id>/homework")
@heavy
def set_homework(group_id: str) -> SetHomework:
    store, group, now = site().store, hosted_group(group_id), site().clock()
    body = read_body(_SetBody)
    due, opens = (None if text is None else read_date(text) for text in (body.due, body.opens))
    wanted = setting.HomeworkRequest(body.lists, body.lesson, due, opens, body.players)
    homeworks, notes = setting.set_homework(store, group, wanted, now)
    shown = report.homework_views(store, group, homeworks, now)
    return {"homework": shown["homework"], "notes": notes}


@host.patch("/groups/<group_id>/homework/<homework_id>")
def move_due_date(group_id: str, homework_id: str) -> HomeworkView:
    store, group, now = site().store, hosted_group(group_id), site().clock()
    due = read_date(read_body(_DueBody).due)
    moved = setting.move_due_date(store, group, homework_id, due, now)
    return report.homework_views(store, group, [moved], now)["homework"][0]


@host.delete("/groups/<group_id>/homework/<homework_id>")
def close_homework(group_id: str, homework_id: str) -> ClosedHomework:
    group = hosted_group(group_id)
    return {"kept": setting.close_homework(site().store, group, homework_id, site().clock())}
