"""Running a lesson with a group."""

from wordgames.engine.core.game import Json
from wordgames.engine.hosting.lessons import runs
from wordgames.engine.hosting.lessons.debrief import debrief
from wordgames.engine.hosting.lessons.paper import sheets
from wordgames.engine.hosting.lessons.planning import load_lesson, start_lesson
from wordgames.engine.hosting.lessons.progress import progress, run_board
from wordgames.engine.hosting.roster.editing import sign_out_devices
from wordgames.engine.play.standings.boards import BoardScope
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import roll_of
from wordgames.web.http.bodies import Body
from wordgames.web.http.errors import discreet
from wordgames.web.serving.reach import join_url
from wordgames.web.site import site


@host.get("/groups/<group_id>/runs")
def list_runs(group_id: str) -> Json:
    group = hosted_group(group_id)
    sound, warnings = runs.every_run(site().store, group.id)
    return discreet({"runs": [run.listed(group) for run in sound], "warnings": warnings})


@host.post("/groups/<group_id>/runs")
def start_run(group_id: str) -> Json:
    store, group, body = site().store, hosted_group(group_id), Body.read()
    lesson, fresh = load_lesson(store, body.need("lesson", str)), body.get("fresh", bool) or False
    return show_run(group_id, start_lesson(store, group, lesson, site().clock(), fresh=fresh).id)


@host.get("/groups/<group_id>/runs/<run_id>")
def show_run(group_id: str, run_id: str) -> Json:
    shown = progress(*_find(group_id, run_id))
    shown["group"]["join_url"] = join_url(shown["group"]["code"])
    return shown


@host.get("/groups/<group_id>/runs/<run_id>/board")
def show_run_board(group_id: str, run_id: str) -> Json:
    return run_board(*_find(group_id, run_id))


@host.post("/groups/<group_id>/runs/<run_id>/end")
def end_run(group_id: str, run_id: str) -> Json:
    group, body = hosted_group(group_id), Body.optional()
    sign_out, free_names = body.get("sign_out", bool), body.get("free_names", bool) or False
    runs.end_run(site().store, group.id, run_id, site().clock())
    if sign_out:
        sign_out_devices(site().store, group.id, free_names=free_names)
    return show_run(group_id, run_id)


@host.get("/groups/<group_id>/runs/<run_id>/debrief")
def show_debrief(group_id: str, run_id: str) -> Json:
    return debrief(*_find(group_id, run_id))


@host.get("/groups/<group_id>/runs/<run_id>/sheets")
def run_sheets(group_id: str, run_id: str) -> Json:
    _, run = _find(group_id, run_id)
    return sheets(run.title, run.steps)


def _find(group_id: str, run_id: str) -> tuple[BoardScope, runs.Run]:
    group = hosted_group(group_id)
    return roll_of(group), runs.load_run(site().store, group.id, run_id)
