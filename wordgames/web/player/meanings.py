"""What a word means."""

from flask import Blueprint, request

from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.play.definitions import Lookup, look_up
from wordgames.engine.play.rounds import moving
from wordgames.web.http.limits import MOVES
from wordgames.web.identity import seat_within

meanings = Blueprint("meanings", __name__, url_prefix="/api")


@meanings.get("/define")
def define() -> Lookup:
    judge = seat_within(MOVES).calendar().judge
    return look_up(request.args.get("word", ""), judge, _beside())


@meanings.get("/rounds/<round_id>/define")
def define_in_round(round_id: str) -> Lookup:
    return moving.define(seat_within(MOVES), round_id, request.args.get("word", ""), _beside())


def _beside() -> Word | None:
    return read_word(request.args["beside"]) if request.args.get("beside") else None
