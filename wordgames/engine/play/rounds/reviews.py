"""The review of an ended round."""

from wordgames.engine.core.errors import Forbidden
from wordgames.engine.core.views import Review
from wordgames.engine.play.blocks import masked
from wordgames.engine.play.definitions import Definition, definitions
from wordgames.engine.play.rounds.moving import current_record
from wordgames.engine.play.rounds.views import is_held, rerouted_round
from wordgames.engine.play.seat import Seat


class ReviewView(Review):
    game: str
    definitions: list[Definition]


def review(seat: Seat, round_id: str) -> ReviewView:
    """Return the round's review. Raises Forbidden while it is in play or its solution is held."""
    record = current_record(seat, round_id)
    round_ = record.round
    if not round_.ended:
        raise Forbidden("The review comes when the round has ended.")
    if is_held(seat, record):
        raise Forbidden("Your host is keeping the solution back for now.")
    judge = seat.judge_of(record)
    found = rerouted_round(seat, record).review(seat.judge_of(record, round_.puzzle.words))
    linked = round_.game.words_to_define(found)
    # A list's entries bring their own meanings.
    defined = [] if round_.game.on_lists else definitions(round_.puzzle.words[0], linked, judge)
    whole: ReviewView = {"game": round_.game.name, **found, "definitions": defined}
    return masked(whole, judge)
