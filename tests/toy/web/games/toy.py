"""The toy's own route."""

from flask import Blueprint

from tests.toy.engine.games.toy.setter import WORDS

routes = Blueprint("toy", __name__)


@routes.get("/api/toy/words")
def words():
    return {"words": WORDS}
