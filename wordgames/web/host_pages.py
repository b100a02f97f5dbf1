"""The pages for joining and hosting. They hold no words or names: those come from the API."""

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from werkzeug import Response

from wordgames.engine.core.errors import Damaged, NotFound
from wordgames.engine.hosting.front.match import load_match
from wordgames.web.host import host, hosted_group
from wordgames.web.signing_in import is_host
from wordgames.web.site import site

host_pages = Blueprint("host_pages", __name__)

GROUP_TABS = {
    "overview": "Overview",
    "players": "Players",
    "words": "Words",
    "homework": "Homework",
    "results": "Results",
    "boards": "Boards",
    "appeals": "Appeals",
    "calendar": "Calendar",
    "settings": "Settings",
}
_TITLES = {
    "start": "Quick start",
    "front": "At the front",
    "lessons": "Lessons",
    "lists": "Word lists",
    "rules": "House rules",
    "server": "Server",
}


@host_pages.get("/join")
def join() -> str:
    return render_template("pages/join.html")


@host_pages.get("/player")
def player() -> str:
    return render_template("pages/player.html")


@host_pages.get("/host")
def groups() -> str:
    return _frame("page", "groups", "Groups")


@host_pages.get(f"/host/<any({', '.join(_TITLES)}):page>")
def section(page: str) -> str:
    return _frame("page", page, _TITLES[page])


@host_pages.get("/host/lesson")
def lesson() -> str:
    return _frame("page", "lesson", "Lesson", within="lessons")


@host_pages.get("/host/list")
def word_list() -> str:
    return _frame("page", "list", "Word list", within="lists")


@host_pages.get(f"/host/group/<any({', '.join(GROUP_TABS)}):page>")
def group(page: str) -> str:
    return _frame("group", page, GROUP_TABS[page], within="groups")


@host_pages.get("/host/projector")
def projector() -> str:
    return _frame("projector", "projector", "Projector")


@host_pages.get("/host/front/board")
def front_board() -> Response:
    """Show the page of the game that is on the board, or else the way to a match."""
    group_id = request.args.get("group", "")
    setup = redirect(url_for(".section", page="front", group=group_id))
    if not is_host():
        return setup
    try:
        match = load_match(site().store, hosted_group(group_id).id)
    except (Damaged, NotFound):
        return setup
    game, api = match.round.game.name, f"{host.url_prefix}/groups/{group_id}/front"
    front = {"api": api, "group": group_id, "round": match.round_id}
    response = make_response(render_template(f"games/{game}/page.html", game=game, front=front))
    response.cache_control.no_store = True
    return response


@host_pages.get("/host/sheets")
def sheets() -> str:
    return _frame("sheets", "sheets", "Sheets to print", within="lessons")


@host_pages.get("/host/worksheets")
def worksheets() -> str:
    return _frame("sheets", "worksheets", "Worksheets", within="lists")


@host_pages.get("/host/reports")
def reports() -> str:
    return _frame("sheets", "reports", "Pages for parents", within="groups")


@host_pages.get("/host/cards")
def cards() -> str:
    return _frame("cards", "cards", "Sign-in cards", within="groups")


def _frame(template: str, page: str, title: str, within: str = "") -> str:
    """`page` names the script that fills the frame, and `within` the section that it is part of."""
    return render_template(
        f"host/{template}.html",
        page=page,
        title=title,
        within=within or page,
        tabs=GROUP_TABS,
    )
