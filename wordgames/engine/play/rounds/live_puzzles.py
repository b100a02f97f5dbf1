"""Keeps a code or a list from showing the answer to a puzzle that a group is still playing."""

from contextlib import suppress
from datetime import date

from wordgames.engine.core.errors import Damaged, Forbidden, NotFound
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.play.rounds.codes import group_mark
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.disk.tables import read_records
from wordgames.engine.records.groups import group_ids, load_group
from wordgames.engine.records.lessons import RUN, lesson_file, runs_folder
from wordgames.engine.records.rounds import Origin, Record
from wordgames.engine.records.store import Store, malformed_as_damaged


def keep_to_members(seat: Seat, day: date, mark: int | None) -> None:
    """Raise Forbidden if the mark is another group's, and the day has not ended there."""
    for group_id in group_ids(seat.store):
        theirs = group_mark(group_id) == mark and group_id != seat.group.id
        if theirs and day >= load_group(seat.store, group_id).today(seat.clock()):
            raise Forbidden("That is a group's own puzzle for today. Try it tomorrow.")


def keep_to_lesson(store: Store, game: AnyGame, puzzle: Puzzle) -> None:
    """Raise Forbidden if any group's running lesson has this puzzle, or one with its answer."""
    if _is_in_lesson(store, game, puzzle):
        raise Forbidden(
            "That puzzle is in a lesson that is still running. "
            "Its code will open when the lesson has ended."
        )


def waits_for_lesson(store: Store, record: Record) -> bool:
    """Return whether a round came from a code, and a lesson has since begun on its puzzle."""
    by_code = record.origin in (Origin.CODE, Origin.AGAIN)
    return by_code and _is_in_lesson(store, record.round.game, record.round.puzzle)


def is_taking_test(seat: Seat) -> bool:
    """Return whether the group's running lesson has a test, whose answers a list would show."""
    if seat.group.live_run is None:
        return False
    path = lesson_file(runs_folder(seat.store, seat.group.id), seat.group.live_run)
    run = read_records(seat.store, path).get(RUN)
    return run is not None and any(step.modes.test for step in run.steps)


def _is_in_lesson(store: Store, game: AnyGame, puzzle: Puzzle) -> bool:
    for group_id in group_ids(store):
        # A group whose records can't be read can't play its lesson either.
        with suppress(Damaged, NotFound):
            if game.key(puzzle) in _live_keys(store, group_id, game):
                return True
    return False


def _live_keys(store: Store, group_id: str, game: AnyGame) -> set[str]:
    run_id = load_group(store, group_id).live_run
    if run_id is None:
        return set()
    path = lesson_file(runs_folder(store, group_id), run_id)
    run = read_records(store, path).get(RUN)
    steps = [step for step in run.steps if step.game == game.name] if run else []
    with malformed_as_damaged(path):
        return {game.key(game.load(step.puzzle)) for step in steps}
