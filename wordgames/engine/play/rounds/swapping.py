"""Giving another puzzle to a round that was opened, but not played, before its word was blocked."""

from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.round import Round
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.play.blocks import is_spoilt
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.rounds import Record, load_round, revising


def swap_if_spoilt(seat: Seat, round_id: str, other: Puzzle | None = None) -> str:
    """Return the round's id, having swapped its puzzle for `other` or else for one like it."""
    record = load_round(seat.store, seat.player, round_id)
    old = record.round
    if not old.events and is_spoilt(old.puzzle, seat.judge_of(record)):
        fresh = Round.begin(old.game, other or _stand_in(seat, record), old.modes, token())
        with revising(seat.store, seat.player, round_id) as revision:
            if not revision.record.round.events:
                revision.update(fresh)
    return round_id


def _stand_in(seat: Seat, record: Record) -> Puzzle:
    game, old = record.round.game, record.round.puzzle
    calendar = seat.in_band(old.band).calendar()
    if record.dated:
        return calendar.open(record.day, Slot.of(game, old.level)).puzzle
    puzzle: Puzzle = game.setter().endless(old.level, (), Dice(token()), calendar.judge)
    return puzzle
