"""Polyphonia's own route: the page that explains the kinds of link."""

from flask import Blueprint, render_template

routes = Blueprint("polyphonia", __name__)


@routes.get("/polyphonia/links")
def links() -> str:
    return render_template("games/polyphonia/links.html", game="polyphonia")
