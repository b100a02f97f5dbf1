"""Groups, their settings and their boards."""

from flask import Response, request

from wordgames.engine.core.errors import Damaged
from wordgames.engine.core.game import Json
from wordgames.engine.games import game_named, game_with_level_boards
from wordgames.engine.hosting.lessons.runs import last_run
from wordgames.engine.hosting.roster import groups
from wordgames.engine.hosting.roster.editing import sign_out_devices
from wordgames.engine.play.standings import boards
from wordgames.engine.records.groups import Group
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import roll_of
from wordgames.web.http.bodies import Body
from wordgames.web.http.errors import discreet
from wordgames.web.identity import browsers_zone
from wordgames.web.serving.reach import join_url, qr_picture
from wordgames.web.site import site


@host.get("/groups")
def list_groups() -> Json:
    sound, warnings = groups.survey(site().store)
    return discreet({"groups": list(map(_shown, sound)), "warnings": warnings})


@host.post("/groups")
def found_group() -> Json:
    body = Body.read()
    settings = {"zone": browsers_zone(), **body.fields}
    return _shown(groups.found_group(site().store, settings, body.texts("names")))


@host.get("/groups/<group_id>")
def show_group(group_id: str) -> Json:
    return _shown(hosted_group(group_id))


@host.patch("/groups/<group_id>")
def change_group(group_id: str) -> Json:
    group = hosted_group(group_id)
    return _shown(groups.change_settings(site().store, group.id, Body.read().fields))


@host.delete("/groups/<group_id>")
def erase_group(group_id: str) -> Json:
    groups.erase_group(site().store, hosted_group(group_id), Body.read().need("name", str))
    return {"ok": True}


@host.post("/groups/<group_id>/code")
def renew_code(group_id: str) -> Json:
    return _shown(groups.renew_code(site().store, hosted_group(group_id).id))


@host.get("/groups/<group_id>/qr.svg")
def join_qr(group_id: str) -> Response:
    return qr_picture(join_url(hosted_group(group_id).code))


@host.post("/groups/<group_id>/sign-out")
def sign_out_room(group_id: str) -> Json:
    free_names = Body.optional().get("free_names", bool) or False
    sign_out_devices(site().store, hosted_group(group_id).id, free_names=free_names)
    return {"ok": True}


@host.get("/groups/<group_id>/boards/today")
def todays_board(group_id: str) -> Json:
    roll, game = roll_of(hosted_group(group_id)), game_named(request.args.get("game", ""))
    return boards.todays_board(roll, game, request.args.get("level", ""))


@host.get("/groups/<group_id>/boards/tiers")
def tier_boards(group_id: str) -> Json:
    game = game_with_level_boards(request.args.get("game", ""))
    return boards.tier_boards(roll_of(hosted_group(group_id)), game)


@host.get("/groups/<group_id>/boards/all-time")
def all_time_board(group_id: str) -> Json:
    roll = roll_of(hosted_group(group_id))
    return boards.all_time_board(roll, game_named(request.args.get("game", "")))


def _shown(group: Group) -> Json:
    shown = groups.described(site().store, group, site().clock())
    return shown | {"join_url": join_url(group.code), "run": _latest_run(group)}


def _latest_run(group: Group) -> Json | None:
    try:
        run = last_run(site().store, group)
    except Damaged:
        return None  # reported when the lesson is opened
    return {"id": run.id, "title": run.title, "live": run.is_live(group)} if run else None
