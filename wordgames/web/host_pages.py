"""The pages for joining and hosting. They hold no data, so only the API needs guarding."""

from flask import Blueprint, render_template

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
