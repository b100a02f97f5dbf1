"""Running a lesson with a group."""

from typing import TypedDict

from msgspec import Struct

from wordgames.engine.hosting.lessons import runs
from wordgames.engine.hosting.lessons.debrief import Debrief, debrief
from wordgames.engine.hosting.lessons.paper import Sheets, group_sheets
from wordgames.engine.hosting.lessons.planning import load_lesson
from wordgames.engine.hosting.lessons.progress import LessonBoard, Progress, progress, run_board
from wordgames.engine.hosting.lessons.runs import RunView
from wordgames.engine.hosting.lessons.starting import start_lesson
from wordgames.engine.hosting.roster.editing import sign_out_devices
from wordgames.engine.play.standings.boards import BoardScope
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import board_scope, judge_of
from wordgames.web.http.bodies import read_body
from wordgames.web.http.errors import discreet
from wordgames.web.http.heavy import heavy
from wordgames.web.serving.reach import join_url
from wordgames.web.site import site


class RunList(TypedDict):
    runs: list[RunView]
    warnings: list[str]


class StartedRun(Progress):
    notes: list[str]  # a sentence for each puzzle that is not what the host asked for


class _StartBody(Struct, frozen=True):
    lesson: str
    fresh: bool = False


class _EndBody(Struct, frozen=True):
    sign_out: bool = False
    free_names: bool = False


@host.get("/groups/<group_id>/runs")
def list_runs(group_id: str) -> RunList:
    group = hosted_group(group_id)
    sound, warnings = runs.every_run(site().store, group.id)
    return discreet(RunList(runs=[run.listed(group) for run in sound], warnings=warnings))


@host.post("/groups/<group_id>/runs")
@heavy
def start_run(group_id: str) -> StartedRun:
    store, group, body = site().store, hosted_group(group_id), read_body(_StartBody)
    lesson = load_lesson(store, body.lesson)
    run, notes = start_lesson(store, group, lesson, site().clock(), fresh=body.fresh)
    return {**show_run(group_id, run.id), "notes": notes}


@host.get("/groups/<group_id>/runs/<run_id>")
def show_run(group_id: str, run_id: str) -> Progress:
    shown = progress(*_find(group_id, run_id))
    shown["group"]["join_url"] = join_url(shown["group"]["code"])
    return shown


@host.get("/groups/<group_id>/runs/<run_id>/board")
def show_run_board(group_id: str, run_id: str) -> LessonBoard:
    return run_board(*_find(group_id, run_id))


@host.post("/groups/<group_id>/runs/<run_id>/end")
def end_run(group_id: str, run_id: str) -> Progress:
    group, body = hosted_group(group_id), read_body(_EndBody, optional=True)
    runs.end_run(site().store, group.id, run_id, site().clock())
    if body.sign_out:
        sign_out_devices(site().store, group.id, free_names=body.free_names)
    return show_run(group_id, run_id)


@host.get("/groups/<group_id>/runs/<run_id>/debrief")
@heavy
def show_debrief(group_id: str, run_id: str) -> Debrief:
    return debrief(*_find(group_id, run_id))


@host.get("/groups/<group_id>/runs/<run_id>/sheets")
@heavy
def run_sheets(group_id: str, run_id: str) -> Sheets:
    _, run = _find(group_id, run_id)
    return group_sheets(run.title, run.steps, judge_of(group_id))


def _find(group_id: str, run_id: str) -> tuple[BoardScope, runs.Run]:
    group = hosted_group(group_id)
    return board_scope(group), runs.load_run(site().store, group.id, run_id)
