"""Granting a player another round of a daily. The first stays the one that counts."""

from datetime import date

from wordgames.engine.calendars import Slot
from wordgames.engine.errors import Mistake
from wordgames.engine.game import AnyGame
from wordgames.engine.games import check_level
from wordgames.engine.records.rounds import Origin, Record, day_sheet, read_sheet
from wordgames.engine.service.seat import Seat
from wordgames.engine.service.starting import begin_round, new_record


def grant_replay(seat: Seat, game: AnyGame, level: str, day: date | None) -> None:
    """Opening that daily then gives the new round. Granting it twice makes just one."""
    check_level(game, level)
    day = day or seat.today()
    slot = Slot.of(game, level or seat.calendar().levels(game)[0])

    def latest() -> Record:
        for record in reversed(read_sheet(seat.store, day_sheet(seat.store, seat.player, day))):
            its_slot = Slot.of(record.round.game, record.round.puzzle.level)
            if its_slot == slot and record.calendar == seat.group.id:
                return record
        raise Mistake("They haven't played that puzzle, so they can still open it.")

    def still_open() -> str | None:
        record = latest()
        return None if record.round.at(seat.clock()).ended else record.id

    last = latest()
    if last.origin is not Origin.REPLAY and still_open():
        raise Mistake("They haven't finished that round, so they can still go on with it.")
    replay = new_record(seat, game, last.round.puzzle, Origin.REPLAY, last.round.modes, day)
    begin_round(seat, replay, still_open)
