"""A lesson as a member meets it: its puzzles in order, and its board."""

from datetime import date
from typing import TypedDict

from wordgames.engine.core.dates import day_at
from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Forbidden, NotFound
from wordgames.engine.core.views import RoundView
from wordgames.engine.hosting.lessons.progress import LessonBoard, Outcome, run_board
from wordgames.engine.hosting.lessons.runs import Run, last_run, load_run, replays_in, results_in
from wordgames.engine.hosting.lessons.steps import NumberedStep
from wordgames.engine.hosting.wordlists.finding import list_setter
from wordgames.engine.play.learning.standings import learner_of, own_results
from wordgames.engine.play.rounds.moving import look, open_round
from wordgames.engine.play.rounds.starting import begin_round, new_record
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.standings.boards import BoardScope
from wordgames.engine.records.results import Result
from wordgames.engine.records.rounds import Origin, Record, round_file_of


class RoundState(Outcome):
    round: str | None  # its id, once it has begun
    replay: bool


class MyPuzzle(NumberedStep, RoundState):
    can_open: bool


class MyLesson(TypedDict):
    id: str
    title: str
    live: bool
    missed: bool  # it ended without them, so it is among their homework
    finished: bool
    next: int | None
    puzzles: list[MyPuzzle]


_UNPLAYED: RoundState = {
    "status": "new",
    "solved": False,
    "score": None,
    "round": None,
    "replay": False,
}


def my_lesson(seat: Seat) -> MyLesson | None:
    run = _current(seat)
    if run is None:
        return None
    results, live = _latest(seat, run), run.is_live(seat.group)
    upcoming = next_index(run, results)
    return {
        "id": run.id,
        "title": run.title,
        "live": live,
        "missed": not live and not was_there(_results(seat, run)),
        "finished": upcoming is None,
        "next": upcoming + 1 if live and upcoming is not None else None,
        "puzzles": my_puzzles(seat, run, results, is_open=live),
    }


def was_there(results: dict[int, Result]) -> bool:
    """Return whether any of a member's rounds of a run was begun while it was live."""
    return any(result.origin == Origin.LESSON for result in results.values())


def my_puzzles(
    seat: Seat, run: Run, results: dict[int, Result], *, is_open: bool
) -> list[MyPuzzle]:
    return [
        {
            "number": index + 1,
            **step.named(),
            **(_state(seat, results[index]) if index in results else _UNPLAYED),
            "can_open": index in results or (is_open and _is_in_turn(results, index)),
        }
        for index, step in enumerate(run.steps)
    ]


def next_index(run: Run, results: dict[int, Result]) -> int | None:
    """Return the puzzle to play next, or None if all have ended.

    A replay comes first. A puzzle that was set aside for a later one waits until the end.
    """
    left = [i for i in range(len(run.steps)) if i not in results or not results[i].ended]

    def turn(index: int) -> tuple[bool, bool]:
        result = results.get(index)
        if result is None:
            return True, False
        return result.origin != Origin.REPLAY, index + 1 in results

    return min(left, key=turn, default=None)


def chosen_index(run: Run, results: dict[int, Result], number: int | None) -> int:
    """Return the index of this puzzle, or by default of the next or last. Raises NotFound."""
    if number is None:
        upcoming = next_index(run, results)
        return len(run.steps) - 1 if upcoming is None else upcoming
    if not 1 <= number <= len(run.steps):
        raise NotFound("There is no puzzle with that number.")
    return number - 1


def check_in_turn(results: dict[int, Result], index: int) -> None:
    """Raise Forbidden unless every earlier puzzle has been begun. It needn't have ended."""
    if not _is_in_turn(results, index):
        raise Forbidden("Try the puzzles before that one first.")


def open_puzzle(seat: Seat, number: int | None) -> RoundView:
    """Return the view of the member's round of that puzzle, or by default of their next."""
    run = _needed(seat)
    results = _latest(seat, run)
    index = chosen_index(run, results, number)
    if index in results:
        return open_round(seat, results[index].id, other=run.steps[index].puzzle)
    record = lesson_record(seat, run, index)

    def begun() -> str | None:
        if round_file_of(seat.store, seat.player, record.id).exists():
            return record.id
        if load_run(seat.store, seat.group.id, run.id).ended is not None:
            raise Forbidden("The lesson has ended.")
        check_in_turn(_results(seat, run), index)
        return None

    return look(seat, begin_round(seat, record, begun))


def lesson_record(seat: Seat, run: Run, index: int) -> Record:
    """Return the member's counted round of one of the lesson's puzzles, not yet stored."""
    game, puzzle, modes, _ = run.steps[index]
    if game.on_lists:
        learner = learner_of(seat, own_results(seat))
        puzzle = list_setter(game).for_learner(puzzle, learner, Dice(token()))
    record = new_record(seat, game, puzzle, Origin.LESSON, modes, date.fromisoformat(run.date))
    return record._replace(id=run.round_id(seat.player, index), lesson=run.place(index))


def my_board(seat: Seat) -> LessonBoard:
    run = _needed(seat)
    locked = run.is_live(seat.group) and next_index(run, _results(seat, run)) is not None
    return run_board(BoardScope.of(seat), run, locked=locked)


def _current(seat: Seat) -> Run | None:
    """Return the run that is live, or that ended today."""
    run = last_run(seat.store, seat.group)
    if run and (run.is_live(seat.group) or day_at(run.ended or 0, seat.zone) == seat.today()):
        return run
    return None


def _needed(seat: Seat) -> Run:
    run = _current(seat)
    if run is None:
        raise NotFound("There is no lesson just now.")
    return run


def _results(seat: Seat, run: Run) -> dict[int, Result]:
    return results_in(seat.store, run, seat.player, seat.clock())


def _latest(seat: Seat, run: Run) -> dict[int, Result]:
    """Return the rounds that opening the puzzles would resume: a replay stands in for the first."""
    replays = {r.lesson: r for r in replays_in(seat.store, run, seat.player, seat.clock())}
    return {index: replays.get(r.lesson, r) for index, r in _results(seat, run).items()}


def _is_in_turn(results: dict[int, Result], index: int) -> bool:
    return all(earlier in results for earlier in range(index))


def _state(seat: Seat, result: Result) -> RoundState:
    return {
        "status": result.status,
        "solved": result.solved,
        "score": None if result.is_held_test(seat.group.live_run) else result.score,
        "round": result.id,
        "replay": result.origin == Origin.REPLAY,
    }
