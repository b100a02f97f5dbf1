"""Giving another puzzle to a round that was opened, but not played, before its word was blocked."""

from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.round import Round
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.play.blocks import is_spoilt
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.rounds import Record, revising


def swap_if_spoilt(seat: Seat, record: Record, other: Puzzle | None = None) -> Record:
    """Return the round, having swapped its puzzle for `other` or else for one like it."""
    old = record.round
    if old.events or not is_spoilt(old.puzzle, seat.judge_of(record)):
        return record
    fresh = Round.begin(old.game, other or _stand_in(seat, record), old.modes, token())
    with revising(seat.store, seat.player, record.id) as revision:
        if not revision.record.round.events:
            revision.update(fresh)
    return revision.record


def _stand_in(seat: Seat, record: Record) -> Puzzle:
    game, old = record.round.game, record.round.puzzle
    calendar = seat.in_band(old.band).calendar()
    if record.dated:
        return calendar.open(record.day, Slot.of(game, old.level)).puzzle
    puzzle: Puzzle = game.setter().endless(old.level, (), Dice(token()), calendar.judge)
    return puzzle
