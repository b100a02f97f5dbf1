"""Groups, their settings and their boards."""

from typing import TypedDict

from flask import Response, request
from msgspec import Struct

from wordgames.engine.core.errors import Damaged
from wordgames.engine.games import game_named, game_with_level_boards
from wordgames.engine.hosting.lessons.runs import last_run
from wordgames.engine.hosting.roster import erasing, groups
from wordgames.engine.hosting.roster.editing import founding_notes, sign_out_devices
from wordgames.engine.hosting.roster.settings import Settings
from wordgames.engine.play.standings import boards
from wordgames.engine.records.groups import Group
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import board_scope
from wordgames.web.http.answers import Done
from wordgames.web.http.bodies import parse_body, read_body, sent_object
from wordgames.web.http.errors import discreet
from wordgames.web.http.levels import kept_levels_sent
from wordgames.web.identity import browsers_zone
from wordgames.web.serving.reach import join_url, qr_picture
from wordgames.web.site import site


class LatestRun(TypedDict):
    id: str
    title: str
    live: bool


class HostedGroup(groups.GroupView):
    join_url: str
    run: LatestRun | None


class FoundedGroup(HostedGroup):
    notes: list[str]


class GroupList(TypedDict):
    groups: list[HostedGroup]
    warnings: list[str]


class _NewGroupBody(Settings, frozen=True):
    names: tuple[str, ...] = ()


class _EraseBody(Struct, frozen=True):
    name: str


class _SignOutBody(Struct, frozen=True):
    free_names: bool = False


@host.get("/groups")
def list_groups() -> GroupList:
    sound, warnings = groups.readable_groups(site().store)
    return discreet(GroupList(groups=list(map(_shown, sound)), warnings=warnings))


@host.post("/groups")
def found_group() -> FoundedGroup:
    sent = {"zone": browsers_zone(), **sent_object()}
    body = parse_body(sent, _NewGroupBody)
    group = groups.found_group(site().store, body, body.names, kept_levels_sent(sent))
    return {**_shown(group), "notes": founding_notes(body.names)}


@host.get("/groups/<group_id>")
def show_group(group_id: str) -> HostedGroup:
    return _shown(hosted_group(group_id))


@host.patch("/groups/<group_id>")
def change_group(group_id: str) -> HostedGroup:
    group, sent = hosted_group(group_id), sent_object()
    settings, levels = parse_body(sent, Settings), kept_levels_sent(sent)
    return _shown(groups.change_settings(site().store, group.id, settings, levels))


@host.delete("/groups/<group_id>")
def erase_group(group_id: str) -> Done:
    erasing.erase_group(site().store, hosted_group(group_id), read_body(_EraseBody).name)
    return {"ok": True}


@host.post("/groups/<group_id>/code")
def renew_code(group_id: str) -> HostedGroup:
    return _shown(groups.renew_code(site().store, hosted_group(group_id).id))


@host.get("/groups/<group_id>/qr.svg")
def join_qr(group_id: str) -> Response:
    return qr_picture(join_url(hosted_group(group_id).code))


@host.post("/groups/<group_id>/sign-out")
def sign_out_room(group_id: str) -> Done:
    free_names = read_body(_SignOutBody, optional=True).free_names
    sign_out_devices(site().store, hosted_group(group_id).id, free_names=free_names)
    return {"ok": True}


@host.get("/groups/<group_id>/boards/today")
def todays_board(group_id: str) -> boards.TodaysBoard:
    scope, game = board_scope(hosted_group(group_id)), game_named(request.args.get("game", ""))
    return boards.todays_board(scope, game, request.args.get("level", ""))


@host.get("/groups/<group_id>/boards/tiers")
def tier_boards(group_id: str) -> boards.TierBoards:
    game = game_with_level_boards(request.args.get("game", ""))
    return boards.tier_boards(board_scope(hosted_group(group_id)), game)


@host.get("/groups/<group_id>/boards/all-time")
def all_time_board(group_id: str) -> boards.AllTimeBoard:
    scope = board_scope(hosted_group(group_id))
    return boards.all_time_board(scope, game_named(request.args.get("game", "")))


def _shown(group: Group) -> HostedGroup:
    shown = groups.group_view(site().store, group, site().clock())
    return {**shown, "join_url": join_url(group.code), "run": _latest_run(group)}


def _latest_run(group: Group) -> LatestRun | None:
    try:
        run = last_run(site().store, group)
    except Damaged:
        return None  # reported when the lesson is opened
    return {"id": run.id, "title": run.title, "live": run.is_live(group)} if run else None
