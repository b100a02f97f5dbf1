"""The players' pages. Each is an empty frame that its script fills from the public API."""

from flask import Blueprint, render_template

from wordgames.engine.games import REGISTRY

pages = Blueprint("pages", __name__)


@pages.get("/")
def home() -> str:
    return render_template("home.html")


@pages.get(f"/<any({', '.join(REGISTRY)}):game>")
def play(game: str) -> str:
    return render_template(f"{game}.html", game=game)


@pages.get("/trimtram/bank")
def bank() -> str:
    return render_template("bank.html", game="trimtram")


@pages.get("/polyphonia/links")
def links() -> str:
    return render_template("links.html", game="polyphonia")


@pages.get("/c/<code>")
def challenge(code: str) -> str:
    return render_template("challenge.html", code=code)


@pages.get("/archive")
def archive() -> str:
    return render_template("archive.html")


@pages.get("/grimoire")
def grimoire() -> str:
    return render_template("grimoire.html")


@pages.get("/boards")
def boards() -> str:
    return render_template("boards.html")
