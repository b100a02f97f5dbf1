"""The players' pages. Each is an empty frame that its script fills from the public API."""

from flask import Blueprint, render_template

pages = Blueprint("pages", __name__)


@pages.get("/")
def home() -> str:
    return render_template("pages/home.html")


@pages.get("/<game:game>")
def play(game: str) -> str:
    return render_template(f"games/{game}/page.html", game=game)


@pages.get("/c/<code>")
def challenge(code: str) -> str:
    return render_template("pages/challenge.html", code=code)


@pages.get("/archive")
def archive() -> str:
    return render_template("pages/archive.html")


@pages.get("/grimoire")
def grimoire() -> str:
    return render_template("pages/grimoire.html")


@pages.get("/boards")
def boards() -> str:
    return render_template("pages/boards.html")
