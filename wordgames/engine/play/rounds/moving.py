"""Playing a round that has been started. Every change is on disk before its view is returned."""

from wordgames.engine.core.errors import Forbidden, Mistake, Refusal
from wordgames.engine.core.game import Json, Remark
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.round import Round
from wordgames.engine.play.rounds.appeals import can_appeal_refusal
from wordgames.engine.play.rounds.views import can_switch_modes, is_held, view_of
from wordgames.engine.play.seat import Seat, judge_for
from wordgames.engine.records.rounds import Record, load_round, revising


class StaleTurn(Mistake):
    """A move made on an out-of-date view: a retry, or a second tab. It was not played."""

    def __init__(self, view: Json) -> None:
        super().__init__("The round has moved on since that move was made, so it was not played.")
        self.view = view


def look(seat: Seat, round_id: str) -> Json:
    return view_of(seat, _current(seat, round_id))


def move(seat: Seat, round_id: str, line: str, turn: int | None = None) -> Json:
    """Play one line. With `turn`, only if that many moves have been accepted so far."""
    now = seat.clock()
    said: Json = {}
    with revising(seat.store, seat.player, round_id) as revision:
        round_ = revision.record.round.at(now)
        revision.update(round_)
        stale = turn is not None and turn != round_.turn
        if not stale:
            judge = judge_for(seat.store, seat.group, revision.record.began, round_.puzzle.words)
            try:
                ruling = round_.play(line, judge, now)
            except Refusal as refusal:
                said["refused"] = str(refusal)
                said["can_appeal"] = can_appeal_refusal(seat, round_.view(now), line, judge)
            else:
                if isinstance(ruling, Remark):
                    said["remark"] = ruling.text
                else:
                    revision.update(ruling)
    view = view_of(seat, revision.record) | said
    if stale:
        raise StaleTurn(view)
    return view


def switch_modes(seat: Seat, round_id: str, choices: ModeChoices) -> Json:
    """Switch hard mode or blitz. After the first move nothing changes, and a remark says so."""
    record = _current(seat, round_id)
    game = record.round.game
    modes = choices.applied(game, record.round.modes)
    if modes != record.round.modes and can_switch_modes(record):
        with revising(seat.store, seat.player, round_id) as revision:
            if not revision.record.round.events:
                revision.update(Round.begin(game, record.round.puzzle, modes, record.round.salt))
        record = revision.record
    view = view_of(seat, record)
    if modes != record.round.modes and not record.round.ended:
        why = "your host chose" if record.lesson else "it had at its first move"
        view["remark"] = f"This round keeps the mode that {why}."
    return view


def review(seat: Seat, round_id: str) -> Json:
    record = _current(seat, round_id)
    if not record.round.ended:
        raise Forbidden("The review comes when the round has ended.")
    if is_held(seat, record):
        raise Forbidden("Your host is keeping the solution back for now.")
    from wordgames.engine.play.rounds.definitions import definitions

    round_ = record.round
    judge = judge_for(seat.store, seat.group, record.began, round_.puzzle.words)
    found = round_.review(judge)
    defined = definitions(round_.puzzle, found, judge)
    return {"game": round_.game.name, **found, "definitions": defined}


def _current(seat: Seat, round_id: str) -> Record:
    """The round now. Time running out is written down, so that no clock set back reopens it."""
    record = load_round(seat.store, seat.player, round_id)
    if record.round.at(seat.clock()) is record.round:
        return record
    with revising(seat.store, seat.player, round_id) as revision:
        revision.update(revision.record.round.at(seat.clock()))
    return revision.record
