"""Playing a round that has been started. Every change is on disk before its view is returned."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordgames.engine.core.errors import Forbidden, Mistake, Refusal, StoreError
from wordgames.engine.core.game import Remark
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.round import LONGEST_MOVE, Round
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.text.words import Word, fold
from wordgames.engine.core.views import RoundView
from wordgames.engine.play.blocks import Masking, masked
from wordgames.engine.play.rounds.appeals import can_appeal_refusal
from wordgames.engine.play.rounds.live_puzzles import waits_for_lesson
from wordgames.engine.play.rounds.swapping import swap_if_spoilt
from wordgames.engine.play.rounds.views import can_switch_modes, view_of
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.rounds import Record, load_round, revising

if TYPE_CHECKING:
    from wordgames.engine.play.definitions import Lookup

_WAITING = "This puzzle is in a lesson that is still running. You can go on when it has ended."


class StaleTurn(Mistake):
    """A move made on an out-of-date view: a retry, or a second tab. It was not played."""

    def __init__(self, view: RoundView) -> None:
        super().__init__("The round has moved on since that move was made, so it was not played.")
        self.view = view


def look(seat: Seat, round_id: str) -> RoundView:
    return view_of(seat, current_record(seat, round_id))


def open_round(
    seat: Seat, round_id: str, choices: ModeChoices | None = None, other: Puzzle | None = None
) -> RoundView:
    """Return a round that is being started or resumed. `other` stands in for a blocked puzzle."""
    record = swap_if_spoilt(seat, current_record(seat, round_id), other)
    return view_of(seat, record) if choices is None else _in_modes(seat, record, choices)


def move(seat: Seat, round_id: str, line: str, turn: int | None = None) -> RoundView:
    """Play one line. Raises StaleTurn if `turn` is not the number of moves accepted so far."""
    verb, _, rest = line[:LONGEST_MOVE].strip().partition(" ")
    asides = {"/define": _with_meaning, "/save": _with_saved, "/unsave": _with_unsaved}
    if aside := asides.get(fold(verb)):
        return aside(seat, round_id, rest)
    now = seat.clock()
    refused = remark = appealable = None
    with revising(seat.store, seat.player, round_id) as revision:
        round_ = revision.record.round_at(now)
        revision.update(round_)
        judge = seat.judge_of(revision.record)
        stale = turn is not None and turn != round_.turn
        if not round_.ended and waits_for_lesson(seat.store, revision.record):
            # Marks and hints would give the lesson's answer away at no cost.
            refused = _WAITING
        elif not stale:
            sparing, line = _sparing_its_own(seat, revision.record, judge, line)
            try:
                ruling = round_.play(line, sparing, now)
            except Refusal as refusal:
                refused = str(refusal)
                appealable = can_appeal_refusal(round_, line, judge)
            else:
                if isinstance(ruling, Remark):
                    remark = ruling.text
                else:
                    revision.update(ruling)
    view = view_of(seat, revision.record, judge)
    if stale:
        raise StaleTurn(view)
    if refused or remark:
        view["refused"], view["remark"] = masked((refused, remark), judge)
    view["can_appeal"] = appealable or view["can_appeal"]
    return view


def define(seat: Seat, round_id: str, text: str, beside: Word | None = None) -> "Lookup":
    """Look a word up from within a round. Raises Forbidden if it would give too much away."""
    from wordgames.engine.play.definitions import look_up

    record = current_record(seat, round_id)
    round_, found = record.round, look_up(text, seat.judge_of(record), beside)
    if not round_.ended and (why := round_.game.why_not_define(round_.state, found["word"] or "")):
        raise Forbidden(why)
    return found


def _with_meaning(seat: Seat, round_id: str, text: str) -> RoundView:
    """Answer `/define`, which is free and changes nothing."""
    from wordgames.engine.play.definitions import in_a_sentence

    return _answered(seat, round_id, lambda: in_a_sentence(define(seat, round_id, text)))


def _sparing_its_own(seat: Seat, record: Record, judge: Judge, line: str) -> tuple[Judge, str]:
    """Return the judge of a move, and the move without dots.

    The words that a round already holds stay playable when blocked, so that it can still be won.
    """
    if not judge.blocked:
        return judge, line
    round_ = record.round
    masking = Masking(round_.view(seat.clock()), judge)
    spared = (*round_.puzzle.words, *masking.words.values())
    return seat.judge_of(record, spared), masking.unmasked(line)


def _with_saved(seat: Seat, round_id: str, text: str) -> RoundView:
    """Answer `/save`, which adds a word that may be looked up to My words."""
    from wordgames.engine.play.learning.my_words import MY_WORDS, save_word

    def save() -> str:
        define(seat, round_id, text)
        return f"{save_word(seat, text).capitalize()} is saved to {MY_WORDS}."

    return _answered(seat, round_id, save)


def _with_unsaved(seat: Seat, round_id: str, text: str) -> RoundView:
    from wordgames.engine.play.learning.my_words import unsave_word

    return _answered(
        seat, round_id, lambda: f"{unsave_word(seat, text).capitalize()} is no longer saved."
    )


def _answered(seat: Seat, round_id: str, answer: Callable[[], str]) -> RoundView:
    """Return the round's view with the answer to a line that is no move, or with its refusal."""
    view = look(seat, round_id)
    try:
        view["remark"] = answer()
    except StoreError:
        raise
    except Mistake as mistake:
        view["refused"] = str(mistake)
    return view


def switch_modes(seat: Seat, round_id: str, choices: ModeChoices) -> RoundView:
    """Switch hard mode or blitz. After the first move nothing changes, and a remark says so."""
    return _in_modes(seat, current_record(seat, round_id), choices)


def _in_modes(seat: Seat, record: Record, choices: ModeChoices) -> RoundView:
    game = record.round.game
    modes = choices.applied(game, record.round.modes)
    if modes != record.round.modes and can_switch_modes(record):
        with revising(seat.store, seat.player, record.id) as revision:
            if can_switch_modes(revision.record):
                opening = Round.begin(game, record.round.puzzle, modes, record.round.salt)
                revision.update(opening.after(*revision.record.round.events))
        record = revision.record
    view = view_of(seat, record)
    if modes != record.round.modes and not record.round.ended:
        why = "your host chose" if record.lesson else "it had at its first move"
        view["remark"] = f"This round keeps the mode that {why}."
    return view


def current_record(seat: Seat, round_id: str) -> Record:
    """Return the round as it is now. A time-out is stored, so no clock set back reopens it."""
    record = load_round(seat.store, seat.player, round_id)
    if record.round_at(seat.clock()) is record.round:
        return record
    with revising(seat.store, seat.player, round_id) as revision:
        revision.update(revision.record.round_at(seat.clock()))
    return revision.record
