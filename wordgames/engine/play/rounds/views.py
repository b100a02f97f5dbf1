"""A stored round as its player may see it."""

from wordgames.engine.core.bands import Band
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import Round
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.views import RoundView, with_details
from wordgames.engine.play import blocks
from wordgames.engine.play.rounds.appeals import appeals_in, can_appeal
from wordgames.engine.play.rounds.codes import Coded, group_mark, write_code
from wordgames.engine.play.rounds.live_puzzles import is_taking_test, waits_for_lesson
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import HOME
from wordgames.engine.records.rounds import Origin, Record


def view_of(seat: Seat, record: Record, judge: Judge | None = None) -> RoundView:
    """Return the round's view. A caller that already has the round's judge may pass it."""
    round_, judge, note = record.round, judge or seat.judge_of(record), None
    seen = round_.view(seat.clock())
    at_home = record.origin is Origin.HOMEWORK
    view: RoundView = {
        "game": seen["game"],
        "status": seen["status"],
        "score": seen["score"],
        "turn": seen["turn"],
        "stopped": seen["stopped"],
        "last": seen["last"],
        "id": record.id,
        "title": round_.game.title,
        "heading": heading(record),
        "level": round_.puzzle.level,
        "band": round_.puzzle.band,
        "origin": record.origin.value,
        "date": record.day.isoformat(),
        "in_lesson": record.lesson is not None and not at_home,
        "homework": (record.lesson or "").partition("/")[0] if at_home else None,
        "can_switch_modes": bool(round_.game.modes) and can_switch_modes(record),
        "refused": None,
        "remark": None,
        "can_appeal": can_appeal(round_, judge),
        "appeals": [],
        "block_note": None,
    }
    view = with_details(view, seen)
    if round_.ended:
        view["share"] = f"{heading(record)}\n{round_.game.share(round_.state)}"
        view["held"] = is_held(seat, record)
        if not view["held"]:
            shown = rerouted_round(seat, record)
            note = None if shown is round_ else blocks.REROUTED
            view = with_details(view, round_.game.unveil(shown.state))
            # A second playing has no date, so its code would open a live daily to anyone.
            # The code of a blocked word would open nothing for this group.
            coded = record.origin is not Origin.AGAIN and not round_.game.on_lists
            if coded and not blocks.is_spoilt(round_.puzzle, judge):
                view["code"] = code_of(record)
    view = blocks.masked_with_note(view, judge, note)
    view["appeals"] = appeals_in(seat, record)
    return view


def rerouted_round(seat: Seat, record: Record) -> Round:
    """Return the round with a solution that has no blocked word. If it had none, it is the same."""
    old = record.round
    puzzle = blocks.rerouted(old.game, old.puzzle, seat.judge_of(record, old.puzzle.words))
    if puzzle is old.puzzle:
        return old
    return Round.begin(old.game, puzzle, old.modes, old.salt).after(*old.events)


def can_switch_modes(record: Record) -> bool:
    """Return whether no move has fixed the modes, in a round where a host has not set them."""
    return not record.lesson and not any(event.fixes_modes for event in record.round.events)


def is_held(seat: Seat, record: Record) -> bool:
    """Return whether the host is keeping this round's solution back for now."""
    if record.lesson:
        running = record.lesson.partition("/")[0] == seat.group.live_run
        # A list's words are no secret, unless the lesson tests them.
        return running and (not record.round.game.on_lists or is_taking_test(seat))
    live = record.dated and record.calendar == seat.group.id and record.day >= seat.today()
    return (live and seat.group.hold_solutions) or waits_for_lesson(seat.store, record)


def heading(record: Record) -> str:
    """Return the game's title, the level, and the date or where else the puzzle came from."""
    source = [str(record.day)] if record.dated else []
    if record.origin not in (Origin.DAILY, Origin.LIST):
        source.append("Challenge" if record.origin is Origin.CODE else record.origin.title())
    puzzle = record.round.puzzle
    ages = "" if puzzle.band is Band.ADULT else puzzle.band.label
    parts = [record.round.game.title, puzzle.level.title(), ages, *source]
    return " · ".join(filter(None, parts))


def code_of(record: Record) -> str:
    coded = plain_code(record.round.game, record.round.puzzle)
    coded = coded._replace(seconds=record.round.modes.seconds)
    if record.dated:
        mark = None if record.calendar == HOME else group_mark(record.calendar)
        coded = coded._replace(day=record.day, group=mark)
    return write_code(coded)


def plain_code(game: AnyGame, puzzle: Puzzle) -> Coded:
    level = game.levels.index(puzzle.level) + 1 if puzzle.level else 0
    return Coded(game.name, level, puzzle.words, band=list(Band).index(puzzle.band))
