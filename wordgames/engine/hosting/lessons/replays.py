"""Granting a player another round of a puzzle. The first stays the one that counts."""

from datetime import date

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import AnyGame
from wordgames.engine.hosting.lessons.playing import lesson_record
from wordgames.engine.hosting.lessons.runs import live_run, load_run, replays_in, results_in
from wordgames.engine.play.rounds.starting import begin_round, latest_round, new_record
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.rounds import Origin, Record, new_round_id

_UNPLAYED = "They haven't played that puzzle, so they can still open it."
_UNFINISHED = "They haven't finished that round, so they can still go on with it."


def grant_replay(seat: Seat, game: AnyGame, level: str, day: date | None) -> None:
    """Give the player a new round of a daily. Granting it twice makes only one."""
    day, slot = day or seat.today(), seat.calendar().slot(game, level)

    def latest() -> Record:
        if record := latest_round(seat, slot, day):
            return record
        raise Mistake(_UNPLAYED)

    def still_open() -> str | None:
        record = latest()
        return None if record.round_at(seat.clock()).ended else record.id

    last = latest()
    if last.origin is not Origin.REPLAY and still_open():
        raise Mistake(_UNFINISHED)
    replay = new_record(seat, game, last.round.puzzle, Origin.REPLAY, last.round.modes, day)
    begin_round(seat, replay, still_open)


def grant_lesson_replay(seat: Seat, number: int) -> None:
    """Give the player a new round of one of the running lesson's puzzles."""
    store, player, index = seat.store, seat.player, number - 1
    run = live_run(store, seat.group)
    if not 0 <= index < len(run.steps):
        raise Mistake("The lesson has no such puzzle.")
    first = results_in(store, run, player, seat.clock()).get(index)
    if first is None or not first.ended:
        raise Mistake(_UNFINISHED if first else _UNPLAYED)

    def still_open() -> str | None:
        if load_run(store, seat.group.id, run.id).ended is not None:
            raise Mistake("The lesson has ended.")
        replays = replays_in(store, run, player, seat.clock())
        return next((r.id for r in replays if r.lesson == run.place(index) and not r.ended), None)

    record = lesson_record(seat, run, index)
    # Like the first round, it has a file to itself, apart from the date's dailies.
    replay_id = new_round_id(Origin.LESSON, record.day)
    begin_round(seat, record._replace(id=replay_id, origin=Origin.REPLAY), still_open)
