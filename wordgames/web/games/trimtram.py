"""TrimTram's own routes: the published bank of words."""

from typing import TypedDict

from flask import Blueprint, render_template

from wordgames.engine.games.trimtram import lists
from wordgames.engine.play.blocks import masked
from wordgames.web.identity import current_seat

routes = Blueprint("trimtram", __name__)


class Theme(TypedDict):
    theme: str
    words: list[str]


class Bank(TypedDict):
    themes: list[Theme]


@routes.get("/trimtram/bank")
def bank() -> str:
    return render_template("games/trimtram/bank.html", game="trimtram")


@routes.get("/api/bank")
def bank_words() -> Bank:
    judge = current_seat().calendar().judge
    themes = [Theme(theme=name, words=words) for name, words in lists.open_bank(judge).items()]
    return {"themes": masked(themes, judge)}
